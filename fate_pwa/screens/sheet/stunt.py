"""Writing one stunt. Its arguments are the character, the stunt, then the page to go back to."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from htpy import Node

from fate_pwa.fate.characters.characters import Character, Stunt, StuntKind, tracks
from fate_pwa.fate.sheets import stunts
from fate_pwa.fate.sheets.stunt_library import save_stunt
from fate_pwa.fate.sheets.stunt_reading import ADVERBS, bonus_fields
from fate_pwa.rules.edition import Edition
from fate_pwa.rules.ladder import signed
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import Attrs, act, finish, link
from fate_pwa.ui.widgets.controls import (
    button,
    chip,
    chips,
    entry,
    fold,
    headed_chips,
    heading,
    hint,
    panel,
    primary,
    section,
    stepper,
)
from fate_pwa.ui.widgets.fields import saved_field

KINDS: dict[StuntKind, str] = {
    "broad": _("+1, broad"),
    "narrow": _("+2, narrow"),
    "switch": _("Skill switch"),
    "box": _("Extra box"),
    "consequence": _("Extra consequence"),
    "weapon": _("Weapon"),
    "armour": _("Armour"),
    "order": _("Turn order"),
    "first": _("Goes first"),
    "text": _("Just the text"),
}
MOST = 9  # of a bonus or a rating
Options = Iterable[tuple[str, str]]


class Pattern(NamedTuple):
    sentence: str
    fields: dict[str, Any]


def _patterns(edition: Edition) -> list[Pattern]:
    nightly = {"uses": 1, "per": "night"}
    if set(edition.skills) & set(ADVERBS.values()):
        return [
            Pattern(_("Because I …, I get +2 with one approach and action when …"), {"kind": "narrow"}),
            Pattern(_("Because I …, once a game night I can …"), nightly),
        ]
    bonuses = [Pattern(_("I get +2 with one skill and action when …"), {"kind": "narrow"})]
    if edition.outcomes != "four":
        bonuses.append(Pattern(_("I get +1 with one skill whenever …"), {"kind": "broad"}))
    return [
        *bonuses,
        Pattern(_("I use one skill in place of another when …"), {"kind": "switch"}),
        Pattern(_("Once a game night I can …"), nightly),
        Pattern(_("For a fate point I can …"), {"cost": 1}),
    ]


def _kinds(edition: Edition, now: StuntKind) -> dict[StuntKind, str]:
    """Four-action stunts give +2. One that came from another edition keeps its +1."""
    if edition.outcomes != "four":
        return KINDS
    kinds: dict[StuntKind, str] = {**KINDS, "broad": signed(1), "narrow": signed(2)}
    return {kind: label for kind, label in kinds.items() if kind != "broad" or kind == now}


class Form(NamedTuple):
    table: Table
    character: Character
    key: str
    stunt: Stunt  # as it plays

    def sets(self, **fields: Any) -> Attrs:
        return act(stunts.rewrite_stunt, self.character.id, self.key, fields)

    def text(self, title: str, field: str, example: str = "", long: bool = False) -> Node:
        now = getattr(self.stunt, field)
        return saved_field(
            title,
            f"{self.key}-{field}",
            "" if now == getattr(stunts.BLANK, field) else now,
            lambda table, value: stunts.edit_stunt(table, self.character.id, self.key, field, value),
            example=example,
            long=long,
        )

    def one_of(self, title: str, field: str, options: Options) -> Node:
        now = getattr(self.stunt, field)
        found = [chip(label, self.sets(**{field: value}), now == value) for value, label in options]
        return headed_chips(title, found)

    def any_of(self, title: str, field: str, options: Options) -> Node:
        now = getattr(self.stunt, field)
        found = [
            chip(label, self.sets(**{field: tuple(sorted({*now} ^ {value}))}), value in now)
            for value, label in options
        ]
        return chips(found, name=title)

    def number(self, title: str, field: str, shown: str) -> Node:
        return self.steps(title, shown, lambda now, delta: {field: max(0, getattr(now, field) + delta)})

    def steps(self, title: str, shown: str, moved: Callable[[Stunt, int], dict[str, Any]]) -> Node:
        def shift(table: Table, delta: int) -> Deed:
            character = table.get(Character, self.character.id)
            now = stunts.read_for(table.edition, character, character.stunts.get(self.key, stunts.BLANK))
            return stunts.rewrite_stunt(table, character.id, self.key, moved(now, delta))

        return stepper(title, shown, act(shift, -1), act(shift, 1))


def page(app: App) -> Page:
    table, key = app.table, app.route.arg(1)
    character = table.get(Character, app.route.arg())
    stored = character.stunts.get(key, stunts.BLANK)
    stunt = stunts.read_for(table.edition, character, stored)
    form = Form(table, character, key, stunt)
    back = url(app.route.arg(2) or "sheet/edit", character.id, *app.route.args[3:])
    does = stunts.effect(table.edition, stunt)
    patterns = [entry(each.sentence, "", form.sets(**each.fields)) for each in _patterns(table.edition)]
    body = [
        form.text(_("Name"), "name", _("Back to the Wall")),
        None if does or stunt.text else section(_("Start from a pattern"), patterns),
        form.text(
            _("Text") if stored.kind == "text" else _("When it applies"),
            "text",
            _("When outnumbered"),
            long=True,
        ),
        panel(does) if does else None,
        hint(_("This was read from the text. Correct it below if it is wrong.")) if stunt != stored else None,
        hint(_("Add it to any roll by hand, under All aspects and adjustments."))
        if stunt.kind == "text" and stunt.text
        else None,
        form.one_of(_("What it does"), "kind", _kinds(table.edition, stunt.kind).items()),
        _effect(form),
        _limits(form),
        [
            button(
                _("Save to the table’s library"), finish(back, lambda it: save_stunt(it, character.id, key))
            ),
            button(
                _("Move to the bin"),
                finish(back, lambda it: stunts.remove_stunt(it, character.id, key)),
                kind="danger",
            ),
        ]
        if key in character.stunts
        else None,
    ]
    return Page(_("Stunt"), body, primary(_("Done"), link(back)), back, rule="stunts")


def _effect(form: Form) -> Node:
    edition, stunt = form.table.edition, form.stunt
    keys = form.character.every_skill(edition)
    skills = [(each, edition.skill_name(each)) for each in keys]
    any_skill = [*skills, ("", _("Any skill"))]
    own_tracks = [(track.name, track.title) for track in tracks(form.table, form.character)]
    actions = [
        heading(_("Action")),
        form.any_of(_("Action"), "actions", stunts.action_names(edition).items()),
    ]
    against = form.one_of(_("Against"), "against", any_skill) if "defend" in stunt.actions else None
    also = fold(_("More skills"), form.any_of(_("More skills"), "also", skills))(id="more-skills")
    match stunt.kind:
        case "broad" | "narrow":
            return [actions, form.one_of(_("Skill"), "skill", any_skill), also, against, _amount(form)]
        case "switch":
            instead = form.one_of(_("Instead of"), "instead_of", any_skill)
            return [form.one_of(_("Skill"), "skill", skills), instead, also, actions, against]
        case "weapon" | "armour":
            opposed = form.one_of(_("Against"), "against", any_skill) if stunt.kind == "armour" else None
            return [_amount(form), form.one_of(_("Skill"), "skill", any_skill), also, opposed]
        case "order":
            choices = [*skills, ("", _("A bonus instead"))]
            return [form.one_of(_("Skill"), "skill", choices), None if stunt.skill else _amount(form)]
        case "box":
            return form.one_of(_("Track"), "track", own_tracks)
        case "consequence":
            return form.one_of(_("For hits on"), "track", [("", _("Any track")), *own_tracks])
    return None


def _amount(form: Form) -> Node:
    def moved(now: Stunt, delta: int) -> dict[str, Any]:
        amount = max(1, min(MOST, stunts.amount_of(now) + delta))
        return bonus_fields(amount) if now.kind in ("broad", "narrow") else {"amount": amount}

    return form.steps(_("Amount"), signed(stunts.amount_of(form.stunt)), moved)


def _limits(form: Form) -> Node:
    stunt, character = form.stunt, form.character
    power = _("{refresh} refresh", refresh=stunt.power) if stunt.power else _("not a power")
    periods = [("scene", _("Each scene")), ("night", _("Each game night"))]
    if form.table.edition.scenarios_reset_points or stunt.per == "scenario":
        periods.append(("scenario", _("Each scenario")))
    return [
        heading(_("Limits")),
        form.number(_("Fate points a use"), "cost", str(stunt.cost)),
        form.number(_("As a power, it costs"), "power", power)
        if form.table.edition.mortal_bonus or stunt.power
        else None,
        form.number(_("Uses"), "uses", str(stunt.uses) if stunt.uses else _("no limit")),
        form.one_of(_("Uses come back"), "per", periods) if stunt.uses else None,
        form.text(_("Needs another stunt or an aspect"), "needs"),
        hint(_("{name} has nothing called {needed}.", name=character.name, needed=stunt.needs))
        if stunts.lacks_prerequisite(form.table, character, stunt)
        else None,
    ]
