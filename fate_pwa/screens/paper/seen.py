"""What is printed or exported holds only what everyone saw, unless its owner asks for more."""

from htpy import Node

from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.widgets.controls import pick


class Holding(Draft):
    kept = False
    secrets: bool = False


def holds(app: App) -> Node:
    options = [(False, _("What everyone saw")), (True, _("My secrets too"))]
    return pick(app.draft(Holding), "secrets", options, _("Holds"))


def chosen_view(app: App) -> tuple[Table, Node]:
    """The table to write from, and the control that chooses it."""
    table = app.table if app.draft(Holding).secrets else app.table.without_secrets()
    return table, holds(app) if app.table.hidden else None
