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


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
