"""One search for characters, aspects, faces, places, scenes and the journal."""

from htpy import Node

from fate_pwa.fate.campaign.search import find_entries, find_records, page_of
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.journal.entries import JournalEntry
from fate_pwa.fate.journal.nights import in_words
from fate_pwa.log.facts import Raw
from fate_pwa.log.kinds import kind_of
from fate_pwa.rules.values import excerpt
from fate_pwa.table.records import title
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import link, tap
from fate_pwa.ui.widgets.controls import empty, entry, hint, section
from fate_pwa.ui.widgets.fields import draft_field

from ..journal.pieces import byline
from ..sheet.characters import open_sheet

MOST_SHOWN = 20  # of each sort
LONGEST_EXCERPT = 200


class Seeking(Draft):
    query: str = ""


def page(app: App) -> Page:
    table, seeking = app.table, app.draft(Seeking)
    found: Node = hint(_("Finds characters, aspects, faces, places, scenes and notes."))
    if seeking.query.strip():
        records, entries = find_records(table, seeking.query), find_entries(table, seeking.query)
        found = [
            [_record(table, each) for each in records[:MOST_SHOWN]],
            _more(len(records)),
            section(_("Journal"), [_entry(app, each) for each in entries[:MOST_SHOWN]]),
            _more(len(entries)),
            None if records or entries else empty(_("Nothing has all of those words.")),
        ]
    return Page(
        _("Search"), [draft_field(_("Search"), seeking, "query", live=True), found], back=url("table")
    )


def _record(table: Table, raw: Raw) -> Node:
    key, kind = raw["id"], kind_of(raw)
    holder = table.name_of(str(raw["on"])) if raw.get("on") else ""
    detail = joined([kind.label, holder, _("Hidden") if key in table.hidden else ""])
    return entry(
        title(raw),
        detail,
        tap(open_sheet, key) if table.find(Character, key) else link(url(page_of(kind), key)),
    )


def _entry(app: App, found: JournalEntry) -> Node:
    words = excerpt(in_words(found), LONGEST_EXCERPT)
    what = _("Scene") if found.what == "scene" else byline(app.table, found)
    return entry(words, joined([what, app.phone.date(found.at)]), link(url("journal/entry", found.id)))


def _more(count: int) -> Node:
    if count <= MOST_SHOWN:
        return None
    left = count - MOST_SHOWN
    return hint(
        ngettext("{count} more. Add a word to narrow it.", "{count} more. Add a word to narrow them.", left)
    )
