"""The table's name and its seats."""

from fate_pwa.log.events import LATEST_WALL_TIME, Heads, seat_of
from fate_pwa.log.facts import SET, Fact
from fate_pwa.log.removals import removal_id
from fate_pwa.rules.values import Line, Moment
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from .records import Deed, Record, Seat, change, put
from .state import Table


class Removal(Record, frozen=True, kw_only=True):
    seat: Line
    last: dict[Line, int]  # by device, the last event that counts
    until: Moment = 0  # a replaced phone's moves up to this clock count too, whoever heard them


class Handover(Record, frozen=True, kw_only=True):
    giver: Line  # a device
    to: Line  # a seat
    heir: Line = ""  # the device that took it
    anew: bool = False  # it goes to another person, who begins a term of their own
    holds: Moment = 0  # only the first release wrote this


def rename_table(table: Table, name: str) -> Deed:
    if not name.strip():
        raise Refusal(_("A table needs a name."))
    return Deed(_("The table is now called {name}", name=name), change(table.settings, name=name))


def rename_seat(table: Table, name: str, seat_id: str = "") -> Deed:
    seat = table.get(Seat, seat_id or table.seat)
    old = table.seat_name(seat.id)
    says = _("{old} is now {name}", old=old, name=name) if name else _("{old} is now unnamed", old=old)
    return Deed(says, change(seat, name=name))


def switch_prompts(table: Table, on: bool) -> Deed:
    says = _("Players answer on their own phones") if on else _("The GM answers for everyone")
    return Deed(says, change(table.settings, prompts=on))


def stop_watching(table: Table) -> Deed:
    seat = table.get(Seat, table.seat)
    return Deed(_("{name} joined", name=seat.name or _("A player")), change(seat, watching=None))


def vacated(table: Table) -> set[str]:
    """Seats whose player became the GM. Each stays as a watcher's, so that a late move from it counts.

    The first release dropped them.
    """
    heirs = (each.to for each in table.all(Handover) if each.heir)
    return {key for key in heirs if (seat := table.find(Seat, key)) is None or seat.watching}


def guests(table: Table) -> list[Seat]:
    """Every seat but the GM's, and those removed or vacated."""
    others = {table.gm, *vacated(table)}
    return [
        seat for seat in table.all(Seat) if seat.id not in others and removal_id(seat.id) not in table.records
    ]


def players(table: Table) -> list[Seat]:
    """A watcher who takes up a hero is a player."""
    playing = {raw.get("player") for raw in table.of_kinds(lambda kind: kind.changed_by == "hero")}
    return [seat for seat in guests(table) if not seat.watching or seat.id in playing]


def holdings_pass(table: Table, old: str, new: str) -> list[Fact]:
    """Everything of one seat's goes to another. A hero that would be the GM's is free instead."""
    return [
        Fact(SET, record_id, ("player",), None if new == table.gm and raw["kind"] == "character" else new)
        for record_id, raw in table.records.items()
        if raw.get("player") == old
    ]


def remove_player(table: Table, heads: Heads, seat_id: str, successor: str = "") -> Deed:
    """`heads` is what this phone holds. A successor is the seat of a replacement phone."""
    seat = table.get(Seat, seat_id)
    if seat.id == table.gm:
        raise Refusal(_("The GM’s seat can be moved, but not removed."))
    last = {device: head.seq for device, head in heads.items() if seat_of(device) == seat.id}
    now = max(min(table.now, LATEST_WALL_TIME), *(head.clock for head in heads.values()))
    facts = [put(Removal(id=removal_id(seat.id), seat=seat.id, last=last, until=now if successor else 0))]
    facts += holdings_pass(table, seat.id, successor or table.gm)
    name = table.seat_name(seat.id)
    if not successor:
        return Deed(_("{name} was removed from the table", name=name), facts)
    renamed = change(table.get(Seat, successor), name=seat.name) if seat.name else []
    return Deed(_("{name} is on a new phone", name=name), [*facts, *renamed])
