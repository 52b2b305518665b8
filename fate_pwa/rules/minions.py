"""Minions act as one group, and stress fills their boxes one after another."""

from typing import NamedTuple

QUALITIES = (1, 2, 3)  # a minion's rating, and its number of boxes
_BONUS_AT = (2, 4, 7, 10)


def group_bonus(size: int) -> int:
    return sum(size >= step for step in _BONUS_AT)


class Group(NamedTuple):
    quality: int
    size: int
    boxes: int  # each
    stress: int = 0
    mob: bool = False  # each member after the first adds 1

    @property
    def standing(self) -> int:
        return max(0, self.size - self.stress // max(1, self.boxes))

    @property
    def rating(self) -> int:
        return self.quality + (max(0, self.standing - 1) if self.mob else group_bonus(self.standing))

    def hit(self, size: int) -> tuple["Group", int]:
        """The group afterwards, and the shifts left over once the last has fallen."""
        taken = min(size, max(0, self.size * self.boxes - self.stress))
        return self._replace(stress=self.stress + taken), size - taken


def split_evenly(size: int, groups: int) -> list[int]:
    share, extra = divmod(size, groups)
    return [part for index in range(groups) if (part := share + (index < extra))]
