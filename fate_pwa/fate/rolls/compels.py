"""Compels: proposed, offered, accepted, refused and escalated. A hero may have several open."""

from typing import Literal

from fate_pwa.log.facts import EXPECT, Fact
from fate_pwa.rules.dice import can_flip
from fate_pwa.rules.values import Count, Line
from fate_pwa.table.records import Deed, Record, change, drop, expect, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import Aspect, public_text
from ..characters.characters import Character, heroes
from ..characters.fate_points import can_pay, payment, reward
from ..characters.players import played_by
from ..journal.entries import noting
from .rolls import Roll, has_current_dice, outcome_dice
from .throws import turned

LOW_ON_POINTS = 2


class Compel(Record, frozen=True, kw_only=True):
    on: Line  # the hero
    aspect: Line
    text: Line
    stage: Literal["proposed", "offered", "refused"]
    stake: Count = 1
    paid: Count = 0  # by earlier refusals: the stake is the total at risk, not a further charge
    by: Line = ""  # another hero, who pays a point when the GM offers it
    roll: Line = ""  # whose outcome dice it worsens
    trouble: Line = ""  # what goes wrong

    @property
    def gain(self) -> int:
        """For accepting: the stake, and back what earlier refusals cost."""
        return self.stake + self.paid

    @property
    def cost(self) -> int:
        """What refusing costs now."""
        return self.stake - self.paid


def can_worsen(table: Table, roll: Roll) -> bool:
    """With outcome dice, a compel turns one to minus."""
    return has_current_dice(table, roll) and can_flip(outcome_dice(table, roll), "-")


def offer(table: Table, character_id: str, aspect_id: str, roll_id: str = "", trouble: str = "") -> Deed:
    """The GM offers; a player can only propose that the GM does."""
    hero, aspect = table.get(Character, character_id), table.get(Aspect, aspect_id)
    earlier = [each for each in table.all(Compel) if (each.on, each.aspect) == (hero.id, aspect.id)]
    if any(each.stage != "refused" for each in earlier):
        raise Refusal(
            _("{name} already has a compel of {aspect} to settle.", name=hero.name, aspect=aspect.text)
        )
    own = [each.id for each in played_by(table)]
    by = "" if table.is_gm or hero.id in own else next(iter(own), "")
    if not can_pay(table, by):
        raise Refusal(_("Compelling someone else costs a fate point, and you have none."))
    compel = Compel(
        id=f"compel.{table.new_id()}",
        on=hero.id,
        aspect=aspect.id,
        text=public_text(table, aspect),
        stage="offered" if table.is_gm else "proposed",
        stake=aspect.levels,
        roll=roll_id,
        by=by,
        trouble=trouble.strip(),
    )
    names = {"player": table.seat_name(), "name": hero.name, "aspect": compel.text}
    says = (
        _("{player} offered a compel of {name}: {aspect}", **names)
        if table.is_gm
        else _("{player} proposed a compel of {name}: {aspect}", **names)
    )
    return Deed(joined([says, compel.trouble], ". "), [*map(drop, earlier), put(compel)])


def say_trouble(table: Table, compel_id: str, trouble: str) -> Deed:
    compel = table.get(Compel, compel_id)
    says = joined([_("Compel: {aspect}", aspect=compel.text), trouble.strip()], ". ")
    return Deed(says, change(compel, trouble=trouble.strip()))


def _as_seen(compel: Compel) -> list[Fact]:
    """An answer from a phone that was offline must not settle a stake that has risen since."""
    return [expect(compel, "stage"), Fact(EXPECT, compel.id, ("paid",), compel.paid or None)]


def _answered(table: Table, compel: Compel, hero: Character) -> list[Fact]:
    if compel.stage != "offered":
        raise Refusal(_("That compel is not waiting for an answer."))
    aspect = table.find(Aspect, compel.aspect)
    noted = aspect and aspect.on == hero.id and aspect.id not in table.hidden
    return [
        *_as_seen(compel),
        *change(hero, last_compel=table.now),
        *(change(aspect, last_compel=table.now) if aspect and noted else ()),
    ]


def accept(table: Table, compel_id: str) -> Deed:
    compel = table.get(Compel, compel_id)
    hero = table.get(Character, compel.on)
    roll = table.find(Roll, compel.roll)
    worse = change(roll, omens=turned(roll.omens, "-", roll.who)) if roll else []
    says = ngettext(
        "{name} accepted the compel of {aspect}, for {count} fate point",
        "{name} accepted the compel of {aspect}, for {count} fate points",
        compel.gain,
        name=hero.name,
        aspect=compel.text,
    )
    facts = [*_answered(table, compel, hero), *reward(table, hero.id, compel.gain), *worse, drop(compel)]
    entry = noting(table, "compel", hero.id, source=compel.text, text=compel.trouble)
    return Deed(joined([says, compel.trouble], ". "), [*facts, entry])


def refuse(table: Table, compel_id: str) -> Deed:
    compel = table.get(Compel, compel_id)
    hero = table.get(Character, compel.on)
    may_rise = compel.stake < table.edition.highest_stake
    ending = change(compel, stage="refused", paid=compel.stake, by=None) if may_rise else [drop(compel)]
    says = ngettext(
        "{name} refused the compel of {aspect}, for {count} fate point",
        "{name} refused the compel of {aspect}, for {count} fate points",
        compel.cost,
        name=hero.name,
        aspect=compel.text,
    )
    facts = [*_answered(table, compel, hero), *payment(table, hero.id, compel.cost), *ending]
    return Deed(says, [*facts, noting(table, "refusal", hero.id, source=compel.text, text=compel.trouble)])


def press(table: Table, compel_id: str) -> Deed:
    """Take up a player's proposal, or raise the stake after a refusal."""
    compel = table.get(Compel, compel_id)
    if compel.stage == "offered":
        raise Refusal(_("That compel is waiting for an answer."))
    stake = compel.stake + (compel.stage == "refused")
    says = ngettext(
        "GM offered {count} fate point for {aspect}",
        "GM offered {count} fate points for {aspect}",
        stake,
        aspect=compel.text,
    )
    paid = compel.by and _("{name} paid a point for it", name=table.name_of(compel.by))
    facts = [*_as_seen(compel), *change(compel, stage="offered", stake=stake), *payment(table, compel.by)]
    return Deed(joined([says, paid], ". "), facts)


def withdraw(table: Table, compel_id: str) -> Deed:
    """Whoever paid to have it offered gets their point back. What a refusal cost stays paid."""
    compel = table.get(Compel, compel_id)
    payer = compel.by if compel.stage == "offered" else ""
    says = _("The compel of {aspect} was dropped", aspect=compel.text)
    refund = payer and _("{name} got the point back", name=table.name_of(payer))
    return Deed(joined([says, refund], ". "), [*_as_seen(compel), *reward(table, payer), drop(compel)])


def spotlight_order(table: Table) -> list[Character]:
    """Who is low on fate points first, then who has waited longest."""
    return sorted(
        heroes(table), key=lambda hero: (hero.fate_points > LOW_ON_POINTS, hero.last_compel, hero.fate_points)
    )
