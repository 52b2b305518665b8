"""One vehicle: its stress and its driver."""

from functools import partial

from htpy import Node

from fate_pwa.fate.characters.characters import Character, cast, is_unknown, things_at_hand
from fate_pwa.fate.chase import passengers, vehicles
from fate_pwa.fate.chase.vehicles import Vehicle
from fate_pwa.rules.ladder import rated, with_value
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, link
from fate_pwa.ui.widgets.controls import button, chip, chips, headed_chips, heading, primary, row
from fate_pwa.ui.widgets.records import record_chip, record_field
from fate_pwa.ui.widgets.tracks import minion_boxes, stress_boxes

from .editing import number


def page(app: App) -> Page:
    table, back = app.table, url("chase")
    vehicle = table.get(Vehicle, app.route.arg())
    body = [
        record_field(_("Name"), vehicle, "name"),
        heading(_("Stress")),
        _minions(table, vehicle) if vehicle.minions else stress_boxes(*vehicles.hull(table, vehicle)),
        None if vehicle.minions else _things(table, vehicle),
        _driver(table, vehicle),
    ]
    dock = [
        row(
            button(_("Passengers"), link(url("chase/passengers", vehicle.id))),
            button(_("More"), link(url("chase/fittings", vehicle.id))),
        ),
        primary(_("Done"), link(back)),
    ]
    return Page(vehicle.name, body, dock, back)


def _things(table: Table, vehicle: Vehicle) -> Node:
    taken = {each.thing for each in table.all(Vehicle) if each != vehicle}
    options = [
        chip(
            each.name,
            act(vehicles.use_thing, vehicle.id, "" if each.id == vehicle.thing else each.id),
            each.id == vehicle.thing,
        )
        for each in things_at_hand(table)
        if each.id not in taken
    ]
    return headed_chips(_("Things"), options) if options else None


def _driver(table: Table, vehicle: Vehicle) -> Node:
    """The side that usually sits in such a vehicle comes first, and the best of them at the front."""
    skill = vehicles.chase_of(table).skill
    people = sorted(cast(table), key=lambda each: (each.npc == vehicle.lead, -each.rating(skill)))
    labels = {"": _("No sheet")} | {
        each.id: each.name if is_unknown(table, each.id) else with_value(each.name, each.rating(skill))
        for each in people
    }
    drivers = [
        chip(label, act(passengers.set_driver, vehicle.id, key), key == vehicle.driver)
        for key, label in labels.items()
    ]
    return [
        heading(_("Driver")),
        None
        if table.find(Character, vehicle.driver)
        else number(
            vehicle, table.edition.skill_name(skill), "rating", -9, 20, partial(rated, table.edition)
        ),
        chips(drivers, name=_("Driver")),
    ]


def _minions(table: Table, vehicle: Vehicle) -> Node:
    named = [each for each in vehicles.pursuers(table) if not each.minions]
    attach = [
        record_chip(each.name, vehicle, "escorts", each.id, _("attached to {vehicle}", vehicle=each.name))
        for each in named
    ]
    alone = record_chip(_("Nobody"), vehicle, "escorts", "", _("attached to nobody"))
    return [
        minion_boxes(vehicle.group),
        number(vehicle, _("Stress taken"), "stress", 0, vehicle.minions * vehicle.boxes),
        number(vehicle, _("Vehicles"), "minions", 1, 99),
        [heading(_("Attached to")), chips(alone, attach)] if named else None,
    ]
