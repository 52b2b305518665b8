"""The round and its order of play. The phase follows from the ships, so two phones can't disagree on it."""

from typing import Literal

from fate_pwa.log.facts import DROP, Fact
from fate_pwa.table.editing import save
from fate_pwa.table.records import Deed, add, change, claim
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..kit.guards import as_seen
from .ships import READY, SIDES, DogfightShip, cost, fight, flying

ATTACK_ID = "dogfight.attack"
Phase = Literal["setup", "planning", "activation", "combat", "end", "over"]
Action = Literal["focus", "evade", "roll", "lock", "none"]
_ROUND = ("seal", "keeper", "move", "salt", "flew", "acted", "fired", "last_shot", "focus", "evade")
_FIGHT = ("shields_lost", "face_down", "face_up", "stress", "lock")


def phase(table: Table) -> Phase:
    now = fight(table)
    if not now.round:
        return "setup"
    if not all(flying(table, side) for side in SIDES) and not any(each.last_shot for each in to_fire(table)):
        return "over"
    if not all(map(now.ready, SIDES)):
        return "planning"
    return "activation" if to_activate(table) else "combat" if to_fire(table) else "end"


def to_activate(table: Table) -> list[DogfightShip]:
    return _in_order(table, [each for each in flying(table) if not each.acted], 1)


def to_fire(table: Table) -> list[DogfightShip]:
    able = [each for each in table.all(DogfightShip) if each.hull_left or each.last_shot]
    return _in_order(table, [each for each in able if not each.fired], -1)


def _in_order(table: Table, ships: list[DogfightShip], direction: int) -> list[DogfightShip]:
    now = fight(table)
    return sorted(
        ships, key=lambda each: (each.id != now.next, direction * each.skill, each.side != now.initiative)
    )


def chooser(table: Table) -> int | None:
    """The squad that assigns initiative: the cheaper or, failing that, the winner of the toss."""
    first, second = (cost(table, side) for side in SIDES)
    return fight(table).toss if first == second else int(second < first)


def toss(table: Table) -> Deed:
    now, side = fight(table), table.rng.randint(1, 2) - 1
    return Deed(
        _("{squad} wins the toss, and assigns initiative", squad=now.squad(side)), save(table, now, toss=side)
    )


def begin(table: Table) -> Deed:
    if not all(flying(table, side) for side in SIDES):
        raise Refusal(_("Each squad needs a ship."))
    now = fight(table)
    return Deed(
        _("The dogfight begins. {squad} has initiative", squad=now.squad(now.initiative)),
        save(table, now, round=1),
    )


def take_action(table: Table, ship_id: str, action: Action, target_id: str = "") -> Deed:
    ship = table.get(DogfightShip, ship_id)
    if ship.stress and action != "none":
        raise Refusal(_("A stressed ship takes no action."))
    facts = done(table, ship, "acted")
    if action == "lock":
        target = table.get(DogfightShip, target_id)
        return Deed(
            _("{ship} locks on to {target}", ship=ship.name, target=target.name),
            [*facts, *change(ship, lock=target.id)],
        )
    if action in ("focus", "evade"):
        facts.append(add(ship, action, 1))
    says = {
        "focus": _("{name} focuses", name=ship.name),
        "evade": _("{name} evades", name=ship.name),
        "roll": _("{name} barrel-rolls", name=ship.name),
        "none": _("{name} takes no action", name=ship.name),
    }
    return Deed(says[action], facts)


def hold_fire(table: Table, ship_id: str) -> Deed:
    ship = table.get(DogfightShip, ship_id)
    return Deed(_("{name} makes no attack", name=ship.name), done(table, ship, "fired"))


def this_round(table: Table) -> list[Fact]:
    """So that a step from a phone that was offline doesn't land in a later round."""
    return as_seen(table, fight(table).id, "round")


def done(table: Table, ship: DogfightShip, step: Literal["acted", "fired"]) -> list[Fact]:
    now = fight(table)
    out_of_turn = change(now, next=None) if now.next == ship.id else []
    return [*this_round(table), claim(ship, (step,), True), *out_of_turn]


def end_round(table: Table) -> Deed:
    now = fight(table)
    if phase(table) != "end":
        raise Refusal(_("The round isn’t over yet."))
    facts = [*this_round(table), *change(now, round=now.round + 1), *_cleared(table, _ROUND)]
    return Deed(_("Round {round} ends: focus and evade tokens are discarded", round=now.round), facts)


def reset(table: Table) -> Deed:
    facts = [*change(fight(table), round=None, toss=None), *_cleared(table, _ROUND + _FIGHT)]
    return Deed(_("The ships are repaired for another dogfight"), facts)


def _cleared(table: Table, fields: tuple[str, ...]) -> list[Fact]:
    facts = change(fight(table), **dict.fromkeys((*READY, "next", "last")))
    facts.append(Fact(DROP, ATTACK_ID))  # one that was left unfinished
    for ship in (*table.all(DogfightShip), *table.all(DogfightShip, binned=True)):
        facts += change(ship, **{name: None for name in fields if getattr(ship, name)})
    return facts
