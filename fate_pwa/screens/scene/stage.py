"""The middle of the Scene screen: the turn order, the map, what is waiting, and the cards."""

from collections.abc import Sequence

import htpy
from htpy import Node, a, div, small

from fate_pwa.fate.conflict import attempts, turns, zones
from fate_pwa.fate.conflict.attempts import Attempt
from fate_pwa.fate.conflict.minions import Minions
from fate_pwa.fate.scene.scene import scene_of
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import tap
from fate_pwa.ui.widgets.board import Handle, cards_in_play, inert, turn_order, zone_map
from fate_pwa.ui.widgets.cards import aspect_card
from fate_pwa.ui.widgets.controls import empty, entry, prose

from ..campaign.scenery import place_picture
from ..challenge.running import running
from .acting import MOVE, Acting, acting, attempt_in_hand, take_up, taken_up, watch
from .hand import Aim, Hand
from .stances import reminders, stances


def heading(app: App, hand: Hand) -> Node:
    """The turn order or, outside a conflict, what everyone can see."""
    table = app.table
    if conflict := turns.conflict_of(table):
        aim = hand.aim if hand.aim and hand.aim.everywhere else None
        order = turn_order(table, conflict, _handle(app, aim))
        return [order, None if attempt_in_hand(app) else reminders(table, conflict)]
    text = scene_of(table).text
    return None if hand.body else [place_picture(table), prose(text)]


def _handle(app: App, aim: Aim | None, groups: str = "scene/fighter") -> Handle:
    """A token picks the target or, if it is picked or can't be, opens. `groups` is the minions' page."""
    picked = app.draft(Acting).target

    def handle(ids: Sequence[str], token: Node) -> Node:
        if aim and picked not in ids and (target := next((each for each in aim.among if each in ids), "")):
            return htpy.button(aim.pick(target), class_="handle", aria_pressed=str(aim.now in ids).lower())[
                token
            ]
        opened = picked if picked and picked in ids else ids[0]
        address = url(groups if app.table.find(Minions, opened) else "scene/fighter", opened)
        return a(class_=["handle", {"aimed": bool(aim and aim.now in ids)}], href=address)[token]

    return handle


def chart(app: App, hand: Hand) -> Node:
    table, way = app.table, hand.way
    if not (found := zones.map_of(table)):
        return None
    mover = taken_up(app) or acting(app)

    def zone(key: str, contents: list[Node]) -> Node:
        label, *tokens = contents
        if way:
            return htpy.button(way.pick(key), class_="zone", aria_pressed=str(key == way.goal).lower())[
                label, tokens, " ", small(class_="cost")[way.cost(key)]
            ]
        if mover:
            label = htpy.button(take_up(MOVE, mover.id, target=key), class_="ground")[label]
        return div(class_="zone handled")[label, tokens]

    return zone_map(table, found, zone, inert if way else _handle(app, hand.aim, "scene/group"))


def waiting(app: App) -> Node:
    """Stances, other people's unfinished rolls, and challenges under way."""
    table, conflict, held = app.table, turns.conflict_of(app.table), attempt_in_hand(app)
    return [
        stances(table, conflict) if conflict else None,
        [
            entry(attempts.describe(table, each), _("Not finished"), tap(watch, each.id))
            for each in table.all(Attempt)
            if each != held
        ],
        running(table),
    ]


def cards(table: Table) -> Node:
    found = [aspect_card(table, each, "scene") for each in cards_in_play(table)]
    if found or scene_of(table).name or zones.map_of(table) or turns.conflict_of(table):
        return found
    return empty(_("Aspects on the place, or on anyone here, go on cards that every roll can use."))
