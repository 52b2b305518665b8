"""Spending on a roll after it has fallen: aspects, free tags and the plain bonus."""

from typing import Literal, NamedTuple

from fate_pwa.log.facts import Fact
from fate_pwa.rules.dice import can_flip, is_d6
from fate_pwa.table.records import Deed, add, change, claim, concerning, drop
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import (
    SCENE,
    Aspect,
    aspects_on,
    aspects_with,
    backdrop,
    copy_id,
    is_boost,
    public_text,
)
from ..characters.aspects import uses_boxes as uses_boxes
from ..characters.cards import is_aspect
from ..characters.characters import Character, things_of
from ..characters.fate_points import hero, payment
from .rolls import OTHER_RULES, Part, Roll, amended, has_current_dice, outcome_dice, rethrown
from .throws import turned

Effect = Literal["bonus", "reroll", "flip"]


class Offer(NamedTuple):
    aspect: Aspect
    has_tag: bool  # this side holds a free tag on it
    free: bool  # and the roll may still use one
    near: bool  # likely enough to show on the Roll tab


def rival_of(table: Table, roll: Roll) -> str:
    rival = table.find(Roll, roll.versus)
    return rival.on if rival else roll.aimed_at


def invoke_bonus(table: Table) -> int:
    return 1 if table.edition.diceless == "outcome" else table.edition.invoke_bonus


def effects(table: Table, roll: Roll) -> list[Effect]:
    """What an aspect can do for this roll."""
    if not has_current_dice(table, roll):
        return ["bonus"]
    fate_dice = outcome_dice(table, roll) or ("" if is_d6(roll.dice) else roll.dice)
    flip: list[Effect] = ["flip"] if can_flip(fate_dice, "+") else []
    if not roll.dice:
        return ["bonus", *flip]
    return (
        [*flip, "reroll"]
        if table.edition.invoking == "levels" and not is_d6(roll.dice)
        else ["bonus", "reroll"]
    )


def offers(table: Table, roll: Roll, payer_id: str = "", *, only_near: bool = False) -> list[Offer]:
    """Every aspect still open to this roll: free tags first, then the payer's own, the scene's, the rest."""
    payer_id = payer_id or roll.on
    tags_left = sum(part.free for part in roll.parts.values()) < table.edition.free_tags_a_roll
    *here, game = backdrop(table)
    nearest = [payer_id or SCENE, *here, rival_of(table, roll), game]
    if payer := table.find(Character, payer_id):
        nearest += [each.id for each in things_of(table, payer)]
    found = []
    holders = (str(key) for key in table.ids_by(Aspect, "on") if key in nearest or _in_scene(table, str(key)))

    def held_by(key: str) -> list[Aspect]:
        is_far = only_near and key not in nearest  # then only a free tag brings one near
        return aspects_with(table, key, "free_tags") if is_far else aspects_on(table, key)

    for aspect in (each for key in holders for each in held_by(key) if is_aspect(each)):
        if copy_id(aspect.id) in table.records and _in_scene(table, copy_id(aspect.on)):
            continue  # the face is here in person
        has_tag = aspect.free_tags > 0 and holds_tag(table, roll.on, aspect, rival_of(table, roll))
        if uses_boxes(table, aspect):
            is_open = aspect.on == payer_id and aspect.ticked < aspect.levels
        else:
            is_open = _key(table, roll, aspect, has_tag) not in roll.parts and (
                has_tag or not is_boost(aspect)
            )
        if is_open:
            own_wound = (
                bool(payer_id)
                and aspect.on == payer_id
                and bool(aspect.consequence or aspect.lasts != "sheet")
            )
            near = has_tag or (aspect.on in nearest and not own_wound)
            found.append(Offer(aspect, has_tag, has_tag and tags_left, near))

    def place(offer: Offer) -> tuple[bool, bool, int]:
        on = offer.aspect.on
        return (not offer.free, not offer.near, nearest.index(on) if on in nearest else len(nearest))

    return sorted((each for each in found if each.near or not only_near), key=place)


def fits(table: Table, roll: Roll, offer: Offer, payer_id: str = "") -> bool:
    """Whether to show it unfolded: a free tag, or a near aspect unless it is on the opponent's sheet."""
    aspect = offer.aspect
    theirs = aspect.on == rival_of(table, roll) and aspect.on not in (SCENE, payer_id or roll.on)
    return offer.has_tag or (
        offer.near and not (theirs and aspect.lasts == "sheet" and not aspect.consequence)
    )


def invoke(
    table: Table, roll_id: str, aspect_id: str, effect: Effect, free: bool, payer_id: str = ""
) -> Deed:
    """`free` spends a tag even past the limit for one roll: that is the table's to overrule."""
    roll, aspect = table.get(Roll, roll_id), table.get(Aspect, aspect_id)
    key = _key(table, roll, aspect, free)
    if key in roll.parts:
        raise Refusal(_("{aspect} was already used on this roll.", aspect=aspect.text))
    payer_name = _payer_name(table, roll, payer_id)
    cost = _spend(table, payer_id or roll.on, payer_name, aspect, free, rival_of(table, roll))
    facts = _effect(table, roll, key, public_text(table, aspect), effect, free)
    return amended(table, roll, cost.says, [*facts, *cost.facts], openly=True)


def _payer_name(table: Table, roll: Roll, payer_id: str) -> str:
    return table.name_of(payer_id) if payer_id else roll.who


def _spend(table: Table, payer_id: str, name: str, aspect: Aspect, free: bool, rival_id: str = "") -> Deed:
    """Pay for one use of an aspect."""
    text, gone = public_text(table, aspect), [drop(aspect)] if aspect.lasts == "fragile" else []
    if free:
        says = _("{name} used {a_tag} on {aspect}", name=name, a_tag=table.edition.a_tag, aspect=text)
        return Deed(says, [add(aspect, "free_tags", -1), *gone])
    if uses_boxes(table, aspect):
        if aspect.ticked >= aspect.levels:
            raise Refusal(_("{aspect} has no boxes left.", aspect=aspect.text))
        return Deed(_("{name} ticked a box of {aspect}", name=name, aspect=text), [add(aspect, "ticked", 1)])
    facts, owner, payer = payment(table, payer_id), hero(table, aspect.on), hero(table, payer_id)
    hostile = owner != payer and (aspect.on == rival_id or (payer_id and not payer))
    paid = table.edition.tagged_are_paid
    if owner is None or not hostile or (paid == "never" and not payer):
        return Deed(_("{name} invoked {aspect}", name=name, aspect=text), [*facts, *gone])
    waits = paid != "exchange" or "conflict" in table.records
    facts.append(add(owner, "owed" if waits else "fate_points", 1))
    says = _(
        "{name} invoked {aspect}, and the point goes to {owner}", name=name, aspect=text, owner=owner.name
    )
    return Deed(says, [*facts, *gone])


def invoke_for_effect(table: Table, payer_id: str, aspect_id: str) -> Deed:
    """Not on a roll, but to make something true."""
    aspect = table.get(Aspect, aspect_id)
    free = aspect.free_tags > 0 and holds_tag(table, payer_id, aspect)
    cost = _spend(table, payer_id, table.name_of(payer_id), aspect, free)
    return Deed(joined([_("For effect"), cost.says], ": "), [concerning(payer_id), *cost.facts])


def swap_skill(table: Table, roll_id: str, aspect_id: str, skill: str, free: bool) -> Deed:
    """An aspect of the scene lets another skill stand in."""
    roll, aspect, name = (
        table.get(Roll, roll_id),
        table.get(Aspect, aspect_id),
        table.edition.skill_name(skill),
    )
    gain = table.get(Character, roll.on).rating(skill) - roll.skill.value
    cost = _spend(table, roll.on, roll.who, aspect, free)
    part = Part(_("{skill} instead", skill=name), gain, free=free)
    facts = [claim(roll, ("parts", _key(table, roll, aspect, free)), part), *cost.facts]
    return amended(table, roll, cost.says, facts)


def invoke_unlisted(table: Table, roll_id: str, effect: Effect, payer_id: str = "") -> Deed:
    """For an aspect on a paper sheet."""
    roll = table.get(Roll, roll_id)
    facts = _effect(table, roll, table.new_id(), _("An aspect"), effect, free=False)
    says = _("{name} invoked an aspect", name=_payer_name(table, roll, payer_id))
    return amended(table, roll, says, facts + payment(table, payer_id or roll.on), openly=True)


def has_plain_bonus(table: Table, roll: Roll) -> bool:
    """Whether a fate point alone can still add to the roll. Where aspects have levels, only once."""
    return bool(table.edition.plain_bonus) and not (
        table.edition.invoking == "levels" and "point" in roll.parts
    )


def plain_bonus(table: Table, roll_id: str, payer_id: str = "") -> Deed:
    roll = table.get(Roll, roll_id)
    key = "point" if table.edition.invoking == "levels" else table.new_id()
    bonus = claim(roll, ("parts", key), Part(_("Fate point"), table.edition.plain_bonus))
    says = _("{name} spent a fate point", name=_payer_name(table, roll, payer_id))
    return amended(table, roll, says, [bonus, *payment(table, payer_id or roll.on)], openly=True)


def holds_tag(table: Table, user_id: str, aspect: Aspect, rival_id: str = "") -> bool:
    if not user_id or aspect.made_by == user_id:
        return True
    if aspect.consequence and aspect.on == user_id:
        return False
    if not aspect.made_by:
        return True
    allies = bool(hero(table, aspect.made_by)) == bool(hero(table, user_id))
    return allies and aspect.made_by != rival_id


def _key(table: Table, roll: Roll, aspect: Aspect, free: bool) -> str:
    """The key of its part in the roll. A key can be claimed once, which limits an aspect to once a roll."""
    repeats = uses_boxes(table, aspect) or (free and table.edition.tags_stack)
    return f"aspect.{aspect.id}" + (f".{len(roll.parts)}" if repeats else "")


def _effect(table: Table, roll: Roll, key: str, source: str, effect: Effect, free: bool) -> list[Fact]:
    if effect == "bonus":
        return [claim(roll, ("parts", key), Part(source, invoke_bonus(table), free=free))]
    if not has_current_dice(table, roll):
        raise Refusal(OTHER_RULES)
    noted = claim(
        roll, ("parts", key), Part(source, reroll=effect == "reroll", flip=effect == "flip", free=free)
    )
    if effect == "reroll":
        return [noted, *rethrown(table, roll)]
    field = "dice" if roll.dice else "omens"
    return [noted, *change(roll, **{field: turned(getattr(roll, field), "+", roll.who)})]


def _in_scene(table: Table, holder_id: str) -> bool:
    raw = table.records.get(holder_id)
    return raw is not None and not (raw.get("away") or raw.get("binned") or holder_id in table.hidden)
