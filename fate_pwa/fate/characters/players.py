"""Who plays which hero."""

from fate_pwa.log.facts import Fact
from fate_pwa.rules.shown_names import folded
from fate_pwa.table.records import Deed, Seat, change, claim
from fate_pwa.table.seats import players
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from .characters import Character, heroes


def played_by(table: Table, seat_id: str = "") -> list[Character]:
    """The heroes of that seat or, with none given, of this one."""
    return [hero for hero in heroes(table) if hero.player == (seat_id or table.seat)]


def player_of(table: Table, character: Character) -> str:
    """Their player's name, if they have one."""
    return character.player_name or (character.player and table.seat_name(character.player))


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


def own_seat(table: Table) -> str:
    """The GM may change every hero anyway, so what the GM makes stays free for players to take."""
    return "" if table.is_gm else table.seat


def is_free(table: Table, character: Character) -> bool:
    """Whether this seat may take them up. A hero given to someone with no phone waits for that person."""
    return not character.player and folded(character.player_name) in ("", folded(table.seat_name()))


def take_up(table: Table, character_id: str) -> Deed:
    character = table.get(Character, character_id)
    if not is_free(table, character):
        player = table.seat_name(character.player) if character.player else character.player_name
        raise Refusal(_("{player} already plays {name}.", player=player, name=character.name))
    says = _("{player} plays {name}", player=table.seat_name(), name=character.name)
    return Deed(says, [claim(character, ("player",), table.seat)])


def switch_to(table: Table, character_id: str) -> Deed:
    """Take up a free hero, and free any that this seat played."""
    taken = take_up(table, character_id)
    freed = [fact for each in played_by(table) for fact in _freeing(each)]
    return Deed(taken.says, [*freed, *taken.facts])


def release(table: Table, character_id: str) -> Deed:
    character = table.get(Character, character_id)
    says = _("{name} is free for another player", name=character.name)
    return Deed(says, _freeing(character))


def _freeing(character: Character) -> list[Fact]:
    # The seat goes last: once it has gone, its player may change nothing else.
    return change(character, player_name=None, player=None)
