"""The envelope around an action's facts, and the checkpoint that sums up many events."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from fate_pwa.rules.values import Moment, Prose
from fate_pwa.text.stored import unpacked

from .facts import REDO, STRIKE, UNDO, Fact, Records
from .nesting import nests_within

Device = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{16}\.[a-z0-9]{1,16}\Z")]  # seat, dot, random
Sequence = Annotated[int, Meta(ge=1, lt=10**9)]
Action = tuple[int, str]  # clock and device: an action's name, and its place in the order
Slot = tuple[Device, Sequence]  # an event's place in its device's chain

LATEST_WALL_TIME = 2**46  # about the year 4200
DEEPEST_EVENTS = 32
_ROOM_AN_EVENT = 2**20  # a seat's private events move its clock too


class Struck(NamedTuple):
    """The mark of a stub: an event whose words and facts the GM has cut down."""

    digest: str  # of the event as it was written, so that its device's chain still checks
    by: Action = (0, "")  # the strike. Of two stubs for one event, the later strike's stands


class Event(Struct, frozen=True, array_like=True, gc=False):  # plain data has no cycles to collect
    device: Device
    seq: Sequence
    previous: str  # digest of this device's event before
    clock: Moment
    says: Prose  # the line in the log, in English
    facts: tuple[Fact, ...]
    message: Any = None  # how to word that line in another language
    struck: Struck | None = None

    @property
    def seat(self) -> str:
        return seat_of(self.device)

    @property
    def action(self) -> Action:
        return (self.clock, self.device)

    @property
    def slot(self) -> Slot:
        return (self.device, self.seq)

    @property
    def line(self) -> str:
        return unpacked(self.says, self.message)

    @property
    def signed(self) -> tuple[Any, ...]:
        """What is hashed and signed. With no message it is the six fields of the first release."""
        fields = (self.device, self.seq, self.previous, self.clock, self.says, self.facts)
        return fields if self.message is None else (*fields, self.message)

    @property
    def reverses(self) -> Action | None:
        """The earlier action that this event undoes or redoes. `reversals.py` explains any further facts."""
        if self.facts and (first := self.facts[0]).op in (UNDO, REDO):
            return (
                (first.value, first.id) if isinstance(first.value, int) and first.value < self.clock else None
            )
        return None

    @property
    def is_strike(self) -> bool:
        return bool(self.facts) and self.facts[0].op == STRIKE

    def stubs(self, gm: str) -> list["Event"]:
        """If this is a strike of the GM's, what takes the place of each earlier event that it names."""
        if not (self.is_strike and self.seat == gm):
            return []
        return [
            msgspec.structs.replace(stub, struck=Struck(stub.struck.digest, self.action))
            for fact in self.facts
            if (stub := event_in(fact.value)) and stub.struck and stub.clock < self.clock
        ]


def event_in(json: object) -> Event | None:
    """An event inside another is held as text, so that it nests no deeper than it did."""
    try:
        if isinstance(json, str) and nests_within(json.encode(), DEEPEST_EVENTS):
            return msgspec.json.decode(json, type=Event)
    except msgspec.DecodeError:
        pass
    return None


class Head(NamedTuple):
    """The last event held from one device."""

    seq: int = 0
    digest: str = ""
    clock: Moment = 0


Heads = dict[Device, Head]  # a version vector


class Checkpoint(Struct, frozen=True):
    heads: Heads = {}
    records: Records = {}

    def __post_init__(self) -> None:
        for record_id, raw in self.records.items():
            if raw.get("id") != record_id or not isinstance(raw.get("kind"), str):
                raise ValueError("A record has no kind, or another’s id")

    @property
    def last(self) -> Action:
        return max(((head.clock, device) for device, head in self.heads.items()), default=(0, ""))


def seat_of(device: str) -> str:
    return device.partition(".")[0]


def fingerprint(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()[:12]).decode()


def head_of(event: Event) -> Head:
    digest = event.struck.digest if event.struck else fingerprint(msgspec.json.encode(event.signed))
    return Head(event.seq, digest, event.clock)


def seq_in(heads: Heads, device: str) -> int:
    return heads[device].seq if device in heads else 0


def seqs_of(heads: Heads) -> dict[str, int]:
    return {device: head.seq for device, head in heads.items()}


def heads_at(seqs: dict[str, int]) -> Heads:
    return {device: Head(seq) for device, seq in seqs.items()}


def after(heads: Heads, events: list[Event]) -> list[Event]:
    return [event for event in events if event.seq > seq_in(heads, event.device)]


def latest(heads: Heads, other: Heads) -> Heads:
    return heads | {device: max(head, heads.get(device, Head())) for device, head in other.items()}


def covers(heads: Heads, other: Heads) -> bool:
    return all(seq_in(heads, device) >= head.seq for device, head in other.items())


def gaps(start: Heads, end: Heads, events: list[Event]) -> set[Slot]:
    """The first of each run of events that is missing on the way from `start` to `end`."""
    held = {event.slot for event in events}
    firsts = {(device, seq + 1) for device, seq in (*held, *((each, seq_in(start, each)) for each in end))}
    return {
        (device, seq) for device, seq in firsts - held if seq_in(start, device) < seq <= seq_in(end, device)
    }


def plausible(heads: Heads) -> bool:
    """Past the latest wall time a clock only counts up, so nobody can leave the others no room to."""
    latest = LATEST_WALL_TIME + _ROOM_AN_EVENT * sum(head.seq for head in heads.values())
    return all(head.clock <= latest for head in heads.values())


def advanced(heads: Heads, events: list[Event]) -> Heads:
    """`events` are in order, device by device."""
    last = {event.device: event for event in events}
    return heads | {device: head_of(event) for device, event in last.items()}


def unseen(heads: Heads, events: list[Event]) -> list[Event]:
    """The events that carry on each device's unbroken chain. Repeats, forks and strays are left out."""
    heads = dict(heads)
    fresh = []
    for event in sorted(events, key=lambda event: event.seq):
        head = heads.get(event.device, Head())
        if (event.seq, event.previous) == (head.seq + 1, head.digest) and event.clock > head.clock:
            heads[event.device] = head_of(event)
            fresh.append(event)
    return fresh
