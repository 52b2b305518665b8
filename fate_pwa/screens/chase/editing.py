"""Controls for one field of a vehicle."""

from collections.abc import Callable

from htpy import Node

from fate_pwa.fate.chase.vehicles import Vehicle
from fate_pwa.table.editing import adjust, edit
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.ui.taps import act
from fate_pwa.ui.widgets.controls import chip, stepper


def switch(vehicle: Vehicle, label: str, name: str) -> Node:
    on = getattr(vehicle, name)
    says = _("{option}, no", option=label) if on else _("{option}, yes", option=label)
    return chip(label, act(edit, vehicle, name, not on, says), on)


def number(
    vehicle: Vehicle, title: str, name: str, low: int, high: int, shown: Callable[[int], str] = str
) -> Node:
    def shift(table: Table, delta: int) -> Deed:
        return adjust(
            table,
            vehicle,
            name,
            lambda old: max(low, min(high, old + delta)),
            lambda new: joined([title, shown(new)], " "),
        )

    return stepper(title, shown(getattr(vehicle, name)), act(shift, -1), act(shift, 1))
