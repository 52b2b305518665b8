"""One open table on this phone. An action is decided, saved, and only then applied."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from .log.events import LATEST_WALL_TIME, Action, Event, Head
from .log.facts import REDO, UNDO, Fact
from .log.replay import Verdict, apply
from .log.stored import Rows, StoredLog
from .membership import Means, Membership, memberships, new_membership
from .records import Deed, Seat, Settings, put, typed
from .refusal import Refusal
from .secrecy import Entry, split
from .state import Table, Typed

Entries = dict[StoredLog, Entry | None]


class Session:
    def __init__(self, means: Means, member: Membership) -> None:
        self.means = means
        self.member = member
        self.table_id = member.table_id
        self.seat = member.seat
        self.shared = StoredLog(means.store, f"table/{self.table_id}/shared", self.table_id)
        self.private = StoredLog(means.store, f"table/{self.table_id}/private/{self.seat}", self.seat)
        self._known: Typed = {}

    @classmethod
    async def found(cls, means: Means, settings: Settings) -> "Session":
        session = cls(means, new_membership(means, settings.name))
        await session.take_seat(f"GM opened {settings.name}", put(settings))
        return session

    async def open(self, *, whole: bool = False) -> "Session":
        await self.shared.open(whole=whole)
        await self.private.open(whole=whole)
        return self

    async def reopened(self) -> "Session":
        """As it now stands in storage, where another tab may have changed even the seat."""
        member = (await memberships(self.means.store)).get(self.table_id, self.member)
        if member.device != self.member.device:
            return await Session(self.means, member).open()
        self.member = member
        return await self.open()

    @property
    def seated(self) -> bool:
        return self.member.device in self.shared.log.heads or self.seat in self.shared.log.records

    @property
    def removed(self) -> bool:
        return self.seat != self.table_id and self.seat in self.shared.log.cuts

    def table(self) -> Table:
        hidden = self.private.log.records
        if len(self._known) > 2 * (len(self.shared.log.records) + len(hidden)):
            self._known = {}
        return Table(
            self.shared.log.records | hidden,
            gm=self.table_id,
            seat=self.seat,
            rng=self.means.rng,
            now=self.means.now(),
            hidden=hidden.keys(),
            known=self._known,
        )

    async def take_seat(self, says: str, *facts: Fact, name: str = "") -> None:
        seat = put(Seat(id=self.seat, key=self.member.key, name=name))
        await self._commit(lambda: {self.shared: Entry(says, [seat, *facts])}, self.member.rows())

    async def join(self, name: str) -> None:
        await self.take_seat(f"{name or 'A player'} joined", name=name)

    async def do(self, action: Callable[[Table], Deed]) -> str:
        """Answers the deed's line in the log. A Refusal changes nothing."""

        def decide() -> Entries:
            shared, private = split(action(self.table()), self.private.log.records)
            return {self.shared: shared, self.private: private}

        return await self._commit(decide, {})

    async def reverse(self, action: Action, *, redo: bool = False) -> None:
        """Undo or redo, in whichever of the two logs the action wrote."""
        logs = (self.shared, self.private)
        if not any(stored.log.holds(action) for stored in logs):
            await self.open(whole=True)
        entry = Entry("", [Fact(REDO if redo else UNDO, action[1], value=action[0])])
        await self._commit(lambda: {stored: entry for stored in logs if stored.log.holds(action)}, {})

    async def keep(self, **changes: Any) -> None:
        """Save changes to this phone's membership, and the table's name for the list of tables."""
        member = replace(self.member, name=self.table().settings.name, **changes)
        if member != self.member:
            await self.means.store.write({}, member.rows())
            self.member = member

    async def _commit(self, decide: Callable[[], Entries], also: Rows) -> str:
        while True:
            if self.removed:
                raise Refusal("The GM has removed this seat from the table.")
            now = min(self.means.now(), LATEST_WALL_TIME)
            clock = max(self.shared.log.clock + 1, self.private.log.clock + 1, now)
            events = {
                stored: self._event(stored, entry, clock) for stored, entry in decide().items() if entry
            }
            if not events:
                raise Refusal("That is part of the table as the GM’s last link gave it.")
            rows: Rows = {}
            for stored, event in events.items():
                rows |= stored.event_rows([event])
            if await self.means.store.write(rows, also):
                break
            # Another tab took this sequence number: catch up, and decide again.
            await self.open()
        for stored, event in events.items():
            await stored.take_in([event])
            await stored.settle()
        await self.keep()
        return list(events.values())[-1].says  # the private line, if there is one, is the whole story

    def _event(self, stored: StoredLog, entry: Entry, clock: int) -> Event:
        head = stored.log.heads.get(self.member.device, Head())
        draft = Event(self.member.device, head.seq + 1, head.digest, clock, entry.says, tuple(entry.facts))
        try:
            # Through JSON and back, so that what is applied now is exactly what a reload will read.
            event = msgspec.json.decode(msgspec.json.encode(draft), type=Event)
            if event.reverses is None:
                _rehearse(stored, event)
        except msgspec.ValidationError as error:
            raise Refusal(f"That is more than a table can hold ({error}).") from error
        return event


def _rehearse(stored: StoredLog, event: Event) -> None:
    """Refuse here what every phone would throw out later."""
    records = dict(stored.log.records)
    verdict = apply(records, event, stored.log.gm)
    if verdict is Verdict.FORBIDDEN:
        raise Refusal("That is for its player or the GM to change.")
    if verdict is not Verdict.APPLIED:
        raise Refusal("That is already done, or there is none left.")
    for record_id in {fact.id for fact in event.facts} & records.keys():
        typed(records[record_id])
