"""`#/sheet/hit?a/b` is `page` in `screens/sheet/hit.py`, with arguments a and b. `#/sheet` is `home.py`."""

import re
from collections.abc import Awaitable, Callable
from importlib import import_module

from .app import App
from .route import Page, Route

Draw = Callable[[App], Page | Awaitable[Page]]

# These pages open under whichever tab the player is on, and live with this one.
_ON_ANY_TAB = {
    "invoke": "roll",
    "faces": "roll",
    "combine": "roll",
    "aspect": "scene",
    "rule": "rules",
    "picture": "campaign",
}

# An update reloads the open address. These were pages once, and now happen in place on their tab.
IN_PLACE = {"scene/act", "scene/attempt", "scene/move", "scene/split"}


async def drawn(draw: Draw, app: App) -> Page:
    page = draw(app)
    return page if isinstance(page, Page) else await page


def page_at(route: Route) -> Draw | None:
    """Imported on first use, so that start-up pays for one screen only."""
    if not re.fullmatch(r"[a-z]+(/[a-z][a-z_]{0,30})?", route.path):
        return None
    name = route.path.partition("/")[2] or "home"
    module = f"fate_pwa.screens.{_ON_ANY_TAB.get(name, route.tab)}.{name}"
    try:
        return getattr(import_module(module), "page", None)
    except ModuleNotFoundError as error:
        if not module.startswith(error.name or "?"):
            raise
        return None
