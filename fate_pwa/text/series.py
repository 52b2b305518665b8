"""Several messages or names in a row. `str.join` would keep only their English."""

import re
from collections.abc import Iterable
from functools import reduce

from . import language
from .message import Message, _, pgettext

_AND, _OR = " and ", " or "


class Series(Message):
    __slots__ = ("items", "separator")
    items: list[str]
    separator: str

    def worded(self, catalogue: language.Catalogue) -> str:
        return reduce(lambda first, last: str(_pair(first, self.separator, last)), map(str, self.items))


def _pair(first: str, separator: str, last: str) -> str:
    """French puts a space before a colon, and Spanish changes its "and" and "or" by the next sound."""
    if separator == ": ":
        return _("{label}: {name}", label=first, name=last)
    if separator == "; ":
        return _("{others}; {last}", others=first, last=last)
    if separator == _AND and re.match(r"(?i)h?[ií](?![aeoáéó])", last):
        return pgettext("before the sound i", "{others} and {last}", others=first, last=last)
    if separator == _AND:
        return _("{others} and {last}", others=first, last=last)
    if separator == _OR and re.match(r"(?i)h?[oó]|8|11\b", last):
        return pgettext("before the sound o", "{others} or {last}", others=first, last=last)
    if separator == _OR:
        return _("{others} or {last}", others=first, last=last)
    return first + separator + last


COLON = _("{label}: {name}", label="", name="")  # between two elements, such as a bold name and its text


def joined(items: Iterable[str | None], separator: str = " · ") -> str:
    """For items that each stand alone, never for the parts of a sentence. Empty ones are left out."""
    kept = [item for item in items if item]
    if len(kept) < 2:
        return kept[0] if kept else ""
    series = Series(separator.join(kept))
    series.items, series.separator = kept, separator
    return series


def listed(items: Iterable[str]) -> str:
    """A, B and C."""
    *others, last = list(items) or [""]
    return joined([joined(others, ", "), last], _AND)


def either(items: Iterable[str]) -> str:
    """A, B or C."""
    *others, last = list(items) or [""]
    return joined([joined(others, ", "), last], _OR)
