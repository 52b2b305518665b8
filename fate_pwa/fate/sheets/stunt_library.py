"""Stunts to pick from: the app's own, and those that a table has saved."""

import pkgutil
from functools import cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fate_pwa.log.facts import checksum
from fate_pwa.rules.edition import Edition
from fate_pwa.rules.shown_names import folded, has_words
from fate_pwa.rules.values import Line
from fate_pwa.table.records import Deed, Record, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, from_data

from ..characters.characters import Action, Character, Stunt, StuntKind
from .stunts import effect, read_for, stunt_of

SUGGESTED_SKILLS = 3


class SavedStunt(Record, frozen=True, kw_only=True):
    name: Line
    stunt: Stunt


class _Entry(Struct, forbid_unknown_fields=True):
    """Editions have different keys for one skill, so the first that is on the table's list counts."""

    name: str
    text: str
    kind: StuntKind
    actions: tuple[Action, ...] = ()
    instead_of: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    amount: int = 0
    cost: int = 0
    uses: int = 0


class _Shelf(Struct):
    skills: tuple[str, ...]
    stunts: list[_Entry]


@cache
def _shelves() -> list[_Shelf]:
    data = pkgutil.get_data("fate_pwa.fate.sheets", "stunt_library.json")
    assert data is not None
    return msgspec.json.decode(data, type=list[_Shelf])


def library(edition: Edition) -> dict[str, list[Stunt]]:
    """By skill, those that can play under these rules."""
    found: dict[str, list[Stunt]] = {skill: [] for skill in edition.skills}
    for shelf in _shelves():
        for skill in found.keys() & shelf.skills:
            found[skill] += filter(None, (_fitted(edition, skill, each) for each in shelf.stunts))
    return found


def _fitted(edition: Edition, skill: str, entry: _Entry) -> Stunt | None:
    instead_of, against = (
        next((key for key in keys if key in edition.skills), "") for keys in (entry.instead_of, entry.against)
    )
    track = next((rule.name for rule in edition.tracks if rule.skill == skill), "")
    plays = {
        "switch": bool(instead_of),
        "box": bool(track),
        "consequence": bool(edition.consequences),
        "order": edition.turn_order in ("rating", "rolled"),
    }
    if not plays.get(entry.kind, True):
        return None
    return Stunt(
        name=from_data(entry.name),
        text=from_data(entry.text),
        kind=entry.kind,
        skill="" if entry.kind in ("box", "consequence", "first", "armour") else skill,
        instead_of=instead_of,
        against=against,
        track=track if entry.kind in ("box", "consequence") else "",
        actions=entry.actions,
        amount=entry.amount,
        cost=entry.cost,
        uses=entry.uses,
    )


def best_skills(edition: Edition, character: Character) -> list[str]:
    """Those to suggest stunts for."""
    return [key for key, _rating in character.ranked_skills() if key in edition.skills][:SUGGESTED_SKILLS]


def matches(edition: Edition, stunt: Stunt, query: str, skill: str = "") -> bool:
    """In this phone's language. `skill` is the one that it is listed under."""
    return has_words(query, stunt.name, stunt.text, effect(edition, stunt), edition.skill_name(skill))


def save_stunt(table: Table, character_id: str, key: str) -> Deed:
    """One from a sheet that the players can't read stays secret. An older one of its name goes to the bin."""
    character = table.get(Character, character_id)
    stunt = replace(read_for(table.edition, character, stunt_of(character, key)), used=0)
    is_secret = character.id in table.hidden or character.veiled
    saved_id = f"stunt.{checksum(folded(stunt.name))}{'.secret' if is_secret else ''}"
    facts = [put(SavedStunt(id=saved_id, name=stunt.name, stunt=stunt))]
    if (old := table.find(SavedStunt, saved_id)) and old.stunt != stunt:
        facts.append(put(replace(old, id=table.new_id(), binned=True)))
    says = _("{stunt} is in the table’s library", stunt=stunt.name)
    return Deed(says, hidden=facts) if is_secret else Deed(says, facts)
