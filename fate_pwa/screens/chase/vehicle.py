"""One vehicle: its driver, passengers, stress and fittings."""

from htpy import Node

from fate_pwa.rules.ladder import counted, rated, signed
from fate_pwa.rules.values import MOST_BOXES
from fate_pwa.table.characters import Character, cast
from fate_pwa.table.chase import field
from fate_pwa.table.chase.field import NOBODY, Vehicle
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table

from ..app import App
from ..parts.controls import button, chip, chips, entry, heading, primary, stepper
from ..parts.fields import saved_field
from ..parts.tracks import minion_boxes, stress_boxes
from ..route import Page, url
from ..taps import Attrs, act, finish, link

FITTINGS = {
    "armoured": "Armour",
    "defensive": "Careful driver: difficulty 1 lower",
    "gunman": "Gunman",
    "off_road": "Can sidestep",
}


def page(app: App) -> Page:
    table, back = app.table, url("chase")
    vehicle, skill = table.get(Vehicle, app.route.arg()), field.chase_of(table).skill
    fittings = [name for name in FITTINGS if not vehicle.lead or name in ("armoured", "defensive")]
    body = [
        saved_field(
            "Name",
            vehicle.id,
            vehicle.name,
            lambda table, text: field.edit_vehicle(table, vehicle.id, "name", text),
        ),
        heading("Stress"),
        _minions(table, vehicle) if vehicle.minions else stress_boxes(vehicle.id, vehicle.track),
        _number(vehicle, "Length", "boxes", counted(vehicle.boxes, "box", "boxes"), 1, MOST_BOXES),
        heading("Driver"),
        chips(
            _option(vehicle, "No sheet", "driver", ""),
            [
                _option(vehicle, f"{each.name} {signed(each.rating(skill))}", "driver", each.id)
                for each in cast(table)
            ],
            name="Driver",
        ),
        None
        if table.find(Character, vehicle.driver)
        else _number(vehicle, skill, "rating", rated(table.edition, vehicle.rating), -9, 20),
        _passengers(table, vehicle),
        None
        if vehicle.minions
        else [
            heading("Make it a stock vehicle"),
            chips(
                [button(model, act(field.set_model, vehicle.id, model)) for model in table.edition.vehicles]
            ),
        ],
        heading("Fittings"),
        _number(vehicle, "Handling", "handling", signed(vehicle.handling), -9, 9),
        chips([_switch(vehicle, FITTINGS[name], name) for name in fittings]),
        heading("More"),
        chips(
            _switch(vehicle, "Out of the chase", "out"),
            _switch(vehicle, "In reserve", "reserve") if vehicle.minions else None,
        ),
        None if vehicle.lead else button("Put in the lead", act(field.take_lead, vehicle.id)),
        None
        if vehicle.lead
        else button(
            "Remove", finish(back, lambda table: field.remove_vehicle(table, vehicle.id)), kind="danger"
        ),
    ]
    return Page(vehicle.name, body, primary("Done", link(back)), back)


def _option(vehicle: Vehicle, label: str, name: str, value: str) -> Node:
    return chip(label, act(field.edit_vehicle, vehicle.id, name, value), getattr(vehicle, name) == value)


def _switch(vehicle: Vehicle, label: str, name: str) -> Node:
    on = getattr(vehicle, name)
    return chip(label, act(field.edit_vehicle, vehicle.id, name, not on), on)


def _number(vehicle: Vehicle, title: str, name: str, shown: str, low: int, high: int) -> Node:
    def shift(table: Table, delta: int) -> Deed:
        value = getattr(table.get(Vehicle, vehicle.id), name) + delta
        return field.edit_vehicle(table, vehicle.id, name, max(low, min(high, value)))

    return stepper(title, shown, act(shift, -1), act(shift, 1))


def _minions(table: Table, vehicle: Vehicle) -> Node:
    named = [each for each in field.pursuers(table) if not each.minions]
    attach = [_option(vehicle, each.name, "escorts", each.id) for each in named]
    return [
        minion_boxes(vehicle.group),
        _number(vehicle, "Stress taken", "stress", str(vehicle.stress), 0, vehicle.minions * vehicle.boxes),
        _number(vehicle, "Vehicles", "minions", str(vehicle.minions), 1, 99),
        [heading("Attached to"), chips(_option(vehicle, "Nobody", "escorts", ""), attach)] if named else None,
    ]


def _boarding(vehicle: Vehicle, character_id: str) -> Attrs:
    """Then straight on to the skill that they help with, which is for the table to judge."""
    return finish(
        url("chase/passenger", vehicle.id, character_id),
        lambda table: field.board(table, vehicle.id, character_id),
    )


def _passengers(table: Table, vehicle: Vehicle) -> Node:
    helper = field.helper(table, vehicle)
    others = [each for each in cast(table) if each.id != vehicle.driver and each.id not in vehicle.aboard]
    helps = [
        chip(each.name, act(field.choose_helper, vehicle.id, key), key == helper)
        for key, each in vehicle.aboard.items()
    ]
    return [
        heading("Passengers"),
        [
            entry(
                each.name,
                f"Helps with {field.helping(table, each)}",
                link(url("chase/passenger", vehicle.id, key)),
            )
            for key, each in vehicle.aboard.items()
        ],
        chips(
            [
                button(f"+ {each.name}", _boarding(vehicle, each.id), name=f"Aboard: {each.name}")
                for each in others
            ],
            button("+ Someone with no sheet", act(field.board, vehicle.id, "")),
        ),
        [
            heading("Who helps this exchange"),
            chips(
                helps,
                chip("Nobody", act(field.choose_helper, vehicle.id, NOBODY), not helper),
                name="Who helps",
            ),
        ]
        if helps
        else None,
    ]
