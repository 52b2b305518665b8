"""What can be spent on a roll, and what it would achieve."""

from htpy import Node

from fate_pwa.rules.ladder import rated, signed
from fate_pwa.rules.odds import percent
from fate_pwa.table import invokes, rolls, stunts
from fate_pwa.table.characters import Character
from fate_pwa.table.fate_points import can_pay
from fate_pwa.table.invokes import Offer
from fate_pwa.table.rolls import Roll
from fate_pwa.table.state import Table

from ..taps import act
from .cards import card, origin
from .controls import button, entry


def bonus_advice(table: Table, roll: Roll, bonus: int) -> str:
    needed, reached = rolls.target(table, roll), max(roll.effort + bonus, rolls.result(table, roll))
    if needed is None or rolls.succeeds(table, roll):
        return f"{signed(bonus)} makes it {rated(table.edition, reached)}"
    return f"{signed(bonus)} " + ("succeeds" if reached >= needed else f"still misses by {needed - reached}")


def advice(table: Table, roll: Roll) -> str:
    needed = rolls.target(table, roll)
    if needed is None or rolls.succeeds(table, roll):
        aim, needed = "does better", rolls.result(table, roll) + 1
    else:
        aim = "succeeds"
    reroll = f"a reroll {aim}: {percent(rolls.reroll_chance(table, roll, needed))}"
    return f"{bonus_advice(table, roll, table.edition.invoke_bonus)} · {reroll}"


def may_spend(table: Table, payer: Character | None, cost: int = 1) -> bool:
    return can_pay(payer, cost) and (payer is None or table.may_change(payer))


def offer_card(table: Table, roll: Roll, offer: Offer, payer_id: str = "", *, overrule: bool = False) -> Node:
    aspect, free = offer.aspect, offer.free or (overrule and offer.has_tag)
    bonus = f"{'Free ' if free else ''}{signed(table.edition.invoke_bonus)}"
    blocked = not free and not may_spend(table, table.find(Character, payer_id or roll.on))

    def spend(label: str, effect: invokes.Effect) -> Node:
        does = act(invokes.invoke, roll.id, aspect.id, effect, free, payer_id)
        return button(
            label, does, kind="free" if free else "ink", name=f"{label}: {aspect.text}", disabled=blocked
        )

    detail = origin(table, aspect, holder=aspect.on != (payer_id or roll.on) or not aspect.on)
    return card(
        aspect.text,
        detail,
        spend(bonus, "bonus"),
        spend("Reroll", "reroll"),
        secret=aspect.id in table.hidden,
    )


def stunt_offers(table: Table, roll: Roll) -> list[Node]:
    character = table.find(Character, roll.on)
    return [
        entry(
            stunt.name,
            " · ".join(filter(None, [stunt.text, stunts.limits(stunt)])),
            act(stunts.use_stunt, roll.on, key, roll.id),
            end=signed(gain),
            disabled=not may_spend(table, character, stunt.cost),
        )
        for key, stunt, gain in stunts.fitting(table, roll)
    ]


def plain_offer(table: Table, roll: Roll, payer_id: str = "") -> Node:
    bonus = table.edition.plain_bonus
    return entry(
        "A fate point, no aspect",
        bonus_advice(table, roll, bonus),
        act(invokes.plain_bonus, roll.id, payer_id),
        end=signed(bonus),
        disabled=not may_spend(table, table.find(Character, payer_id or roll.on)),
    )


def unlisted_offer(table: Table, roll: Roll) -> Node:
    blocked = not may_spend(table, table.find(Character, roll.on))

    def spend(label: str, effect: invokes.Effect) -> Node:
        does = act(invokes.invoke_unlisted, roll.id, effect)
        return button(label, does, kind="ink", name=f"{label}: an aspect on paper", disabled=blocked)

    return card(
        "An aspect on paper",
        "One fate point",
        spend(signed(table.edition.invoke_bonus), "bonus"),
        spend("Reroll", "reroll"),
    )


def best_offers(table: Table, roll: Roll, most: int) -> list[Node]:
    """Free tags, then stunts that fit, then the likeliest aspects."""
    near = [offer for offer in invokes.offers(table, roll) if offer.near][:most]
    free = [offer_card(table, roll, offer) for offer in near if offer.free]
    paid = [offer_card(table, roll, offer) for offer in near if not offer.free]
    return [*free, *stunt_offers(table, roll), *paid]
