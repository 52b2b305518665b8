"""The GM's shop in an extended chase."""

from collections.abc import Callable

from htpy import Node

from fate_pwa.rules.ladder import counted, rated
from fate_pwa.rules.minions import QUALITIES
from fate_pwa.table.characters import cast
from fate_pwa.table.chase import budget, field
from fate_pwa.table.chase.field import Chase
from fate_pwa.table.records import Deed
from fate_pwa.table.refusal import Refusal
from fate_pwa.table.state import Table

from ..app import App
from ..drafts import Draft
from ..parts.controls import button, count_stepper, empty, entry, heading, hint, pick, primary, row, stepper
from ..route import Page, url
from ..taps import act, finish, link


class Purchase(Draft):
    quality: int = 1
    count: int = 1
    perk: str = "sturdy"
    villain: str = ""
    model: str = ""


def page(app: App) -> Page:
    table, back = app.table, url("chase")
    chase = field.chase_of(table)
    if not table.is_gm:
        raise Refusal("The GM spends the chase’s points.")
    if chase.budget is None:
        sizes = [
            entry(name, counted(points, "point"), act(budget.set_budget, points))
            for points, name in budget.BUDGETS.items()
        ]
        return Page(
            "Extended chase",
            [
                empty(
                    "For when the heroes flee: the GM buys pursuers and trouble. "
                    "They escape when the points and the pursuers run out."
                ),
                sizes,
            ],
            back=back,
        )
    values = (max(0, chase.budget + delta) for delta in (-1, 1))
    body = [
        stepper("Points left", chase.budget, *(act(budget.set_budget, each) for each in values)),
        [_vehicles(app, chase), _trouble(app, chase), _finale(app, chase)]
        if chase.budget
        else hint("Nothing is left to spend."),
    ]
    return Page("Extended chase", body, primary("Back to the chase", link(back)), back)


def _buy(
    title: str, detail: str, cost: int, action: Callable[[Table], Deed], *, disabled: bool = False
) -> Node:
    return entry(title, detail, finish(url("chase"), action), end=counted(cost, "point"), disabled=disabled)


def _vehicles(app: App, chase: Chase) -> Node:
    table, buying = app.table, app.draft(Purchase)
    qualities = pick(
        buying, "quality", [(each, rated(table.edition, each)) for each in QUALITIES], "Minion vehicles"
    )
    if budget.at_start(chase):
        cost = counted(buying.quality * buying.count, "point")
        return [
            qualities,
            count_stepper("How many", buying, "count", 1, 20),
            row(
                button(f"Field them: {cost}", act(budget.field_minions, buying.quality, buying.count)),
                button("Hold in reserve", act(budget.field_minions, buying.quality, buying.count, True)),
            ),
        ]
    if any(each.running for each in field.pursuers(table)):
        return None
    return [
        qualities,
        _buy(
            "Replacement",
            "One vehicle, at once",
            buying.quality,
            lambda table: budget.replacement(table, buying.quality),
        ),
    ]


def _trouble(app: App, chase: Chase) -> Node:
    table, spent = app.table, chase.bought_in == chase.exchange
    group = budget.group_in_play(table)

    def more(count: int) -> Node:
        cost = 1 + count * (group.rating if group else 0)
        title = f"Reinforcements: {counted(count, 'vehicle')}"
        return _buy(
            title,
            "Of the quality in play",
            cost,
            lambda table: budget.reinforcements(table, count),
            disabled=spent,
        )

    def gunman(vehicle_id: str, name: str) -> Node:
        detail = f"In {name}: each hit on the leader is 1 worse"
        return _buy("Shotgun!", detail, 1, lambda table: budget.shotgun(table, vehicle_id), disabled=spent)

    villain = (act(field.edit_chase, "villain", chase.villain + delta) for delta in (-1, 1))
    return [
        heading("One of these an exchange" + (": bought" if spent else "")),
        _buy(
            "Road hazard",
            "The villain’s skill attacks the lead vehicle",
            1,
            budget.road_hazard,
            disabled=spent,
        ),
        stepper(f"Villain’s {chase.skill}", rated(table.edition, chase.villain), *villain),
        [gunman(each.id, each.name) for each in field.pursuers(table) if each.running and not each.gunman],
        [more(count) for count in range(1, min(9, budget.most_reinforcements(table)) + 1)],
    ]


def _finale(app: App, chase: Chase) -> Node:
    table, buying, left = app.table, app.draft(Purchase), chase.budget or 0
    villains = [("", "No sheet"), *((each.id, each.name) for each in cast(table) if each.npc)]
    models = [("", "Built like the last pursuer"), *((name, name) for name in table.edition.vehicles)]
    return [
        pick(buying, "perk", budget.PERKS.items(), "The final purchase has one perk"),
        _buy(
            "The last pursuer",
            f"A Good +3 minion with {left + 2} boxes",
            left,
            lambda table: budget.last_pursuer(table, buying.perk),
        ),
        pick(buying, "villain", villains, "Or the villain"),
        pick(buying, "model", models, "Driving"),
        _buy(
            "Dramatic entrance",
            "The villain joins, with a free road hazard",
            left,
            lambda table: budget.dramatic_entrance(table, buying.villain, buying.perk, buying.model),
        ),
    ]
