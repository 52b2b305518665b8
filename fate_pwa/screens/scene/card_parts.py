"""On a card's page: its boxes, count, rating and notes, and the rolls against it."""

from htpy import Node

from fate_pwa.fate.characters import cards
from fate_pwa.fate.characters.aspects import Aspect, Form
from fate_pwa.fate.conflict.obstacles import difficulty_of, obstacle
from fate_pwa.rules.ladder import rated
from fate_pwa.table.editing import edit
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.taps import act
from fate_pwa.ui.widgets.cards import card_boxes
from fate_pwa.ui.widgets.controls import chip, chips, entry, fold, stepper
from fate_pwa.ui.widgets.records import gm_notes, record_field

from .acting import acting, take_up

TEXTS: dict[Form, dict[str, str]] = {
    "countdown": {"trigger": _("What else marks a box"), "outcome": _("What happens at the last box")},
    "distraction": {"trigger": _("The choice"), "outcome": _("What happens if it is ignored")},
}


def in_use(app: App, card: Aspect) -> Node:
    table, mine = app.table, app.table.may_change(card)
    return [
        card_boxes(card, editable=mine) if card.boxes else None,
        stepper(_("Count"), card.count, *(act(cards.shift_count, card.id, each) for each in (-1, 1)))
        if card.count is not None and mine
        else None,
        _rolls(app, card) if obstacle(table, card.id) else None,
    ]


def _rolls(app: App, card: Aspect) -> Node:
    actor, edition = acting(app), app.table.edition
    if actor is None or actor.sort == "hazard":
        return None

    def rolling(label: str, action: str, removes: bool = False) -> Node:
        does = take_up(action, actor.id, blocker=card.id, removes=removes)
        return entry(label, actor.name, does, end=rated(edition, difficulty_of(card, removes)))

    if card.form == "distraction":
        return rolling(_("Deal with it"), "other")
    return [
        rolling(_("Get past it") if card.form == "block" else _("Overcome"), "other"),
        rolling(_("Remove it"), "other", removes=True) if card.form == "block" else None,
        rolling(_("Create an advantage") if edition.outcomes == "four" else _("Maneuver"), "maneuver"),
    ]


def editing(app: App, card: Aspect) -> Node:
    """Folded away on a plain aspect."""
    table = app.table
    if not table.may_change(card):
        return None

    def number(title: str, field: str, shown: Node) -> Node:
        return stepper(title, shown, *(act(cards.shift_part, card.id, field, each) for each in (-1, 1)))

    def optional(title: str, field: str) -> Node:
        has = getattr(card, field) is not None
        return chip(title, act(edit, card, field, None if has else 0), has)

    ticks = act(edit, card, "each_exchange", not card.each_exchange)
    fights = card.form in ("hazard", "block")
    parts = [
        number(_("Boxes"), "boxes", card.boxes),
        chips(
            chip(_("Marks a box each exchange"), ticks, card.each_exchange) if card.boxes else None,
            None if card.form == "pool" else optional(_("A count"), "count"),
            None if fights else optional(_("A rating"), "rating"),
        ),
        None if card.rating is None else number(_("Rating"), "rating", rated(table.edition, card.rating)),
        number(_("Weapon"), "weapon", card.weapon) if fights else None,
        [
            record_field(title, card, field)
            for field, title in TEXTS.get(card.form or "countdown", {}).items()
            if card.form or card.boxes
        ],
        record_field(_("Notes"), card, "note", long=True),
        gm_notes(_("Your notes, hidden from players"), table, card.id),
    ]
    return parts if card.form else fold(_("Boxes, a count, a rating, a note"), parts)
