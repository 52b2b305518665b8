"""Moving the GM's seat. The heir becomes one of the GM's devices, and then the giver leaves.

If the heir is another person, all the giver's devices leave: see `terms.py`.
"""

from msgspec.structs import replace

from fate_pwa.log.events import Event
from fate_pwa.log.stubs import erasure, made
from fate_pwa.table.membership import seat_id
from fate_pwa.table.records import Deed, Seat, change, drop, put
from fate_pwa.table.seats import Handover, holdings_pass, vacated
from fate_pwa.table.secrecy import Entry
from fate_pwa.table.session import Session
from fate_pwa.table.state import Table
from fate_pwa.text import _

from .seating import erased_by_gm, forget_secrets, move_secrets
from .terms import with_new_term


def handover_from(table: Table, device: str) -> Handover | None:
    return table.find(Handover, f"handover.{device}")


def pending_for(session: Session) -> Handover | None:
    return next(
        (each for each in session.table().all(Handover) if each.to == session.seat and not each.heir), None
    )


def offer_gm_seat(table: Table, device: str, to: str, *, own: bool = False) -> Deed:
    handover = Handover(id=f"handover.{device}", giver=device, to=table.get(Seat, to).id, anew=not own)
    return Deed(
        _("The GM’s seat is moving to the phone of {name}", name=table.seat_name(to)), [put(handover)]
    )


def withdraw_offer(table: Table, device: str) -> Deed:
    return Deed(_("The GM’s seat stays where it is"), [drop(table.get(Handover, f"handover.{device}"))])


def heirs_key(session: Session, heir: str) -> str:
    """That seat's public key, if this phone owes it the GM's."""
    table = session.table()
    handover, seat = handover_from(table, session.member.device), table.find(Seat, heir)
    if not (handover and seat and handover.to == seat.id and not handover.heir):
        return ""
    return seat.key if seat_id(seat.key) == seat.id and seat.id not in session.shared.log.cuts else ""


async def succeed(player: Session, heir: Session, handover: Handover) -> None:
    """Whatever the giver says, a phone that has had secrets of its own is another person's."""
    anew = handover.anew or bool((await player.open()).private.log.heads)
    if anew:
        heir.member = with_new_term(heir.member, player.member)
    table = heir.table()
    await move_secrets(player.hidden, heir)
    taken = put(replace(handover, heir=heir.member.device, anew=anew))
    facts = [
        taken,
        *holdings_pass(table, handover.to, table.gm),
        *change(table.get(Seat, handover.to), watching=True),
    ]
    await heir.take_seat(_("The GM moved to another phone"), *facts, name=table.get(Seat, table.gm).name)
    await forget_secrets(player)


async def play_on(session: Session, news: list[Event]) -> None:
    """The heir's other device, or a backup of theirs, stays in the seat that the heir left.

    It has the private notes that went with the heir, and deletes those that the heir does.
    """
    table = session.table()
    if session.removed or not any(each.heir and each.to == session.seat for each in table.all(Handover)):
        return
    if await session.has_left_seat():
        return  # another tab of the heir's
    if session.seat in vacated(table):
        seat = table.find(Seat, session.seat)
        await session.join(seat.name if seat else "")
    if deleted := erased_by_gm(session, news):
        await session.private.open(whole=True)
        held = {fact.id for event in session.private.log.events for fact in event.facts if made(fact)}
        if erasures := [erasure(key, {}) for key in sorted(deleted & held)]:
            await session.commit(lambda: {session.private: Entry("", erasures)})


def is_succeeded(session: Session, device: str) -> bool:
    """Whether that device of this seat's is leaving it to the same person's other devices."""
    handover = handover_from(session.table(), device) if session.is_gm else None
    return bool(handover and handover.heir and not handover.anew)
