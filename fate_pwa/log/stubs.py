"""Cutting records out of an event, and the marks that ask for it.

A record leaves the history when the GM drops it with a mark: `HIDDEN`, or an erasure. A hidden record's own
facts go. An erased one's name also goes from wherever it is quoted.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet
from typing import Any

from msgspec.structs import replace

from fate_pwa.text.names import short_name

from .events import Event, event_in
from .facts import DROP, ENSURE, EXPECT, MESSAGES, PUT, Fact, Raw, Records, checksum, field
from .kinds import kind_of
from .references import named_by
from .store import text

HIDDEN = "hidden"
RESCUED = ("rescued",)  # the path of a put that saves a record from an emptying. It outranks no Hide
STRUCK = "struck"  # the kind of the records in which striking keeps its own notes. No table shows them
DELETED = "Deleted"

Names = Mapping[str, AbstractSet[str]]
_TITLES = ("name", "text")


def erasure(record_id: str, seen: dict[str, int]) -> Fact:
    """`seen` is how far the GM had heard each device that ever touched the record."""
    return Fact(DROP, record_id, value=seen)


def is_erasure(fact: Fact) -> bool:
    return fact.op == DROP and isinstance(fact.value, dict)


def is_marked(fact: Fact) -> bool:
    return fact.op == DROP and fact.value is not None


def listed_marks(sketch: Records) -> list[Fact]:
    """The marks that a sketch sums up, from its list of what has been struck."""
    hidden, erased = (field(sketch, (STRUCK, name)) for name in ("hidden", "erased"))
    ids = (key for key in hidden if isinstance(key, str)) if isinstance(hidden, list) else ()
    marks = [Fact(DROP, key, value=HIDDEN) for key in ids]
    marks += [erasure(key, seen) for key, seen in erased.items()] if isinstance(erased, dict) else []
    return [mark for mark in marks if mark.id not in sketch]


def made(fact: Fact) -> Raw | None:
    """The record that a fact puts on the table."""
    is_record = fact.op in (PUT, ENSURE) and isinstance(field(fact.value, ("kind",)), str)
    return fact.value if is_record else None


def kept_in(raw: Raw | None) -> Event | None:
    """The event as it was before a strike, from the private record that keeps it."""
    return event_in(raw.get("event")) if raw and raw["kind"] == STRUCK else None


def kept_id(event: Event) -> str:
    return f"{STRUCK}.{event.device}.{event.seq}.{event.previous}"


def named_among(event: Event, ids: Collection[str]) -> set[str]:
    """Those of these records that an event changes, or puts something that refers to."""
    named = (each for fact in event.facts for each in (fact.id, *named_by(made(fact) or {})))
    return {each for each in named if each in ids}


def mentioned(event: Event) -> set[str]:
    """Holds every id in the facts. A fact can be any part of a record, so its kind's paths don't apply."""
    return set(re.split(r'[".\\]', text(event.facts)))


class Subjects:
    """Which of some records each event may speak of. Give it the events in order.

    That is those that it mentions, and those that a record which it changes refers to: the line of an
    invoke names whoever made the roll.
    """

    def __init__(self) -> None:
        self._named: dict[str, set[str]] = {}

    def of(self, event: Event, ids: AbstractSet[str]) -> set[str]:
        found = mentioned(event) & ids if ids else set()
        for fact in event.facts if found or self._named else ():
            if raw := made(fact):
                self._named[fact.id] = named_by(raw) & found if found else set()
            elif fact.op != DROP:
                found |= self._named.get(fact.id, set()) & ids
        return found


def telling_of(events: Iterable[Event], ids: AbstractSet[str], gm: str) -> Iterator[tuple[Event, set[str]]]:
    """The events that may say more of these records than that they were dropped, and of which."""
    subjects = Subjects()
    for event in sorted(events, key=lambda each: each.action):
        told: set[str] = set()
        for each in event.stubs(gm) or [event]:
            facts = tuple(fact for fact in each.facts if each.says or fact.op != DROP)
            told |= subjects.of(replace(each, facts=facts), ids) | {fact.id for fact in facts} & ids
        if told:
            yield event, told


def name_marks(names: Iterable[str]) -> list[tuple[int, str]]:
    """Enough to know a deleted name again, in a move that comes late."""
    return sorted((len(name), checksum(name)) for name in names)


def recognised(line: str, marks: Iterable[tuple[int, str]]) -> set[str]:
    return {
        line[start : start + length]
        for length, mark in marks
        for start in range(len(line) - length + 1)
        if checksum(line[start : start + length]) == mark
    }


def names_in(events: Iterable[Event]) -> dict[str, set[str]]:
    """Everything that each record has ever been called."""
    names: dict[str, set[str]] = defaultdict(set)
    for fact in (fact for event in events for fact in event.facts):
        if raw := made(fact):
            titles = [raw.get("name") or raw.get("text")]
            if raw["kind"] == "character":
                titles.append(short_name(str(titles[0] or "")))
        else:
            titles = [fact.value] if fact.path and fact.path[0] in _TITLES else []
        names[fact.id].update(title for title in titles if title and isinstance(title, str))
    return names


def emptied(event: Event) -> Event:
    return replace(event, says="", message=None, facts=())


def without(
    event: Event,
    hidden: AbstractSet[str],
    erased: AbstractSet[str],
    names: Names,
    subjects: AbstractSet[str] | None = None,
) -> Event:
    """An event that only refers to a hidden record stays as it is: that was played in public."""
    if not (hidden or erased):
        return event
    cut = [fact for fact in event.facts if fact.id in hidden or fact.id in erased]
    subjects = Subjects().of(event, erased) if subjects is None else subjects
    touched = {fact.id for fact in cut if fact.op != EXPECT} | subjects
    for fact, lender in _lent_names(event, names):
        if lender in hidden or lender in erased:
            cut, touched = [*cut, fact], touched | {lender}
    if not (cut or touched):
        return event
    words = {name for each in touched for name in names.get(each, ())}
    facts = [
        _unquoted(fact, words, erased, names)
        for fact in event.facts
        if (fact.op == DROP or fact not in cut)
        and not (fact.path[:1] == (MESSAGES,) and _quotes(fact.value, words))
    ]
    nothing_left = any(fact.op != EXPECT for fact in cut) and all(
        fact.op == EXPECT or fact.id in touched for fact in facts
    )
    speaks = not (nothing_left or any(name in event.says for name in words))
    return replace(event if speaks else emptied(event), facts=tuple(facts))


def _lent_names(event: Event, names: Names) -> list[tuple[Fact, str]]:
    """Each fact that names a record after another that the event ties it to, as a scene after its place."""
    return [
        (fact, tie.value)
        for fact in event.facts
        if fact.path == ("name",) and isinstance(fact.value, str)
        for tie in event.facts
        if tie.id == fact.id and isinstance(tie.value, str) and fact.value in names.get(tie.value, ())
    ]


def _unquoted(fact: Fact, words: set[str], erased: AbstractSet[str], names: Names) -> Fact:
    raw = made(fact)
    if kept := kept_in(raw):
        return replace(fact, value={**fact.value, "event": text(without(kept, set(), erased, names))})
    keys = ("who", "source", "text") if raw and kind_of(raw).under_way else ("who", "source")

    def unquoted(key: str, node: Any) -> Any:
        if not isinstance(node, dict):
            return DELETED if key in keys and _quotes(node, words) else node
        if key == MESSAGES:
            return {name: each for name, each in node.items() if not _quotes(each, words)}
        return {name: unquoted(name, each) for name, each in node.items()}

    return replace(fact, value=unquoted(fact.path[-1] if fact.path else "", fact.value))


def _quotes(value: object, words: set[str]) -> bool:
    return any(text(name)[1:-1] in text(value) for name in words)
