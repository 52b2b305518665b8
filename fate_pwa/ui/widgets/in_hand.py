"""The rolls in hand in a chase or a challenge, with the likeliest invokes, and where they go on the page."""

from collections.abc import Sequence

from htpy import Node, div

from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.conflict.fighters import played_elsewhere
from fate_pwa.fate.rolls.rolls import Roll
from fate_pwa.table.state import Table
from fate_pwa.text import _

from ..app import App
from .board import cards_in_play
from .cards import aspect_card
from .controls import heading, panel
from .log import recent_log
from .offers import likeliest_offers
from .rolls import small_result

OFFERED = 2


def rolls_in_hand(app: App, rolls: Sequence[Roll]) -> Node:
    """Two rolls share one panel, above their offers. With any other number, each has a panel."""
    table = app.table
    ours = [each for each in rolls if _spends_on(table, each)]
    most = max(1, OFFERED // max(1, len(ours)))
    groups = [rolls] if len(rolls) == 2 else [[each] for each in rolls]
    return [
        [
            panel([small_result(app, each) for each in group], kind="rolls"),
            [likeliest_offers(table, each, most, each.who) for each in group if each in ours],
        ]
        for group in groups
    ]


def _spends_on(table: Table, roll: Roll) -> bool:
    """Whether this phone is offered the roll's invokes in place. Any phone can open its invoke page."""
    character = table.find(Character, roll.on)
    if table.is_gm:
        return not played_elsewhere(table, roll.on)
    return character is not None and character.player == table.seat


def purse(app: App) -> Character | None:
    """A player pays for invokes here, so their points stay in view."""
    return None if app.table.is_gm else app.roller


def laid_out(app: App, hand: Node, standings: Node, dock: Node) -> tuple[Node, Node]:
    """A page's body and dock. With room, the rolls and the log are a column beside the scene."""
    if not app.wide:
        return [hand, standings], dock
    column = div(class_="stack beside", id="beside")[
        div(class_="stack", id="hand")[hand],
        div(class_="stack recent", tabindex=0)[heading(_("Log")), recent_log(app)],
    ]
    cards = [aspect_card(app.table, each, app.route.tab) for each in cards_in_play(app.table)]
    return div(class_="own-layout standings")[standings, div(class_="spread")[cards]], [column, dock]
