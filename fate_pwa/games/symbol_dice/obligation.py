"""The party's Obligations: taking them on, paying them down, and the night's check."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from fate_pwa.rules.values import Count, Line, Prose, Rating
from fate_pwa.table.bin import to_bin
from fate_pwa.table.editing import save, the
from fate_pwa.table.records import Deed, Record, add, change, drop, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext
from fate_pwa.text.refusal import Refusal

from ..kit.numbers import fresh_name
from . import obligation_rules as rules

Size = Annotated[int, Meta(ge=0, le=999)]


class Debtor(Record, frozen=True, kw_only=True):
    name: Line


class Obligation(Record, frozen=True, kw_only=True):
    name: Line = _("Debt")
    debtor: Line
    size: Size = 0
    place: Count = 0


class ObligationChart(Record, frozen=True, kw_only=True):
    id: Line = "symbols.obligation"
    name: Line = _("Obligation")
    locked: bool = False  # only matters at exactly 100
    official: Size = 0  # the totals at which doors shut and open; 0 for never
    criminal: Size = 0
    d100: Annotated[int, Meta(ge=0, le=100)] = 0  # 0 until tonight's check
    triggered: Prose = ""
    strain: dict[Line, Rating] = {}


def entries(table: Table) -> list[Obligation]:
    found = (each for each in table.all(Obligation) if table.find(Debtor, each.debtor))
    return sorted(found, key=lambda each: each.place)


def total(table: Table, debtor_id: str = "") -> int:
    return sum(each.size for each in entries(table) if debtor_id in ("", each.debtor))


def xp_locked(table: Table) -> bool:
    return rules.locks_xp(total(table), the(table, ObligationChart()).locked)


def add_characters(table: Table, ids: list[str]) -> Deed:
    names = [each.name for each in table.all(Debtor)]
    size, facts = rules.starting_size(len(names) + len(ids)), []
    for debtor_id in ids:
        names.append(fresh_name(lambda number: _("Character {number}", number=number), names))
        entry = Obligation(id=table.new_id(), debtor=debtor_id, size=size, place=_last_place(table))
        facts += [put(Debtor(id=debtor_id, name=names[-1])), put(entry)]
    return _with_lock(
        table,
        Deed(
            ngettext(
                "{count} character joined, at {size} Obligation",
                "{count} characters joined, at {size} Obligation",
                len(ids),
                size=size,
            ),
            facts,
        ),
    )


def remove_character(table: Table, debtor: Debtor) -> Deed:
    return _with_lock(table, to_bin(table, debtor.id))


def take_on_new(table: Table, debtor_id: str, size: int) -> Deed:
    debtor = table.get(Debtor, debtor_id)
    entry = Obligation(
        id=table.new_id(), name=_("Favour"), debtor=debtor_id, size=size, place=_last_place(table)
    )
    return _with_lock(
        table,
        Deed(_("{name} takes on a new Obligation of {size}", name=debtor.name, size=size), [put(entry)]),
    )


def take_on(table: Table, entry_id: str, amount: int) -> Deed:
    entry, debtor = _entry(table, entry_id)
    says = _(
        "{debtor} takes on {amount} more: {obligation} is {size}",
        debtor=debtor.name,
        amount=amount,
        obligation=entry.name,
        size=entry.size + amount,
    )
    return _with_lock(table, Deed(says, [add(entry, "size", amount)]))


def pay_down(table: Table, entry_id: str, amount: int) -> Deed:
    entry, debtor = _entry(table, entry_id)
    paid = min(amount, entry.size, total(table, debtor.id) - rules.LEAST)
    if paid <= 0 and entry.size:
        raise Refusal(_("A character’s Obligation can’t be paid down below {least}.", least=rules.LEAST))
    if paid == entry.size or not entry.size:
        return _with_lock(
            table,
            Deed(
                _("{debtor} pays off {obligation}", debtor=debtor.name, obligation=entry.name), [drop(entry)]
            ),
        )
    says = _(
        "{debtor} pays down {paid}: {obligation} is {size}",
        debtor=debtor.name,
        paid=paid,
        obligation=entry.name,
        size=entry.size - paid,
    )
    return _with_lock(table, Deed(says, [add(entry, "size", -paid)]))


def resize(entry_id: str, table: Table, new: Callable[[int], int]) -> Deed:
    """The table's own figure, whatever the rules say."""
    entry, debtor = _entry(table, entry_id)
    size = new(entry.size)
    return _with_lock(
        table,
        Deed(
            _(
                "{debtor}: {obligation} is set to {size}",
                debtor=debtor.name,
                obligation=entry.name,
                size=size,
            ),
            change(entry, size=size),
        ),
    )


def move_up(table: Table, entry_id: str) -> Deed:
    entry, debtor = _entry(table, entry_id)
    order = entries(table)
    index = order.index(entry)
    order.insert(max(0, index - 1), order.pop(index))
    facts = [fact for place, each in enumerate(order) for fact in change(each, place=place)]
    return Deed(
        _("{debtor}: {obligation} moves up the chart", debtor=debtor.name, obligation=entry.name), facts
    )


def check(table: Table, by_hand: Callable[[int], int] | None = None) -> Deed:
    """The result is stored, because it lasts the night however the chart then changes."""
    chart, order = the(table, ObligationChart()), entries(table)
    d100 = (by_hand(chart.d100) or 100) if by_hand else table.rng.randint(1, 100)  # real dice show 00
    party = [each.id for each in table.all(Debtor)]
    strain = rules.strain(party, [(each.debtor, each.size) for each in order], d100)
    index = rules.triggered([each.size for each in order], d100)
    triggered = (
        ""
        if index is None
        else _(
            "{debtor}: {obligation}",
            debtor=table.get(Debtor, order[index].debtor).name,
            obligation=order[index].name,
        )
    )
    rolled = (
        _("Obligation check by hand, {roll}", roll=d100)
        if by_hand
        else _("Obligation check, {roll}", roll=d100)
    )
    says = joined([rolled, triggered or _("No effect")], ". ")
    return Deed(says, save(table, chart, d100=d100, triggered=triggered, strain=strain))


def end_night(table: Table) -> Deed:
    facts = save(table, the(table, ObligationChart()), d100=None, triggered=None, strain=None)
    return Deed(_("The game night is over, and strain thresholds are back to normal"), facts)


def _entry(table: Table, entry_id: str) -> tuple[Obligation, Debtor]:
    entry = table.get(Obligation, entry_id)
    return entry, table.get(Debtor, entry.debtor)


def _last_place(table: Table) -> int:
    return max((each.place for each in entries(table)), default=0)


def _with_lock(table: Table, deed: Deed) -> Deed:
    chart = the(table, ObligationChart())
    locked = rules.locks_xp(total(table.after(deed.facts)), xp_locked(table))
    if locked == chart.locked:
        return deed
    says = joined([deed.says, _("Nobody may spend XP") if locked else _("XP may be spent again")], ". ")
    return Deed(says, [*deed.facts, *save(table, chart, locked=locked)])
