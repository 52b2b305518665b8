"""What the games' pages have in common."""

import pkgutil
from collections.abc import Callable, Iterable
from fractions import Fraction
from pathlib import Path
from typing import Concatenate, ParamSpec

import htpy
from htpy import Element, Node, div, p, small, span, strong, svg

from fate_pwa.rules.odds import percent
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, from_data
from fate_pwa.ui.app import App
from fate_pwa.ui.icons import icon
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import Attrs, link, tap
from fate_pwa.ui.widgets.controls import button, heading, primary
from fate_pwa.ui.widgets.direction import isolated
from fate_pwa.ui.widgets.standings import summary

path, polygon, circle, group, svg_text = map(Element, ("path", "polygon", "circle", "g", "text"))

P = ParamSpec("P")
Pages = dict[str, Callable[[App, str], Page]]
SHELF = url("games")
LONG_HEADLINE = 30


def addresses(package: str | None) -> Callable[..., str]:
    """`at = addresses(__package__)`; then `at()` is the game's first page and `at("ship", id)` another."""
    game = str(package).rpartition(".")[2]
    return lambda *page: url("games/play", game, *page)


def advance(action: Callable[Concatenate[Table, P], Deed], *args: P.args, **kwargs: P.kwargs) -> Attrs:
    """`act`, for a step whose result appears at the top of the page."""

    async def run(app: App) -> None:
        await app.do(lambda table: action(table, *args, **kwargs))
        app.phone.scroll_to_top()

    return tap(run)


def editor(title: str, body: Node, back: str, note: str = "") -> Page:
    """A page whose changes are saved as they are made."""
    return Page(title, body, primary(_("Done"), link(back)), back, note)


def add_and_open(action: Callable[[Table, str], Deed], address: Callable[[str], str]) -> Attrs:
    """Do an action that makes a record with the id it is given, then open that record's page."""

    async def run(app: App) -> None:
        record_id = app.table.new_id()
        await app.do(lambda table: action(table, record_id))
        app.go(address(record_id))

    return tap(run)


def panel_head(title: str, detail: str, address: str, end: str = "") -> Element:
    return summary(title, detail, address, end, after=icon("chevron-right"))


def headline(title: str, detail: str | None = None, tone: str = "") -> Element:
    size = "fitted" if len(title) <= LONG_HEADLINE else "fitted long"
    return div(class_="result")[
        p(class_=["total", size, tone], id="total")[isolated(title)],
        p(class_="detail")[isolated(detail)] if detail else None,
    ]


def spoken_as(whole: str, shown: Node) -> Node:
    """A short label for the eye, and a whole one for screen readers."""
    return [span(class_="sr-only")[whole], " ", span(aria_hidden="true")[shown]]


def figures(items: Iterable[tuple[str, Fraction | str]]) -> Element:
    """Odds side by side."""
    return div(class_="figures", id="odds")[
        (
            p[strong[value if isinstance(value, str) else percent(value)], " ", small[isolated(name)]]
            for name, value in items
        )
    ]


def die(drawing: Node, kind: str) -> Element:
    return svg(class_=f"drawn-die {kind}", viewBox="0 0 44 44", aria_hidden="true")[drawing]


def tray(name: str, dice: Iterable[tuple[Node, str, Attrs]], *, thrown: bool = False) -> Element:
    """Dice that can be tapped: each is a drawing, its name and what a tap does."""
    return div(class_=["tray", {"thrown": thrown}], role="group", aria_label=name)[
        (htpy.button(does, aria_label=label)[drawing] for drawing, label, does in dice)
    ]


def how_it_works(at: Callable[..., str]) -> Element:
    return button([icon("book-open"), _("How this works")], link(at("reference")), kind="quiet")


def reference(module_file: str, back: str) -> Callable[[App, str], Page]:
    """The page for the `reference.txt` beside a module: a paragraph a line, and headings after "# "."""

    def page(app: App, _subject: str) -> Page:
        # In the browser a game is an archive, so its files have no paths of their own.
        written = pkgutil.get_data(f"fate_pwa.games.{Path(module_file).parent.name}", "reference.txt")
        assert written is not None
        lines = filter(None, written.decode().splitlines())
        body = [
            heading(from_data(line[2:])) if line.startswith("# ") else p(class_="notes")[from_data(line)]
            for line in lines
        ]
        return Page(_("How this works"), body, back=back)

    return page
