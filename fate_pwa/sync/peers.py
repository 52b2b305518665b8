"""The other phones, as last heard, and which of them to ask for what this one lacks."""

from fate_pwa.log.events import Slot, covers, seq_in
from fate_pwa.table.session import Session

from .messages import Holdings, PrivateHoldings, Want
from .stream import Stream

GONE_AFTER = 40_000
MOST_PEERS = 200
MOST_FAILURES = 3


class Peer:
    def __init__(self, name: bytes, stream: Stream, holds: Holdings, heard_at: int) -> None:
        self.name = name
        self.stream = stream
        self.holds = holds
        self.heard_at = heard_at
        self.near: list[str] = []
        self.private: PrivateHoldings | None = None  # if it is another device of this seat's
        self.failures = 0  # requests in a row that brought nothing
        self.unrelated = False  # its last answer began from a root that ours can't be merged with

    def offers(self, session: Session) -> Want:
        theirs, root = self.holds, session.shared.root
        if not covers(session.shared.log.heads, theirs.heads):
            return "news"
        has_truer_root = not theirs.sketch and (theirs.era, True) > (root.era, not root.sketch)
        if has_truer_root and covers(theirs.heads, root.checkpoint.heads):
            return "history" if root.sketch else "news"
        # Links can leave every phone with a sketch. The GM's then gathers what the others kept.
        gathers = session.is_gm and root.sketch and theirs.sketch and not root.era
        return "history" if gathers and self.failures < MOST_FAILURES else ""


class Peers:
    def __init__(self) -> None:
        self.by_name: dict[bytes, Peer] = {}

    def note(self, name: bytes, stream: Stream, holds: Holdings, now: int) -> Peer | None:
        if peer := self.by_name.get(name):
            peer.stream, peer.holds, peer.heard_at = stream, holds, now
        elif len(self.by_name) < MOST_PEERS:
            self.by_name[name] = Peer(name, stream, holds, now)
        return self.by_name.get(name)

    def forget(self, streams: list[Stream], now: int) -> None:
        """All but those heard lately on these streams."""
        self.by_name = {
            name: peer
            for name, peer in self.by_name.items()
            if peer.stream in streams and now - peer.heard_at < GONE_AFTER
        }

    def heard(self) -> set[str]:
        return {peer.holds.device for peer in self.by_name.values()}

    def present(self) -> set[str]:
        """With the devices that a peer hears: paired phones hear only the GM's."""
        return self.heard().union(*(peer.near for peer in self.by_name.values() if not peer.stream.relay))

    def holding(self, lost: set[Slot]) -> list[Peer]:
        """Those that may have one of these events, the likeliest first."""
        peers = sorted(self.by_name.values(), key=lambda peer: peer.holds.sketch)
        return [
            peer
            for peer in peers
            if any(seq <= seq_in(peer.holds.heads, each) for each, seq in lost.difference(peer.holds.lost))
        ]

    def source(self, session: Session) -> Peer | None:
        """One that hasn't let us down; then one with the whole history; then the GM."""
        return min(
            (peer for peer in self.by_name.values() if peer.offers(session)),
            key=lambda peer: (peer.failures, peer.holds.sketch, peer.holds.seat != session.table_id),
            default=None,
        )
