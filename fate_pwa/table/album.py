"""A table's pictures on this phone: rows of their own, apart from the logs and checkpoints.

A picture stays while a record names it. After that it is kept for Undo by the GM and by whoever added it,
for as long as an event names it. Striking cuts it out of the events, so then it goes.
"""

import re
from collections.abc import Collection, Iterable
from itertools import repeat

from fate_pwa.log.facts import Raw
from fate_pwa.log.kinds import KINDS, kind_of
from fate_pwa.log.store import Store, only, under
from fate_pwa.log.stored import StoredLog

from .picture import HASH_LENGTH, LARGE, hash_of
from .state import Table

_DATA = re.compile(r"data:image/(?:webp|jpeg);base64,[A-Za-z0-9+/]+={0,2}")
_FIELDS = sorted({"picture", *(kind.holds for kind in KINDS.values() if kind.holds)})
_NAMED = "named"  # in the index, unless it holds the key of the event for which a picture is kept


def key_of(table_id: str, picture: str) -> str:
    return f"table/{table_id}/picture/{picture}"


def is_picture(data: str) -> bool:
    return len(data) <= LARGE.letters and _DATA.fullmatch(data) is not None


def hashes_in(records: Iterable[Raw]) -> set[str]:
    found = set()
    for raw in records:
        while raw:  # a place holds a map, and an original holds either
            picture = raw.get("picture")
            if isinstance(picture, dict) and isinstance(name := picture.get("hash"), str):
                found.add(name)
            inner = raw.get(kind_of(raw).holds)
            raw = inner if isinstance(inner, dict) and isinstance(inner.get("kind"), str) else {}
    return {name for name in found if len(name) == HASH_LENGTH}


def pictures_at(table: Table) -> set[str]:
    """With those in the bin and, in a seat's own view, those that it has hidden."""
    return hashes_in(_pictured(table))


def _pictured(table: Table) -> list[Raw]:
    return table.of_kinds(lambda kind: kind.holds or "picture" in kind.public)


class Album:
    def __init__(self, store: Store, table_id: str) -> None:
        self._store = store
        self._table_id = table_id
        self._prefix = f"table/{table_id}/pictures/"  # the index: a short row for each picture
        self._index: dict[str, str] | None = None
        self._tidied: object = None

    def forget(self) -> None:
        """Another tab may have changed it."""
        self._index = self._tidied = None

    async def held(self) -> dict[str, str]:
        if self._index is None:
            rows = await self._store.read([under(self._prefix)])
            self._index = {key.removeprefix(self._prefix): row for key, row in rows.items()}
        return self._index

    def lacking(self, table: Table) -> set[str]:
        """Without asking storage: until `held` has, that is every picture."""
        return pictures_at(table).difference(self._index or ())

    async def read(self, hashes: Collection[str]) -> list[str]:
        """Those that are here and whole. One that is damaged goes, so that it is fetched again."""
        keys = {key_of(self._table_id, each): each for each in sorted(hashes)}
        rows = await self._store.read([*map(only, keys)]) if keys else {}
        if damaged := [keys[key] for key, data in rows.items() if hash_of(data) != keys[key]]:
            await self._revise({}, damaged)
        return [data for key, data in rows.items() if keys[key] not in damaged]

    async def add(self, pictures: Iterable[str], wanted: Collection[str] | None = None) -> bool:
        """Answers whether any was new. One that is here is written again, which mends it if it is damaged."""
        found = {hash_of(data): data for data in pictures if is_picture(data)}
        if not (new := {name: data for name, data in found.items() if wanted is None or name in wanted}):
            return False
        held, index = await self.held(), dict.fromkeys(new, _NAMED)
        rows = {key_of(self._table_id, name): data for name, data in new.items()}
        await self._store.write({}, rows | {self._prefix + name: row for name, row in index.items()})
        self._index, self._tidied = held | index, None
        return not new.keys() <= held.keys()

    async def copy_from(self, old: Table, new: Table) -> None:
        """For a table that starts from another on this phone."""
        await self.add(await Album(self._store, old.gm).read(pictures_at(new)))

    async def tidy(self, table: Table, shared: StoredLog, private: StoredLog) -> None:
        """This runs after every tap, and few of them change a picture. A strike makes its log anew."""
        records = _pictured(table)
        now = (shared.log, private.log, [list(map(dict.get, records, repeat(name))) for name in _FIELDS])
        if now == self._tidied:
            return
        held = await self.held()
        if spare := {name: held[name] for name in held.keys() - hashes_in(records)}:
            events = await self._store.read([only(key) for key in spare.values()])
            if unsure := [name for name, key in spare.items() if name not in events.get(key, "")]:
                own = f"{shared.name}/event/{'' if table.is_gm else table.seat}"
                await self._keep_or_drop(unsure, own, f"{private.name}/event/")
        self._tidied = now

    async def _keep_or_drop(self, hashes: list[str], *prefixes: str) -> None:
        events = await self._store.read([*map(under, prefixes)])
        reasons = {name: next((key for key, row in events.items() if name in row), "") for name in hashes}
        kept = {name: key for name, key in reasons.items() if key}
        await self._revise(kept, reasons.keys() - kept)

    async def _revise(self, kept: dict[str, str], gone: Iterable[str]) -> None:
        remove = [only(key) for name in gone for key in (self._prefix + name, key_of(self._table_id, name))]
        await self._store.write({}, {self._prefix + name: key for name, key in kept.items()}, remove)
        self._index = None
