"""One phone's part in a live table.

On connecting, a phone listens for a moment, in case the table has moved: other phones say so, and the
relay keeps their word on the old channel. Then it pushes what it writes, says now and then what it holds,
and asks one peer at a time for what it lacks. No phone is special and nothing is acknowledged: whatever is
lost shows as a gap in the next message.
"""

from fate_pwa.log.events import after, covers, seq_in
from fate_pwa.log.stored import Root
from fate_pwa.table.membership import ChannelChange
from fate_pwa.table.session import Session

from . import channel, handover, own_devices
from .bundle import BadBundle, Bundle, own_run, pack, pack_after, pack_lost
from .merge import Unrelated, merge
from .messages import (
    Events,
    Hello,
    Holdings,
    Knock,
    Moved,
    PictureAnswer,
    PictureRequest,
    Request,
    Scraps,
)
from .peers import GONE_AFTER, MOST_FAILURES, Peer, Peers
from .pictures import Pictures
from .ports import Network, Pairing, Wire
from .relay_copy import Keeper
from .seat_sharing import SeatSharing
from .status import State, Status
from .stream import Stream
from .streams import Streams

HEARTBEAT = 15_000
LISTENING = 1000  # after a knock, before this phone says anything of the table
REPLY_DELAY = 150  # gathers several reasons to speak into one message
PATIENCE = 2500  # for an answer, or for its next part
REST_A_CHANGE = 100
MOST_PUSHED = 200  # events; for more, peers ask
STEP_TIME = 30


class Live:
    def __init__(self, network: Network, session: Session) -> None:
        self.network = network
        self.session = session  # replaced when this phone changes seat
        self.streams = Streams(network, session.services.rng.randbytes(8))
        self.peers = Peers()
        self.pictures = Pictures(network, self.peers)
        self.keeper = Keeper(network)
        self.sharing = SeatSharing(network.cipher)
        self._speak_at = 0
        self._asked: Peer | None = None
        self._ask_at = 0
        self._heal_at = 0
        self._heal_tries = 0
        self._private = session.private.log.heads
        self._root = session.shared.root.signature

    @property
    def status(self) -> Status:
        now = self.network.clock()
        older = (seat for each in self.streams for seat, at in each.older.items() if now - at < GONE_AFTER)
        devices = frozenset(self.peers.present() - {self.session.member.device})
        progress = self._asked.stream.progress if self._asked else None
        newer = any(each.newer for each in self.streams)
        lost = len(self.session.shared.lost) + len(self.session.private.lost)
        return Status(
            self._state(bool(devices)), devices, progress, newer, frozenset(older), self.keeper.kept, lost
        )

    def _state(self, has_company: bool) -> State:
        if channel.is_shut_out(self.session.member):
            return "removed" if self.session.removed else "left behind"
        relayed = [stream for stream in self._current() if stream.relay]
        if not self._open():
            return "unreachable" if relayed else "off"
        source = self.peers.source(self.session)
        if source and (source.unrelated or source.failures < MOST_FAILURES):
            return "unrelated" if source.unrelated else "catching up"
        if has_company:
            return "live"
        return "off" if not relayed else "nobody here" if relayed[0].greeted else "unreachable"

    async def step(self) -> None:
        """Read what has come, for a short while, then do what is due."""
        try:
            await self.flush()
            until = self.network.clock() + STEP_TIME
            for stream in self.streams:
                while stream.waiting and self.network.clock() <= until:
                    await self._read(stream, stream.waiting.popleft())
            await self.flush()
            for stream in self._open():
                if stream.requests and self.network.clock() >= stream.quiet_until:
                    sender = next(iter(stream.requests))
                    stream.answer(await self._answer_to(stream.requests.pop(sender)), sender)
            await self.pictures.step(self.session, self._open(), level=self._state(True) == "live")
            await self._keep_copy()
        finally:
            self._keep_time()

    async def flush(self) -> None:
        """Match the streams to the channel, and push whatever has been saved since the last time."""
        session, now = self.session, self.network.clock()
        if not session.member.swept:
            await session.settle()
        changed = await channel.shut_out_removed(session, self.network.cipher)
        self.streams.dial(session)
        current = self._current()
        self.peers.forget([stream for stream in current if stream.up], now)
        for stream in self.streams:
            stream.owes_change |= changed
            if not stream.up:
                continue
            if stream.listens_until is None:
                stream.listens_until = now + LISTENING * bool(stream.relay and session.seated)
                stream.owes_change = stream not in current
                stream.say(Knock())
            if stream.owes_change and now >= stream.quiet_until:
                stream.owes_change, stream.quiet_until = False, now + REST_A_CHANGE
                if change := session.member.change:
                    (stream.say if stream in current else stream.leave_word)(Moved(change))
            if stream in current and stream.greeted:
                await self._push(stream)
            elif stream in current and now >= stream.listens_until and not stream.waiting:
                stream.greeted, stream.told = True, session.shared.log.heads
                self._greet(stream, asks=True)
        if self._private != session.private.log.heads and self._has_sibling:
            self._speak_soon()
            self.network.wake(REPLY_DELAY)
        self._private = session.private.log.heads
        if self._root != session.shared.root.signature:  # whoever had nothing for the last may for this
            self._root = session.shared.root.signature
            for peer in self.peers.by_name.values():
                peer.failures = 0
        self.keeper.notice(session)

    async def _keep_copy(self) -> None:
        stream = next((each for each in self._current() if each.relay and each.up), None)
        # After the listening, a player also waits for answers to its greeting: the GM may be here.
        until = stream and stream.listens_until
        wait = until + LISTENING * (not self.session.is_gm) - self.network.clock() if until else None
        if wait and wait > 0:
            self.network.wake(wait)
        await self.keeper.step(self.session, self.peers, heard_out=wait is not None and wait <= 0)

    def close(self) -> None:
        self.streams.close()
        self.keeper.close()

    def pairing(self) -> Pairing:
        assert self.session.member.channel
        heard = {peer.stream for peer in self.peers.by_name.values()}
        return self.streams.pair(self.session.member.channel.secret, heard)

    def hears(self, wire: Wire | None) -> bool:
        return any(peer.stream.wire is wire for peer in self.peers.by_name.values())

    def woke(self) -> None:
        for stream in self.streams:
            stream.start_over()

    def _current(self) -> list[Stream]:
        return self.streams.current(self.session)

    def _open(self) -> list[Stream]:
        """Those on which this phone may speak of the table."""
        return [stream for stream in self._current() if stream.up and stream.greeted]

    @property
    def _has_sibling(self) -> bool:
        """Another device of this seat's, which sends secrets only to one that it knows to be level."""
        return any(peer.holds.seat == self.session.seat for peer in self.peers.by_name.values())

    def _holds(self) -> Holdings:
        return own_devices.holdings(self.session, self.session.shared)

    def _greet(self, stream: Stream, *, asks: bool = False) -> None:
        session, cipher = self.session, self.network.cipher
        near = sorted(self.peers.heard()) if any(not each.relay for each in self.streams) else []
        stream.say(Hello(self._holds(), own_devices.private_holdings(session, cipher), near, asks))
        self.sharing.ask(session, stream)

    async def _push(self, stream: Stream) -> None:
        session, told = self.session, stream.told
        log, device = session.shared.log, session.member.device
        stream.told = log.heads
        gains = {each: head.seq - seq_in(told, each) for each, head in log.heads.items()}
        count = sum(gains.values())
        if count <= 0:
            return
        latest = log.events[-count:]
        if gains.get(device) == count == len(latest) and all(event.device == device for event in latest):
            bundle = Bundle(session.member.gm_key, runs=[own_run(session, latest)])  # no wait for storage
            stream.say(Events(self._holds(), bundle))
        elif count <= MOST_PUSHED and covers(told, session.shared.root.checkpoint.heads):
            stream.say(Events(self._holds(), await pack_after(session, session.shared, told)))
        else:
            self._greet(stream)

    async def _read(self, stream: Stream, frame: bytes) -> None:
        ours, progress = self.session.member.channel, stream.progress
        lags = ours and stream.secret != ours.secret and not stream.relay
        if ours and lags and self.network.cipher.unlock(ours.secret, frame):
            stream.start_over(ours.secret)  # the paired phone has followed the change
        heard = stream.read(frame)
        if stream.progress != progress:
            self._ask_at = self.network.clock() + PATIENCE
        if heard is None:
            return
        sender, message = heard
        if isinstance(message, Moved):
            await self._heed(stream, message.change)
        elif stream not in self._current():
            stream.owes_change = True
        elif isinstance(message, Hello | Request | Events):
            await self._hear(stream, sender, message)
        elif isinstance(message, Scraps):
            bundle = own_devices.bundle_in(self.session, self.network.cipher, message)
            await self._take(stream, sender, bundle, own=True)
        elif isinstance(message, PictureRequest | PictureAnswer):
            await self.pictures.hear(self.session, stream, sender, message)
        else:
            self._sit(await self.sharing.heard(self.session, stream, sender, message))

    async def _heed(self, stream: Stream, change: ChannelChange) -> None:
        before = self.session.member.change
        await channel.heed(self.session, self.network.cipher, change)
        member = self.session.member
        for each in self.streams:  # an older word of this phone's may be what the relay keeps there
            each.owes_change |= member.change != before and each not in self._current()
        stream.owes_change |= bool(member.change and member.change.rank > change.rank)
        ours = member.channel
        if ours and ours.rank == change.to and stream.secret != ours.secret and not stream.relay:
            stream.start_over(ours.secret)  # the GM's end of a pairing waits to hear this

    async def _hear(self, stream: Stream, sender: bytes, message: Hello | Request | Events) -> None:
        theirs, log = message.holds, self.session.shared.log
        if theirs.seat in log.cuts and theirs.seat != self.session.table_id:
            stream.owes_change = True
            return
        stream.older.pop(theirs.seat, None)
        if sender not in self.peers.by_name:
            self._speak_soon()
        peer = self.peers.note(sender, stream, theirs, self.network.clock())
        if isinstance(message, Events):
            await self._take(stream, sender, message.bundle)
        elif peer and isinstance(message, Request):
            stream.requests[sender] = message
        elif peer and isinstance(message, Hello):
            peer.near = message.near
            if message.asks or not covers(theirs.heads, log.heads):
                self._speak_soon()
            if stream.greeted and covers(theirs.heads, log.heads) and not theirs.sketch:
                before = peer.private
                self._sit(await self.sharing.greeted(self.session, peer, message))
                if peer.private != before:
                    self._speak_soon()

    async def _take(self, stream: Stream, sender: bytes, bundle: Bundle, *, own: bool = False) -> None:
        shared = self.session.shared
        before = shared.log.heads
        if not (bundle.root or shared.lost or after(before, bundle.events)):
            return
        asked = self._asked if self._asked and self._asked.name == sender else None
        try:
            news = await merge(self.session, bundle, own=own)
        except BadBundle as refusal:
            if asked:
                asked.unrelated = isinstance(refusal, Unrelated)
            return
        if not news:
            return
        device = self.session.member.device  # merging may have written something of this phone's, too
        if stream.told == before and shared.log.heads.get(device) == before.get(device):
            stream.told = shared.log.heads
        if asked:
            asked.failures, asked.unrelated, self._asked, self._ask_at = 0, False, None, 0
        if bundle.root or asked or self._has_sibling or handover.pending_for(self.session):
            self._speak_soon()

    async def _answer_to(self, request: Request) -> Events | Scraps:
        session, shared, theirs = self.session, self.session.shared, request.holds
        if request.want == "history" and shared.root.sketch and theirs.seat == session.seat:
            return await own_devices.scraps(session, self.network.cipher, theirs)
        if request.want == "history":
            bundle = await pack_after(session, shared, {}, Root() if shared.root.sketch else shared.root)
        elif request.want == "lost":
            bundle = await pack_lost(session, theirs.lost)
        elif theirs.seqs:
            bundle = await pack_after(session, shared, theirs.heads, own_devices.root_for(shared, theirs))
        else:
            bundle = await pack(session)
        return Events(self._holds(), bundle)

    def _sit(self, session: Session) -> None:
        if session is not self.session:
            self.session, self.sharing = session, SeatSharing(self.network.cipher)
            for peer in self.peers.by_name.values():
                peer.private = None
            self._speak_soon()

    def _speak_soon(self) -> None:
        self._speak_at = min(self._speak_at, self.network.clock() + REPLY_DELAY)

    def _keep_time(self) -> None:
        now, current, speaking = self.network.clock(), self._current(), self._open()
        up = [stream for stream in self.streams if stream.up]
        # Changes of channel get lost too. The GM repeats them, and a phone that is shut out asks again.
        reminding = [each for each in up if each not in current and (self.session.is_gm or not current)]
        if now >= self._speak_at:
            self._speak_at = now + HEARTBEAT
            for stream in speaking:
                self._greet(stream)
            for stream in reminding:
                stream.owes_change = True
        due = [self._speak_at] if speaking or reminding else []
        due += [each.quiet_until for each in up if each.owes_change or (each.requests and each in speaking)]
        due += [each.listens_until or now for each in up if each in current and not each.greeted]
        if any(stream.waiting for stream in self.streams):
            due.append(now)  # the answer may be among them
        elif self._ask(now):
            due.append(self._ask_at)
        self._ask_for_lost(now)
        if due:
            self.network.wake(max(0, min(due) - now))

    def _ask(self, now: int) -> bool:
        """Answers whether anything is still wanted."""
        session = self.session
        if self._asked and self._asked.offers(session) and self._asked.name in self.peers.by_name:
            if now < self._ask_at:
                return True
            self._asked.failures += 1
        source = self.peers.source(session)
        self._asked = peer = source if source and source.stream in self._open() else None
        if peer:
            self._ask_at = now + PATIENCE * min(2**peer.failures, 16)
            peer.stream.progress = None
            peer.stream.say(Request(self._holds(), peer.offers(session)), peer.name)
        return peer is not None

    def _ask_for_lost(self, now: int) -> None:
        """Each peer in turn, and apart from asking for news: nobody may have them, and play can't wait."""
        lost = self.session.shared.lost
        if lost and now >= self._heal_at and (peers := self.peers.holding(lost)):
            peer = peers[self._heal_tries % len(peers)]
            if peer.stream in self._open():
                self._heal_at, self._heal_tries = now + HEARTBEAT, self._heal_tries + 1
                peer.stream.say(Request(self._holds(), "lost"), peer.name)
