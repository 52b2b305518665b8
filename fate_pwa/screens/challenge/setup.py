"""Who is in a challenge, and its skills and numbers. All can change while it runs."""

from htpy import Node

from fate_pwa.fate.challenges import entrants, joining, setup, tasks
from fate_pwa.fate.challenges.kinds import Challenge, Contest, Ladder, Tasks
from fate_pwa.fate.challenges.setup import NUMBERS
from fate_pwa.fate.characters.characters import cast
from fate_pwa.fate.rolls.rolls import skill_label
from fate_pwa.table.editing import edit
from fate_pwa.table.state import Table
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import Attrs, act, finish, link, tap
from fate_pwa.ui.widgets.controls import (
    button,
    chip,
    chips,
    entry,
    heading,
    ladder_stepper,
    panel,
    primary,
    row,
    stepper,
)
from fate_pwa.ui.widgets.fields import draft_field, saved_field
from fate_pwa.ui.widgets.records import record_field

from .running import address

EVERYONE = _("Add every hero")


class Extra(Draft):
    name: str = ""
    rating: int = joining.EXTRA_RATING


def page(app: App) -> Page:
    table = app.table
    challenge = table.get(Challenge, app.route.arg())
    back = address(challenge)
    body: list[Node] = [
        _tasks(table, challenge) if isinstance(challenge, Tasks) else _entrants(app, challenge),
        heading(_("The rules of it")),
        record_field(_("Name"), challenge, "name"),
        _skills(table, challenge),
        _particulars(challenge),
        [_number(table, challenge, name) for name in _numbers_of(challenge)],
        row(
            button(_("Start over"), finish(back, lambda table: setup.start_over(table, challenge.id)))
            if challenge.played or any(getattr(challenge, each) for each in challenge.play)
            else None,
            button(
                _("Move to the bin"),
                finish(url("challenge"), lambda table: setup.put_away(table, challenge.id)),
                kind="danger",
            ),
        ),
    ]
    return Page(challenge.name, body, _next(app, challenge), back, rule="challenges")


def _next(app: App, challenge: Challenge) -> Node:
    """Whatever the challenge lacks before it can start."""
    enough = 1 if challenge.played else challenge.fewest
    if isinstance(challenge, Tasks) or len(challenge.entrants) >= enough:
        return primary(
            _("Done") if challenge.played else _("Ready"),
            tap(_done, challenge.id),
            disabled=not challenge.entrants,
        )
    if not challenge.entrants and _all_may_join(app.table, challenge):
        return primary(EVERYONE, act(joining.enter_heroes, challenge.id))
    return primary(
        _("Add a rival") if challenge.entrants else _("Add an entrant"), tap(_add_extra, challenge.id)
    )


def _all_may_join(table: Table, challenge: Challenge) -> bool:
    """In a contest the heroes are one side."""
    return len(joining.absent_heroes(table, challenge)) > 1 and not isinstance(challenge, Contest)


def _listed(table: Table, challenge: Challenge) -> Node:
    return [
        entry(
            (isinstance(challenge, Tasks) and each.task) or entrants.name_of(table, each),
            skill_label(table.edition, entrants.skill_of(table, challenge, each)),
            link(url("challenge/entrant", challenge.id, key, "setup")),
        )
        for key, each in challenge.entrants.items()
    ]


def _entrants(app: App, challenge: Challenge) -> Node:
    table, extra, adding = app.table, app.draft(Extra), tap(_add_extra, challenge.id)
    waiting = [
        button(_("Add {name}", name=each.name), act(joining.enter, challenge.id, table.new_id(), each.id))
        for each in joining.absent(table, challenge)
    ]
    if challenge.entrants and _all_may_join(table, challenge):
        waiting.insert(0, button(EVERYONE, act(joining.enter_heroes, challenge.id)))
    return [
        heading(_("Sides") if isinstance(challenge, Contest) else _("Entrants")),
        _listed(table, challenge),
        chips(waiting) if waiting else None,
        panel(
            draft_field(_("Someone with no sheet"), extra, "name", enter=adding, example=_("The Bruiser")),
            ladder_stepper(table.edition, _("Their rating"), extra, "rating"),
            button(_("Add them"), adding),
        ),
    ]


def _tasks(table: Table, challenge: Tasks) -> Node:
    key = table.new_id()

    def adding(character_id: str) -> Attrs:
        then = url("challenge/entrant", challenge.id, key, "setup")
        return finish(then, lambda table: tasks.add_task(table, challenge.id, key, character_id))

    people = {each.id: _("A task for {name}", name=each.name) for each in cast(table)}
    people[""] = _("A task for someone with no sheet")
    return [
        heading(_("Tasks")),
        _listed(table, challenge),
        chips([button(label, adding(each)) for each, label in people.items()]),
    ]


def _skills(table: Table, challenge: Challenge) -> Node:
    def picking(title: str, name: str) -> Node:
        return entry(
            title,
            table.edition.skill_name(getattr(challenge, name)) or pgettext("no skill", "None"),
            link(url("challenge/skill", challenge.id, name)),
        )

    return [
        picking(_("Skill"), "skill") if challenge.usual_skills else None,
        picking(_("Stamina comes from"), "stamina") if challenge.usual_stamina else None,
    ]


def _switch(challenge: Challenge, name: str, on: str, off: str) -> Node:
    def option(words: str, value: bool) -> Node:
        return chip(
            words,
            act(setup.switch, challenge.id, name, value, words),
            getattr(challenge, name) == value,
        )

    return chips(option(off, False), option(on, True))


def _particulars(challenge: Challenge) -> Node:
    if isinstance(challenge, Contest):
        return _switch(challenge, "fixed", _("Against obstacles"), _("Against each other"))
    if not isinstance(challenge, Ladder):
        return None
    shape = "/".join(str(each.boxes) for each in challenge.rows)
    return [
        _switch(challenge, "opposed", _("Against each other"), _("Against a difficulty")),
        entry(_("Rows and failures"), shape, link(url("challenge/rows", challenge.id))),
        saved_field(
            _("Each round takes"),
            "span",
            challenge.span,
            lambda table, text: edit(
                table,
                challenge,
                "span",
                text,
                _("Each round takes {time}", time=text) if text else _("Rounds take no set time"),
            ),
            example=_("an hour"),
        ),
    ]


def _numbers_of(challenge: Challenge) -> list[str]:
    unused = "difficulty" if isinstance(challenge, Ladder) and challenge.opposed else ""
    return [name for name in challenge.__struct_fields__ if name in NUMBERS and name != unused]


def _number(table: Table, challenge: Challenge, name: str) -> Node:
    number, value = NUMBERS[name], getattr(challenge, name)
    shown = _("never") if name == "fade" and not value else number.shown(table, value)
    return stepper(
        number.label, shown, *(act(setup.shift_number, challenge.id, name, delta) for delta in (-1, 1))
    )


async def _add_extra(app: App, challenge_id: str) -> None:
    extra = app.draft(Extra)
    await app.do(
        lambda table: joining.enter_extra(table, challenge_id, table.new_id(), extra.name, extra.rating)
    )
    extra.name = ""


async def _done(app: App, challenge_id: str) -> None:
    """A name that was typed but not added is kept, not lost."""
    challenge = app.table.get(Challenge, challenge_id)
    if app.draft(Extra).name.strip() and not isinstance(challenge, Tasks):
        await _add_extra(app, challenge_id)
    app.go(address(challenge), replace=True)
