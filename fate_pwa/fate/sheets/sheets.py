"""A sheet is a character with its aspects, apart from any table."""

from typing import Any
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.rules.companions import Companion
from fate_pwa.rules.values import Count, Prose
from fate_pwa.table.records import put
from fate_pwa.table.state import Table

from ..characters.aspects import Aspect, counted_aspects, with_keys
from ..characters.characters import Character
from ..characters.fate_points import refresh_of
from ..characters.players import own_seat

# What travels with a sheet. Stress and fate points belong to the table.
SHEET_FIELDS = (
    "name",
    "concept",
    "skills",
    "stunts",
    "notes",
    "refresh",
    "boxes",
    "tracks",
    "consequences",
    "base",
    "weapon",
    "armour",
    "companions",
    "story",
    "earned",
    "own_tracks",
    "ratings",
    "scale",
    "thing",
    "permission",
    "cost",
)
ASPECT_FIELDS = ("text", "label", "levels")


class Sheet(Struct, frozen=True, omit_defaults=True):
    """Another tool's file may also hold play: marked boxes, consequences and counters, fate points."""

    character: Character
    aspects: list[Aspect] = []
    fate_points: Count | None = None  # None starts at refresh
    secret: Prose = ""  # GM-only notes
    things: list["Sheet"] = []  # what they own
    portrait: str = ""  # a data address, for the browser to shrink


def as_written(aspect: Aspect, holder_id: str) -> Aspect:
    """Only its wording, with nothing from play."""
    return Aspect(id=aspect.id, on=holder_id, **wording(aspect))


def sheet_of(table: Table, character: Character) -> Sheet:
    """What an export holds. Aspects that are hidden from those who can see the character are left out."""
    fields = {name: getattr(character, name) for name in SHEET_FIELDS}
    fields["stunts"] = {key: replace(stunt, used=0) for key, stunt in character.stunts.items()}
    fields["companions"] = companions_over(character, Character(id="", name=""))
    is_secret = character.id in table.hidden or character.veiled
    aspects = [
        as_written(_as_ordinary(aspect), character.id)
        for aspect in counted_aspects(table, character)
        if aspect.id not in table.hidden or (is_secret and not aspect.secret)
    ]
    return Sheet(Character(id=character.id, npc=character.npc, **fields), aspects)


def _as_ordinary(aspect: Aspect) -> Aspect:
    """An extreme consequence is exported as an aspect, with an id that leaves its slot free."""
    if not aspect.consequence:
        return aspect
    return replace(with_keys(aspect), id=f"{aspect.on}-{crc32(aspect.text.encode()):x}")


def renamed(sheet: Sheet, character_id: str) -> Sheet:
    """The same sheet under another character's id."""
    # Only a consequence's id has a dot, so a slot called "1" can't share an id with the first aspect.
    aspects = [
        replace(
            aspect,
            id=f"{character_id}.{aspect.consequence}" if aspect.consequence else f"{character_id}-{number}",
            on=character_id,
        )
        for number, aspect in enumerate(sheet.aspects, 1)
    ]
    return replace(sheet, character=replace(sheet.character, id=character_id), aspects=aspects)


def own_aspects(sheet: Sheet) -> list[Aspect]:
    return [aspect for aspect in sheet.aspects if not (aspect.consequence or aspect.form)]


def starting_points(table: Table, sheet: Sheet) -> int:
    if sheet.fate_points is not None:
        return sheet.fate_points
    return sheet.character.fate_points or refresh_of(table, sheet.character, own_aspects(sheet))


def arrival(table: Table, sheet: Sheet) -> list[Fact]:
    player = "" if sheet.character.npc else own_seat(table)
    character = replace(sheet.character, player=player, fate_points=starting_points(table, sheet))
    return [put(character), *map(put, sheet.aspects)]


def wording(aspect: Aspect) -> dict[str, Any]:
    return {name: getattr(aspect, name) for name in ASPECT_FIELDS}


def companions_over(character: Character, present: Character) -> dict[str, Companion]:
    """The companions of `character`. Lost and apart belong to play, so they come from `present`."""
    here = {key: present.companions.get(key, Companion()) for key in character.companions}
    return {
        key: replace(each, lost=here[key].lost, apart=here[key].apart)
        for key, each in character.companions.items()
    }
