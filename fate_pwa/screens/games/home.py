"""The shelf."""

from htpy import Node

from ..app import App
from ..parts.controls import entry, hint
from ..route import Page, url
from ..taps import link
from .shelf import SHELF


def page(app: App) -> Page:
    body: Node = [
        [entry(game.title, game.about, link(url("games/play", name))) for name, game in SHELF.items()],
        hint("Each is kept with this table, shared with its players and undone like everything else."),
    ]
    return Page("Other games", body, back=url("table/more"))
