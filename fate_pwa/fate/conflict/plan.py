"""One plan for an action. A player's picks become the rolls that are previewed and then thrown."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from fate_pwa.rules.edition import Aim
from fate_pwa.rules.fights import FULL_DEFENCE, OWN_SPIN, USUAL_WEIGHT, declaration_difficulty
from fate_pwa.rules.odds import odds
from fate_pwa.rules.values import HIGHEST_RATING, fitted
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import SCENE
from ..characters.characters import Action, is_unknown
from ..characters.fate_points import hero
from ..rolls.plan import RollPlan, chance
from ..rolls.rolls import SKILL, Part
from . import zones
from .attacks import gear
from .attempts import Attempt, Kind, Spread, aim_of, attempt_id, takes_turn
from .fighters import Fighter, best_skills, fighter, parts_for
from .forcing import FORCING, costs
from .healing import care_difficulty
from .mooks import defending, knacks, own_ratings
from .obstacles import difficulty_of, obstacle
from .scale import before_the_roll, levels_over
from .targets import maneuver_aspects, targets, treatable
from .turns import conflict_of, scope_of

SPIN, FULL = "spin", "full"  # the keys of those parts of a roll
OBSTRUCTED = 2  # where borders have no value: the difficulty of getting further than a step

# Keys, so they hold when a table renames a skill. Each edition has only some of them.
KNOWING_SKILLS = ("Academics", "Mysteries", "Science", "Art", "Lore", "Scholarship")
SEARCHING_SKILLS = ("Investigation", "Alertness", "Burglary", "Investigate", "Notice")
READING_SKILLS = ("Empathy",)
FORCING_SKILLS = ("Might",)
SCAVENGING_SKILLS = ("Survival",)
HIDING_SKILLS = ("Rapport", "Deceit", "Deceive", "Will")

_COUNTS_AS: dict[Kind, Action] = {  # for stunts; any other is overcoming
    "attack": "attack",
    "maneuver": "advantage",
    "declaration": "advantage",
    "assessment": "advantage",
    "disarm": "advantage",
    "scavenge": "advantage",
    "block": "defend",
}

QUESTIONS = {  # that set a declaration's difficulty
    "interesting": _("It is interesting or funny"),
    "leads_on": _("Acting on it while wrong would lead somewhere"),
    "bold": _("It suggests a specific, bold plan"),
}


class Intent(NamedTuple):
    """What a player has picked. The rules propose the rest."""

    action: Kind
    actor: str
    target: str | None = None  # a fighter, or a sprint's zone; None is the likeliest
    skill: str = ""  # empty is the best that suits
    difficulty: int = 0  # counts only where the table sets it
    resisted: bool = False  # a maneuver on an ally
    text: str = ""
    aspect: str = ""  # the one to remove, build on or treat
    answers: Sequence[bool] = (False, False, False)  # to a declaration's three questions
    blocker: str = ""  # whose block is to be beaten, or a card with a rating
    removes: bool = False  # that card, if it is a block
    scale_kept: int = 0
    weight: int = USUAL_WEIGHT
    spread: Spread = ""
    d6s: int = 0  # in place of Fate dice, where the table allows it


class ActionPlan(NamedTuple):
    attempt: Attempt
    roll: RollPlan
    defence: RollPlan | None  # with the target's best skill
    skills: list[str]  # those that suit, best first
    open_difficulty: bool  # the table sets it, not the rules
    may_resist: bool  # the target is an ally, who defends only if they want to

    @property
    def needs_text(self) -> bool:
        """Whether it makes a new aspect, which has to be worded before the roll."""
        return self.attempt.action in ("maneuver", "declaration") and not self.attempt.aspect


class _Terms(NamedTuple):
    """What the rules of one kind of action decide."""

    target: str = SCENE
    skills: Sequence[str] = ()
    difficulty: int | None = None
    must_beat: bool = False
    aspect: str = ""
    open_difficulty: bool = False
    may_resist: bool = False
    removes: bool = False


def plan_action(table: Table, intent: Intent) -> ActionPlan:
    actor = fighter(table, intent.actor)
    terms = _TERMS[intent.action](table, actor, intent)
    skills = best_skills(table, actor.id, terms.skills)
    attempt = Attempt(
        id=attempt_id(actor.id),
        action=intent.action,
        actor=actor.id,
        target=terms.target,
        skill=intent.skill or skills[0],
        difficulty=terms.difficulty,
        must_beat=terms.must_beat,
        text=intent.text.strip(),
        aspect=terms.aspect,
        spread=intent.spread,
        weight=intent.weight if intent.action in FORCING else 0,
    )
    levels = levels_over(table, actor.id, attempt.target) if attempt.opposed else 0
    attempt = replace(attempt, removes=terms.removes, scale_kept=min(levels, intent.scale_kept))
    roll = _roll(table, attempt, actor.id, attempt.skill)
    roll = roll._replace(parts={**roll.parts, **before_the_roll(levels - attempt.scale_kept)})
    roll = roll._replace(difficulty=attempt.difficulty, must_beat=attempt.must_beat, d6s=intent.d6s)
    if (conflict := conflict_of(table)) and takes_turn(table, attempt):
        penalty = _rating(-conflict.supplemental.get(actor.id, 0))
        extras = {"supplemental": Part(_("Supplemental"), penalty)} if penalty else {}
        roll = roll._replace(parts={**roll.parts, **extras, **_own_spin(table, actor.id)})
        if table.edition.spin == "anyone":
            attempt = replace(attempt, spin=next(iter(conflict.spin), ""))
    defence = plan_defence(table, attempt, defences(table, attempt)[0]) if attempt.opposed else None
    return ActionPlan(attempt, roll, defence, skills, terms.open_difficulty, terms.may_resist)


def plan_defence(table: Table, attempt: Attempt, skill: str, *, fully: bool = False) -> RollPlan:
    """`fully` is a full defence that is declared now."""
    conflict, defender = conflict_of(table), attempt.target
    roll = _roll(table, attempt, defender, skill)
    parts, floor = dict(roll.parts), None
    if conflict and defender in conflict.surprised:
        parts = {SKILL: Part(_("Surprised"), table.edition.unskilled)}
    parts |= before_the_roll(levels_over(table, defender, attempt.actor))
    if fully or (conflict and defender in conflict.defending):
        parts[FULL] = Part(_("Full defence"), FULL_DEFENCE)
    if conflict and (
        guards := [each.strength for each in conflict.blocks.values() if each.guards == defender]
    ):
        floor = Part(_("The block"), _rating(max(guards)))
    return roll._replace(
        parts=parts | _own_spin(table, defender), must_beat=not attempt.must_beat, floor=floor
    )


def defences(table: Table, attempt: Attempt) -> list[str]:
    """The skills that the rules suggest, best first. A mook's other ratings follow the best."""
    special = {"assessment": HIDING_SKILLS, **dict.fromkeys(FORCING, FORCING_SKILLS)}
    suggested = special.get(attempt.action) or defending(table, attempt.target, aim_of(table, attempt.skill))
    best, *others = best_skills(table, attempt.target, list(dict.fromkeys(suggested)))
    return list(dict.fromkeys([best, *own_ratings(table, attempt.target), *others]))


def chance_of(table: Table, plan: ActionPlan) -> Fraction | None:
    """Of success before any invoke; for a sprint, of arriving. None for a block, which can't fail."""
    if plan.defence and (is_unknown(table, plan.defence.on) or not plan.defence.is_known):
        return None
    if plan.attempt.action in FORCING:
        if not (shifts := costs(table, plan.attempt).values()):
            return Fraction(0)
        parts = {**plan.roll.parts, "cost": Part("", -min(shifts))}
        return chance(table.edition, plan.roll._replace(parts=parts), plan.defence)
    if plan.attempt.action != "sprint":
        return chance(table.edition, plan.roll, plan.defence)
    chart, needed = zones.map_of(table), plan.roll.difficulty or 0
    path = zones.paths(table, chart, plan.attempt.actor).get(plan.attempt.target) if chart else None
    if path and table.edition.borders:
        if path.borders == (0,):
            return Fraction(1)
        needed += path.cost
    return odds(table.edition, plan.roll.modifier, needed).meet


def _roll(table: Table, attempt: Attempt, fighter_id: str, skill: str) -> RollPlan:
    return RollPlan(
        who=fitted(fighter(table, fighter_id).name),
        parts=parts_for(table, fighter_id, skill, scope_of(table)),
        on=fighter_id,
        throws=_throws(table, attempt, fighter_id),
        action=_COUNTS_AS.get(attempt.action, "overcome") if fighter_id == attempt.actor else "defend",
    )


def _throws(table: Table, attempt: Attempt, fighter_id: str) -> bool:
    """Where only one side rolls, it is the player's. Outcome dice go with whoever acts."""
    if not attempt.opposed or not (table.edition.one_side_rolls or table.edition.diceless != "off"):
        return True
    defender_rolls = (
        table.edition.diceless == "off" and hero(table, attempt.target) and not hero(table, attempt.actor)
    )
    return fighter_id == (attempt.target if defender_rolls else attempt.actor)


def _own_spin(table: Table, fighter_id: str) -> dict[str, Part]:
    conflict = conflict_of(table)
    held = table.edition.spin == "own" and conflict and fighter_id in conflict.spin
    return {SPIN: Part(_("Spin"), OWN_SPIN)} if held else {}


def _rating(value: int) -> int:
    """Kept within what a record can store."""
    return max(-HIGHEST_RATING, min(HIGHEST_RATING, value))


def _target(table: Table, actor: Fighter, intent: Intent) -> str:
    possible = targets(table, intent.action, actor)
    if not possible:
        raise Refusal(_("There is nobody for that in the scene."))
    if intent.target is not None and intent.target not in possible:
        raise Refusal(_("They are not in the scene."))
    return possible[0] if intent.target is None else intent.target


def _aims(table: Table) -> list[Aim]:
    scope = scope_of(table)
    return [aim for aim in table.edition.aims if scope in (None, aim.scope)] or list(table.edition.aims)


def _ties_lose(table: Table) -> bool:
    """Without dice a tie goes to whoever acts."""
    return table.edition.diceless == "off"


def _attack(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    target = _target(table, actor, intent)
    away = zones.distance(table, actor.id, target) or 0
    attacking = dict.fromkeys(skill for aim in _aims(table) for skill in aim.attack)
    # Minions are as good with any skill, so among equals suggest one that reaches.
    skills = sorted(attacking, key=lambda each: table.edition.ranges.get(each, 0) < away)
    skills += knacks(table, actor.id)
    weapon, armour = gear(table, actor.id, target, intent.skill or best_skills(table, actor.id, skills)[0])
    return _Terms(target, skills, must_beat=weapon <= armour)


def _maneuver(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    target = _target(table, actor, intent)
    ally = target not in (SCENE, actor.id) and fighter(table, target).friendly == actor.friendly
    unopposed = target in (SCENE, actor.id) or (ally and not intent.resisted)
    # In a conflict, suggest the skills that fight it: a pilot's best in a brawl is seldom Pilot.
    aims = _aims(table) if scope_of(table) else []
    card = obstacle(table, intent.blocker)
    return _Terms(
        target,
        list(dict.fromkeys(skill for aim in aims for skill in (*aim.attack, *aim.defend))),
        (difficulty_of(card) if card else intent.difficulty) if unopposed else None,
        must_beat=not unopposed and _ties_lose(table),
        aspect=next((each.id for each in maneuver_aspects(table, target) if each.id == intent.aspect), ""),
        open_difficulty=unopposed and not card,
        may_resist=ally,
    )


def _declaration(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    return _Terms(_target(table, actor, intent), KNOWING_SKILLS, declaration_difficulty(intent.answers))


def _assessment(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    if target := _target(table, actor, intent):
        return _Terms(target, READING_SKILLS, must_beat=_ties_lose(table))
    return _Terms(SCENE, SEARCHING_SKILLS, intent.difficulty, open_difficulty=True)


def _block(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    return _Terms(_target(table, actor, intent))


def _sprint(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    return _Terms(
        intent.target or "", [table.edition.moving_skill], 0 if table.edition.borders else OBSTRUCTED
    )


def _first_aid(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    return _Terms(_target(table, actor, intent), table.edition.healing_skills, 0)


def _care(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    wound = next((each for each in treatable(table) if intent.aspect in ("", each.id)), None)
    if wound is None:
        raise Refusal(_("Nobody in the scene has a consequence to treat."))
    difficulty = care_difficulty(table, actor.id, wound)
    return _Terms(wound.on, table.edition.healing_skills, difficulty, aspect=wound.id)


def _other(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    if card := obstacle(table, intent.blocker):
        removes = card.form == "distraction" or (intent.removes and card.form == "block")
        return _Terms(difficulty=_rating(difficulty_of(card, removes)), aspect=card.id, removes=removes)
    conflict = conflict_of(table)
    if conflict and intent.blocker in conflict.blocks:
        return _Terms(difficulty=_rating(conflict.blocks[intent.blocker].strength), must_beat=True)
    return _Terms(difficulty=intent.difficulty, open_difficulty=True)


def _force(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    return _Terms(_target(table, actor, intent), FORCING_SKILLS)


def _disarm(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    fighting = [skill for aim in table.edition.aims if aim.scope == "physical" for skill in aim.attack]
    return _Terms(_target(table, actor, intent), list(dict.fromkeys(fighting)), must_beat=_ties_lose(table))


def _scavenge(table: Table, actor: Fighter, intent: Intent) -> _Terms:
    return _Terms(skills=SCAVENGING_SKILLS, difficulty=intent.difficulty)


_TERMS: dict[Kind, Callable[[Table, Fighter, Intent], _Terms]] = {
    "attack": _attack,
    "maneuver": _maneuver,
    "declaration": _declaration,
    "assessment": _assessment,
    "block": _block,
    "sprint": _sprint,
    "first_aid": _first_aid,
    "care": _care,
    "other": _other,
    "push": _force,
    "throw": _force,
    "disarm": _disarm,
    "scavenge": _scavenge,
}
