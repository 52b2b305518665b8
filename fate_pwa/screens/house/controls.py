"""Controls that each change one field of the edition."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec
from htpy import Node

from fate_pwa.fate.campaign.house_rules import set_rules
from fate_pwa.rules.edition import Edition, load_edition
from fate_pwa.rules.fights import hits_in_a_fight
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext
from fate_pwa.text.stored import english
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import Attrs, act, link
from fate_pwa.ui.widgets.controls import chip, chips, heading, hint, primary, stepper
from fate_pwa.ui.widgets.fields import saved_field

from .rule_names import CHOICES, title_of, value_of


def house_page(title: str, body: Node) -> Page:
    return Page(title, body, primary(_("Done"), link(url("house"))), url("house"), rule="house-rules")


def setting(title: str, field: str, value: Any) -> Attrs:
    return act(set_rules, title, {field: value})


def marked(table: Table, field: str) -> str:
    title = title_of(table.edition, field)
    unconfirmed = field in table.edition.unconfirmed and field not in table.settings.house_rules
    return _("{rule} (unconfirmed)", rule=title) if unconfirmed else title


def options(table: Table, field: str, *, without: object = None) -> Node:
    title, now = title_of(table.edition, field), getattr(table.edition, field)
    found = [
        chip(label, setting(_("{rule}: {value}", rule=title, value=label), field, value), value == now)
        for value, label in CHOICES[field].items()
        if value != without
    ]
    return [heading(marked(table, field)), chips(found, name=title)]


def number(table: Table, field: str, start: int = 0) -> Node:
    """`start` stands in where the field has no number yet."""

    def shift(table: Table, delta: int) -> Deed:
        now = getattr(table.edition, field)
        value = max(0, (start if now is None else now) + delta)
        return set_rules(
            table, _("{rule}: {value}", rule=title_of(table.edition, field), value=value), {field: value}
        )

    return stepper(marked(table, field), value_of(table.edition, field), act(shift, -1), act(shift, 1))


def stepped(title: str, field: str, moved: Callable[[Edition, int], Any]) -> list[Attrs]:
    """A stepper's two buttons. `moved` gives the field's whole new value, from the rules at the tap."""

    def shift(table: Table, delta: int) -> Deed:
        return set_rules(table, title, {field: moved(table.edition, delta)})

    return [act(shift, -1), act(shift, 1)]


def written(title: str, key: str, value: str, field: str, read: Callable[[Table, str], Any]) -> Node:
    """`read` turns the typed text into the field's whole new value."""
    return saved_field(
        title,
        key,
        value,
        lambda table, text: set_rules(table, title_of(table.edition, field), {field: read(table, text)}),
    )


def fight_length(table: Table) -> Node:
    hits = _hits(table.settings.edition, msgspec.json.encode(table.settings.house_rules, enc_hook=english))
    book = _hits(table.settings.edition, b"{}")
    if hits == book:
        return hint(
            ngettext(
                "A typical hero takes about {count} hit to go down.",
                "A typical hero takes about {count} hits to go down.",
                hits,
            )
        )
    return hint(
        ngettext(
            "A typical hero takes about {count} hit to go down; by the book, {usual}.",
            "A typical hero takes about {count} hits to go down; by the book, {usual}.",
            hits,
            usual=book,
        )
    )


@lru_cache(maxsize=16)
def _hits(edition_id: str, house_rules: bytes) -> int:
    return round(hits_in_a_fight(load_edition(edition_id, msgspec.json.decode(house_rules))))
