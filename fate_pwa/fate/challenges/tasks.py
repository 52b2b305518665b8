"""A challenge of several tasks: one overcome roll each and no score, read together at the end."""

from typing import Literal, NamedTuple

from fate_pwa.rules.ladder import rated
from fate_pwa.rules.values import fitted
from fate_pwa.table.records import Deed, change, drop, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined

from ..characters.aspects import SCENE, Aspect, boost, public_text
from ..rolls.rolls import Roll, amended, outcome_of
from .entrants import amend, entrant_of
from .joining import enter, enter_extra
from .kinds import Tasks
from .rounds import entrant_roll, parts_of, roll_id, settling, throwing


class Ending(NamedTuple):
    """One way to read a task's roll."""

    words: str
    told: str  # the same, with the name of who rolled
    boost: Literal["", "own", "foe"] = ""  # who gains one


def endings(table: Table, roll: Roll) -> list[Ending]:
    """The usual one first."""
    found = outcome_of(table, roll)
    name = roll.who
    if found is None or found.margin < 0:
        return [
            Ending(_("Fails"), _("{name} fails", name=name)),
            Ending(_("Succeeds at a serious cost"), _("{name} succeeds at a serious cost", name=name)),
        ]
    if found.margin == 0:
        tie = [
            Ending(_("Succeeds at a minor cost"), _("{name} succeeds at a minor cost", name=name)),
            Ending(
                _("Succeeds, and gives the GM a boost"),
                _("{name} succeeds, and gives the GM a boost", name=name),
                "foe",
            ),
        ]
        failure = Ending(_("Fails, with a boost"), _("{name} fails, with a boost", name=name), "own")
        return [*tie, failure] if table.edition.tie_boosts else tie
    if found.spin:
        return [Ending(_("Succeeds with style"), _("{name} succeeds with style", name=name), "own")]
    return [Ending(_("Succeeds"), _("{name} succeeds", name=name))]


def waiting(challenge: Tasks) -> list[str]:
    return [key for key, each in challenge.entrants.items() if not each.outcome]


def repeats_a_skill(table: Table, challenge: Tasks) -> bool:
    """Where the rules ask for another skill for each task."""
    skills = [each.skill for each in challenge.entrants.values() if each.skill]
    return table.edition.contests == "core" and len(set(skills)) < len(skills)


def ending(table: Table, challenge: Tasks) -> str:
    return _("Every task is rolled") if challenge.entrants and not waiting(challenge) else ""


def add_task(table: Table, challenge_id: str, key: str, character_id: str) -> Deed:
    challenge = table.get(Tasks, challenge_id)
    task = _("Task {number}", number=len(challenge.entrants) + 1)
    joining = (
        enter(table, challenge_id, key, character_id)
        if character_id
        else enter_extra(table, challenge_id, key, "")
    )
    return Deed(
        _("{name} has a new task", name=challenge.name), [*joining.facts, *amend(challenge, key, task=task)]
    )


def roll(table: Table, challenge_id: str, key: str) -> Deed:
    challenge = table.get(Tasks, challenge_id)
    task = entrant_of(challenge, key)
    thrown = entrant_roll(table, challenge, key, parts_of(table, challenge, task), task.difficulty)
    return throwing(table, challenge, [thrown])


def settle(table: Table, challenge_id: str, key: str, chosen: Ending) -> Deed:
    challenge = table.get(Tasks, challenge_id)
    task, thrown = entrant_of(challenge, key), table.get(Roll, roll_id(challenge, key))
    facts = amend(challenge, key, outcome=chosen.words)
    if chosen.boost:
        holder, text = thrown.on, _("Momentum from {task}", task=task.task)
        if chosen.boost == "foe":
            holder, text = challenge.id, _("Trouble from {task}", task=task.task)
        facts.append(put(boost(table, SCENE, holder, fitted(text))))
    return settling(challenge, [thrown], [joined([task.task, chosen.told], ": ")], facts)


def gm_boosts(table: Table, challenge: Tasks) -> list[Aspect]:
    return [each for each in table.all(Aspect) if each.made_by == challenge.id and each.free_tags]


def raise_difficulty(table: Table, thrown_id: str, boost_id: str) -> Deed:
    thrown, card = table.get(Roll, thrown_id), table.get(Aspect, boost_id)
    difficulty = (thrown.difficulty or 0) + table.edition.invoke_bonus
    says = _(
        "GM used {aspect} to make it {rating}",
        aspect=public_text(table, card),
        rating=rated(table.edition, difficulty),
    )
    return amended(table, thrown, says, [drop(card), *change(thrown, difficulty=difficulty)])
