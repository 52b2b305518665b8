"""The extended chase: the GM's points, and what they buy."""

from typing import Any

from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.rules.ladder import adjective
from fate_pwa.table.records import Deed, add, change, put, then
from fate_pwa.table.state import Table
from fate_pwa.table.veiling import is_to_be_veiled
from fate_pwa.text import _, joined, ngettext
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import drop_with_cards
from ..characters.characters import Character
from ..prep.plans import Plan, bring_on
from ..rolls.rolls import Part, both_roll, new_roll, told
from .exchange import drivers_plan, drivers_roll
from .passengers import unseated
from .vehicles import Chase, Vehicle, chase_of, lead_vehicle, pursuers, start

BUDGETS = {5: _("Very short"), 10: _("A major scene"), 20: _("A climax")}
LAST_PURSUER_QUALITY = 3
PERKS = {
    "sturdy": _("Sturdy: 3 more boxes"),
    "nimble": _("Nimble: +1 to its rolls"),
    "armed": _("Armed: always has a gunman"),
    "armoured": _("Armoured: hits of 1 don’t roll up"),
    "off_road": _("Off-road: can sidestep a maneuver"),
}


def set_budget(table: Table, points: int) -> Deed:
    """Before the first exchange this removes pursuers with no sheet, since the points now buy them."""
    chase = chase_of(table)
    facts = change(chase, budget=points)
    if chase.budget is None and at_start(chase):
        stock = [each for each in pursuers(table) if not each.driver and not each.minions]
        facts += [fact for each in stock for fact in drop_with_cards(table, each)]
    return Deed(
        ngettext("The GM has {count} point for the chase", "The GM has {count} points for the chase", points),
        facts,
    )


def at_start(chase: Chase) -> bool:
    return chase.exchange == 1 and chase.stage == "declaring"


def _minions(table: Table, quality: int, count: int, **fields: Any) -> Vehicle:
    name = ngettext("Minion pursuer", "Minion pursuers", count)
    if rank := adjective(table.edition, quality):
        name = ngettext("{quality} pursuer", "{quality} pursuers", count, quality=rank)
    return Vehicle(id=table.new_id(), name=name, rating=quality, boxes=quality, minions=count, **fields)


def _spending(chase: Chase, cost: int, *, each_exchange: bool = False) -> list[Fact]:
    if chase.budget is None:
        return []
    if chase.stage == "rolled" or chase.hazard:
        raise Refusal(_("Mark the damage first; the GM buys between rolls."))
    if not 0 < cost <= chase.budget:
        raise Refusal(
            ngettext(
                "That costs {cost}, and the GM has {count} point left.",
                "That costs {cost}, and the GM has {count} points left.",
                chase.budget,
                cost=max(1, cost),
            )
        )
    if each_exchange and chase.bought_in == chase.exchange:
        raise Refusal(_("The GM has already bought something this exchange."))
    return [add(chase, "budget", -cost), *(change(chase, bought_in=chase.exchange) if each_exchange else ())]


def field_minions(table: Table, quality: int, count: int, reserve: bool = False) -> Deed:
    """At the start, or at any time in a chase with no budget. Reserves wait, to enter one by one."""
    chase = chase_of(table)
    if chase.budget is not None and not at_start(chase):
        raise Refusal(_("The chase has begun: buy a replacement or reinforcements."))
    paid = _spending(chase, quality * count)
    groups = (
        [_minions(table, quality, 1, reserve=True) for _each in range(count)]
        if reserve
        else [_minions(table, quality, count)]
    )
    says = (
        ngettext("{count} minion vehicle held in reserve", "{count} minion vehicles held in reserve", count)
        if reserve
        else ngettext("{count} minion vehicle gave chase", "{count} minion vehicles gave chase", count)
    )
    return Deed(says, [*paid, *map(put, groups)])


def replacement(table: Table, quality: int) -> Deed:
    if any(each.running for each in pursuers(table)):
        raise Refusal(_("A replacement comes only when no pursuer is left."))
    vehicle = _minions(table, quality, 1)
    return Deed(_("A replacement took up the chase"), [*_spending(chase_of(table), quality), put(vehicle)])


def group_in_play(table: Table) -> Vehicle | None:
    """Reinforcements join the latest minions, or match the last that fell."""
    groups = [each for each in pursuers(table) if each.minions and not each.reserve]
    return max(reversed(groups), key=lambda each: each.running, default=None)


def most_reinforcements(table: Table) -> int:
    group = group_in_play(table)
    return max(0, (chase_of(table).budget or 0) - 1) // 2 // max(1, group.rating) if group else 0


def reinforcements_cost(group: Vehicle, count: int) -> int:
    return 1 + count * group.rating


def reinforcements(table: Table, count: int) -> Deed:
    group = group_in_play(table)
    if group is None or not 0 < count <= most_reinforcements(table):
        raise Refusal(
            _("Reinforcements match the minions in play, and may cost half the points left at most.")
        )
    paid = _spending(chase_of(table), reinforcements_cost(group, count), each_exchange=True)
    arrival = add(group, "minions", count) if group.running else put(_minions(table, group.rating, count))
    says = ngettext("{count} more vehicle joined the chase", "{count} more vehicles joined the chase", count)
    return Deed(says, [*paid, arrival])


def shotgun(table: Table, vehicle_id: str) -> Deed:
    vehicle = table.get(Vehicle, vehicle_id)
    paid = _spending(chase_of(table), 1, each_exchange=True)
    return Deed(
        _("A gunman leans out of {vehicle}", vehicle=vehicle.name), [*paid, *change(vehicle, gunman=True)]
    )


def _hazard(table: Table, villain: int) -> Deed:
    chase, lead = chase_of(table), lead_vehicle(table)
    if lead is None:
        raise Refusal(_("Nobody is in the lead."))
    defence = drivers_roll(table, lead, drivers_plan(table, lead)._replace(action="defend"))
    attack = new_roll(
        table, "chase.roll", _("Road hazard"), Part(chase.skill, villain), thrown=both_roll(table), foe=True
    )
    attack = replace(attack, versus=defence.id, must_beat=True)
    facts = [put(attack), put(replace(defence, versus=attack.id)), *change(chase, hazard=True)]
    return Deed(told(table.after(facts), attack), facts)


def road_hazard(table: Table) -> Deed:
    chase = chase_of(table)
    paid, hazard = _spending(chase, 1, each_exchange=True), _hazard(table, chase.villain)
    return Deed(hazard.says, [*paid, *hazard.facts])


def finale_boxes(chase: Chase, perk: str) -> int:
    """Three boxes, one more for each point paid after the first, and three for being sturdy."""
    return 3 + (chase.budget or 1) - 1 + 3 * (perk == "sturdy")


def _finale(table: Table, name: str, perk: str, rating: int) -> Vehicle:
    return Vehicle(
        id=table.new_id(),
        name=name,
        rating=rating,
        boxes=finale_boxes(chase_of(table), perk),
        minions=1,
        handling=int(perk == "nimble"),
        gunman=perk == "armed",
        armoured=perk == "armoured",
        off_road=perk == "off_road",
    )


def last_pursuer(table: Table, perk: str) -> Deed:
    chase = chase_of(table)
    paid = _spending(chase, chase.budget or 0)
    return Deed(
        _("The last pursuer appeared"),
        [*paid, put(_finale(table, _("The last pursuer"), perk, LAST_PURSUER_QUALITY))],
    )


def dramatic_entrance(table: Table, villain_id: str, perk: str, model: str = "") -> Deed:
    """The villain joins with a free road hazard: in a stock `model`, or one built like the last pursuer.

    A villain who is hidden or away comes on with it.
    """
    chase = chase_of(table)
    paid = _spending(chase, chase.budget or 0)
    villain = table.find(Character, villain_id)
    name, rating = (
        (villain.name, villain.rating(chase.skill)) if villain else (_("The villain"), chase.villain)
    )
    if villain and is_to_be_veiled(table, table.records[villain.id]):
        rating = chase.villain  # the vehicle and the hazard are there for all to see
    vehicle = _finale(table, name, perk, rating)
    if model:
        vehicle = Vehicle(id=vehicle.id, name=model, rating=rating, boxes=table.edition.vehicles[model])
    hazard = _hazard(table, rating)
    entrance = put(replace(vehicle, driver=villain.id if villain else ""))
    says = joined([_("{name} made a dramatic entrance", name=name), hazard.says], ". ")
    arrival = bring_on(table, villain.id) if villain else Deed("")
    facts = [*paid, *unseated(table, villain_id), entrance, *hazard.facts]
    return then(arrival, Deed("", facts))._replace(says=says, public=says)


def start_planned(table: Table, plan_id: str) -> Deed:
    """The extended chase that a scene was prepared with."""
    plan = table.get(Plan, plan_id)
    facts = start(table, next(iter(table.edition.chase_skills)), plan.name).facts
    funded = set_budget(table.after(facts), plan.budget)
    says = _("A chase began: {name}", name=plan.name)
    return Deed(says, [*facts, *funded.facts], change(plan, chased=True), says)
