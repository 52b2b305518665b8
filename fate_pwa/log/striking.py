"""What the shared history should look like, given all that the GM has taken back.

It is worked out afresh from the whole log, so it doesn't matter which of the GM's devices does it, or how
often. An undone event that names something hidden is emptied. A record that is hidden or erased is cut out of
every event until it is next put on the table. Undoing a Hide puts it all back.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from .events import Event, Struck, fingerprint, head_of
from .facts import DROP, ENSURE, EXPECT, PUT, SET, STRIKE, Fact, Records
from .log import Log
from .replay import Verdict
from .store import Rows, text
from .stored import StoredLog
from .stubs import (
    RESCUED,
    STRUCK,
    Subjects,
    emptied,
    is_erasure,
    is_marked,
    kept_id,
    kept_in,
    listed_marks,
    made,
    name_marks,
    named_among,
    names_in,
    recognised,
    telling_of,
    without,
)

# What didn't count mustn't start to, just because the fact at fault is cut out. These fail in its place.
_FAULTS = {Verdict.CLASHED: Fact(EXPECT, "", value=True), Verdict.FORBIDDEN: Fact(SET, "settings")}


class Secrets(NamedTuple):
    """What the GM's private log tells about the shared one."""

    hidden: Collection[str] = ()
    log: Log | None = None
    kept: Mapping[str, Event] = {}  # struck events as they were, by `kept_id`

    def ids(self, event: Event, op: str) -> set[str]:
        """The ids that the private part of the same action puts or drops."""
        private = self.log and self.log.find(event.action)
        return {fact.id for fact in private.facts if fact.op == op} if private else set()

    def deleted_names(self, record_id: str, line: str) -> set[str]:
        raw = self.log and self.log.records.get(_names_id(record_id))
        return recognised(line, raw["marks"]) if raw else set()


class Plan(NamedTuple):
    strike: list[Fact]
    keep: list[Event]  # as they were, for Undo and for the GM's own reading
    root: Records  # what the root should hold
    hidden: set[str]
    erased: dict[str, dict[str, int]]  # with each erasure's `seen`
    names: dict[str, set[str]]  # of those erased


def plans(
    private: StoredLog, shared: StoredLog | None, hidden: Collection[str]
) -> list[tuple[StoredLog, Plan]]:
    """For a seat's private log and, if it is the GM's, the shared one. Both are whole."""
    kept = {key: event for key, raw in private.log.records.items() if (event := kept_in(raw))}
    logs = {private: Secrets()}
    if shared:
        logs[shared] = Secrets({*hidden, *_discarded(private.log, shared.log)}, private.log, kept)
    events = [event for each in logs for event in (_root_as_event(each.log), *each.log.events)]
    names = names_in([*events, *kept.values()])
    return [(each, _plan(each.log, secrets, names)) for each, secrets in logs.items()]


def notes(plan: Plan, private: Records) -> list[Fact]:
    """For the GM's private log: what is about to be struck, and the list of ids that links pass on."""
    kept = [Fact(ENSURE, kept_id(event), value={"kind": STRUCK, "event": text(event)}) for event in plan.keep]
    kept += [
        Fact(ENSURE, _names_id(key), value={"kind": STRUCK, "marks": name_marks(names)})
        for key, names in plan.names.items()
        if names and _names_id(key) not in private
    ]
    listed = {"kind": STRUCK, "id": STRUCK, "hidden": sorted(plan.hidden), "erased": plan.erased}
    is_news = listed != private[STRUCK] if STRUCK in private else plan.hidden or plan.erased
    return [*kept, Fact(PUT, STRUCK, value=listed)] if is_news else kept


async def forgetting(stored: StoredLog, erased: Collection[str]) -> Rows:
    """Cuts what was deleted out of the events that the root sums up, where no strike reaches.

    A sketch's may be the only ones left, so stubs stay, which are struck once the history is whole again.
    """
    if not (stored.root.sketch and erased):
        return await stored.blanks_for(stored.root, erased)
    events = [event for event in await stored.history() if stored.log.is_below_floor(event.action)]
    names, stubs = names_in([_root_as_event(stored.log), *events]), []
    for event, subjects in telling_of(events, set(erased), stored.log.gm):
        cut = emptied(event) if event.is_strike else without(event, set(), set(erased), names, subjects)
        stubs += [replace(cut, struck=Struck(head_of(event).digest))] * (cut != event)
    return stored.event_rows(stubs)


def _discarded(private: Log, shared: Log) -> set[str]:
    """What was prepared and then undone or deleted is as secret as it was."""
    ids = {
        fact.id
        for event in private.events
        for is_unmade in [event.action in private.undone and not shared.find(event.action)]
        for fact in event.facts
        if is_erasure(fact) or (is_unmade and fact.op == PUT)
    }
    return ids - shared.records.keys()


def _names_id(record_id: str) -> str:
    return f"{STRUCK}.names.{record_id}"


def _root_as_event(log: Log) -> Event:
    """So that an old table's root is cut like any event. A sketch drops again what it lists as struck."""
    records = log.base.records
    facts = (*(Fact(PUT, key, value=raw) for key, raw in records.items()), *listed_marks(records))
    return Event(f"{log.gm}.root", 1, fingerprint(text(log.base.heads).encode()), 0, "", facts)


def _plan(log: Log, secrets: Secrets, names: dict[str, set[str]]) -> Plan:
    root = _root_as_event(log)
    stored = [root, *(event for event in log.events if not event.is_strike)]
    # Another device's strike may have put back more than this one has kept.
    written = [
        max(secrets.kept.get(kept_id(each), each), each, key=lambda e: len(e.facts)) for each in stored
    ]
    last_marks = {(fact.id, is_erasure(fact)): (event, fact) for event, fact in _marks(log, written, secrets)}
    hidden = {key for key, erases in last_marks if not erases}
    erased = {key for key, erases in last_marks if erases}
    named: set[str] = set()
    changes, keep, speaking = {}, [], Subjects()
    for now, event in zip(stored, written, strict=True):
        puts = {fact.id for fact in event.facts if made(fact)}
        if log.stands(event.action) and not event.reverses:
            shown = {fact.id for fact in event.facts if made(fact) and fact.path != RESCUED}
            for ids, erases, back in ((hidden, False, shown), (erased, True, puts)):
                marks = {key: last_marks.get((key, erases)) for key in ids & back}
                ids -= {key for key, mark in marks.items() if not mark or mark[0].clock < event.clock}
        subjects = speaking.of(event, erased)
        for key in subjects:
            names[key] |= secrets.deleted_names(key, event.says)
        lasting = without(event, set(), erased, names, subjects)
        if _is_taken_back(log, now, event, secrets):
            named |= named_among(event, secrets.hidden)
            hidden |= puts & (named_among(event, secrets.hidden) | secrets.ids(event, DROP))
            wanted = emptied(event)
        else:
            wanted = _as_judged(log, now, event, without(lasting, hidden, set(), names))
        if wanted.facts != now.facts or (wanted.says != now.says and (not wanted.says or wanted is event)):
            changes[now.slot] = wanted
            if wanted != lasting and kept_id(event) not in secrets.kept:
                keep.append(lasting)
    facts = filter(made, changes.pop(root.slot, root).facts)
    seen = {key: last_marks[key, True][1].value for key in sorted(erased)}
    records, called = {fact.id: fact.value for fact in facts}, {key: names[key] for key in seen}
    return Plan(_strike(log, changes), keep, records, hidden | named, seen, called)


def _marks(log: Log, events: list[Event], secrets: Secrets) -> Iterator[tuple[Event, Fact]]:
    """The drops that ask for a strike. A Hide of the first release has no mark, but a private part."""
    for event in events:
        drops = [fact for fact in event.facts if fact.op == DROP]
        if drops and event.seat == log.gm and log.stands(event.action) and not event.reverses:
            moved = secrets.ids(event, PUT)
            yield from ((event, fact) for fact in drops if is_marked(fact) or fact.id in moved)


def _is_taken_back(log: Log, now: Event, event: Event, secrets: Secrets) -> bool:
    if event.seat != log.gm or event.action not in log.undone:
        return False
    return bool((now.struck and not now.facts) or named_among(event, secrets.hidden))


def _as_judged(log: Log, now: Event, event: Event, cut: Event) -> Event:
    verdict = log.verdicts.get(event.action) if log.counts(event) else None
    faults = [
        fact
        for each, fact in _FAULTS.items()
        if (each is verdict or fact in now.facts) and fact not in cut.facts
    ]
    return replace(cut, facts=(*cut.facts, *faults)) if len(cut.facts) < len(event.facts) else cut


def _strike(log: Log, changes: dict[tuple[str, int], Event]) -> list[Fact]:
    """Each stub needs a strike that holds it. A strike is emptied once any of its stubs is out of date."""
    held = {event.slot: event for event in log.events}
    unlisted = {slot: event for slot, event in held.items() if event.struck}
    for strike in log.events:
        stubs = strike.stubs(log.gm)
        current = [changes.get(stub.slot) or held.get(stub.slot, stub) for stub in stubs]
        if [stub.signed for stub in stubs] != [event.signed for event in current]:
            changes |= {event.slot: event for event in (*current, emptied(strike))}
        for stub in stubs:
            if unlisted.get(stub.slot) == stub:
                del unlisted[stub.slot]
    return [
        Fact(
            STRIKE, slot[0], value=text(replace(event, struck=Struck(head_of(held.get(slot, event)).digest)))
        )
        for slot, event in (unlisted | changes).items()
    ]
