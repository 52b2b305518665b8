"""The adjective ladder, and how numbers are written."""

from .edition import Edition


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−")


def adjective(edition: Edition, value: int) -> str | None:
    return edition.ladder.get(value)


def rated(edition: Edition, value: int) -> str:
    """Name and number together, as in "Good +3". Off the ladder there is only the number."""
    name = adjective(edition, value)
    return f"{name} {signed(value)}" if name else signed(value)
