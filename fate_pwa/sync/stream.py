"""Messages over one wire: compressed, cut into frames and encrypted. Anything else is dropped."""

import struct
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar, cast

from msgspec import Struct

from fate_pwa.log.events import Heads
from fate_pwa.rules.values import Line

from .messages import Message, Request
from .packing import LARGEST, Damaged, packed, unpacked
from .ports import LARGEST_KEPT, Network, Wire

VERSION = 2
EVERYONE = bytes(8)
PART_BYTES = 3_900  # some builds of Mosquitto send WebSocket packets over 4096 bytes very slowly
LARGEST_FRAME = 4_000
MOST_PARTS = 3_700
MOST_WAITING = 2 * MOST_PARTS
REST_A_FRAME = 8  # ms after a long answer, so that requests can't keep a phone busy
_MOST_UNFINISHED = 6
_MOST_OLDER = 20
_MOST_REMEMBERED = 4000
_HEADER = struct.Struct("!B8s8sIHH")  # version, sender, receiver, message number, part, parts


K = TypeVar("K")
V = TypeVar("V")


class Heard(NamedTuple):
    sender: bytes
    message: Message


class _FirstVersion(Struct):
    """All that is read of what the first release says."""

    seat: Line = ""


class Stream:
    wire: Wire

    def __init__(
        self, network: Network, name: bytes, numbers: Iterator[int], secret: str, relay: str = ""
    ) -> None:
        self.network = network
        self.name = name  # new at each start, so a request recorded earlier is addressed to nobody
        self.secret = secret
        self.relay = relay  # empty between paired phones
        self.up = False
        self.listens_until: int | None = None  # None until this phone has knocked
        self.greeted = False
        self.owes_change = False  # someone here should hear that the table has moved
        self.told: Heads = {}  # what those on this stream have been sent, or have sent us
        self.quiet_until = 0
        self.requests: dict[bytes, Request] = {}  # each phone's latest, until it is answered
        self.newer = False  # a later release speaks here
        self.older: dict[str, int] = {}  # when each seat with an earlier one last spoke
        self.progress: int | None = None  # percent of a long message for this phone
        self.waiting: deque[bytes] = deque(maxlen=MOST_WAITING)
        self._numbers = numbers  # shared by all streams of this name, as listeners drop a number heard twice
        self._finished: dict[tuple[bytes, int], None] = {}
        self._unfinished: dict[tuple[bytes, int], dict[int, bytes]] = {}

    def start_over(self, secret: str = "") -> None:
        self.secret, self.listens_until, self.greeted = secret or self.secret, None, False

    def connected(self, up: bool) -> None:
        self.up = up
        self.start_over()
        self.network.wake(0)

    def heard(self, frame: bytes) -> None:
        if len(frame) <= (LARGEST_FRAME if self.waiting else LARGEST_KEPT):  # what is kept comes first
            self.waiting.append(frame)
            self.network.wake(0)

    def say(self, message: Message, to: bytes = EVERYONE) -> int:
        """Answers how many frames that took."""
        data = packed(message)
        parts = [data[start : start + PART_BYTES] for start in range(0, len(data), PART_BYTES)]
        count = next(self._numbers)
        if self.up and len(parts) <= MOST_PARTS:
            for number, part in enumerate(parts):
                header = _HEADER.pack(VERSION, self.name, to, count, number, len(parts))
                self.wire.send(self.network.cipher.lock(self.secret, header + part))
        return len(parts)

    def answer(self, message: Message, to: bytes) -> None:
        frames = self.say(message, to)
        self.quiet_until = self.network.clock() + (frames - 1) * REST_A_FRAME

    def leave_word(self, message: Message) -> None:
        """For those who come later too. The relay keeps one frame, so it isn't cut up."""
        frame = _HEADER.pack(VERSION, self.name, EVERYONE, next(self._numbers), 0, 1) + packed(message)
        locked = self.network.cipher.lock(self.secret, frame)
        if self.relay and len(locked) <= LARGEST_KEPT:
            self.wire.keep(locked)
        else:
            self.say(message)

    def read(self, frame: bytes) -> Heard | None:
        """The message that this frame completes, if it is for this phone and new."""
        plain = self.network.cipher.unlock(self.secret, frame)
        if plain is None or len(plain) < _HEADER.size:
            return None
        version, sender, to, count, number, total = _HEADER.unpack_from(plain)
        self.newer |= version > VERSION
        if version < VERSION and total == 1:
            with suppress(Damaged):
                seat = unpacked(plain[_HEADER.size :], _FirstVersion, LARGEST).seat
                _remember(self.older, seat, self.network.clock(), _MOST_OLDER)
        key = (sender, count)
        if version != VERSION or sender == self.name or to not in (EVERYONE, self.name):
            return None
        if key in self._finished or not number < total <= (MOST_PARTS if len(frame) <= LARGEST_FRAME else 1):
            return None
        parts = self._unfinished.pop(key, {})
        parts[number] = plain[_HEADER.size :]
        if to == self.name:
            self.progress = 100 * len(parts) // total if len(parts) < total else None
        if len(parts) < total:
            _remember(self._unfinished, key, parts, _MOST_UNFINISHED)
            return None
        _remember(self._finished, key, None, _MOST_REMEMBERED)
        try:
            data = b"".join(parts[each] for each in sorted(parts))
            return Heard(sender, unpacked(data, cast("type[Message]", Message), LARGEST))
        except Damaged:
            return None


def _remember(memory: dict[K, V], key: K, value: V, most: int) -> None:
    memory[key] = value
    if len(memory) > most:
        del memory[next(iter(memory))]
