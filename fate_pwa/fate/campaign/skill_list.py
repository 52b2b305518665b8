"""Editing the table's skill list: names, groups, and what each skill is used for."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from fate_pwa.rules.edition import MOST_SKILLS, Edition, Use, load_edition
from fate_pwa.rules.shown_names import folded
from fate_pwa.rules.skill_lists import renames
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from .house_rules import set_rules


class Tick(NamedTuple):
    """One thing that a skill may be used for."""

    use: Use
    of: str  # the key of the aim, kind of conflict or track, for uses that have several
    on: bool
    toggled: Mapping[str, Any]  # the house rules that flip it; none where some skill must have the use


def useful_skills(edition: Edition) -> list[str]:
    """The skills that some rule uses, such as for attacks or turn order."""
    used = {key for use in get_args(Use) for key in edition.skills_for(use)}
    return [key for key in edition.skills if key in used]


def ticks(edition: Edition, key: str) -> list[Tick]:
    found = []
    for aim in edition.aims:
        flips = {
            "attack": replace(aim, attack=_flipped(aim.attack, key)),
            "defend": replace(aim, defend=_flipped(aim.defend, key)),
        }
        for use in ("attack", "defend"):
            aims = [flips[use] if each is aim else each for each in edition.aims]
            found.append(Tick(use, aim.name, key in getattr(aim, use), {"aims": aims}))
    for scope, order in edition.initiative.items() if edition.turn_order == "rating" else ():
        orders = edition.initiative | {scope: _flipped(order, key, first=True)}
        found.append(Tick("initiative", scope, key in order, {"initiative": orders}))
    for rule in (each for each in edition.tracks if not each.rows):
        flipped = replace(rule, skill="" if rule.skill == key else key)
        if len(rule.boxes) == 1:  # a fixed track grows as those of the four-action editions do
            flipped = replace(flipped, boxes=tuple(rule.boxes[0] + more for more in (0, 1, 1, 2)))
        tracks = [flipped if each is rule else each for each in edition.tracks]
        found.append(Tick("track", rule.name, rule.skill == key, {"tracks": tracks}))
    healers, moves = edition.healing_skills, edition.moving_skill == key
    if edition.first_aid != "none" or edition.care != "none":
        found.append(Tick("heal", "", key in healers, {"healing_skills": _flipped(healers, key)}))
    found.append(Tick("move", "", moves, {} if moves else {"moving_skill": key}))
    if edition.chase != "none":
        (driving, on_the_road), *others = edition.chase_skills.items()
        rest = {other: where for other, where in others if other != key}
        rules = {} if key == driving else {"chase_skills": {key: on_the_road} | rest}
        found.append(Tick("drive", "", key == driving, rules))
    return found


def toggle(table: Table, key: str, use: Use, of: str) -> Deed:
    tick = next((each for each in ticks(table.edition, key) if (each.use, each.of) == (use, of)), None)
    if tick is None or not tick.toggled:
        raise Refusal(_("One skill always has this use. Tick it on the skill that should take over."))
    return set_rules(table, _("what {skill} is used for", skill=table.edition.skill_name(key)), tick.toggled)


def add_skill(table: Table, name: str) -> Deed:
    edition, name = table.edition, _free_name(table.edition, name)
    # One that was taken off the list comes back with its ratings and its uses.
    known = dict.fromkeys([*edition.skill_names, *load_edition(edition.id).skills])
    key = edition.skills_by_name(known).get(folded(name)) or _new_key(name, [*edition.skills, *known])
    skills = _within_limit([*edition.skills, key])
    names = edition.skill_names if key in known else _named(edition.skill_names, key, name)
    return set_rules(table, _("a new skill, {skill}", skill=name), {"skills": skills, "skill_names": names})


def rename_skill(table: Table, key: str, name: str) -> Deed:
    """An empty name brings the first one back."""
    edition = table.edition
    first = replace(edition, skill_names={}).skill_name(key)
    name = _free_name(edition, name or str(first), but=key)
    says = _("{skill} is now called {name}", skill=edition.skill_name(key), name=name)
    names = _named(edition.skill_names, key, key if name == str(first) else name)
    return set_rules(table, says, {"skill_names": names})


def group_skill(table: Table, key: str, group: str) -> Deed:
    edition, skill = table.edition, table.edition.skill_name(key)
    groups = {other: each for other, each in edition.skill_groups.items() if other != key}
    if not group:
        return set_rules(table, _("{skill} is in no group", skill=skill), {"skill_groups": groups})
    group = next((each for each in groups.values() if folded(each) == folded(group)), group)
    says = _("{skill} is grouped under {group}", skill=skill, group=group)
    return set_rules(table, says, {"skill_groups": groups | {key: group}})


def remove_skill(table: Table, key: str) -> Deed:
    """Its name and uses stay, for the sheets that have it."""
    edition = table.edition
    fields = {"skills": [each for each in edition.skills if each != key], "skill_names": edition.skill_names}
    return set_rules(table, _("{skill} is off the list", skill=edition.skill_name(key)), fields)


def retype_skills(table: Table, lines: Sequence[str]) -> Deed:
    """The whole list at once. A line that has been reworded is still the same skill."""
    edition = table.edition
    listed = edition.skills_by_name()
    kept = {listed[folded(line)] for line in lines if folded(line) in listed}
    entries = {listed.get(folded(line)) or _new_key(line, kept): line for line in _within_limit(lines)}
    keys = renames(edition.skills, list(entries), useful_skills(edition))
    names = edition.skill_names
    for entry, line in entries.items():
        names = names if entry in kept else _named(names, keys.get(entry, entry), line)
    skills = [keys.get(entry, entry) for entry in entries]
    return set_rules(table, edition.skill_word, {"skills": skills, "skill_names": names})


def _free_name(edition: Edition, name: str, but: str = "") -> str:
    if not (name := " ".join(name.split())):
        raise Refusal(_("Name the skill first."))
    if (other := edition.skills_by_name().get(folded(name), but)) != but:
        raise Refusal(_("{skill} is on the list already.", skill=edition.skill_name(other)))
    return name


def _new_key(name: str, taken: Collection[str]) -> str:
    """A new skill's key is its name, with a number if a renamed skill already has that key."""
    keys = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(key for key in keys if folded(key) not in map(folded, taken))


def _named(names: Mapping[str, str], key: str, name: str) -> dict[str, str]:
    others = {other: each for other, each in names.items() if other != key}
    return others if name == key else others | {key: name}


def _within_limit(skills: Sequence[str]) -> Sequence[str]:
    if len(skills) > MOST_SKILLS:
        raise Refusal(_("A list holds at most {count} skills.", count=MOST_SKILLS))
    return skills


def _flipped(keys: Sequence[str], key: str, *, first: bool = False) -> tuple[str, ...]:
    if key in keys:
        return tuple(each for each in keys if each != key)
    return (key, *keys) if first else (*keys, key)
