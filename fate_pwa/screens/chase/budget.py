"""What the GM can buy in an extended chase."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from fate_pwa.fate.chase import budget, vehicles
from fate_pwa.fate.chase.vehicles import Chase
from fate_pwa.rules.ladder import rated
from fate_pwa.table.editing import adjust
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, listed, ngettext
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, link
from fate_pwa.ui.widgets.controls import button, empty, entry, heading, hint, primary, row, stepper

from .pursuer import MinionVehicles, minion_count, minion_quality

TITLE = _("Extended chase")
MOST_OFFERED = 9


def gms_chase(table: Table) -> Chase:
    if not table.is_gm:
        raise Refusal(_("The GM spends the chase’s points."))
    return vehicles.chase_of(table)


def _points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def page(app: App) -> Page:
    chase, back = gms_chase(app.table), url("chase")
    if chase.budget is None:
        about = _(
            "For when the heroes flee: the GM buys pursuers and trouble. "
            "They escape when the points and the pursuers run out."
        )
        sizes = [
            entry(name, _points(points), act(budget.set_budget, points))
            for points, name in budget.BUDGETS.items()
        ]
        return Page(TITLE, [empty(about), sizes], back=back)

    def shift(table: Table, delta: int) -> Deed:
        return budget.set_budget(table, max(0, (vehicles.chase_of(table).budget or 0) + delta))

    left = stepper(_("Points left"), chase.budget, act(shift, -1), act(shift, 1))
    done = primary(_("Back to the chase"), link(back))
    if not chase.budget:
        return Page(TITLE, [left, hint(_("Nothing is left to spend."))], done, back)
    minions, buying = _minions(app, chase)
    finale = entry(
        _("The finale"), _("The villain or a last pursuer, for all that is left"), link(url("chase/finale"))
    )
    return Page(
        TITLE, [left, minions, _trouble(app.table, chase), finale], buying or done, back, rule="chases"
    )


def _minions(app: App, chase: Chase) -> tuple[Node, Node]:
    """Their controls and, while nobody is in pursuit, the big button that buys them."""
    minions = app.draft(MinionVehicles)
    bought = [each for each in vehicles.pursuers(app.table) if each.running or each.reserve]
    if not budget.at_start(chase):
        if any(each.running for each in bought):
            return None, None
        replacing = finish(url("chase"), partial(budget.replacement, quality=minions.quality))
        label = ngettext("Replacement: {count} point", "Replacement: {count} points", minions.quality)
        return minion_quality(app), primary(label, replacing)
    label = ngettext(
        "Field them: {count} point", "Field them: {count} points", minions.quality * minions.count
    )
    fielding, holding = (
        act(budget.field_minions, minions.quality, minions.count, each) for each in (False, True)
    )
    names = [
        _("{vehicle} ×{number} in reserve", vehicle=each.name, number=each.minions or 1)
        if each.reserve
        else _("{vehicle} ×{number}", vehicle=each.name, number=each.minions or 1)
        for each in bought
    ]
    controls = [
        minion_quality(app),
        minion_count(app),
        row(button(label, fielding) if bought else None, button(_("Hold in reserve"), holding)),
        hint(_("So far: {vehicles}.", vehicles=listed(names))) if bought else None,
    ]
    return controls, None if bought else primary(label, fielding)


def _trouble(table: Table, chase: Chase) -> Node:
    spent, group = chase.bought_in == chase.exchange, budget.group_in_play(table)

    def buy(title: str, detail: str, cost: int, action: Callable[[Table], Deed]) -> Node:
        return entry(title, detail, finish(url("chase"), action), end=_points(cost), disabled=spent)

    def villain(table: Table, delta: int) -> Deed:
        return adjust(
            table,
            vehicles.chase_of(table),
            "villain",
            lambda old: old + delta,
            lambda new: _("The villain is {rating}", rating=rated(table.edition, new)),
        )

    gunmen = [
        buy(
            _("Shotgun!"),
            _("In {vehicle}: each hit on the leader is 1 worse", vehicle=each.name),
            1,
            partial(budget.shotgun, vehicle_id=each.id),
        )
        for each in vehicles.pursuers(table)
        if each.running and not each.gunman
    ]
    reinforcements = [
        buy(
            ngettext("Reinforcements: {count} vehicle", "Reinforcements: {count} vehicles", count),
            _("Of the quality in play"),
            budget.reinforcements_cost(group, count),
            partial(budget.reinforcements, count=count),
        )
        for count in range(1, min(MOST_OFFERED, budget.most_reinforcements(table)) + 1)
        if group
    ]
    return [
        heading(_("One of these an exchange: bought") if spent else _("One of these an exchange")),
        buy(_("Road hazard"), _("The villain’s skill attacks the lead vehicle"), 1, budget.road_hazard),
        stepper(
            _("Villain’s {skill}", skill=table.edition.skill_name(chase.skill)),
            rated(table.edition, chase.villain),
            act(villain, -1),
            act(villain, 1),
        ),
        gunmen,
        reinforcements,
    ]
