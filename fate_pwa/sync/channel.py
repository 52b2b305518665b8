"""The table's secret and relay, and changing the secret when a seat is removed."""

import re
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from fate_pwa.log.events import covers, heads_at, seat_of
from fate_pwa.log.store import text
from fate_pwa.table.membership import Channel, ChannelChange, FormerChannel, Membership, Signer, seat_id
from fate_pwa.table.records import Seat
from fate_pwa.table.session import Session

from .ports import Cipher

MOST_FORMER = 3
FORMER_LASTS = 60 * 24 * 3600 * 1000

Signed = TypeVar("Signed", Channel, ChannelChange)


def is_relay(address: str) -> bool:
    """A WebSocket address, or a name beside the page."""
    pattern = r"[a-z]+|wss?://([A-Za-z0-9.-]+|\[[0-9a-fA-F:]+\])(:[0-9]{1,5})?([/?][!-~]*)?"
    return len(address) <= 200 and re.fullmatch(pattern, address) is not None


async def open_channel(session: Session, relay: str) -> None:
    """Go live, or change relay. Players follow by link, so that they see where they are being sent."""
    old = session.member.channel
    channel = Channel(old.epoch + 1, old.secret, relay) if old else Channel(0, _new_secret(session), relay)
    shut_out = session.member.shut_out if old else sorted(session.shared.log.cuts)
    await session.keep(channel=_signed(session, channel), former=[], alone=False, shut_out=shut_out)


def is_genuine(signer: Signer, gm_key: str, signed: Channel | ChannelChange) -> bool:
    return signer.verify(gm_key, _signed_text(gm_key, signed), signed.signature)


async def follow(session: Session, channel: Channel) -> bool:
    """Take a channel from a link, known to be the GM's, unless this phone has a later one."""
    ours = session.member.channel
    later = ours is None or channel.rank > ours.rank
    if later:
        await session.keep(channel=channel)
    return later


def is_shut_out(member: Membership) -> bool:
    """Whether this seat has been removed, or the table has moved on without it."""
    change, channel = member.change, member.channel
    return bool(change and channel and (member.seat in change.removed or change.to > channel.rank))


def on_relays(session: Session) -> list[tuple[str, str]]:
    """The relay and secret of the table's channel, and of the former ones that this phone still hears."""
    member, now = session.member, session.services.now()
    former = (each.channel for each in member.former if now - each.since < FORMER_LASTS)
    channels = [] if member.alone or not member.channel else [member.channel, *former]
    return [(each.relay, each.secret) for each in channels if each.relay]


async def shut_out_removed(session: Session, cipher: Cipher) -> bool:
    """On the GM's phone: a new secret if a seat has been removed. Answers whether there is news."""
    member, log = session.member, session.shared.log
    channel, former, change = member.channel, member.former, member.change
    if channel is None or not session.is_gm or not (log.cuts or member.shut_out or former):
        return False
    removed = set(log.cuts)
    seen = {device: head.seq for device, head in log.heads.items() if seat_of(device) == session.seat}
    if change and not covers(log.heads, heads_at(change.seen)):
        # Another device knows more. If it knew all that this one does, it may have undone a removal.
        is_outdated = covers(heads_at(change.seen), heads_at(seen))
        removed = set(member.shut_out) | (set() if is_outdated else removed)
    elif change and session.shared.root.sketch and covers(heads_at(change.seen), heads_at(seen)):
        # A sketch can't undo a removal that it sums up. Insisting would change the secret for ever.
        removed = set(member.shut_out)
    seats = session.table().all(Seat)
    if not removed <= set(member.shut_out):
        former = _leaving(session, channel, [seat.id for seat in seats])
        channel = _signed(session, Channel(channel.epoch + 1, _new_secret(session), channel.relay))
    is_told = change is not None and change.to == channel.rank
    wraps = (
        {seat: wrap for seat, wrap in change.wraps.items() if seat not in removed}
        if change and is_told
        else {}
    )
    # Only for seats known when the secret was dropped: whoever was removed could make up new ones.
    staying = set(former[-1].seats if former else ()) - removed - wraps.keys()
    for seat in seats:
        if (
            seat.id in staying
            and seat_id(seat.key) == seat.id
            and (key := cipher.agree(member.secret, seat.key))
        ):
            wraps[seat.id] = cipher.lock(key, msgspec.json.encode(channel))
    if change and is_told and (change.wraps, change.removed) == (wraps, sorted(removed)):
        return False
    for device, seq in change.seen.items() if change else ():
        seen[device] = max(seq, seen.get(device, 0))
    change = _signed(session, ChannelChange(channel.rank, wraps, sorted(removed), seen))
    await session.keep(channel=channel, former=former, change=change, shut_out=change.removed)
    return True


async def heed(session: Session, cipher: Cipher, change: ChannelChange) -> None:
    """Keep a change that is later than the last, and follow it if it holds the new channel for this seat."""
    member, channel = session.member, session.member.channel
    is_later = member.change is None or change.rank > member.change.rank
    if not (channel and is_later and change.to >= channel.rank):
        return
    if not is_genuine(session.services.signer, member.gm_key, change):
        return
    plain = cipher.unlock(cipher.agree(member.secret, member.gm_key), change.wraps.get(session.seat, b""))
    former = member.former
    if plain and change.to > channel.rank:
        known = [seat.id for seat in session.table().all(Seat)]
        former = _leaving(session, channel, sorted({*known, *change.wraps, *change.removed}))
        channel = msgspec.json.decode(plain, type=Channel)
    await session.keep(channel=channel, former=former, change=change, shut_out=change.removed)


def _leaving(session: Session, channel: Channel, seats: list[str]) -> list[FormerChannel]:
    return [*session.member.former, FormerChannel(channel, seats, session.services.now())][-MOST_FORMER:]


def _new_secret(session: Session) -> str:
    return session.services.rng.randbytes(32).hex()


def _signed(session: Session, value: Signed) -> Signed:
    member = session.member
    signature = session.services.signer.sign(member.secret, _signed_text(member.gm_key, value))
    return replace(value, signature=signature)


def _signed_text(gm_key: str, value: Channel | ChannelChange) -> str:
    """The class's name is part of what is signed, so it can't be changed."""
    return text(["four-dice", type(value).__name__, gm_key, replace(value, signature="")])
