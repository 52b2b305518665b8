"""Zones, and the borders between them."""

from collections.abc import Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

Borders = Mapping[str, Mapping[str, int]]  # from a zone to each neighbour, the border's value


class Path(NamedTuple):
    zones: tuple[str, ...] = ()  # each zone entered
    borders: tuple[int, ...] = ()

    @property
    def cost(self) -> int:
        """In shifts of a sprint. For one zone, also the penalty for moving as a supplemental action."""
        return len(self.zones) + sum(self.borders)


def paths_from(borders: Borders, start: str) -> dict[str, Path]:
    """The cheapest way to each zone that can be reached."""
    found: dict[str, Path] = {}
    queue = [(0, start, Path())]
    while queue:
        _, zone, path = heappop(queue)
        if zone not in found:
            found[zone] = path
            for neighbour, value in borders.get(zone, {}).items():
                further = Path((*path.zones, neighbour), (*path.borders, value))
                heappush(queue, (further.cost, neighbour, further))
    return found


def ranges_from(borders: Borders, start: str) -> dict[str, int]:
    """In zones. Borders slow people, not bullets."""
    open_ground = {zone: dict.fromkeys(neighbours, 0) for zone, neighbours in borders.items()}
    return {zone: len(path.zones) for zone, path in paths_from(open_ground, start).items()}


def sprint(effort: int, borders: Sequence[int]) -> int:
    """How many zones along a path. With no border in the way, one at least."""
    zones = 0
    for border in borders:
        effort -= 1 + border
        if effort < 0:
            break
        zones += 1
    return max(zones, int(bool(borders) and borders[0] == 0))
