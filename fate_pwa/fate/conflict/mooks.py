"""NPCs rated in their own words, as in "Skilled (+2) at: brawling", and not by the table's skills."""

import re
from collections.abc import Sequence

from fate_pwa.rules.edition import Aim
from fate_pwa.rules.shown_names import folded
from fate_pwa.table.state import Table

from ..characters.characters import Character

# How the words for each defence begin, its kind of conflict, and the skills that it stands in for.
_DEFENCES = (
    ("dodg|evad|evasi|ducking|acrobat|athletic|defen[dcs]", "physical", {"Athletics"}),
    ("fight|brawl|melee|combat|parry|sword|wrestl", "physical", {"Fight", "Fists", "Weapons"}),
    ("will(?:power)?$|resolve|courage|bravery", "mental", {"Will", "Resolve"}),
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
    """The aim's defences, with a rating of their own in place of each that it names."""
    own = own_ratings(table, fighter_id)
    if not own:
        return aim.defend
    listed = table.get(Character, fighter_id).skills
    fitting, replaced = list[str](), set[str]()
    for stems, scope, skills in _DEFENCES:
        # A list with no such skill, such as the approaches, leaves it to the description.
        stands_for = skills if skills & {*table.edition.skills} or scope != aim.scope else {*aim.defend}
        named = [each for each in own if any(re.match(stems, word) for word in folded(each).split())]
        if named and stands_for & {*aim.defend}:
            fitting += named
            replaced |= stands_for
    return [*fitting, *(each for each in aim.defend if each in listed or each not in replaced)]
