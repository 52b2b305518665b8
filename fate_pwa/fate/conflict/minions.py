"""Groups of minions."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from fate_pwa.log.facts import SET, Fact, field
from fate_pwa.rules.edition import Scope, TrackRule
from fate_pwa.rules.minions import Group, split_evenly
from fate_pwa.rules.values import MOST_BOXES, Count, Line, fitted
from fate_pwa.table.records import Deed, Record, add, change, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, listed, ngettext
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import drop_with_cards
from ..characters.characters import Character, cast, short_name_of

MOST_MINOR_NPCS = 12
USUAL_NAME = _("Thugs")


class Minions(Record, frozen=True, kw_only=True):
    name: Line
    quality: Annotated[int, Meta(ge=1, le=MOST_BOXES)]
    size: Count = 0
    stress: Count = 0
    scope: Scope = "physical"  # the one kind of conflict in which their quality counts
    facing: Line = ""  # the hero whom they are on
    leader: Line = ""
    commanded: bool = False  # their leader spends actions on them, so they act for themselves
    friendly: bool = False
    partner: Line = ""  # of a companion acting alone


def leader_of(table: Table, minions: Minions) -> Character | None:
    """None once their leader is out or has left the scene: they then fight for themselves."""
    return next((each for each in cast(table) if each.id == minions.leader and not each.taken_out), None)


def is_attached(table: Table, minions: Minions) -> bool:
    return bool(minions.leader) and not minions.commanded and leader_of(table, minions) is not None


def group_of(table: Table, minions: Minions) -> Group:
    return Group(
        minions.quality, minions.size, minions.quality, minions.stress, table.edition.minions == "mob"
    )


def head_count(table: Table, minions: Minions) -> str:
    """As in "Thugs ×3"."""
    return numbered(minions.name, group_of(table, minions).standing) if minions.size > 1 else minions.name


def numbered(name: str, count: int) -> str:
    return _("{name} ×{count}", name=name, count=count)


def in_scene(table: Table) -> list[Minions]:
    return [each for each in table.all(Minions) if each.id not in table.hidden]


def following(table: Table, leader_id: str) -> list[Minions]:
    return [
        each
        for each in in_scene(table)
        if each.leader == leader_id and is_attached(table, each) and group_of(table, each).standing
    ]


def standing_heroes(table: Table) -> list[Character]:
    return [each for each in cast(table) if not each.npc and not each.taken_out]


def recruits(table: Table, name: str, quality: int, size: int, scope: Scope, *, split: bool) -> list[Record]:
    """In editions with no minion rules, each group is a minor character with no consequences."""
    name, style = name.strip() or USUAL_NAME, table.edition.minions
    if style == "single":
        if size > MOST_MINOR_NPCS:
            raise Refusal(
                _(
                    "Each of these is a character of their own: add {most} at most at once.",
                    most=MOST_MINOR_NPCS,
                )
            )
        names = (_("{name} {number}", name=name, number=number) for number in range(1, size + 1))
        return [_minor(table, each, quality, quality - 1) for each in names]
    facing = [each.id for each in standing_heroes(table)] if split else []
    groups = zip(split_evenly(size, len(facing) or 1), facing or [""], strict=False)
    if style == "pairs":
        return [_mob(table, numbered(name, count), quality, count, hero) for count, hero in groups]
    return [
        Minions(id=table.new_id(), name=name, quality=quality, size=count, scope=scope, facing=hero)
        for count, hero in groups
    ]


def _mob(table: Table, name: str, rating: int, size: int, hero_id: str) -> Character:
    """One character with a box for each pair of members."""
    if hero_id:
        name = _("{group} on {hero}", group=name, hero=short_name_of(table, hero_id))
    return replace(_minor(table, name, rating, size // 2), facing=hero_id)


def _minor(table: Table, name: str, rating: int, boxes: int) -> Character:
    tracks = tuple(TrackRule(rule.name, (min(boxes, MOST_BOXES),)) for rule in table.edition.tracks)
    return Character(
        id=table.new_id(),
        name=fitted(name),
        npc=True,
        minor=True,
        base=rating,
        tracks=tracks,
        consequences=(),
    )


def add_minions(table: Table, name: str, quality: int, size: int, scope: Scope, split: bool) -> Deed:
    groups = recruits(table, name, quality, size, scope, split=split)
    sizes = [str(each.size) for each in groups if isinstance(each, Minions)]
    group = numbered(name.strip() or USUAL_NAME, size)
    says = _("{group} came in", group=group)
    if len(sizes) > 1:
        says = _("{group} came in, as groups of {sizes}", group=group, sizes=listed(sizes))
    return Deed(says, [put(each) for each in groups])


def attach(table: Table, minions_id: str, leader_id: str) -> Deed:
    """With no leader, they detach."""
    minions = table.get(Minions, minions_id)
    says = _("{group} detached", group=minions.name)
    if leader_id:
        says = _("{group} attached to {leader}", group=minions.name, leader=table.name_of(leader_id))
    return Deed(says, change(minions, leader=leader_id))


def possible_leaders(table: Table, minions: Minions) -> list[Character]:
    return [each for each in cast(table) if each.npc != minions.friendly and not each.taken_out]


def reinforce(table: Table, minions_id: str, count: int) -> Deed:
    minions = table.get(Minions, minions_id)
    if group_of(table, minions).standing + count < 0:
        raise Refusal(_("None is left standing."))
    says = (
        _("{group} gained {number}", group=minions.name, number=count)
        if count > 0
        else _("{group} lost {number}", group=minions.name, number=-count)
    )
    return Deed(says, [add(minions, "size", count)])


def hit_minions(table: Table, minions: Minions, size: int) -> tuple[Deed, int]:
    """The deed, and the shifts left over once the last has fallen."""
    before = group_of(table, minions)
    after, overflow = before.hit(size)
    amount, fallen = size - overflow, before.standing - after.standing
    says = (
        _(
            "{group} took {amount} stress: {fallen} fell, {left} left",
            group=minions.name,
            amount=amount,
            fallen=fallen,
            left=after.standing,
        )
        if after.standing
        else _(
            "{group} took {amount} stress: {fallen} fell, none left",
            group=minions.name,
            amount=amount,
            fallen=fallen,
        )
    )
    return Deed(says, [add(minions, "stress", after.stress - before.stress)]), overflow


def shift_stress(table: Table, minions_id: str, delta: int) -> Deed:
    minions = table.get(Minions, minions_id)
    if delta > 0:
        return hit_minions(table, minions, delta)[0]
    return Deed(
        _("{group} shed {amount} stress", group=minions.name, amount=-delta), [add(minions, "stress", delta)]
    )


def alike(table: Table, minions: Minions) -> list[Minions]:
    """The groups that this one can be pooled with, itself among them."""
    if minions.id in table.hidden:
        return [minions]
    kind = (minions.name, minions.quality, minions.friendly)
    return [each for each in in_scene(table) if (each.name, each.quality, each.friendly) == kind]


def regroup(table: Table, minions_id: str, groups: int) -> Deed:
    """Pool those still standing and split them evenly, a group a hero. Half-filled boxes are kept."""
    minions = table.get(Minions, minions_id)
    old = sorted(alike(table, minions), key=lambda each: each.id != minions.id)
    standing = [group for each in old if (group := group_of(table, each)).standing]
    sizes = split_evenly(sum(group.standing for group in standing), groups)
    if not sizes or minions.id in table.hidden:
        raise Refusal(_("Only minions who stand in the scene can regroup."))
    wounds = [0] * len(sizes)
    for index, group in enumerate(standing):
        wounds[index % len(sizes)] = max(wounds[index % len(sizes)], group.stress % group.boxes)
    facing = [each.id for each in standing_heroes(table)] if groups > 1 else []
    ids = [*(each.id for each in old), *(table.new_id() for _size in sizes)]
    facts = [
        put(
            replace(
                minions,
                id=ids[index],
                size=size,
                stress=wounds[index],
                leader="",
                facing=(facing[index:] or [""])[0],
            )
        )
        for index, size in enumerate(sizes)
    ]
    if zone := field(table.records.get("map"), ("tokens", minions.id)):
        facts += [Fact(SET, "map", ("tokens", each), zone) for each in ids[len(old) : len(sizes)]]
    facts += [fact for each in old[len(sizes) :] for fact in drop_with_cards(table, each)]
    says = ngettext(
        "{group} formed {count} group: {sizes}",
        "{group} formed {count} groups: {sizes}",
        len(sizes),
        group=minions.name,
        sizes=listed(map(str, sizes)),
    )
    return Deed(says, facts)


def remove_minions(table: Table, minions_id: str) -> Deed:
    minions = table.get(Minions, minions_id)
    return Deed(_("{name} left the scene", name=minions.name), drop_with_cards(table, minions))
