"""What every round has in common: everyone rolls, anyone may invoke, and then it is settled."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.rules.odds import odds
from fate_pwa.table.records import Deed, add, change, drop, expect, expect_none, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, listed
from fate_pwa.text.refusal import Refusal

from ..characters.characters import heroes
from ..rolls.rolls import SKILL, Part, Roll, both_roll, new_roll, recovered, told, wounds
from .entrants import name_of, sheet_of, skill_of
from .kinds import Challenge, Entrant

Parts = dict[str, Part]


def roll_id(challenge: Challenge, key: str) -> str:
    return f"{challenge.id}.{key}"


def rolled(table: Table, challenge: Challenge) -> dict[str, Roll]:
    """This round's rolls, by entrant."""
    return {key: roll for key in challenge.entrants if (roll := table.find(Roll, roll_id(challenge, key)))}


def to_settle(table: Table, challenge: Challenge) -> dict[str, Roll]:
    if not (rolls := rolled(table, challenge)):
        raise Refusal(_("Roll the round first."))
    return rolls


def modifier(parts: Parts) -> int:
    return sum(part.value for part in parts.values())


def parts_of(table: Table, challenge: Challenge, entrant: Entrant) -> Parts:
    sheet = sheet_of(table, entrant)
    return {SKILL: skill_of(table, challenge, entrant)} | (wounds(table, sheet) if sheet else {})


def _throws(table: Table, challenge: Challenge, key: str, rival: str) -> bool:
    """Where only one of two sides rolls, it is the hero or else whoever entered first."""
    if not rival or both_roll(table):
        return True
    pair = [each for each in challenge.entrants if each in (key, rival)]
    played = {hero.id for hero in heroes(table)}
    return key == max(pair, key=lambda each: challenge.entrants[each].character in played)


def entrant_roll(
    table: Table,
    challenge: Challenge,
    key: str,
    parts: Parts,
    difficulty: int | None = None,
    *,
    rival: str = "",
) -> Roll:
    entrant = challenge.entrants[key]
    who, sheet = name_of(table, entrant), sheet_of(table, entrant)
    on, thrown = sheet.id if sheet else "", _throws(table, challenge, key, rival)
    roll = new_roll(
        table, roll_id(challenge, key), who, parts[SKILL], on=on, thrown=thrown, foe=sheet is None
    )
    return replace(
        roll,
        parts=roll.parts | {name: part for name, part in parts.items() if part.value},
        difficulty=difficulty,
        versus=rival and roll_id(challenge, rival),
        must_beat=bool(rival),
        action="overcome",
    )


def rival_among(keys: Sequence[str], key: str) -> str:
    """The other one, if there are just two."""
    return next(each for each in keys if each != key) if len(keys) == 2 else ""


def throwing(table: Table, challenge: Challenge, rolls: list[Roll]) -> Deed:
    if not rolls:
        raise Refusal(_("Nobody is left to roll."))
    facts = list(map(put, rolls))
    after = table.after(facts)
    says = joined([challenge.name, *(told(after, roll) for roll in rolls)], ". ")
    facts += [fact for roll in rolls for fact in recovered(table, roll.on)]
    return Deed(says, [*(expect_none(roll.id) for roll in rolls), *facts])


def settling(challenge: Challenge, rolls: Iterable[Roll], news: Iterable[str], facts: list[Fact]) -> Deed:
    """The deed that scores a round. It expects these very rolls, so two phones can't both score them."""
    last = joined(news, ". ")
    spent = [fact for roll in rolls for fact in (expect(roll, "at"), drop(roll))]
    return Deed(last, [*spent, *facts, add(challenge, "played", 1), *change(challenge, last=last)])


def winning(names: Sequence[str]) -> str:
    if len(names) > 1:
        return _("{names} share the win", names=listed(names))
    return _("{name} wins", name=names[0]) if names else ""


def chance_against(table: Table, parts: Parts, difficulty: int) -> Fraction:
    return odds(table.edition, modifier(parts), difficulty).meet
