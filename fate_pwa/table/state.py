"""The table as one seat sees it. Actions and screens read nothing else."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from copy import copy
from functools import cached_property
from itertools import chain, repeat
from random import Random
from typing import Any, ClassVar, TypeVar

import msgspec

from fate_pwa.log.facts import Fact, Raw, Records, applied
from fate_pwa.log.kinds import KINDS, UNDECLARED, Kind
from fate_pwa.log.permission import owner
from fate_pwa.rules.edition import Edition, load_edition
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from .records import Record, Seat, Settings, typed, veil_id, with_veil
from .skill_keys import skill_fields, with_keys
from .wording import as_stored, with_messages

R = TypeVar("R", bound=Record)
T = TypeVar("T")
Typed = dict[str, tuple[Raw, Raw | None, Raw | None, Record | None]]  # as stored, veil, settings, as read

_ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789"
_FLEETING = {name for name, kind in KINDS.items() if kind.fleeting}


def new_id(rng: Random) -> str:
    return "".join(rng.choices(_ID_LETTERS, k=10))


_groupings: dict[object, tuple[list[str], list[object], dict[object, list[str]]]] = {}


def _grouped(key: object, ids: list[str], raws: Iterable[Raw], name: str) -> dict[object, list[str]]:
    """The ids by one field. Few taps change the answer, and comparing is much quicker than grouping."""
    values = list(map(dict.get, raws, repeat(name)))
    if _groupings.get(key, ())[:2] != (ids, values):
        groups: dict[object, list[str]] = {}
        for record_id, value in zip(ids, values, strict=True):
            groups.setdefault((value if isinstance(value, str | int) else "") or "", []).append(record_id)
        _groupings[key] = (ids, values, groups)
    return _groupings[key][2]


class Table:
    _last_steady: ClassVar[tuple[object, "Table"] | None] = None  # and what it was made from

    def __init__(
        self,
        records: Records,
        *,
        gm: str,
        seat: str,
        rng: Random,
        now: int,
        hidden: Collection[str] = (),
        known: Typed | None = None,
    ) -> None:
        self.records = records
        self.gm = gm
        self.seat = seat
        self.rng = rng
        self.now = now
        self.hidden = hidden
        self._known = {} if known is None else known  # outlives this view: most records don't change
        self._read: dict[str, Record] = {}  # those that this view has checked against `_known`
        self._lists: dict[object, list[Any]] = {}

    @property
    def is_gm(self) -> bool:
        return self.seat == self.gm

    @cached_property
    def settings(self) -> Settings:
        return self.find(Settings, "settings") or Settings()

    @cached_property
    def edition(self) -> Edition:
        try:
            return load_edition(self.settings.edition, self.settings.house_rules)
        except (OSError, msgspec.ValidationError) as error:
            raise Refusal(_("This table’s rules are from a newer Four Dice. Go online to update.")) from error

    def new_id(self) -> str:
        return new_id(self.rng)

    def at(self, now: int) -> "Table":
        """The same records at a later moment, without indexing them again."""
        later = copy(self)
        later.now = now
        return later

    def after(self, facts: Iterable[Fact]) -> "Table":
        """The table as it would be, for an action that builds on its own first step."""
        records = dict(self.records)
        for fact in as_stored(facts):
            if records.pop(veil_id(fact.id), None) and fact.id in records:
                records[fact.id] = self.whole(fact.id)
            if (record := applied(records.get(fact.id), fact)) is None:
                records.pop(fact.id, None)
            else:
                records[fact.id] = record
        return self._with(records, self.hidden, dict(self._known))

    def without_secrets(self) -> "Table":
        """As any other seat sees it."""
        shared = {key: raw for key, raw in self.records.items() if key not in self.hidden}
        return self._with(shared, (), self._known)

    @cached_property
    def steady(self) -> "Table":
        """Without the fleeting kinds, such as rolls. It stays one view until another kind changes."""
        kinds = {name: ids for name, ids in self._ids.items() if name not in _FLEETING}
        ids = list(chain.from_iterable(kinds.values()))
        raws = list(map(self.records.__getitem__, ids))
        source = (self.gm, self.seat, self.hidden, ids, raws)
        if not Table._last_steady or Table._last_steady[0] != source:
            view = self._with(dict(zip(ids, raws, strict=True)), self.hidden, self._known)
            view._ids, view.steady = kinds, view
            Table._last_steady = (source, view)
        return Table._last_steady[1]

    def _with(self, records: Records, hidden: Collection[str], known: Typed) -> "Table":
        return Table(
            records, gm=self.gm, seat=self.seat, rng=self.rng, now=self.now, hidden=hidden, known=known
        )

    def whole(self, record_id: str) -> Raw:
        """As stored, with any fields that are veiled from the players. `records` has only the outline."""
        raw = self.records[record_id]
        veil = self._veil(raw)
        return with_veil(raw, veil) if veil else raw

    def _veil(self, raw: Raw) -> Raw | None:
        return self.records.get(veil_id(raw["id"])) if raw.get("veiled") else None

    def find(self, kind: type[R], record_id: str, *, binned: bool = False) -> R | None:
        record = self._read.get(record_id) or self._typed(record_id)
        return record if isinstance(record, kind) and record.binned == binned else None

    def get(self, kind: type[R], record_id: str, *, binned: bool = False) -> R:
        record = self.find(kind, record_id, binned=binned)
        if record is None:
            raise Refusal(_("That is no longer on the table."))
        return record

    def all(self, kind: type[R], *, binned: bool = False) -> list[R]:
        """In the order in which they came to the table."""
        found = (self.find(kind, each, binned=binned) for each in self._ids.get(kind.__name__.lower(), ()))
        return self.once((kind, binned), lambda: filter(None, found))

    def where(self, kind: type[R], name: str, value: object) -> list[R]:
        """Those with this stored value, None for the default. Among hundreds, it reads only these."""
        return [
            record for key in self.ids_by(kind, name).get(value or "", ()) if (record := self.find(kind, key))
        ]

    def ids_by(self, kind: type[Record], name: str) -> Mapping[object, list[str]]:
        """Under each stored value of a field, and under "" for the default."""

        def index() -> list[Mapping[object, list[str]]]:
            ids = self._ids.get(kind.__name__.lower(), [])
            return [_grouped((kind, name), ids, map(self.records.__getitem__, ids), name)]

        return self.once((kind, name), index)[0]

    def of_kinds(self, wanted: Callable[[Kind], object]) -> list[Raw]:
        """The stored records, binned or not, whose entry in the table of kinds passes a test."""
        groups = (ids for name, ids in self._ids.items() if wanted(KINDS.get(str(name), UNDECLARED)))
        return [self.records[each] for ids in groups for each in ids]

    def once(self, name: object, find: Callable[[], Iterable[T]]) -> list[T]:
        """A list that is asked for again and again. It lasts until a record changes, so `find` must read
        only the records: not the clock, the dice or the language."""
        if name not in self._lists:
            self._lists[name] = list(find())
        return list(self._lists[name])

    def may_change(self, record: Record) -> bool:
        return self.is_gm or owner(self.records.get, self.gm, self.records.get(record.id)) in (
            None,
            self.seat,
        )

    def name_of(self, record_id: str) -> str:
        """Whoever holds an aspect or makes a roll. No id means the scene."""
        if not record_id:
            return _("the scene")
        name = getattr(self._typed(record_id), "name", None)
        if name is None:  # such as a kind whose module hasn't been needed yet
            name = with_messages(self.records.get(record_id, {})).get("name")
        return name if isinstance(name, str) else _("someone")

    def seat_name(self, seat_id: str | None = None) -> str:
        seat = self.find(Seat, seat_id or self.seat)
        return (seat and seat.name) or self._unnamed(seat_id or self.seat)

    def _unnamed(self, seat_id: str) -> str:
        players = [each.id for each in self.all(Seat) if each.id != self.gm and not each.watching]
        if seat_id in players:
            return _("Player {number}", number=players.index(seat_id) + 1)
        if (seat := self.find(Seat, seat_id)) and seat.watching:
            return _("A watcher")
        return _("GM") if seat_id == self.gm else _("A player")

    @cached_property
    def _ids(self) -> Mapping[object, list[str]]:
        return _grouped("kind", list(self.records), self.records.values(), "kind")

    def _typed(self, record_id: str) -> Record | None:
        raw = self.records.get(record_id)
        if raw is None:
            return None
        settings = self.records.get("settings")
        veil = self._veil(raw)
        source, veiled_by, read_with, record = self._known.get(record_id, (None, None, None, None))
        if source is not raw or veiled_by is not veil or read_with is not settings or record is None:
            try:
                record = typed(self.whole(record_id))
            except msgspec.ValidationError:
                record = None  # stays in the log; one bad record must not close the table
            if record and skill_fields(type(record)):
                with suppress(Refusal):  # rules from a newer release
                    record = with_keys(record, self.edition)
            self._known[record_id] = (raw, veil, settings, record)
        if record:
            self._read[record_id] = record
        return record


def steady(find: Callable[[Table], Iterable[T]]) -> Callable[[Table], list[T]]:
    """Like `Table.once`, but the list outlasts rolls and turns, because `find` is never shown them."""
    return lambda table: table.steady.once(find, lambda: find(table.steady))
