"""Stress boxes."""

from collections.abc import Collection, Hashable
from functools import lru_cache
from typing import cast

from htpy import Element, Node, button, div, span

from fate_pwa.fate.characters.harm import set_box
from fate_pwa.rules.minions import Group
from fate_pwa.rules.stress import Track
from fate_pwa.text import _, language, ngettext

from ..markup import html
from ..taps import act

MOST_MINIONS_DRAWN = 12


def stress_boxes(holder_id: str, track: Track, *, editable: bool = True) -> Element:
    """Each box can be marked or cleared by hand."""
    return div(class_="boxes", role="group", aria_label=track.title)[
        (
            button(
                act(set_box, holder_id, track.name, box, box not in track.marked),
                class_="box",
                aria_label=_box_name(track, box),
                aria_pressed=str(box in track.marked).lower(),
                disabled=not editable,
            )[_face(track, box, whole=True)]
            for box in range(1, track.boxes + 1)
        )
    ]


def small_boxes(track: Track, *, next_boxes: Collection[int] = ()) -> Node:
    """A track to read, not to tap."""
    return _small_boxes(track, frozenset(next_boxes), cast(Hashable, language.catalogue))


@lru_cache  # a crowded scene has hundreds of boxes, and few change
def _small_boxes(track: Track, next_boxes: frozenset[int], catalogue: Hashable) -> Node:
    marked = ", ".join(str(box) for box in sorted(track.marked) if box <= track.boxes)
    label = (
        ngettext(
            "{track}: {count} box, {marked} marked",
            "{track}: {count} boxes, {marked} marked",
            track.boxes,
            track=track.title,
            marked=marked,
        )
        if marked
        else ngettext(
            "{track}: {count} box, none marked",
            "{track}: {count} boxes, none marked",
            track.boxes,
            track=track.title,
        )
    )
    boxes = span(class_="pips", role="img", aria_label=label)[
        (_pip(_face(track, box), box in track.marked, box in next_boxes) for box in range(1, track.boxes + 1))
    ]
    return html(boxes)


def minion_boxes(group: Group) -> Node:
    return _minion_boxes(group, cast(Hashable, language.catalogue))


@lru_cache
def _minion_boxes(group: Group, catalogue: Hashable) -> Node:
    """The fallen are dropped from the left once there are too many to draw."""
    fallen = group.size - group.standing
    first = max(0, min(fallen, group.size - MOST_MINIONS_DRAWN))
    drawn = range(first, min(group.size, first + MOST_MINIONS_DRAWN))
    label = _(
        "{standing} of {size} standing, {stress} stress taken",
        standing=group.standing,
        size=group.size,
        stress=group.stress,
    )
    boxes = span(class_="pips minions", role="img", aria_label=label)[
        (
            span[(_pip(box, minion * group.boxes + box <= group.stress) for box in range(1, group.boxes + 1))]
            for minion in drawn
        ),
        f"+{group.size - drawn.stop}" if drawn.stop < group.size else None,
    ]
    return html(boxes)


def _box_name(track: Track, box: int) -> str:
    name, face = track.title, _face(track, box, whole=True)
    if face == box:
        return _("{track} box {number}", track=name, number=box)
    if isinstance(face, int):
        return _("{track} box {number}, worth {value}", track=name, number=box, value=face)
    return _("{track} box {number}, {wound}", track=name, number=box, wound=face)


def _face(track: Track, box: int, *, whole: bool = False) -> str | int:
    """What a box absorbs or, on a wound track, its row."""
    if box <= len(track.rows):
        row = track.rows[box - 1].name
        return row if whole else str(row)[:1]
    return box if track.stress == "adds_up" else track.value(box)


def _pip(box: str | int, marked: bool, is_next: bool = False) -> Node:
    return span(class_="pip marked" if marked else "pip next" if is_next else "pip")["×" if marked else box]
