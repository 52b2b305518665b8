"""What an effort achieves against its opposition."""

from typing import NamedTuple

from .dice import total
from .edition import Edition


class Outcome(NamedTuple):
    margin: int
    spin: bool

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
