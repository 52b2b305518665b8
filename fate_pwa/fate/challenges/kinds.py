"""What is stored of each kind of challenge.

A round's dice are ordinary rolls. Settling the round writes what they came to here, and drops them.
"""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from fate_pwa.rules.challenges import Fragility
from fate_pwa.rules.values import Boxes, Count, Line, Prose, Rating
from fate_pwa.table.records import Record
from fate_pwa.table.state import Table
from fate_pwa.text import _

MOST_ENTRANTS = 32
MOST_PLACES = 2 * MOST_ENTRANTS  # in a bracket
MOST_ROWS = 10
MOST_ROUNDS = 12
LONGEST_RACE = 99

Few = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
Length = Annotated[int, Meta(ge=1, le=LONGEST_RACE)]
Total = Annotated[int, Meta(ge=-9999, le=9999)]


class Entrant(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Line = ""
    character: Line = ""
    skill: Line = ""  # instead of the challenge's
    rating: Rating | None = None  # None follows the sheet
    stamina: Rating | None = None  # None follows the sheet or, with no sheet, the rating
    helpers: Boxes = 0
    difficulty: Rating = 2  # where each faces their own
    task: Line = ""
    threat: bool = False  # harms the sides that fall short of it
    # The rest is play.
    score: Count = 0  # rounds cleared, distance run or victories
    last: Total | None = None  # the latest total
    wins: dict[int, Count] = {}  # rounds won at each stage of a bracket
    out: bool = False
    outcome: Line = ""  # of a task


class Challenge(Record, frozen=True, kw_only=True):
    title: ClassVar[str]
    usual_skills: ClassVar[tuple[str, ...]] = ()  # keys; the first that the edition has is the default
    usual_stamina: ClassVar[tuple[str, ...]] = ()
    fewest: ClassVar[int] = 1
    scores: ClassVar[str] = ""  # what an entrant's score counts
    play: ClassVar[tuple[str, ...]] = ()  # its own fields that starting over clears

    name: Line
    skill: Line = ""
    stamina: Line = ""  # the skill that holds off tiredness
    entrants: dict[Line, Entrant] = {}
    played: Count = 0  # rounds settled
    last: Prose = ""  # what the latest round came to

    @property
    def form(self) -> str:
        return type(self).__name__.lower()

    @property
    def round(self) -> int:
        return self.played + 1


class Withdrawal(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Someone who left a drawn bracket. The matches that they won stay won."""

    name: Line
    stage: Count = 0  # the first that they didn't get through
    wins: dict[int, Count] = {}


class Bracket(Challenge, frozen=True, kw_only=True):
    title = _("Knockout")
    usual_skills = ("Fists", "Fight", "Forceful")
    fewest = 2
    play = ("draw", "withdrawn")

    wins_needed: Few = 2
    draw: Annotated[tuple[Line, ...], Meta(max_length=MOST_PLACES)] = ()
    withdrawn: dict[Line, Withdrawal] = {}


class Endurance(Challenge, frozen=True, kw_only=True):
    title = _("Endurance contest")
    usual_skills = ("Might", "Physique", "Forceful")
    usual_stamina = ("Endurance", "Physique", "Careful")
    scores = _("Rounds cleared")

    rounds: Few = 5
    opening: Rating = 1
    rise: Rating = 1

    def difficulty(self, round_number: int) -> int:
        return self.opening + self.rise * (round_number - 1)


class Race(Challenge, frozen=True, kw_only=True):
    title = _("Race")
    usual_skills = ("Athletics", "Quick")
    usual_stamina = ("Endurance", "Physique", "Forceful")
    scores = _("Distance")

    finish: Length = 14
    lap: Length = 7
    difficulty: Rating = 0
    minutes: Length = 5


class Contest(Challenge, frozen=True, kw_only=True):
    title = _("Contest")
    usual_skills = ("Athletics", "Quick")
    fewest = 2
    scores = _("Victories")
    play = ("twist",)

    victories: Few = 3
    fixed: bool = False  # each side faces an obstacle, not the others
    twist: bool = False  # a tie is waiting for its aspect
    quarry: Line = ""  # in a chase, the side that flees


class Tasks(Challenge, frozen=True, kw_only=True):
    title = _("Challenge")


class Row(Struct, frozen=True, omit_defaults=True):
    boxes: Boxes = 1
    modifier: Rating = 0  # to rolls, while the row has a mark
    once: bool = False  # only to the roll after the mark
    note: Line = ""


class Progress(Struct, frozen=True, omit_defaults=True):
    marks: dict[int, Boxes] = {}
    fresh: tuple[Boxes, ...] = ()  # the rows marked in the latest round


class Ladder(Challenge, frozen=True, kw_only=True):
    title = _("Challenge ladder")
    play = ("progress", "wrecked")

    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=MOST_ROWS)] = (Row(),)  # lowest first
    difficulty: Rating = 1
    opposed: bool = False
    fragility: Fragility = "matching"
    span: Line = ""  # story time between rolls
    fade: Boxes = 0  # a mark fades every so many rounds; 0 is never
    progress: dict[Line, Progress] = {}  # by entrant if opposed
    wrecked: bool = False


KINDS: tuple[type[Challenge], ...] = (Contest, Tasks, Ladder, Bracket, Endurance, Race)


def challenges(table: Table) -> list[Challenge]:
    return [each for kind in KINDS for each in table.all(kind)]
