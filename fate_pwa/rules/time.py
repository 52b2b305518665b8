"""The time ladder, shortest first. A shift spent on speed is one step."""

STEPS = (
    "Instant", "A few moments", "Half a minute", "A minute", "A few minutes", "15 minutes", "Half an hour",
    "An hour", "A few hours", "An afternoon", "A day", "A few days", "A week", "A few weeks", "A month",
    "A few months", "A season", "Half a year", "A year", "A few years", "A decade", "A lifetime",
)  # fmt: skip


def quicker(step: int, steps: int) -> str:
    return STEPS[max(0, min(step - steps, len(STEPS) - 1))]
