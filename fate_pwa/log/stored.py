"""A log in storage: its rows, and reading back only as many as are needed."""

from collections.abc import AsyncIterator, Collection
from contextlib import suppress
from itertools import takewhile

import msgspec
from msgspec import Struct

from .events import (
    Action,
    Checkpoint,
    Event,
    Heads,
    Slot,
    advanced,
    after,
    event_in,
    gaps,
    head_of,
    latest,
    seq_in,
)
from .log import Log
from .replay import Verdict
from .store import ASIDE, UNSEEN, Range, Rows, Store, StoreFailed, only, sifted, text, under, with_spare
from .stubs import telling_of

KEPT_EVENTS = 100  # stay after the checkpoint, so that undo seldom has to read further back


class Root(Struct, frozen=True):
    """The GM's signed checkpoint that a log starts from. A true root is the empty table.

    A sketch is the state as a link gives it, without the bin or the history. A live phone swaps it for
    the true root and every event since, because only those can take a late event exactly.

    The first release could start a log afresh, so an old table's true root may hold records.
    """

    checkpoint: Checkpoint = msgspec.field(default_factory=Checkpoint)
    era: int = 0  # of two true roots, the later era's stands
    sketch: bool = False
    signature: str = ""


class Seal(Struct, frozen=True):
    """A signature on a device's last event. The hash chain makes it hold for all before."""

    key: str
    signature: str


class Saved(Struct, frozen=True):
    root: str | None = None  # the signature of the root that it was replayed from
    checkpoint: Checkpoint = msgspec.field(default_factory=Checkpoint)
    knew: Heads | None = None  # the later events whose undos it allows for; None from the first release
    uncounted: list[tuple[Action, Verdict]] = []
    lost: list[Slot] = []  # so that a gap is still known once it is behind the checkpoint


class StoredLog:
    def __init__(self, store: Store, name: str, gm: str) -> None:
        self.store = store
        self.name = name
        self.checkpoint_key = f"{name}/start/checkpoint"
        self.sketch_key = f"{name}/sketch"
        self.root = Root()
        self.log = Log(gm)
        self.damaged = False  # something on this phone was set aside, and nobody has looked yet
        self.lost: set[Slot] = set()  # the damaged events found so far, which another phone may have
        self._floored = False
        self._outdated = False  # the saved checkpoint has been replayed past

    @property
    def whole(self) -> bool:
        """Whether every event that can be replayed is in memory."""
        return self._floored or self.log.base.heads == self.root.checkpoint.heads

    def event_rows(self, events: list[Event]) -> Rows:
        return {self._key(*event.slot): text(event) for event in events}

    def root_rows(self, root: Root) -> Rows:
        return with_spare(f"{self.name}/start/root", root) | (self.sketch_rows(root) if root.sketch else {})

    def sketch_rows(self, sketch: Root) -> Rows:
        return {self.sketch_key: text(sketch)}

    def seal_rows(self, device: str, seal: Seal) -> Rows:
        return {f"{self.name}/seal/{device}": text(seal)}

    def floor_rows(self, root: Root, checkpoint: Checkpoint) -> Rows:
        """A checkpoint that stands in for lost events."""
        return {self.checkpoint_key: text(Saved(root.signature, checkpoint))}

    async def rows_for(self, events: list[Event], strikes: list[Event]) -> Rows:
        """These events, and the stubs that the strikes put in the place of these or of stored ones."""
        stubs = [stub for strike in strikes for stub in strike.stubs(self.log.gm)]
        held = {event.slot: event for event in (*await self.between(stubs), *events)}
        best = {event.slot: event for event in events}
        for stub in stubs:
            old = held.get(stub.slot)
            if old is None or (head_of(old) == head_of(stub) and _struck_by(old) < _struck_by(stub)):
                held[stub.slot] = best[stub.slot] = stub
        return self.event_rows(list(best.values()))

    async def blanks_for(self, root: Root, ids: Collection[str]) -> Rows:
        """Events that the root sums up are kept only to be read. This empties any that tell of these ids."""
        rows = await self.store.read(self.summed_up(root)) if ids else {}
        if not any(each in row for row in rows.values() for each in ids):
            return {}
        events = {key: event_in(row) for key, row in rows.items() if row}
        telling = {
            event.slot for event, _ids in telling_of(filter(None, events.values()), set(ids), self.log.gm)
        }
        return {key: "" for key, event in events.items() if not event or event.slot in telling}

    def set_aside(self, events: list[Event]) -> list[Range]:
        return [only(ASIDE + self._key(*slot)) for slot in sorted(self.lost & {each.slot for each in events})]

    def taken_rows(self, device: str, last: int) -> Rows:
        return {self._key(device, seq): "" for seq in range(last, max(0, last - KEPT_EVENTS), -1)}

    def summed_up(self, root: Root) -> list[Range]:
        heads = sorted(root.checkpoint.heads.items())
        return [(self._key(device, 0), self._key(device, head.seq)) for device, head in heads]

    async def last_sketch(self) -> Root | None:
        """Kept after the history has come, so that a player's links stay short."""
        sketches = await sifted(self.store, await self.store.read([only(self.sketch_key)]), Root)
        return next((sketch for sketch in sketches.values() if sketch.era == self.root.era), None)

    async def start(self) -> tuple[Root, Saved | None]:
        """The root, and the saved checkpoint if it was replayed from that."""
        rows, key = await self.store.read([under(f"{self.name}/start/")]), self.checkpoint_key
        saved = (await sifted(self.store, {key: rows.pop(key, "")}, Saved)).get(key, Saved())
        root = next(iter((await sifted(self.store, rows, Root)).values()), Root())
        return root, saved if saved.root == root.signature else None

    async def open(self, *, whole: bool = False) -> None:
        """Read the saved checkpoint and the tail or, if they don't fit together, everything."""
        root, saved = await self.start()
        whole = whole or bool(saved and await self.at(saved.lost))  # it was replayed without them
        start = saved if saved and saved.knew is not None and not whole else Saved(None, root.checkpoint)
        rows = await self.store.read([*self._gaps(start.checkpoint.heads), only(UNSEEN)])
        unseen = bool(rows.pop(UNSEEN, ""))
        tail = await self._events(rows)
        fewer = len(tail) < sum(map(bool, rows.values()))
        reached = latest(saved.checkpoint.heads if saved else {}, advanced({}, tail))
        self.lost = gaps(start.checkpoint.heads, reached, tail) | set(start.lost)
        # The checkpoint still knows what a lost event did, so nothing is replayed from before it.
        self._floored = bool(saved and gaps(start.checkpoint.heads, saved.checkpoint.heads, tail))
        if saved and self._floored:
            start, tail = saved, after(saved.checkpoint.heads, tail)
        self.root, self.damaged = root, unseen or (fewer and not self._floored)
        self._outdated = saved is not None and start is not saved
        self._resume(start, tail)
        if not self.whole and self.log.reaches_behind(after(start.knew or {}, tail)):
            await self.open(whole=True)
        if not whole:
            await self.settle()

    async def take_in(self, events: list[Event]) -> None:
        """Apply events that are already saved."""
        if not self.whole and self.log.reaches_behind(events):
            await self.open(whole=True)
        elif any(event.is_strike for event in events):
            await self.open()
        else:
            self.log.add(events)

    async def settle(self) -> None:
        """Move the checkpoint up once the tail is long, so that start-up and memory stay flat."""
        log = self.log
        # A run of undos and redos stays whole, as Redo finds its way back along it.
        keep = KEPT_EVENTS + len(list(takewhile(_is_no_new_move, reversed(log.events))))
        if len(log.events) < keep + KEPT_EVENTS and not self._outdated:
            return
        uncounted = [each for each in log.verdicts.items() if each[1] is not Verdict.APPLIED]
        saved = Saved(self.root.signature, log.checkpoint(keep), log.heads, uncounted, sorted(self.lost))
        with suppress(StoreFailed):  # the events are safe without it
            await self.store.write({}, {self.checkpoint_key: text(saved)})
            self._outdated = False
            self._resume(saved, after(saved.checkpoint.heads, log.events))

    def _resume(self, start: Saved, tail: list[Event]) -> None:
        floor = (start if self._floored else self.root).checkpoint.heads
        self.log = Log(self.log.gm, start.checkpoint, floor)
        self.log.verdicts = dict(start.uncounted)
        self.log.add(tail)

    async def between(self, events: list[Event]) -> list[Event]:
        """What is stored from the first to the last of these, for each device."""
        ends: dict[str, Range] = {}
        for device, seq in sorted(event.slot for event in events):
            ends[device] = (
                ends[device][0] if device in ends else self._key(device, seq),
                self._key(device, seq),
            )
        return await self._events(await self.store.read(list(ends.values()))) if ends else []

    async def at(self, slots: list[Slot]) -> list[Event]:
        ranges = [only(self._key(*slot)) for slot in sorted(slots)]
        return await self._events(await self.store.read(ranges)) if ranges else []

    async def backwards(self, device: str, at_once: int) -> AsyncIterator[Event]:
        """One device's events, newest first, read a few at a time."""
        last, count = seq_in(self.log.heads, device), at_once
        while last > 0:
            span = (self._key(device, max(0, last - count + 1)), self._key(device, last))
            events = await self._events(await self.store.read([span]))
            for event in reversed(events):
                yield event
            last -= count
            count = at_once if events else last  # a link leaves a long gap

    async def history(self) -> list[Event]:
        """Every event on this phone, even those that the root sums up."""
        return await self._events(await self.store.read(self._gaps({})))

    async def everything(self, heads: Heads | None = None) -> tuple[list[Event], dict[str, Seal]]:
        """The events, device by device, and as of the same moment the seal on each device's last."""
        prefix = f"{self.name}/seal/"
        rows = await self.store.read([*self._gaps(heads or {}), under(prefix)])
        seal_rows = {key: rows.pop(key) for key in list(rows) if key.startswith(prefix)}
        seals = await sifted(self.store, seal_rows, Seal)
        events = await self._sifted(rows)
        lasts = {key.split("/")[-2]: key for key in rows}
        sealed = {device: seals.get(prefix + device) for device, key in lasts.items() if key in events}
        return list(events.values()), {device: seal for device, seal in sealed.items() if seal}

    async def _events(self, rows: Rows) -> list[Event]:
        return list((await self._sifted(rows)).values())

    async def _sifted(self, rows: Rows) -> dict[str, Event]:
        events = await sifted(self.store, rows, Event)
        for key in rows.keys() - events.keys():
            device, seq = key.split("/")[-2:]
            if seq_in(self.root.checkpoint.heads, device) < int(seq) <= seq_in(self.log.heads, device):
                self.lost.add((device, int(seq)))
        return events

    def _gaps(self, heads: Heads) -> list[Range]:
        """The keys between those that `heads` covers, which also finds devices that it doesn't know."""
        low, end = under(f"{self.name}/event/")
        ranges = []
        for device in sorted(heads, key=lambda device: self._key(device, 0)):
            ranges.append((low, self._key(device, 0)))
            low = self._key(device, heads[device].seq + 1)
        return [*ranges, (low, end)]

    def _key(self, device: str, seq: int) -> str:
        return f"{self.name}/event/{device}/{seq:09d}"


def _is_no_new_move(event: Event) -> bool:
    return bool(event.reverses or event.is_strike or not event.facts)


def _struck_by(event: Event) -> Action:
    return event.struck.by if event.struck else (0, "")
