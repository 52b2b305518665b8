"""Our own dice symbols and arrows."""

from collections.abc import Callable

from htpy import Node, div, span, svg

from fate_pwa.text import _, pgettext
from fate_pwa.ui.taps import Attrs
from fate_pwa.ui.widgets.controls import button

from ..kit.parts import die, path
from .maneuvers import coloured
from .rules import BEARINGS, SPEEDS, move_key
from .ships import DogfightShip

SYMBOLS = {
    "H": ("solid", "M16 22a6 6 0 1 0 12 0a6 6 0 1 0-12 0"),
    "C": ("line", "M18 14v9M26 14v9M18 29v.1M26 29v.1"),
    "F": ("line", "M15 22a7 7 0 1 0 14 0a7 7 0 1 0-14 0M22 22v.1"),
    "E": ("line", "M14 16l6 6-6 6M24 16l6 6-6 6"),
    "B": ("line", ""),
}
# So that colour alone tells nothing.
LETTERS = {
    "white": pgettext("short for a white maneuver", "W"),
    "green": pgettext("short for a green maneuver", "G"),
    "red": pgettext("short for a red maneuver", "R"),
}
ARROWS = dict(
    zip(
        BEARINGS,
        (
            "M17 21V9H5M9 5L5 9l4 4",
            "M16 21q0-9-9-15M7 12V6h6",
            "M12 21V4M7 9l5-5 5 5",
            "M8 21q0-9 9-15M17 12V6h-6",
            "M7 21V9h12M15 5l4 4-4 4",
            "M6 21V9a5 5 0 0 1 10 0v8M12 13l4 4 4-4",
        ),
        strict=True,
    )
)


def face(symbol: str, kind: str) -> Node:
    style, shape = SYMBOLS[symbol]
    return die([path(class_="shape", d="M22 1l21 21-21 21L1 22z"), path(class_=style, d=shape or None)], kind)


def dial(ship: DogfightShip, does: Callable[[str], Attrs], chosen: str = "", *, whole: bool = False) -> Node:
    """Fastest at the top. `whole` shows the maneuvers that the ship lacks too."""

    def cell(speed: int, bearing: str) -> Node:
        move = move_key(speed, bearing)
        colour = ship.dial.get(move, "none")
        if colour == "none" and not whole:
            return span
        arrow = svg(class_=f"icon {colour}", viewBox="0 0 24 24", aria_hidden="true")[path(d=ARROWS[bearing])]
        state = {"aria-pressed": "true"} if move == chosen else {}
        marked = span(class_=colour, data_letter=LETTERS.get(colour))[speed]
        return button([arrow, marked], does(move) | state, name=coloured(move, colour))

    speeds = [
        each
        for each in reversed(SPEEDS)
        if whole or any(move_key(each, way) in ship.dial for way in BEARINGS)
    ]
    cells = [cell(speed, bearing) for speed in speeds for bearing in BEARINGS]
    return div(class_="dial", role="group", aria_label=_("Dial of {name}", name=ship.name))[cells]
