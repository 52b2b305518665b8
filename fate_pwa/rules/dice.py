"""Dice are written one character a die: "+0-+" for Fate dice, "35" for a plus d6 and a minus d6."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random
from typing import Annotated

from msgspec import Meta

from .edition import Edition

FACES = {"-": -1, "0": 0, "+": 1}
FATE_DICE = ("-0+", 4)
_POOLS = {"fudge": FATE_DICE, "two_d6": ("123456", 2)}

Dice = Annotated[str, Meta(pattern=r"^([-0+]{0,12}|[1-6]{2})\Z")]


def pool(edition: Edition) -> tuple[str, int]:
    """The faces of a die, and how many dice decide a roll. In diceless play none does."""
    return _POOLS[edition.dice] if edition.diceless == "off" else ("0", 0)


def throw(dice: tuple[str, int], rng: Random) -> str:
    faces, count = dice
    return "".join(rng.choice(faces) for _ in range(count))


def is_d6(dice: str) -> bool:
    return bool(dice) and dice[0] not in FACES


def two_d6(plus: int, minus: int) -> int:
    """Only the lower die counts, with its sign."""
    return 0 if plus == minus else plus if plus < minus else -minus


def total(dice: str) -> int:
    return two_d6(int(dice[0]), int(dice[1])) if is_d6(dice) else sum(FACES[face] for face in dice)


def flipped(dice: str, to: str) -> str:
    """With one Fate die turned to plus or minus: the one that makes the most difference."""
    for face in ("-" if to == "+" else "+", "0"):
        if face in dice:
            return dice.replace(face, to, 1)
    return dice


def ways(edition: Edition) -> dict[int, int]:
    """In how many equally likely ways the dice reach each total, lowest total first."""
    return _ways(*pool(edition))


@cache
def _ways(faces: str, count: int) -> dict[int, int]:
    return dict(sorted(Counter(total("".join(dice)) for dice in product(faces, repeat=count)).items()))
