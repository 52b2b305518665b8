"""The one place that decides which of a deed's facts the other seats may see."""

from collections.abc import Collection
from typing import NamedTuple

from fate_pwa.log.events import Action
from fate_pwa.log.facts import DROP, PUT, SET, Fact, Raw, Records, field
from fate_pwa.log.log import Log
from fate_pwa.log.stubs import HIDDEN, STRUCK, is_marked

from .membership import Services
from .records import Deed
from .state import Table, Typed

_SEEN = ("id", "seen")  # no fact can change an id, so a note changes nothing


class Entry(NamedTuple):
    says: str
    facts: list[Fact]


class Seen(NamedTuple):
    """A record as a move saw it, or as it was when its late edits were carried over. See `late_edits.py`."""

    record: Raw
    move: Action | None = None  # None in the move itself


def split(deed: Deed, hidden_ids: Collection[str]) -> tuple[Entry | None, Entry | None]:
    """The shared part and the private part.

    A fact is private if it is about a hidden record, or puts something on one. The sentence may name
    anything that the deed touched, so it is shared only if no fact stays private.
    """
    private = list(deed.hidden)
    revealed = {fact.id for fact in private if fact.op == DROP}
    hiding = {fact.id for fact in private if fact.op == PUT}
    secret = set(hidden_ids) - revealed
    shared = []
    for fact in deed.facts:
        if fact.id in secret or (fact.op == PUT and field(fact.value, ("on",)) in secret):
            secret.add(fact.id)
            private.append(fact)
        else:
            shared.append(
                Fact(DROP, fact.id, value=HIDDEN) if fact.op == DROP and fact.id in hiding else fact
            )
    if not private:
        return Entry(deed.says, shared), None
    only_reveals = all(fact.id in revealed for fact in private) and bool(shared)
    return (
        Entry(deed.says if only_reveals else deed.public, shared) if shared or deed.public else None,
        Entry(deed.says, private),
    )


def noting_moves(table: Table, shared: Entry | None, private: Entry | None) -> Entry | None:
    """The private part, with a note of each record that the deed moves between the logs or out of a veil."""
    if not (shared and private):
        return private
    staying = {fact.id for fact in (*shared.facts, *private.facts) if fact.op != DROP}
    left = {fact.id for fact in private.facts if fact.op == DROP} - {
        fact.id for fact in private.facts if fact.op == PUT
    }
    left |= {fact.id for fact in shared.facts if is_marked(fact)}
    raws = (table.records[key] for key in sorted(left & table.records.keys()))
    notes = [noting(Seen(raw)) for raw in raws if raw["on" if raw["kind"] == "veil" else "id"] in staying]
    return Entry(private.says, [*private.facts, *notes])


def noting(seen: Seen) -> Fact:
    return Fact(SET, seen.record["id"], _SEEN, seen._asdict())


def seen_in(fact: Fact) -> Seen | None:
    if (fact.op, fact.path) != (SET, _SEEN):
        return None
    return Seen(fact.value["record"], fact.value["move"] and tuple(fact.value["move"]))


def table_of(services: Services, shared: Log, private: Log, known: Typed | None = None) -> Table:
    """As the private log's seat sees it."""
    hidden = still_hidden(private.records, shared.records)
    records = shared.records | hidden
    records.pop(STRUCK, None)
    rng, now = services.rng, services.now()
    return Table(records, gm=shared.gm, seat=private.gm, rng=rng, now=now, hidden=hidden.keys(), known=known)


def still_hidden(private: Records, shared: Records) -> Records:
    """The private log's records, but for any that another of the seat's devices has revealed.

    Until that device's private log comes, this one's copy stands in as revealing would have left it.
    """
    hidden = {key: raw for key, raw in private.items() if key not in shared and raw["kind"] != STRUCK}
    for key in sorted(private.keys() & shared.keys() - {STRUCK}):
        left = [{"kind": "original", "id": f"original.{key}", "record": private[key]}]
        if notes := private[key].get("notes"):
            left.append({"kind": "note", "id": f"{key}.note", "on": key, "text": notes})
        hidden |= {str(raw["id"]): raw for raw in left if raw["id"] not in hidden}
    return hidden
