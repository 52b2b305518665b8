"""Keeping many NPCs and scenes in order: groups, and copies."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from fate_pwa.log.facts import PUT, Fact
from fate_pwa.rules.values import LINE_LENGTH
from fate_pwa.table.editing import save
from fate_pwa.table.records import Deed, put
from fate_pwa.table.secrets import Note
from fate_pwa.table.state import Table
from fate_pwa.text import _

from ..characters.aspects import sheet_aspects
from ..characters.characters import Character
from ..sheets.sheets import sheet_of
from .plans import Plan, at_opening, pieces

_FROM_PLAY = ("stunts", "companions", "marked", "clipped", "taken_out", "conceded", "away", "facing")


def group_of(table: Table, record_id: str) -> str:
    """It is kept in the GM's hidden note, because a name like "Traitors" would give the game away."""
    return str(table.records.get(f"{record_id}.note", {}).get("group", ""))


def set_group(table: Table, record_id: str, group: str) -> Deed:
    """A group that differs only in case is the same one."""
    known = {each.group.casefold(): each.group for each in table.all(Note) if each.on != record_id}
    group = known.get(group.casefold(), group)
    says = _("{name} changed", name=table.name_of(record_id))
    return Deed(says, hidden=save(table, Note(id=f"{record_id}.note", on=record_id), group=group))


def _next_name(name: str, taken: Collection[str]) -> str:
    stem = re.sub(r" [0-9]{1,4}$", "", str(name))[: LINE_LENGTH - 6]
    return next(new for number in range(2, len(taken) + 3) if (new := f"{stem} {number}") not in taken)


def _notes_copied(table: Table, record_id: str, copy_id: str) -> list[Fact]:
    note = table.find(Note, f"{record_id}.note")
    return [put(replace(note, id=f"{copy_id}.note", on=copy_id))] if note else []


def duplicate_npc(table: Table, npc_id: str, copy_id: str) -> Deed:
    """Unharmed, and hidden until the GM has made it their own."""
    npc = table.get(Character, npc_id)
    name = _next_name(npc.name, {each.name for each in table.all(Character)})
    rested = sheet_of(table, npc).character
    copy = replace(npc, id=copy_id, name=name, **{each: getattr(rested, each) for each in _FROM_PLAY})
    aspects = [
        replace(each, id=table.new_id(), on=copy_id, free_tags=0, made_by="", ticked=0, last_compel=0)
        for each in sheet_aspects(table, npc)
    ]
    facts = [put(copy), *map(put, aspects), *_notes_copied(table, npc.id, copy_id)]
    return Deed(_("Prepared: {name}", name=name), hidden=facts)


def duplicate_plan(table: Table, plan_id: str, copy_id: str) -> Deed:
    """It has cards of its own, and the same people."""
    plan = table.get(Plan, plan_id)
    name, every = _next_name(plan.name, {each.name for each in table.all(Plan)}), pieces(table, plan)
    people = {raw["id"]: at_opening(plan, raw) for raw in every if raw.get("on") != plan.id}
    facts = [put(replace(plan, id=copy_id, name=name, chased=False, pieces=people))]
    for raw in (each for each in every if each["id"] not in people):
        card_id = table.new_id()
        card = raw | {"id": card_id, "on": copy_id, "secret": not at_opening(plan, raw)}
        facts += [Fact(PUT, card_id, value=card), *_notes_copied(table, raw["id"], card_id)]
    return Deed(_("Prepared: {name}", name=name), hidden=[*facts, *_notes_copied(table, plan.id, copy_id)])
