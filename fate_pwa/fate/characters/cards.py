"""Cards that do more: boxes, a count, a rating and a note, and the ready-made forms that use them."""

from functools import reduce
from typing import Any, NamedTuple

from msgspec.structs import replace

from fate_pwa.rules.values import HIGHEST_RATING, MOST_BOXES
from fate_pwa.table.records import Deed, add, change, put, then
from fate_pwa.table.state import Table, steady
from fate_pwa.text import _, joined, pgettext
from fate_pwa.text.refusal import Refusal

from .aspects import SCENE, Aspect, Form, aspects_with, backdrop, worded
from .characters import cast_and_things

MOST_WEAPON = 4
_NUMBERS = {
    "boxes": (_("Boxes"), 0, MOST_BOXES),
    "rating": (_("Rating"), -HIGHEST_RATING, HIGHEST_RATING),
    "weapon": (_("Weapon"), 0, MOST_WEAPON),
}


class Template(NamedTuple):
    label: str
    about: str
    fields: dict[str, Any]


FORMS: dict[Form, Template] = {
    "countdown": Template(
        _("Countdown"), _("Boxes that fill until something happens"), {"boxes": 4, "each_exchange": True}
    ),
    "hazard": Template(
        _("Hazard"), _("Takes a turn and attacks, but can’t be attacked"), {"rating": 3, "weapon": 2}
    ),
    "block": Template(pgettext("an obstacle", "Block"), _("Stands in the way"), {"rating": 2, "weapon": 0}),
    "distraction": Template(_("Distraction"), _("A choice, with a price for ignoring it"), {"rating": 2}),
    "pool": Template(_("Shared pool"), _("A count that anyone can spend or add to"), {"count": 3}),
}


def form_card(card_id: str, form: Form, text: str, on: str = SCENE, **fields: Any) -> Aspect:
    card = Aspect(id=card_id, on=on, text=worded(text), lasts="sticky", form=form)
    return replace(card, **FORMS[form].fields | fields)


def place(table: Table, card: Aspect, *, hidden: bool = False) -> Deed:
    says = _("{name}: {change}", name=FORMS[card.form].label, change=card.text)
    return Deed(says, hidden=[put(replace(card, secret=True))]) if hidden else Deed(says, [put(card)])


def is_aspect(card: Aspect) -> bool:
    """Whether it can be invoked and compelled. Of the ready-made forms, only a hazard or block can."""
    return card.form in ("", "hazard", "block")


@steady
def at_hand(table: Table) -> list[Aspect]:
    """The cards in this scene that have a form or a rating, or that tick."""
    holders = [*backdrop(table), *(each.id for each in cast_and_things(table))]
    fields = ("form", "each_exchange", "rating")
    cards = (each for key in holders for each in aspects_with(table, key, *fields))
    return [each for each in cards if each.form or each.each_exchange or each.rating is not None]


def in_play(table: Table) -> list[Aspect]:
    """Those that everyone can see."""
    return [each for each in at_hand(table) if each.id not in table.hidden]


def of_form(table: Table, form: Form) -> list[Aspect]:
    return [each for each in in_play(table) if each.form == form]


def shift_part(table: Table, card_id: str, field: str, delta: int) -> Deed:
    card = table.get(Aspect, card_id)
    title, low, high = _NUMBERS[field]
    value = max(low, min(high, (getattr(card, field) or 0) + delta))
    says = _("{name}: {change}", name=card.text, change=joined([title, str(value)], " "))
    overrun = change(card, filled=value) if field == "boxes" and card.filled > value else []
    return Deed(says, [*change(card, **{field: value}), *overrun])


def mark_to(table: Table, card_id: str, filled: int) -> Deed:
    card = table.get(Aspect, card_id)
    card = replace(card, filled=max(0, min(card.boxes, filled)))
    return Deed(progress(card), change(card, filled=card.filled))


def progress(card: Aspect) -> str:
    says = _("{card}: {marked} of {boxes}", card=card.text, marked=card.filled, boxes=card.boxes)
    return joined([says, card.outcome if card.filled == card.boxes else ""], ". ")


def ticking(table: Table) -> Deed:
    """As an exchange ends. For the others, see `hidden_countdowns.py`."""
    due = [
        each
        for each in in_play(table)
        if each.each_exchange and each.filled < each.boxes and table.may_change(each)
    ]
    return reduce(then, (mark_to(table, each.id, each.filled + 1) for each in due), Deed(""))


def shift_count(table: Table, card_id: str, delta: int) -> Deed:
    """A delta, so that two phones can't both spend the last one."""
    card = table.get(Aspect, card_id)
    if (left := (card.count or 0) + delta) < 0:
        raise Refusal(_("That is already done, or there is none left."))
    return Deed(_("{card}: {count}", card=card.text, count=left), [add(card, "count", delta)])
