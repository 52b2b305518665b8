"""The shape of a challenge ladder, what each row does, and what a failure costs."""

from htpy import Node

from fate_pwa.fate.challenges import ladder as ladders
from fate_pwa.fate.challenges.kinds import Ladder, Row
from fate_pwa.rules.challenges import Fragility
from fate_pwa.rules.ladder import signed
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, link
from fate_pwa.ui.widgets.controls import chip, chips, headed_chips, heading, panel, primary, stepper
from fate_pwa.ui.widgets.fields import saved_field
from fate_pwa.ui.widgets.records import record_chip

FRAGILITY: dict[Fragility, str] = {
    "matching": _("Erases a mark of its size"),
    "highest": _("Erases the highest mark"),
    "all": _("Erases every mark"),
    "wreck": _("Wrecks the work"),
    "event": _("Sets off an event"),
    "nothing": _("Costs only time"),
}


def page(app: App) -> Page:
    ladder = app.table.get(Ladder, app.route.arg())
    back = url("challenge/setup", ladder.id)
    failures = [
        record_chip(words, ladder, "fragility", key, _("A failure: {effect}", effect=words))
        for key, words in FRAGILITY.items()
    ]
    body: list[Node] = [
        None if ladder.opposed else headed_chips(_("A failure"), failures),
        heading(_("The rows, from the top")),
        stepper(
            _("Rows"), len(ladder.rows), *(act(ladders.shift_rows, ladder.id, delta) for delta in (-1, 1))
        ),
        [_row(ladder, *each) for each in reversed(list(enumerate(ladder.rows)))],
    ]
    return Page(_("Shape of the ladder"), body, primary(_("Done"), link(back)), back, rule="challenges")


def _row(ladder: Ladder, index: int, row: Row) -> Node:
    name = ladders.row_name(ladder, index)

    def shifting(label: str, attribute: str, shown: str) -> Node:
        steps = (act(ladders.shift_row, ladder.id, index, attribute, delta) for delta in (-1, 1))
        return stepper(label, shown, *steps)

    once = act(ladders.edit_row, ladder.id, index, once=not row.once)
    return panel(
        shifting(_("{name}, boxes", name=name), "boxes", str(row.boxes)),
        shifting(_("{name}, to rolls once marked", name=name), "modifier", signed(row.modifier)),
        chips(chip(_("Only the next roll"), once, row.once, name=_("{name}: only the next roll", name=name)))
        if row.modifier
        else None,
        saved_field(
            _("{name}, what a mark means", name=name),
            f"row-{index}",
            row.note,
            lambda table, text: ladders.edit_row(table, ladder.id, index, note=text),
        ),
    )
