"""The only games that can be installed. Each key is a package in `fate_pwa/games/`."""

from typing import NamedTuple


class Game(NamedTuple):
    title: str
    about: str


SHELF: dict[str, Game] = {}
