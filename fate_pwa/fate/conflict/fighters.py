"""Characters, groups of minions and hazards, seen alike: each has a turn and rolls once."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from fate_pwa.rules import companions
from fate_pwa.rules.combine import combined
from fate_pwa.rules.edition import Scope
from fate_pwa.rules.minions import group_bonus
from fate_pwa.table.state import Table, steady
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import Aspect
from ..characters.cards import of_form
from ..characters.characters import (
    Character,
    cast,
    is_heroes,
    is_unknown,
    may_play,
    short_name_of,
    things_at_hand,
)
from ..rolls.rolls import SKILL, Part, UnknownSkill, wounds
from .minions import Minions, following, group_of, head_count, in_scene, is_attached, leader_of

LEADERSHIP = "Leadership"  # a key, so it holds when a table renames the skill


class Fighter(NamedTuple):
    id: str
    name: str
    friendly: bool  # on the heroes' side
    out: bool
    token: str  # a short name, for the map
    facing: str  # the hero whom these minions are fighting
    sort: Literal["people", "hazard", "thing"] = "people"


@steady
def fighters(table: Table) -> list[Fighter]:
    """Attached minions aren't among them: they are part of their leader."""
    found = []
    for each in cast(table):
        token = each.name if each.npc else short_name_of(table, each.id)
        found.append(Fighter(each.id, each.name, not each.npc, each.taken_out, token, each.facing))
    for minions in in_scene(table):
        if not is_attached(table, minions):
            name = token = head_count(table, minions)
            if minions.facing:
                name = _("{group} on {hero}", group=token, hero=short_name_of(table, minions.facing))
            out = not group_of(table, minions).standing
            found.append(Fighter(minions.id, name, minions.friendly, out, token, minions.facing))
    hazards = of_form(table, "hazard")
    return found + [Fighter(each.id, each.text, False, False, each.text, "", "hazard") for each in hazards]


def people(table: Table) -> list[Fighter]:
    """The fighters who can be attacked and taken out."""
    return [each for each in fighters(table) if each.sort == "people"]


def things_in_reach(table: Table) -> list[Fighter]:
    """They can roll and be hit, but have no turn."""
    return [
        Fighter(each.id, each.name, is_heroes(table, each), each.taken_out, each.name, "", "thing")
        for each in things_at_hand(table)
    ]


@steady
def actors(table: Table) -> list[Fighter]:
    return [*fighters(table), *things_in_reach(table)]


def fighter(table: Table, fighter_id: str) -> Fighter:
    for each in actors(table):
        if each.id == fighter_id:
            return each
    raise Refusal(_("They are not in the scene."))


def plays(table: Table, fighter_id: str) -> bool:
    """Whether this seat makes a fighter's choices. A player has their hero and the heroes' minions."""
    if table.is_gm:
        return True
    character = table.find(Character, fighter_id)
    friendly = any(each.id == fighter_id and each.friendly for each in actors(table))
    return friendly and (character is None or may_play(table, character))


def played_elsewhere(table: Table, fighter_id: str) -> bool:
    """Whether they are the hero of a player who answers on another phone."""
    character = table.find(Character, fighter_id)
    character = character and (table.find(Character, character.owner) or character)
    return character is not None and character.player not in ("", table.seat) and table.settings.prompts


def rating(table: Table, fighter_id: str, skill: str, scope: Scope | None = None) -> int:
    """An attached companion's skill stands in for a lower one. Minions have only their quality."""
    if minions := table.find(Minions, fighter_id):
        return minions.quality if scope in (None, minions.scope) else table.edition.unskilled
    if hazard := table.find(Aspect, fighter_id):
        return hazard.rating or 0
    character = table.get(Character, fighter_id)
    theirs = [
        each.skills[skill] for each in character.companions.values() if each.attached and skill in each.skills
    ]
    return max([character.rating(skill), *theirs])


def best_skills(table: Table, fighter_id: str, among: Sequence[str] = ()) -> list[str]:
    """Those of `among` that this table uses, highest first. If it uses none of them, every skill."""
    character = table.find(Character, fighter_id)
    every = list(dict.fromkeys([*(character.skills if character else ()), *table.edition.skills])) or [
        _("Skill")
    ]
    return sorted(
        [each for each in among if each in every] or every, key=lambda each: -rating(table, fighter_id, each)
    )


def parts_for(table: Table, fighter_id: str, skill: str, scope: Scope | None) -> dict[str, Part]:
    """What a fighter adds to the dice. `scope` is the kind of conflict, if there is one."""
    own = rating(table, fighter_id, skill, scope)
    extras = {}
    if minions := table.find(Minions, fighter_id):
        extras["group"] = Part(_("Group"), group_of(table, minions).rating - minions.quality)
        if minions.commanded and (leader := leader_of(table, minions)):
            source = table.edition.skill_name(LEADERSHIP)
            if is_unknown(table, leader.id):
                return {SKILL: Part(skill, own), "command": UnknownSkill(source)}
            extras["command"] = Part(
                source,
                combined(own, [(leader.rating(LEADERSHIP), "modifies")]) - own,
            )
    elif character := table.find(Character, fighter_id):
        crowd = sum(group_of(table, each).standing for each in following(table, fighter_id))
        extras["group"] = Part(
            _("Minions"), crowd if table.edition.minions == "mob" else group_bonus(crowd + 1)
        )
        for companion in character.companions.values():
            if companion.attached and scope in companion.scopes:
                extras["companion"] = Part(companion.name, companions.BONUS)
        extras |= wounds(table, character)
    return {SKILL: Part(skill, own)} | {key: part for key, part in extras.items() if part.value}
