"""Hits on characters: stress, consequences and being taken out."""

from fate_pwa.rules.edition import ConsequenceRule
from fate_pwa.rules.stress import HitChoices, hit_choices

from .aspects import Aspect, aspects_on, holder_name
from .characters import Character, consequence_slots, track_named
from .log.facts import CLAIM, SET, Fact
from .records import Deed, change, expect_none, put
from .refusal import Refusal
from .state import Table


def consequences(table: Table, character: Character) -> list[Aspect]:
    return [aspect for aspect in aspects_on(table, character.id) if aspect.consequence]


def slot_of(table: Table, character: Character, consequence: Aspect) -> ConsequenceRule | None:
    slots = consequence_slots(table, character)
    return next((each for each in slots if each.slot == consequence.consequence), None)


def choices(table: Table, character: Character, track: str, size: int) -> HitChoices:
    taken = [aspect.consequence for aspect in consequences(table, character)]
    slots = consequence_slots(table, character, track)
    return hit_choices(track_named(table, character, track), slots, taken, size)


def marking(holder_id: str, track: str, box: int) -> Fact:
    return Fact(CLAIM, holder_id, ("marked", track, str(box)), True)


def clearing(holder_id: str, track: str, box: int) -> Fact:
    return Fact(SET, holder_id, ("marked", track, str(box)), None)


def set_box(table: Table, holder_id: str, track: str, box: int, marked: bool) -> Deed:
    """By hand, on a character or a vehicle."""
    says = f"{holder_name(table, holder_id)} {'marked' if marked else 'cleared'} {track} box {box}"
    return Deed(says, [(marking if marked else clearing)(holder_id, track, box)])


def take_stress(table: Table, character_id: str, track: str, size: int) -> Deed:
    character = table.get(Character, character_id)
    box = choices(table, character, track, size).box
    if box is None:
        raise Refusal(f"No {track} box can hold a hit of {size}.")
    says = f"{character.name} took a hit of {size} and marked {track} box {box}"
    return Deed(says, [marking(character.id, track, box)])


def take_consequence(table: Table, character_id: str, track: str, size: int, text: str) -> Deed:
    character = table.get(Character, character_id)
    rule = choices(table, character, track, size).consequence
    if rule is None:
        raise Refusal(f"{character.name} can take no more consequences.")
    label = f"{rule.name.capitalize()} consequence"
    # The id follows from the slot, so two phones that fill one slot clash instead of doubling it.
    aspect = Aspect(
        id=f"{character.id}.{rule.slot}",
        on=character.id,
        text=text.strip() or label,
        label=label,
        consequence=rule.slot,
    )
    named = f": {aspect.text}" if text.strip() else ""
    says = f"{character.name} took a hit of {size} as their {label.lower()}{named}"
    return Deed(says, [expect_none(aspect.id), put(aspect)])


def set_taken_out(table: Table, character_id: str, out: bool) -> Deed:
    character = table.get(Character, character_id)
    says = f"{character.name} {'was taken out' if out else 'is back in play'}"
    return Deed(says, change(character, taken_out=out))
