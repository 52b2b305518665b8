"""The chase: pick a difficulty, floor it, invoke, mark the damage."""

from htpy import Node, a, div, p, small, span, strong

from fate_pwa.rules.ladder import signed
from fate_pwa.rules.odds import percent
from fate_pwa.table.aspects import aspects_on, holder_name
from fate_pwa.table.characters import Character
from fate_pwa.table.chase import exchange, field
from fate_pwa.table.chase.field import Chase, Vehicle
from fate_pwa.table.rolls import Roll
from fate_pwa.table.state import Table

from ..app import App
from ..drafts import Draft
from ..icons import icon
from ..parts.cards import aspect_card, card
from ..parts.controls import (
    button,
    chip,
    chips,
    empty,
    heading,
    hint,
    ladder_stepper,
    panel,
    pick,
    primary,
    row,
)
from ..parts.fields import draft_field
from ..parts.rolls import small_result
from ..parts.tracks import minion_boxes, small_boxes
from ..prep.pieces import planned_chase
from ..route import Page, url
from ..taps import act, link, tap


class Declaring(Draft):
    skill: str = ""
    difficulty: int = 2
    maneuver: str = ""


def page(app: App) -> Page:
    table = app.table
    chase = table.find(Chase, "chase")
    if chase is None:
        return _no_chase(app)
    lead, hazard = field.lead_vehicle(table), chase.hazard and table.find(Roll, "chase.roll")
    over = field.ending(table) if chase.stage == "declaring" and not chase.hazard else None
    body = [
        p(class_="total")[exchange.ENDINGS[over]] if over else None,
        card(chase.maneuver, "The leader’s maneuver") if chase.maneuver else None,
        panel(small_result(app, hazard)) if hazard else None,
        heading("In the lead"),
        _vehicle(app, chase, lead) if lead else None,
        heading("In pursuit"),
        [_vehicle(app, chase, each) for each in field.pursuers(table)] or hint("Nobody yet."),
        hint(f"Last exchange: {chase.last}") if chase.last and chase.stage == "declaring" else None,
        row(
            button("Add a pursuer", link(url("chase/pursuer")))
            if table.is_gm or chase.budget is None
            else None,
            button("More", link(url("chase/more"))),
        ),
    ]
    return Page(
        chase.name, body, _dock(app, chase, bool(over)), note=f"Exchange {chase.exchange}", rule="chases"
    )


def _no_chase(app: App) -> Page:
    if app.table.edition.chase == "contest":
        from ..challenge import contest  # most editions never need it

        return contest.page(app)
    if app.table.edition.chase == "none":
        words = empty("These rules have no chases: use opposed rolls, or turn them on as a house rule.")
        return Page(
            "Chase", words, primary("House rules", link(url("house/play" if app.table.is_gm else "house")))
        )
    if planned := planned_chase(app.table):
        return Page("Chase", empty("This scene was prepared with a chase."), primary(*planned))
    draft, kinds = app.draft(Declaring), app.table.edition.chase_skills
    if draft.skill not in kinds:
        draft.skill = next(iter(kinds))
    body = [
        empty("The leader picks a difficulty, everyone rolls, and whoever falls short takes damage."),
        pick(draft, "skill", [(skill, f"{where}: {skill}") for skill, where in kinds.items()], "Where"),
        button("More", link(url("chase/more")), kind="quiet"),
    ]
    start = act(field.start, draft.skill, app.roller.id if app.roller else "")
    return Page("Chase", body, primary("Start a chase", start))


def _dock(app: App, chase: Chase, over: bool) -> Node:
    table, draft = app.table, app.draft(Declaring)
    if over:
        return primary("End the chase", act(field.end))
    if chase.hazard or chase.stage == "rolled":
        mark = exchange.mark_hazard if chase.hazard else exchange.mark_damage
        return [
            p(class_="outcome")[span(class_="hint")["As it stands: "], mark(table).says],
            primary("Mark the damage", act(mark)),
        ]
    points = chase.budget is not None and table.is_gm
    shop = link(url("chase/budget"))
    reserve = next((each for each in field.pursuers(table) if each.reserve), None)
    if reserve and len(field.rolling(table)) < 2:
        return primary("Bring in a reserve", act(field.edit_vehicle, reserve.id, "reserve", False))
    if points and len(field.rolling(table)) < 2:
        return primary(f"Buy pursuers: {chase.budget} points", shop)
    if len(field.rolling(table)) < 2:
        return (
            hint("Nobody is in pursuit yet.")
            if chase.budget
            else primary("Add a pursuer", link(url("chase/pursuer")))
        )
    return [
        div(class_="row end")[
            draft_field("The leader’s maneuver", draft, "maneuver", example="Through the fruit market"),
            button(f"GM: {chase.budget}", shop, name=f"GM: {chase.budget} points to spend")
            if points
            else None,
        ],
        ladder_stepper(table.edition, "Difficulty", draft, "difficulty"),
        primary("Floor it", tap(_floor_it)),
    ]


def _vehicle(app: App, chase: Chase, vehicle: Vehicle) -> Node:
    table = app.table
    roll = exchange.roll_of(table, vehicle)
    help_ = roll and table.find(Roll, roll.helper)
    rolls_now = vehicle in field.rolling(table) and vehicle.plan != "sidestep"
    odds = None
    if chase.stage == "declaring" and not chase.hazard and rolls_now:
        odds = strong(class_="chance")[
            percent(exchange.chance(table, vehicle, app.draft(Declaring).difficulty))
        ]
    name = f"{vehicle.name} ×{vehicle.group.standing}" if vehicle.minions > 1 else vehicle.name
    summary = a(class_="summary", href=url("chase/vehicle", vehicle.id))[
        icon("footprints" if chase.skill == "Athletics" else "car"),
        span(class_="text")[
            strong(dir="auto")[name],
            " ",
            small[_crew(table, vehicle)],
            minion_boxes(vehicle.group) if vehicle.minions else small_boxes(vehicle.track),
        ],
        odds,
    ]
    return panel(
        summary,
        small_result(app, roll, named=bool(help_)) if roll else None,
        small_result(app, help_) if help_ else None,
        _plans(chase, vehicle, roll),
        [aspect_card(table, each, "chase", holder=False) for each in aspects_on(table, vehicle.id)],
        kind="vehicle " + ("gone" if not vehicle.running else "lead" if vehicle.lead else "pursuer"),
    )


def _crew(table: Table, vehicle: Vehicle) -> str:
    if not vehicle.running:
        return "In reserve" if vehicle.reserve else "Out"
    if vehicle not in field.rolling(table):
        return f"Attached to {holder_name(table, vehicle.escorts)}"
    driver = table.find(Character, vehicle.driver)
    found = [
        ", ".join([*([driver.name] if driver else []), *map(str, field.driving(table, vehicle).values())])
    ]
    if field.chase_of(table).stage == "declaring":
        if key := field.helper(table, vehicle):
            help_ = field.helping(table, vehicle.aboard[key])
            found.append(f"{vehicle.aboard[key].name} helps, {help_.source} {signed(help_.value)}")
        elif vehicle.helped_last in vehicle.aboard:
            found.append(f"{vehicle.aboard[vehicle.helped_last].name} can’t help twice running")
    return " · ".join(
        [*found, *(["gunman"] if vehicle.gunman else []), *(["armour"] if vehicle.armoured else [])]
    )


def _plans(chase: Chase, vehicle: Vehicle, roll: Roll | None) -> Node:
    """What a pursuer may do instead of the usual."""

    def plan(label: str, value: str) -> Node:
        chosen = vehicle.plan == value
        return chips(
            chip(label, act(field.edit_vehicle, vehicle.id, "plan", "damage" if chosen else value), chosen)
        )

    if vehicle.lead or not vehicle.running:
        return None
    if chase.stage == "declaring":
        return plan("Sidestep this maneuver", "sidestep") if vehicle.off_road else None
    ahead = roll and (roll.helper or roll.effort > (roll.difficulty or 0))
    return plan("Maneuver instead of damage", "maneuver") if ahead else None


async def _floor_it(app: App) -> None:
    draft = app.draft(Declaring)
    await app.do(lambda table: exchange.floor_it(table, draft.difficulty, draft.maneuver))
    draft.maneuver = ""
