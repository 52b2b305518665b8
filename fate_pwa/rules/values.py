"""The bounded values that everything stored is made of. The bounds sit far above real play."""

from typing import Annotated

from msgspec import Meta

LINE_LENGTH = 500
PROSE_LENGTH = 100_000
MOST_BOXES = 40
HIGHEST_RATING = 99

Line = Annotated[str, Meta(max_length=LINE_LENGTH)]
Prose = Annotated[str, Meta(max_length=PROSE_LENGTH)]
Rating = Annotated[int, Meta(ge=-HIGHEST_RATING, le=HIGHEST_RATING)]
Count = Annotated[int, Meta(ge=0, le=9999)]
Boxes = Annotated[int, Meta(ge=0, le=MOST_BOXES)]
Moment = Annotated[int, Meta(ge=0, le=2**53)]  # milliseconds since 1970


def fitted(text: str, length: int = LINE_LENGTH) -> str:
    """Cut to a record's line, or to `length`. Text that fits stays a message."""
    return text if len(text) <= length else str(text)[:length]


def excerpt(text: str, length: int) -> str:
    """To show in a list, in this phone's language."""
    shown = str(text)
    return shown if len(shown) <= length else f"{shown[:length].rstrip()}…"
