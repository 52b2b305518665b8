"""One aspect, on a sheet or in the scene: reword it, count its tags, compel it, remove it."""

from htpy import Node

from fate_pwa.table import aspects, compels, harm
from fate_pwa.table.aspects import Aspect, Lasts
from fate_pwa.table.characters import Character, heroes
from fate_pwa.table.state import Table

from ..app import App
from ..parts.cards import card, origin
from ..parts.controls import button, chip, chips, heading, hint, primary, stepper
from ..parts.fields import saved_field
from ..route import Page, url
from ..taps import act, finish, link

LASTS: dict[Lasts, str] = {"sticky": "Sticky: stays", "fragile": "Fragile: one tag"}


def page(app: App) -> Page:
    table = app.table
    aspect, back = table.get(Aspect, app.route.arg()), url(app.route.tab)
    mine = table.may_change(aspect)
    removal = (
        "Recovered" if aspect.consequence else "Move to the bin" if aspect.lasts == "sheet" else "Remove"
    )
    body = [
        card(aspect.text, origin(table, aspect), secret=aspect.id in table.hidden),
        _recovery(table, aspect),
        saved_field(
            "Wording", aspect.id, aspect.text, lambda table, text: aspects.reword(table, aspect.id, text)
        )
        if mine
        else None,
        stepper(
            "Free tags",
            aspect.free_tags,
            *(act(aspects.shift_free_tags, aspect.id, each) for each in (-1, 1)),
        ),
        None
        if aspect.lasts == "sheet"
        else chips(
            [
                chip(label, act(aspects.set_lasts, aspect.id, each), each == aspect.lasts)
                for each, label in LASTS.items()
            ]
        ),
        _compels(table, aspect),
        button(removal, finish(back, lambda table: aspects.remove_aspect(table, aspect.id)), kind="danger")
        if mine
        else None,
    ]
    return Page("Aspect", body, primary("Done", link(back)), back)


def _recovery(table: Table, aspect: Aspect) -> Node:
    holder = table.find(Character, aspect.on)
    slot = holder and harm.slot_of(table, holder, aspect)
    return hint(f"It lasts {slot.lasts}.") if slot and slot.lasts else None


def _compels(table: Table, aspect: Aspect) -> Node:
    """A hero's aspect compels that hero; any other can compel anyone."""
    everyone = heroes(table)
    targets = [hero for hero in everyone if hero.id == aspect.on] or everyone
    found = [
        button(hero.name, act(compels.offer, hero.id, aspect.id), name=f"Compel {hero.name}")
        for hero in targets
    ]
    return [heading("Compel"), chips(found)] if found else None
