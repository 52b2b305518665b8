"""One exchange of a chase: everyone rolls, anyone invokes, then the damage is marked."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.rules import chase as rules
from fate_pwa.rules.ladder import rated
from fate_pwa.rules.odds import either, odds
from fate_pwa.rules.values import fitted
from fate_pwa.table.records import Deed, add, change, expect, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, listed, ngettext
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import Aspect
from ..characters.characters import Character
from ..characters.harm import marking
from ..rolls.plan import RollPlan, rolled
from ..rolls.rolls import SKILL, Roll, result, told
from .passengers import helper, helping
from .vehicles import (
    Vehicle,
    chase_of,
    driving,
    ending,
    escorts,
    hull,
    lead_vehicle,
    pursuers,
    rolling,
    rolls_dropped,
)

ENDINGS = {"capture": _("The quarry is caught."), "escape": _("The quarry gets away.")}
_LONGEST_NAME_ON_A_CARD = 150


class Run(NamedTuple):
    """One vehicle's try at a maneuver, before the dice fall. Its odds and its rolls both come from this."""

    vehicle: Vehicle
    needed: int
    driver: RollPlan
    helper: str  # the passenger's key, if one helps
    passenger: RollPlan | None


def roll_of(table: Table, vehicle: Vehicle) -> Roll | None:
    return table.find(Roll, f"{vehicle.id}.roll")


def rolls_in_hand(table: Table) -> list[Roll]:
    """A road hazard's and then the drivers', from the leader back, each followed by their passenger's."""
    found = [table.find(Roll, "chase.roll")]
    for vehicle in sorted(table.all(Vehicle), key=lambda each: not each.lead):
        roll = roll_of(table, vehicle)
        found += [roll, roll and table.find(Roll, roll.helper)]
    return [each for each in found if each]


def drivers_plan(table: Table, vehicle: Vehicle) -> RollPlan:
    driver = table.find(Character, vehicle.driver) or vehicle
    return RollPlan(driver.name, driving(table, vehicle), on=driver.id, action="overcome")


def plan_exchange(table: Table, difficulty: int) -> dict[str, Run]:
    """By vehicle, the leader first. One that sidesteps doesn't roll."""
    runs = {}
    for vehicle in rolling(table):
        if vehicle.plan != "sidestep":
            needed, key, plan = difficulty - vehicle.defensive, helper(table, vehicle), None
            if passenger := vehicle.aboard.get(key):
                plan = RollPlan(
                    passenger.name,
                    {SKILL: helping(table, passenger)},
                    passenger.character,
                    needed,
                    action="overcome",
                )
            driver = drivers_plan(table, vehicle)._replace(difficulty=needed)
            runs[vehicle.id] = Run(vehicle, needed, driver, key, plan)
    return runs


def chance(table: Table, run: Run) -> Fraction:
    """The chance of making the maneuver. A tie makes it in every edition."""
    own = odds(table.edition, run.driver.modifier, run.needed).meet
    return either(own, odds(table.edition, run.passenger.modifier, run.needed).meet) if run.passenger else own


def drivers_roll(table: Table, vehicle: Vehicle, plan: RollPlan) -> Roll:
    backers = tuple(each.character for each in vehicle.aboard.values() if each.character)
    return replace(rolled(table, plan, f"{vehicle.id}.roll"), backers=backers)


def floor_it(table: Table, difficulty: int, maneuver: str) -> Deed:
    chase = chase_of(table)
    if chase.stage != "declaring" or chase.hazard or ending(table):
        raise Refusal(_("This exchange is already rolled."))
    if len(rolling(table)) < 2:
        raise Refusal(_("Nobody is in pursuit. Bring in a pursuer first."))
    facts = [expect(chase, "stage"), expect(chase, "exchange")]
    facts += change(chase, stage="rolled", difficulty=difficulty, maneuver=maneuver.strip())
    drivers = []
    for run in plan_exchange(table, difficulty).values():
        roll = drivers_roll(table, run.vehicle, run.driver)
        if run.passenger:
            help_ = rolled(table, run.passenger, f"{roll.id}.help")
            facts.append(put(help_))
            roll = replace(roll, helper=help_.id)
        if run.vehicle.aboard:
            facts += change(run.vehicle, helped_last=run.helper, helps=None)
        drivers.append(roll)
    facts += map(put, drivers)
    after = table.after(facts)
    heading = _(
        "{maneuver}, at {difficulty}",
        maneuver=maneuver.strip() or _("Exchange {number}", number=chase.exchange),
        difficulty=rated(table.edition, difficulty),
    )
    return Deed(joined([heading, *(told(after, roll) for roll in drivers)], ". "), facts)


def strike(table: Table, vehicle: Vehicle, hits: list[int]) -> tuple[list[str], list[Fact]]:
    """Mark hits on a vehicle: the sentences that tell it, and the facts. Attached minions go first."""
    hits = [hit + _gunmen(table) * vehicle.lead for hit in hits if hit]
    facts: list[Fact] = []
    said = []
    for minions in [vehicle] if vehicle.minions else escorts(table, vehicle):
        if not hits:
            break
        group, left = minions.group, []
        for hit in hits:
            if not (minions.armoured and hit == 1 and group.stress):
                group, over = group.hit(hit)
                left += [over] if over else []
        said.append(_losses(minions, group.standing))
        facts.append(add(minions, "stress", group.stress - minions.stress))
        hits = left
    if hits and not vehicle.minions:
        holder, track = hull(table, vehicle)
        damage = rules.damage(track, hits, armoured=vehicle.armoured)
        facts += [marking(holder, track.name, box) for box in damage.boxes]
        facts += change(vehicle, out=True) if damage.out else []
        said.append(_damage_in_words(vehicle.name, damage))
    return said, facts


def _losses(minions: Vehicle, standing: int) -> str:
    if not standing:
        return ngettext("{vehicle} is out.", "{vehicle} are out.", minions.minions, vehicle=minions.name)
    if fallen := minions.group.standing - standing:
        return _("{vehicle} lost {number}.", vehicle=minions.name, number=fallen)
    return _("{vehicle} took stress.", vehicle=minions.name)


def _damage_in_words(name: str, damage: rules.Damage) -> str:
    boxes = listed(_("box {number}", number=box) for box in damage.boxes)
    if boxes and damage.out:
        return _("{vehicle} marked {boxes} and is out.", vehicle=name, boxes=boxes)
    if boxes:
        return _("{vehicle} marked {boxes}.", vehicle=name, boxes=boxes)
    if damage.out:
        return ngettext("{vehicle} is out.", "{vehicle} are out.", 1, vehicle=name)
    return _("{vehicle} was saved by its armour.", vehicle=name)


def _missed(vehicle: Vehicle, margin: int) -> str:
    return _("{vehicle} missed by {margin}.", vehicle=vehicle.name, margin=margin)


def _boxed_in(table: Table, lead: Vehicle, pursuer: Vehicle, maker: str) -> Aspect:
    text = _("Boxed in by {vehicle}", vehicle=fitted(pursuer.name, _LONGEST_NAME_ON_A_CARD))
    return Aspect(id=table.new_id(), on=lead.id, text=text, lasts="fragile", free_tags=1, made_by=maker)


def mark_damage(table: Table) -> Deed:
    """Ends the exchange. Its sentence is also the preview, so players see what an invoke would save."""
    chase, lead = chase_of(table), lead_vehicle(table)
    if chase.stage != "rolled" or lead is None:
        raise Refusal(_("This exchange is already marked."))
    rolls = {each.id: roll for each in table.all(Vehicle) if (roll := roll_of(table, each))}
    chasing = [vehicle for vehicle in pursuers(table) if vehicle.id in rolls]

    def total(vehicle: Vehicle) -> int:
        # A driver's own difficulty may differ from the leader's, so carry over the margin.
        roll = rolls.get(vehicle.id)
        return chase.difficulty + (result(table, roll) - (roll.difficulty or 0) if roll else 0)

    hits = rules.exchange(chase.difficulty, total(lead), [total(vehicle) for vehicle in chasing])
    said = [_missed(lead, hits.lead_miss)] if hits.lead_miss else []
    facts = [expect(chase, "stage"), expect(chase, "exchange")]
    damaging, behind = [], []  # the leader's damage is told first, since a phone shows only a few lines
    for vehicle, shifts, miss in zip(chasing, hits.pursuer_shifts, hits.pursuer_misses, strict=True):
        if miss:
            words, marks = strike(table, vehicle, [miss])
            behind += [_missed(vehicle, miss), *words]
            facts += marks
        elif shifts and vehicle.plan == "maneuver":
            behind.append(_("{vehicle} maneuvered instead of doing damage.", vehicle=vehicle.name))
            facts.append(put(_boxed_in(table, lead, vehicle, rolls[vehicle.id].on)))
        elif shifts:
            said.append(
                ngettext(
                    "{vehicle} gained {count} shift.",
                    "{vehicle} gained {count} shifts.",
                    shifts,
                    vehicle=vehicle.name,
                )
            )
            damaging.append(shifts)
    words, marks = strike(table, lead, hits._replace(pursuer_shifts=damaging).lead_hits)
    return _closed(
        table, said + words + behind or [_("Nobody took stress.")], facts + marks, next_exchange=True
    )


def mark_hazard(table: Table) -> Deed:
    chase, lead = chase_of(table), lead_vehicle(table)
    hazard = table.find(Roll, "chase.roll")
    defence = lead and roll_of(table, lead)
    if not chase.hazard:
        raise Refusal(_("The road hazard is already marked."))
    shifts = max(0, result(table, hazard) - result(table, defence)) if hazard and defence else 0
    words, marks = strike(table, lead, [shifts]) if lead else ([], [])
    said = _("The road hazard hit for {number}.", number=shifts) if shifts else _("The road hazard missed.")
    return _closed(table, [said, *words], [expect(chase, "hazard"), *marks], next_exchange=False)


def _closed(table: Table, said: list[str], facts: list[Fact], *, next_exchange: bool) -> Deed:
    """Clear the rolls, and bring in a reserve for each pursuer that fell."""
    chase, after = chase_of(table), table.after(facts)
    fallen = _vehicles_running(table) - _vehicles_running(after)
    for reserve in [each for each in pursuers(table) if each.reserve][:fallen]:
        said.append(_("{vehicle} came out of reserve.", vehicle=reserve.name))
        facts += change(reserve, reserve=None)
    facts += [fact for each in (chase, *table.all(Vehicle)) for fact in rolls_dropped(table, each.id)]
    if end := ending(table.after(facts)):
        said.append(ENDINGS[end])
    says = joined(said, " ")
    facts += change(chase, last=says, hazard=None)
    if next_exchange:
        facts += change(chase, stage="declaring", exchange=chase.exchange + 1, maneuver=None)
        facts += [
            fact for each in pursuers(table) if each.plan != "damage" for fact in change(each, plan=None)
        ]
    return Deed(says, facts)


def _vehicles_running(table: Table) -> int:
    return sum(each.group.standing if each.minions else 1 for each in pursuers(table) if each.running)


def _gunmen(table: Table) -> int:
    return sum(each.gunman and each.running for each in pursuers(table))
