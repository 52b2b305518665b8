"""The Obligation chart and its check."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

LEAST = 5  # for each character
LIMIT = 100


def starting_size(players: int) -> int:
    return 20 if players <= 2 else 15 if players == 3 else 10 if players <= 5 else 5


def ranges(sizes: Sequence[int]) -> list[range]:
    return [range(low, high) for low, high in pairwise(accumulate(sizes, initial=1))]


def triggered(sizes: Sequence[int], d100: int) -> int | None:
    """The entry whose range holds the roll."""
    return next((index for index, span in enumerate(ranges(sizes)) if d100 in span), None)


def is_doubles(d100: int) -> bool:
    return d100 % 11 == 0 or d100 == 100


def strain(party: Sequence[str], chart: Sequence[tuple[str, int]], d100: int) -> dict[str, int]:
    """Each character's change of strain threshold. The chart is each entry's owner and size, in order."""
    index = triggered([size for _, size in chart], d100)
    if index is None:
        return dict.fromkeys(party, 0)
    loss = -2 if is_doubles(d100) else -1
    return {each: loss * 2 if each == chart[index][0] else loss for each in party}


def locks_xp(total: int, was_locked: bool) -> bool:
    return was_locked if total == LIMIT else total > LIMIT
