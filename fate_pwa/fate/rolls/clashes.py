"""When two phones take one thing while apart, the later action doesn't count. Its player is asked."""

from fate_pwa.log.facts import ADD, CLAIM, Fact
from fate_pwa.rules.values import Line, Prose
from fate_pwa.table.records import Deed, Record, drop
from fate_pwa.table.seats import vacated
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined

from ..characters.characters import Character
from ..characters.fate_points import payment
from .rolls import Roll


class Clash(Record, frozen=True, kw_only=True):
    player: Line
    says: Prose
    facts: list[Fact]
    clashing: list[int]

    @property
    def lost(self) -> list[Fact]:
        return [fact for index, fact in enumerate(self.facts) if index in self.clashing]

    @property
    def rest(self) -> list[Fact]:
        return [fact for index, fact in enumerate(self.facts) if index not in self.clashing]


def is_for(table: Table, clash: Clash, seat: str) -> bool:
    """A player who becomes the GM leaves their seat, and its clashes come with them."""
    return clash.player == seat or (seat == table.gm and clash.player in vacated(table))


def lost_tag(table: Table, clash: Clash) -> Roll | None:
    """The roll, if all that went wrong is that its free tag had been spent."""
    if all(fact.op == ADD and fact.path == ("free_tags",) for fact in clash.lost):
        return next((roll for fact in clash.facts if (roll := table.find(Roll, fact.id))), None)
    return None


def lost_box(table: Table, clash: Clash) -> tuple[Character, str, int] | None:
    """The character, track and box, if a stress box had been marked already."""
    match clash.lost:
        case [Fact(op=op, id=holder, path=("marked", track, box))] if op == CLAIM and box.isdecimal():
            character = table.find(Character, holder)
            return (character, track, int(box)) if character and len(box) < 4 else None
    return None


def pay_instead(table: Table, clash_id: str) -> Deed:
    clash = table.get(Clash, clash_id)
    roll = lost_tag(table, clash)
    return Deed(
        joined([_("Paid a fate point, as the {tag} was gone", tag=table.edition.tag), clash.says], ". "),
        [*clash.rest, *payment(table, roll.on if roll else ""), drop(clash)],
    )


def let_go(table: Table, clash_id: str) -> Deed:
    clash = table.get(Clash, clash_id)
    return Deed(joined([_("Let go after a clash"), clash.says], ": "), [drop(clash)])


def settle(table: Table, clash_id: str) -> Deed:
    """Close a clash as part of the action that answers it."""
    return Deed("", [drop(table.get(Clash, clash_id))])
