"""Rolling an attempt and its defence as they were planned, and what can change them afterwards."""

from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.table.records import Deed, change, expect, expect_none, put, set_at, then
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import worded
from ..characters.characters import Character, is_heroes, is_unknown
from ..rolls.plan import rolled
from ..rolls.rolls import SKILL, Part, Roll, amended, recovered, told
from .attacks import gear
from .attempts import Attempt, attempt_id, describe, rolls_of, still_open, takes_turn
from .fighters import parts_for
from .plan import FULL, SPIN, Intent, defences, plan_action, plan_defence
from .splitting import may_split
from .turns import Conflict, conflict_of, scope_of


def begin(table: Table, intent: Intent) -> Deed:
    plan, conflict = plan_action(table, intent), conflict_of(table)
    attempt = replace(plan.attempt, text=worded(intent.text)) if plan.needs_text else plan.attempt
    if attempt.id in table.records:
        raise Refusal(_("{name} is in the middle of something else. Finish that first.", name=plan.roll.who))
    roll = rolled(table, plan.roll, f"{attempt.id}.roll")
    roll = replace(roll, aimed_at=attempt.target if attempt.opposed else "")
    facts = [expect_none(attempt.id), *recovered(table, attempt.actor)]
    if conflict and takes_turn(table, attempt):
        if table.edition.spin == "anyone":  # used on the very next action, or lost
            facts += change(conflict, spin=None)
        if SPIN in roll.parts:
            facts.append(set_at(conflict, ("spin", attempt.actor), None))
        facts += change(conflict, overflow=None, turn=attempt.actor)
    facts += [put(attempt), put(roll)]
    return Deed(joined([describe(table, attempt), told(table.after(facts), roll)], ". "), facts)


def defend(table: Table, attempt_id: str, skill: str, *, fully: bool = False) -> Deed:
    """`fully` gives up the action that the defender hasn't taken yet."""
    attempt, conflict = table.get(Attempt, attempt_id), conflict_of(table)
    attack, defender = rolls_of(table, attempt)[0], attempt.target
    defence = rolled(table, plan_defence(table, attempt, skill, fully=fully), f"{attempt.id}.defence")
    defence = replace(defence, versus=attack.id)
    facts = [*still_open(table, attempt), expect_none(defence.id), *recovered(table, defender)]
    if conflict and fully:
        facts += _giving_up_action(conflict, defender)
    if conflict and defender in conflict.untested:
        facts.append(set_at(conflict, ("untested", defender), None))
    if conflict and SPIN in defence.parts:
        facts.append(set_at(conflict, ("spin", defender), None))
    facts += [put(defence), *change(attack, versus=defence.id)]
    return Deed(told(table.after(facts), defence), facts)


def met_by_foes(table: Table, deed: Deed) -> Deed:
    """The deed, and then the best defence of each foe whom it goes for. A hero chooses their own."""
    after = table.after(deed.facts)
    for attempt in after.all(Attempt):
        target = after.find(Character, attempt.target)
        is_new = attempt.id not in table.records
        is_ours = target is None or not (is_heroes(after, target) or is_unknown(after, target.id))
        if is_new and attempt.opposed and is_ours and not may_split(after, attempt):
            best = defences(after, attempt)[0]
            if plan_defence(after, attempt, best).is_known:
                deed = then(deed, defend(after, attempt.id, best))
    return deed


def may_change_skill(table: Table, attempt: Attempt, roll: Roll) -> bool:
    """Not once a stunt has built on it, nor for a share of an attack. Minions are as good with any."""
    if any(key == "swap" or key.startswith("stunt.") for key in roll.parts):
        return False
    has_skills = table.find(Character, roll.on) is not None
    if roll.on == attempt.actor:
        return has_skills and attempt.id == attempt_id(attempt.actor)
    return has_skills or may_defend_fully(table, attempt)


def change_skill(table: Table, attempt_id: str, roll_id: str, skill: str) -> Deed:
    """Changes a roll's skill, and keeps its dice."""
    attempt, roll = table.get(Attempt, attempt_id), table.get(Roll, roll_id)
    if roll.on == attempt.actor:
        part, facts = parts_for(table, roll.on, skill, scope_of(table))[SKILL], change(attempt, skill=skill)
        if attempt.action == "attack":
            weapon, armour = gear(table, attempt.actor, attempt.target, skill)
            must_beat, defence = weapon <= armour, rolls_of(table, attempt)[1]
            facts += [*change(attempt, must_beat=must_beat), *change(roll, must_beat=must_beat)]
            facts += change(defence, must_beat=not must_beat) if defence else []
    else:
        part, facts = plan_defence(table, attempt, skill).skill, []
    return amended(table, roll, _("Another skill"), [*facts, set_at(roll, ("parts", SKILL), part)])


def defend_fully(table: Table, attempt_id: str) -> Deed:
    """For a defence that has been rolled already."""
    attempt = table.get(Attempt, attempt_id)
    defence = table.get(Roll, f"{attempt.id}.defence")
    part = plan_defence(table, attempt, defence.skill.source, fully=True).parts[FULL]
    facts = _giving_up_action(table.get(Conflict, "conflict"), attempt.target)
    says = _("{name} took full defence", name=defence.who)
    return amended(table, defence, says, [*facts, set_at(defence, ("parts", FULL), part)])


def _giving_up_action(conflict: Conflict, defender_id: str) -> list[Fact]:
    return [set_at(conflict, (stance, defender_id), True) for stance in ("defending", "done")]


def may_defend_fully(table: Table, attempt: Attempt) -> bool:
    conflict = conflict_of(table)
    has_action = conflict is not None and attempt.target not in conflict.done
    return has_action and "full_defence" in table.edition.special_actions


def use_spin(table: Table, attempt_id: str, roll_id: str, delta: int) -> Deed:
    attempt, roll = table.get(Attempt, attempt_id), table.get(Roll, roll_id)
    if not attempt.spin:
        raise Refusal(_("That spin is already used."))
    facts = [
        expect(attempt, "spin"),
        set_at(roll, ("parts", SPIN), Part(_("Spin"), delta)),
        *change(attempt, spin=None),
    ]
    return amended(table, roll, _("Spin was used"), facts)


def trade_shift(table: Table, attempt_id: str, traded: bool) -> Deed:
    attempt = table.get(Attempt, attempt_id)
    name = table.name_of(attempt.actor)
    facts = [*still_open(table, attempt), *change(attempt, traded=traded)]
    if traded:
        return Deed(_("{name} gives up a shift for a boost", name=name), facts)
    return Deed(_("{name} keeps every shift", name=name), facts)
