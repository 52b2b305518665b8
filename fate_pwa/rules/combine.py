"""More than one skill, or more than one person, on a roll."""

from collections.abc import Iterable, Sequence
from typing import Literal

from .minions import group_bonus

Role = Literal["modifies", "complements", "restricts"]
Teamwork = Literal["group", "each", "capped", "anyone"]


def combined(primary: int, others: Iterable[tuple[int, Role]]) -> int:
    """One step up at most and one step down at most, however many skills join in."""
    others = list(others)
    up = any(rating > primary and role != "restricts" for rating, role in others)
    down = any(rating < primary and role != "complements" for rating, role in others)
    return primary + up - down


def teamwork_bonus(teamwork: Teamwork, leader: int, helpers: Sequence[int]) -> int:
    """`helpers` are their ratings in the skill."""
    able = sum(rating >= 1 for rating in helpers)
    if teamwork == "group":
        return group_bonus(able + 1)
    if teamwork == "capped":
        return max(0, min(able, leader))
    return len(helpers) if teamwork == "anyone" else able
