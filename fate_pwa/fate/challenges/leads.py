"""Tiered leads: a party follows one with a single roll, and learns every clue that its total reaches.

A clue stays in the GM's private log until then, so only the GM's phone can reveal it.
"""

from functools import reduce

from msgspec.structs import replace

from fate_pwa.rules.ladder import rated
from fate_pwa.rules.minions import group_bonus
from fate_pwa.rules.values import Line, Prose, Rating, fitted
from fate_pwa.table import secrets
from fate_pwa.table.records import Deed, Record, change, drop, expect, expect_none, put, set_at, then
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, listed, ngettext
from fate_pwa.text.refusal import Refusal

from ..characters.characters import Character, cast
from ..rolls.rolls import SKILL, Part, Roll, new_roll, recovered, result, told, wounds

TIER_STEP = 2


class Lead(Record, frozen=True, kw_only=True):
    name: Line
    skills: tuple[Line, ...] = ()
    text: Prose = ""  # what the players know of it
    party: dict[Line, bool] = {}  # the characters who follow it
    total: Rating | None = None  # once it has been followed
    earlier: bool = False  # shown in a scene that has ended


class Clue(Record, frozen=True, kw_only=True):
    on: Line  # the lead
    tier: Rating
    text: Prose


def in_scene(table: Table) -> list[Lead]:
    """Those that were shown in this scene, or that someone is on now."""
    shown = (each for each in table.all(Lead) if each.id not in table.hidden)
    return [each for each in shown if roll_of(table, each) or (each.total is None and not each.earlier)]


def clues_of(table: Table, lead: Lead) -> list[Clue]:
    return sorted((each for each in table.all(Clue) if each.on == lead.id), key=lambda clue: clue.tier)


def party_of(table: Table, lead: Lead) -> list[Character]:
    return [each for each in cast(table) if lead.party.get(each.id)]


def roll_of(table: Table, lead: Lead) -> Roll | None:
    return table.find(Roll, f"{lead.id}.roll")


def on_a_second_lead(table: Table, lead: Lead) -> list[Character]:
    """Those in its party who have rolled for another in this scene. The rule is one each."""
    others = [each for each in table.all(Lead) if each.id != lead.id and roll_of(table, each)]
    return [each for each in party_of(table, lead) if any(other.party.get(each.id) for other in others)]


def best_effort(table: Table, lead: Lead) -> tuple[Character | None, dict[str, Part]]:
    """Who rolls, and with what: the party's best allowed skill, and teamwork from all who have one."""
    party = party_of(table, lead)
    options = [(each, skill) for each in party for skill in lead.skills or each.skills]
    if not options:
        return next(iter(party), None), {SKILL: Part("")}
    roller, skill = max(options, key=lambda option: option[0].rating(option[1]))
    parts = {SKILL: Part(skill, roller.rating(skill))} | wounds(table, roller)
    if bonus := group_bonus(
        len({each.id for each, name in options if each.rating(name) > table.edition.unskilled})
    ):
        parts["teamwork"] = Part(_("Teamwork"), bonus)
    return roller, parts


def earned(table: Table, lead: Lead, total: int) -> list[Clue]:
    return [each for each in clues_of(table, lead) if each.tier <= total and each.id in table.hidden]


def _gm_only(table: Table) -> None:
    if not table.is_gm:
        raise Refusal(_("The GM keeps the leads and their clues."))


def _shown(table: Table, lead_id: str) -> Lead:
    if lead_id in table.hidden:
        raise Refusal(_("Show the lead to the players first."))
    return table.get(Lead, lead_id)


def create(table: Table, lead_id: str) -> Deed:
    _gm_only(table)
    return Deed(_("A new lead, hidden for now"), hidden=[put(Lead(id=lead_id, name=_("A lead")))])


def allow_skill(table: Table, lead_id: str, skill: str, allowed: bool) -> Deed:
    lead = table.get(Lead, lead_id)
    skills = [*(each for each in lead.skills if each != skill), *([skill] if allowed else [])]
    names = listed(map(table.edition.skill_name, skills))
    return Deed(
        _("{name} takes {skills}", name=lead.name, skills=names)
        if skills
        else _("{name} takes any skill", name=lead.name),
        change(lead, skills=skills),
    )


def next_tier(table: Table, lead: Lead) -> int:
    return max((each.tier + TIER_STEP for each in clues_of(table, lead)), default=0)


def add_clue(table: Table, lead_id: str, text: str) -> Deed:
    _gm_only(table)
    lead = table.get(Lead, lead_id)
    if not text.strip():
        raise Refusal(_("Write the clue first."))
    clue = Clue(id=table.new_id(), on=lead.id, tier=next_tier(table, lead), text=text.strip())
    return Deed(_("{name} has a new clue", name=lead.name), hidden=[put(clue)])


def reword_clue(table: Table, clue_id: str, text: str) -> Deed:
    """A clue with no words is taken away."""
    clue = table.get(Clue, clue_id)
    if not text:
        return Deed(_("A clue was taken away"), [drop(clue)])
    return Deed(_("A clue was reworded"), change(clue, text=text))


def shift_tier(table: Table, clue_id: str, delta: int) -> Deed:
    clue = table.get(Clue, clue_id)
    tier = clue.tier + delta
    return Deed(_("A clue now takes {rating}", rating=rated(table.edition, tier)), change(clue, tier=tier))


def show(table: Table, lead_id: str) -> Deed:
    """The lead alone: its clues stay hidden."""
    return _telling(table, _("There is a lead: {name}", name=table.get(Lead, lead_id).name), [lead_id])


def follow(table: Table, lead_id: str, character_id: str, follows: bool) -> Deed:
    """Nobody follows two leads at once, so joining one leaves the others."""
    lead, character = _shown(table, lead_id), table.get(Character, character_id)
    facts = [set_at(lead, ("party", character.id), follows or None)]
    if not follows:
        return Deed(_("{character} left {lead}", character=character.name, lead=lead.name), facts)
    facts += change(lead, earlier=None)
    for other in table.all(Lead):
        if (
            other.id != lead.id
            and other.total is None
            and other.party.get(character.id)
            and not roll_of(table, other)
        ):
            facts.append(set_at(other, ("party", character.id), None))
    return Deed(_("{character} follows {lead}", character=character.name, lead=lead.name), facts)


def roll_lead(table: Table, lead_id: str) -> Deed:
    lead = _shown(table, lead_id)
    roller, parts = best_effort(table, lead)
    who, on = (roller.name, roller.id) if roller else (_("The party"), "")
    backers = tuple(each.id for each in party_of(table, lead) if each.id != on)
    roll = replace(new_roll(table, f"{lead.id}.roll", who, parts[SKILL], on=on), parts=parts, backers=backers)
    return Deed(
        joined([lead.name, told(table, roll)], ". "), [expect_none(roll.id), put(roll), *recovered(table, on)]
    )


def _telling(table: Table, says: str, record_ids: list[str]) -> Deed:
    deed = reduce(then, (secrets.reveal(table, each) for each in record_ids), Deed(""))
    return deed._replace(says=says, public=says)


def reveal(table: Table, lead_id: str) -> Deed:
    """The total is kept on the lead, because the roll ends with the scene."""
    _gm_only(table)
    lead = _shown(table, lead_id)
    roll = table.get(Roll, f"{lead.id}.roll")
    total = result(table, roll)
    clues = earned(table, lead, total)
    rating = rated(table.edition, total)
    news = _("{name} turned up nothing, with {rating}.", name=lead.name, rating=rating)
    if clues:
        news = ngettext(
            "{name} turned up {count} clue, with {rating}.",
            "{name} turned up {count} clues, with {rating}.",
            len(clues),
            name=lead.name,
            rating=rating,
        )
    says = joined([news, *(fitted(each.text) for each in clues)], " ")
    deed = _telling(table, says, [each.id for each in clues])
    return deed._replace(facts=[expect(roll, "at"), *deed.facts, *change(lead, total=total)])


def give_clue(table: Table, clue_id: str) -> Deed:
    """The GM reveals one clue, whatever was rolled."""
    clue = table.get(Clue, clue_id)
    return _telling(table, _("GM gave a clue from {name}", name=_shown(table, clue.on).name), [clue.id])


def reopen(table: Table, lead_id: str) -> Deed:
    """The rules allow no second try, but a GM may."""
    _gm_only(table)
    lead = table.get(Lead, lead_id)
    roll = roll_of(table, lead)
    facts = [*change(lead, total=None, earlier=None), *([drop(roll)] if roll else [])]
    return Deed(_("{name} can be followed again", name=lead.name), facts)
