"""Who plays which hero."""

from fate_pwa.rules.shown_names import folded
from fate_pwa.table.records import Deed, Seat, change
from fate_pwa.table.seats import players
from fate_pwa.table.state import Table
from fate_pwa.text import _

from .characters import Character, heroes


def played_by(table: Table, seat_id: str) -> list[Character]:
    return [hero for hero in heroes(table) if hero.player == seat_id]


def namesakes(table: Table, seat: Seat) -> list[Seat]:
    """For a seat with no hero: those of its name that have one. It may be their player's new phone."""
    if not seat.name or played_by(table, seat.id):
        return []
    same = (each for each in players(table) if folded(each.name) == folded(seat.name))
    return [each for each in same if played_by(table, each.id)]


def hand_hero(table: Table, hero_id: str, seat_id: str) -> Deed:
    """With no seat, the hero is the GM's to run, or free for a player to take."""
    hero = table.get(Character, hero_id)
    says = (
        _("{player} plays {name}", player=table.seat_name(seat_id), name=hero.name)
        if seat_id
        else _("{name} is on no phone", name=hero.name)
    )
    return Deed(says, change(hero, player=seat_id or None))
