"""The one way into a log for what another phone wrote: by relay, pairing, link or backup."""

from contextlib import suppress

from fate_pwa.log.events import (
    Event,
    Head,
    Heads,
    advanced,
    after,
    covers,
    gaps,
    head_of,
    latest,
    plausible,
    seat_of,
    seq_in,
    unseen,
)
from fate_pwa.log.facts import DROP, EXPECT
from fate_pwa.log.store import ASIDE, Range, Rows, only, under
from fate_pwa.log.stored import Root, StoredLog
from fate_pwa.log.stubs import STRUCK, is_marked, listed_marks, mentioned
from fate_pwa.table.secrecy import seen_in
from fate_pwa.table.session import Entries, Session
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from .bundle import MOST_DEVICES, BadBundle, Bundle, Run, verify
from .handover import play_on
from .own_work import work_at_risk

MOST_PHONES = 500
STAND_IN = ".0"  # ends the name of a device that wrote one pause card


class Unrelated(BadBundle):
    """Each side's root sums up events that the other never got, and can't get now."""


async def merge(session: Session, bundle: Bundle, *, private: bool = False, own: bool = False) -> bool:
    """Check a bundle, then save and apply whatever in it is new. Answers whether anything was.

    A bundle that is `private` or `own` is not signed: it comes from whoever holds this seat's key.
    """
    stored = session.private if private else session.shared
    if bundle.table_id != session.table_id:
        raise BadBundle(_("This link is for another table."))
    if not (private or own):
        verify(session.services.signer, bundle)
    missed = private and _misses_an_edit(session, bundle)
    at_risk = await work_at_risk(session, stored, bundle)
    refused = None
    while True:
        root = await _better_root(stored, bundle, stored.log.gm == session.seat)
        heads = latest(stored.log.heads, root.checkpoint.heads) if root else stored.log.heads
        runs = _joining(stored, heads, bundle.runs)
        fresh = [event for run in runs for event in after(heads, run.events)]
        lacking, held = await _lacking(stored, bundle, root, heads, stored.log.gm == session.seat)
        if not (root or fresh or lacking):
            return False
        reached = advanced(heads, fresh)
        _check_room(heads, reached)
        # A lost event may have been struck since the bundle was made.
        strikes = await stored.history() if lacking and not root else held
        rows = await stored.rows_for(fresh + lacking, fresh + lacking + strikes)
        new = {key: rows.pop(key) for key in stored.event_rows(fresh)}
        for run in runs:
            last = run.events[-1]
            if head_of(last) == reached.get(last.device) and run.seal.signature and not last.struck:
                rows |= stored.seal_rows(last.device, run.seal)
        more, remove = await _tidying(session, stored, root, fresh + lacking + held)
        remove += stored.set_aside(lacking)
        if new == refused:  # their keys are held by rows that were set aside
            new, rows = {}, rows | new
        if await session.services.store.write(new, more | rows, remove):
            break
        refused = new
        await stored.open()  # another tab saved some of them first
    await (stored.open(whole=True) if root or lacking else stored.take_in(fresh))
    if not session.removed:
        for entry in at_risk:
            entries: Entries = {stored: entry}
            with suppress(Refusal):
                await session.commit(entries.copy)
    if not private:
        await play_on(session, fresh + lacking)
    if (
        stored.log.gm == session.seat
        and session.seated
        and (root or missed or _stirs(session, stored, fresh + lacking))
    ):
        await session.keep(swept=False)
        await session.settle()
    await stored.settle()
    await session.tidy_album()
    return True


async def _better_root(stored: StoredLog, bundle: Bundle, is_own: bool) -> Root | None:
    """The bundle's root if it should replace this phone's, and loses nothing that this phone's sums up."""
    root, ours, heads = bundle.root, stored.root, stored.log.heads
    if root is None or root == ours:
        return None
    is_ahead = not covers(heads, root.checkpoint.heads)
    if root.sketch:
        # Late events are applied to a sketch out of their order, which the GM's next one puts right.
        is_level = ours.sketch and covers(root.checkpoint.heads, heads)
        wanted = is_ahead or (is_level and root.checkpoint.records != stored.log.records)
        wanted |= not is_own and _stands_in(stored, root)
    else:
        wanted = is_ahead or (root.era, True) > (ours.era, not ours.sketch)
    if not wanted:
        return None
    start, end = root.checkpoint.heads, ours.checkpoint.heads
    if covers(start, end) or not gaps(start, end, [*bundle.events, *await stored.history()]):
        return root
    if is_ahead and (root.era >= ours.era if root.sketch else not ours.sketch):
        raise Unrelated(_("This link is from another copy of the GM’s table. Ask the GM for a new one."))
    return None


def _stands_in(stored: StoredLog, sketch: Root) -> bool:
    """Whether it sums up a lost event. One from before the GM's last move could show what was struck."""
    heads = sketch.checkpoint.heads
    gms = {device: head for device, head in stored.log.heads.items() if seat_of(device) == stored.log.gm}
    return covers(heads, gms) and any(seq <= seq_in(heads, device) for device, seq in stored.lost)


def _joining(stored: StoredLog, heads: Heads, runs: list[Run]) -> list[Run]:
    """The runs that carry on this phone's chains. A strike waits for every event that it names."""

    def joins(run: Run) -> bool:
        first = after(heads, run.events)[:1]
        return not first or bool(unseen(heads, first))

    runs = list(filter(joins, runs))
    reached = latest(heads, {run.events[-1].device: Head(run.events[-1].seq) for run in runs})
    return [
        run
        for run in runs
        if all(
            stub.seq <= seq_in(reached, stub.device)
            for event in after(heads, run.events)
            for stub in event.stubs(stored.log.gm)
        )
    ]


async def _lacking(
    stored: StoredLog, bundle: Bundle, root: Root | None, heads: Heads, is_own: bool
) -> tuple[list[Event], list[Event]]:
    """The bundle's events that this phone is past but doesn't hold; and, under a new root, those it holds.

    They are the history behind a sketch, or events that were damaged. The GM also keeps part of a history.
    """
    if bundle.root is None and not stored.lost:
        return [], []
    is_gathered = stored.root.sketch and not stored.root.era and bundle.root == Root() and is_own
    floor = {} if is_gathered else (root or stored.root).checkpoint.heads
    past = [event for event in after(floor, bundle.events) if event.seq <= seq_in(heads, event.device)]
    held = after(floor, await (stored.history() if root else stored.between(past)))
    slots = {event.slot for event in held}
    return [event for event in past if event.slot not in slots], held if root else []


async def _tidying(
    session: Session, stored: StoredLog, root: Root | None, events: list[Event]
) -> tuple[Rows, list[Range]]:
    """The new root's rows, and the end of whatever else on this phone holds what has been struck."""
    rows: Rows = {}
    remove: list[Range] = []
    if strikes := [event for event in events if event.is_strike]:
        remove.append(under(f"{ASIDE}{stored.name}/"))
        sketch = await stored.last_sketch()
        if not sketch or after(sketch.checkpoint.heads, strikes):
            remove.append(only(stored.sketch_key))
    if root is None:
        return rows, remove
    ours, heads = stored.root, root.checkpoint.heads
    remove.append(only(stored.checkpoint_key))
    if root.sketch:
        # Every event that a sketch sums up is on one of the GM's devices, which keep it for the history.
        marks = [] if session.is_gm else listed_marks(root.checkpoint.records)
        rows = await stored.blanks_for(root, {mark.id for mark in marks})
    elif heads != ours.checkpoint.heads and (root.era > ours.era or ours.sketch):
        remove += stored.summed_up(root)  # the first release began an era in order to delete these
        if last := seq_in(heads, session.member.device):  # a tab that is behind must find its number taken
            rows = stored.taken_rows(session.member.device, last)
    return rows | stored.root_rows(root), remove


def _stirs(session: Session, stored: StoredLog, events: list[Event]) -> bool:
    """Whether these may change what should be struck: another device took something back, or one was late."""
    facts = [fact for event in events for fact in event.facts[bool(event.reverses) :]]
    dropped = {fact.id for fact in facts if fact.op == DROP} - session.private.log.records.keys()
    erased = set(session.private.log.records.get(STRUCK, {}).get("erased", ()))
    if any(
        (each.seat == stored.log.gm and each.reverses) or (erased and erased & mentioned(each))
        for each in events
    ):
        return True
    return any(
        is_marked(fact)
        or fact.id.startswith(f"{STRUCK}.")
        or not (fact.op == EXPECT or fact.id in dropped or fact.id in stored.log.records)
        for fact in facts
    )


def _misses_an_edit(session: Session, bundle: Bundle) -> bool:
    """Whether another of this seat's devices moved a record that this one holds otherwise."""
    records = session.shared.log.records | session.private.log.records
    facts = (fact for event in after(session.private.log.heads, bundle.events) for fact in event.facts)
    return any(records.get(seen.record["id"]) != seen.record for seen in filter(None, map(seen_in, facts)))


def _check_room(heads: Heads, reached: Heads) -> None:
    if not plausible(reached):
        raise BadBundle(_("This link holds a move dated thousands of years ahead. Ask for a new one."))
    phones, before = (sum(not each.endswith(STAND_IN) for each in which) for which in (reached, heads))
    # Messages allow more than this, to leave room for the phones that are already seated.
    if phones > max(before, MOST_PHONES) or len(reached) > max(len(heads), MOST_DEVICES - MOST_PHONES):
        raise BadBundle(
            _("This table has had 500 phones, which is all that one can hold. Start a new table.")
        )
