"""What Foundry's systems share: the wrapper round an actor and its items."""

from typing import Any

from fate_pwa.rules.values import MOST_BOXES

from ..document import Object, at, line, number, objects
from ..gathering import Found, Gathering


def body(document: Any) -> Object:
    """`system` from Foundry 10, `data` before."""
    return next(iter(objects([at(document, "system"), at(document, "data")])), {})


def items_of(actor: Object) -> list[Object]:
    return sorted(objects(actor.get("items")), key=lambda item: number(item.get("sort")) or 0)


def box_count(sheet: Gathering, name: str, count: int) -> int:
    """0 for a track longer than a sheet can hold, which goes into the notes."""
    if count > MOST_BOXES:
        sheet.note(name, f"{count} boxes")
    return count if 0 < count <= MOST_BOXES else 0


def finished(sheet: Gathering, actor: Object) -> Found:
    return sheet.done(line(actor.get("_id") or at(actor, "_stats", "exportSource", "uuid")))
