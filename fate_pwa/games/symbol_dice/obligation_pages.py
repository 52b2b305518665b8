"""The party's chart, and one character's Obligations."""

from functools import partial
from typing import Annotated

from htpy import Node
from msgspec import Meta

from fate_pwa.rules.ladder import signed
from fate_pwa.table.editing import the
from fate_pwa.text import _, joined, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Preference
from fate_pwa.ui.route import Page
from fate_pwa.ui.taps import act, finish, link
from fate_pwa.ui.widgets.controls import button, empty, entry, heading, hint, panel, primary, row

from ..kit.inputs import number, text
from ..kit.parts import add_and_open, addresses, advance, editor, figures, headline
from . import obligation
from . import obligation_rules as rules
from .obligation import Debtor, Obligation, ObligationChart

at = addresses(__package__)


class SymbolParty(Preference):
    players: Annotated[int, Meta(ge=1, le=20)] = 4
    amount: Annotated[int, Meta(ge=1, le=100)] = 5


def chart_page(app: App, _subject: str) -> Page:
    table, party = app.table, app.draft(SymbolParty)
    debtors, chart, entries = table.all(Debtor), the(table, ObligationChart()), obligation.entries(table)
    if not debtors:
        start = act(
            lambda table: obligation.add_characters(table, [table.new_id() for _ in range(party.players)])
        )
        words = _(
            "Everyone owes someone. In this party, each starts at {size}.",
            size=rules.starting_size(party.players),
        )
        dock = [number(_("Players"), party, "players"), primary(_("Start the chart"), start)]
        return Page(_("Obligation"), empty(words), dock, back=at())
    total, spans = obligation.total(table), rules.ranges([each.size for each in entries])
    add = add_and_open(lambda table, key: obligation.add_characters(table, [key]), partial(at, "character"))
    owing = {each.debtor for each in entries}
    body: Node = [
        _tonight(chart, debtors) if chart.d100 else None,
        figures(
            [
                (_("Party total"), str(total)),
                (_("Triggers"), _("{percent}%", percent=min(total, rules.LIMIT))),
            ]
        ),
        [hint(warning) for warning in _warnings(chart, total, obligation.xp_locked(table)) if warning],
        [
            _range(table.get(Debtor, each.debtor), each, span)
            for each, span in zip(entries, spans, strict=True)
        ],
        [
            entry(each.name, _("Owes nothing"), link(at("character", each.id)))
            for each in debtors
            if each.id not in owing
        ],
        button(_("Add a character"), add),
        heading(_("By hand")),
        number(_("Tonight’s d100"), chart, "d100", action=obligation.check),
        heading(_("Doors, at totals that the GM sets (0 for never)")),
        number(_("Official ones shut"), chart, "official", step=5),
        number(_("Criminal ones open"), chart, "criminal", step=5),
    ]
    if chart.d100:
        return Page(
            _("Obligation"), body, primary(_("End the game night"), act(obligation.end_night)), back=at()
        )
    return Page(_("Obligation"), body, primary(_("Roll the d100"), advance(obligation.check)), back=at())


def _tonight(chart: ObligationChart, debtors: list[Debtor]) -> Node:
    if not chart.triggered:
        return headline(
            _("{roll}: no effect", roll=chart.d100), _("The roll is above the party’s total."), "good"
        )
    losses = joined(
        (
            _("{name} {value}", name=each.name, value=signed(chart.strain[each.id]))
            for each in debtors
            if each.id in chart.strain
        ),
        ", ",
    )
    title = _("{roll}, doubles", roll=chart.d100) if rules.is_doubles(chart.d100) else str(chart.d100)
    return headline(
        title,
        _(
            "{obligation} comes due. Strain thresholds tonight: {losses}.",
            obligation=chart.triggered,
            losses=losses,
        ),
        "bad",
    )


def _warnings(chart: ObligationChart, total: int, locked: bool) -> list[str]:
    return [
        _("Nobody may spend XP until the total is under 100.") if locked else "",
        _("Numbers past 100 can’t come up on the d100.") if total > rules.LIMIT else "",
        _("Official doors are shut to the party.") if 0 < chart.official <= total else "",
        _("Criminal doors are open to the party.") if 0 < chart.criminal <= total else "",
    ]


def _range(debtor: Debtor, each: Obligation, span: range) -> Node:
    numbers = f"{span[0]}–{span[-1]}" if span else _("none")
    return entry(
        debtor.name,
        _("{name} {size}", name=each.name, size=each.size),
        link(at("character", debtor.id)),
        end=numbers,
    )


def character_page(app: App, debtor_id: str) -> Page:
    table, party, back = app.table, app.draft(SymbolParty), at("obligation")
    debtor, entries, amount = table.get(Debtor, debtor_id), obligation.entries(table), party.amount
    body: Node = [
        text(pgettext("of a person", "Name"), debtor, "name"),
        number(_("Amount"), party, "amount"),
        [
            panel(
                text(_("Obligation"), each, "name"),
                number(_("Size"), each, "size", action=partial(obligation.resize, each.id)),
                row(
                    button(_("Take on {amount}", amount=amount), act(obligation.take_on, each.id, amount)),
                    button(_("Pay down {amount}", amount=amount), act(obligation.pay_down, each.id, amount)),
                ),
                button(_("Move up the chart"), act(obligation.move_up, each.id))
                if each != entries[0]
                else None,
            )
            for each in entries
            if each.debtor == debtor.id
        ],
        button(
            _("A new Obligation of {amount}", amount=amount), act(obligation.take_on_new, debtor.id, amount)
        ),
        button(
            _("Move to the bin"),
            finish(back, partial(obligation.remove_character, debtor=debtor)),
            kind="danger",
        ),
    ]
    owed = _("Owes {total}", total=obligation.total(table, debtor.id))
    return editor(debtor.name, body, back, note=owed)
