"""The scene to look at, with nothing to tap."""

from htpy import Node

from fate_pwa.table.aspects import Aspect
from fate_pwa.table.state import Table

from ..parts.cards import card, origin


def board(table: Table) -> Node:
    return [card(each.text, origin(table, each)) for each in table.all(Aspect) if each.lasts != "sheet"]
