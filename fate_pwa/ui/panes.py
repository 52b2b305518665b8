"""On a wide screen, a list stands beside the item that is open.

The list is its ordinary page, drawn and tapped as if at its own address. The address stays the item's, so
Back, reload and links work as on a phone.
"""

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager

from htpy import Node, aside, div, h2

from fate_pwa.text.refusal import Refusal

from .app import App
from .markup import html
from .pages import drawn, page_at
from .route import Page, Route
from .taps import Handler, Step
from .widgets.controls import listing
from .widgets.direction import isolated

# Each list, and the pages that open beside it. "tab/*" is every page of a tab that no line names.
LISTS = {
    "sheet/characters": ("sheet", "sheet/*"),
    "prep": ("prep/*",),
    "campaign": ("campaign/*",),
    "journal": ("journal/note", "journal/entry", "journal/oracle"),
    "rules": ("rules/*",),
    "house": ("house/*",),
    "house/skills": ("house/skill",),
    "games": ("games/*",),
    "paper": ("paper/*",),
    "keeping": ("keeping/*",),
    "table/seats": ("table/seat", "table/player", "table/relay", "table/offline"),
    "table/more": ("house", "games", "paper", "keeping", "table/convention", "table/awake", "table/about"),
}
_LIST_OF = {page: name for name, pages in LISTS.items() for page in pages}


def list_beside(app: App, page: Page) -> Route | None:
    route = app.route
    name = _LIST_OF.get(route.path) or _LIST_OF.get(f"{route.tab}/*")
    return Route(name) if app.wide and name and name != route.path and not page.alone else None


async def list_pane(app: App, route: Route, handlers: list[Handler]) -> Node:
    """`handlers` are the screen's so far. Those that the list adds are tied to its address."""
    first, draw = len(handlers), page_at(route)
    assert draw
    with listing(app.route.address), _at(app, route):
        try:
            page = await drawn(draw, app)
        except Refusal:  # not a list for this seat
            return None
        pane = html(
            aside(id=f"list-{route.path.replace('/', '-')}", aria_labelledby="list-title")[
                h2(id="list-title")[isolated(page.title)],
                div(class_="stack items", tabindex=0)[page.body],
                div(class_="stack")[page.dock] if page.dock else None,
            ]
        )
    handlers[first:] = [_tied(each, route) for each in handlers[first:]]
    return pane


@contextmanager
def _at(app: App, route: Route) -> Iterator[None]:
    item, app.route = app.route, route
    try:
        yield
    finally:
        if app.route is route:  # or else the tap has led somewhere
            app.route = item


def _tied(handler: Handler, route: Route) -> Handler:
    async def finish(app: App, step: Awaitable[object]) -> None:
        with _at(app, route):
            await step

    def run(app: App, value: str) -> Step:
        with _at(app, route):
            step = handler.run(app, value)
        return finish(app, step) if step else None

    return handler._replace(run=run)
