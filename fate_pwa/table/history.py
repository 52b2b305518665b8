"""The log as people read it, and what Undo and Redo would do next."""

from collections.abc import AsyncIterator, Collection, Iterator
from heapq import merge
from itertools import groupby
from typing import NamedTuple

from fate_pwa.log.events import Action, Event, Heads, after, seat_of
from fate_pwa.log.facts import EXPECT, PUT, UNDO, Fact
from fate_pwa.log.log import ORDER, Log
from fate_pwa.log.replay import Verdict
from fate_pwa.log.stored import StoredLog
from fate_pwa.log.stubs import kept_id, kept_in
from fate_pwa.text import _

from .records import Deed
from .session import Session

_FINISHES = "finishes"


class LogLine(NamedTuple):
    action: Action
    seat: str
    says: str
    undone: bool
    counted: bool  # false for a clash, or something that the seat wasn't allowed to do
    secret: bool
    reversible: bool
    facts: tuple[Fact, ...]  # of both its parts

    @property
    def remark(self) -> str:
        """Why it is crossed out, if it is."""
        return _("undone") if self.undone else "" if self.counted else _("didn’t count")


def lines(session: Session, *, secrets: bool = True) -> Iterator[LogLine]:
    """Those in memory, newest first. Without `secrets`, as the other seats read them."""
    undone = session.shared.log.undone | session.private.log.undone
    for shared, private in _actions(session, secrets):
        if line := _line(session, shared, private, undone, secrets):
            yield line


class Reader:
    """The whole log, newest first. It reads from storage only as far back as it is asked to."""

    def __init__(self, session: Session, *, secrets: bool = True, at_once: int = 50) -> None:
        self._heads = (session.shared.log.heads, session.private.log.heads)
        self._session = session
        self._read: list[LogLine] = []
        self._rest = self._lines(secrets, at_once)

    def is_current(self, session: Session) -> bool:
        return session is self._session and self._heads == (
            session.shared.log.heads,
            session.private.log.heads,
        )

    async def lines(self, start: int = 0, stop: int | None = None) -> list[LogLine]:
        while (stop is None or len(self._read) < stop) and (line := await anext(self._rest, None)):
            self._read.append(line)
        return self._read[start:stop]

    async def _lines(self, secrets: bool, at_once: int) -> AsyncIterator[LogLine]:
        session = self._session
        logs = (session.shared, session.private) if secrets else (session.shared,)
        sources = {
            (each, device): each.backwards(device, at_once) for each in logs for device in each.log.heads
        }
        fronts = {key: event for key, source in sources.items() if (event := await anext(source, None))}
        judged: set[Action] = set()  # going backwards, the first undo or redo of an action is the last word
        undone: set[Action] = set()
        while fronts:
            action = max(map(ORDER, fronts.values()))
            parts: dict[StoredLog, Event] = {}
            for stored in logs:
                key = (stored, action[1])
                if key in fronts and fronts[key].action == action:
                    event = parts[stored] = fronts.pop(key)
                    if (target := stored.log.reversed_by(event)) and target not in judged:
                        judged.add(target)
                        undone.update([target] if event.facts[0].op == UNDO else [])
                    if earlier := await anext(sources[key], None):
                        fronts[key] = earlier
            if line := _line(session, parts.get(session.shared), parts.get(session.private), undone, secrets):
                yield line


async def all_lines(session: Session, *, secrets: bool = True) -> list[LogLine]:
    return await Reader(session, secrets=secrets, at_once=10**9).lines()


def next_undo(session: Session) -> LogLine | None:
    mine = (line for line in lines(session) if line.seat == session.seat)
    return next((line for line in mine if line.reversible and not line.undone), None)


def may_undo(session: Session) -> bool:
    return not (session.shared.whole and session.private.whole) or next_undo(session) is not None


def next_redo(session: Session) -> Action | None:
    """What this seat's latest standing undo took back, if it has done nothing new since."""
    logs, redone = (session.shared.log, session.private.log), set()
    for parts in _actions(session, True):
        event = parts[1] or parts[0]
        if event is None or event.seat != session.seat:
            continue
        if (target := event.reverses) is None:
            if event.says:
                return None
        elif event.facts[0].op != UNDO:
            redone.add(target)
        elif target not in redone:
            stands = any(target in log.undone for log in logs) and not logs[0].is_below_floor(target)
            is_struck = any(log.find(target) for log in logs) and not line_of(session, target)
            return target if stands and not is_struck else None
    return None


def line_of(session: Session, action: Action) -> LogLine | None:
    shared, private = session.shared.log, session.private.log
    return _line(session, shared.find(action), private.find(action), shared.undone | private.undone, True)


async def undo(session: Session) -> LogLine | None:
    line = next_undo(session)
    await session.recall(line.action if line else (0, ""))  # an action still in storage may be the latest
    if line := next_undo(session):
        await session.reverse(line.action)
        if (first := _first_half(line)) and (earlier := await _recalled(session, first)):
            if not earlier.undone:
                await session.reverse(first)
            return earlier
    return line


async def redo(session: Session) -> LogLine | None:
    if (action := next_redo(session)) and (line := await _recalled(session, action)):
        await session.reverse(action, redo=True)
        following = (after_it := next_redo(session)) and await _recalled(session, after_it)
        if following and _first_half(following) == action:
            await session.reverse(following.action, redo=True)
        return line
    return None


def finishing(first: Action, deed: Deed) -> Deed:
    """The second half of a move that takes two events. Undo and Redo take both."""
    mark = Fact(EXPECT, "", (_FINISHES, str(first[0]), first[1]))  # it changes nothing
    return deed._replace(hidden=[*deed.hidden, mark])


def _first_half(line: LogLine) -> Action | None:
    marks = (fact.path for fact in line.facts if not fact.id and fact.path[:1] == (_FINISHES,))
    return next(((int(path[1]), path[2]) for path in marks if len(path) == 3 and path[1].isdecimal()), None)


async def _recalled(session: Session, action: Action) -> LogLine | None:
    await session.recall(action)
    return line_of(session, action)


def latest_news(log: Log, heads: Heads) -> Action | None:
    """The last event after `heads` that has something to tell."""
    return next((each.action for each in reversed(after(heads, log.events)) if news(log, each.action)), None)


def news(log: Log, action: Action) -> str:
    """Empty for a move that didn't count, or that has since been undone or struck."""
    event = log.find(action)
    if event is None or not log.stands(action):
        return ""
    if not event.reverses:
        return event.line
    target = log.reversed_by(event)
    earlier = target and log.find(target)
    if not (earlier and earlier.says and _counted(log, earlier)):
        return ""
    if earlier.action in log.undone:
        return _("Undone: {move}", move=earlier.line)
    return _("Redone: {move}", move=earlier.line)


def _counted(log: Log, event: Event) -> bool:
    return log.verdicts.get(event.action, Verdict.APPLIED) is Verdict.APPLIED


def _actions(session: Session, secrets: bool) -> Iterator[tuple[Event | None, Event | None]]:
    """Each action's shared and private part."""
    shared, private = session.shared.log, session.private.log
    events = merge(
        reversed(shared.events), reversed(private.events if secrets else []), key=ORDER, reverse=True
    )
    for action, _parts in groupby(events, key=ORDER):
        yield shared.find(action), private.find(action) if secrets else None


def _line(
    session: Session, shared: Event | None, private: Event | None, undone: Collection[Action], secrets: bool
) -> LogLine | None:
    event = private or shared  # the private line, if there is one, is the whole story
    if secrets and shared and shared.struck and not (event and event.says):
        event = kept_in(session.private.log.records.get(kept_id(shared)))
    if not (event and event.says):
        return None
    log, action = session.shared.log, event.action
    takes_seat = any(fact.op == PUT and fact.id == event.seat for fact in event.facts)
    may_reverse = session.is_gm or seat_of(event.device) == session.seat
    return LogLine(
        action,
        event.seat,
        event.line,
        undone=action in undone,
        counted=_counted(log, event),
        secret=shared is None or shared.says != event.says,
        reversible=may_reverse and not log.is_below_floor(action) and not takes_seat,
        facts=(shared.facts if shared else ()) + (private.facts if private else ()),
    )
