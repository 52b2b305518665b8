"""A checkpoint, the events since, and the records that they add up to."""

from bisect import bisect_left, insort
from operator import attrgetter

from .events import Action, Checkpoint, Event, advanced, seat_of
from .facts import UNDO
from .replay import Verdict, apply

SNAPSHOT_EVERY = 25
_ORDER = attrgetter("clock", "device")


class Log:
    def __init__(self, gm: str, base: Checkpoint | None = None) -> None:
        self.gm = gm
        self.base = base or Checkpoint()
        self.heads = self.base.heads
        self.records = self.base.records
        self.events: list[Event] = []
        self.undone: set[Action] = set()
        self.verdicts: dict[Action, Verdict] = {}
        self._last_word: dict[Action, Action] = {}  # the latest undo or redo of each action
        self._snapshots = [self.base.records]  # entry n: before event n * SNAPSHOT_EVERY

    @property
    def clock(self) -> int:
        return max((head.clock for head in self.heads.values()), default=0)

    def add(self, events: list[Event]) -> None:
        """Take in events not held yet, and replay from the last snapshot that they leave untouched."""
        if not events:
            return
        events = sorted(events, key=_ORDER)
        applied_so_far = len(self.events)
        for event in events:
            insort(self.events, event, key=_ORDER)
            self._note_reversal(event)
        self.heads = advanced(self.heads, events)
        first = bisect_left(self.events, min(map(reach, events)), key=_ORDER)
        if first < applied_so_far:
            del self._snapshots[first // SNAPSHOT_EVERY + 1 :]
            first -= first % SNAPSHOT_EVERY
            self.records = self._snapshots[-1]
        self._replay(first)

    def reaches_behind(self, events: list[Event]) -> bool:
        """Whether any of these belongs before the checkpoint, or reverses something in it."""
        last = self.base.last
        return any(reach(event) <= last for event in events)

    def checkpoint(self, keep: int) -> Checkpoint | None:
        """The latest checkpoint that leaves `keep` events or more, none of which reaches behind it."""
        for number in range((len(self.events) - keep) // SNAPSHOT_EVERY, 0, -1):
            cut = number * SNAPSHOT_EVERY
            checkpoint = Checkpoint(advanced(self.base.heads, self.events[:cut]), self._snapshots[number])
            if not Log(self.gm, checkpoint).reaches_behind(self.events[cut:]):
                return checkpoint
        return None

    def holds(self, action: Action) -> bool:
        index = bisect_left(self.events, action, key=_ORDER)
        return index < len(self.events) and self.events[index].action == action

    def _note_reversal(self, event: Event) -> None:
        target = event.reverses
        if target is None or event.seat not in (self.gm, seat_of(target[1])):
            return
        if event.action > self._last_word.get(target, (0, "")):
            self._last_word[target] = event.action
            if event.facts[0].op == UNDO:
                self.undone.add(target)
            else:
                self.undone.discard(target)

    def _replay(self, first: int) -> None:
        records = dict(self.records)
        for position, event in enumerate(self.events[first:], first + 1):
            if event.action not in self.undone and event.reverses is None:
                self.verdicts[event.action] = apply(records, event, self.gm)
            if position % SNAPSHOT_EVERY == 0:
                self._snapshots.append(dict(records))
        self.records = records


def reach(event: Event) -> Action:
    """The earliest place in the order that an event bears on."""
    return event.reverses or event.action
