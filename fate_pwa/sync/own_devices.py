"""A seat on several devices: giving another one the seat's key, and keeping their private logs in step."""

from contextlib import suppress
from hashlib import sha256
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from fate_pwa.log.events import after, covers, heads_at, seq_in, seqs_of
from fate_pwa.log.stored import Root, StoredLog
from fate_pwa.rules.values import Line
from fate_pwa.table.membership import Key, Membership, new_device
from fate_pwa.table.session import Session

from .bundle import UNSEALED, BadBundle, Bundle, Run, bundle_of, pack_after
from .merge import merge
from .messages import MOST_LOST, Holdings, KeyRequest, PrivateEvents, PrivateHoldings, Scraps, SeatKeys
from .packing import locked, unlocked
from .ports import Cipher
from .seating import leave_seat
from .terms import follows, for_the_heir, term_names

CODE_LASTS = 10 * 60 * 1000
T = TypeVar("T")


class DeviceCode(Struct, frozen=True, array_like=True):
    """What an "Add my other device" link holds. It is not the seat's key, and works once."""

    seat: Line
    code: Key


class _Scraps(Struct, frozen=True):
    """Its own type, so that a private bundle can't be passed off as one."""

    shared: list[Run]


class DeviceOffer:
    """A code that this phone has shown, and the one phone that has used it."""

    def __init__(self, session: Session) -> None:
        self.code = DeviceCode(session.seat, session.services.rng.randbytes(32).hex())
        self.until = session.services.now() + CODE_LASTS
        self.taken_by = ""  # a public key

    def answer(self, session: Session, cipher: Cipher, request: KeyRequest) -> SeatKeys | None:
        key = unlocked(cipher, self.code.code, request.locked, str)
        is_open = session.seat == self.code.seat and session.services.now() < self.until
        if not (key and is_open and self.taken_by in ("", key)):
            return None
        self.taken_by = key
        return keys_for(session, cipher, key)


def key_request(session: Session, cipher: Cipher, code: DeviceCode) -> KeyRequest:
    return KeyRequest(locked(cipher, code.code, session.member.key))


def keys_for(session: Session, cipher: Cipher, key: str) -> SeatKeys | None:
    shared = cipher.agree(session.member.secret, key)
    return SeatKeys(session.member.key, locked(cipher, shared, session.member)) if shared else None


async def take_keys(session: Session, cipher: Cipher, keys: SeatKeys) -> Session | None:
    """This phone in the other seat, not saved yet. Only that seat can have locked what this one unlocks."""
    ours = session.member
    theirs = unlocked(cipher, cipher.agree(ours.secret, keys.key), keys.locked, Membership)
    if theirs is None or (theirs.key, theirs.gm_key) != (keys.key, ours.gm_key):
        return None
    await leave_seat(session)
    device = new_device(session.services, theirs.key)
    return await Session(
        session.services, replace(theirs, device=device, alone=ours.alone, swept=True)
    ).open()


def holdings(session: Session, stored: StoredLog) -> Holdings:
    root, lost = stored.root, sorted(stored.lost)[:MOST_LOST]
    return Holdings(session.member.device, seqs_of(stored.log.heads), root.era, root.sketch, lost)


def private_holdings(session: Session, cipher: Cipher) -> bytes:
    awaits = sorted(session.album.lacking(session.table())) if session.is_gm else []
    held = asdict(holdings(session, session.private))
    return locked_for_seat(
        session, cipher, PrivateHoldings(**held, terms=term_names(session.member), awaits=awaits)
    )


def sibling_in(session: Session, cipher: Cipher, data: bytes) -> PrivateHoldings | None:
    """What another of this seat's devices holds of the private log."""
    theirs = opened_from_own(session, cipher, data, PrivateHoldings)
    return theirs if theirs and theirs.device != session.member.device else None


async def lacks_nothing(session: Session, sibling: Holdings) -> bool:
    private = session.private
    is_level = sibling.era >= private.root.era and covers(sibling.heads, private.log.heads)
    return is_level and not await private.at(sibling.lost)


def is_heir(session: Session, sibling: PrivateHoldings) -> bool:
    """Whether the seat has passed from this device's person to that one's, at once or through others."""
    return follows(sibling.terms, term_names(session.member))


def may_read(session: Session, sibling: PrivateHoldings) -> bool:
    return sibling.terms == term_names(session.member) or is_heir(session, sibling)


async def private_events(session: Session, cipher: Cipher, sibling: PrivateHoldings) -> PrivateEvents:
    private, root = session.private, root_for(session.private, sibling)
    resent = heads_at({event.device: event.seq - 1 for event in reversed(await private.at(sibling.lost))})
    heads = sibling.heads | resent
    if is_heir(session, sibling):
        events = after(private.root.checkpoint.heads, for_the_heir(await private.history(), session.seat))
        bundle = bundle_of(session, root, after(heads, events), {})
    else:
        bundle = await pack_after(session, private, heads, root)
    return PrivateEvents(locked_for_own(session, cipher, bundle))


async def take_private(session: Session, cipher: Cipher, message: PrivateEvents) -> bool:
    if bundle := opened_from_own(session, cipher, message.locked, Bundle):
        with suppress(BadBundle):
            return await merge(session, bundle, private=True)
    return False


async def scraps(session: Session, cipher: Cipher, sibling: Holdings) -> Scraps:
    """Gaps and all, which no seal could vouch for."""
    events, seals = await session.shared.everything()
    heads = session.shared.log.heads
    runs = [
        Run(
            [event],
            seals.get(event.device, UNSEALED) if event.seq == seq_in(heads, event.device) else UNSEALED,
        )
        for event in events
        if event.seq <= seq_in(sibling.heads, event.device)
    ]
    return Scraps(locked_for_own(session, cipher, _Scraps(runs)))


def bundle_in(session: Session, cipher: Cipher, message: Scraps) -> Bundle:
    found = opened_from_own(session, cipher, message.locked, _Scraps)
    return Bundle(session.member.gm_key, Root(), found.shared) if found else Bundle(session.member.gm_key)


def root_for(stored: StoredLog, theirs: Holdings) -> Root | None:
    """This log's root, unless the other phone's events carry on from it."""
    follows_on = theirs.era >= stored.root.era and covers(theirs.heads, stored.root.checkpoint.heads)
    return None if follows_on else stored.root


def locked_for_own(session: Session, cipher: Cipher, value: object) -> bytes:
    """Only this seat's devices can open it, and none of an earlier term."""
    return locked(cipher, _own_secrets(session)[-1], value)


def locked_for_seat(session: Session, cipher: Cipher, value: object) -> bytes:
    """For this seat's devices of any term."""
    return locked(cipher, _own_secrets(session)[0], value)


def opened_from_own(session: Session, cipher: Cipher, data: bytes, kind: type[T]) -> T | None:
    return next(filter(None, (unlocked(cipher, each, data, kind) for each in _own_secrets(session))), None)


def _own_secrets(session: Session) -> list[str]:
    return [sha256(f"own devices {session.member.secret}".encode()).hexdigest(), *session.member.terms]
