"""An imported sheet has tracks and consequence slots of its own. This says which of the table's each is."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from fate_pwa.rules.edition import ConsequenceRule, Edition

from .aspects import Aspect, aspects_on
from .characters import Character, Marked
from .records import Deed, change, drop, put
from .state import Table


def keeps_own_numbers(character: Character) -> bool:
    own = (character.tracks, character.consequences, character.refresh)
    return bool(character.boxes) or any(each is not None for each in own)


def track_for(edition: Edition, character: Character, name: str) -> str:
    """The character's track for a hit on the table's `name`. Empty if they have none at all."""
    own = [rule.name for rule in (edition.tracks if character.tracks is None else character.tracks)]
    return _paired(own, [rule.name for rule in edition.tracks]).get(name) or next(iter(own), "")


def usual_slot(edition: Edition, rule: ConsequenceRule) -> ConsequenceRule | None:
    """The table's slot of that name or, as names may be in any language, of that size."""
    named = (each for each in edition.consequences if _words(each.name) <= _words(rule.name))
    sized = (each for each in edition.consequences if each.absorbs == rule.absorbs)
    return next(named, None) or next(sized, None)


def following(
    edition: Edition, character: Character, aspects: Sequence[Aspect]
) -> tuple[Character, list[Aspect]]:
    """By the table's rules, with marked boxes and consequences moved to its tracks and slots."""
    pairs = _paired([rule.name for rule in character.tracks or ()], [rule.name for rule in edition.tracks])
    renamed = {own: usual for usual, own in pairs.items()}
    marked: Marked = {renamed.get(name, name): boxes for name, boxes in character.marked.items()}
    slots = {rule.slot: usual_slot(edition, rule) for rule in character.consequences or ()}
    held, moved = {each.consequence for each in aspects}, []
    for aspect in aspects:
        if (slot := slots.get(aspect.consequence)) and slot.slot not in held:
            held.add(slot.slot)
            moved.append(replace(aspect, id=f"{character.id}.{slot.slot}", consequence=slot.slot))
        else:
            moved.append(aspect)
    return replace(character, tracks=None, consequences=None, refresh=None, boxes={}, marked=marked), moved


def follow_table(table: Table, character_id: str) -> Deed:
    character, aspects = table.get(Character, character_id), aspects_on(table, character_id)
    after, moved = following(table.edition, character, aspects)
    facts = change(character, tracks=None, consequences=None, refresh=None, boxes=None)
    facts += change(character, marked=after.marked) if after.marked != character.marked else []
    for old, new in zip(aspects, moved, strict=True):
        facts += [drop(old), put(new)] if old != new else []
    return Deed(f"{character.name}’s stress, consequences and refresh follow the table’s rules", facts)


def _paired(own: list[str], usual: list[str]) -> dict[str, str]:
    """Own names by the table's. "Physical Stress" is Physical; "Fisico" is too, by its place in the list."""
    pairs = {name: name for name in usual if name in own}
    for name in usual:
        alike = (each for each in own if each not in pairs.values() and _words(name) <= _words(each))
        if name not in pairs and (found := next(alike, "")):
            pairs[name] = found
    return pairs or dict(zip(usual, own, strict=False))


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.casefold())) or {name}
