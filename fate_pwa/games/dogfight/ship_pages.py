"""The squads, one ship, and its dial's design."""

from functools import partial

from htpy import Node

from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page
from fate_pwa.ui.taps import act, finish, link, repeating
from fate_pwa.ui.widgets.controls import button, chips, entry, heading, hint, row
from fate_pwa.ui.widgets.records import bin_button

from ..kit.inputs import choice, number, sets, switch, text
from ..kit.parts import add_and_open, editor
from . import dials, drawing, ships, turns
from .dial_pages import at
from .maneuvers import coloured
from .ships import ACTIONS, SIDES, DogfightShip, fight


def line(table: Table, ship: DogfightShip) -> Node:
    locked = table.find(DogfightShip, ship.lock)
    notes = [
        _("Hull {left}/{whole}", left=ship.hull_left, whole=ship.hull) if ship.hull_left else _("Destroyed"),
        _("shields {left}/{whole}", left=ship.shields_left, whole=ship.shields) if ship.shields else "",
        ngettext("{count} face-up card", "{count} face-up cards", ship.face_up) if ship.face_up else "",
        _("stress {tokens}", tokens=ship.stress) if ship.stress else "",
        _("focus {tokens}", tokens=ship.focus) if ship.focus else "",
        _("evade {tokens}", tokens=ship.evade) if ship.evade else "",
        _("lock on {name}", name=locked.name) if locked else "",
        _("flew {maneuver}", maneuver=coloured(*ship.flown)) if ship.flew else "",
        _("not from its sealed dial") if ship.move and ship.seal and not dials.is_honest(ship) else "",
    ]
    detail = joined(notes)
    return entry(ship.name, detail, link(at("ship", ship.id)), end=_("Pilot {skill}", skill=ship.skill))


def squads(table: Table, *, adding: bool = False) -> Node:
    now, found = fight(table), list[Node]()
    for side in SIDES:
        squad = title = now.squad(side)
        if adding:
            title = ngettext(
                "{squad}, {count} point", "{squad}, {count} points", ships.cost(table, side), squad=squad
            )
        elif side == now.initiative:
            title = _("{squad}, initiative", squad=squad)
        found += [
            heading(title),
            [line(table, each) for each in table.all(DogfightShip) if each.side == side],
            row([_add(squad, side, each) for each in ships.STARTERS]) if adding else None,
        ]
    return found


def _add(squad: str, side: int, starter: str) -> Node:
    does = add_and_open(partial(ships.add_ship, side=side, starter=starter), partial(at, "ship"))
    label, name = {
        "heavy": (_("Add a heavy fighter"), _("Add a heavy fighter to {squad}", squad=squad)),
        "light": (_("Add a light fighter"), _("Add a light fighter to {squad}", squad=squad)),
    }[starter]
    return button(label, does, name=name)


def initiative(table: Table) -> Node:
    now = fight(table)
    return choice(
        _("Initiative"),
        now,
        "initiative",
        [(side, _("{squad} goes first", squad=now.squad(side))) for side in SIDES],
    )


def more_page(app: App, _subject: str) -> Page:
    now = fight(app.table)
    body: Node = [
        text(_("First squad"), now, "first_name"),
        text(_("Second squad"), now, "second_name"),
        initiative(app.table),
        squads(app.table, adding=True),
        button(_("Repair all and start over"), finish(at(), turns.reset), kind="danger")
        if now.round
        else None,
    ]
    return editor(_("Squads"), body, at())


def ship_page(app: App, ship_id: str) -> Page:
    table = app.table
    ship, now, phase = table.get(DogfightShip, ship_id), fight(table), turns.phase(table)
    waiting = {"activation": turns.to_activate, "combat": turns.to_fire}.get(phase, lambda _: [])(table)
    enemies = [(each.id, _("Lock on {name}", name=each.name)) for each in ships.flying(table, 1 - ship.side)]
    state = {
        "shields_lost": _("Shields lost"),
        "face_down": _("Damage cards"),
        "face_up": _("Face-up cards"),
        "stress": _("Stress"),
        "focus": _("Focus tokens"),
        "evade": _("Evade tokens"),
    }
    stats = {
        "attack": _("Attack"),
        "agility": _("Agility"),
        "hull": _("Hull"),
        "shields": _("Shields"),
        "cost": _("Cost"),
    }
    in_play: Node = [
        button(_("Go next"), sets(now, "next", ship.id, _("{name} goes next", name=ship.name)))
        if ship in waiting[1:]
        else None,
        button(_("Attack again"), sets(ship, "fired", False, _("may attack again"))) if ship.fired else None,
        [number(label, ship, field) for field, label in state.items()],
        choice(_("Target lock"), ship, "lock", [("", _("No lock")), *enemies]),
        heading(_("The ship")),
    ]
    copy = add_and_open(partial(ships.copy_ship, original_id=ship.id), partial(at, "ship"))
    body: Node = [
        in_play if now.round else None,
        text(_("Name"), ship, "name"),
        number(_("Pilot skill"), ship, "skill"),
        [number(label, ship, field) for field, label in stats.items()],
        heading(_("Actions")),
        chips([switch(label, ship, field) for field, label in ACTIONS.items()]),
        entry(
            _("Its dial"),
            ngettext("{count} maneuver", "{count} maneuvers", len(ship.dial)),
            link(at("design", ship.id)),
        ),
        choice(_("Squad"), ship, "side", [(side, now.squad(side)) for side in SIDES]),
        row(button(_("Make a copy"), copy), bin_button(ship.id, at())),
    ]
    return editor(ship.name, body, at())


def design_page(app: App, ship_id: str) -> Page:
    ship, back = app.table.get(DogfightShip, ship_id), at("ship", ship_id)
    body: Node = [
        hint(_("Tap a maneuver to make it white, green or red, or to take it off the dial.")),
        drawing.dial(ship, lambda move: repeating(move, act(ships.cycle_move, ship.id, move)), whole=True),
    ]
    return editor(_("Dial of {name}", name=ship.name), body, back)
