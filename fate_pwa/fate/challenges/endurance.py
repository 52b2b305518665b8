"""An endurance contest: each round is harder, tiredness tells, and one failure puts you out."""

from fate_pwa.rules.challenges import strain
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, listed, ngettext

from ..rolls.rolls import Part, result
from .entrants import amend, names_of, stamina_of
from .kinds import Endurance, Entrant
from .rounds import Parts, entrant_roll, parts_of, settling, throwing, to_settle, winning


def still_in(contest: Endurance) -> list[str]:
    """The entrants who roll next. Empty once the last round is over."""
    return [key for key, each in contest.entrants.items() if not each.out and contest.round <= contest.rounds]


def parts(table: Table, contest: Endurance, entrant: Entrant) -> Parts:
    tired = strain(contest.round, stamina_of(table, contest, entrant).value) if contest.stamina else 0
    return parts_of(table, contest, entrant) | {"strain": Part(_("Strain"), -tired)}


def leaders(contest: Endurance) -> list[str]:
    """Most rounds cleared, then the higher total in the last round tried."""
    rank = {key: (each.score, each.last or 0) for key, each in contest.entrants.items()}
    return [key for key in rank if rank[key] == max(rank.values())]


def ending(table: Table, contest: Endurance) -> str:
    if still_in(contest) or not contest.entrants:
        return ""
    if len(contest.entrants) > 1:
        return winning(names_of(table, contest, leaders(contest)))
    return _(
        "{cleared} of {rounds} cleared",
        cleared=max(each.score for each in contest.entrants.values()),
        rounds=contest.rounds,
    )


def roll(table: Table, contest_id: str) -> Deed:
    contest = table.get(Endurance, contest_id)
    difficulty = contest.difficulty(contest.round)
    rolls = [
        entrant_roll(table, contest, key, parts(table, contest, contest.entrants[key]), difficulty)
        for key in still_in(contest)
    ]
    return throwing(table, contest, rolls)


def settle(table: Table, contest_id: str) -> Deed:
    contest = table.get(Endurance, contest_id)
    rolls, facts = to_settle(table, contest), []
    through: list[str] = []
    out: list[str] = []
    for key, each in rolls.items():
        cleared = result(table, each) >= (each.difficulty or 0)
        (through if cleared else out).append(each.who)
        facts += amend(contest, key, last=result(table, each))
        facts += amend(contest, key, score=contest.round) if cleared else amend(contest, key, out=True)
    news = [
        ngettext(
            "{names} cleared round {round}",
            "{names} cleared round {round}",
            len(through),
            names=listed(through),
            round=contest.round,
        )
        if through
        else "",
        ngettext("{names} dropped out", "{names} dropped out", len(out), names=listed(out)) if out else "",
    ]
    return settling(contest, rolls.values(), news, facts)
