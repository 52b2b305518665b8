"""A contest: every side rolls each exchange, and the best earns a victory. It also serves as a chase."""

from fractions import Fraction
from typing import Literal

from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.rules.challenges import victories
from fate_pwa.rules.combine import teamwork_bonus
from fate_pwa.rules.odds import odds
from fate_pwa.table.records import Deed, change, drop, expect, expect_none, put, then
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import SCENE, Aspect, boost, place_card, worded
from ..rolls.rolls import SKILL, Part, Roll, both_roll, new_roll, outcome_of, recovered, result, told
from .entrants import amend, entrant_of, names_of, rolls_in
from .kinds import Contest, Entrant
from .rounds import (
    Parts,
    chance_against,
    entrant_roll,
    modifier,
    parts_of,
    rival_among,
    roll_id,
    settling,
    throwing,
    to_settle,
    winning,
)

Cost = Literal["roll", "invoke"]


def parts(table: Table, contest: Contest, entrant: Entrant) -> Parts:
    found = parts_of(table, contest, entrant)
    bonus = teamwork_bonus(table.edition.teamwork, found[SKILL].value, [1] * entrant.helpers)
    return found | {"teamwork": Part(_("Teamwork"), bonus)}


def rolling(contest: Contest) -> list[str]:
    return [key for key, each in contest.entrants.items() if not each.out]


def winners(contest: Contest) -> list[str]:
    return [key for key, each in contest.entrants.items() if each.score >= contest.victories]


def ending(table: Table, contest: Contest) -> str:
    return winning(names_of(table, contest, winners(contest)))


def chance(table: Table, contest: Contest, key: str) -> Fraction | None:
    """Of meeting the obstacle or, between two sides, of winning the exchange."""
    side, rival = contest.entrants[key], rival_among(rolling(contest), key)
    own = parts(table, contest, side)
    if contest.fixed:
        return chance_against(table, own, side.difficulty)
    if not rival:
        return None
    other = parts(table, contest, contest.entrants[rival])
    return odds(table.edition, modifier(own), modifier(other), opposed=True).beat


def roll(table: Table, contest_id: str) -> Deed:
    contest = table.get(Contest, contest_id)
    keys, rolls = rolling(contest), []
    if not keys:
        return settling(contest, [], [_("Nobody rolled in this exchange")], _fresh(contest))
    for key in keys:
        each = contest.entrants[key]
        difficulty, rival = (each.difficulty, "") if contest.fixed else (None, rival_among(keys, key))
        own = parts(table, contest, each)
        rolls.append(entrant_roll(table, contest, key, own, difficulty, rival=rival))
    return throwing(table, contest, rolls)


def _fresh(contest: Contest) -> list[Fact]:
    return [
        fact for key, each in contest.entrants.items() if each.out for fact in amend(contest, key, out=None)
    ]


def settle(table: Table, contest_id: str) -> Deed:
    contest = table.get(Contest, contest_id)
    rolls = to_settle(table, contest)
    margins = {key: result(table, each) - (each.difficulty or 0) for key, each in rolls.items()}
    sole_style = table.edition.contests != "accelerated"
    won = victories(table.edition, margins, fixed=contest.fixed, sole_style=sole_style)
    facts = [*_fresh(contest), *change(contest, twist=won is None or None)]
    if won is None:
        news = [_("A tie for best: no victory, and the GM adds a twist")]
    else:
        key, count = won
        name = rolls[key].who
        news = [
            ngettext(
                "{name} takes {count} victory, with style",
                "{name} takes {count} victories, with style",
                count,
                name=name,
            )
            if count > 1
            else ngettext("{name} takes {count} victory", "{name} takes {count} victories", count, name=name)
        ]
        facts += amend(contest, key, score=contest.entrants[key].score + count)
    if threats := [margins[key] for key in rolls if contest.entrants[key].threat]:
        short = {key: max(threats) - margins[key] for key in rolls if not contest.entrants[key].threat}
        news += [
            _("All on {name}’s side take a hit of {shifts}", name=rolls[key].who, shifts=by)
            for key, by in short.items()
            if by > 0
        ]
    return settling(contest, rolls.values(), news, facts)


def add_twist(table: Table, contest_id: str, text: str) -> Deed:
    contest = table.get(Contest, contest_id)
    return then(place_card(table, SCENE, text, "sticky", 0), Deed("", change(contest, twist=None)))


def advantage_roll(table: Table, contest: Contest, key: str) -> Roll | None:
    return table.find(Roll, roll_id(contest, f"{key}.advantage"))


def advantage_parts(table: Table, contest: Contest, key: str, skill: Part) -> Parts:
    return parts_of(table, contest, entrant_of(contest, key)) | {SKILL: skill}


def try_advantage(
    table: Table, contest_id: str, key: str, text: str, skill: Part, against: int, opposed: bool
) -> Deed:
    """Before the exchange's own roll. `against` is a difficulty or, if `opposed`, the defender's skill."""
    contest = table.get(Contest, contest_id)
    parts, opposed = advantage_parts(table, contest, key, skill), opposed and both_roll(table)
    own = entrant_roll(table, contest, key, parts, None if opposed else against)
    rolls = [replace(own, id=f"{own.id}.advantage", action="advantage")]
    if opposed:
        defence = new_roll(table, f"{rolls[0].id}.rival", _("Defence"), Part(_("Skill"), against), foe=True)
        rolls = [replace(rolls[0], versus=defence.id), replace(defence, versus=rolls[0].id)]
    facts = [*map(put, rolls), *amend(contest, key, task=worded(text))]
    says = joined([_("Trying for {aspect}", aspect=worded(text)), told(table.after(facts), rolls[0])], ". ")
    return Deed(says, [expect_none(rolls[0].id), *facts, *recovered(table, own.on)])


def may_keep_roll(table: Table, tried: Roll) -> bool:
    """Whether a failed advantage may cost a free invoke, in place of this exchange's roll."""
    found = outcome_of(table, tried)
    return table.edition.contests == "condensed" and found is not None and not found.success


def settle_advantage(table: Table, contest_id: str, key: str, cost: Cost = "roll") -> Deed:
    """`cost` is what a failure loses: this exchange's roll, or a free invoke to the other side."""
    contest = table.get(Contest, contest_id)
    entrant, tried = entrant_of(contest, key), advantage_roll(table, contest, key)
    found = outcome_of(table, tried) if tried else None
    if tried is None or found is None:
        raise Refusal(_("Roll for the advantage first."))
    facts = [expect(tried, "at"), *map(drop, rolls_in(table, contest, f"{key}.advantage"))]
    card = Aspect(id=table.new_id(), text=entrant.task, lasts="sticky", free_tags=1, made_by=tried.on)
    if found.margin < 0 and cost == "roll":
        says = _("{name} fails, and loses this exchange’s roll", name=tried.who)
        return Deed(says, [*facts, *amend(contest, key, out=True)])
    if found.margin < 0:
        others = (each.character for other, each in contest.entrants.items() if other != key)
        card = replace(card, made_by=next(filter(None, others), ""), label=_("For the other side"))
        says = _(
            "{name} fails, and the other side has a free invoke on {aspect}", name=tried.who, aspect=card.text
        )
    elif found.margin == 0:
        card, says = (
            boost(table, SCENE, tried.on, card.text),
            _("{name} ties, for a boost: {aspect}", name=tried.who, aspect=card.text),
        )
    else:
        card = replace(card, free_tags=2 if found.spin else 1)
        says = ngettext(
            "{name} creates {aspect}, with {count} free invoke",
            "{name} creates {aspect}, with {count} free invokes",
            card.free_tags,
            name=tried.who,
            aspect=card.text,
        )
    return Deed(says, [*facts, put(card)])
