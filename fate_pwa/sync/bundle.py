"""A bundle carries a log from phone to phone: a root that the GM signed, and signed events."""

from itertools import groupby
from operator import attrgetter
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from fate_pwa.log.events import DEEPEST_EVENTS, Checkpoint, Event, Head, Heads, Slot, latest, seat_of, unseen
from fate_pwa.log.facts import Records
from fate_pwa.log.log import Log
from fate_pwa.log.nesting import nests_within
from fate_pwa.log.stored import Root, Seal, StoredLog
from fate_pwa.log.stubs import STRUCK
from fate_pwa.table.membership import Signer, seat_id
from fate_pwa.table.session import Session
from fate_pwa.table.signing import seal_on, signed_root, signed_text
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

CHANGED = _("This link was changed after it was made. Ask for a new one.")
MOST_DEVICES = 5000
UNSEALED = Seal("", "")


class BadBundle(Refusal):
    pass


class Run(Struct, frozen=True):
    """One device's events, unbroken."""

    events: list[Event]
    seal: Seal


class Bundle(Struct, frozen=True):
    gm_key: str
    root: Root | None = None
    runs: Annotated[list[Run], Meta(max_length=MOST_DEVICES)] = []

    @property
    def table_id(self) -> str:
        return seat_id(self.gm_key)

    @property
    def events(self) -> list[Event]:
        return [event for run in self.runs for event in run.events]

    def log(self) -> Log:
        log = Log(self.table_id, self.root.checkpoint if self.root else None)
        log.add(unseen(log.heads, self.events))
        return log


async def pack(session: Session) -> Bundle:
    """The shared table as it is now, with as little history as this seat can sign for."""
    shared, member = session.shared, session.member
    if not session.is_gm:
        return await pack_after(session, shared, {}, await shared.last_sketch() or shared.root)
    sketch = Root(Checkpoint(shared.log.heads, _sketched(session)), shared.root.era, sketch=True)
    return Bundle(member.gm_key, signed_root(session.services.signer, member, sketch))


async def pack_after(session: Session, stored: StoredLog, heads: Heads, root: Root | None = None) -> Bundle:
    """The events that neither `heads` nor `root` covers."""
    events, seals = await stored.everything(latest(heads, root.checkpoint.heads) if root else heads)
    return bundle_of(session, root, events, seals)


async def pack_lost(session: Session, lost: list[Slot]) -> Bundle:
    """From the first of these events that this phone has. The later ones bring its seal, and any strike."""
    if not (found := await session.shared.at(lost)):
        return Bundle(session.member.gm_key)
    first, (events, seals) = min(each.clock for each in found), await session.shared.everything()
    return bundle_of(session, None, [event for event in events if event.clock >= first], seals)


def bundle_of(session: Session, root: Root | None, events: list[Event], seals: dict[str, Seal]) -> Bundle:
    """`events` come device by device. Only this seat can vouch for a run that stops short at a lost event."""
    runs = []
    for device, group in groupby(events, attrgetter("device")):
        held = list(group)
        run = [event for index, event in enumerate(held) if event.seq - index == held[0].seq]
        if seat_of(device) == session.seat:
            runs.append(own_run(session, run))
        elif run[-1].struck or (device in seals and len(run) == len(held)):
            runs.append(Run(run, seals.get(device, UNSEALED)))
    while len(kept := _vouched(runs, session.table_id, but=session.seat)) < len(runs):
        runs = kept  # one that is left out may have held the strike for another
    return Bundle(session.member.gm_key, root, runs)


def own_run(session: Session, events: list[Event]) -> Run:
    return Run(events, seal_on(session.services.signer, session.member, events[-1]))


def verify(signer: Signer, bundle: Bundle) -> None:
    table_id, root, runs = bundle.table_id, bundle.root, bundle.runs
    is_empty = root == Root()
    if root and not (is_empty or signer.verify(bundle.gm_key, signed_text(table_id, root), root.signature)):
        raise BadBundle(CHANGED)
    if not (
        all(_is_sealed(signer, table_id, run) for run in runs)
        and len({run.events[0].device for run in runs}) == len(_vouched(runs, table_id)) == len(runs)
    ):
        raise BadBundle(CHANGED)


def _is_sealed(signer: Signer, table_id: str, run: Run) -> bool:
    """A stub needs no seal: the GM's strike vouches for it, and so for all that it is chained to."""
    if not run.events:
        return False
    first, last = run.events[0], run.events[-1]
    is_signed = last.struck is not None or (
        last.seat == seat_id(run.seal.key)
        and signer.verify(run.seal.key, signed_text(table_id, last), run.seal.signature)
    )
    return (
        is_signed
        and all(event.device == last.device for event in run.events)
        and unseen({last.device: Head(first.seq - 1, first.previous)}, run.events) == run.events
        and nests_within(msgspec.json.encode(run.events), DEEPEST_EVENTS)
    )


def _vouched(runs: list[Run], gm: str, but: str = "") -> list[Run]:
    """The runs whose every stub is listed by a strike among them.

    A strike is later than its stubs, so the latest rests on a seal, and each of the rest on one after it.
    """
    strikes = (event for run in runs for event in run.events if not event.struck)
    listed = {(stub.slot, stub.struck): stub for strike in strikes for stub in strike.stubs(gm)}
    return [
        run
        for run in runs
        if run.events[0].seat == but
        or all(listed.get((event.slot, event.struck)) == event for event in run.events if event.struck)
    ]


def _sketched(session: Session) -> Records:
    """Without the bin, and with the ids of what has been struck, which a phone must forget."""
    records = session.shared.log.records
    left_out = {key for key, raw in records.items() if raw.get("binned")} | {STRUCK}
    shown = {key: raw for key, raw in records.items() if not left_out & {key, str(raw.get("on"))}}
    struck = session.private.log.records.get(STRUCK)
    return shown | ({STRUCK: struck} if struck else {})
