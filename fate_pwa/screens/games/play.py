"""`#/games/play?dogfight/ship/abc` is `PAGES["ship"](app, "abc")` in the package `dogfight`."""

from importlib import import_module

from fate_pwa.table.refusal import Refusal

from ..app import App
from ..route import Page
from .shelf import SHELF


async def page(app: App) -> Page:
    game, name, subject = (app.route.arg(index) for index in range(3))
    if game not in SHELF:
        raise Refusal("There is no such game on the shelf.")
    await app.phone.install_game(game)
    pages = import_module(f"fate_pwa.games.{game}.pages").PAGES
    if name not in pages:
        raise Refusal(f"{SHELF[game].title} has no such page.")
    drawn: Page = pages[name](app, subject)
    return drawn
