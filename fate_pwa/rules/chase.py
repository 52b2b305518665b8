"""Follow the leader: both sides roll against the difficulty that the leader chose."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .stress import Track, box_for


class Exchange(NamedTuple):
    """The stress of one exchange; 0 is none. The last two have an entry for each pursuer."""

    lead_miss: int
    pursuer_shifts: list[int]
    pursuer_misses: list[int]

    @property
    def lead_hits(self) -> list[int]:
        return [hit for hit in (self.lead_miss, *self.pursuer_shifts) if hit]


class Damage(NamedTuple):
    boxes: list[int]  # newly marked, in order
    out: bool


def helped(driver: int, passenger: int | None) -> int:
    return driver if passenger is None else max(driver, passenger)


def exchange(difficulty: int, lead: int, pursuers: Sequence[int]) -> Exchange:
    return Exchange(
        lead_miss=max(0, difficulty - lead),
        pursuer_shifts=[max(0, pursuer - difficulty) for pursuer in pursuers],
        pursuer_misses=[max(0, difficulty - pursuer) for pursuer in pursuers],
    )


def damage(track: Track, hits: Iterable[int], *, armoured: bool = False) -> Damage:
    """One box a hit, rolling up; out when a hit has no box. Armour stops a 1-stress hit rolling up."""
    boxes: list[int] = []
    for hit in hits:
        marked = track.marked.union(boxes)
        if not hit or (armoured and hit == 1 and 1 in marked):
            continue
        box = box_for(track._replace(marked=marked), hit)
        if box is None:
            return Damage(boxes, out=True)
        boxes.append(box)
    return Damage(boxes, out=False)
