"""Pick a milestone, then spend it. The arguments are the character and, once picked, the milestone."""

from htpy import Node

from fate_pwa.fate.characters.characters import Character, heroes, rate_skill
from fate_pwa.fate.sheets import advancement, creation
from fate_pwa.rules.creation import may_swap
from fate_pwa.rules.edition import Milestone
from fate_pwa.rules.ladder import rated, skill_at
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import Attrs, finish, link
from fate_pwa.ui.widgets.controls import button, entry, hint, primary, several

from .edit import advancement_title, legality


class Changing(Draft):
    kept = False
    skills: list[str] = []


def page(app: App) -> Page:
    table = app.table
    character = table.get(Character, app.route.arg())
    if app.route.arg(1):
        return _spending(app, character)

    def taking(character_ids: list[str], key: str = "") -> Attrs:
        then = url("sheet/advance", character.id, key or offered[0].name)
        return finish(then, lambda table: advancement.advance(table, character_ids, key), Changing)

    def milestone(each: Milestone) -> Node:
        if each.name not in character.advancing:
            return (
                entry(
                    each.name, each.text, taking([character.id], each.name), end=pgettext("milestone", "Take")
                )
                if each in offered
                else None
            )
        again = button(
            _("Take another: {milestone}", milestone=each.name),
            taking([character.id], each.name),
            kind="quiet",
        )
        carry_on = link(url("sheet/advance", character.id, each.name))
        return [
            entry(each.name, _("Taken already"), carry_on, end=pgettext("milestone", "Carry on")),
            again if each in offered else None,
        ]

    offered, everyone = advancement.next_milestones(table, character), [each.id for each in heroes(table)]
    for_all = (
        _("Every hero takes another step") if character.advancing else _("Every hero takes their next step")
    )
    body = [
        [milestone(each) for each in table.edition.milestones],
        button(for_all, taking(everyone))
        if table.is_gm and offered and table.edition.advancement == "cycle" and len(everyone) > 1
        else None,
        entry(_("Just raise or swap skills"), "", link(url("sheet/advance", character.id, "changes"))),
    ]
    back = url("sheet/edit", character.id)
    return Page(advancement_title(table), body, back=back, rule="advancement")


def _spending(app: App, character: Character) -> Page:
    table, chosen = app.table, app.draft(Changing).skills
    taken = next((each for each in table.edition.milestones if each.name == app.route.arg(1)), None)
    del chosen[:-2]
    skills = character.every_skill(table.edition)
    body = [
        hint(taken.text) if taken and taken.text else None,
        entry(_("Aspects and stunts"), "", link(url("sheet/edit", character.id))),
        several(
            chosen,
            [(each, skill_at(table.edition, each, character.rating(each))) for each in skills],
            _("Tap one to raise it, two to swap"),
        ),
        legality(table, character),
    ]
    title, back = taken.name if taken else table.edition.skill_word, url("sheet/advance", character.id)
    return Page(title, body, _next_step(app, character, chosen), back, rule="advancement")


def _next_step(app: App, character: Character, chosen: list[str]) -> Node:
    edition, here = app.table.edition, url("sheet/advance", *app.route.args)
    match chosen:
        case [skill]:
            rating = character.rating(skill) + 1
            raising = finish(here, lambda table: rate_skill(table, character.id, skill, rating), Changing)
            return primary(_("Raise to {rating}", rating=rated(edition, rating)), raising)
        case [first, second]:
            swap = finish(
                here, lambda table: advancement.swap_skills(table, character.id, first, second), Changing
            )
            is_far = not may_swap(edition, character.rating(first), character.rating(second))
            return [
                hint(_("The rules swap only skills one step apart; the GM may allow more."))
                if is_far
                else None,
                primary(_("Swap them"), swap),
            ]
    problems = creation.skill_problems(app.table, character)
    done = link(url("sheet"))
    if app.route.arg(1) in advancement.spent_milestones(app.table, character):
        done = finish(url("sheet"), lambda table: advancement.close_spent(table, character.id))
    return [hint(problems[0]) if problems else None, primary(_("Done"), done)]
