"""Numbers in sentences."""

from collections.abc import Collection
from itertools import count


def decimal(parts: int, scale: int = 1) -> str:
    """Halves, quarters and tenths are stored as whole numbers of parts."""
    return f"{parts / scale:.10g}".replace("-", "−")


def fresh_name(stem: str, taken: Collection[str]) -> str:
    return next(name for number in count(1) if (name := f"{stem} {number}") not in taken)
