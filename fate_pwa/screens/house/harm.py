"""House rules for stress and consequences."""

from collections.abc import Sequence

from htpy import Node

from fate_pwa.fate.campaign.harm_rules import (
    track_names,
    with_fields,
    with_rows,
    with_skill,
    with_slot,
    with_track,
)
from fate_pwa.formats.house_rules import read_numbers
from fate_pwa.rules.edition import ConsequenceRule, Edition, TrackRule
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page
from fate_pwa.ui.widgets.controls import button, chip, chips, heading, hint, panel, stepper

from .controls import fight_length, house_page, marked, number, options, setting, stepped, written
from .rule_names import ANY_HIT, slashed


def page(app: App) -> Page:
    table, edition = app.table, app.table.edition
    tracks, slots = edition.tracks, edition.consequences
    body = [
        fight_length(table),
        options(table, "stress"),
        options(table, "weapons"),
        heading(marked(table, "tracks")),
        [_track(table, rule) for rule in tracks],
        written(
            _("Add a track called"),
            f"new-track{len(tracks)}",
            "",
            "tracks",
            lambda t, name: with_track(t.edition, name),
        ),
        heading(_("Consequences")),
        [_slot(table, rule) for rule in slots],
        written(
            _("Add a consequence called"),
            f"new-slot{len(slots)}",
            "",
            "consequences",
            lambda t, name: with_slot(t.edition, name),
        ),
        number(table, "most_consequences") if edition.most_consequences < 9 else None,
        hint(_("Marked boxes and consequences stay on the sheets, whatever you take away here.")),
    ]
    return house_page(_("Stress"), body)


def _removal(rules: Sequence[object], rule: object, name: str, field: str) -> Node:
    rest = [each for each in rules if each != rule]
    return button(
        _("Remove {name}", name=name), setting(_("no {name}", name=name), field, rest), kind="quiet"
    )


def _track(table: Table, rule: TrackRule) -> Node:
    tracks, key = table.edition.tracks, table.edition.tracks.index(rule)
    name = table.edition.track_name(rule.name)
    if rule.rows:
        shape = slashed(row.boxes for row in rule.rows)
        names = joined((row.name for row in rule.rows), ", ")
        return panel(
            written(
                _("{track}: boxes for {rows}", track=name, rows=names),
                f"track{key}",
                shape,
                "tracks",
                lambda t, text: with_rows(t.edition, rule, read_numbers(text)),
            )
        )

    def moved(edition: Edition, delta: int) -> list[TrackRule]:
        now = next((each for each in edition.tracks if each.name == rule.name), rule)
        return with_fields(edition.tracks, now, boxes=tuple(max(0, each + delta) for each in now.boxes))

    fewest, most, title = rule.boxes[0], rule.boxes[-1], _("{track} boxes", track=name)
    shown = most if fewest == most else _("{fewest} to {most}", fewest=fewest, most=most)
    return panel(
        stepper(
            title,
            shown,
            *stepped(title, "tracks", moved),
        ),
        written(
            _("The track’s name"),
            f"track{key}-name",
            str(name),
            "track_names",
            lambda t, text: track_names(t.edition, rule, text),
        ),
        written(
            _("The skill that lengthens it"),
            f"track{key}-skill",
            str(table.edition.skill_name(rule.skill)),
            "tracks",
            lambda t, text: with_skill(t.edition, rule, text),
        ),
        written(
            _("Boxes at each rating, from +0 up"),
            f"track{key}",
            slashed(rule.boxes),
            "tracks",
            lambda t, text: with_fields(t.edition.tracks, rule, boxes=read_numbers(text)),
        ),
        _removal(tracks, rule, name, "tracks") if len(tracks) > 1 else None,
    )


def _slot(table: Table, rule: ConsequenceRule) -> Node:
    slots, title = table.edition.consequences, _("{slot} absorbs", slot=rule.title)

    def moved(edition: Edition, delta: int) -> list[ConsequenceRule]:
        now = next((each for each in edition.consequences if each.name == rule.name), rule)
        return with_fields(edition.consequences, now, absorbs=max(0, now.absorbs + delta))

    clears = setting(
        _("recovery from {slot}", slot=rule.shown),
        "consequences",
        with_fields(slots, rule, clears_with_scene=not rule.clears_with_scene),
    )
    return panel(
        stepper(title, rule.absorbs or ANY_HIT, *stepped(title, "consequences", moved)),
        chips(
            chip(_("Ends with the scene"), clears, rule.clears_with_scene),
            _removal(slots, rule, rule.shown, "consequences"),
        ),
    )
