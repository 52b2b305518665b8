"""Advancement: what a hero earns, and the small changes allowed between game nights."""

from fate_pwa.rules.creation import may_swap
from fate_pwa.rules.ladder import signed
from fate_pwa.table import creation
from fate_pwa.table.characters import Character, heroes

from ..app import App
from ..drafts import Draft
from ..parts.controls import button, entry, heading, hint, primary, several
from ..route import Page, url
from ..taps import act, finish, link
from .edit import legality


class Swapping(Draft):
    kept = False
    skills: list[str] = []


def page(app: App) -> Page:
    table, swapping = app.table, app.draft(Swapping)
    character = table.get(Character, app.route.arg())
    here, back = url("sheet/advance", character.id), url("sheet/edit", character.id)
    everyone = [each.id for each in heroes(table)]
    del swapping.skills[:-2]
    first, second = [*swapping.skills, "", ""][:2]
    skills = dict.fromkeys([*dict(character.ranked_skills()), *table.edition.skills])
    far = second and not may_swap(table.edition, character.rating(first), character.rating(second))
    body = [
        [
            entry(each.name, each.text, act(creation.advance, [character.id], each.name), end="Take")
            for each in creation.milestones(table, character)
        ],
        button("Every hero takes their next step", act(creation.advance, everyone))
        if table.is_gm and table.edition.advancement == "cycle" and len(everyone) > 1
        else None,
        legality(table, character),
        heading("Between game nights"),
        hint(
            "With the GM’s leave, reword an aspect or rewrite a stunt on the sheet, or swap two skills here."
        ),
        several(
            swapping.skills,
            [(each, f"{each} {signed(character.rating(each))}") for each in skills],
            "Swap two",
        ),
        hint("The rules swap only skills one step apart; the GM may allow more.") if far else None,
        button(
            "Swap them",
            finish(here, lambda table: creation.swap_skills(table, character.id, first, second), Swapping),
        ),
    ]
    return Page("Advance", body, primary("Back to the sheet", link(back)), back, rule="advancement")
