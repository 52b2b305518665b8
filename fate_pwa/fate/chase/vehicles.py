"""A chase and its vehicles. Someone on foot or on horseback counts as a vehicle too."""

from typing import Literal

from msgspec import Struct

from fate_pwa.log.facts import DROP, Fact
from fate_pwa.rules.minions import Group, group_bonus
from fate_pwa.rules.stress import Track
from fate_pwa.rules.values import Boxes, Count, Line, Prose, Rating
from fate_pwa.table.records import Deed, Record, change, drop, expect_none, put
from fate_pwa.table.state import Table
from fate_pwa.text import _

from ..characters.aspects import drop_with_cards
from ..characters.characters import Character, Marked, cast, marked_boxes, tracks
from ..rolls.rolls import SKILL, Part, skill_part

STRESS = "Stress"  # the key of a vehicle's track
NOBODY = "nobody"
USUAL_BOXES = 3
USUAL_NAME = _("The chase")


class Chase(Record, frozen=True, kw_only=True):
    id: Line = "chase"
    name: Line = USUAL_NAME
    skill: Line
    exchange: Count
    stage: Literal["declaring", "rolled"]
    difficulty: Rating = 2
    maneuver: Line = ""
    last: Prose = ""  # the last exchange, in words
    budget: Count | None = None  # the GM's points, in an extended chase
    villain: Rating = 3  # the villain's skill, for road hazards
    bought_in: Count = 0  # the exchange of the GM's last purchase
    hazard: bool = False  # a road hazard is rolled, and waits to be applied


class Passenger(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Line
    character: Line = ""
    skill: Line = ""  # with none, they only ride along
    rating: Rating = 0  # for someone with no sheet


class Vehicle(Record, frozen=True, kw_only=True):
    name: Line
    lead: bool = False
    driver: Line = ""
    rating: Rating = 2  # for a driver with no sheet; for minions, their quality
    boxes: Boxes = USUAL_BOXES
    marked: Marked = {}
    out: bool = False
    handling: Rating = 0
    armoured: bool = False
    defensive: bool = False  # its driver faces a difficulty one lower
    gunman: bool = False
    off_road: bool = False  # may sidestep the leader's maneuver
    plan: Literal["damage", "maneuver", "sidestep"] = "damage"  # for this exchange
    aboard: dict[Line, Passenger] = {}
    helps: Line = ""  # a passenger, or NOBODY; if empty, the best who may
    helped_last: Line = ""
    minions: Count = 0  # how many, if this is a group; each has `boxes`
    stress: Count = 0
    reserve: bool = False
    escorts: Line = ""  # the named pursuer that these minions are attached to
    thing: Line = ""  # the sheet that it stands for

    @property
    def track(self) -> Track:
        """Its own track. `hull` says whether a thing's takes the damage instead."""
        return Track(STRESS, self.boxes, marked_boxes(self.marked, STRESS), shown=_("Stress"))

    @property
    def group(self) -> Group:
        return Group(self.rating, self.minions, self.boxes, self.stress)

    @property
    def running(self) -> bool:
        return not (self.out or self.reserve or (self.minions and not self.group.standing))


def chase_of(table: Table) -> Chase:
    return table.get(Chase, "chase")


def hull(table: Table, vehicle: Vehicle) -> tuple[str, Track]:
    """The track that takes its damage, and whose that is: a thing's first, or else its own."""
    thing = table.find(Character, vehicle.thing)
    if thing and (own := tracks(table, thing)):
        return thing.id, Track(own[0].name, own[0].boxes, own[0].marked, shown=own[0].shown)
    return vehicle.id, vehicle.track


def use_thing(table: Table, vehicle_id: str, thing_id: str) -> Deed:
    """With no thing, it is an ordinary vehicle again."""
    vehicle = table.get(Vehicle, vehicle_id)
    if not thing_id:
        return Deed(_("{name} changed", name=vehicle.name), change(vehicle, thing=None))
    thing = table.get(Character, thing_id)
    says = _("{vehicle} joined the chase", vehicle=thing.name)
    return Deed(says, change(vehicle, thing=thing.id, name=thing.name))


def lead_vehicle(table: Table) -> Vehicle | None:
    return next((vehicle for vehicle in table.all(Vehicle) if vehicle.lead), None)


def pursuers(table: Table) -> list[Vehicle]:
    return [vehicle for vehicle in table.all(Vehicle) if not vehicle.lead]


def escorts(table: Table, vehicle: Vehicle) -> list[Vehicle]:
    return [each for each in pursuers(table) if each.escorts == vehicle.id and each.minions and each.running]


def rolling(table: Table) -> list[Vehicle]:
    """Those who roll this exchange, the leader first. Attached minions only lend their numbers."""
    running = sorted((each for each in table.all(Vehicle) if each.running), key=lambda each: not each.lead)
    attached = {escort.id for vehicle in running for escort in escorts(table, vehicle)}
    return [vehicle for vehicle in running if vehicle.id not in attached]


def ending(table: Table) -> Literal["capture", "escape"] | None:
    lead = lead_vehicle(table)
    if lead is None or not lead.running:
        return "capture"
    behind = pursuers(table)
    if not behind or any(each.running or each.reserve for each in behind) or chase_of(table).budget:
        return None
    return "escape"


def driving(table: Table, vehicle: Vehicle) -> dict[str, Part]:
    """What the driver adds to the dice."""
    skill = chase_of(table).skill
    driver = table.find(Character, vehicle.driver)
    crowd = (
        vehicle.group.standing
        if vehicle.minions
        else 1 + sum(e.group.standing for e in escorts(table, vehicle))
    )
    extras = {
        "group": Part(_("Group"), group_bonus(crowd)),
        "handling": Part(_("Handling"), vehicle.handling),
    }
    own = skill_part(table, driver, skill) if driver else Part(skill, vehicle.rating)
    return {SKILL: own} | {key: part for key, part in extras.items() if part.value}


def on_road(table: Table, skill: str) -> bool:
    return skill == next(iter(table.edition.chase_skills))


def on_foot(table: Table, skill: str) -> bool:
    return skill == table.edition.moving_skill


def start(table: Table, skill: str, name: str = USUAL_NAME) -> Deed:
    """The heroes in the scene flee together. This seat's own hero drives, or else the best at it."""
    by_car = on_road(table, skill)
    party = [each for each in cast(table) if not each.npc]
    fit = [each for each in party if not each.taken_out]
    driver = max(fit, key=lambda each: (each.player == table.seat, each.rating(skill)), default=None)
    lead = Vehicle(
        id=table.new_id(),
        name=_("Getaway car") if by_car else _("The quarry"),
        lead=True,
        driver=driver.id if driver else "",
        rating=3,
        aboard={each.id: as_passenger(each) for each in party if each is not driver},
    )
    pursuer = Vehicle(id=table.new_id(), name=_("Black sedan") if by_car else _("Pursuer"))
    chase = Chase(name=name, skill=skill, exchange=1, stage="declaring")
    says = _("A chase began, with {skill}", skill=table.edition.skill_name(skill))
    return Deed(says, [expect_none(chase.id), put(chase), put(lead), put(pursuer)])


def as_passenger(character: Character) -> Passenger:
    return Passenger(name=character.name, character=character.id)


def rolls_dropped(table: Table, prefix: str) -> list[Fact]:
    return [Fact(DROP, key) for key in table.records if key.startswith(f"{prefix}.roll")]


def end(table: Table) -> Deed:
    chase = chase_of(table)
    facts = [drop(chase), *rolls_dropped(table, chase.id)]
    for vehicle in table.all(Vehicle):
        facts += drop_with_cards(table, vehicle) + rolls_dropped(table, vehicle.id)
    return Deed(_("{chase} is over", chase=chase.name), facts)


def add_pursuer(table: Table, vehicle_id: str, name: str, boxes: int) -> Deed:
    chase_of(table)
    return Deed(
        _("{vehicle} joined the chase", vehicle=name), [put(Vehicle(id=vehicle_id, name=name, boxes=boxes))]
    )


def set_model(table: Table, vehicle_id: str, model: str) -> Deed:
    vehicle = table.get(Vehicle, vehicle_id)
    facts = change(vehicle, name=model, thing=None, boxes=table.edition.vehicles[model])
    return Deed(_("{vehicle} became a stock vehicle: {model}", vehicle=vehicle.name, model=model), facts)


def take_lead(table: Table, vehicle_id: str) -> Deed:
    vehicle = table.get(Vehicle, vehicle_id)
    others = [fact for each in table.all(Vehicle) if each.lead for fact in change(each, lead=None)]
    return Deed(
        _("{vehicle} is in the lead", vehicle=vehicle.name), [*others, *change(vehicle, lead=True, plan=None)]
    )


def remove_vehicle(table: Table, vehicle_id: str) -> Deed:
    vehicle = table.get(Vehicle, vehicle_id)
    return Deed(
        _("{vehicle} left the chase", vehicle=vehicle.name),
        drop_with_cards(table, vehicle) + rolls_dropped(table, vehicle.id),
    )
