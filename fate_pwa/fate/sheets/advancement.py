"""Milestones. One that is taken stays open, so coming back to it never takes it twice."""

from functools import reduce

from fate_pwa.log.facts import ADD, Fact
from fate_pwa.rules.creation import skill_cost
from fate_pwa.rules.edition import Milestone
from fate_pwa.table.records import Deed, add, change, claim, drop, set_at, then
from fate_pwa.table.skill_keys import storing_keys
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import Aspect, counted_aspects, giving_way
from ..characters.characters import Character
from ..characters.harm import consequences, slot_of
from ..journal.entries import noting, was_just_noted


def next_milestones(table: Table, character: Character) -> list[Milestone]:
    """Those that can be taken now: any, or the next of a cycle."""
    every = list(table.edition.milestones)
    if table.edition.advancement == "cycle" and every:
        return [every[character.earned.get("milestones", 0) % len(every)]]
    return every


def advance(table: Table, character_ids: list[str], key: str = "") -> Deed:
    """Without `key`, each takes the next step of their cycle."""
    deeds = []
    for character in (table.get(Character, each) for each in character_ids):
        for milestone in [each for each in next_milestones(table, character) if key in ("", each.name)][:1]:
            says = _("{name} advanced: {milestone}", name=character.name, milestone=milestone.name)
            facts = [*_granting(table, character, milestone), *_opening(table, character, milestone)]
            if milestone.grants or not was_just_noted(table, character.id, milestone.name):
                facts.append(noting(table, "milestone", character.id, source=milestone.name))
            deeds.append(Deed(says, facts))
            deeds += [_healing(table, character, milestone, each) for each in consequences(table, character)]
    return reduce(then, deeds) if deeds else Deed(_("Nobody advanced"))


def spent_milestones(table: Table, character: Character) -> list[str]:
    """The keys of open milestones that are used up: the sheet has grown since, or they gave nothing."""
    size = _sheet_size(table, character)
    return [key for key, wanted in character.advancing.items() if size >= wanted]


def close_spent(table: Table, character_id: str) -> Deed:
    character = table.get(Character, character_id)
    spent = spent_milestones(table, character)
    still_open = {key: wanted for key, wanted in character.advancing.items() if key not in spent}
    return Deed(
        _("{name} finished advancing", name=character.name), change(character, advancing=still_open or None)
    )


def swap_skills(table: Table, character_id: str, first: str, second: str) -> Deed:
    character, shown = table.get(Character, character_id), table.edition.skill_name
    if not (first and second) or first == second:
        raise Refusal(_("Pick two different skills."))
    facts = [
        set_at(character, ("skills", one), character.skills.get(other))
        for one, other in ((first, second), (second, first))
    ]
    says = _(
        "{name} swapped {first} and {second}", name=character.name, first=shown(first), second=shown(second)
    )
    return Deed(says, [*storing_keys(table.records, character), *facts])


def _sheet_size(table: Table, character: Character) -> int:
    aspects = sum(each.levels for each in counted_aspects(table, character))
    return skill_cost(table.edition, character.skills.values()) + aspects + len(character.stunts)


def _granting(table: Table, character: Character, milestone: Milestone) -> list[Fact]:
    facts = [Fact(ADD, character.id, ("earned", what), count) for what, count in milestone.grants.items()]
    if table.edition.advancement == "cycle":
        facts.append(Fact(ADD, character.id, ("earned", "milestones"), 1))
    if character.refresh is not None and "refresh" in milestone.grants:
        facts.append(add(character, "refresh", milestone.grants["refresh"]))
    return facts


def _opening(table: Table, character: Character, milestone: Milestone) -> list[Fact]:
    """A claim, so that if the GM and the player both take it, only the first counts."""
    gives = bool(milestone.grants or milestone.heals or milestone.frees_slot)
    write = set_at if milestone.name in character.advancing else claim
    earlier = character.advancing if table.edition.advancement == "cycle" else {}
    return [
        *(set_at(character, ("advancing", key), None) for key in earlier),
        write(character, ("advancing", milestone.name), _sheet_size(table, character) + gives),
    ]


def _healing(table: Table, character: Character, milestone: Milestone, consequence: Aspect) -> Deed:
    slot, text = slot_of(table, character, consequence), consequence.text
    if slot and slot.replaces_aspect and milestone.frees_slot:
        aspect = Aspect(id=table.new_id(), on=character.id, text=text, secret=consequence.secret)
        says = _("{consequence} is now an ordinary aspect", consequence=text)
        return then(Deed(says), giving_way(table, consequence, aspect))
    mildest = min((each.care for each in table.edition.consequences), default=0)
    if not (slot and milestone.heals and slot.care > mildest):
        return Deed("")
    if consequence.care in ("helped", "helped_twice"):
        return Deed(_("{consequence} has healed", consequence=text), [drop(consequence)])
    return Deed(_("{consequence} starts healing", consequence=text), change(consequence, care="helped"))
