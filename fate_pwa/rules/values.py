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
