"""The build puts these Lucide icons, and no others, into the page."""

from functools import cache
from typing import Literal, get_args

from htpy import Element, svg

Icon = Literal[
    "book-open",
    "car",
    "check",
    "chevron-left",
    "chevron-right",
    "dices",
    "eye-off",
    "footprints",
    "id-card",
    "map",
    "minus",
    "pause",
    "plus",
    "redo-2",
    "undo-2",
    "users",
    "x",
]
ICONS: tuple[str, ...] = get_args(Icon)


@cache
def icon(name: Icon) -> Element:
    return svg(class_="icon", aria_hidden="true")[Element("use")(href=f"#i-{name}")]
