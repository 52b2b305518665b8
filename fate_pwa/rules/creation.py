"""What a legal sheet is. An illegal one is explained, never forbidden."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from .edition import Edition
from .ladder import rated
from .words import counted


def skill_cost(edition: Edition, ratings: Iterable[int]) -> int:
    return sum(max(0, rating - edition.unskilled) for rating in ratings)


def unsupported(edition: Edition, ratings: Iterable[int]) -> list[int]:
    """The ratings with too few skills beneath them. Ranks need more below; columns, as many."""
    counts, more = Counter(ratings), edition.layout == "ranks"
    return [
        rating
        for rating in sorted(counts, reverse=True)
        if rating > edition.unskilled + 1 and counts[rating] + more > counts[rating - 1]
    ]


def skill_problems(edition: Edition, ratings: Sequence[int], earned_points: int = 0) -> list[str]:
    if edition.layout == "pyramid" or (edition.layout == "fixed" and not earned_points):
        counts = Counter(rating for rating in ratings if rating != edition.unskilled)
        return [
            (
                f"{counts[rating]} at {rated(edition, rating)}, "
                f"where the rules give {edition.pyramid.get(rating, 0)}."
            )
            for rating in sorted({*counts, *edition.pyramid}, reverse=True)
            if counts[rating] != edition.pyramid.get(rating, 0)
        ]
    found = []
    spare = edition.skill_points + earned_points - skill_cost(edition, ratings)
    if spare:
        found.append(f"{counted(abs(spare), 'skill point')} {'left to spend' if spare > 0 else 'too many'}.")
    if max(ratings, default=0) > edition.skill_cap:
        found.append(f"The cap is {rated(edition, edition.skill_cap)}, unless the GM raises it.")
    if edition.layout != "fixed":
        needs = "more" if edition.layout == "ranks" else "at least as many"
        found += [
            f"Skills at {rated(edition, rating)} need {needs} at {rated(edition, rating - 1)}."
            for rating in unsupported(edition, ratings)
        ]
    return found


def refresh(edition: Edition, aspects: int, stunts: int, powers: int = 0, earned: int = 0) -> int:
    """`stunts` counts those beyond any earned free; `powers` is their total cost. May fall below 1."""
    base = aspects if edition.refresh is None else edition.refresh
    paid = max(0, stunts - edition.stunts) if edition.stunts_cost_refresh else 0
    return base + earned - paid - (powers or -edition.mortal_bonus)


def may_swap(edition: Edition, first: int, second: int) -> bool:
    return edition.layout != "pyramid" or abs(first - second) <= 1


def deal_guests(authors: Sequence[str], phases: int, rng: Random) -> dict[str, list[str]]:
    """Whose story each hero joins. Nobody gets their own, or one twice, and each story gets as many."""
    order = rng.sample(list(authors), len(authors))
    steps = rng.sample(range(1, len(order)), min(phases, len(order) - 1)) if order else []
    return {who: [order[(place + step) % len(order)] for step in steps] for place, who in enumerate(order)}
