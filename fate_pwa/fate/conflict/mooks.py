"""NPCs rated in their own words, as in "Skilled (+2) at: brawling", and not by the table's skills."""

from collections.abc import Sequence

from fate_pwa.rules.edition import Aim, Edition, Scope
from fate_pwa.rules.terms import skills_described
from fate_pwa.table.state import Table

from ..characters.characters import Character

# The usual defences, by kind of conflict. Editions have different keys for one.
_DEFENCES: tuple[tuple[Scope, set[str]], ...] = (
    ("physical", {"Athletics"}),
    ("physical", {"Fight", "Fists", "Weapons"}),
    ("mental", {"Will", "Resolve"}),
)


def own_ratings(table: Table, fighter_id: str) -> list[str]:
    """Best first. None, unless most of their skills aren't on the table's list."""
    npc = table.find(Character, fighter_id)
    if npc is None or not npc.npc:
        return []
    own = [name for name, _ in npc.ranked_skills() if name not in table.edition.skills]
    return own if 2 * len(own) > len(npc.skills) else []


def knacks(table: Table, fighter_id: str) -> list[str]:
    """What they are good at."""
    npc = table.find(Character, fighter_id)
    return [each for each in own_ratings(table, fighter_id) if npc and npc.skills[each] > npc.base]


def defending(table: Table, fighter_id: str, aim: Aim) -> Sequence[str]:
    """The aim's defences. Where an NPC has no rating in one, any of their own that describes it stands in."""
    npc, edition = table.find(Character, fighter_id), table.edition
    if npc is None or not npc.npc:
        return aim.defend
    unrated = set(aim.defend).difference(npc.skills)
    own = [name for name, _ in npc.ranked_skills() if name not in edition.skills]
    fitting = {name: keys for name in own if (keys := _stands_for(edition, aim, name) & unrated)}
    return [*fitting, *(each for each in aim.defend if not any(each in keys for keys in fitting.values()))]


def _stands_for(edition: Edition, aim: Aim, name: str) -> set[str]:
    keys = skills_described(name, {key: edition.skill_names.get(key, key) for key in edition.skills})
    for scope, alike in _DEFENCES:
        if keys & alike:
            # A list with no such skill, such as the approaches, leaves it to the description.
            keys |= {*aim.defend} if scope == aim.scope and alike.isdisjoint(edition.skills) else alike
    return keys
