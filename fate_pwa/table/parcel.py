"""A parcel carries a table's public state from phone to phone.

It holds a checkpoint that the GM signed, and each other device's signed events since.
"""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from .log.events import Checkpoint, Event, Head, covers, head_of, seat_of, unseen
from .log.facts import Records
from .log.log import Log
from .log.stored import Root, Rows, text, under
from .membership import Means, Signer, memberships, new_membership, seat_id
from .refusal import Refusal
from .session import Session


class Seal(Struct, frozen=True):
    """A signature on a device's last event. The hash chain makes it hold for all before."""

    key: str
    signature: str


class Run(Struct, frozen=True):
    events: list[Event]
    seal: Seal


class Parcel(Struct, frozen=True):
    gm_key: str
    root: Root
    runs: list[Run] = []

    @property
    def table_id(self) -> str:
        return seat_id(self.gm_key)

    def log(self) -> Log:
        log = Log(self.table_id, self.root.checkpoint)
        log.add(unseen(log.heads, [event for run in self.runs for event in run.events]))
        return log


async def pack(session: Session) -> Parcel:
    """Reads the shared log alone, so nothing hidden can get in."""
    member, signer, log = session.member, session.means.signer, session.shared.log
    if session.seat == session.table_id:
        checkpoint = Checkpoint(log.heads, _without_bin(log.records))
        signature = signer.sign(member.secret, _signed_text(session.table_id, checkpoint))
        return Parcel(member.gm_key, Root(checkpoint, signature))
    await session.shared.open(whole=True)
    seals = await session.means.store.read([under(_seal_key(session, ""))])
    by_device: dict[str, list[Event]] = {}
    for event in session.shared.log.events:
        by_device.setdefault(event.device, []).append(event)
    runs = []
    for device, events in by_device.items():
        if device == member.device:
            seal = Seal(member.key, signer.sign(member.secret, _signed_text(session.table_id, events[-1])))
        else:
            seal = msgspec.json.decode(seals[_seal_key(session, device)], type=Seal)
        runs.append(Run(events, seal))
    return Parcel(member.gm_key, session.shared.root, runs)


def verify(signer: Signer, parcel: Parcel) -> None:
    table_id, root = parcel.table_id, parcel.root
    signed = signer.verify(parcel.gm_key, _signed_text(table_id, root.checkpoint), root.signature)
    if not signed or not all(_is_sealed(signer, table_id, run) for run in parcel.runs):
        raise Refusal("This link was changed after it was made. Ask for a new one.")


async def unpack(means: Means, parcel: Parcel, name: str = "") -> tuple[Session, bool]:
    """Merge a parcel, taking a seat if this phone has none. Also answers whether anything was new."""
    verify(means.signer, parcel)
    member = (await memberships(means.store)).get(parcel.table_id)
    session = await Session(means, member or new_membership(means, "", parcel.gm_key)).open()
    news = await _merge(session, parcel)
    if member is None:
        await session.take_seat(f"{name or 'A player'} joined", name=name)
    elif member.binned:
        session.member = replace(member, binned=False)
        await means.store.write({}, session.member.rows())
    await session.keep_name()
    return session, news


async def _merge(session: Session, parcel: Parcel) -> bool:
    shared, checkpoint = session.shared, parcel.root.checkpoint
    heads = dict(shared.log.heads)
    rows: Rows = {}
    if not covers(heads, checkpoint.heads):
        if not covers(checkpoint.heads, shared.root.checkpoint.heads):
            raise Refusal("This link is from another copy of the GM’s table. Ask the GM for a new one.")
        heads |= {device: max(head, heads.get(device, Head())) for device, head in checkpoint.heads.items()}
        rows |= shared.root_rows(parcel.root)
    for run in parcel.runs:
        if fresh := unseen(heads, run.events):
            heads[fresh[-1].device] = head_of(fresh[-1])
            rows |= shared.event_rows(fresh) | {_seal_key(session, fresh[-1].device): text(run.seal)}
    if rows:
        await session.means.store.write({}, rows)
        await shared.open()
    return bool(rows)


def _is_sealed(signer: Signer, table_id: str, run: Run) -> bool:
    if not run.events:
        return False
    first, last = run.events[0], run.events[-1]
    before = {last.device: Head(first.seq - 1, first.previous)}
    return (
        all(event.device == last.device for event in run.events)
        and unseen(before, run.events) == run.events
        and seat_of(last.device) == seat_id(run.seal.key)
        and signer.verify(run.seal.key, _signed_text(table_id, last), run.seal.signature)
    )


def _signed_text(table_id: str, signed: Checkpoint | Event) -> str:
    return text(["four-dice", table_id, signed])


def _seal_key(session: Session, device: str) -> str:
    return f"{session.shared.name}/seal/{device}"


def _without_bin(records: Records) -> Records:
    binned = {record_id for record_id, raw in records.items() if raw.get("binned")}
    return {
        record_id: raw
        for record_id, raw in records.items()
        if record_id not in binned and str(raw.get("on")) not in binned
    }
