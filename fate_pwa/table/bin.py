"""Deleted things wait in the bin until someone restores them or empties it."""

from typing import Any, Literal, NamedTuple

from fate_pwa.log.facts import ENSURE, SET, Fact, Raw
from fate_pwa.log.kinds import kind_of
from fate_pwa.log.permission import owner
from fate_pwa.log.references import with_dependents
from fate_pwa.rules.values import Line
from fate_pwa.table.seats import guests
from fate_pwa.table.secrets import original_id, originals
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from .records import Deed, Record, drop, put, set_at, title
from .state import Table
from .wording import builtins

DELETED = _("Deleted")


class Offcut(Record, frozen=True, kw_only=True):
    """A stunt or a companion in the bin. On a sheet it is no record of its own."""

    name: Line
    on: Line
    key: Line
    stunt: dict[str, Any] | None = None
    companion: dict[str, Any] | None = None


class Binned(NamedTuple):
    id: str
    label: str
    name: str
    holder: str


def binned(table: Table) -> list[Binned]:
    return [
        Binned(record_id, _label(raw), title(raw), table.name_of(str(raw["on"])) if raw.get("on") else "")
        for record_id, raw in table.records.items()
        if raw.get("binned")
    ]


def _label(raw: Raw) -> str:
    if raw["kind"] == "offcut":
        return _("Stunt") if "stunt" in raw else _("Companion")
    return kind_of(raw).label


def may_bin(table: Table, record_id: str) -> bool:
    raw = table.records.get(record_id)
    if raw is None or not (who := kind_of(raw).binned_by):
        return False
    seat = owner(table.records.get, table.gm, raw)
    return table.is_gm or seat == table.seat or (seat is None and who == "anyone")


def to_bin(table: Table, record_id: str) -> Deed:
    raw = table.records.get(record_id)
    if raw is None or raw.get("binned"):
        raise Refusal(_("That is no longer on the table."))
    if not may_bin(table, record_id):
        raise Refusal(_("That is for its player or the GM to change."))
    return Deed(_("{name} was moved to the bin", name=title(raw)), [Fact(SET, record_id, ("binned",), True)])


def cutting(table: Table, character: Record, field: Literal["stunts", "companions"], key: str) -> list[Fact]:
    """Takes a stunt or a companion off a sheet, into the bin."""
    part = getattr(character, field)[key]
    stunt, companion = (builtins(part), None) if field == "stunts" else (None, builtins(part))
    offcut = Offcut(
        id=table.new_id(),
        binned=True,
        name=part.name,
        on=character.id,
        key=key,
        stunt=stunt,
        companion=companion,
    )
    return [set_at(character, (field, key), None), put(offcut)]


def restore(table: Table, record_id: str) -> Deed:
    raw = table.records.get(record_id)
    if raw is None or not raw.get("binned"):
        raise Refusal(_("That is no longer in the bin."))
    offcut = table.find(Offcut, record_id, binned=True)
    facts = _rejoining(table, offcut) if offcut else [Fact(SET, record_id, ("binned",))]
    return Deed(_("{name} came back from the bin", name=title(raw)), facts)


def _belongings(table: Table, record_id: str) -> list[Raw]:
    """The record, then what lasts and would be deleted with it."""
    ids = with_dependents(table.records, [record_id]) - {record_id}
    others = [raw for key, raw in table.records.items() if key in ids and kind_of(raw).lasts == "campaign"]
    return [table.records[record_id], *others]


def _may_write(table: Table, source: Table, raw: Raw) -> bool:
    return table.is_gm or owner(source.records.get, table.gm, raw) in (None, table.seat)


def lost_characters(table: Table, backup: Table) -> list[Raw]:
    """Those in a backup of this table who are not on it now, and whom this seat may bring back."""
    return [
        raw
        for raw in backup.of_kinds(lambda kind: kind.changed_by == "hero")
        if (raw["id"] not in table.records or table.records[raw["id"]].get("binned"))
        and (table.is_gm or raw.get("player") == table.seat)
    ]


def bring_back(table: Table, backup: Table, character_id: str) -> Deed:
    """As the backup has them, with their secrets still hidden. If they are in the bin, as they are there."""
    if character_id in table.records:
        return restore(table, character_id)
    own, *others = _belongings(backup, character_id)
    has_left = own.get("player") not in {table.gm, *(seat.id for seat in guests(table))}
    own = {
        name: value for name, value in own.items() if name != "binned" and not (name == "player" and has_left)
    }
    lasting = [
        raw for raw in others if raw.get("lasts", "sheet") == "sheet" and raw["id"] not in table.records
    ]
    facts = [Fact(ENSURE, raw["id"], value=raw) for raw in (own, *lasting) if _may_write(table, backup, raw)]
    says = _("{name} came back from a backup", name=title(own))
    return Deed(
        says,
        [fact for fact in facts if fact.id not in backup.hidden],
        [fact for fact in facts if fact.id in backup.hidden and table.is_gm],
        "" if character_id in backup.hidden else says,
    )


def _rejoining(table: Table, offcut: Offcut) -> list[Fact]:
    character = table.records.get(offcut.on)
    if character is None or character.get("binned"):
        raise Refusal(
            _("{name} belongs to a character who is not on the table. Restore them first.", name=offcut.name)
        )
    field, part = ("companions", offcut.companion) if offcut.stunt is None else ("stunts", offcut.stunt)
    key = table.new_id() if offcut.key in character.get(field, ()) else offcut.key
    return [Fact(SET, offcut.on, (field, key), part), drop(offcut)]


def emptiable(table: Table) -> set[str]:
    """What this seat may delete for good: the GM, anything; a player, only their own secrets."""
    return {each.id for each in binned(table) if table.is_gm or each.id in table.hidden}


def doomed(table: Table) -> set[str]:
    """Every record that emptying the bin deletes. A card that was binned in play stays in its plan."""
    gone = with_dependents(table.records, emptiable(table))
    plans = {raw["id"] for raw in table.records.values() if raw["kind"] == "plan"} - gone
    return gone - {original_id(key) for key, raw in originals(table).items() if raw.get("on") in plans}
