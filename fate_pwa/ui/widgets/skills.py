"""Skills laid out by rating, to tap."""

from collections.abc import Callable, Iterable, Sequence

from htpy import Node, span

from fate_pwa.fate.characters.characters import Character
from fate_pwa.rules.edition import Edition
from fate_pwa.rules.ladder import rated, signed

from .controls import chips, heading
from .direction import isolated

IN_A_ROW = 3


def skills_by_rating(
    edition: Edition, character: Character, control: Callable[[str], Node], only: Iterable[str] | None = None
) -> Node:
    rows: dict[int, list[str]] = {}
    for skill in dict.fromkeys([*character.skills, *edition.skills] if only is None else only):
        rows.setdefault(character.rating(skill), []).append(skill)
    return [
        [heading(rated(edition, rating)), chips([control(skill) for skill in skills])]
        for rating, skills in sorted(rows.items(), reverse=True)
    ]


def skill_words(edition: Edition, skill: str, rating: int) -> Node:
    """For a button in a row of skills, where only the name may be cut short."""
    return [span[isolated(edition.skill_name(skill))], " ", signed(rating)]


def best_few(skills: Sequence[str], chosen: str) -> list[str]:
    """The first few, among them the chosen one, if any."""
    best = list(skills[:IN_A_ROW])
    return best if chosen in ("", *best) else [*best[: IN_A_ROW - 1], chosen]
