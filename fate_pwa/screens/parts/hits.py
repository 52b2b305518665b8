"""A hit explained, and the fields that name its consequences."""

from htpy import Node

from fate_pwa.rules.ladder import listed
from fate_pwa.rules.stress import Track, boxes_for
from fate_pwa.table import harm
from fate_pwa.table.characters import Character, track_named

from ..app import App
from ..drafts import Draft
from .controls import hint
from .fields import keyed_field
from .tracks import small_boxes


class Wording(Draft):
    kept = False
    names: dict[str, str] = {}  # by consequence slot


def hit_explained(app: App, victim: Character, track_name: str, size: int) -> Node:
    table, track = app.table, track_named(app.table, victim, track_name)
    ways = harm.ways(table, victim, track_name, size)
    # Those of the first way that has any. Others are named afterwards, on the sheet.
    slots = {each.slot: each for each in next((way.consequences for way in ways if way.consequences), ())}
    boxes = boxes_for(track, size)
    ending = (
        "" if boxes else ", so it takes a consequence" if ways else ", and no consequence can make up for it"
    )
    return [
        small_boxes(track, next_boxes=boxes or ()),
        hint(f"{_reason(track, size, boxes)}{ending}."),
        [
            keyed_field(
                f"Name the {each.name} consequence; it absorbs {each.absorbs or 'the whole hit'}",
                app.draft(Wording).names,
                slot,
                example="Cracked Ribs",
            )
            for slot, each in slots.items()
        ],
    ]


def _reason(track: Track, size: int, boxes: tuple[int, ...] | None) -> str:
    if track.stress != "one_box":
        room = max(0, len(track.free) - (track.stress == "adds_up"))
        return f"{track.name} has room for {room} more"
    fits = [box for box in range(1, track.boxes + 1) if track.value(box) >= size]
    full = [str(box) for box in fits if box in track.marked and (not boxes or box < boxes[0])]
    are_full = f"Boxes {listed(full)} are full" if len(full) > 1 else f"Box {listed(full)} is full"
    if boxes:
        return (
            f"{are_full}, so it rolls up to box {boxes[0]}"
            if full
            else f"A hit of {size} marks box {boxes[0]}"
        )
    return f"{are_full}, with none above" if full else f"No {track.name} box holds {size}"
