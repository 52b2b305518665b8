"""Restoring a table from a backup. Neither side's work is lost, whichever is newer."""

from collections.abc import Sequence
from enum import Enum
from hashlib import sha256

from msgspec.structs import replace

from fate_pwa.log.events import after, head_of, plausible
from fate_pwa.log.kinds import kind_of
from fate_pwa.log.store import text
from fate_pwa.log.stored import StoredLog
from fate_pwa.table.album import pictures_at
from fate_pwa.table.fresh import fresh_table
from fate_pwa.table.membership import Membership, Services, memberships, new_device, seat_id
from fate_pwa.table.session import Session
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from .bundle import bundle_of
from .channel import is_genuine, is_relay
from .copies import LogCopy, TableCopy
from .merge import Unrelated, merge
from .seating import leave_seat
from .terms import follows


class Restored(Enum):
    ADDED = "added"
    MERGED = "merged"
    NOTHING_NEW = "nothing new"
    APART = "apart"  # it couldn't be merged, so it stands beside the other


def check(services: Services, copy: TableCopy) -> None:
    """Refuses a copy that this phone couldn't open and write to."""
    member, signer = copy.member, services.signer
    channels = [each for each in (member.channel, *(old.channel for old in member.former)) if each]
    if not (
        signer.public_key(member.secret) == member.key
        and all(is_genuine(signer, member.gm_key, each) for each in (*channels, member.change) if each)
        and all(is_relay(each.relay) for each in channels if each.relay)
        and all(
            len({each.slot for each in log.events}) == len(log.events) for log in (copy.shared, copy.private)
        )
        and plausible(copy.shared.replayed(member.table_id).heads | copy.private.replayed(member.seat).heads)
    ):
        raise Refusal(
            _("{name} is damaged in this backup: its keys or its log don’t fit together.", name=member.name)
        )
    copy.table(services).edition  # noqa: B018  # refuses the rules of a newer release


def gives_its_seat(copy: TableCopy, here: Session | None) -> bool:
    """A phone keeps the seat that it has, unless the backup is the GM's, or the phone has nothing yet."""
    seat = copy.member.seat
    if here is None or seat in (here.seat, here.table_id):
        return True
    plays = (
        raw.get("player") for raw in here.shared.log.records.values() if kind_of(raw).changed_by == "hero"
    )
    return not (here.is_gm or seat in here.shared.log.cuts or here.hidden or here.seat in plays)


async def restore(
    services: Services, copy: TableCopy, pictures: Sequence[str] = ()
) -> tuple[Membership, Restored]:
    theirs = copy.member
    ours = (await memberships(services.store)).get(theirs.table_id)
    here = await Session(services, ours).open() if ours else None
    member = replace(theirs, device=new_device(services, theirs.key))
    if ours and here:
        if ours.seat == theirs.seat or not gives_its_seat(copy, here):
            member = ours
        else:
            await leave_seat(here)
        if member.seat == theirs.seat and follows(theirs.terms, member.terms):
            member = replace(member, terms=theirs.terms)
        live = max(ours, theirs, key=_how_late)
        member = replace(member, binned=ours.binned, alone=ours.alone, channel=live.channel)
        member = replace(member, change=live.change, former=live.former, shut_out=live.shut_out)
    session, author = await Session(services, member).open(), Session(services, theirs)
    try:
        news = await _take_in(session, author, session.shared, copy.shared)
        if member.seat == theirs.seat:
            news |= await _take_in(session, author, session.private, copy.private)
    except Unrelated:
        return await _set_apart(services, copy, pictures), Restored.APART
    news |= await session.album.add(pictures, pictures_at(session.table()))
    if not (news or member != ours):
        return member, Restored.NOTHING_NEW
    await services.store.write({}, session.member.rows())
    await session.settle()
    return session.member, Restored.MERGED if ours else Restored.ADDED


def _how_late(member: Membership) -> tuple[object, ...]:
    return (member.channel.rank if member.channel else (), member.change.rank if member.change else ())


async def _take_in(session: Session, author: Session, stored: StoredLog, log: LogCopy) -> bool:
    if not stored.log.heads:  # there is nothing to merge with, so even a damaged log comes as it is
        await stored.store.write({}, log.rows(stored), [])
        await stored.open()
        return bool(stored.log.heads)
    digests = {event.slot: head_of(event) for event in await stored.between(log.events)}
    if any(digests.get(event.slot) not in (None, head_of(event)) for event in log.events):
        raise Unrelated
    events = sorted(after(log.root.checkpoint.heads, log.events), key=lambda event: event.slot)
    return await merge(
        session, bundle_of(author, log.root, events, log.seals), private=stored is session.private
    )


async def _set_apart(services: Services, copy: TableCopy, pictures: Sequence[str]) -> Membership:
    """The copy's state as a table of its own. Its key follows from the copy, so twice makes no twin."""
    old = copy.table(services)
    secret = sha256(text([copy.member.secret, old.records]).encode()).hexdigest()
    if present := (await memberships(services.store)).get(seat_id(services.signer.public_key(secret))):
        return present
    name = _("{name} (from a backup)", name=old.settings.name[:400])
    session = await fresh_table(services, old, name, secret)
    await session.album.add(pictures, pictures_at(old))
    return session.member
