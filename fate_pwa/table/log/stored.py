"""A log in storage: its rows, and reading back only as many as are needed."""

from collections.abc import Sequence
from typing import Protocol

import msgspec
from msgspec import Struct

from .events import Checkpoint, Event, Head, covers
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
    """The GM's signed checkpoint. A phone that joined by link has no history before it."""

    checkpoint: Checkpoint = msgspec.field(default_factory=Checkpoint)
    signature: str = ""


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
        return {f"{self.name}/start/root": text(root)}

    async def open(self, *, whole: bool = False) -> None:
        """Read the saved checkpoint and the tail or, if they don't fit together, everything."""
        rows = await self.store.read([under(f"{self.name}/start/")])
        root = msgspec.json.decode(rows.get(f"{self.name}/start/root", "{}"), type=Root)
        saved = msgspec.json.decode(rows.get(f"{self.name}/start/checkpoint", "{}"), type=Checkpoint)
        resumes = not whole and bool(saved.heads) and covers(saved.heads, root.checkpoint.heads)
        log = Log(self.log.gm, saved if resumes else root.checkpoint)
        tail = await self._events_after(log.heads)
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
        await self.store.write({}, {f"{self.name}/start/checkpoint": text(checkpoint)})
        tail = [
            event for event in self.log.events if event.seq > checkpoint.heads.get(event.device, Head()).seq
        ]
        self.log = Log(self.log.gm, checkpoint)
        self.log.add(tail)

    async def history(self) -> list[Event]:
        """Every event on this phone, even those that a later root has summed up."""
        return await self._events_after({})

    async def _events_after(self, heads: dict[str, Head]) -> list[Event]:
        # The gaps between what `heads` covers, which also finds devices that it doesn't know.
        low, end = under(f"{self.name}/event/")
        ranges = []
        for device in sorted(heads, key=lambda device: self._key(device, 0)):
            ranges.append((low, self._key(device, 0)))
            low = self._key(device, heads[device].seq + 1)
        rows = await self.store.read([*ranges, (low, end)])
        return [msgspec.json.decode(row, type=Event) for row in rows.values()]

    def _key(self, device: str, seq: int) -> str:
        return f"{self.name}/event/{device}/{seq:09d}"
