"""An entrant in any kind of challenge: their name, sheet, skills and rolls."""

from collections.abc import Iterable
from typing import Any

from fate_pwa.log.facts import Fact
from fate_pwa.table.records import set_at
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..characters.characters import Character, is_unknown
from ..rolls.rolls import Part, Roll, skill_part
from .kinds import Challenge, Entrant


def entrant_of(challenge: Challenge, key: str) -> Entrant:
    if key not in challenge.entrants:
        raise Refusal(_("They are no longer in {name}.", name=challenge.name))
    return challenge.entrants[key]


def sheet_of(table: Table, entrant: Entrant) -> Character | None:
    """None for a hidden character, whose numbers a shared roll would give away."""
    return None if entrant.character in table.hidden else table.find(Character, entrant.character)


def name_of(table: Table, entrant: Entrant) -> str:
    sheet = sheet_of(table, entrant)
    return sheet.name if sheet else entrant.name


def names_of(table: Table, challenge: Challenge, keys: Iterable[str]) -> list[str]:
    return [name_of(table, challenge.entrants[key]) for key in keys]


def _rated(table: Table, entrant: Entrant, skill: str, ruled: int | None, otherwise: int) -> Part:
    sheet = sheet_of(table, entrant)
    skill = skill or _("Skill")
    if ruled is None and sheet:
        return skill_part(table, sheet, skill)
    return Part(skill, otherwise if ruled is None else ruled)


def has_unknown(table: Table, challenge: Challenge) -> bool:
    """Whether this seat lacks someone's ratings, and so can't know the odds."""
    return any(is_unknown(table, each.character) for each in challenge.entrants.values())


def skill_of(table: Table, challenge: Challenge, entrant: Entrant) -> Part:
    return _rated(table, entrant, entrant.skill or challenge.skill, entrant.rating, table.edition.unskilled)


def stamina_of(table: Table, challenge: Challenge, entrant: Entrant) -> Part:
    return _rated(table, entrant, challenge.stamina, entrant.stamina, entrant.rating or 0)


def number_of(table: Table, challenge: Challenge, entrant: Entrant, field: str) -> int:
    derived = {"rating": skill_of, "stamina": stamina_of}.get(field)
    return derived(table, challenge, entrant).value if derived else int(getattr(entrant, field))


def amend(challenge: Challenge, key: str, **fields: Any) -> list[Fact]:
    return [set_at(challenge, ("entrants", key, name), value) for name, value in fields.items()]


def rolls_in(table: Table, challenge: Challenge, key: str = "") -> list[Roll]:
    return [roll for roll in table.all(Roll) if roll.id.startswith(f"{challenge.id}.{key}")]
