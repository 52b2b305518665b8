"""Time ladders, shortest first. A shift spent on speed is one step."""

from collections.abc import Sequence

STEPS = (
    "Instant", "A few moments", "Half a minute", "A minute", "A few minutes", "15 minutes", "Half an hour",
    "An hour", "A few hours", "An afternoon", "A day", "A few days", "A week", "A few weeks", "A month",
    "A few months", "A season", "Half a year", "A year", "A few years", "A decade", "A lifetime",
)  # fmt: skip

# Where a roll has four outcomes, each unit comes in four amounts.
AMOUNTS = tuple(
    amount
    for unit in ("second", "minute", "hour", "day", "week", "month", "year", "decade")
    for amount in (
        f"Half {'an' if unit == 'hour' else 'a'} {unit}",
        f"One {unit}",
        f"A few {unit}s",
        f"Several {unit}s",
    )
)


def step_at(index: int, ladder: Sequence[str] = STEPS) -> int:
    return max(0, min(len(ladder) - 1, index))


def quicker(step: int, steps: int, ladder: Sequence[str] = STEPS) -> str:
    return ladder[step_at(step - steps, ladder)]
