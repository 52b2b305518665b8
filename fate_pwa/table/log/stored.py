"""A log in storage: its rows, and reading back only as many as are needed."""

from collections.abc import Sequence
from typing import Protocol

import msgspec
from msgspec import Struct

from .events import Checkpoint, Event, Head, Heads
from .log import Log

KEPT_EVENTS = 100  # stay after the checkpoint, so that undo seldom has to read further back
_END = "\uffff"

Rows = dict[str, str]


class Store(Protocol):
    """Text by key, kept in key order."""

    async def read(self, ranges: Sequence[tuple[str, str]]) -> Rows:
        """The rows with `low <= key <= high` for any range, in one transaction."""

    async def write(self, new: Rows, replace: Rows) -> bool:
        """Write all of it durably or, if a key of `new` is taken, nothing and answer False."""


class Root(Struct, frozen=True):
    """The GM's signed checkpoint that a log starts from: at first, the empty table.

    A sketch is the state as a link gives it, without the bin or the history. A live phone swaps it for
    the true root and every event since, because only those can take a late event or an undo.
    """

    checkpoint: Checkpoint = msgspec.field(default_factory=Checkpoint)
    era: int = 0  # a root of a later era replaces all history before it, on every phone
    sketch: bool = False
    signature: str = ""


class Seal(Struct, frozen=True):
    """A signature on a device's last event. The hash chain makes it hold for all before."""

    key: str
    signature: str


class _Saved(Struct, frozen=True):
    root: str | None = None  # the signature of the root that it was replayed from
    checkpoint: Checkpoint = msgspec.field(default_factory=Checkpoint)


def under(prefix: str) -> tuple[str, str]:
    return (prefix, prefix + _END)


def text(value: object) -> str:
    return msgspec.json.encode(value).decode()


class StoredLog:
    def __init__(self, store: Store, name: str, gm: str) -> None:
        self.store = store
        self.name = name
        self.root = Root()
        self.log = Log(gm)

    @property
    def whole(self) -> bool:
        """Whether every event since the root is in memory."""
        return self.log.base.heads == self.root.checkpoint.heads

    def event_rows(self, events: list[Event]) -> Rows:
        return {self._key(event.device, event.seq): text(event) for event in events}

    def root_rows(self, root: Root) -> Rows:
        keys = ["start/root", "sketch"] if root.sketch else ["start/root"]
        return {f"{self.name}/{key}": text(root) for key in keys}

    def seal_rows(self, device: str, seal: Seal) -> Rows:
        return {f"{self.name}/seal/{device}": text(seal)}

    async def last_sketch(self) -> Root | None:
        """Kept after the history has come, so that a player's links stay short."""
        rows = await self.store.read([under(f"{self.name}/sketch")])
        sketches = (msgspec.json.decode(row, type=Root) for row in rows.values())
        return next((sketch for sketch in sketches if sketch.era == self.root.era), None)

    async def open(self, *, whole: bool = False) -> None:
        """Read the saved checkpoint and the tail or, if they don't fit together, everything."""
        rows = await self.store.read([under(f"{self.name}/start/")])
        root = msgspec.json.decode(rows.get(f"{self.name}/start/root", "{}"), type=Root)
        saved = msgspec.json.decode(rows.get(f"{self.name}/start/checkpoint", "{}"), type=_Saved)
        resumes = not whole and saved.root == root.signature
        log = Log(self.log.gm, saved.checkpoint if resumes else root.checkpoint)
        tail = _events(await self.store.read(self._gaps(log.heads)))
        if resumes and log.reaches_behind(tail):
            await self.open(whole=True)
            return
        log.add(tail)
        self.root, self.log = root, log

    async def take_in(self, events: list[Event]) -> None:
        """Apply events that are already saved."""
        if not self.whole and self.log.reaches_behind(events):
            await self.open(whole=True)
        else:
            self.log.add(events)

    async def settle(self) -> None:
        """Move the checkpoint up once the tail is long, so that start-up and memory stay flat."""
        if len(self.log.events) < 2 * KEPT_EVENTS or not (checkpoint := self.log.checkpoint(KEPT_EVENTS)):
            return
        saved = _Saved(self.root.signature, checkpoint)
        await self.store.write({}, {f"{self.name}/start/checkpoint": text(saved)})
        tail = [
            event for event in self.log.events if event.seq > checkpoint.heads.get(event.device, Head()).seq
        ]
        self.log = Log(self.log.gm, checkpoint)
        self.log.add(tail)

    async def history(self) -> list[Event]:
        """Every event on this phone, even those that a later root has summed up."""
        return _events(await self.store.read(self._gaps({})))

    async def sealed_after(self, heads: Heads) -> tuple[list[Event], dict[str, Seal]]:
        """The events after `heads`, device by device, and each device's seal as of the same moment."""
        prefix = f"{self.name}/seal/"
        rows = await self.store.read([*self._gaps(heads), under(prefix)])
        keys = [key for key in rows if key.startswith(prefix)]
        seals = {key.removeprefix(prefix): msgspec.json.decode(rows.pop(key), type=Seal) for key in keys}
        return _events(rows), seals

    def _gaps(self, heads: Heads) -> list[tuple[str, str]]:
        """The keys between those that `heads` covers, which also finds devices that it doesn't know."""
        low, end = under(f"{self.name}/event/")
        ranges = []
        for device in sorted(heads, key=lambda device: self._key(device, 0)):
            ranges.append((low, self._key(device, 0)))
            low = self._key(device, heads[device].seq + 1)
        return [*ranges, (low, end)]

    def _key(self, device: str, seq: int) -> str:
        return f"{self.name}/event/{device}/{seq:09d}"


def _events(rows: Rows) -> list[Event]:
    return [msgspec.json.decode(row, type=Event) for row in rows.values()]
