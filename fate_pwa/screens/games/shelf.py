"""The only games that can be installed. Each key is a package in `fate_pwa/games/`."""

from typing import NamedTuple


class Game(NamedTuple):
    title: str
    about: str
    kinds: tuple[str, ...]  # of record, any of which means that a table has played it


SHELF = {
    "d20_chase": Game("d20 chase", "Runners on a distance track, for d20 fantasy games", ("d20chase",)),
    "symbol_dice": Game(
        "Symbol dice", "Dice pools, destiny and Obligation", ("symbolroll", "destinypool", "debtor")
    ),
    "three_phase": Game(
        "Three-phase conflict", "A whole conflict in three d6 pools at most", ("phasecharacter",)
    ),
    "dogfight": Game("Dogfight", "Secret dials and dice, for miniatures on a real table", ("dogfightship",)),
    "medieval": Game(
        "Medieval party", "Leaders, luck, temptation and percentile tables", ("medievalmember",)
    ),
}
