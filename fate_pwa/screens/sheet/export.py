"""Taking one character away from the table."""

from fate_pwa.formats.character_file import write_character
from fate_pwa.table.characters import Character
from fate_pwa.table.sheets import sheet_of

from ..app import App
from ..parts.controls import primary
from ..route import Page, url
from ..taps import tap


def page(app: App) -> Page:
    character = app.table.get(Character, app.route.arg())
    text = write_character(sheet_of(app.table, character))
    save = tap(lambda app: app.phone.download(f"{character.name}.json", text))
    return Page(character.name, None, primary("Save as a file", save), url("sheet/edit", character.id))
