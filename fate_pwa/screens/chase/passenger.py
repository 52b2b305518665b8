"""The skill with which a passenger helps."""

from htpy import Node

from fate_pwa.table.characters import Character
from fate_pwa.table.chase import field
from fate_pwa.table.chase.field import Vehicle
from fate_pwa.table.refusal import Refusal

from ..app import App
from ..parts.controls import button, chip, hint
from ..parts.ladder import ladder_chips
from ..parts.skills import skills_by_rating
from ..route import Page, url
from ..taps import Attrs, finish


def page(app: App) -> Page:
    table, key = app.table, app.route.arg(1)
    vehicle = table.get(Vehicle, app.route.arg())
    if key not in vehicle.aboard:
        raise Refusal("They are no longer aboard.")
    passenger, back = vehicle.aboard[key], url("chase/vehicle", vehicle.id)

    def setting(name: str, value: str | int) -> Attrs:
        return finish(back, lambda table: field.edit_passenger(table, vehicle.id, key, name, value))

    choices: Node = ladder_chips(
        table.edition, passenger.rating, lambda value: setting("rating", value), "Skill"
    )
    if character := table.find(Character, passenger.character):
        choices = skills_by_rating(
            table.edition,
            character,
            lambda skill: chip(skill, setting("skill", skill), skill == passenger.skill),
        )
    body = [
        hint("A passenger rolls any skill they can justify, and the driver uses the higher total."),
        choices,
    ]
    leave = button("Get out", finish(back, lambda table: field.alight(table, vehicle.id, key)), kind="danger")
    return Page(passenger.name, [body, leave], back=back)
