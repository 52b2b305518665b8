"""Exchanges, and whose turn it is."""

from msgspec import Struct

from fate_pwa.log.facts import ADD, DROP, Fact
from fate_pwa.rules.dice import is_total, pool, total
from fate_pwa.rules.edition import Scope
from fate_pwa.rules.fights import initiative_order
from fate_pwa.rules.ladder import with_value
from fate_pwa.rules.values import Count, Line, Moment, Rating
from fate_pwa.table.records import Deed, Record, change, drop, expect, expect_none, put, set_at, then
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, listed, pgettext
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import boost
from ..characters.cards import ticking
from ..characters.characters import is_unknown, is_veiled
from ..characters.fate_points import paying_owed
from ..rolls.throws import is_foe, thrown
from ..scene.scene import after_conflict
from .fighters import Fighter, fighter, fighters, people, rating
from .hidden_countdowns import counting_exchange

SCOPES: dict[Scope, str] = {
    "physical": pgettext("conflict", "Physical"),
    "social": pgettext("conflict", "Social"),
    "mental": pgettext("conflict", "Mental"),
}


class Block(Struct, frozen=True):
    text: Line
    strength: int
    guards: Line = ""


class Conflict(Record, frozen=True, kw_only=True):
    id: Line = "conflict"
    scope: Scope
    began: Moment
    exchange: Count
    turn: Line = ""  # given out of order; if empty, the order decides
    # All by fighter. Only spin, overflow and, in some editions, full defence outlast the exchange.
    done: dict[Line, bool] = {}
    holding: dict[Line, bool] = {}
    defending: dict[Line, bool] = {}
    surprised: dict[Line, bool] = {}
    aided: dict[Line, bool] = {}
    supplemental: dict[Line, Count] = {}
    blocks: dict[Line, Block] = {}
    spin: dict[Line, bool] = {}
    overflow: dict[Line, Count] = {}
    loses_action: dict[Line, bool] = {}  # a patient who had acted already gives up the next
    # These last until they are dealt with.
    disarmed: dict[Line, Count] = {}  # the penalty for re-arming beside an action
    untested: dict[Line, bool] = {}  # a full defence that nobody has attacked, which earns a boost
    initiative: dict[Line, Rating] = {}  # the dice's total, where the order is rolled
    first: dict[Line, bool] = {}  # by a stunt
    ahead: dict[Line, Count] = {}  # what a stunt adds to the rating that sets the order
    ranks: dict[Line, Count] = {}  # the order as the GM's phone has it, if it turns on a veiled skill


def conflict_of(table: Table) -> Conflict | None:
    return table.find(Conflict, "conflict")


def scope_of(table: Table) -> Scope | None:
    conflict = conflict_of(table)
    return conflict.scope if conflict else None


def scopes(table: Table) -> list[Scope]:
    """The kinds of conflict that the edition has."""
    edition = table.edition
    more = edition.initiative if edition.outcomes == "four" else ()
    return list(dict.fromkeys([*(aim.scope for aim in edition.aims), *more]))


def sides_standing(table: Table) -> int:
    return len({each.friendly for each in people(table) if not each.out})


def order(table: Table, conflict: Conflict) -> list[Fighter]:
    found = table.once((Conflict, conflict.scope, conflict.exchange), lambda: _order(table, conflict))
    return sorted(found, key=lambda each: each.id not in conflict.first)


def _order(table: Table, conflict: Conflict) -> list[Fighter]:
    present = {each.id: each for each in fighters(table)}
    seated = list(present.values())
    if table.edition.turn_order in ("rating", "rolled"):
        skills = table.edition.initiative.get(conflict.scope, ())
        ratings = {each: [_known_rating(table, each, skill) for skill in skills] for each in present}
        ratings = _with_stunts(conflict, ratings)
        if table.edition.turn_order == "rolled":
            ratings = {each: [initiative(table, conflict, each), *ratings[each]] for each in present}
        ids = sorted(
            initiative_order(ratings), key=lambda each: conflict.ranks.get(each, len(conflict.ranks))
        )
        return [present[each] for each in ids]
    first = (conflict.exchange - 1) % len(seated) if seated and table.edition.turn_order == "clockwise" else 0
    return seated[first:] + seated[:first]


def _with_stunts(conflict: Conflict, ratings: dict[str, list[int]]) -> dict[str, list[int]]:
    return {key: [sum(own[:1]) + conflict.ahead.get(key, 0), *own[1:]] for key, own in ratings.items()}


def _known_rating(table: Table, fighter_id: str, skill: str) -> int:
    """A veiled NPC counts as 0 even on the GM's phone, so that every phone sorts alike."""
    return 0 if is_veiled(table, fighter_id) else rating(table, fighter_id, skill)


def ranking(table: Table, conflict: Conflict) -> list[Fact]:
    """The GM's phone tells the others where veiled NPCs come, without their ratings."""
    ids = [each.id for each in fighters(table)]
    ranks = {}
    if table.edition.turn_order == "rating" and any(is_veiled(table, each) for each in ids):
        skills = table.edition.initiative.get(conflict.scope, ())
        ratings = {each: [rating(table, each, skill) for skill in skills] for each in ids}
        ranks = {each: place for place, each in enumerate(initiative_order(_with_stunts(conflict, ratings)))}
    return change(conflict, ranks=ranks) if table.is_gm and ranks != conflict.ranks else []


def initiative(table: Table, conflict: Conflict, fighter_id: str) -> int:
    """A fighter's total, where the order is rolled. Until they roll, their dice count as 0."""
    skills = table.edition.initiative.get(conflict.scope, ())[:1]
    gained = conflict.initiative.get(fighter_id, 0) + conflict.ahead.get(fighter_id, 0)
    return gained + sum(_known_rating(table, fighter_id, it) for it in skills)


def unrolled(table: Table, conflict: Conflict) -> list[Fighter]:
    """Those who have yet to roll for initiative, such as latecomers."""
    if table.edition.turn_order != "rolled":
        return []
    return [each for each in fighters(table) if not each.out and each.id not in conflict.initiative]


def roll_initiative(table: Table) -> Deed:
    conflict = table.get(Conflict, "conflict")
    rolling = [each for each in unrolled(table, conflict) if not is_unknown(table, each.id)]
    skills = table.edition.initiative.get(conflict.scope, ())[:1]
    unseen = {  # a veiled rating is stored with the dice, so that neither shows
        each.id: sum(rating(table, each.id, it) - _known_rating(table, each.id, it) for it in skills)
        for each in rolling
    }
    dice = {
        each.id: thrown(table, pool(table.edition), each.name, is_foe(table, each.id)) for each in rolling
    }
    facts = [set_at(conflict, ("initiative", key), total(each) + unseen[key]) for key, each in dice.items()]
    after = table.after(facts).get(Conflict, "conflict")
    totals = listed(with_value(each.token, initiative(table, after, each.id)) for each in rolling)
    says = joined(
        [
            _("Initiative: {totals}", totals=totals),
            _("Real dice") if any(map(is_total, dice.values())) else "",
        ],
        ". ",
    )
    return Deed(says, facts) if rolling else Deed("")


def shift_initiative(table: Table, fighter_id: str, delta: int) -> Deed:
    """Changes a rolled initiative by hand."""
    conflict = table.get(Conflict, "conflict")
    now = with_value(fighter(table, fighter_id).token, initiative(table, conflict, fighter_id) + delta)
    dice = conflict.initiative.get(fighter_id, 0) + delta
    return Deed(_("Initiative: {totals}", totals=now), [set_at(conflict, ("initiative", fighter_id), dice)])


def waiting(table: Table, conflict: Conflict) -> list[Fighter]:
    """Those yet to act, any who hold their action last."""
    found = [each for each in order(table, conflict) if not each.out and each.id not in conflict.done]
    return sorted(found, key=lambda each: each.id in conflict.holding)


def whose_turn(table: Table, conflict: Conflict) -> Fighter | None:
    """None if everyone has acted, or if the table has yet to pick."""
    ready = waiting(table, conflict)
    given = next((each for each in ready if each.id == conflict.turn), None)
    picks = table.edition.turn_order == "elective" and len(ready) > 1 and ready[0].id not in conflict.first
    return given or (None if picks else next(iter(ready), None))


def acting_now(table: Table) -> Fighter | None:
    """`whose_turn`, or None outside a conflict."""
    conflict = conflict_of(table)
    return whose_turn(table, conflict) if conflict else None


def start(table: Table, scope: Scope) -> Deed:
    if len([each for each in fighters(table) if not each.out]) < 2:
        raise Refusal(_("A conflict needs two sides. Add an NPC or some minions first."))
    conflict = Conflict(scope=scope, began=table.now, exchange=1)
    says = {
        "physical": _("A physical conflict began"),
        "social": _("A social conflict began"),
        "mental": _("A mental conflict began"),
    }
    began = Deed(says[scope], [expect_none(conflict.id), put(conflict), *ranking(table, conflict)])
    return then(began, roll_initiative(table.after(began.facts)))


def end(table: Table) -> Deed:
    passing = [Fact(DROP, raw["id"]) for raw in table.of_kinds(lambda kind: kind.for_a_conflict)]
    facts = [drop(table.get(Conflict, "conflict")), *passing, *_paid(table)]
    return then(Deed(_("The conflict is over"), facts), after_conflict(table))


def give_turn(table: Table, fighter_id: str) -> Deed:
    conflict = table.get(Conflict, "conflict")
    facts = [*change(conflict, turn=fighter_id), set_at(conflict, ("done", fighter_id), None)]
    return Deed(_("It is {name}’s turn", name=fighter(table, fighter_id).name), facts)


def acted(table: Table, fighter_id: str, *, defending: bool = False) -> Deed:
    """End a fighter's turn and, if it was the last, the exchange."""
    conflict = conflict_of(table)
    if conflict is None:
        return Deed("")
    stances = {"defending": defending, "untested": defending and table.edition.full_defence_lasts == "turn"}
    stance = Deed("", [set_at(conflict, (name, fighter_id), held or None) for name, held in stances.items()])
    if any(each.id != fighter_id for each in waiting(table, conflict)):
        facts = [
            set_at(conflict, ("done", fighter_id), True),
            set_at(conflict, ("holding", fighter_id), None),
        ]
        return then(stance, Deed("", [*facts, *change(conflict, turn=None), *ranking(table, conflict)]))
    return then(stance, next_exchange(table))


def next_exchange(table: Table) -> Deed:
    conflict = table.get(Conflict, "conflict")
    over = ["turn", "holding", "surprised", "aided", "supplemental", "blocks", "loses_action"]
    if table.edition.full_defence_lasts == "exchange":
        over.append("defending")
    facts = change(
        conflict, exchange=conflict.exchange + 1, done=conflict.loses_action, **dict.fromkeys(over)
    )
    facts += [*ranking(table, conflict), *counting_exchange()]
    says = _("Exchange {number}", number=conflict.exchange + 1)
    return then(Deed(says, [expect(conflict, "exchange"), *facts, *_paid(table)]), ticking(table))


def _this_exchange(table: Table) -> list[Fact]:
    """So that a turn given up on a phone that was offline doesn't cost the next one."""
    conflict = conflict_of(table)
    return [expect(conflict, "exchange")] if conflict else []


def pass_turn(table: Table, fighter_id: str) -> Deed:
    says = _("{name} let the turn pass", name=fighter(table, fighter_id).name)
    return then(Deed(says, _this_exchange(table)), acted(table, fighter_id))


def command_minions(table: Table, fighter_id: str) -> Deed:
    says = _("{name} commands the minions", name=fighter(table, fighter_id).name)
    return then(Deed(says, _this_exchange(table)), acted(table, fighter_id))


def full_defence(table: Table, fighter_id: str) -> Deed:
    table.get(Conflict, "conflict")
    says = _("{name} took full defence", name=fighter(table, fighter_id).name)
    return then(Deed(says, _this_exchange(table)), acted(table, fighter_id, defending=True))


def boost_for_waiting(table: Table, fighter_id: str) -> Deed:
    conflict = table.get(Conflict, "conflict")
    if fighter_id not in conflict.untested:
        raise Refusal(_("That is no longer on the table."))
    facts = [set_at(conflict, ("untested", fighter_id), None), put(boost(table, fighter_id, fighter_id))]
    return Deed(_("{name} gained a boost", name=fighter(table, fighter_id).name), facts)


def hold(table: Table, fighter_id: str) -> Deed:
    conflict = table.get(Conflict, "conflict")
    facts = [set_at(conflict, ("holding", fighter_id), True), *change(conflict, turn=None)]
    return Deed(_("{name} holds their action", name=fighter(table, fighter_id).name), facts)


def supplemental(table: Table, fighter_id: str) -> Deed:
    penalty = table.get(Conflict, "conflict").supplemental.get(fighter_id, 0) + 1
    says = _(
        "{name}’s supplemental actions cost {penalty} on the main roll",
        name=fighter(table, fighter_id).name,
        penalty=penalty,
    )
    return Deed(says, [Fact(ADD, "conflict", ("supplemental", fighter_id), 1)])


def set_surprised(table: Table, fighter_id: str, surprised: bool) -> Deed:
    name = fighter(table, fighter_id).name
    says = _("{name} is surprised", name=name) if surprised else _("{name} is no longer surprised", name=name)
    return Deed(says, [set_at(table.get(Conflict, "conflict"), ("surprised", fighter_id), surprised or None)])


def spend_overflow(table: Table, fighter_id: str) -> Deed:
    conflict = table.get(Conflict, "conflict")
    says = _("{name} spent the overflow on a follow-up", name=fighter(table, fighter_id).name)
    return Deed(says, [set_at(conflict, ("overflow", fighter_id), None)])


def _paid(table: Table) -> list[Fact]:
    return paying_owed(table) if table.edition.tagged_are_paid == "exchange" else []
