"""Numbers of a conflict that aren't stress: turn order, hits, healing, declarations."""

from collections.abc import Mapping, Sequence
from random import Random

from .dice import pool, throw, total
from .edition import Edition
from .stress import track_from, track_length, ways_to_absorb

FULL_DEFENCE = 2
OWN_SPIN = 1
TYPICAL_RATING = 2
USUAL_WEIGHT = 2  # the weight factor of an ordinary person
_FIGHTS = 200


def initiative_order(ratings: Mapping[str, Sequence[int]]) -> list[str]:
    """Highest first, by each tie-break in turn; then as seated, which is the order given."""
    return sorted(ratings, key=lambda who: [-rating for rating in ratings[who]])


def hit_size(margin: int, weapon: int = 0, armour: int = 0) -> int:
    return max(0, margin + weapon - armour) if margin >= 0 else 0


def first_aid_reach(shifts: int) -> int:
    """The highest box that first aid clears or, where stress adds up, how much."""
    return 1 + (shifts - 1) // 2 if shifts >= 1 else 0


def declaration_difficulty(answers: Sequence[bool]) -> int:
    return 2 * sum(not yes for yes in answers)


def push_cost(weight: int, borders: Sequence[int]) -> int:
    """In shifts, along a path with these borders."""
    return sum(weight + 1 + border for border in borders)


def throw_cost(weight: int, zones: int) -> int:
    """In shifts. Each zone costs 1 more than the one before."""
    return sum(weight + 1 + further for further in range(zones))


def rearming_penalty(shifts: int) -> int:
    """For picking a weapon up beside one's action, after a disarm with this many shifts."""
    return 1 + shifts


def most_aspects_read(rating: int) -> int:
    return max(1, rating)


def concession_reward(edition: Edition, consequences_taken: int) -> int:
    return 0 if edition.concession == "offer" else consequences_taken + (edition.concession == "paid")


def hits_in_a_fight(edition: Edition) -> float:
    """The mean number of hits that take out a typical character who always takes the cheapest way.

    The attacker's skill equals the defender's, or is one better without dice. Sampled, with a fixed seed.
    """
    rng, rule, dice = Random(0), edition.tracks[0], pool(edition)
    fresh = track_from(rule, edition.stress, track_length(rule, TYPICAL_RATING), frozenset())
    hits = 0
    for _ in range(_FIGHTS):
        track, taken = fresh, set[str]()
        while True:
            defence = 0 if edition.one_side_rolls else total(throw(dice, rng))
            size = total(throw(dice, rng)) - defence if dice.size else 1
            if size < 1:
                continue
            hits += 1
            ways = ways_to_absorb(track, edition.consequences, taken, size, edition.most_consequences)
            if not ways:
                break
            track = track._replace(marked=track.marked.union(ways[0].boxes))
            taken |= {each.slot for each in ways[0].consequences}
    return hits / _FIGHTS
