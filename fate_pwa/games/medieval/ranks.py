"""The Leader, the Deputies and challenges."""

from typing import Literal

from fate_pwa.rules.values import Count, Line
from fate_pwa.table.editing import save
from fate_pwa.table.records import Deed, Record, change, drop, expect, expect_none, put, set_at
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.text.refusal import Refusal

from ..kit.numbers import decimal
from . import rules
from .book import book
from .party import MedievalMember, party

ID = "medieval.challenge"
Rank = Literal["", "deputy", "leader"]
RANKS: dict[Rank, str] = {"leader": _("Leader"), "deputy": _("Deputy"), "": ""}  # highest first
Vote = Literal["challenger", "defender"]


class MedievalChallenge(Record, frozen=True, kw_only=True):
    name: Line = _("The challenge")
    challenger: Line
    defender: Line
    duel: bool = False
    order_only: bool = False  # one order is in dispute, not the office
    votes: dict[Line, Vote] = {}
    charisma: Count = 0  # what the loser drops
    leadership: Count = 0


def by_leadership(table: Table) -> list[MedievalMember]:
    return sorted(table.all(MedievalMember), key=lambda each: -each.leadership)


def leader(table: Table) -> MedievalMember | None:
    return table.find(MedievalMember, party(table).leader) or next(iter(by_leadership(table)), None)


def deputies(table: Table) -> list[MedievalMember]:
    head, chosen = leader(table), party(table).deputies
    found = []
    for calling in rules.CALLINGS:
        members = [each for each in by_leadership(table) if each.calling == calling]
        if members and head and calling != head.calling:
            found.append(next((each for each in members if each.id == chosen.get(calling)), members[0]))
    return found


def rank(table: Table, member: MedievalMember) -> Rank:
    return "leader" if member == leader(table) else "deputy" if member in deputies(table) else ""


def by_rank(table: Table) -> list[MedievalMember]:
    return sorted(by_leadership(table), key=lambda each: list(RANKS).index(rank(table, each)))


def tied(table: Table) -> list[MedievalMember]:
    """Those who have as good a claim as an officer whom nobody chose."""
    now, head = party(table), leader(table)
    officers = [
        each
        for each in [head, *deputies(table)]
        if each and each.id not in (now.leader, *now.deputies.values())
    ]
    return [
        each
        for each in table.all(MedievalMember)
        for officer in officers
        if each not in (officer, head)
        and each.leadership == officer.leadership
        and (officer == head or each.calling == officer.calling)
    ]


def next_rival(table: Table, member: MedievalMember) -> MedievalMember | None:
    """A Deputy goes straight to the Leader. Anyone else first beats each higher Deputy, lowest first."""
    head, officers = leader(table), deputies(table)
    between = [
        each for each in officers if each.leadership > member.leadership and each.id not in member.beaten
    ]
    if member in officers or not between:
        return head if head != member else None
    return min(between, key=lambda each: each.leadership) if head != member else None


def appoint(table: Table, member_id: str, office: Rank) -> Deed:
    member, now = table.get(MedievalMember, member_id), party(table)
    path = ("leader",) if office == "leader" else ("deputies", member.calling)
    says = (
        _("The Referee makes {name} Leader", name=member.name)
        if office == "leader"
        else _("The Referee makes {name} Deputy", name=member.name)
    )
    return Deed(says, [*save(table, now), set_at(now, path, member.id)])


def rank_afresh(table: Table) -> Deed:
    return Deed(_("Ranks follow Leadership again"), save(table, party(table), leader=None, deputies=None))


def challenge(table: Table, challenger_id: str, defender_id: str) -> Deed:
    challenger, defender = (table.get(MedievalMember, each) for each in (challenger_id, defender_id))
    if ID in table.records:
        raise Refusal(_("Settle the open challenge first."))
    figures = book(table)
    record = MedievalChallenge(
        id=ID,
        challenger=challenger.id,
        defender=defender.id,
        charisma=figures.charisma_lost,
        leadership=figures.leadership_lost,
    )
    return Deed(
        _("{challenger} challenges {defender}", challenger=challenger.name, defender=defender.name),
        [expect_none(ID), put(record)],
    )


def voters(table: Table, record: MedievalChallenge) -> list[MedievalMember]:
    return [each for each in by_leadership(table) if each.id not in (record.challenger, record.defender)]


def support(table: Table, record: MedievalChallenge, side: Vote) -> list[int]:
    return [each.leadership for each in voters(table, record) if record.votes.get(each.id) == side]


def appeal_succeeds(table: Table, record: MedievalChallenge) -> bool:
    return rules.appeal_succeeds(support(table, record, "challenger"), support(table, record, "defender"))


def vote(table: Table, member_id: str, side: Vote | None) -> Deed:
    record, member = table.get(MedievalChallenge, ID), table.get(MedievalMember, member_id)
    says = _("{name} abstains", name=member.name)
    if side:
        says = _(
            "{voter} backs {name}",
            voter=member.name,
            name=table.get(MedievalMember, getattr(record, side)).name,
        )
    return Deed(says, [set_at(record, ("votes", member.id), side)])


def settle(table: Table, challenger_wins: bool) -> Deed:
    record, now = table.get(MedievalChallenge, ID), party(table)
    challenger, defender = (table.get(MedievalMember, each) for each in (record.challenger, record.defender))
    winner, loser = (challenger, defender) if challenger_wins else (defender, challenger)
    facts = [expect(record, "challenger"), expect(record, "defender"), drop(record), *save(table, now)]
    told = []
    if record.order_only:
        told.append(_("{name} has their way on this one order", name=winner.name))
    else:
        told.append(_("{winner} beats {loser}", winner=winner.name, loser=loser.name))
        charisma, leadership = loser.beaten_by.get(winner.id, (0, 0))
        facts.append(
            set_at(
                loser, ("beaten_by", winner.id), (charisma + record.charisma, leadership + record.leadership)
            )
        )
        if record.charisma or record.leadership:
            told.append(
                _(
                    "{name} drops {charisma} Charisma and {leadership} Leadership",
                    name=loser.name,
                    charisma=record.charisma,
                    leadership=decimal(record.leadership, 10),
                )
            )
        if challenger_wins and loser.id in winner.beaten_by:
            facts.append(set_at(winner, ("beaten_by", loser.id), None))
            told.append(_("{name} regains what was lost", name=winner.name))
        if challenger_wins and defender == leader(table):
            facts += change(now, leader=winner.id, deputies=None)
            told.append(_("{name} is the Leader", name=winner.name))
        elif challenger_wins:
            facts += change(winner, beaten=sorted({*winner.beaten, loser.id}))
    says = joined(told, ". ")
    return Deed(says, [*facts, *change(now, last=says)])


def withdraw(table: Table) -> Deed:
    return Deed(_("The challenge is withdrawn"), [drop(table.get(MedievalChallenge, ID))])


def end_adventure(table: Table) -> Deed:
    facts = [fact for each in table.all(MedievalMember) for fact in change(each, beaten_by=None, beaten=None)]
    return Deed(_("The adventure ends, and what was lost in challenges comes back"), facts)
