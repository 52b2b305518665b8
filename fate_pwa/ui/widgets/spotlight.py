"""The compel board: every hero's fate points and aspects, with who needs a compel first."""

import htpy
from htpy import Node, a, div, small, span, strong

from fate_pwa.fate.campaign.convention import MINUTE
from fate_pwa.fate.characters.aspects import Aspect, aspects_on
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.characters.players import player_of
from fate_pwa.fate.rolls import compels
from fate_pwa.fate.rolls.rolls import Roll
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext

from ..route import url
from ..taps import act, link
from .cards import card
from .compels import compel_button, name_and_points
from .controls import button, panel, section


def spotlight(table: Table) -> Node:
    """For the Table screen. The GM sees the two heroes most in need of a compel."""
    if not (heroes := compels.spotlight_order(table)):
        return None
    more = button(_("Every hero’s aspects"), link(url("table/compels")))
    if not table.is_gm:
        return more
    shown = ([each for each in heroes if not each.away] or heroes)[:2]
    return section(_("Who needs the spotlight"), [*(_neediest(table, each) for each in shown), more])


def _neediest(table: Table, hero: Character) -> Node:
    """The hero's panel, showing the aspect that has gone longest without a compel."""
    aspect = min(aspects_on(table, hero.id), key=lambda each: each.last_compel, default=None)
    if aspect is None:
        return _board(table, hero, None)
    waiting = card(
        aspect.text,
        _since(table, aspect.last_compel),
        compel_button(hero, aspect),
        secret=aspect.id in table.hidden,
    )
    return _board(table, hero, waiting)


def all_aspects(table: Table, hero: Character) -> Node:
    """Each card is its own Compel button."""

    def compelling(aspect: Aspect) -> Node:
        hidden = _("Hidden") if aspect.id in table.hidden else ""
        detail = joined([hidden, _since(table, aspect.last_compel) if aspect.last_compel else ""])
        return htpy.button(
            act(compels.offer, hero.id, aspect.id, ""),
            class_=["card", {"secret": bool(hidden)}],
            aria_label=joined([_("Compel: {aspect}", aspect=aspect.text), detail], " "),
        )[span(class_="face")[span(class_="aspect", dir="auto")[aspect.text], " ", small[detail]]]

    return _board(
        table, hero, div(class_="aspects")[[compelling(each) for each in aspects_on(table, hero.id)]]
    )


def _board(table: Table, hero: Character, cards: Node) -> Node:
    low = _("Low on fate points") if hero.fate_points <= compels.LOW_ON_POINTS else ""
    detail = joined([player_of(table, hero), low, _since(table, hero.last_compel)])
    omened = [
        each
        for each in table.all(Roll)
        if table.is_gm and each.on == hero.id and compels.can_worsen(table, each)
    ]
    purse = a(
        class_="purse",
        href=url("sheet/points", hero.id),
        aria_label=name_and_points(hero),
    )
    return panel(
        div(class_="between")[
            div(class_="text")[strong(dir="auto")[hero.name], small[detail]],
            purse[span(class_="coin")[hero.fate_points]],
        ],
        [
            button(_("Compel one of their dice"), link(url("table/invoke", each.id, "table")))
            for each in omened
        ],
        cards,
    )


def _since(table: Table, moment: int) -> str:
    if not moment:
        return _("Never compelled")
    minutes = max(0, table.now - moment) // MINUTE
    if minutes >= 24 * 60:
        return ngettext("Compelled {count} day ago", "Compelled {count} days ago", minutes // (24 * 60))
    return _("Compelled {minutes} min ago", minutes=minutes) if minutes else _("Compelled just now")
