"""One person's time in the GM's seat. The seat's key can't change, so each heir adds a secret of their own.

A device holds the secrets of its term and of every earlier one. So secrets pass on to an heir, but never
back. What the heir brought from a player's seat doesn't pass on at all.
"""

from collections.abc import Sequence
from hashlib import sha256

from msgspec.structs import replace

from fate_pwa.log.events import Event, Struck, fingerprint, head_of
from fate_pwa.log.facts import Fact
from fate_pwa.log.log import ORDER
from fate_pwa.log.stubs import emptied, made
from fate_pwa.table.membership import Membership

BROUGHT = ("brought",)  # the path of a put that carries a private record over from a player's seat


def with_new_term(gm: Membership, heir: Membership) -> Membership:
    """It follows from the heir's old key, so two of their devices that both take the seat share it."""
    secret = sha256(f"term {len(gm.terms)} {heir.secret}".encode()).hexdigest()
    return replace(gm, terms=[*gm.terms, secret])


def term_names(member: Membership) -> list[str]:
    return [fingerprint(each.encode()) for each in member.terms]


def follows(later: Sequence[str], earlier: Sequence[str]) -> bool:
    """Neither follows the other if two devices each handed the seat to someone else."""
    return len(later) > len(earlier) and later[: len(earlier)] == earlier


def brought_in(history: list[Event]) -> set[str]:
    """The ids of the heir's own records. A note that the GM had on the same hero came first, and stays."""
    facts = (fact for event in sorted(history, key=ORDER, reverse=True) for fact in event.facts)
    first = {fact.id: fact for fact in facts if made(fact)}
    return {key for key, fact in first.items() if fact.path == BROUGHT}


def for_the_heir(history: list[Event], seat: str) -> list[Event]:
    """The private log, with a stub for each event that holds something brought from a player's seat."""
    ids = brought_in(history)

    def passes(fact: Fact) -> bool:
        return fact.id not in ids and fact.path != BROUGHT

    def passed_on(event: Event) -> Event:
        if all(passes(fact) for each in event.stubs(seat) or [event] for fact in each.facts):
            return event
        facts = () if event.is_strike else tuple(filter(passes, event.facts))
        return replace(emptied(event), facts=facts, struck=Struck(head_of(event).digest))

    return list(map(passed_on, history))
