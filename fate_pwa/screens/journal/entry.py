"""One entry of the journal: reword it, hide it or bin it."""

from htpy import Node, p

from fate_pwa.fate.journal.entries import JournalEntry
from fate_pwa.fate.journal.nights import headline, nights
from fate_pwa.fate.journal.notes import rewrite
from fate_pwa.table import secrets
from fate_pwa.table.bin import may_bin
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, link
from fate_pwa.ui.widgets.controls import button, hint, primary, prose
from fate_pwa.ui.widgets.fields import saved_field
from fate_pwa.ui.widgets.records import bin_button

from .home import NIGHTS_A_PAGE
from .pieces import byline


def page(app: App) -> Page:
    table, entry = app.table, app.table.get(JournalEntry, app.route.arg())
    back, is_mine = _way_back(app, entry), may_bin(table, entry.id)
    body = [
        hint(joined([app.phone.date(entry.at), byline(table, entry)])),
        p(dir="auto")[headline(entry)] if headline(entry) else None,
        saved_field(
            _("Note"), entry.id, entry.text, lambda table, text: rewrite(table, entry.id, text), long=True
        )
        if is_mine
        else prose(entry.text),
        _secrecy(table, entry),
        bin_button(entry.id, back) if is_mine else None,
    ]
    return Page(_("Journal"), body, primary(_("Done"), link(back)), back)


def _way_back(app: App, entry: JournalEntry) -> str:
    every = nights(app.table)
    older = [url("journal", str(each.number)) for each in every[:-NIGHTS_A_PAGE] if entry.id in each.ids]
    visited = filter(app.all_drafts.came_through, (url("journal/last"), url("table/search")))
    return next(visited, older[0] if older else url("journal"))


def _secrecy(table: Table, entry: JournalEntry) -> Node:
    if entry.id in table.hidden:
        return button(_("Reveal"), act(secrets.reveal, entry.id), kind="go")
    return button(_("Hide from the players"), act(secrets.hide, entry.id)) if table.is_gm else None
