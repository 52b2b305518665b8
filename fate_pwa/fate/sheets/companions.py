"""A hero's companions."""

from typing import Any

from fate_pwa.rules.companions import Companion
from fate_pwa.table.bin import cutting
from fate_pwa.table.records import Deed, set_at
from fate_pwa.table.skill_keys import storing_keys
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..characters.characters import Character

_LEAST = {"advances": 0, "quality": 1}


def companion_of(character: Character, key: str) -> Companion:
    if key not in character.companions:
        raise Refusal(_("That companion is no longer on the sheet."))
    return character.companions[key]


def next_rating(companion: Companion, skill: str) -> int | None:
    """A skill starts at their quality and goes down, getting cheaper. After three steps it comes off."""
    now = companion.skills.get(skill)
    lower = companion.quality if now is None else now - 1
    return lower if lower >= max(1, companion.quality - 2) else None


def edit_companion(table: Table, character_id: str, key: str, path: tuple[str, ...], value: Any) -> Deed:
    """A new companion comes onto the sheet with its first change, so a form that is left adds nothing."""
    character = table.get(Character, character_id)
    companion, fact = character.companions.get(key), set_at(character, ("companions", key, *path), value)
    if companion:
        says = _("{name}’s companion {companion} changed", name=character.name, companion=companion.name)
    elif value is None:
        raise Refusal(_("Name the companion first."))
    else:
        says = _("{name} gained a companion", name=character.name)
    return Deed(says, [*storing_keys(table.records, character), fact])


def shift_companion(table: Table, character_id: str, key: str, field: str, delta: int) -> Deed:
    now = getattr(table.get(Character, character_id).companions.get(key, Companion()), field)
    return edit_companion(table, character_id, key, (field,), max(_LEAST[field], now + delta))


def remove_companion(table: Table, character_id: str, key: str) -> Deed:
    character = table.get(Character, character_id)
    says = _(
        "{name}’s companion {companion} left",
        name=character.name,
        companion=companion_of(character, key).name,
    )
    return Deed(says, cutting(table, character, "companions", key))


def lose_companion(table: Table, character_id: str, key: str) -> Deed:
    """A companion can be taken out in place of a consequence."""
    character = table.get(Character, character_id)
    companion = companion_of(character, key)
    says = _("{companion} took the hit for {name}, and is out", companion=companion.name, name=character.name)
    return Deed(says, [set_at(character, ("companions", key, "lost"), True)])
