"""The streams that this phone keeps open: to the table's relay, its former ones, and paired phones."""

from collections.abc import Collection, Iterator
from itertools import count

from fate_pwa.table.session import Session

from .channel import is_shut_out, on_relays
from .ports import Network, Pairing
from .stream import Stream

MOST_PAIRED = 16


class Streams:
    def __init__(self, network: Network, name: bytes) -> None:
        self._network = network
        self._name = name
        self._numbers = count(1)
        self._open: list[Stream] = []

    def __iter__(self) -> Iterator[Stream]:
        return iter(list(self._open))

    def current(self, session: Session) -> list[Stream]:
        ours = None if is_shut_out(session.member) else session.member.channel
        return [stream for stream in self if ours and stream.secret == ours.secret]

    def dial(self, session: Session) -> None:
        """Match the streams to the table's channels."""
        wanted = on_relays(session)
        for stream in self:
            if (stream.relay, stream.secret) in wanted:
                wanted.remove((stream.relay, stream.secret))
            elif stream.relay:
                self._hang_up(stream)
        for relay, secret in wanted:
            stream = Stream(self._network, self._name, self._numbers, secret, relay)
            self._open.append(stream)
            stream.wire = self._network.dial(relay, self._network.cipher.topic(secret), stream)

    def pair(self, secret: str, heard: Collection[Stream]) -> Pairing:
        """A new stream straight to one phone, in place of any that never came up."""
        paired = [stream for stream in self if not stream.relay]
        for stream in paired:
            if stream not in heard and (not stream.up or len(paired) >= MOST_PAIRED):
                self._hang_up(stream)
        stream = Stream(self._network, self._name, self._numbers, secret)
        stream.wire = pairing = self._network.pairing(stream)
        self._open.append(stream)
        return pairing

    def close(self) -> None:
        for stream in self:
            self._hang_up(stream)

    def _hang_up(self, stream: Stream) -> None:
        self._open.remove(stream)
        stream.wire.close()
