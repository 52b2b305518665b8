"""What an effort achieves against its opposition."""

from typing import NamedTuple

from .dice import total
from .edition import Edition
from .words import counted

# The least margin of each degree: against a difficulty, and when both sides roll.
DEGREES = {"minimal": (0, 0), "competent": (1, 1), "solid": (2, 2), "significant": (3, 5), "perfect": (4, 7)}


class Outcome(NamedTuple):
    margin: int
    spin: bool  # or, where there are four outcomes, style

    @property
    def success(self) -> bool:
        return self.margin >= 0

    @property
    def shifts(self) -> int:
        return max(0, self.margin)


def effort(dice: str, *modifiers: int) -> int:
    """Never clamped to the ladder."""
    return total(dice) + sum(modifiers)


def outcome(edition: Edition, result: int, opposition: int) -> Outcome:
    margin = result - opposition
    return Outcome(margin, spin=margin >= edition.spin_at)


def ties_succeed(edition: Edition) -> bool:
    return edition.outcomes != "four" or edition.diceless != "off"


def in_words(edition: Edition, found: Outcome, *, opposed: bool, must_beat: bool) -> str:
    if not found.success:
        return f"Misses by {-found.margin}"
    if not found.shifts and not ties_succeed(edition):
        return "A tie"
    if not found.shifts and must_beat:
        return "A tie isn’t enough"
    if edition.outcomes == "degrees":
        degree = [name for name, least in DEGREES.items() if found.margin >= least[opposed]][-1]
        return f"A {degree} success, by {found.margin}"
    if not found.shifts:
        return "Succeeds, with no shifts"
    flourish = " and style" if edition.outcomes == "four" else "" if edition.spin == "none" else " and spin"
    return f"Succeeds with {counted(found.shifts, 'shift')}{flourish if found.spin else ''}"
