"""Revealing and hiding any record."""

from collections.abc import Collection
from typing import Any

from fate_pwa.log.facts import DROP, PUT, Fact, Raw
from fate_pwa.log.kinds import kind_of
from fate_pwa.log.references import named_by, texts_at
from fate_pwa.rules.values import Line, Prose
from fate_pwa.text import _, joined
from fate_pwa.text.refusal import Refusal

from .editing import save
from .records import Deed, Record, put, title
from .state import Table
from .veiling import is_of_the_sheet, is_to_be_veiled
from .wording import overwriting, with_messages

UNSEEN = _("a hidden aspect")


class Original(Record, frozen=True, kw_only=True):
    """Something as it was prepared, kept once it is revealed so that it can be used again."""

    record: dict[str, Any]


class Note(Record, frozen=True, kw_only=True):
    """The GM's own, on an NPC, a card or a plan. Never revealed."""

    on: Line
    text: Prose = ""
    group: Line = ""


def original_id(record_id: str) -> str:
    return f"original.{record_id}"


def originals(table: Table) -> dict[str, Raw]:
    return {
        str(each.record.get("id")): each.record for each in table.all(Original) if each.id in table.hidden
    }


def as_prepared(table: Table) -> list[Raw]:
    """Everything hidden now or revealed since, as it was before play."""
    hidden = {key: table.records[key] for key in table.hidden}
    return [
        raw for raw in (hidden | originals(table)).values() if kind_of(raw).prepared and not raw.get("binned")
    ]


def as_shown(raw: Raw) -> Raw:
    """Its public fields. Their messages are noted afresh when stored, so a private field's stay behind."""
    public = {"id", "kind", "binned", *kind_of(raw).public.split()}
    return {name: value for name, value in with_messages(raw).items() if name in public}


def children(table: Table, record_id: str) -> list[Raw]:
    return [raw for raw in table.records.values() if raw.get("on") == record_id]


def reveal(table: Table, /, record_id: str, **changes: Any) -> Deed:
    """With its aspects, apart from those marked secret. Notes and clues stay hidden."""
    if record_id not in table.hidden:
        raise Refusal(_("That is no longer hidden."))
    raw = table.records[record_id]
    if not kind_of(raw).public:
        raise Refusal(_("That can’t be shown to the players."))
    holder = table.records.get(str(raw.get("on")))
    if holder and holder["id"] in table.hidden:
        if kind_of(holder).public:
            raise Refusal(_("Reveal {name} first.", name=title(holder)))
        changes["on"] = ""  # a plan is never revealed: its cards go on the scene
    below = [each for each in children(table, record_id) if each["id"] in table.hidden]
    going = [
        each for each in below if kind_of(each).with_holder and not (each.get("secret") or each.get("binned"))
    ]
    if is_to_be_veiled(table, raw):
        going = [each for each in going if not is_of_the_sheet(each)]
    private = [
        put(Original(id=original_id(each["id"]), record=each))
        for each in (raw, *below)
        if kind_of(each).prepared and original_id(each["id"]) not in table.records
    ]
    if notes := with_messages(raw).get("notes"):
        private += _noting(table, record_id, joined([note_on(table, record_id), notes], "\n\n"))
    says = _("Revealed: {name}", name=title(raw))
    shared = [Fact(PUT, each["id"], value=as_shown(each)) for each in (raw | changes, *going)]
    return Deed(says, shared, [*private, *(Fact(DROP, each.id) for each in shared)], says)


def hide(table: Table, record_id: str) -> Deed:
    """Players' phones have seen it, but it leaves their screens and is in no later link."""
    if record_id in table.hidden or record_id not in table.records:
        raise Refusal(_("That is already hidden."))
    own = table.whole(record_id)
    below = [each for each in children(table, record_id) if each["id"] not in table.hidden]
    ids: list[str] = [each["id"] for each in (own, *below)]
    busy = [raw for raw in table.of_kinds(lambda kind: kind.under_way) if not raw.get("binned")]
    if any(named_by(raw).intersection(ids) for raw in busy):
        raise Refusal(
            _(
                "{name} is in the middle of something that the players can see. Finish that first.",
                name=title(own),
            )
        )
    # An aspect hidden by itself stays so when its holder is revealed.
    kept: list[Raw] = [own | {"secret": True} if kind_of(own).with_holder else own]
    kept += [each for each in below if kind_of(each).lasts != "roll"]
    shown = [table.whole(key) for key in table.records if key not in table.hidden]
    return Deed(
        _("Hidden: {name}", name=title(own)),
        [*(Fact(DROP, each) for each in ids), *unquoting(table, shown, ids, UNSEEN)],
        [*(Fact(PUT, each["id"], value=each) for each in kept), *_gained_in_play(table, record_id, kept)],
    )


def _gained_in_play(table: Table, holder_id: str, records: list[Raw]) -> list[Fact]:
    """What something prepared has gained since, such as a wound, isn't preparation, though it is hidden."""
    if original_id(holder_id) not in table.records:
        return []
    return [
        put(Original(id=original_id(each["id"]), record=each | {"binned": True}))
        for each in records
        if kind_of(each).prepared and original_id(each["id"]) not in table.records
    ]


def unquoting(table: Table, among: list[Raw], ids: Collection[str], instead: str) -> list[Fact]:
    """Overwrites these records' names where others quote them, as a roll quotes each aspect invoked.

    A quote is known by its text or, as the record may have been renamed since, by an id in its key.
    """
    names = {title(table.records[each]) for each in ids}
    return [
        fact
        for raw in among
        if raw["id"] not in ids
        for path, text in texts_at(raw, kind_of(raw).quotes)
        if text in names or any(f".{each}." in f".{key}." for each in ids for key in path)
        for fact in overwriting(raw, path, instead)
    ]


def note_on(table: Table, record_id: str) -> str:
    note = table.find(Note, f"{record_id}.note")
    return note.text if note else ""


def write_note(table: Table, record_id: str, text: str) -> Deed:
    says = _("The GM’s notes on {name} changed", name=title(table.records.get(record_id, {})))
    return Deed(says, hidden=_noting(table, record_id, text))


def _noting(table: Table, record_id: str, text: str) -> list[Fact]:
    return save(table, Note(id=f"{record_id}.note", on=record_id), text=text)
