"""Hidden countdowns tick too. The phone that ends an exchange may not know of them, so the GM's follows.

Every table counts its exchanges in the shared log, whether or not anything is hidden. That count outlasts
fights and scenes, so a GM's phone that was away can catch up with it.
"""

from fate_pwa.log.facts import ADD, EXPECT, Fact
from fate_pwa.log.log import Log
from fate_pwa.rules.values import Line, Moment
from fate_pwa.table.records import Deed, Record, add, drop, ensure, put
from fate_pwa.table.state import Table

from ..characters.aspects import Aspect
from ..characters.cards import at_hand
from ..rolls.clashes import Clash

EXCHANGES = "exchanges"
_ONE_MORE = Fact(ADD, EXCHANGES, ("exchange",), 1)
_SUFFIX = ".tally"


class Tally(Record, frozen=True, kw_only=True):
    """A count of ended exchanges: the table's, or how far one hidden countdown has followed that."""

    id: Line = EXCHANGES
    exchange: int = 0
    # The rest are a countdown's.
    began: Moment = 0  # when it started to tick
    heard: Moment = 0  # the shared log's clock
    overrun: int = 0  # exchanges since it filled up, which Undo takes back first


def counting_exchange() -> list[Fact]:
    return [ensure(Tally()), _ONE_MORE]


def following(table: Table, shared: Log) -> Deed | None:
    """What is due, if anything. It has no line, so Undo takes back the exchange's end, and this follows."""
    cards = {each.id + _SUFFIX: each for each in _ticking(table)}
    # When two of the GM's devices count one exchange, the later count clashes. That needs no answer.
    facts = [drop(each) for each in table.all(Clash) if any(fact.id.endswith(_SUFFIX) for fact in each.facts)]
    facts += [drop(each) for each in table.all(Tally) if each.id in table.hidden and each.id not in cards]
    facts += [fact for key, card in cards.items() for fact in _catching_up(table, shared, key, card)]
    return Deed("", hidden=facts) if facts else None


def run_out(before: Table, after: Table) -> list[Aspect]:
    return [
        each for each in _ticking(after) if each.filled >= each.boxes > before.get(Aspect, each.id).filled
    ]


def _ticking(table: Table) -> list[Aspect]:
    """This is asked at every drawing, and most tables have none, so the scene is searched last."""
    hidden = [each.id for each in table.where(Aspect, "each_exchange", True) if each.id in table.hidden]
    return [each for each in at_hand(table) if each.id in hidden] if hidden else []


def _catching_up(table: Table, shared: Log, key: str, card: Aspect) -> list[Fact]:
    count, heard = (table.find(Tally, EXCHANGES) or Tally()).exchange, shared.clock
    last = table.find(Tally, key)
    if last is None:
        first = Tally(id=key, exchange=count, began=max(table.now, heard), heard=heard)
        return [Fact(EXPECT, key), put(first)]
    if last.exchange == count or last.heard > heard:  # another of the GM's devices may know more
        return []
    ended = count - last.exchange
    spare = last.overrun if card.filled >= card.boxes else 0
    reached = max(0, card.filled + spare + ended - _too_early(shared, ended, last.began))
    marks = min(card.boxes, reached) - card.filled
    tally = Tally(id=key, exchange=count, began=last.began, heard=heard, overrun=max(0, reached - card.boxes))
    marking = [add(card, "filled", marks)] if marks else []
    return [Fact(EXPECT, key, ("heard",), last.heard), *marking, put(tally)]


def _too_early(shared: Log, latest: int, began: int) -> int:
    """How many of the latest exchanges ended before a countdown began, though they were heard of after."""
    ends = [each for each in shared.events if _ONE_MORE in each.facts and not each.reverses]
    clocks = [each.clock for each in reversed(ends) if shared.stands(each.action)]
    return sum(clock < began for clock in clocks[: max(0, latest)])
