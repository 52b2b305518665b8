"""The scene: its cards, who is in it and where, and the action or the rolls in hand."""

from htpy import Node, div, h2, p

from fate_pwa.fate.conflict import turns, zones
from fate_pwa.fate.scene import scene
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import link
from fate_pwa.ui.widgets.controls import button, row, section
from fate_pwa.ui.widgets.direction import isolated

from ..journal.note import note_field
from ..prep.pieces import gm_corner
from . import cast, stage
from .acting import attempt_in_hand
from .hand import Hand
from .recent import scene_log
from .steps import in_hand

FOES_A_ROW = 2


def page(app: App) -> Page:
    table, hand = app.table, in_hand(app)
    conflict = turns.conflict_of(table)
    exchange = [_("Exchange {number}", number=conflict.exchange), " · "] if conflict else None
    # It keeps its id from turn to turn, so that a screen reader speaks each change.
    status = p(class_="hint", id="turn", role="status")[exchange, hand.status] if hand.status else None
    body, beside = _desk(app, hand) if app.phone.is_wide() else (_column(app, hand), None)
    return Page(
        scene.scene_of(table).name or (_("Conflict") if conflict else _("Scene")),
        body,
        [beside, status, hand.dock],
        rule=hand.rule or ("conflicts" if conflict else "scenes"),
        purse=hand.purse or (None if table.is_gm else app.roller),
    )


def _column(app: App, hand: Hand) -> Node:
    """On a phone what is in hand comes first, and the scene goes on below it."""
    table, chart = app.table, stage.chart(app, hand)
    held = div(class_="stack", id="hand")[hand.body] if hand.body else None
    people, notes = [section(_("In the scene"), cast.lines(table)), cast.pool(table)], _notes(app, hand)
    return [
        stage.heading(app, hand),
        [chart, held] if hand.way else [held, chart],
        stage.waiting(app),
        stage.cards(table),
        [people, notes] if turns.conflict_of(table) else [notes, people],
    ]


def _notes(app: App, hand: Hand) -> Node:
    return None if hand.reveals else gm_corner(app.table)


def _desk(app: App, hand: Hand) -> tuple[Node, Node]:
    """The page, and the column beside it that the dock's buttons stand in."""
    table = app.table
    tools = row(
        button(_("New aspect"), link(url("scene/place"))),
        button(_("Add foes"), link(url("scene/foes"))),
        button(_("Prepare"), link(url("prep"))),
    )
    # Under a map and two rows of foes the notes would be out of sight, so they borrow the rolls' room.
    notes = _notes(app, hand)
    crowded = zones.map_of(table) and cast.count_foes(table) > FOES_A_ROW and not attempt_in_hand(app)
    desk = div(class_="desk")[
        div(class_="stack")[stage.heading(app, hand), stage.chart(app, hand), stage.waiting(app)],
        cast.foes(app),
        div(class_="stack party")[cast.heroes(app), note_field(app)],
        div(class_="stack")[
            div(class_="spread")[stage.cards(table)],
            cast.pool(table),
            None if crowded else notes,
            div(class_="tools")[tools] if table.is_gm and turns.conflict_of(table) else None,
        ],
    ]
    title = h2(class_="title")[isolated(hand.title)] if hand.title else None
    return desk, div(class_="stack beside", id="beside")[
        div(class_="stack", id="hand")[title, hand.body],
        div(class_="stack corner", tabindex=0)[notes] if crowded and notes else None,
        div(class_="stack recent", tabindex=0)[scene_log(app)],
    ]
