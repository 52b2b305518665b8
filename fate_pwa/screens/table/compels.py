"""The whole compel board."""

from fate_pwa.table.compels import spotlight_order

from ..app import App
from ..parts.controls import empty
from ..parts.spotlight import hero_board
from ..route import Page, url


def page(app: App) -> Page:
    heroes = [hero_board(app.table, hero) for hero in spotlight_order(app.table)]
    return Page(
        "Compels",
        heroes or empty("Heroes and their aspects will be here."),
        back=url("table"),
        rule="compels",
    )
