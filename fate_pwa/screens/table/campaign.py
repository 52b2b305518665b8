"""The campaign's part of the Table screen. Until a table uses it, it is one row of buttons."""

from htpy import Node

from fate_pwa.fate.campaign.game_sheet import Face, Place
from fate_pwa.fate.characters.characters import things
from fate_pwa.fate.journal.nights import is_over, last_time, nights
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import link
from fate_pwa.ui.widgets.controls import button, row, section

from ..campaign.pieces import Subject, badges, issue_cards
from ..journal.last import in_brief

MOST_BADGES = 4  # of each sort: the newest


def campaign(app: App) -> Node:
    table, recap = app.table, in_brief(app)
    subjects: list[Subject] = [
        *table.all(Face)[-MOST_BADGES:],
        *table.all(Place)[-MOST_BADGES:],
        *things(table)[-MOST_BADGES:],
    ]
    return [
        recap,
        section(_("Issues"), issue_cards(table, "table")),
        section(_("Faces, places and things"), [badges(table, subjects)]),
        row(
            button(_("Game sheet"), link(url("campaign"))),
            button(_("Journal"), link(url("journal"))),
            button(_("Last time"), link(url("journal/last"))) if last_time(table) and not recap else None,
        ),
    ]


def night_is_due(table: Table) -> bool:
    """The last game night is over, and no new one has begun."""
    night = last_time(table)
    return night is not None and night is nights(table)[-1] and is_over(table, night)
