"""Stress tracks, and the choices that a hit leaves."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from .edition import ConsequenceRule, TrackRule


class Track(NamedTuple):
    name: str
    boxes: int
    marked: frozenset[int] = frozenset()


class HitChoices(NamedTuple):
    box: int | None
    consequence: ConsequenceRule | None

    @property
    def taken_out(self) -> bool:
        return self.box is None and self.consequence is None


def track_length(rule: TrackRule, rating: int) -> int:
    return rule.boxes[min(max(rating, 0), len(rule.boxes) - 1)]


def box_for(track: Track, size: int) -> int | None:
    """The hit's own box or, rolling up, the first free one above it."""
    return next((box for box in range(size, track.boxes + 1) if box not in track.marked), None)


def next_consequence(slots: Sequence[ConsequenceRule], taken: Collection[str]) -> ConsequenceRule | None:
    """The lowest free slot. Once the worst is held there is no next, even if a milder one has healed."""
    if not slots or slots[-1].slot in taken:
        return None
    return next(each for each in slots if each.slot not in taken)


def hit_choices(
    track: Track, slots: Sequence[ConsequenceRule], taken: Collection[str], size: int
) -> HitChoices:
    return HitChoices(box_for(track, size), next_consequence(slots, taken))
