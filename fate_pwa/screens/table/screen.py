"""The big screen. It is drawn from the shared log alone, so even the GM's laptop shows no secret."""

from itertools import islice

from htpy import Node, div, p, small, strong

from fate_pwa.fate.campaign.convention import Pause
from fate_pwa.fate.campaign.handouts import on_show
from fate_pwa.fate.characters.characters import Character, cast
from fate_pwa.fate.chase.vehicles import Vehicle, hull
from fate_pwa.fate.conflict import minions, turns, zones
from fate_pwa.fate.conflict.minions import Minions
from fate_pwa.fate.scene.scene import scene_of
from fate_pwa.table import history
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page
from fate_pwa.ui.widgets.board import cards_in_play, character_state, minions_state, turn_order, zone_map
from fate_pwa.ui.widgets.cards import card, origin
from fate_pwa.ui.widgets.controls import heading, panel, prose
from fate_pwa.ui.widgets.log import log
from fate_pwa.ui.widgets.pictures import picture, thumbnail
from fate_pwa.ui.widgets.tracks import minion_boxes, small_boxes

from ..campaign.scenery import place_picture

LINES = 8


def page(app: App) -> Page:
    session, seen = app.session, app.table
    table = Table(session.shared.log.records, gm=seen.gm, seat="", rng=seen.rng, now=seen.now)
    lines = history.lines(session, secrets=False)
    body = div(class_="big-screen", data_awake="")[
        div(class_="shown")[_board(table)],
        div(class_="stack")[heading(_("Log")), log(islice(lines, LINES))],
    ]
    return Page(scene_of(table).name or table.settings.name, body)


def _vehicle_state(table: Table, vehicle: Vehicle) -> Node:
    place = _("In the lead") if vehicle.lead else _("In reserve") if vehicle.reserve else _("In pursuit")
    return [
        place if vehicle.running or vehicle.reserve else _("Out"),
        minion_boxes(vehicle.group) if vehicle.minions else small_boxes(hull(table, vehicle)[1]),
    ]


def _board(table: Table) -> Node:
    conflict, chart, text = turns.conflict_of(table), zones.map_of(table), scene_of(table).text
    handout = on_show(table)

    def member(one: Vehicle | Character | Minions, state: Node) -> Node:
        return panel(thumbnail(table, one.id), div(class_="text")[strong(dir="auto")[one.name], small[state]])

    return [
        p(class_="total")[_("Pause")] if table.find(Pause, "pause") else None,
        picture(table, handout.picture, handout.name) if handout else place_picture(table),
        prose(text),
        turn_order(table, conflict) if conflict else None,
        zone_map(table, chart) if chart else None,
        [member(each, _vehicle_state(table, each)) for each in table.all(Vehicle)],
        [card(each.text, origin(table, each)) for each in cards_in_play(table)],
        [member(each, character_state(table, each)) for each in cast(table)],
        [member(each, minions_state(table, each)) for each in minions.in_scene(table)],
    ]
