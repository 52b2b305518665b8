"""Conceding: an offer that may be refused, or a loss on one's own terms that pays."""

from fate_pwa.rules.fights import concession_reward
from fate_pwa.rules.values import Line
from fate_pwa.table.records import Deed, Record, change, drop, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext
from fate_pwa.text.refusal import Refusal

from ..characters.characters import Character
from ..characters.fate_points import can_pay, payment, reward
from ..characters.harm import consequences
from ..journal.entries import noting
from ..scene.scene import scene_of
from .turns import conflict_of

LONGEST_FIGHT = 3 * 60 * 60 * 1000  # so that last week's wounds don't pay at a table that never ends a scene


class Concession(Record, frozen=True, kw_only=True):
    on: Line
    terms: Line = ""


def earnings(table: Table, character: Character) -> int:
    """A fight that nobody started in the app runs from the end of the last scene or conflict."""
    conflict = conflict_of(table)
    began = conflict.began if conflict else max(scene_of(table).last_break + 1, table.now - LONGEST_FIGHT)
    taken = sum(each.since >= began for each in consequences(table, character))
    return concession_reward(table.edition, taken)


def concede(table: Table, character_id: str, terms: str) -> Deed:
    character, terms = table.get(Character, character_id), terms.strip()
    if character.taken_out:
        raise Refusal(_("{name} is out already.", name=character.name))
    if table.edition.concession == "offer":
        says = _("{name} offers to concede", name=character.name)
        facts = [put(Concession(id=f"concession.{character.id}", on=character.id, terms=terms))]
    else:
        earned = earnings(table, character)
        says = ngettext(
            "{name} conceded, for {count} fate point",
            "{name} conceded, for {count} fate points",
            earned,
            name=character.name,
        )
        facts = [*change(character, taken_out=True, conceded=True), *reward(table, character.id, earned)]
        facts.append(noting(table, "concession", character.id, text=terms))
    return Deed(joined([says, terms], ": "), facts)


def accept(table: Table, concession_id: str) -> Deed:
    offer = table.get(Concession, concession_id)
    character = table.get(Character, offer.on)
    says = _("{name} is out, on their own terms", name=character.name)
    entry = noting(table, "concession", character.id, text=offer.terms)
    return Deed(says, [*change(character, taken_out=True, conceded=True), drop(offer), entry])


def refuse(table: Table, concession_id: str, *, fair: bool, refuser_id: str = "") -> Deed:
    """Refusing an offer that the GM finds fair moves a fate point from the refuser to the offerer."""
    offer = table.get(Concession, concession_id)
    name = table.get(Character, offer.on).name
    if not fair:
        return Deed(_("{name}’s concession was refused", name=name), [drop(offer)])
    paid = payment(table, refuser_id) if can_pay(table, refuser_id) else []
    return Deed(
        _("{name}’s fair concession was refused, for a fate point", name=name),
        [drop(offer), *paid, *reward(table, offer.on)],
    )
