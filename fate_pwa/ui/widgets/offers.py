"""What can be spent on a roll, and what it would achieve."""

from collections.abc import Callable

from htpy import Node, div
from msgspec.structs import replace

from fate_pwa.fate.characters.characters import Character, may_play, things_of
from fate_pwa.fate.characters.fate_points import can_pay, hero
from fate_pwa.fate.rolls import invokes, rolls
from fate_pwa.fate.rolls.extras import extras, use_extra
from fate_pwa.fate.rolls.invokes import Effect, Offer
from fate_pwa.fate.rolls.rolls import Roll
from fate_pwa.fate.sheets import stunt_rolls, stunts
from fate_pwa.rules.dice import flipped_totals, total
from fate_pwa.rules.diceless import press_chance
from fate_pwa.rules.ladder import rated, signed
from fate_pwa.rules.odds import percent
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined

from ..taps import Attrs, act
from .cards import card, origin
from .controls import button, entry, fold, hint


def _after_bonus(table: Table, roll: Roll, bonus: int) -> tuple[str, int | None]:
    """The result, and by how much it still falls short. That is None if the roll isn't failing now."""
    needed, reached = rolls.target(table, roll), max(roll.effort + bonus, rolls.result(table, roll))
    short = None if needed is None or rolls.succeeds(table, roll) else max(0, needed - reached)
    return rated(table.edition, reached), short


def bonus_advice(table: Table, roll: Roll, bonus: int) -> str:
    reached, short = _after_bonus(table, roll, bonus)
    if short is None:
        return _("{bonus} makes it {rating}", bonus=signed(bonus), rating=reached)
    if short:
        return _("{bonus} falls {gap} short", bonus=signed(bonus), gap=short)
    return _("{bonus} succeeds", bonus=signed(bonus))


def _flip_advice(table: Table, roll: Roll) -> str:
    reached, short = _after_bonus(table, roll, flipped_totals(roll.dice, "+")[0] - total(roll.dice))
    if short is None:
        return _("Turning a die makes it {rating}", rating=reached)
    return _("Turning a die falls {gap} short", gap=short) if short else _("Turning a die succeeds")


def _reroll_advice(table: Table, roll: Roll) -> str:
    needed = rolls.target(table, roll)
    if needed is None or rolls.succeeds(table, roll):
        better = rolls.reroll_chance(table, roll, rolls.result(table, roll) + 1)
        return _("a reroll beats it: {chance}", chance=percent(better))
    return _("a reroll succeeds: {chance}", chance=percent(rolls.reroll_chance(table, roll, needed)))


def advice(table: Table, roll: Roll) -> str:
    effects, found = invokes.effects(table, roll), []
    if "bonus" in effects:
        found.append(bonus_advice(table, roll, invokes.invoke_bonus(table)))
    if "flip" in effects and roll.dice:
        found.append(_flip_advice(table, roll))
    if "reroll" in effects:
        found.append(_reroll_advice(table, roll))
    return joined(found)


def may_spend(table: Table, payer_id: str, cost: int = 1) -> bool:
    payer = table.find(Character, payer_id)
    return can_pay(table, payer_id, cost) and (payer is None or table.may_change(payer))


def _effect_buttons(
    table: Table,
    roll: Roll,
    about: str,
    key: str,
    does: Callable[[Effect], Attrs],
    *,
    free: bool,
    blocked: bool,
) -> list[Node]:
    """Each spend gets new buttons, by `key`, so that focus never slides on to another that costs a point."""
    bonus = signed(invokes.invoke_bonus(table))
    names = {"bonus": bonus, "reroll": _("Reroll"), "flip": _("Turn a die")}
    labels = [(each, names[each]) for each in invokes.effects(table, roll)]
    if free:
        first = labels[0][0]
        gratis = {
            "bonus": _("Free {bonus}", bonus=bonus),
            "reroll": _("Free reroll"),
            "flip": _("Free turn a die"),
        }
        labels[0] = (first, gratis[first])
    return [
        button(
            label,
            does(effect),
            kind="free" if free else "ink",
            name=joined([label, about], ": "),
            disabled=blocked,
            id=f"{key}-{effect}",
        )
        for effect, label in labels
    ]


def offer_card(table: Table, roll: Roll, offer: Offer, payer_id: str = "", *, overrule: bool = False) -> Node:
    aspect, free, payer = offer.aspect, offer.free or (overrule and offer.has_tag), payer_id or roll.on
    buttons = _effect_buttons(
        table,
        roll,
        aspect.text,
        f"{roll.id}-{aspect.id}-{len(roll.parts)}",
        lambda effect: act(invokes.invoke, roll.id, aspect.id, effect, free, payer_id),
        free=free,
        blocked=not free and not may_spend(table, payer, int(not invokes.uses_boxes(table, aspect))),
    )
    detail = origin(table, aspect, holder=aspect.on != payer or not aspect.on)
    if not free and hero(table, payer) and not invokes.uses_boxes(table, aspect):
        own = aspect.on == payer and not aspect.consequence and not aspect.free_tags
        detail = _("Costs a fate point") if own else joined([detail, _("costs a fate point")])
    return card(aspect.text, detail, *buttons, secret=aspect.id in table.hidden)


def stunt_offers(table: Table, roll: Roll) -> list[Node]:
    """The roller's stunts and free-form ratings, and those of their things."""
    roller = table.find(Character, roll.on)
    holders = [roll.on, *(each.id for each in (things_of(table, roller) if roller else ()))]
    rated_at = [
        entry(
            each.part.source,
            each.holder.name,
            act(use_extra, roll.id, each.key, each.holder.id),
            end=signed(each.part.value),
        )
        for each in (extras(table, roll) if roller and may_play(table, roller) else ())
    ]
    return [*(offer for each in holders for offer in _stunt_offers(table, replace(roll, on=each))), *rated_at]


def _stunt_offers(table: Table, roll: Roll) -> list[Node]:
    return [
        entry(
            stunt.name,
            joined([stunt.text, stunts.limits(stunt) if part.value else stunts.effect(table.edition, stunt)]),
            act(stunt_rolls.use_on_roll, roll.on, key, roll.id),
            end=signed(part.value) if part.value else _("Use"),
            disabled=not may_spend(table, roll.on, stunt.cost),
        )
        for key, stunt, part in stunt_rolls.fitting(table, roll)
    ]


def stunts_by_hand(table: Table, roll: Roll) -> Node:
    """Offers +1 or +2 for each stunt that is only text."""
    cards = [
        card(
            stunt.name,
            joined([stunt.text, stunts.limits(stunt)]),
            *(
                button(
                    signed(bonus),
                    act(stunt_rolls.use_on_roll, roll.on, key, roll.id, bonus),
                    kind="ink",
                    name=joined([signed(bonus), stunt.name], ": "),
                    disabled=not may_spend(table, roll.on, stunt.cost),
                )
                for bonus in (1, 2)
            ),
        )
        for key, stunt in stunt_rolls.left_to_hand(table, roll)
    ]
    return fold(_("Add a stunt by hand"), cards)(id="stunts-by-hand") if cards else None


def luck_offer(table: Table, roll: Roll) -> Node:
    if not rolls.may_press(table, roll):
        return None
    chance = press_chance((rolls.target(table, roll) or 0) - roll.effort)
    detail = _("Each plus adds 1, and the dice left say how it goes")
    return entry(_("Press your luck"), detail, act(rolls.press, roll.id), end=percent(chance))


def plain_offer(table: Table, roll: Roll, payer_id: str = "") -> Node:
    if not invokes.has_plain_bonus(table, roll):
        return None
    bonus = table.edition.plain_bonus
    return entry(
        _("A fate point, no aspect"),
        bonus_advice(table, roll, bonus),
        act(invokes.plain_bonus, roll.id, payer_id),
        end=signed(bonus),
        disabled=not may_spend(table, payer_id or roll.on),
    )


def unlisted_offer(table: Table, roll: Roll, payer_id: str = "") -> Node:
    buttons = _effect_buttons(
        table,
        roll,
        _("an aspect on paper"),
        f"{roll.id}-paper-{len(roll.parts)}",
        lambda effect: act(invokes.invoke_unlisted, roll.id, effect, payer_id),
        free=False,
        blocked=not may_spend(table, payer_id or roll.on),
    )
    return card(_("Invoke an aspect"), _("One that isn’t in the app"), *buttons)


def best_offers(table: Table, roll: Roll, most: int) -> list[Node]:
    """Free tags, then stunts that fit, then the likeliest aspects."""
    near = invokes.offers(table, roll, only_near=True)[:most]
    free = [offer_card(table, roll, offer) for offer in near if offer.free]
    paid = [offer_card(table, roll, offer) for offer in near if not offer.free]
    return [luck_offer(table, roll), *free, *stunt_offers(table, roll), *paid]


def likeliest_offers(table: Table, roll: Roll, most: int, name: str) -> Node:
    """For one of several rolls on a page, under its roller's name."""
    offers, whose = best_offers(table, roll, most), _("For {name}", name=name)
    if not any(offers):
        return None
    adds = "bonus" in invokes.effects(table, roll)
    gain = bonus_advice(table, roll, invokes.invoke_bonus(table)) if adds else ""
    return div(class_="stack offers", role="group", aria_label=whose)[
        hint(joined([whose, gain], ": ")), offers
    ]
