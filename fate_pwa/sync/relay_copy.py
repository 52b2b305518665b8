"""The relay's copy of the table, from which a newcomer joins while every other phone is asleep.

It is what a table link carries, as one retained message on a topic of its own, so only its keepers pay to
hear it: the GM's devices or, in their absence, one player's. Any phone that is alone is therefore a keeper.
"""

from contextlib import suppress

from fate_pwa.log.events import Heads, advanced, after, covers, latest, seat_of, unseen
from fate_pwa.log.facts import DROP
from fate_pwa.table.session import Session

from .bundle import BadBundle, Bundle, pack, pack_after, verify
from .channel import is_shut_out, on_relays
from .merge import merge
from .packing import locked, unlocked
from .peers import Peers
from .ports import LARGEST_KEPT, Network

DRAWING = 50  # ms, so that a move is drawn first
DELAY = 1000  # gathers several changes into one copy
REST = 3000  # between copies, and a second more for each 10 kB
LONGEST_REST = 300_000


class Shelf:
    """One channel's retained message."""

    def __init__(self, network: Network, relay: str, secret: str) -> None:
        self.network = network
        self.secret = f"{secret} kept"
        self.up = False
        self.frame: bytes | None = None  # the last one read
        self.unread: bytes | None = None
        self.copy: Bundle | None = None  # what is there, if it is genuine
        self.holds: Heads | None = None  # how far that goes, once this phone is content with it
        self.taken = True  # this phone has had its turn at merging the copy
        self.floor: Heads = {}  # the most that the GM has been seen to sign here
        self.sent: tuple[bytes, Bundle | None, Heads] | None = None  # until the relay sends it back
        self.tries = 0
        self.due: int | None = None
        self.rests_until = 0
        self.wire = network.shelf(relay, network.cipher.topic(self.secret), self)

    def connected(self, up: bool) -> None:
        self.up = up
        if not up:  # the relay may come back empty
            self.frame = self.copy = self.holds = self.sent = None
        self.network.wake(0)

    def heard(self, frame: bytes) -> None:
        self.unread = frame
        self.network.wake(0)

    def read(self, session: Session) -> None:
        frame, self.unread = self.unread, None
        if frame is None:
            return
        if self.sent and frame == self.sent[0]:
            (_frame, self.copy, self.holds), self.sent, self.tries = self.sent, None, 0
        elif frame != self.frame:
            self.copy, self.taken = self._opened(session, frame), False
            self.holds = _reach(self.copy) if self.copy and self.holds is not None else None
        self.frame = frame
        if self.copy and self.copy.root:
            gms = {
                each: head for each, head in _reach(self.copy).items() if seat_of(each) == session.table_id
            }
            self.floor = latest(self.floor, latest(self.copy.root.checkpoint.heads, gms))

    def put(self, bundle: Bundle | None, heads: Heads) -> None:
        """With no bundle, or one too large, the shelf is emptied: an outdated copy must not stay."""
        data = locked(self.network.cipher, self.secret, bundle) if bundle else b""
        frame = data if len(data) <= LARGEST_KEPT else b""
        self.sent, self.due = (frame, bundle if frame else None, heads), None
        self.rests_until = self.network.clock() + min(REST * 2**self.tries + len(data) // 10, LONGEST_REST)
        self.tries = min(self.tries + 1, 10)
        self.wire.keep(frame)

    def _opened(self, session: Session, frame: bytes) -> Bundle | None:
        bundle = unlocked(self.network.cipher, self.secret, frame, Bundle)
        if bundle and bundle.gm_key == session.member.gm_key and bundle.root and not _predates_strike(bundle):
            with suppress(BadBundle):
                verify(session.services.signer, bundle)
                return bundle
        return None


class Keeper:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.shelves: dict[tuple[str, str], Shelf] = {}  # by relay and secret; all but one are to be emptied
        self._unused = ""
        self._noticed: object = None
        self._current = ("", "")
        self._emptied: set[tuple[str, str]] = set()

    @property
    def kept(self) -> bool | None:
        """Whether the relay has a copy. Only a keeper can tell."""
        shelf = self.shelves.get(self._current)
        return shelf.copy is not None if shelf else None

    def expect_nobody(self, session: Session) -> None:
        """The channel was made just now, so the copy can leave before the GM turns to a chat app."""
        self._unused = session.member.channel.secret if session.member.channel else ""

    def notice(self, session: Session) -> None:
        """Have a step soon if the table or its channel has changed."""
        state = (session.shared.log.heads, session.member)
        if state != self._noticed and (self.shelves or session.is_gm):
            self.network.wake(DRAWING)
        self._noticed = state

    async def step(self, session: Session, peers: Peers, *, heard_out: bool) -> None:
        """`heard_out` is whether any phone that is online has had time to speak."""
        source, channel = peers.source(session), session.member.channel
        if heard_out:
            self._unused = ""
        heard_out |= bool(channel and channel.secret == self._unused)
        level = heard_out and not (source and not source.failures)
        is_first = all(
            seat_of(each) != session.table_id and each >= session.member.device for each in peers.heard()
        )
        self._dial(session, keeps=session.is_gm or (level and (is_first or not session.seated)))
        for key, shelf in list(self.shelves.items()):
            shelf.read(session)
            if key != self._current:
                self._empty(key, shelf)
            elif shelf.up and level:
                await self._take(session, shelf)
                await self._replace(session, shelf)

    def close(self) -> None:
        for key in list(self.shelves):
            self._hang_up(key)

    def _dial(self, session: Session, *, keeps: bool) -> None:
        member = session.member
        if member.alone or not member.channel or is_shut_out(member):
            self.close()
            return
        self._current = (member.channel.relay, member.channel.secret)
        self._emptied.discard(self._current)
        if not keeps and self._current in self.shelves:
            self._hang_up(self._current)
        for key in on_relays(session) if keeps else []:
            if key not in self.shelves and key not in self._emptied:
                self.shelves[key] = Shelf(self.network, *key)

    def _hang_up(self, key: tuple[str, str]) -> None:
        self.shelves.pop(key).wire.close()

    def _empty(self, key: tuple[str, str], shelf: Shelf) -> None:
        if shelf.copy is None and shelf.holds == {}:
            self._emptied.add(key)
            self._hang_up(key)
        elif shelf.up:
            if not (shelf.sent and shelf.sent[0] == b"") or self.network.clock() >= shelf.rests_until:
                shelf.put(None, {})
            self.network.wake(shelf.rests_until - self.network.clock())

    async def _take(self, session: Session, shelf: Shelf) -> None:
        copy, shared, taken = shelf.copy, session.shared, shelf.taken
        shelf.taken = True
        if taken or not (copy and copy.root):
            return
        # A phone that has the history waits for another's events, or it would have to fetch all of it again.
        has_history = bool(shared.log.heads) and not shared.root.sketch
        if not has_history or covers(shared.log.heads, copy.root.checkpoint.heads):
            with suppress(BadBundle):
                await merge(session, copy)

    async def _replace(self, session: Session, shelf: Shelf) -> None:
        log, now = session.shared.log, self.network.clock()
        if not (session.seated and session.member.swept) or (
            shelf.holds is not None and covers(shelf.holds, log.heads)
        ):
            return
        told = shelf.sent[2] if shelf.sent else _reach(shelf.copy) if shelf.copy else shelf.holds
        is_urgent = bool(shelf.copy or shelf.sent) and _takes_back(session, told or {})
        is_behind = not covers(log.heads, shelf.floor)
        if is_behind and not is_urgent:
            return
        if shelf.due is None:
            shelf.due = max(shelf.rests_until, now + DELAY * (shelf.holds is not None))
        if is_urgent or now >= shelf.due:
            shelf.put(None if is_behind else await _copy_of(session, shelf.copy), log.heads)
        self.network.wake((shelf.due or shelf.rests_until) - now)


async def _copy_of(session: Session, last: Bundle | None) -> Bundle | None:
    """The GM signs a new sketch. A player adds what has happened since the last."""
    shared, root = session.shared, last and last.root
    if not session.is_gm and root and covers(root.checkpoint.heads, shared.root.checkpoint.heads):
        bundle = await pack_after(session, shared, {}, root)
        if root.era == shared.root.era and not _predates_strike(bundle):
            return bundle
    bundle = await pack(session)
    return None if _predates_strike(bundle) else bundle


def _reach(bundle: Bundle) -> Heads:
    heads = bundle.root.checkpoint.heads if bundle.root else {}
    return advanced(heads, unseen(heads, bundle.events))


def _predates_strike(bundle: Bundle) -> bool:
    """Events can be struck, but a sketch is signed whole, and would still show what was taken back."""
    is_sketch = bool(bundle.root and bundle.root.sketch)
    return is_sketch and any(event.stubs(bundle.table_id) for event in bundle.events)


def _takes_back(session: Session, since: Heads) -> bool:
    return any(
        event.is_strike or event.reverses or any(fact.op == DROP for fact in event.facts)
        for event in after(since, session.shared.log.events)
        if event.seat == session.table_id
    )
