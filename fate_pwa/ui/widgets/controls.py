"""Buttons, steppers and the boxes that they sit in."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, TypeVar

import htpy
from htpy import Attribute, Element, Node, a, details, div, h2, p, small, span, strong, summary

from fate_pwa.rules.edition import Edition
from fate_pwa.rules.ladder import rated
from fate_pwa.rules.values import HIGHEST_RATING
from fate_pwa.text import _

from ..drafts import Draft
from ..icons import Icon, icon
from ..taps import Attrs, choose, nudge, tap
from .direction import isolated

Kind = Literal["", "primary", "go", "free", "ink", "quiet", "danger", "icon", "entry", "chip"]
T = TypeVar("T")
_LETTERS_A_ROW = 42
_open_item: ContextVar[str] = ContextVar("open_item", default="")


@contextmanager
def listing(open_item: str) -> Iterator[None]:
    """While a list is drawn beside the item at this address: it marks the item, which has the big button."""
    token = _open_item.set(open_item)
    try:
        yield
    finally:
        _open_item.reset(token)


def button(label: Node, does: Attrs, *, kind: Kind = "", name: str = "", **attributes: Attribute) -> Element:
    """A link if it leads somewhere, else a button. `name` replaces the label for screen readers."""
    element = a if "href" in does else htpy.button
    return element(does, attributes, class_=f"button {kind}".strip(), aria_label=name or None)[
        isolated(label)
    ]


def primary(label: Node, does: Attrs, *, disabled: bool = False) -> Element:
    if _open_item.get():
        return button(label, does, disabled=disabled)
    return button(label, does, kind="primary", id="primary", disabled=disabled)


def step(label: str, does: Attrs, *, ours: bool, whose: str = "") -> Node:
    """The big button, on the phone whose step it is. Others get a small one, so that play needn't wait."""
    if ours:
        return primary(label, does)
    if whose:
        return [hint(_("This is for {whose}. If they wave you on:", whose=whose)), button(label, does)]
    return [hint(_("This is for the GM. If they wave you on:")), button(label, does)]


def icon_button(symbol: Icon, name: str, does: Attrs, **attributes: Attribute) -> Element:
    return button(icon(symbol), does, kind="icon", name=name, **attributes)


def chip(label: Node, does: Attrs, chosen: bool, *, name: str = "", disabled: bool = False) -> Element:
    state: dict[str, Attribute] = {"aria-pressed": str(chosen).lower(), "disabled": disabled}
    return button(label, does, kind="chip", name=name, **state)


def chips(*items: Node, name: str = "") -> Element:
    return div(class_="chips", role="group" if name else None, aria_label=name or None)[items]


def headed_chips(title: str, *items: Node) -> Node:
    return [heading(title), chips(*items, name=title)]


def pick(
    draft: Draft, field: str, options: Iterable[tuple[T, str]], name: str, *extra: Node, now: T | None = None
) -> Node:
    """One of several values for a draft's field. `now` is the chosen one, where a plan proposes it."""
    now = getattr(draft, field) if now is None else now
    found = [chip(label, choose(draft, "", **{field: value}), value == now) for value, label in options]
    return headed_chips(name, found, *extra)


def several(chosen: list[T], options: Iterable[tuple[T, str]], name: str) -> Node:
    """Any number of values, for a draft's list."""

    def flip(value: T) -> Attrs:
        return tap(lambda app: chosen.remove(value) if value in chosen else chosen.append(value))

    found = [chip(label, flip(value), value in chosen) for value, label in options]
    return headed_chips(name, found) if found else None


def choices(options: Sequence[tuple[str, Attrs, bool]]) -> tuple[Node, Node]:
    """Each is a label, a tap and whether it is barred. The first is the big button.

    Answers what goes in the page and what goes in its dock, where the others join it if they are few.
    """
    (label, does, barred), *others = options
    rest = [button(text, each, disabled=off) for text, each, off in others]
    big = primary(label, does, disabled=barred)
    if sum(len(str(other[0])) + 4 for other in others) <= _LETTERS_A_ROW:
        return None, [row(rest) if rest else None, big]
    return section(_("Or"), [chips(rest)]), big


def toggle(label: str, draft: Draft, field: str) -> Element:
    on = getattr(draft, field)
    return chip(label, choose(draft, "", **{field: not on}), on)


def entry(
    title: Node, detail: Node, does: Attrs, *, end: Node = None, disabled: bool = False, opened: bool = False
) -> Element:
    """A whole line of a list, as one target. A link knows by itself whether its item is `opened`."""
    text = span(class_="text")[strong[isolated(title)], " ", small[isolated(detail)] if detail else None]
    item = _open_item.get()
    current = item and (opened or ("href" in does and f"{item}/".startswith(f"{does['href']}/")))
    state = {**does, "aria-current": "true"} if current else does
    return button([text, end or icon("chevron-right")], state, kind="entry", disabled=disabled)


def stepper(what: str, shown: Node, less: Attrs, more: Attrs, middle: Attrs | None = None) -> Element:
    text = span(aria_live="polite", aria_atomic="true")[
        span(class_="what")[isolated(what)], " ", strong[shown]
    ]
    return div(class_="stepper")[
        button(icon("minus"), less, name=_("{what}: lower", what=what)),
        button(text, middle) if middle else div(class_="value")[text],
        button(icon("plus"), more, name=_("{what}: higher", what=what)),
    ]


def count_stepper(what: str, draft: Draft, field: str, low: int, high: int, shown: str = "") -> Element:
    steps = (nudge(draft, field, delta, low, high) for delta in (-1, 1))
    return stepper(what, shown or getattr(draft, field), *steps)


def ladder_stepper(edition: Edition, what: str, draft: Draft, field: str) -> Element:
    shown = rated(edition, getattr(draft, field))
    return count_stepper(what, draft, field, -HIGHEST_RATING, HIGHEST_RATING, shown)


def row(*items: Node) -> Element:
    return div(class_="row")[items]


def spread(*parts: Node) -> Element:
    """Side by side where there is room, and one below another where there isn't."""
    return div(class_="spread")[[div(class_="stack")[each] for each in parts]]


def panel(*items: Node, kind: str = "", **attributes: Attribute) -> Element:
    return div(attributes, class_=f"panel {kind}".strip())[items]


def heading(text: str) -> Element:
    return h2[isolated(text)]


def section(title: str, items: Sequence[Node]) -> Node:
    """Nothing at all if there are no items."""
    return [heading(title), *items] if any(items) else None


def fold(title: str, *items: Node) -> Element:
    """Closed until asked for. Opening it is the browser's doing, and lasts while the page is shown."""
    return details[summary[title], div(class_="stack")[items]]


def hint(*text: Node) -> Element:
    return p(class_="hint")[[isolated(each) for each in text]]


def prose(text: str) -> Node:
    """What someone wrote, with its line breaks. Nothing if it is empty."""
    return p(class_="notes", dir="auto")[text] if text else None


def empty(text: str) -> Element:
    return p(class_="empty")[text]
