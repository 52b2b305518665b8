"""One attack, step by step, so that each player can spend their own tokens on their own phone."""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta

from fate_pwa.log.facts import Fact
from fate_pwa.rules.values import Line, Moment
from fate_pwa.table.records import Deed, Record, add, change, claim, drop, expect, expect_none, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, listed, ngettext, pgettext
from fate_pwa.text.refusal import Refusal

from . import rules, turns
from .rules import ATTACK_DIE, DEFENCE_DIE, MOST_DICE
from .ships import DogfightShip, fight

ID = turns.ATTACK_ID
FACES = {
    "H": pgettext("die face", "hit"),
    "C": pgettext("die face", "critical"),
    "F": pgettext("die face", "focus"),
    "E": pgettext("die face", "evade"),
    "B": pgettext("die face", "blank"),
}
Dice = Annotated[str, Meta(pattern=r"^[HCFEB]*\Z", max_length=MOST_DICE)]
Stage = Literal["attack", "defence"]


class DogfightAttack(Record, frozen=True, kw_only=True):
    stage: Stage
    attacker: Line
    defender: Line
    attack: Dice = ""
    defence_dice: Annotated[int, Meta(ge=0, le=MOST_DICE)] = 0
    defence: Dice = ""
    rerolled: bool = False
    evaded: bool = False
    thrown: Moment = 0

    @property
    def damage(self) -> rules.Damage:
        return rules.uncancelled(self.attack, self.defence, self.evaded)


def damage_words(damage: rules.Damage) -> str:
    hits = ngettext("{count} hit", "{count} hits", damage.hits) if damage.hits else ""
    criticals = (
        ngettext("{count} critical", "{count} criticals", damage.criticals) if damage.criticals else ""
    )
    return joined([hits, criticals], ", ") or _("No damage")


def under_way(table: Table) -> tuple[DogfightAttack, DogfightShip, DogfightShip] | None:
    attack = table.find(DogfightAttack, ID)
    attacker = attack and table.find(DogfightShip, attack.attacker)
    defender = attack and table.find(DogfightShip, attack.defender)
    return (attack, attacker, defender) if attack and attacker and defender else None


def roll_attack(table: Table, attacker_id: str, defender_id: str, counts: tuple[int, int]) -> Deed:
    attacker, defender = (table.get(DogfightShip, each) for each in (attacker_id, defender_id))
    dice = _throw(table, ATTACK_DIE, counts[0])
    attack = DogfightAttack(
        id=ID,
        stage="attack",
        attacker=attacker.id,
        defender=defender.id,
        attack=dice,
        defence_dice=counts[1],
        thrown=table.now,
    )
    # An attack whose ship has left the table is simply replaced.
    alone = [] if ID in table.records and not under_way(table) else [expect_none(ID)]
    return Deed(
        _(
            "{attacker} attacks {defender}: {dice}",
            attacker=attacker.name,
            defender=defender.name,
            dice=_words(dice),
        ),
        [*turns.this_round(table), *alone, put(attack)],
    )


def spend_lock(table: Table, chosen: Collection[int]) -> Deed:
    attack, attacker, defender = _at(table, "attack")
    if attacker.lock != defender.id:
        raise Refusal(
            _("{attacker} has no lock on {defender}.", attacker=attacker.name, defender=defender.name)
        )
    dice = "".join(
        _throw(table, ATTACK_DIE, 1) if n in chosen else face for n, face in enumerate(attack.attack)
    )
    facts = [claim(attack, ("rerolled",), True), *change(attack, attack=dice), *change(attacker, lock=None)]
    return _step(attack, _("{name} spends its lock: {dice}", name=attacker.name, dice=_words(dice)), facts)


def spend_focus(table: Table, stage: Stage) -> Deed:
    attack, attacker, defender = _at(table, stage)
    ship, before = attacker if stage == "attack" else defender, getattr(attack, stage)
    dice = rules.focused(before, "H" if stage == "attack" else "E")
    facts = [add(ship, "focus", -1), *change(attack, **{stage: dice})]
    return _step(attack, _("{name} spends a focus: {dice}", name=ship.name, dice=_words(dice)), facts)


def roll_defence(table: Table) -> Deed:
    attack, _attacker, defender = _at(table, "attack")
    dice = _throw(table, DEFENCE_DIE, attack.defence_dice)
    facts = change(attack, stage="defence", defence=dice, thrown=table.now)
    return _step(attack, _("{name} defends: {dice}", name=defender.name, dice=_words(dice)), facts)


def spend_evade(table: Table) -> Deed:
    attack, _attacker, defender = _at(table, "defence")
    return _step(
        attack,
        _("{name} spends an evade", name=defender.name),
        [claim(attack, ("evaded",), True), add(defender, "evade", -1)],
    )


def turn_die(table: Table, which: Stage, index: int) -> Deed:
    attack, faces = table.get(DogfightAttack, ID), "HCFBH" if which == "attack" else "EFBE"
    before = getattr(attack, which)
    dice = "".join(faces[faces.find(face) + 1] if n == index else face for n, face in enumerate(before))
    says = _("A die was turned by hand: {dice}", dice=_words(dice))
    return _step(attack, says, change(attack, **{which: dice}))


def deal(table: Table) -> Deed:
    attack, attacker, defender = _at(table, "defence")
    harm = rules.harm(attack.damage, defender.shields_left)
    costs = [
        ("shields_lost", harm.shields, ngettext("{count} shield", "{count} shields", harm.shields)),
        (
            "face_down",
            harm.face_down,
            ngettext("{count} damage card", "{count} damage cards", harm.face_down),
        ),
        ("face_up", harm.face_up, ngettext("{count} face-up card", "{count} face-up cards", harm.face_up)),
    ]
    facts = [drop(attack)]
    facts += [add(defender, field, count) for field, count, _shown in costs if count]
    says = _("{attacker} misses {defender}", attacker=attacker.name, defender=defender.name)
    if damage := listed(shown for _field, count, shown in costs if count):
        says = _(
            "{attacker} hits {defender} for {damage}",
            attacker=attacker.name,
            defender=defender.name,
            damage=damage,
        )
    if harm.face_down + harm.face_up >= defender.hull_left:
        fate = _("{name} is destroyed", name=defender.name)
        if defender.skill == attacker.skill and not defender.fired:
            facts += change(defender, last_shot=True)
            fate = _("{name} is destroyed, but still gets its attack", name=defender.name)
        says = joined([says, fate], ". ")
    facts += [] if attacker.fired else turns.done(table, attacker, "fired")
    return _step(attack, says, [*facts, *change(fight(table), last=says)])


def call_off(table: Table) -> Deed:
    attack = table.get(DogfightAttack, ID)
    return _step(attack, _("The attack is called off"), [drop(attack)])


def _step(attack: DogfightAttack, says: str, facts: list[Fact]) -> Deed:
    """It counts only for the throw that this phone saw, as every attack has the same id."""
    return Deed(says, [expect(attack, "stage"), expect(attack, "thrown"), *facts])


def _at(table: Table, stage: Stage) -> tuple[DogfightAttack, DogfightShip, DogfightShip]:
    found = under_way(table)
    if found is None or found[0].stage != stage:
        raise Refusal(_("The attack has moved on."))
    return found


def _throw(table: Table, die: str, count: int) -> str:
    return "".join(die[table.rng.randint(1, len(die)) - 1] for _ in range(count))


def _words(dice: str) -> str:
    return joined((FACES[face] for face in dice), ", ") or _("no dice")
