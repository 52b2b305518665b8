"""One attack on several targets: each defends against a share of it, or against all of it."""

from collections.abc import Mapping

from msgspec.structs import replace

from fate_pwa.table.records import Deed, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, listed
from fate_pwa.text.refusal import Refusal

from ..rolls.rolls import Part, new_roll
from . import zones
from .attempts import Attempt, cleared, rolls_of
from .fighters import Fighter, fighter
from .targets import others


def may_split(table: Table, attempt: Attempt) -> bool:
    """A total too low to share out goes to the first target alone."""
    roll, defence = rolls_of(table, attempt)
    return not defence and (attempt.spread == "zone" or (attempt.spread == "split" and roll.effort > 0))


def in_the_zone(table: Table, attempt: Attempt) -> list[Fighter]:
    """Friends too, but not the attacker. With no map, it is the target's side."""
    present, target = others(table, fighter(table, attempt.actor)), fighter(table, attempt.target)
    if chart := zones.map_of(table):
        zone = zones.zone_of(table, chart, target.id)
        return [each for each in present if zones.zone_of(table, chart, each.id) == zone]
    return [each for each in present if each.friendly == target.friendly]


def fill_zone(table: Table, attack_id: str) -> Deed:
    attempt = table.get(Attempt, attack_id)
    total = rolls_of(table, attempt)[0].effort
    return _shared(table, attempt, {each.id: total for each in in_the_zone(table, attempt)})


def split(table: Table, attack_id: str, shares: Mapping[str, int]) -> Deed:
    attempt = table.get(Attempt, attack_id)
    total = rolls_of(table, attempt)[0].effort
    if sum(shares.values()) != total:
        raise Refusal(
            _("The shares come to {sum}, and the attack is {total}.", sum=sum(shares.values()), total=total)
        )
    return _shared(table, attempt, {target: share for target, share in shares.items() if share > 0})


def _shared(table: Table, attempt: Attempt, shares: Mapping[str, int]) -> Deed:
    roll = rolls_of(table, attempt)[0]
    if not may_split(table, attempt) or not shares:
        raise Refusal(_("Give a share to someone, before anyone defends."))
    facts = cleared(table, attempt)
    weapons = {key: each for key, each in roll.parts.items() if each.weapon}
    for target, share in shares.items():
        part = replace(attempt, id=f"{attempt.id}-{target}", target=target, spread="")
        strength = Part(_("Share of the attack"), share)
        fixed = new_roll(table, f"{part.id}.roll", roll.who, strength, on=roll.on, thrown=False)
        facts += [
            put(part),
            put(replace(fixed, must_beat=True, action="attack", parts=fixed.parts | weapons)),
        ]
    names = listed(map(table.name_of, shares))
    return Deed(_("{actor} attacks {target}", actor=roll.who, target=names), facts)
