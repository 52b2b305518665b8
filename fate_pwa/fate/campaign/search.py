"""One search of all that this seat can see: each word must be there, whatever its case or accents."""

from fate_pwa.log.facts import Raw
from fate_pwa.log.kinds import KINDS, Kind, kind_of
from fate_pwa.rules.shown_names import has_words
from fate_pwa.table.state import Table
from fate_pwa.table.wording import with_messages

from ..journal.entries import JournalEntry
from ..journal.nights import in_words, nights

_FIELDS = ("name", "concept", "text", "notes")


def page_of(kind: Kind) -> str:
    """The page that opens a record. `Kind.page` is only for what can be in a plan, so plans lack one."""
    return "prep/plan" if kind is KINDS["plan"] else kind.page


def find_records(table: Table, query: str) -> list[Raw]:
    """Records that have a page. Those whose name matches come first."""
    found = [
        worded
        for raw in table.of_kinds(page_of)
        if not raw.get("binned")
        and not (raw.get("on") and table.records.get(str(raw["on"]), {"binned": True}).get("binned"))
        and has_words(query, *_texts(table, worded := with_messages(table.whole(raw["id"]))))
    ]
    return sorted(
        found, key=lambda raw: (not has_words(query, *_texts(table, raw)[:1]), kind_of(raw).with_holder)
    )


def find_entries(table: Table, query: str) -> list[JournalEntry]:
    """Newest first."""
    entries = (
        table.find(JournalEntry, key) for night in reversed(nights(table)) for key in reversed(night.ids)
    )
    return [each for each in entries if each and has_words(query, each.who, in_words(each))]


def _texts(table: Table, raw: Raw) -> list[str]:
    own_note = table.records.get(f"{raw['id']}.note", {}).get("text")
    return [each for each in (*map(raw.get, _FIELDS), own_note) if isinstance(each, str)]
