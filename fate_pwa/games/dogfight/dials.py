"""Secret dials. The choice stays in this seat's private log; the table gets only a salted hash of it.

No sentence here names an unrevealed maneuver: on one phone passed round, both players read the private log.
"""

from hashlib import sha256

from fate_pwa.rules.values import Count, Line
from fate_pwa.table.records import Deed, Record, change, claim, drop, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.text.refusal import Refusal

from . import rules
from .maneuvers import coloured, move_name
from .ships import READY, DogfightShip, fight, flying
from .turns import phase, this_round


class DogfightDial(Record, frozen=True, kw_only=True):
    """Its id is its seal, and it outlives its reveal, so that it is still there whatever is undone."""

    round: Count
    move: Line
    salt: Line


def seal(ship_id: str, move: str, salt: str) -> str:
    return sha256(f"{ship_id}/{move}/{salt}".encode()).hexdigest()


def secret(table: Table, ship: DogfightShip) -> DogfightDial | None:
    return table.find(DogfightDial, ship.seal)


def is_honest(ship: DogfightShip) -> bool:
    """Whether the revealed maneuver is the one that was sealed. Every phone checks for itself."""
    return seal(ship.id, ship.move, ship.salt) == ship.seal


def set_dial(table: Table, ship_id: str, move: str) -> Deed:
    now, ship = fight(table), table.get(DogfightShip, ship_id)
    if phase(table) != "planning":
        raise Refusal(_("The dials are frozen for this round."))
    _must_be_mine(table, ship)
    salt = f"{table.rng.getrandbits(128):032x}"
    dial = DogfightDial(id=seal(ship.id, move, salt), round=now.round, move=move, salt=salt)
    stale = [drop(each) for each in table.all(DogfightDial) if not 0 <= now.round - each.round <= 1]
    facts = [*change(ship, seal=dial.id, keeper=table.seat), *change(now, **{READY[ship.side]: None})]
    says = _("{player} set the dial of {name}", player=table.seat_name(), name=ship.name)
    return Deed(says, [*this_round(table), *facts], hidden=[put(dial), *stale], public=says)


def confirm(table: Table, side: int) -> Deed:
    now = fight(table)
    if unset := [each.name for each in flying(table, side) if not each.seal]:
        raise Refusal(_("No dial is set for {names}.", names=joined(unset, ", ")))
    for ship in flying(table, side):
        _must_be_mine(table, ship)
    frozen = _("The dials are frozen") if now.ready(1 - side) else ""
    return Deed(
        joined([_("{squad} is ready", squad=now.squad(side)), frozen], ". "),
        [*this_round(table), *change(now, **{READY[side]: True})],
    )


def reveal(table: Table, ship_id: str) -> Deed:
    ship = table.get(DogfightShip, ship_id)
    dial = secret(table, ship)
    if dial is None or seal(ship.id, dial.move, dial.salt) != ship.seal:
        raise Refusal(_("This phone doesn’t hold the dial that was sealed."))
    return _fly(table, ship, dial.move, dial.salt)


def name_move(table: Table, ship_id: str, move: str) -> Deed:
    """For a dial whose phone has gone, or a ship that arrived after planning."""
    return _fly(table, table.get(DogfightShip, ship_id), move, salt="")


def _must_be_mine(table: Table, ship: DogfightShip) -> None:
    """The GM may step in for a player whose phone has gone."""
    if ship.keeper not in ("", table.seat) and not table.is_gm:
        raise Refusal(
            _("The dial of {name} was set by {player}.", name=ship.name, player=table.seat_name(ship.keeper))
        )


def _fly(table: Table, ship: DogfightShip, move: str, salt: str) -> Deed:
    """A maneuver that is named by hand has no salt."""
    if phase(table) != "activation":
        raise Refusal(_("Dials are revealed once both squads are ready."))
    colour = ship.dial.get(move, "white")
    flown, flown_colour, stress = rules.flown(move, colour, ship.stress)
    maneuver = coloured(move, colour)
    told = [
        _("{name} reveals {maneuver}", name=ship.name, maneuver=maneuver)
        if salt
        else _("{name} is moved by hand: {maneuver}", name=ship.name, maneuver=maneuver)
    ]
    if flown_colour != colour:
        told.append(_("It is stressed, so it flies a white {maneuver}", maneuver=move_name(flown)))
    elif stress != ship.stress:
        told.append(_("Stress {stress}", stress=stress))
    facts = change(ship, salt=salt, stress=stress, flew=", ".join((flown, flown_colour)))
    return Deed(joined(told, ". "), [*this_round(table), claim(ship, ("move",), move), *facts])
