"""Live phones fetch the whole shared history. A new era is the GM's way to withhold what came before."""

from ..log.events import Checkpoint
from ..log.facts import PUT, Records
from ..log.stored import Root
from ..parcel import signed_root
from ..records import Deed
from ..session import Session


async def begin_era(session: Session, records: Records) -> None:
    """Every phone goes on from these records. Earlier actions are never sent again, nor undone."""
    shared = session.shared
    root = signed_root(session, Root(Checkpoint(shared.log.heads, records), shared.root.era + 1))
    await session.means.store.write({}, shared.root_rows(root))
    await shared.open()


async def withhold_hidden(session: Session) -> bool:
    """Before inviting anyone: begin an era if the history shows something that has been hidden since."""
    shared, hidden = session.shared, session.private.log.records
    if session.seat != session.table_id or not hidden:
        return False
    events, _ = await shared.sealed_after(shared.root.checkpoint.heads)
    shown = {fact.id for event in events for fact in event.facts if fact.op == PUT}
    if not (shown | shared.root.checkpoint.records.keys()) & (hidden.keys() - shared.log.records.keys()):
        return False
    await begin_era(session, shared.log.records)
    await session.do(lambda _: Deed("The log starts afresh for new players"))
    return True
