"""Scale, a house rule. Each level that one side has over the other is +1, unless it is kept for a success."""

from fate_pwa.log.facts import Fact
from fate_pwa.table.records import Deed, add, change, set_at
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..characters.characters import Character, scale_names
from ..rolls.rolls import Part, amended, succeeds
from .attempts import Attempt, rolls_of, still_open

SCALE = "scale"  # the key of its part of a roll
AFTER_SUCCESS = 2


def levels_over(table: Table, own_id: str, rival_id: str) -> int:
    """Anyone with no sheet is of the lowest level."""
    if not table.edition.scale:
        return 0
    sheets = (table.find(Character, each) for each in (own_id, rival_id))
    own, rival = (min(each.scale, len(scale_names(table)) - 1) if each else 0 for each in sheets)
    return max(0, own - rival)


def before_the_roll(levels: int) -> dict[str, Part]:
    return {SCALE: Part(_("Scale"), levels)} if levels > 0 else {}


def may_spend(table: Table, attempt: Attempt) -> bool:
    return bool(attempt.scale_kept) and succeeds(table, rolls_of(table, attempt)[0])


def _spending(table: Table, attempt: Attempt) -> list[Fact]:
    if not may_spend(table, attempt):
        raise Refusal(_("That is already done, or there is none left."))
    return [*still_open(table, attempt), add(attempt, "scale_kept", -1)]


def for_bonus(table: Table, attempt_id: str) -> Deed:
    attempt = table.get(Attempt, attempt_id)
    roll = rolls_of(table, attempt)[0]
    part = Part(_("Scale"), roll.parts.get(SCALE, Part("")).value + AFTER_SUCCESS)
    return amended(
        table, roll, part.label, [*_spending(table, attempt), set_at(roll, ("parts", SCALE), part)]
    )


def for_tag(table: Table, attempt_id: str) -> Deed:
    attempt = table.get(Attempt, attempt_id)
    says = _("{name} takes {a_tag} for scale", name=table.name_of(attempt.actor), a_tag=table.edition.a_tag)
    return Deed(says, [*_spending(table, attempt), *change(attempt, scale_tags=attempt.scale_tags + 1)])
