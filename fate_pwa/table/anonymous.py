"""A move that names nobody, even in the stored log: one event takes a seat, acts and gives the seat up."""

from collections.abc import Callable

import msgspec

from .log.events import LATEST_WALL_TIME, Event
from .membership import new_membership
from .parcel import Parcel, merge, own_run
from .records import Deed, Seat, drop, put
from .refusal import Refusal
from .session import Session
from .state import Table


async def do_anonymously(session: Session, action: Callable[[Table], Deed]) -> None:
    """It is nobody's to undo, so it suits only what anyone can take back."""
    if session.removed:
        raise Refusal("The GM has removed this seat from the table.")
    means, deed = session.means, action(session.table())
    nobody = new_membership(means, "", session.member.gm_key)
    seat = Seat(id=nobody.seat, key=nobody.key)
    clock = max(session.shared.log.clock + 1, min(means.now(), LATEST_WALL_TIME))
    draft = Event(nobody.device, 1, "", clock, deed.says, (put(seat), *deed.facts, drop(seat)))
    event = msgspec.json.decode(msgspec.json.encode(draft), type=Event)
    await merge(session, Parcel(nobody.gm_key, runs=[own_run(Session(means, nobody), [event])]))
