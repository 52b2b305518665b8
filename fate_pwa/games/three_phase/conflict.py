"""One conflict, phase by phase. Side 0 is the initiator; side 1 the opponent, or a fixed difficulty."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from fate_pwa.log.facts import Fact
from fate_pwa.rules.values import Line, Moment, Prose
from fate_pwa.table.records import Deed, Record, add, change, drop, expect_none, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext
from fate_pwa.text.refusal import Refusal

from ..kit.guards import as_seen
from . import rules
from .cast import PhaseCharacter

ID = "phase.conflict"
Side = Annotated[int, Meta(ge=0, le=1)]
Modifier = Annotated[int, Meta(ge=-15, le=15)]
Difficulty = Annotated[int, Meta(ge=1, le=20)]
Dice = Annotated[list[Annotated[int, Meta(ge=1, le=6)]], Meta(max_length=20)]
Pool = Literal["dice", "other_dice", "sacrifice_dice"]
_THIS_THROW = ("initiator", "opponent", "stage", "thrown")  # every conflict has the same id


class PhaseConflict(Record, frozen=True, kw_only=True):
    name: Line = _("The conflict")
    stage: Literal["picking", "rolled", "over"]
    initiator: Line
    opponent: Line = ""
    difficulty: Difficulty = 4
    used: Annotated[list[rules.Attribute], Meta(max_length=rules.PHASES)] = []
    picker: Side = 0
    modifier: Modifier = 0
    other_modifier: Modifier = 0
    dice: Dice = []
    other_dice: Dice = []
    thrown: Moment = 0
    sacrifice_dice: Dice = []
    sacrifice_side: Side = 0
    last: Prose = ""

    @property
    def scores(self) -> list[int]:
        scores = [rules.score(self.dice), rules.score(self.other_dice) if self.opponent else self.difficulty]
        scores[self.sacrifice_side] += rules.score(self.sacrifice_dice)
        return scores

    @property
    def gap(self) -> int:
        return abs(self.scores[0] - self.scores[1])

    @property
    def losing(self) -> int | None:
        return self.scores.index(min(self.scores)) if self.gap else None


def fighter(table: Table, conflict: PhaseConflict, side: int | None) -> PhaseCharacter | None:
    if side is None:
        return None
    key = (conflict.initiator, conflict.opponent)[side]
    return table.find(PhaseCharacter, key) or table.find(PhaseCharacter, key, binned=True)


def side_name(table: Table, conflict: PhaseConflict, side: int) -> str:
    character = fighter(table, conflict, side)
    return character.name if character else _("The GM")


def pool(conflict: PhaseConflict, character: PhaseCharacter | None, side: int, attribute: str) -> int:
    modifier = (conflict.modifier, conflict.other_modifier)[side]
    return rules.pool(getattr(character, attribute, 0), modifier)


def odds(table: Table, conflict: PhaseConflict, attribute: rules.Attribute) -> rules.Odds:
    mine, theirs = (rules.ways(pool(conflict, fighter(table, conflict, n), n, attribute)) for n in (0, 1))
    return rules.odds(mine, theirs if conflict.opponent else {conflict.difficulty: 1})


def start(table: Table, initiator: str, opponent: str, difficulty: int, aim: str) -> Deed:
    name = table.get(PhaseCharacter, initiator).name
    against = (
        table.get(PhaseCharacter, opponent).name
        if opponent
        else _("difficulty {difficulty}", difficulty=difficulty)
    )
    conflict = PhaseConflict(
        id=ID,
        name=aim.strip() or _("The conflict"),
        stage="picking",
        initiator=initiator,
        opponent=opponent,
        difficulty=difficulty,
        thrown=table.now,  # tells a rematch from the conflict before it
    )
    return Deed(
        _(
            "{conflict} begins: {name} against {opponent}",
            conflict=conflict.name,
            name=name,
            opponent=against,
        ),
        [expect_none(ID), put(conflict)],
    )


def roll(table: Table, attribute: rules.Attribute) -> Deed:
    conflict = _at(table, "picking")
    counts = [pool(conflict, fighter(table, conflict, side), side, attribute) for side in (0, 1)]
    mine, theirs = _throw(table, counts[0]), _throw(table, counts[1] if conflict.opponent else 0)
    used = [*conflict.used, attribute]
    facts = _step(table, stage="rolled", used=used, dice=mine, other_dice=theirs, thrown=table.now)
    return _scored(
        table,
        _("Phase {number}, {attribute}", number=len(used), attribute=rules.ATTRIBUTES[attribute]),
        facts,
    )


def turn_die(table: Table, which: Pool, index: int) -> Deed:
    conflict = _at(table, "rolled")
    dice = [face % 6 + 1 if n == index else face for n, face in enumerate(getattr(conflict, which))]
    facts = [*as_seen(table, ID, *_THIS_THROW), *change(conflict, **{which: dice})]
    return _scored(table, _("A die was turned by hand"), facts)


def may_sacrifice(table: Table, conflict: PhaseConflict) -> bool:
    loser = fighter(table, conflict, conflict.losing)
    return conflict.stage == "rolled" and not conflict.sacrifice_dice and bool(loser and not loser.npc)


def sacrifice(table: Table, character_id: str) -> Deed:
    conflict, hero = _at(table, "rolled"), table.get(PhaseCharacter, character_id)
    side = conflict.losing
    if side is None or not may_sacrifice(table, conflict):
        raise Refusal(_("A sacrifice is for a hero who is about to lose, and there is one to a phase."))
    dice = _throw(table, pool(conflict, hero, side, conflict.used[-1]))
    facts = [*_step(table, sacrifice_dice=dice, sacrifice_side=side), *change(hero, dead=True)]
    return _scored(
        table, _("{name} gives their life, adding {score}", name=hero.name, score=rules.score(dice)), facts
    )


def buy_tie(table: Table) -> Deed:
    conflict = _at(table, "rolled")
    loser = fighter(table, conflict, conflict.losing)
    if loser is None or loser.points < conflict.gap:
        raise Refusal(_("A tie costs the whole gap in Heroic Points."))
    tie = _tie(
        table,
        conflict,
        ngettext(
            "{name} pays {count} point to tie",
            "{name} pays {count} points to tie",
            conflict.gap,
            name=loser.name,
        ),
        conflict.losing,
    )
    return Deed(tie.says, [add(loser, "points", -conflict.gap), *tie.facts])


def settle(table: Table) -> Deed:
    conflict = _at(table, "rolled")
    if conflict.losing is None:
        return _tie(table, conflict, _("A tie at {score}", score=conflict.scores[0]), None)
    says = joined([verdict(table, conflict), scoreline(max(conflict.scores), min(conflict.scores))], ", ")
    return Deed(says, _step(table, stage="over", last=says))


def verdict(table: Table, conflict: PhaseConflict) -> str:
    if conflict.losing is None:
        return _("Stalemate") if len(conflict.used) == rules.PHASES else _("A tie")
    return victory(table, conflict, 1 - conflict.losing)


def victory(table: Table, conflict: PhaseConflict, side: int) -> str:
    """How a win for that side is told. A difficulty doesn't win: the initiator fails."""
    if side == 1 and not conflict.opponent:
        return _("{name} fails", name=side_name(table, conflict, 0))
    return _("{name} wins", name=side_name(table, conflict, side))


def scoreline(first: int, second: int) -> str:
    return _("{first} to {second}", first=first, second=second)


def close(table: Table) -> Deed:
    conflict = table.get(PhaseConflict, ID)
    return Deed(
        _("{name} is put away", name=conflict.name), [*as_seen(table, ID, *_THIS_THROW), drop(conflict)]
    )


def _tie(table: Table, conflict: PhaseConflict, how: str, payer: int | None) -> Deed:
    cleared = dict.fromkeys(("dice", "other_dice", "sacrifice_dice"))
    if len(conflict.used) == rules.PHASES:
        says = joined([how, _("a stalemate, and neither side gets its aim")], ": ")
        return Deed(says, _step(table, stage="over", last=says, **cleared))
    picker = rules.next_picker(conflict.picker, payer, opposed=bool(conflict.opponent))
    says = joined([how, _("{name} picks next", name=side_name(table, conflict, picker))], ". ")
    return Deed(says, _step(table, stage="picking", picker=picker, last=says, **cleared))


def _at(table: Table, stage: str) -> PhaseConflict:
    conflict = table.get(PhaseConflict, ID)
    if conflict.stage != stage:
        raise Refusal(_("The conflict has moved on."))
    return conflict


def _step(table: Table, **values: object) -> list[Fact]:
    """Of two phones that each take a step from the same dice while apart, only the first counts."""
    guards = as_seen(table, ID, *_THIS_THROW, *get_args(Pool))
    return [*guards, *change(table.get(PhaseConflict, ID), **values)]


def _throw(table: Table, count: int) -> list[int]:
    return sorted((table.rng.randint(1, 6) for _ in range(count)), reverse=True)


def _scored(table: Table, what: str, facts: list[Fact]) -> Deed:
    after = table.after(facts).get(PhaseConflict, ID)
    mine, theirs = after.scores
    name, other = (side_name(table, after, side) for side in (0, 1))
    scores = _("{name} {score}, difficulty {difficulty}", name=name, score=mine, difficulty=theirs)
    if after.opponent:
        scores = _(
            "{name} {score}, {other} {other_score}", name=name, score=mine, other=other, other_score=theirs
        )
    return Deed(joined([what, scores], ": "), facts)
