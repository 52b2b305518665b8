"""The only games that can be installed. Each key is a package in `fate_pwa/games/`."""

from typing import NamedTuple


class Game(NamedTuple):
    title: str
    about: str


SHELF = {
    "d20_chase": Game("d20 chase", "Runners on a distance track, for d20 fantasy games"),
    "symbol_dice": Game("Symbol dice", "Dice pools, destiny and Obligation"),
    "three_phase": Game("Three-phase conflict", "A whole conflict in three d6 pools at most"),
    "dogfight": Game("Dogfight", "Secret dials and dice, for miniatures on a real table"),
    "medieval": Game("Medieval party", "Leaders, luck, temptation and percentile tables"),
}
