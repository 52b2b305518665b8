"""The part of a live table that is between one seat's own devices, or the GM and an heir."""

from fate_pwa.table.membership import seat_id
from fate_pwa.table.session import Session
from fate_pwa.text import _

from . import handover, own_devices
from .messages import Hello, KeyRequest, Message, PrivateEvents, PrivateHoldings, SeatKeys
from .own_devices import DeviceCode, DeviceOffer
from .peers import Peer
from .ports import Cipher
from .seating import take_new_seat
from .stream import Stream


class SeatSharing:
    """Hearing something answers the session to go on with, which is another if this phone changed seat."""

    def __init__(self, cipher: Cipher) -> None:
        self.cipher = cipher
        self.offer: DeviceOffer | None = None  # to another device of this seat's
        self.claim: DeviceCode | None = None  # the seat that this phone is joining as its other device

    def ask(self, session: Session, stream: Stream) -> None:
        if self.claim and _has_history(session):
            stream.say(own_devices.key_request(session, self.cipher, self.claim))

    async def greeted(self, session: Session, peer: Peer, hello: Hello) -> Session:
        """By a phone that has all the shared log. An heir gets the GM's key; this seat's own, its secrets."""
        if peer.holds.seat != session.seat:
            key = session.is_gm and handover.heirs_key(session, peer.holds.seat)
            if key and (keys := own_devices.keys_for(session, self.cipher, key)):
                peer.stream.say(keys, peer.name)
            return session
        sibling = peer.private = own_devices.sibling_in(session, self.cipher, hello.private)
        if not (sibling and own_devices.may_read(session, sibling)):
            return session
        to_heir = own_devices.is_heir(session, sibling)
        if handover.is_succeeded(session, sibling.device) and not to_heir:
            return session  # it is leaving, so it gets no more secrets
        if not await own_devices.lacks_nothing(session, sibling):
            peer.stream.say(await own_devices.private_events(session, self.cipher, sibling), peer.name)
        elif to_heir or handover.is_succeeded(session, session.member.device):
            return await _step_down(session, sibling)
        return session

    async def heard(self, session: Session, stream: Stream, sender: bytes, message: Message) -> Session:
        if isinstance(message, PrivateEvents):
            if not (handover.is_succeeded(session, session.member.device) or await session.has_left_seat()):
                await own_devices.take_private(session, self.cipher, message)
        elif isinstance(message, KeyRequest):
            if self.offer and stream.greeted and (keys := self.offer.answer(session, self.cipher, message)):
                stream.say(keys, sender)
        elif isinstance(message, SeatKeys) and _has_history(session):
            return await self._take_seat(session, message) or session
        return session

    async def _take_seat(self, session: Session, keys: SeatKeys) -> Session | None:
        seat = seat_id(keys.key)
        pending = handover.pending_for(session) if seat == session.table_id else None
        is_awaited = pending or (self.claim and self.claim.seat == seat != session.seat)
        seated = await own_devices.take_keys(session, self.cipher, keys) if is_awaited else None
        if seated and pending:
            await handover.succeed(session, seated, pending)
        elif seated:
            await seated.services.store.write({}, seated.member.rows())
        return seated


async def _step_down(session: Session, sibling: PrivateHoldings) -> Session:
    """Once that device has all that this one would take away."""
    stored = await session.reopened()  # another tab may have written more, or taken the new seat already
    if stored is not session or not await own_devices.lacks_nothing(session, sibling):
        return stored
    if (await session.album.held()).keys() & sibling.awaits:
        return session
    with_notes = own_devices.is_heir(session, sibling)  # or else they are on this person's new phone
    return await take_new_seat(session, _("The GM’s old phone"), with_notes=with_notes)


def _has_history(session: Session) -> bool:
    return session.table_id in session.shared.log.records and not session.shared.root.sketch
