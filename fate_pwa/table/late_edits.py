"""Edits that a reveal, a Hide or the sharing of a sheet never saw, because they were made apart from it.

Such a move drops a record from one log and puts a copy elsewhere, so the edits land on nothing. The move
notes the record as it saw it. Replaying the log without the drop shows what it missed, and any of the seat's
devices carries that over, to each field that nothing else has changed since.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from fate_pwa.log.events import Action
from fate_pwa.log.facts import DROP, MESSAGES, REWRITE, SET, Fact, Raw, applied
from fate_pwa.log.kinds import kind_of
from fate_pwa.log.log import Log
from fate_pwa.log.merging import line_marks
from fate_pwa.log.references import Path
from fate_pwa.log.stubs import kept_id, kept_in, made

from .records import Deed, ensure
from .secrecy import Seen, noting, seen_in
from .secrets import Note, original_id
from .state import Table
from .wording import with_messages

_WITHHOLDING = ("secret", "veiled")
_STAYS = ("binned", "on", MESSAGES, *_WITHHOLDING)  # the move has settled these


class LateEdit(NamedTuple):
    move: Action
    moved: Raw
    carried: Raw  # as far as its copy has followed
    edited: Raw
    long_texts: set[Path]


def carrying_over(shared: Log, private: Log) -> list[Callable[[Table], Deed]]:
    """The actions that are due. Both logs are whole."""
    notes: dict[tuple[Action, str], list[Seen]] = {}
    for event in private.events:
        for seen in filter(None, map(seen_in, event.facts)):
            notes.setdefault((seen.move or event.action, seen.record["id"]), []).append(seen)
    edits = [edit for log in (private, shared) for edit in _missed(log, private, notes)] if notes else []
    withheld = {(edit.move, edit.edited["id"]) for edit in edits if _withholds(edit)}
    return [partial(_carry_over, edit, withheld) for edit in edits if edit.edited != edit.carried]


def _missed(log: Log, private: Log, notes: dict[tuple[Action, str], list[Seen]]) -> Iterator[LateEdit]:
    keys = {key for _move, key in notes}
    records: dict[str, Raw | None] = {key: log.base.records.get(key) for key in keys}
    long_texts: dict[str, set[Path]] = {key: set() for key in keys}
    away: dict[str, LateEdit] = {}  # since its move, and until it is put in this log again
    for event in log.events:
        if event.reverses or not log.stands(event.action):
            continue
        written = event.struck and kept_in(private.records.get(kept_id(event)))
        for fact in (fact for fact in (written or event).facts if fact.id in keys):
            edit, raw = away.get(fact.id), records[fact.id]
            if fact.op == REWRITE:
                long_texts[fact.id].add(fact.path[fact.path[:1] == ("fields",) :])
            if edit and made(fact):
                yield away.pop(fact.id)
                records[fact.id] = applied(None, fact)
            elif edit:
                # Nobody's permission is judged on a record that isn't there.
                if event.seat == private.gm and fact.op != DROP:
                    away[fact.id] = edit._replace(edited=applied(edit.edited, fact) or edit.edited)
            elif raw and fact.op == DROP and (seen := notes.get((event.action, fact.id))):
                away[fact.id] = LateEdit(
                    event.action, seen[0].record, seen[-1].record, raw, long_texts[fact.id]
                )
            else:
                records[fact.id] = applied(raw, fact)
    yield from away.values()


def _carry_over(edit: LateEdit, withheld: set[tuple[Action, str]], table: Table) -> Deed:
    """It has no line: the edit has one already, and undoing that is carried over too."""
    old, new = _unveiled(edit.carried), _unveiled(edit.edited)
    key, shown, private = new["id"], [], [noting(Seen(edit.edited, edit.move))]
    if key in table.records and not withheld & {(edit.move, key), (edit.move, new.get("on"))}:
        public = kind_of(table.records[key]).public.split()
        shown = [fact for fact in _facts(edit, table.whole(key)) if fact.path[0] in public]
    if original := table.records.get(original_id(key)):
        facts = _facts(edit, original["record"])
        private += [Fact(fact.op, original["id"], ("record", *fact.path), fact.value) for fact in facts]
    if old.get("notes") != new.get("notes") and key in table.records:
        note, written = (
            Note(id=f"{key}.note", on=key),
            [new.get("notes", ""), line_marks(old.get("notes", ""))],
        )
        private += [ensure(note), Fact(REWRITE, note.id, ("text",), written)]
    return Deed("", shown, private)


def _withholds(edit: LateEdit) -> bool:
    return any(edit.edited.get(flag) and not edit.moved.get(flag) for flag in _WITHHOLDING)


def _unveiled(raw: Raw) -> Raw:
    """A veil's fields, as part of the record that they belong to."""
    whole = with_messages(raw)
    return {**whole.get("fields", {}), "id": raw["on"]} if raw["kind"] == "veil" else whole


def _facts(edit: LateEdit, record: Raw) -> Iterator[Fact]:
    def changes(path: Path, old: Any, new: Any, now: Any) -> Iterator[Fact]:
        if len(path) == 1 and any(isinstance(each, dict) for each in (old, new)):
            old, new, now = old or {}, new or {}, now or {}  # an empty mapping isn't stored
        if new in (old, now):
            return
        if all(isinstance(each, dict) for each in (old, new, now)):
            for name in old | new:
                if path or name not in _STAYS:
                    yield from changes((*path, name), old.get(name), new.get(name), now.get(name))
        elif path in edit.long_texts:
            yield Fact(REWRITE, record["id"], path, [new or "", line_marks(old or "")])
        elif now == old:
            yield Fact(SET, record["id"], path, new)

    return changes((), _unveiled(edit.carried), _unveiled(edit.edited), record)
