"""House rules for dice, spin, the ladder and the diceless outcome table."""

from htpy import Node
from msgspec.structs import replace

from fate_pwa.rules.edition import Band, Edition
from fate_pwa.rules.ladder import signed
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page
from fate_pwa.ui.widgets.controls import heading, hint, panel, stepper

from .controls import house_page, marked, options, stepped, written


def page(app: App) -> Page:
    table, edition = app.table, app.table.edition
    body = [
        options(table, "dice"),
        options(table, "d6_swaps") if edition.dice == "fudge" and edition.diceless == "off" else None,
        options(table, "one_side_rolls"),
        options(table, "spin") if edition.outcomes == "shifts" else None,
        options(table, "plain_bonus"),
        options(table, "free_tags_a_roll"),
        _outcome_table(table) if edition.diceless == "outcome" else None,
        heading(marked(table, "ladder")),
        [_rung(table, value) for value in range(max(edition.ladder) + 1, min(edition.ladder) - 2, -1)],
    ]
    return house_page(_("Dice and the ladder"), body)


def _rung(table: Table, value: int) -> Node:
    def read(table: Table, name: str) -> dict[int, str]:
        return {rung: each for rung, each in (table.edition.ladder | {value: name}).items() if each}

    return written(signed(value), f"rung{value}", table.edition.ladder.get(value, ""), "ladder", read)


def _outcome_table(table: Table) -> Node:
    def changed(table: Table, index: int, band: Band) -> list[Band]:
        return [band if place == index else each for place, each in enumerate(table.edition.outcome_table)]

    def row(index: int, band: Band) -> Node:
        def moved(edition: Edition, delta: int) -> list[Band]:
            return [
                replace(each, at_least=max(-4, min(4, each.at_least + delta))) if place == index else each
                for place, each in enumerate(edition.outcome_table)
            ]

        return panel(
            stepper(
                _("Dice of at least"),
                signed(band.at_least),
                *stepped(_("Outcome table"), "outcome_table", moved),
            ),
            written(
                _("Succeed, or fail…"),
                f"band{index}",
                band.text,
                "outcome_table",
                lambda table, text: changed(table, index, replace(band, text=text)),
            ),
        )

    return [
        heading(_("The outcome table")),
        hint(_("This table is Four Dice’s own, not from any published rules.")),
        [row(index, band) for index, band in enumerate(table.edition.outcome_table)],
    ]
