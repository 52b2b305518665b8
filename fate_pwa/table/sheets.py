"""A sheet is a character with its aspects, apart from any table."""

from msgspec import Struct
from msgspec.structs import replace

from .aspects import Aspect, sheet_aspects
from .characters import Character, own_seat
from .fate_points import refresh_of
from .log.facts import Fact
from .records import Deed, change, put
from .refusal import Refusal
from .state import Table

# What travels with a sheet. Stress and fate points belong to the table.
SHEET_FIELDS = ("name", "concept", "skills", "stunts", "notes", "refresh", "boxes", "tracks", "consequences")


class Sheet(Struct, frozen=True):
    character: Character
    aspects: list[Aspect] = []


def sheet_of(table: Table, character: Character) -> Sheet:
    """Without the aspects that the GM keeps hidden on a character whom everyone sees."""
    fields = {name: getattr(character, name) for name in SHEET_FIELDS}
    fields["stunts"] = {key: replace(stunt, used=0) for key, stunt in character.stunts.items()}
    aspects = [
        Aspect(id=aspect.id, on=character.id, text=aspect.text, label=aspect.label)
        for aspect in sheet_aspects(table, character)
        if aspect.id not in table.hidden or character.id in table.hidden
    ]
    return Sheet(Character(id=character.id, npc=character.npc, **fields), aspects)


def renamed(sheet: Sheet, character_id: str) -> Sheet:
    """The same sheet as someone else."""
    aspects = [
        replace(aspect, id=f"{character_id}.{number}", on=character_id)
        for number, aspect in enumerate(sheet.aspects, 1)
    ]
    return Sheet(replace(sheet.character, id=character_id), aspects)


def arrival(table: Table, sheet: Sheet) -> list[Fact]:
    character = replace(
        sheet.character,
        player="" if sheet.character.npc else own_seat(table),
        fate_points=sheet.character.fate_points or refresh_of(table, sheet.character, sheet.aspects),
    )
    return [put(character), *map(put, sheet.aspects)]


def namesake(table: Table, sheet: Sheet) -> Character | None:
    """The same character, if it is at this table already, even in the bin."""
    character_id = sheet.character.id
    return table.find(Character, character_id) or table.find(Character, character_id, binned=True)


def differences(table: Table, sheet: Sheet, present: Character) -> list[str]:
    here = sheet_of(table, present)
    found = [name for name in SHEET_FIELDS if getattr(here.character, name) != getattr(sheet.character, name)]
    if {(each.id, each.text) for each in here.aspects} != {(each.id, each.text) for each in sheet.aspects}:
        found.append("aspects")
    return found


def bring(table: Table, sheet: Sheet) -> Deed:
    """Add a character or, if it is here already, update its sheet and leave its play alone."""
    present, name = namesake(table, sheet), sheet.character.name
    held = (table.records.get(record.id) for record in (sheet.character, *sheet.aspects))
    if any(raw and sheet.character.id not in (raw.get("on"), present and raw["id"]) for raw in held):
        raise Refusal(f"{name}’s file uses ids that belong to something else at this table.")
    if present is None:
        return Deed(f"{name} came to the table", arrival(table, sheet))
    changed = [field for field in differences(table, sheet, present) if field != "aspects"]
    facts = change(present, binned=None, **{field: getattr(sheet.character, field) for field in changed})
    here = {aspect.id: aspect for aspect in sheet_of(table, present).aspects}
    for aspect in sheet.aspects:
        old = here.pop(aspect.id, None)
        facts += [put(aspect)] if old is None else change(old, text=aspect.text, label=aspect.label)
    for gone in here.values():
        facts += change(gone, binned=True)
    return Deed(f"{name}’s sheet was updated", facts)
