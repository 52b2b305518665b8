"""A sheet is a character with its aspects, apart from any table."""

from msgspec import Struct
from msgspec.structs import replace

from fate_pwa.rules.values import Count, Line

from .aspects import Aspect, sheet_aspects
from .characters import Character, Stunt, own_seat
from .fate_points import refresh_of
from .log.facts import Fact
from .records import Deed, change, put
from .refusal import Refusal
from .state import Table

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
)
SECRET = "GM’s note"


class Sheet(Struct, frozen=True, omit_defaults=True):
    """Another tool's file may also hold play: marked boxes, consequences among the aspects, fate points."""

    character: Character
    aspects: list[Aspect] = []
    fate_points: Count | None = None  # None starts at refresh
    secrets: list[Line] = []  # GM-only notes, a card each


def sheet_of(table: Table, character: Character) -> Sheet:
    """Without the aspects that the GM keeps hidden on a character whom everyone sees."""
    fields = {name: getattr(character, name) for name in SHEET_FIELDS}
    fields["stunts"] = {key: replace(stunt, used=0) for key, stunt in character.stunts.items()}
    aspects = [
        Aspect(id=aspect.id, on=character.id, text=aspect.text, label=aspect.label, levels=aspect.levels)
        for aspect in sheet_aspects(table, character)
        if aspect.id not in table.hidden or (character.id in table.hidden and aspect.label != SECRET)
    ]
    return Sheet(Character(id=character.id, npc=character.npc, **fields), aspects)


def renamed(sheet: Sheet, character_id: str) -> Sheet:
    """The same sheet as someone else."""
    # A dot is for consequences alone, because a slot may be named by a number too.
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
    return [aspect for aspect in sheet.aspects if not aspect.consequence]


def starting_points(table: Table, sheet: Sheet) -> int:
    if sheet.fate_points is not None:
        return sheet.fate_points
    return sheet.character.fate_points or refresh_of(table, sheet.character, own_aspects(sheet))


def arrival(table: Table, sheet: Sheet) -> list[Fact]:
    player = "" if sheet.character.npc else own_seat(table)
    character = replace(sheet.character, player=player, fate_points=starting_points(table, sheet))
    return [put(character), *map(put, sheet.aspects)]


def namesake(table: Table, sheet: Sheet) -> Character | None:
    """The same character, if it is at this table already, even in the bin."""
    character_id = sheet.character.id
    return table.find(Character, character_id) or table.find(Character, character_id, binned=True)


def matched_by_name(table: Table, sheet: Sheet) -> Sheet:
    """For a sheet that came with no id: whoever here has its name is the same character."""
    name = sheet.character.name.casefold()
    same = [each for each in table.all(Character) if each.name.casefold() == name]
    if not same or table.find(Character, sheet.character.id):
        return sheet
    return renamed(sheet, max(same, key=lambda each: each.player == table.seat).id)


def differences(table: Table, sheet: Sheet, present: Character) -> list[str]:
    here = sheet_of(table, present)
    theirs = replace(sheet.character, stunts=_rekeyed(sheet.character, here.character))
    found = [name for name in SHEET_FIELDS if getattr(here.character, name) != getattr(theirs, name)]
    old, new = (sorted((each.text, each.label) for each in own_aspects(one)) for one in (here, sheet))
    return found if old == new else [*found, "aspects"]


def bring(table: Table, sheet: Sheet) -> Deed:
    """Add a character or, if it is here already, update its sheet and leave its play alone."""
    present, name = namesake(table, sheet), sheet.character.name
    held = (table.records.get(record.id) for record in (sheet.character, *sheet.aspects))
    if any(raw and sheet.character.id not in (raw.get("on"), present and raw["id"]) for raw in held):
        raise Refusal(f"{name}’s file uses ids that belong to something else at this table.")
    if present is None:
        says, facts = f"{name} came to the table", arrival(table, sheet)
    else:
        theirs = replace(sheet.character, stunts=_rekeyed(sheet.character, present))
        changed = [field for field in differences(table, sheet, present) if field != "aspects"]
        facts = change(present, binned=None, **{field: getattr(theirs, field) for field in changed})
        says, facts = f"{name}’s sheet was updated", facts + _aspect_changes(table, sheet, present)
    return Deed(says, facts, _secret_cards(table, sheet), "" if sheet.character.id in table.hidden else says)


def _rekeyed(character: Character, present: Character) -> dict[str, Stunt]:
    """A stunt that is here already keeps its key and its spent uses: play refers to both."""
    here, stunts = dict(present.stunts), {}
    for key, stunt in character.stunts.items():
        old = next((each for each in here if here[each].name == stunt.name), None)
        if old is not None:
            stunts[old] = replace(stunt, used=here.pop(old).used)
            continue
        while key in stunts or key in present.stunts:
            key += "+"
        stunts[key] = stunt
    return stunts


def _aspect_changes(table: Table, sheet: Sheet, present: Character) -> list[Fact]:
    """Paired by wording first, because most files have no ids for their aspects."""
    here = {aspect.id: aspect for aspect in sheet_of(table, present).aspects}
    facts, unpaired = [], []
    for aspect in own_aspects(sheet):
        if old := next((each for each in here.values() if each.text == aspect.text), None):
            facts += change(old, label=aspect.label) if old.label != aspect.label else []
            del here[old.id]
        else:
            unpaired.append(aspect)
    for aspect in unpaired:
        if old := here.pop(aspect.id, None):
            facts += change(old, text=aspect.text, label=aspect.label)
        else:
            facts.append(put(replace(aspect, id=table.new_id()) if aspect.id in table.records else aspect))
    return facts + [fact for gone in here.values() for fact in change(gone, binned=True)]


def _secret_cards(table: Table, sheet: Sheet) -> list[Fact]:
    """A file without GM-only notes leaves those that are here."""
    holder = sheet.character.id
    cards = {
        (key := f"{holder}-secret{number}"): Aspect(id=key, on=holder, text=text, label=SECRET)
        for number, text in enumerate(sheet.secrets, 1)
    }
    stale = [
        each
        for each in table.all(Aspect)
        if cards
        and each.id in table.hidden
        and each.id.startswith(f"{holder}-secret")
        and each.id not in cards
    ]
    return [*map(put, cards.values()), *(fact for each in stale for fact in change(each, binned=True))]
