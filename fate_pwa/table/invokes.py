"""Spending on a roll after it has fallen: aspects, free tags and the plain bonus."""

from typing import Literal, NamedTuple

from fate_pwa.rules.dice import throw

from .aspects import SCENE, Aspect, public_text
from .characters import Character
from .fate_points import payment
from .log.facts import Fact
from .records import Deed, add, change, claim, drop
from .refusal import Refusal
from .rolls import Part, Roll, amended
from .state import Table

Effect = Literal["bonus", "reroll"]


class Offer(NamedTuple):
    aspect: Aspect
    has_tag: bool  # this side holds a free tag on it
    free: bool  # and the roll may still use one
    near: bool  # worth showing unasked


def is_hero(table: Table, record_id: str) -> bool:
    character = table.find(Character, record_id)
    return character is not None and not character.npc


def rival_of(table: Table, roll: Roll) -> str:
    rival = table.find(Roll, roll.versus)
    return rival.on if rival else ""


def offers(table: Table, roll: Roll, payer_id: str = "") -> list[Offer]:
    """Every aspect still open to this roll: free tags first, then the payer's own, the scene's, the rest."""
    payer_id = payer_id or roll.on
    tags_left = sum(part.free for part in roll.parts.values()) < table.edition.free_tags_a_roll
    nearest = [payer_id or SCENE, SCENE, rival_of(table, roll)]
    found = []
    for aspect in table.all(Aspect):
        if f"aspect.{aspect.id}" in roll.parts or not (aspect.on in nearest or _in_scene(table, aspect.on)):
            continue
        has_tag = aspect.free_tags > 0 and _holds_tag(table, roll, aspect)
        own_wound = aspect.on == payer_id and bool(aspect.consequence or aspect.lasts != "sheet")
        near = has_tag or (aspect.on in nearest and not own_wound)
        found.append(Offer(aspect, has_tag, has_tag and tags_left, near))

    def place(offer: Offer) -> tuple[bool, bool, int]:
        on = offer.aspect.on
        return (not offer.free, not offer.near, nearest.index(on) if on in nearest else len(nearest))

    return sorted(found, key=place)


def invoke(
    table: Table, roll_id: str, aspect_id: str, effect: Effect, free: bool, payer_id: str = ""
) -> Deed:
    """`free` spends a tag even past the limit for one roll: that is the table's to overrule."""
    roll, aspect = table.get(Roll, roll_id), table.get(Aspect, aspect_id)
    text = public_text(table, aspect)
    if f"aspect.{aspect.id}" in roll.parts:
        raise Refusal(f"{aspect.text} was already used on this roll.")
    facts = _effect(table, roll, f"aspect.{aspect.id}", text, effect, free)
    payer = table.find(Character, payer_id or roll.on)
    who = payer.name if payer and payer.id != roll.on else roll.who
    if free:
        says = f"{who} used a free tag on {text}"
        facts.append(add(aspect, "free_tags", -1))
    else:
        says = f"{who} invoked {text}"
        facts += payment(payer)
        against_owner = aspect.on == rival_of(table, roll) or (roll.on and not is_hero(table, roll.on))
        if against_owner and is_hero(table, aspect.on):
            owner = table.get(Character, aspect.on)
            says += f", and the point goes to {owner.name}"
            facts.append(tag_payment(table, owner))
    if aspect.lasts == "fragile":
        facts.append(drop(aspect))
    return amended(table, roll, says, facts)


def invoke_unlisted(table: Table, roll_id: str, effect: Effect) -> Deed:
    """For an aspect on a paper sheet."""
    roll = table.get(Roll, roll_id)
    facts = _effect(table, roll, table.new_id(), "An aspect", effect, free=False)
    return amended(
        table, roll, f"{roll.who} invoked an aspect", facts + payment(table.find(Character, roll.on))
    )


def plain_bonus(table: Table, roll_id: str, payer_id: str = "") -> Deed:
    roll = table.get(Roll, roll_id)
    payer = table.find(Character, payer_id or roll.on)
    bonus = claim(roll, ("parts", table.new_id()), Part("Fate point", table.edition.plain_bonus))
    return amended(
        table, roll, f"{payer.name if payer else roll.who} spent a fate point", [bonus, *payment(payer)]
    )


def tag_payment(table: Table, owner: Character) -> Fact:
    """A point paid to tag someone is theirs: at once, or in a conflict when the exchange ends."""
    return add(owner, "owed" if "conflict" in table.records else "fate_points", 1)


def _effect(table: Table, roll: Roll, key: str, source: str, effect: Effect, free: bool) -> list[Fact]:
    if effect == "bonus":
        return [claim(roll, ("parts", key), Part(source, table.edition.invoke_bonus, free=free))]
    return [
        claim(roll, ("parts", key), Part(source, reroll=True, free=free)),
        *change(roll, dice=throw(table.edition, table.rng), thrown=table.now, by_hand=None),
    ]


def _in_scene(table: Table, holder_id: str) -> bool:
    raw = table.records.get(holder_id)
    return raw is not None and not (raw.get("away") or raw.get("binned") or holder_id in table.hidden)


def _holds_tag(table: Table, roll: Roll, aspect: Aspect) -> bool:
    if not aspect.made_by or not roll.on or aspect.made_by == roll.on:
        return True
    allies = is_hero(table, aspect.made_by) == is_hero(table, roll.on)
    return allies and aspect.on != roll.on and aspect.made_by != rival_of(table, roll)
