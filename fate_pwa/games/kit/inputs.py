"""Controls for one field. On a record they are logged actions; on a draft they stay on this phone."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from typing import Any, get_args

import htpy
from htpy import Element, Node, div, span
from msgspec import Meta, Struct
from msgspec.structs import fields

from fate_pwa.table.editing import adjust, edit
from fate_pwa.table.records import Deed, Record
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.icons import icon
from fate_pwa.ui.taps import Attrs, Step, saving, tap
from fate_pwa.ui.widgets.controls import button, chip, heading
from fate_pwa.ui.widgets.direction import isolated
from fate_pwa.ui.widgets.fields import saved_field

from .numbers import decimal
from .parts import spoken_as

Target = Record | Draft
Update = Callable[[Any], Any]


def _update(app: App, target: Target, field: str, new: Update, words: Callable[[Any], str]) -> Step:
    if isinstance(target, Record):
        return app.do(lambda table: adjust(table, target, field, new, words))
    setattr(target, field, new(getattr(target, field)))
    return None


def sets(target: Target, field: str, value: object, words: str) -> Attrs:
    return tap(_update, target, field, lambda _: value, lambda _: words)


def number(
    label: str,
    target: Target,
    field: str,
    *,
    step: int = 1,
    scale: int = 1,
    whose: str = "",
    action: Callable[[Table, Update], Deed] | None = None,
) -> Element:
    """A stepper whose number can be typed too. The field counts parts, `scale` to the unit.

    `whose` tells several alike apart, for screen readers.
    `action` stands in for the plain edit where a rule follows from the change.
    """
    low, high = _bounds(type(target), field)
    shown = isolated(label)
    if whose:
        label = _("{label} of {name}", label=label, name=whose)
        shown = spoken_as(label, shown)

    def update(app: App, new: Update) -> Step:
        if action:
            return app.do(lambda table: action(table, new))
        return _update(
            app,
            target,
            field,
            new,
            lambda value: _("{label} {value}", label=label, value=decimal(value, scale)),
        )

    def typed(app: App, text: str) -> Step:
        parts = _parts(text, scale)
        if parts is None or not low <= parts <= high:
            least, most = decimal(low, scale), decimal(high, scale)
            if scale == 1:
                raise Refusal(
                    _(
                        "{label} takes a whole number from {least} to {most}.",
                        label=label,
                        least=least,
                        most=most,
                    )
                )
            raise Refusal(
                _(
                    "{label} takes a multiple of {step} from {least} to {most}.",
                    label=label,
                    step=decimal(1, scale),
                    least=least,
                    most=most,
                )
            )
        return update(app, lambda _old: parts)

    def nudge(delta: int) -> Attrs:
        return tap(update, lambda value: max(low, min(high, value + delta)))

    value, key = getattr(target, field), _key(target, field)
    box = htpy.input(
        saving(key, decimal(value, scale), typed),
        id=key,
        type="text",
        aria_label=label if whose else None,
        value=decimal(value, scale),
        inputmode="decimal" if low >= 0 else None,  # phones' number pads have no minus
        autocomplete="off",
        enterkeyhint="done",
        maxlength=12,
    )
    return div(class_="stepper")[
        button(icon("minus"), nudge(-step), name=_("{label}: lower", label=label), disabled=value <= low),
        htpy.label(class_="typed", id=f"{key}-label")[span[shown], box],
        button(icon("plus"), nudge(step), name=_("{label}: higher", label=label), disabled=value >= high),
    ]


@cache
def _bounds(kind: type[Struct], field: str) -> tuple[int, int]:
    """As the field's type declares them."""
    meta: Meta = get_args(next(each.type for each in fields(kind) if each.name == field))[1]
    assert isinstance(meta.ge, int) and isinstance(meta.le, int)
    return meta.ge, meta.le


def _parts(text: str, scale: int) -> int | None:
    text = text.strip().replace("−", "-").replace(",", ".")
    if not re.fullmatch(r"[-+]?([0-9]{1,9}|[0-9]{0,9}\.[0-9]{1,3})", text):
        return None
    parts = Fraction(text) * scale
    return int(parts) if parts.denominator == 1 else None


def switch(label: str, target: Target, field: str) -> Element:
    on = getattr(target, field)
    return chip(
        label,
        sets(target, field, not on, _("{label}, no", label=label) if on else _("{label}, yes", label=label)),
        on,
    )


def options(name: str, target: Target, field: str, choices: Iterable[tuple[object, str]]) -> Element:
    now = getattr(target, field)
    return even_chips(
        name, [chip(label, sets(target, field, value, label), value == now) for value, label in choices]
    )


def even_chips(name: str, items: Node) -> Element:
    return div(class_="chips even", role="group", aria_label=name)[items]


def choice(name: str, target: Target, field: str, choices: Iterable[tuple[object, str]]) -> Node:
    return [heading(name), options(name, target, field, choices)]


def text(label: str, record: Record, field: str, *, example: str = "") -> Element:
    def write(table: Table, typed: str) -> Deed:

        says = _("{label}, {text}", label=label, text=typed) if typed else _("{label}, none", label=label)
        return edit(table, record, field, typed, says)

    return saved_field(label, _key(record, field), getattr(record, field), write, example=example)


def _key(target: Target, field: str) -> str:
    return f"{target.id if isinstance(target, Record) else type(target).__name__}-{field}"
