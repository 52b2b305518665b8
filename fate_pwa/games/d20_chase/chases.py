"""Chases and who is in them. A group that splits makes a second chase."""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta

from fate_pwa.log.facts import Fact
from fate_pwa.rules.values import Count, Line, Prose, Rating
from fate_pwa.table.records import Deed, Record, change, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.text.refusal import Refusal

from ..kit.numbers import fresh_name
from . import rules
from .rules import FOOT, Skill

OPENING_GAP = 40 * FOOT
Total = Annotated[int, Meta(ge=-999, le=999)]
Plan = Literal["follow", "raise", "shoot", "stay"]
Ending = Literal["", "escaped", "fight", "stopped"]
_ENDED: dict[Ending, str] = {
    "escaped": _("they got away"),
    "fight": _("they stand and fight"),
    "stopped": _("the chase is over"),
}


class D20Chase(Record, frozen=True, kw_only=True):
    name: Line = _("d20 chase")
    round: Annotated[int, Meta(ge=1, le=9999)]  # the one being played
    stage: Literal["declaring", "rolled"]
    lead: Line = ""
    move: Literal["run", "open", "hide"] = "run"
    stunt: Line = ""
    skill: Skill = "acrobatics"
    dc: Rating = 15
    stealth: Total = 0  # this round's, when hiding
    threshold: Annotated[int, Meta(ge=60, le=180)] = 120
    range: Count = 0
    rolled_stealth: bool = False
    overran: bool = False
    ending: Ending = ""
    rest: Annotated[int, Meta(ge=0, le=99_999)] = 0
    last: Prose = ""


class D20Runner(Record, frozen=True, kw_only=True):
    name: Line
    chase: Line
    pursuer: bool = False
    position: Annotated[int, Meta(ge=-4_000_000, le=4_000_000)] = 0
    speed: Annotated[int, Meta(ge=0, le=999)] = 30
    constitution: Annotated[int, Meta(ge=0, le=99)] = 10
    endurance: bool = False
    run: bool = False
    acrobatics: Rating = 0
    climb: Rating = 0
    local: Rating = 0
    ride: Rating = 0
    survival: Rating = 0
    swim: Rating = 0
    stealth: Rating = 0
    perception: Rating = 0
    impaired: Count = 0
    # These last for one round.
    plan: Plan = "follow"
    skill: Skill | None = None  # in place of the leader's
    fit: Rating = 0
    die: Annotated[int, Meta(ge=0, le=20)] = 0
    total: Total = 0
    earned: Prose = ""  # a sentence about the shot or attack that the last round gave


class Pursuit:
    """A chase with its runners."""

    def __init__(self, table: Table, chase_id: str) -> None:
        self.chase = table.get(D20Chase, chase_id)
        runners = [each for each in table.all(D20Runner) if each.chase == chase_id]
        self.pursuers = [each for each in runners if each.pursuer]
        targets = (each for each in runners if not each.pursuer)
        self.targets = sorted(targets, key=lambda each: (each.id != self.chase.lead, -each.position))
        self.runners = self.targets + self.pursuers

    @property
    def lead(self) -> D20Runner:
        if not self.targets:
            raise Refusal(_("Nobody is fleeing."))
        return self.targets[0]

    @property
    def move(self) -> str:
        """What the leader does this round, which isn't always what was picked."""
        if self.targets and self.lead.impaired:
            return "impaired"
        return "run" if self.chase.move == "hide" and not self.may_hide else self.chase.move

    @property
    def nearest(self) -> int:
        return min(map(self.gap, self.pursuers), default=0)

    @property
    def may_hide(self) -> bool:
        return rules.may_hide(self.nearest, self.chase.threshold)

    def gap(self, pursuer: D20Runner) -> int:
        """To the rearmost of those fleeing."""
        return min((each.position for each in self.targets), default=0) - pursuer.position

    def tired(self, runner: D20Runner) -> int:
        played = self.chase.round - bool(self.chase.ending)
        return rules.fatigue(played, runner.constitution, runner.endurance)

    def modifier(self, runner: D20Runner, skill: Skill | None = None) -> int:
        """For that skill or, without one, for this round's stunt."""
        used = skill or runner.skill or self.chase.skill
        rating: int = getattr(runner, used)
        return rating + rules.adjustment(used, self.tired(runner), runner.run) + (0 if skill else runner.fit)


def _target_name(number: int) -> str:
    return _("Target {number}", number=number)


def _pursuer_name(number: int) -> str:
    return _("Pursuer {number}", number=number)


def start(table: Table, chase_id: str) -> Deed:
    target = D20Runner(id=table.new_id(), name=_target_name(1), chase=chase_id, position=OPENING_GAP)
    pursuer = D20Runner(id=table.new_id(), name=_pursuer_name(1), chase=chase_id, pursuer=True)
    chase = D20Chase(id=chase_id, round=1, stage="declaring", lead=target.id)
    return Deed(_("A d20 chase begins"), [put(chase), put(target), put(pursuer)])


def add_runner(table: Table, runner_id: str, chase_id: str, pursuer: bool) -> Deed:
    pursuit = Pursuit(table, chase_id)
    side = pursuit.pursuers if pursuer else pursuit.targets
    position = min((each.position for each in side), default=0 if pursuer else OPENING_GAP)
    taken = [each.name for each in table.all(D20Runner) if table.find(D20Chase, each.chase)]
    name = fresh_name(_pursuer_name if pursuer else _target_name, taken)
    runner = D20Runner(id=runner_id, name=name, chase=chase_id, pursuer=pursuer, position=position)
    return Deed(_("{name} joins the chase", name=name), [put(runner)])


def split(table: Table, chase_id: str, leaving: Collection[str]) -> Deed:
    pursuit = Pursuit(table, chase_id)
    away = [each for each in pursuit.runners if each.id in leaving]
    names = [each.name for each in away if not each.pursuer]
    if not 0 < len(names) < len(pursuit.targets):
        raise Refusal(_("Pick some of those fleeing, but not all of them."))
    old = pursuit.chase
    new = D20Chase(
        id=table.new_id(),
        name=names[0],
        round=old.round,
        stage="declaring",
        lead=away[0].id,
        threshold=old.threshold,
        range=old.range,
        rolled_stealth=old.rolled_stealth,
    )
    facts = [put(new), *change(old, stage="declaring")]
    facts += [fact for each in away for fact in (*change(each, chase=new.id), *fresh_round(each))]
    told = [_("{names} split off", names=joined(names, ", "))]
    for part in (old, new):
        after = Pursuit(table.after(facts), part.id)
        if not after.pursuers:
            facts += change(part, ending="escaped")
            told.append(
                _("Nobody follows {names}", names=joined((each.name for each in after.targets), ", "))
            )
    return Deed(joined(told, ". "), facts)


def end(table: Table, chase_id: str, ending: Ending) -> Deed:
    chase = table.get(D20Chase, chase_id)
    return Deed(
        _("{name}: {change}", name=chase.name, change=_ENDED[ending]),
        change(chase, ending=ending, stage="declaring"),
    )


def carry_on(table: Table, chase_id: str) -> Deed:
    """Rest is counted from the end of the chase, so it starts again."""
    chase = table.get(D20Chase, chase_id)
    says = _("{name}: {change}", name=chase.name, change=_("carries on"))
    return Deed(says, change(chase, ending=None, rest=None))


def again(table: Table, chase_id: str) -> Deed:
    """The same runners, rested, back at the opening gap."""
    pursuit = Pursuit(table, chase_id)
    cleared = dict.fromkeys(("ending", "rest", "last", "overran", "move", "stunt"))
    facts = change(pursuit.chase, round=1, stage="declaring", **cleared)
    for each in pursuit.runners:
        position = 0 if each.pursuer else OPENING_GAP
        facts += [*change(each, position=position, impaired=None, earned=None), *fresh_round(each)]
    return Deed(_("{name} begins again", name=pursuit.chase.name), facts)


def fresh_round(runner: D20Runner) -> list[Fact]:
    used = [name for name in ("skill", "fit", "die", "total") if getattr(runner, name)]
    return change(runner, **dict.fromkeys(used + ["plan"] * (runner.plan != "follow")))
