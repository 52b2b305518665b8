"""Setting dials behind a hand-over screen, and naming a manoeuvre by hand."""

from functools import partial
from typing import ClassVar

from htpy import Node, p

from fate_pwa.screens.app import App
from fate_pwa.screens.drafts import Draft
from fate_pwa.screens.parts.controls import button, empty, heading, hint, primary
from fate_pwa.screens.route import Page
from fate_pwa.screens.taps import act, choose, finish, link
from fate_pwa.table.refusal import Refusal
from fate_pwa.table.state import Table

from ..kit.parts import addresses, headline
from . import dials, drawing, rules, turns
from .ships import DogfightShip, fight, flying

at = addresses(__package__)


class DogfightPeek(Draft):
    kept: ClassVar[bool] = False  # a reload covers the dials again
    side: int | None = None


def dials_page(app: App, which: str) -> Page:
    table, peek, side = app.table, app.draft(DogfightPeek), int(which == "1")
    if turns.phase(table) != "planning":
        raise Refusal("The dials are frozen for this round.")
    name, ships = fight(table).squad(side), flying(table, side)
    if peek.side != side:
        peek.side = None
        body: Node = [headline(f"For {name} only"), empty("Hand the phone over. Everyone else, look away.")]
        return Page("Secret dials", body, primary("Show my dials", choose(peek, side=side)), back=at())
    ready = finish(at(), partial(dials.confirm, side=side), DogfightPeek)
    dock = primary("Ready: hide them", ready, disabled=not all(each.seal for each in ships))
    return Page(
        name, [[_dial(table, each) for each in ships], button("Hide for now", link(at()))], dock, back=at()
    )


def _dial(table: Table, ship: DogfightShip) -> Node:
    dial = dials.secret(table, ship)
    move = dial.move if dial else ""
    state = move or (f"set by {table.seat_name(ship.keeper)}" if ship.seal else "not set")
    warning = f"{ship.name} is stressed. Revealing red, it will fly a white {rules.FORCED} instead."
    return [
        heading(f"{ship.name}{', stressed' if ship.stress else ''}: {state}"),
        drawing.dial(ship, lambda picked: act(dials.set_dial, ship.id, picked), move, whole=not ship.dial),
        p(class_="outcome bad")[warning] if ship.stress and ship.dial.get(move) == "red" else None,
    ]


def by_hand_page(app: App, ship_id: str) -> Page:
    ship = app.table.get(DogfightShip, ship_id)
    body: Node = [
        hint("The log will say that this manoeuvre was named by hand, not revealed."),
        drawing.dial(
            ship,
            lambda move: finish(at(), lambda table: dials.name_move(table, ship_id, move)),
            whole=not ship.dial,
        ),
    ]
    return Page(ship.name, body, back=at())
