"""Bringing a sheet to the table: as someone new, or as an update to their namesake."""

from collections.abc import Sequence

from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.table.bin import cutting
from fate_pwa.table.records import Deed, change, put, then
from fate_pwa.table.secrets import note_on, write_note
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import Aspect
from ..characters.characters import Character, Stunt
from ..characters.own_numbers import following, refitted, refitting
from .sheets import SHEET_FIELDS, Sheet, arrival, companions_over, own_aspects, renamed, sheet_of, wording


def namesake(table: Table, sheet: Sheet) -> Character | None:
    """The same character, if it is at this table already, even in the bin."""
    character_id = sheet.character.id
    return table.find(Character, character_id) or table.find(Character, character_id, binned=True)


def may_update(table: Table, sheet: Sheet) -> bool:
    """True too if the character isn't here yet, or is a hero whom nobody plays."""
    present = namesake(table, sheet)
    return present is None or table.may_change(present) or not (present.player or present.binned)


def matched_by_name(table: Table, sheet: Sheet) -> Sheet:
    """For a sheet with no id of its own: it is whoever has its name now, and nobody else."""
    name, own_id = sheet.character.name.casefold(), sheet.character.id
    if same := [each for each in table.all(Character) if each.name.casefold() == name]:
        return renamed(sheet, max(same, key=lambda each: (each.player == table.seat, each.id == own_id)).id)
    # Its id is made from its name, so a hero who came from it and has been renamed still has that id.
    while (present := namesake(table, sheet)) and present.name.casefold() != name:
        sheet = renamed(sheet, f"{present.id}+")
    return sheet


def keeping_notes(sheet: Sheet, present: Character | None) -> Sheet:
    notes = _with_new_lines(present.notes if present else "", sheet.character.notes)
    return replace(sheet, character=replace(sheet.character, notes=notes))


def by_the_table(table: Table, sheet: Sheet) -> Sheet:
    character = following(sheet.character)
    marked, aspects = refitted(table.edition, sheet.character, character, sheet.aspects)
    return replace(sheet, character=replace(character, marked=marked), aspects=aspects)


def filled_in(table: Table, sheet: Sheet, present: Character | None) -> Sheet:
    """For other tools' sheets, which lack some of our fields: what they leave blank stays as it is here."""
    if present is None:
        base = sheet.character.base or table.edition.unskilled
        return replace(sheet, character=replace(sheet.character, base=base))
    here, blank = sheet_of(table, present), Character(id="", name="")
    unsaid = [name for name in SHEET_FIELDS if getattr(sheet.character, name) == getattr(blank, name)]
    character = replace(sheet.character, **{name: getattr(here.character, name) for name in unsaid})
    known = {stunt.name: stunt for stunt in here.character.stunts.values()}
    stunts = {
        key: replace(known.get(stunt.name, stunt), text=stunt.text)
        if stunt == Stunt(name=stunt.name, text=stunt.text)
        else stunt
        for key, stunt in sheet.character.stunts.items()
    }
    levels = {aspect.text: aspect.levels for aspect in here.aspects}
    aspects = [
        replace(each, levels=levels.get(each.text, 1)) if each.levels == 1 else each for each in sheet.aspects
    ]
    return replace(
        sheet,
        character=replace(character, stunts=stunts or character.stunts),
        aspects=aspects if own_aspects(sheet) else [*here.aspects, *(each for each in aspects if each.form)],
    )


def differences(table: Table, sheet: Sheet, present: Character) -> list[str]:
    here = sheet_of(table, present)
    theirs = replace(sheet.character, stunts=_rekeyed(sheet.character, here.character))
    found = [name for name in SHEET_FIELDS if getattr(here.character, name) != getattr(theirs, name)]
    old, new = (sorted(tuple(wording(each).values()) for each in own_aspects(one)) for one in (here, sheet))
    return found if old == new else [*found, "aspects"]


def bring(table: Table, sheet: Sheet, *, hidden: bool = False) -> Deed:
    """Add a character or update its sheet. An update leaves stress, consequences and fate points alone."""
    present, name = namesake(table, sheet), sheet.character.name
    held = (table.records.get(record.id) for record in (sheet.character, *sheet.aspects))
    if any(raw and sheet.character.id not in (raw.get("on"), present and raw["id"]) for raw in held):
        raise Refusal(_("{name}’s file uses ids that belong to something else at this table.", name=name))
    deed = (
        _updating(table, sheet, present)
        if present
        else Deed(_("{name} came to the table", name=name), arrival(table, sheet))
    )
    private = [*deed.hidden, *_secret_note(table, sheet)]
    things = _new_things(table, sheet)
    deed = deed._replace(facts=[*deed.facts, *(fact for each in things for fact in _as_thing(each))])
    if sheet.character.id in table.hidden or (hidden and present is None):
        return Deed(deed.says, hidden=[*deed.facts, *private])
    return Deed(deed.says, deed.facts, private, deed.says)


def _new_things(table: Table, sheet: Sheet) -> list[Sheet]:
    """A thing is known again by its name, and one that has come before stays as it is."""
    owner, found = sheet.character.id, dict[str, Sheet]()
    for thing in sheet.things:
        key = f"{owner}~{thing.character.id}"
        while key in found:
            key += "+"
        found[key] = renamed(replace(thing, character=replace(thing.character, owner=owner)), key)
    return [thing for key, thing in found.items() if key not in table.records]


def _as_thing(thing: Sheet) -> list[Fact]:
    return [put(thing.character), *map(put, thing.aspects)]


def _updating(table: Table, sheet: Sheet, present: Character) -> Deed:
    """What the sheet no longer has goes to the bin, and harm moves to its tracks and slots."""
    new = sheet.character
    new = replace(new, stunts=_rekeyed(new, present), companions=companions_over(new, present))
    facts = [
        fact
        for field in ("stunts", "companions")
        for key in getattr(present, field)
        if key not in getattr(new, field)
        for fact in cutting(table, present, field, key)
    ]
    changed = [field for field in differences(table, sheet, present) if field != "aspects"]
    facts += change(present, binned=None, **{field: getattr(new, field) for field in changed})
    facts += _aspect_changes(table, sheet, present)
    return then(Deed(_("{name}’s sheet was updated", name=new.name), facts), refitting(table, present, new))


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
            facts += change(old, **wording(aspect)) if wording(old) != wording(aspect) else []
            del here[old.id]
        else:
            unpaired.append(aspect)
    for aspect in unpaired:
        if old := here.pop(aspect.id, None):
            facts += change(old, **wording(aspect))
        else:
            facts.append(put(replace(aspect, id=table.new_id()) if aspect.id in table.records else aspect))
    held = {each.text for each in table.all(Aspect) if each.on == present.id}
    facts += [
        put(replace(each, id=table.new_id())) for each in sheet.aspects if each.form and each.text not in held
    ]
    return facts + [fact for gone in here.values() for fact in change(gone, binned=True)]


def _secret_note(table: Table, sheet: Sheet) -> Sequence[Fact]:
    old = note_on(table, sheet.character.id)
    new = _with_new_lines(old, sheet.secret)
    return [] if new == old else write_note(table, sheet.character.id, new).hidden


def _with_new_lines(here: str, arriving: str) -> str:
    """Nothing written at the table is lost: lines that it lacks go after it."""
    if set(filter(None, here.splitlines())) <= set(arriving.splitlines()):
        return arriving
    new = [line for line in arriving.splitlines() if line not in here]
    return "\n".join([here, "", *new]) if new else here
