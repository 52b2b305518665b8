"""Offering a fate point for an aspect that is only suspected. It is paid when the GM answers."""

from fate_pwa.log.facts import Fact
from fate_pwa.rules.values import fitted
from fate_pwa.table.records import Deed, change, claim, expect, put
from fate_pwa.table.secrets import reveal
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined

from ..characters.aspects import SCENE, Aspect, worded
from ..characters.fate_points import payment
from ..rolls.invokes import invoke_bonus
from ..rolls.rolls import Part, Roll, amended
from ..scene.scene import scene_of
from .attempts import Attempt, still_open


def guess(table: Table, attempt_id: str, guesser_id: str, text: str) -> Deed:
    attempt = table.get(Attempt, attempt_id)
    payment(table, guesser_id)  # refuses someone with no point to offer
    says = _("{name} guesses: {aspect}", name=table.name_of(guesser_id), aspect=worded(text))
    return Deed(says, [*still_open(table, attempt), *change(attempt, guess=worded(text), guesser=guesser_id)])


def suspects(table: Table, attempt: Attempt) -> list[Aspect]:
    """The hidden aspects of the other side, and of the scene."""
    holders = (_rival(attempt), SCENE, scene_of(table).plan)
    found = [
        each
        for key in dict.fromkeys(holders)
        for each in table.where(Aspect, "on", key)
        if each.id in table.hidden
    ]
    return sorted(found, key=lambda each: holders.index(each.on))


def near_enough(table: Table, attempt_id: str, aspect_id: str = "") -> Deed:
    """The aspect is revealed or, with none given, written as it was guessed. The roll gets its bonus."""
    attempt = table.get(Attempt, attempt_id)
    roll = table.get(Roll, f"{attempt.id}.{'roll' if attempt.guesser == attempt.actor else 'defence'}")
    if aspect_id:
        aspect, shown = table.get(Aspect, aspect_id), reveal(table, aspect_id)
    else:
        aspect = Aspect(id=table.new_id(), on=_rival(attempt), text=attempt.guess, lasts="sticky")
        shown = Deed("", [put(aspect)])
    bonus = claim(roll, ("parts", f"aspect.{aspect.id}"), Part(aspect.text, invoke_bonus(table)))
    says = _("{name} invoked {aspect}", name=roll.who, aspect=aspect.text)
    used = amended(table, roll, says, [*_answered(attempt), bonus, *payment(table, attempt.guesser)])
    line = joined([shown.says, used.says], ". ")
    return Deed(line, [*shown.facts, *used.facts], shown.hidden, line if shown.hidden else "")


def wrong(table: Table, attempt_id: str, *, telling: bool) -> Deed:
    """A wrong guess costs the point only if it is `telling`: being wrong gives a secret away."""
    attempt = table.get(Attempt, attempt_id)
    name = table.name_of(attempt.guesser)
    if telling:
        says = _("{name} guessed wrong, and loses the point", name=name)
        return Deed(says, [*_answered(attempt), *payment(table, attempt.guesser)])
    return Deed(_("{name} guessed wrong, and keeps the point", name=name), _answered(attempt))


def deceived(table: Table, attempt_id: str) -> Deed:
    """They keep the point, and the deceiver gets an aspect on them."""
    attempt = table.get(Attempt, attempt_id)
    card = Aspect(
        id=table.new_id(),
        on=attempt.guesser,
        text=fitted(_("Mistaken: {aspect}", aspect=attempt.guess)),
        lasts="sticky",
        free_tags=1,
        made_by=_rival(attempt),
    )
    says = _("{name} was deceived, and keeps the point", name=table.name_of(attempt.guesser))
    return Deed(says, [*_answered(attempt), put(card)])


def _rival(attempt: Attempt) -> str:
    if not attempt.opposed:
        return SCENE
    return attempt.target if attempt.guesser == attempt.actor else attempt.actor


def _answered(attempt: Attempt) -> list[Fact]:
    return [expect(attempt, "guess"), *change(attempt, guess=None, guesser=None)]
