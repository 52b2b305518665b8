"""Fate points move as deltas. NPCs draw on the GM's supply, which nobody counts."""

from fate_pwa.rules.ladder import counted

from .aspects import Aspect, sheet_aspects
from .characters import Character, heroes
from .log.facts import Fact
from .records import Deed, add, set_at
from .refusal import Refusal
from .state import Table


def points(count: int) -> str:
    return counted(count, "fate point")


def can_pay(payer: Character | None, cost: int = 1) -> bool:
    return payer is None or payer.npc or payer.fate_points >= cost


def payment(payer: Character | None, cost: int = 1) -> list[Fact]:
    if payer is None or payer.npc or not cost:
        return []
    if not can_pay(payer, cost):
        raise Refusal(f"{payer.name} has {points(payer.fate_points)}, and that costs {cost}.")
    return [add(payer, "fate_points", -cost)]


def reward(receiver: Character | None, count: int = 1) -> list[Fact]:
    return [] if receiver is None or receiver.npc else [add(receiver, "fate_points", count)]


def shift_points(table: Table, character_id: str, delta: int) -> Deed:
    character = table.get(Character, character_id)
    if delta > 0:
        return Deed(f"{character.name} gained {points(delta)}", reward(character, delta))
    return Deed(f"{character.name} spent {points(-delta)}", payment(character, -delta))


def declare_detail(table: Table, character_id: str, detail: str) -> Deed:
    character = table.get(Character, character_id)
    says = f"{character.name} spent a fate point to declare {detail.strip() or 'a detail'}"
    return Deed(says, payment(character))


def stunts_rested(character: Character, *periods: str) -> list[Fact]:
    return [
        set_at(character, ("stunts", key, "used"), None)
        for key, stunt in character.stunts.items()
        if stunt.used and stunt.per in periods
    ]


def refresh_of(table: Table, character: Character, aspects: list[Aspect] | None = None) -> int:
    if character.refresh is not None:
        return character.refresh
    return len(sheet_aspects(table, character) if aspects is None else aspects)


def _refreshing(table: Table, character: Character) -> list[Fact]:
    gain = max(0, refresh_of(table, character) - character.fate_points)
    return [*reward(character, gain), *stunts_rested(character, "scene", "night")]


def refresh(table: Table, character_id: str) -> Deed:
    character = table.get(Character, character_id)
    total = max(character.fate_points, refresh_of(table, character))
    return Deed(f"{character.name} refreshed, and has {points(total)}", _refreshing(table, character))


def refresh_all(table: Table) -> Deed:
    facts = [fact for character in heroes(table) for fact in _refreshing(table, character)]
    return Deed("A new game night: every hero refreshed", facts)
