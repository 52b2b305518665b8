"""A table as its owner's backup holds it: the seat's keys and both logs."""

from typing import Annotated

from msgspec import Meta, Struct

from fate_pwa.log.events import Checkpoint, Device, Event, after, gaps
from fate_pwa.log.log import Log
from fate_pwa.log.store import Rows, StoreFailed
from fate_pwa.log.stored import Root, Seal, StoredLog
from fate_pwa.table.membership import Membership, Services
from fate_pwa.table.records import Settings
from fate_pwa.table.secrecy import table_of
from fate_pwa.table.session import Session
from fate_pwa.table.state import Table

from .bundle import MOST_DEVICES


class LogCopy(Struct, frozen=True, omit_defaults=True):
    root: Root
    events: list[Event]
    seals: Annotated[dict[Device, Seal], Meta(max_length=MOST_DEVICES)] = {}
    sketch: Root | None = None
    floor: Checkpoint | None = None  # stands in for events that were lost

    def replayed(self, gm: str) -> Log:
        log = Log(gm, self.floor or self.root.checkpoint)
        log.add(after(log.heads, self.events))
        return log

    def rows(self, stored: StoredLog) -> Rows:
        rows = stored.event_rows(self.events) | (stored.root_rows(self.root) if self.root != Root() else {})
        rows |= stored.sketch_rows(self.sketch) if self.sketch else {}
        rows |= stored.floor_rows(self.root, self.floor) if self.floor else {}
        for device, seal in self.seals.items():
            rows |= stored.seal_rows(device, seal)
        return rows


class TableCopy(Struct, frozen=True):
    member: Membership
    shared: LogCopy
    private: LogCopy

    def table(self, services: Services) -> Table:
        shared, private = self.shared.replayed(self.member.table_id), self.private.replayed(self.member.seat)
        return table_of(services, shared, private)


async def copy_of(session: Session) -> TableCopy:
    """With any unsaved work. If storage doesn't answer, it is what the session has in memory."""
    copies = []
    for stored in (session.shared, session.private):
        try:
            copy = await read_log(stored)
        except StoreFailed:
            log = stored.log
            behind = log.base.heads != stored.root.checkpoint.heads
            copy = LogCopy(stored.root, list(log.events), floor=log.base if behind else None)
        unsaved = (each.events.get(stored.name) for each in session.services.unsaved)
        copy.events.extend(event for event in unsaved if event and event not in copy.events)
        copies.append(copy)
    return TableCopy(session.member, *copies)


def is_untouched(session: Session) -> bool:
    """As a first visit leaves it: one event, which opened the table."""
    shared, member = session.shared, session.member
    return (
        shared.log.heads.keys() == {member.device}
        and shared.log.heads[member.device].seq == 1
        and not (session.private.log.heads or shared.root.era or member.channel)
        and session.table().settings == Settings()
    )


async def read_log(stored: StoredLog) -> LogCopy:
    events, seals = await stored.everything()
    root, saved = await stored.start()
    floor = (
        saved.checkpoint if saved and gaps(root.checkpoint.heads, saved.checkpoint.heads, events) else None
    )
    return LogCopy(root, events, seals, await stored.last_sketch(), floor)
