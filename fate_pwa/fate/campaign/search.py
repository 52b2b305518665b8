"""One search of all that this seat can see: each word must be there, whatever its case or accents."""

from collections.abc import Iterable
from functools import lru_cache

from fate_pwa.log.facts import Raw
from fate_pwa.log.kinds import KINDS, Kind, kind_of
from fate_pwa.rules.shown_names import folded
from fate_pwa.table.state import Table
from fate_pwa.table.wording import with_messages

from ..journal.entries import JournalEntry
from ..journal.nights import in_words, nights

_FIELDS = ("name", "concept", "text", "notes")
_folded = lru_cache(16_384)(folded)  # each key that is typed searches the same texts again


def page_of(kind: Kind) -> str:
    """A plan is no piece of a plan, so its kind names no page."""
    return "prep/plan" if kind is KINDS["plan"] else kind.page


def find_records(table: Table, query: str) -> list[Raw]:
    """Whatever has a page, with those called so before those that only mention it."""
    words = folded(query).split()
    found = [
        worded
        for raw in table.of_kinds(page_of)
        if not raw.get("binned")
        and not (raw.get("on") and table.records.get(str(raw["on"]), {"binned": True}).get("binned"))
        and _holds(words, _texts(table, worded := with_messages(table.whole(raw["id"]))))
    ]
    return sorted(
        found, key=lambda raw: (not _holds(words, _texts(table, raw)[:1]), kind_of(raw).with_holder)
    )


def find_entries(table: Table, query: str) -> list[JournalEntry]:
    """Newest first."""
    words = folded(query).split()
    entries = (
        table.find(JournalEntry, key) for night in reversed(nights(table)) for key in reversed(night.ids)
    )
    return [each for each in entries if each and _holds(words, [each.who, in_words(each)])]


def _texts(table: Table, raw: Raw) -> list[str]:
    own_note = table.records.get(f"{raw['id']}.note", {}).get("text")
    return [each for each in (*map(raw.get, _FIELDS), own_note) if isinstance(each, str)]


def _holds(words: list[str], texts: Iterable[str]) -> bool:
    whole = " ".join(_folded(str(each)) for each in texts)
    return all(word in whole for word in words)
