"""Someone in the scene, and everything that they can do."""

from collections.abc import Callable

from htpy import Node

from fate_pwa.table.aspects import aspects_on
from fate_pwa.table.characters import Character, set_away
from fate_pwa.table.conflict import turns
from fate_pwa.table.conflict.fighters import Fighter, fighter
from fate_pwa.table.conflict.minions import in_scene
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table

from ..app import App
from ..parts.cards import aspect_card
from ..parts.controls import button, chip, chips, entry, primary, section
from ..route import Page, url
from ..sheet.characters import open_sheet
from ..taps import act, finish, link, tap
from .board import character_state


def page(app: App) -> Page:
    table, back = app.table, url("scene")
    who, conflict = fighter(table, app.route.arg()), turns.conflict_of(table)
    character = table.find(Character, who.id)
    surprised = bool(conflict and who.id in conflict.surprised)
    body = [
        entry("Sheet", character_state(table, character), tap(open_sheet, who.id))
        if character
        else entry("The group", "Stress, numbers and leader", link(url("scene/group", who.id))),
        section("Actions", [actions(table, who)]),
        chips(
            chip(
                "Surprised: defends with no skill", act(turns.set_surprised, who.id, not surprised), surprised
            )
        )
        if conflict
        else None,
        section(
            "Aspects", [aspect_card(table, each, "scene", holder=False) for each in aspects_on(table, who.id)]
        ),
        button("Leave the scene", finish(back, lambda table: set_away(table, who.id, True)))
        if character and table.may_change(character)
        else None,
    ]
    dock = (
        primary("Their turn now", finish(back, lambda table: turns.give_turn(table, who.id)))
        if conflict and not who.out
        else None
    )
    return Page(who.name, body, dock, back, purse=character)


def actions(table: Table, who: Fighter) -> Node:
    """Those that the edition has; the ones that take a turn, only in a conflict."""
    edition, conflict = table.edition, turns.conflict_of(table)
    special, four = edition.special_actions if conflict else (), edition.outcomes == "four"

    def rolled(label: str, action: str) -> Node:
        return button(label, link(url("scene/act", action, who.id)))

    def at_once(label: str, action: Callable[[Table], Deed]) -> Node:
        return button(label, finish(url("scene"), action))

    leads = any(each.leader == who.id and each.commanded for each in in_scene(table))
    return chips(
        rolled("Attack", "attack"),
        rolled("Create an advantage" if four else "Maneuver", "maneuver"),
        None if four else rolled("Declaration", "declaration"),
        rolled("Discover an aspect" if four else "Assessment", "assessment"),
        rolled("Overcome" if four else "Something else", "other"),
        button("Move", link(url("scene/move", who.id))),
        rolled("Block", "block") if "block" in special else None,
        at_once("Full defence", lambda table: turns.full_defence(table, who.id))
        if "full_defence" in special
        else None,
        at_once("Hold", lambda table: turns.hold(table, who.id)) if "hold" in special else None,
        at_once("Supplemental action, −1", lambda table: turns.supplemental(table, who.id, 1))
        if "supplemental" in special
        else None,
        at_once("Command the minions", lambda table: turns.pass_turn(table, who.id, "commands the minions"))
        if leads and conflict
        else None,
        rolled("First aid", "first_aid") if edition.first_aid != "none" else None,
        rolled("Treat a consequence", "care") if edition.care != "none" else None,
        button("Concede", link(url("scene/concede", who.id))) if table.find(Character, who.id) else None,
    )
