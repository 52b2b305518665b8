"""Cards that stand in the way: what it takes to deal with one, and what a block does to an attack."""

from typing import Literal

from fate_pwa.table.records import Deed, change
from fate_pwa.table.state import Table
from fate_pwa.text import _

from ..characters.aspects import Aspect
from ..characters.cards import in_play
from .attempts import Attempt, still_open

REMOVING = 2  # a block is this much harder to remove than to get past
BlockUse = Literal["forced_into", "cover"]


def obstacles(table: Table) -> list[Aspect]:
    return [each for each in in_play(table) if each.rating is not None]


def obstacle(table: Table, card_id: str) -> Aspect | None:
    return next((each for each in obstacles(table) if each.id == card_id), None)


def difficulty_of(card: Aspect, removes: bool = False) -> int:
    return (card.rating or 0) + REMOVING * (removes and card.form == "block")


def harming(table: Table, attempt: Attempt) -> Aspect | None:
    """The block that hits whoever fails to overcome it."""
    card = obstacle(table, attempt.aspect) if attempt.action == "other" else None
    return card if card and card.form == "block" and card.weapon else None


def from_blocks(table: Table, attempt: Attempt) -> tuple[int, int]:
    """What they add to an attack's weapon, and to its victim's armour."""
    into, cover = obstacle(table, attempt.forced_into), obstacle(table, attempt.cover)
    return half(into.weapon) if into and into.weapon else 0, half(cover.rating or 0) if cover else 0


def half(value: int) -> int:
    return max(1, value // 2)


def use_block(table: Table, attempt_id: str, use: BlockUse, block_id: str, used: bool) -> Deed:
    attempt, block = table.get(Attempt, attempt_id), table.get(Aspect, block_id)
    name = table.name_of(attempt.target)
    if not used:
        says = _("{block} plays no part", block=block.text)
    elif use == "cover":
        says = _("{name} takes cover behind {block}", name=name, block=block.text)
    else:
        says = _("{name} is forced into {block}", name=name, block=block.text)
    return Deed(says, [*still_open(table, attempt), *change(attempt, **{use: block.id if used else None})])
