"""Bringing a character in: a preview of what was understood, then Add."""

from htpy import Node, label, p, span
from htpy import input as input_

from fate_pwa.rules.ladder import listed, signed
from fate_pwa.table import sheets
from fate_pwa.table.sheets import Sheet

from ..app import App, Playing
from ..drafts import Draft
from ..parts.cards import card
from ..parts.controls import button, heading, hint, primary
from ..route import Page, url
from ..taps import bind, tap


class Arriving(Draft):
    kept = False
    sheet: Sheet | None = None


def import_field() -> Node:
    return label(class_="button file")[span["Import a file"], input_(bind("file", _read), type="file")]


def page(app: App) -> Page:
    sheet, back = app.draft(Arriving).sheet, url("sheet/characters")
    if sheet is None:
        return Page("Import", import_field(), back=back)
    character, present = sheet.character, sheets.namesake(app.table, sheet)
    skills = ", ".join(f"{skill} {signed(rating)}" for skill, rating in character.ranked_skills())
    changes = present and listed(sheets.differences(app.table, sheet, present))
    body: Node = [
        hint(f"{present.name} is here already. Adding changes {changes or 'nothing'}.") if present else None,
        [card(aspect.text, aspect.label) for aspect in sheet.aspects],
        [heading("Skills"), p[skills]] if skills else None,
        [heading("Stunts"), [p[stunt.name] for stunt in character.stunts.values()]]
        if character.stunts
        else None,
        [heading("Notes"), p(class_="notes", dir="auto")[character.notes]] if character.notes else None,
    ]
    twin = button("Keep both", tap(_add, sheets.renamed(sheet, app.table.new_id()))) if present else None
    return Page(character.name, body, [twin, primary("Add", tap(_add, sheet))], back)


def _read(app: App, text: str) -> None:
    from fate_pwa.formats.character_file import read_character

    app.draft(Arriving).sheet = read_character(text)
    app.go(url("sheet/bring"))


async def _add(app: App, sheet: Sheet) -> None:
    await app.do(lambda table: sheets.bring(table, sheet))
    app.drafts.forget(Arriving)
    app.draft(Playing).character = sheet.character.id
    app.go(url("sheet"), replace=True)
