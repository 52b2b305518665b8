"""What a roll's shifts buy, and what a failed roll costs in time."""

from typing import NamedTuple

from fate_pwa.rules.challenges import MOST_STEPS_LONGER
from fate_pwa.rules.time import AMOUNTS_IN_SENTENCE, STEPS, STEPS_IN_SENTENCE, quicker
from fate_pwa.table.records import Deed, expect, set_at
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext
from fate_pwa.text.refusal import Refusal

from ..rolls.rolls import Part, Roll, amended, outcome_of, result, target

_LONGER = "longer"


class Spending(NamedTuple):
    time: int = 0
    quality: int = 0
    subtlety: int = 0


def _span(index: int) -> str:
    return quicker(index, 0, STEPS_IN_SENTENCE)


def steps_longer(roll: Roll) -> int:
    return roll.parts.get(_LONGER, Part("")).value


def shortfall(table: Table, roll: Roll) -> int:
    needed = target(table, roll)
    return 0 if needed is None else max(0, needed - result(table, roll))


def rescue_steps(table: Table, roll: Roll, usual: int) -> int:
    """How many more steps to take: as many as the roll is short, within the rules and the time ladder."""
    room = min(MOST_STEPS_LONGER, len(STEPS) - 1 - usual) - steps_longer(roll)
    return max(0, min(shortfall(table, roll), room))


def take_longer(table: Table, roll_id: str, usual: int) -> Deed:
    roll = table.get(Roll, roll_id)
    if not (more := rescue_steps(table, roll, usual)):
        raise Refusal(_("More time won’t help this roll."))
    steps = steps_longer(roll) + more
    says = _("{name} takes {time}, not {usual}", name=roll.who, time=_span(usual + steps), usual=_span(usual))
    return amended(table, roll, says, [set_at(roll, ("parts", _LONGER), Part(_("Taking longer"), steps))])


def shifts_of(table: Table, roll: Roll) -> int:
    found = outcome_of(table, roll)
    return found.shifts if found else 0


def bought(roll: Roll, usual: int, spending: Spending) -> str:
    name, time = roll.who, _span(usual + steps_longer(roll) - spending.time)
    quality, subtlety = spending.quality, spending.subtlety
    if quality and subtlety:
        return ngettext(
            "{name}’s work takes {time}, is {count} step better and is {subtlety} harder to notice",
            "{name}’s work takes {time}, is {count} steps better and is {subtlety} harder to notice",
            quality,
            name=name,
            time=time,
            subtlety=subtlety,
        )
    if quality:
        return ngettext(
            "{name}’s work takes {time} and is {count} step better",
            "{name}’s work takes {time} and is {count} steps better",
            quality,
            name=name,
            time=time,
        )
    if subtlety:
        return _(
            "{name}’s work takes {time} and is {subtlety} harder to notice",
            name=name,
            time=time,
            subtlety=subtlety,
        )
    return _("{name}’s work takes {time}", name=name, time=time)


def spend(table: Table, roll_id: str, usual: int, spending: Spending) -> Deed:
    """Only a line in the log. Naming the roll keeps the line private if the roll is."""
    roll = table.get(Roll, roll_id)
    if sum(spending) > (shifts := shifts_of(table, roll)):
        raise Refusal(
            ngettext("This roll has only {count} shift.", "This roll has only {count} shifts.", shifts)
        )
    return Deed(bought(roll, usual, spending), [expect(roll, "at")])


def note_time(table: Table, roll_id: str, usual: int) -> Deed:
    """With four outcomes: a step quicker for each shift or, to succeed anyway, slower for each one short."""
    roll = table.get(Roll, roll_id)
    margin = margin_of(table, roll)
    time = quicker(usual, margin, AMOUNTS_IN_SENTENCE)
    says = (
        _("{name} takes {time}, to succeed at a cost", name=roll.who, time=time)
        if margin < 0
        else _("{name} takes {time}", name=roll.who, time=time)
    )
    return Deed(says, [expect(roll, "at")])


def margin_of(table: Table, roll: Roll) -> int:
    found = outcome_of(table, roll)
    return found.margin if found else 0
