"""Aspects as index cards."""

import htpy
from htpy import Element, Node, a, div, small, span

from fate_pwa.fate.characters.aspects import GAME, Aspect, uses_boxes, with_keys
from fate_pwa.fate.characters.cards import FORMS, mark_to, shift_count
from fate_pwa.rules.ladder import rated
from fate_pwa.rules.values import excerpt
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext

from ..icons import icon
from ..route import url
from ..taps import act, repeating
from .controls import icon_button
from .direction import isolated

LASTS = {"sheet": "", "sticky": _("Sticky"), "fragile": _("Fragile")}
LONGEST_NOTE = 80
MOST_BOXES_DRAWN = 12  # any more are on the card's own page


def card(text: str, detail: Node = None, *buttons: Node, to: str = "", secret: bool = False) -> Element:
    words: Node = [
        span(class_="aspect", dir="auto")[text],
        " ",
        small[
            [icon("eye-off"), _("Hidden"), " · " if detail else None] if secret else None, isolated(detail)
        ],
    ]
    face = a(class_="face", href=to)[words] if to else div(class_="face")[words]
    return div(class_=["card", {"secret": secret}])[
        face, div(class_="buttons")[buttons] if any(buttons) else None
    ]


def origin(table: Table, aspect: Aspect, *, holder: bool = True) -> str:
    """Where an aspect sits and what sort it is, for the line under it."""
    where = (table.name_of(aspect.on) if aspect.on else _("Scene")) if holder and aspect.on != GAME else ""
    tags = _free_tags(table, aspect) if aspect.free_tags else ""
    sort = [FORMS[aspect.form].label, aspect.on and where] if aspect.form else [where, _sort(table, aspect)]
    return joined([*sort, *_parts(table, aspect), tags])


def _parts(table: Table, card: Aspect) -> list[str]:
    return [
        "" if card.rating is None else rated(table.edition, card.rating),
        _("Weapon {rating}", rating=card.weapon) if card.weapon else "",
        _("{marked} of {boxes}", marked=card.filled, boxes=card.boxes) if card.boxes else "",
        _("each exchange") if card.boxes and card.each_exchange else "",
        "" if card.count is None else _("Count: {count}", count=card.count),
        card.trigger,
        card.outcome,
        excerpt(card.note, LONGEST_NOTE),
    ]


def card_boxes(card: Aspect, *, editable: bool) -> Element:
    """A tap marks up to that box or, on the last one marked, clears it."""
    return div(class_="boxes", role="group", aria_label=card.text)[
        [
            htpy.button(
                act(mark_to, card.id, box - (box == card.filled)),
                class_="box",
                aria_label=_("{track} box {number}", track=card.text, number=box),
                aria_pressed=str(box <= card.filled).lower(),
                disabled=not editable,
            )[box]
            for box in range(1, card.boxes + 1)
        ]
    ]


def _counter(card: Aspect) -> list[Node]:
    less, more = (repeating(f"{card.id}{each}", act(shift_count, card.id, each)) for each in (-1, 1))
    return [
        icon_button("minus", _("{what}: lower", what=card.text), less, disabled=not card.count),
        span(class_="count")[card.count],
        icon_button("plus", _("{what}: higher", what=card.text), more),
    ]


def _sort(table: Table, aspect: Aspect) -> str:
    if uses_boxes(table, aspect):
        left = max(0, aspect.levels - aspect.ticked)
        return ngettext(
            "{left} of {count} box left", "{left} of {count} boxes left", aspect.levels, left=left
        )
    if aspect.consequence and (keyed := with_keys(aspect)).in_place_of:
        return _("{consequence}, in place of {aspect}", consequence=keyed.label, aspect=keyed.in_place_of)
    return aspect.label or ("" if table.edition.outcomes == "four" else LASTS[aspect.lasts])


def _free_tags(table: Table, aspect: Aspect) -> str:
    tags = table.edition.tags(aspect.free_tags)
    return _("{tags} from {name}", tags=tags, name=table.name_of(aspect.made_by)) if aspect.made_by else tags


def aspect_card(table: Table, aspect: Aspect, tab: str, *buttons: Node, holder: bool = True) -> Element:
    """Opens the aspect's own page, under `tab`."""
    detail, mine = origin(table, aspect, holder=holder), table.may_change(aspect)
    if 0 < aspect.boxes <= MOST_BOXES_DRAWN:
        buttons = (card_boxes(aspect, editable=mine), *buttons)
    if aspect.count is not None and mine:
        buttons = (*_counter(aspect), *buttons)
    return card(
        aspect.text, detail, *buttons, to=url(f"{tab}/aspect", aspect.id), secret=aspect.id in table.hidden
    )
