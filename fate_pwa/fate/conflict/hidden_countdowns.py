"""Hidden countdowns tick too. The phone that ends an exchange may not know of them, so the GM's follows."""

from fate_pwa.log.facts import DROP, EXPECT, Fact
from fate_pwa.rules.values import Count, Line, Moment
from fate_pwa.table.records import Deed, Record, add, drop, put
from fate_pwa.table.state import Table

from ..characters.aspects import Aspect
from ..characters.cards import at_hand
from ..rolls.clashes import Clash
from .turns import conflict_of

TALLY = "tally"


class Tally(Record, frozen=True, kw_only=True):
    """How far the hidden countdowns have followed the conflict. It is in the GM's private log."""

    id: Line = TALLY
    heard: Moment  # the shared log's clock
    began: Moment
    exchange: Count
    overrun: dict[Line, Count] = {}  # exchanges since a card filled up, which Undo takes back first


def following(table: Table, heard: int) -> Deed | None:
    """What is due, if anything. It has no line, so Undo takes back the exchange's end, and this follows."""
    # When two of the GM's devices count one exchange, the later count clashes. That needs no answer.
    repeats = [drop(each) for each in table.all(Clash) if any(fact.id == TALLY for fact in each.facts)]
    facts = [*repeats, *_counting(table, heard)]
    return Deed("", hidden=facts) if facts else None


def run_out(before: Table, after: Table) -> list[Aspect]:
    return [
        each for each in _ticking(after) if each.filled >= each.boxes > before.get(Aspect, each.id).filled
    ]


def _ticking(table: Table) -> list[Aspect]:
    return [each for each in at_hand(table) if each.each_exchange and each.id in table.hidden]


def _counting(table: Table, heard: int) -> list[Fact]:
    conflict, last = conflict_of(table), table.find(Tally, TALLY)
    if last and last.heard > heard:
        return []  # another of the GM's devices knows more of the conflict
    if not (cards := _ticking(table)):
        return [Fact(DROP, TALLY)] if last else []
    if conflict is None:
        return []  # the tally stays, as Undo may bring the conflict back
    goes_on = last is not None and last.began == conflict.began
    ended = conflict.exchange - last.exchange if last and goes_on else 0
    if goes_on and not ended:
        return []
    facts, overrun = [Fact(EXPECT, TALLY, ("heard",), last.heard if last else None)], {}
    for card in cards:
        spare = last.overrun.get(card.id, 0) if last and goes_on and card.filled >= card.boxes else 0
        reached = max(0, card.filled + spare + ended)
        if marks := min(card.boxes, reached) - card.filled:
            facts.append(add(card, "filled", marks))
        if reached > card.boxes:
            overrun[card.id] = reached - card.boxes
    tally = Tally(heard=heard, began=conflict.began, exchange=conflict.exchange, overrun=overrun)
    return [*facts, put(tally)]
