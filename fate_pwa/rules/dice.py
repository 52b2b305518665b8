"""Dice are written one character a die: "+0-+"."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random
from typing import Annotated

from msgspec import Meta

from .edition import Edition

FACES = {"-": -1, "0": 0, "+": 1}
_POOLS = {"fudge": 4}

Dice = Annotated[str, Meta(pattern=r"^[-0+]{0,12}\Z")]


def throw(edition: Edition, rng: Random) -> str:
    return "".join(rng.choice("-0+") for _ in range(_POOLS[edition.dice]))


def total(dice: str) -> int:
    return sum(FACES[face] for face in dice)


def ways(edition: Edition) -> dict[int, int]:
    """In how many equally likely ways the dice reach each total, lowest total first."""
    return _ways(_POOLS[edition.dice])


@cache
def _ways(count: int) -> dict[int, int]:
    return dict(sorted(Counter(map(sum, product(FACES.values(), repeat=count))).items()))
