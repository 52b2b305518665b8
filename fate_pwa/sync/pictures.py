"""Fetching pictures, once the events have come: one at a time, from whichever phone has it.

A hidden record's picture is asked for and sent only under the secret of the seat's own devices.
"""

from contextlib import suppress
from typing import NamedTuple

from fate_pwa.log.store import StoreFailed
from fate_pwa.table.album import hashes_in, pictures_at
from fate_pwa.table.picture import hash_of
from fate_pwa.table.session import Session

from .messages import MOST_ASKED, PictureAnswer, PictureRequest
from .own_devices import locked_for_own, locked_for_seat, opened_from_own
from .peers import MOST_PEERS, Peer, Peers
from .ports import Network
from .stream import REST_A_FRAME, Stream

PATIENCE = 8000  # for an answer, or for its next part
FIRST_PAUSE = 4000  # before a phone is asked again for what it didn't send. It doubles each time
LONGEST_PAUSE = 60_000


class _Asked(NamedTuple):
    peer: Peer
    hashes: list[str]
    until: int
    progress: int | None = None


class _Miss(NamedTuple):
    until: int = 0
    pause: int = FIRST_PAUSE // 2


class Pictures:
    def __init__(self, network: Network, peers: Peers) -> None:
        self.network = network
        self.peers = peers
        self._requests: dict[bytes, tuple[Stream, PictureRequest]] = {}  # each phone's latest
        self._asked: _Asked | None = None
        self._misses: dict[bytes, dict[str, _Miss]] = {}
        self._named: set[str] = set()
        self._named_at: object = None

    async def hear(
        self, session: Session, stream: Stream, sender: bytes, message: PictureRequest | PictureAnswer
    ) -> None:
        if isinstance(message, PictureRequest):
            if sender in self.peers.by_name and len(self._requests) < MOST_PEERS:
                self._requests[sender] = (stream, message)
            return
        data = message.data or opened_from_own(session, self.network.cipher, message.locked, str) or ""
        if hash_of(data) in await self._missing(session):
            with suppress(StoreFailed):  # play goes on without it
                await session.album.add([data])
        if self._asked and self._asked.peer.name == sender:
            held = await session.album.held()
            self._give_up(missed=not any(each in held for each in self._asked.hashes))

    async def step(self, session: Session, speaking: list[Stream], *, level: bool) -> None:
        """`level` is whether this phone has all the events that it can get."""
        for sender, (stream, request) in list(self._requests.items()):
            wait = stream.quiet_until - self.network.clock()
            if stream in speaking and (wait > 0 or stream.requests):  # events go first
                self.network.wake(max(wait, REST_A_FRAME))
                continue
            del self._requests[sender]
            if stream in speaking:
                stream.answer(await self._answer(session, request), sender)
        if level and session.seated and not self._is_waiting():
            await self._ask(
                session, [each for each in self.peers.by_name.values() if each.stream in speaking]
            )

    async def _answer(self, session: Session, request: PictureRequest) -> PictureAnswer:
        cipher, held = self.network.cipher, await session.album.held()
        own = opened_from_own(session, cipher, request.locked, list[str]) or []
        public = hashes_in(session.shared.log.records.values())
        for name in (*own[:MOST_ASKED], *(each for each in request.hashes if each in public)):
            for data in await session.album.read([name]) if name in held else ():
                if name in public:
                    return PictureAnswer(data)
                return PictureAnswer(locked=locked_for_own(session, cipher, data))
        return PictureAnswer()

    def _is_waiting(self) -> bool:
        asked, now = self._asked, self.network.clock()
        if asked and asked.progress != asked.peer.stream.progress:
            asked = self._asked = asked._replace(until=now + PATIENCE, progress=asked.peer.stream.progress)
        if asked and now < asked.until:
            self.network.wake(asked.until - now)
            return True
        self._give_up(missed=True)
        return False

    def _give_up(self, *, missed: bool) -> None:
        if self._asked and missed:
            misses = self._misses.setdefault(self._asked.peer.name, {})
            for name in self._asked.hashes:
                pause = min(2 * misses.get(name, _Miss()).pause, LONGEST_PAUSE)
                misses[name] = _Miss(self.network.clock() + pause, pause)
        self._asked = None

    async def _missing(self, session: Session) -> set[str]:
        logs = [(each.log, each.log.heads) for each in (session.shared, session.private)]
        if logs != self._named_at:
            self._named, self._named_at = pictures_at(session.table()), logs
        return self._named and self._named.difference(await session.album.held())

    async def _ask(self, session: Session, peers: list[Peer]) -> None:
        self._misses = {name: each for name, each in self._misses.items() if name in self.peers.by_name}
        if not (peers and (missing := await self._missing(session))):
            return
        now, public = self.network.clock(), hashes_in(session.shared.log.records.values())
        due = {
            (peer, name): self._misses.get(peer.name, {}).get(name, _Miss()).until
            for peer in peers
            for name in sorted(missing)
            if name in public or peer.private
        }
        if not due:
            return
        (peer, _name), soonest = min(due.items(), key=lambda each: each[1])
        if soonest > now:
            self.network.wake(soonest - now)
            return
        ready = [name for (other, name), until in due.items() if other is peer and until <= now]
        hashes = sorted(ready, key=lambda name: due[peer, name])[:MOST_ASKED]
        hidden = [each for each in hashes if each not in public]
        locked = locked_for_seat(session, self.network.cipher, hidden) if hidden else b""
        peer.stream.say(PictureRequest([each for each in hashes if each in public], locked), peer.name)
        self._asked = _Asked(peer, hashes, now + PATIENCE, peer.stream.progress)
        self.network.wake(PATIENCE)
