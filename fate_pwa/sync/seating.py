"""Leaving one seat at a table for another."""

from msgspec.structs import replace

from fate_pwa.log.events import Event, Head
from fate_pwa.log.facts import ENSURE, Fact, Records
from fate_pwa.log.store import ASIDE, Rows, only, spare_of, under
from fate_pwa.log.stubs import is_erasure, listed_marks
from fate_pwa.table.membership import new_membership
from fate_pwa.table.secrecy import Entry
from fate_pwa.table.session import Session

from .bundle import pack_after
from .terms import BROUGHT, brought_in


async def leave_seat(session: Session) -> None:
    """Seal what this seat wrote, so that the phone can still pass it on when it no longer has the key."""
    shared = session.shared
    rows: Rows = {}
    before_last = {device: Head(head.seq - 1) for device, head in shared.log.heads.items()}
    for run in (await pack_after(session, shared, before_last)).runs:
        rows |= shared.seal_rows(run.events[-1].device, run.seal)
    await session.services.store.write({}, rows)


def erased_by_gm(session: Session, events: list[Event]) -> set[str]:
    """The ids deleted for good by these shared events, or by those that a sketch sums up."""
    facts = [fact for event in events if event.seat == session.table_id for fact in event.facts]
    facts += listed_marks(session.shared.root.checkpoint.records)
    return {fact.id for fact in facts if is_erasure(fact)}


async def move_secrets(records: Records, new: Session) -> None:
    """A player's private notes follow them. They go ahead, so that none is lost if the phone stops midway."""
    facts = [
        Fact(ENSURE, key, BROUGHT, raw | {"player": new.seat} if "player" in raw else raw)
        for key, raw in records.items()
    ]
    if facts:
        await new.commit(lambda: {new.private: Entry("", facts)})


async def forget_secrets(old: Session) -> None:
    private = f"{old.private.name}/"
    remove = [*map(under, (private, spare_of(private), ASIDE + private))]
    if old.is_gm:  # its last link may show what it has struck since
        remove.append(only(old.shared.sketch_key))
    await old.services.store.write({}, {}, remove)


async def take_new_seat(
    session: Session, name: str, *, watching: bool = False, with_notes: bool = True
) -> Session:
    """The GM's secrets are on another phone by now, but for those that this person brought to the seat."""
    await leave_seat(session)
    old, notes = session.member, (await session.open()).hidden if with_notes else {}
    if session.is_gm:
        brought = brought_in(await session.private.history())
        brought -= erased_by_gm(session, await session.shared.history())  # on another of their devices
        notes = {key: raw for key, raw in notes.items() if key in brought}
    member = new_membership(session.services, old.name, old.gm_key)
    member = replace(member, channel=old.channel, alone=old.alone, former=old.former, change=old.change)
    seated = await Session(session.services, member).open()
    await move_secrets(notes, seated)
    await seated.join(name, watching=watching)
    await forget_secrets(session)
    return seated
