"""What the book's owner types in. We know one column and the ends of one scale, and invent nothing."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from fate_pwa.rules.ladder import signed
from fate_pwa.rules.values import LINE_LENGTH, Count, Line, Rating
from fate_pwa.table.editing import save, the
from fate_pwa.table.records import Deed, Record, set_at
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext
from fate_pwa.text.refusal import Refusal

from .rules import CHARACTERISTICS

MOST_LINES, MOST_RESULTS = 200, 20
Trial = Literal["door", "lock", "obstacle", "pocket", "trap", "temptation", "persuasion"]
TRIALS: dict[Trial, str] = {
    "door": _("Secret door"),
    "lock": _("Lock"),
    "obstacle": _("Obstacle"),
    "pocket": _("Pickpocketing"),
    "trap": _("Trap"),
    "temptation": _("Temptation"),
    "persuasion": _("Persuasion"),
}
Limit = Annotated[int, Meta(ge=0, le=100)]
Halves = Annotated[int, Meta(ge=0, le=198)]


class Chart(Struct, frozen=True):
    """A percentile table: for each factor, the upper limit of each result."""

    labels: Annotated[list[Line], Meta(min_length=2, max_length=MOST_RESULTS)]
    columns: dict[Rating, Annotated[list[Limit], Meta(max_length=MOST_RESULTS)]] = {}
    complete: bool = False  # factors beyond either end use the end column

    def column(self, factor: int) -> list[int] | None:
        if self.complete and self.columns:
            factor = max(min(self.columns), min(max(self.columns), factor))
        limits = self.columns.get(factor)
        return limits if limits and len(limits) == len(self.labels) and limits[-1] == 100 else None

    def result(self, factor: int, d100: int) -> int | None:
        """The index of its label, or None where the Referee must pick."""
        return next((index for index, limit in enumerate(self.column(factor) or ()) if d100 <= limit), None)


class BookModifier(Struct, frozen=True):
    """With a characteristic, it applies by itself to scores from `low` to `high`."""

    name: Line
    value: Rating
    characteristic: Line = ""
    low: Count = 0
    high: Count = 0


ADVENTURING = Chart([_("Success"), _("Partial success"), _("Failure")], {1: [54, 82, 100]})
TEMPTATION = Chart([_("Accept with alacrity"), _("Reject with indignation")])


class MedievalBook(Record, frozen=True, kw_only=True):
    """A figure of 0 is one that nobody has typed in, and does nothing."""

    id: Line = "medieval.book"
    name: Line = _("The book")
    adventuring: Chart | None = None
    temptation: Chart | None = None
    modifiers: dict[Trial, Annotated[list[BookModifier], Meta(max_length=MOST_LINES)]] = {}
    charisma_lost: Count = 0
    leadership_lost: Count = 0
    speech_minutes: Count = 0
    strenuous: Halves = 0
    ordinary: Halves = 1
    light: Halves = 2
    rest: Halves = 3
    toil_hours: Count = 0
    hungry_days: Count = 0
    hungry_loss: Halves = 0
    fasting_days: Count = 0
    fasting_loss: Halves = 0
    xp_per_level: Annotated[int, Meta(ge=0, le=999_999)] = 0

    def chart(self, feat: bool) -> Chart:
        if feat:  # its results are always ours, whatever was stored with its columns
            return replace(self.adventuring or ADVENTURING, labels=ADVENTURING.labels)
        return self.temptation or TEMPTATION


def is_feat(trial: Trial) -> bool:
    return trial not in ("temptation", "persuasion")


def book(table: Table) -> MedievalBook:
    return the(table, MedievalBook())


def set_chart(table: Table, feat: bool, labels: str, columns: str, complete: bool) -> Deed:
    ours = {str(each): each for each in TEMPTATION.labels}  # left as they were shown, they stay messages
    typed = (ours.get(line, line) for _number, line in _lines(labels.replace("\t", "\n")))
    names = ADVENTURING.labels if feat else list(typed)
    if not 2 <= len(names) <= MOST_RESULTS:
        raise Refusal(_("A table has from 2 to {most} results, one on each line.", most=MOST_RESULTS))
    chart = Chart(names, read_columns(columns, len(names)), complete)
    if feat:
        says = ngettext(
            "The adventuring table now has {count} column",
            "The adventuring table now has {count} columns",
            len(chart.columns),
        )
        return Deed(says, save(table, book(table), adventuring=chart))
    says = ngettext(
        "The temptation table now has {count} column",
        "The temptation table now has {count} columns",
        len(chart.columns),
    )
    return Deed(says, save(table, book(table), temptation=chart))


def set_modifiers(table: Table, trial: Trial, text: str) -> Deed:
    record = book(table)
    # One that was typed on a phone in another language keeps its characteristic.
    known = {each.name: each for each in record.modifiers.get(trial, ()) if each.characteristic}
    found = [replace(known.get(each.name, each), value=each.value) for each in read_modifiers(text)]
    says = ngettext(
        "{trial} now has {count} modifier from the book",
        "{trial} now has {count} modifiers from the book",
        len(found),
        trial=TRIALS[trial],
    )
    return Deed(says, [*save(table, record), set_at(record, ("modifiers", trial), found)])


def read_columns(text: str, results: int) -> dict[int, list[int]]:
    """A line is a factor, then each result's upper limit or range. The last, 100, may be left out."""
    columns: dict[int, list[int]] = {}
    for number, line in _lines(text):
        factor, *cells = re.split(r"[\s,;:|]+", line)
        bands = [re.fullmatch(r"(?:[0-9]{1,3}-)?([0-9]{1,3})", cell) for cell in cells if cell]
        if not re.fullmatch(r"[-+]?[0-9]{1,2}", factor) or not all(bands):
            raise Refusal(
                _("Line {number} should be a factor and then its limits, like “1: 54 82 100”.", number=number)
            )
        limits = [100 if band[1] == "00" else int(band[1]) for band in bands if band]
        # If the row has reached 100 and has an empty cell, that cell is the one that is missing.
        if len(limits) == results - 1 and not (limits[-1] == 100 and re.search(r"([\t,;|]) *\1", line)):
            limits.append(100)
        if len(limits) != results:
            raise Refusal(
                _(
                    "Line {number} needs a limit for each of the {results} results.",
                    number=number,
                    results=results,
                )
            )
        if limits[-1] != 100 or any(low > high for low, high in pairwise(limits)):
            raise Refusal(
                _("On line {number}, the limits must never fall, and must end at 100.", number=number)
            )
        if int(factor) in columns:
            raise Refusal(
                _("Line {number} gives factor {factor} a second time.", number=number, factor=int(factor))
            )
        columns[int(factor)] = limits
    return columns


def write_columns(chart: Chart) -> str:
    return "\n".join(
        ": ".join((str(factor), " ".join(map(str, limits))))
        for factor, limits in sorted(chart.columns.items())
    )


def read_modifiers(text: str) -> list[BookModifier]:
    """A line is a name and a value. A name such as "Greed 15-18" applies by itself."""
    # Named in English or in this phone's language.
    characteristics = {
        written.casefold(): key for key, name in CHARACTERISTICS.items() for written in (name, str(name))
    }
    found = []
    for number, line in _lines(text):
        name, _colon, value = line.replace("\t", ":").rpartition(":")
        if not name.strip(": ") or not re.fullmatch(r"[-+]?[0-9]{1,2}", value.strip()):
            raise Refusal(_("Line {number} should be a name, a colon and a whole number.", number=number))
        name = name.strip(": ")
        ranged = re.fullmatch(r"(.+) ([0-9]{1,2})(?:-([0-9]{1,2})|(\+))?", name.casefold())
        if ranged and ranged[1] in characteristics:
            low, high = int(ranged[2]), 99 if ranged[4] else int(ranged[3] or ranged[2])
            found.append(
                BookModifier(name, int(value), characteristics[ranged[1]], min(low, high), max(low, high))
            )
        else:
            found.append(BookModifier(name, int(value)))
    return found


def write_modifiers(modifiers: list[BookModifier]) -> str:
    return "\n".join(": ".join((each.name, signed(each.value))) for each in modifiers)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    lines = text.replace("−", "-").replace("–", "-").splitlines()
    if len(lines) > MOST_LINES or any(len(line) > LINE_LENGTH for line in lines):
        raise Refusal(
            _(
                "That is over {lines} lines, or has a line over {length} characters.",
                lines=MOST_LINES,
                length=LINE_LENGTH,
            )
        )
    return ((number, line.strip()) for number, line in enumerate(lines, 1) if line.strip())
