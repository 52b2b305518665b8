"""Adding a pursuer: a stock vehicle, one of your own, or minions."""

from htpy import Node

from fate_pwa.rules.ladder import counted, rated
from fate_pwa.rules.minions import QUALITIES
from fate_pwa.table.chase import budget, field

from ..app import App
from ..drafts import Draft
from ..parts.controls import button, count_stepper, entry, heading, pick
from ..route import Page, url
from ..taps import Attrs, finish, link

CUSTOM_BOXES = 3


class MinionVehicles(Draft):
    quality: int = 1
    count: int = 3


def page(app: App) -> Page:
    table, back, minions = app.table, url("chase"), app.draft(MinionVehicles)
    vehicle_id = table.new_id()

    def adding(name: str, boxes: int, then: str) -> Attrs:
        return finish(then, lambda table: field.add_pursuer(table, vehicle_id, name, boxes))

    body: list[Node] = [
        [
            entry(name, counted(boxes, "box", "boxes"), adding(name, boxes, back), end="Add")
            for name, boxes in table.edition.vehicles.items()
        ],
        entry(
            "Something else",
            "A runner, a biplane, a horse",
            adding("Pursuer", CUSTOM_BOXES, url("chase/vehicle", vehicle_id)),
        ),
    ]
    if field.chase_of(table).budget is not None:
        return Page(
            "Add a pursuer",
            [
                *body,
                button("Buy minions with the GM’s points", link(url("chase/budget")))
                if table.is_gm
                else None,
            ],
            back=back,
        )
    group = [
        heading("Or minions, who roll as one"),
        pick(minions, "quality", [(each, rated(table.edition, each)) for each in QUALITIES], "Quality"),
        count_stepper("How many", minions, "count", 1, 99),
        button(
            "Add the minions",
            finish(back, lambda table: budget.field_minions(table, minions.quality, minions.count)),
        ),
    ]
    return Page("Add a pursuer", [body, group], back=back)
