"""Addresses, and what a page hands to the frame."""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from htpy import Node

from fate_pwa.fate.characters.characters import Character

BIG_SCREEN = "table/screen"


class Page(NamedTuple):
    title: str
    body: Node
    dock: Node = None  # stays under the thumb
    back: str = ""
    note: str = ""  # beside the title
    rule: str = ""  # the topic of the rules reference that applies here
    purse: Character | None = None  # whose fate points the header shows
    alone: bool = False  # a wide screen puts no list beside it


class Route(NamedTuple):
    path: str
    args: tuple[str, ...] = ()

    @classmethod
    def read(cls, fragment: str) -> "Route":
        path, _, query = fragment.lstrip("#/").partition("?")
        return cls(path or "roll", tuple(map(unquote, query.split("/"))) if query else ())

    @property
    def tab(self) -> str:
        return self.path.partition("/")[0]

    def arg(self, index: int = 0) -> str:
        return self.args[index] if index < len(self.args) else ""

    @property
    def address(self) -> str:
        return url(self.path, *self.args)


@lru_cache(256)  # quoting is slow, and a crowded scene has dozens of links
def url(path: str, *args: str) -> str:
    return f"#/{path}" + ("?" + "/".join(quote(arg, safe="") for arg in args) if args else "")
