"""A challenge ladder, top row first. Any box can be marked or cleared by hand."""

from htpy import Node, button, div, small, span, strong

from fate_pwa.fate.challenges import entrants
from fate_pwa.fate.challenges import ladder as ladders
from fate_pwa.fate.challenges.kinds import Ladder, Row
from fate_pwa.fate.challenges.rounds import chance_against
from fate_pwa.rules.ladder import rated, signed
from fate_pwa.text import _, joined, ngettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page
from fate_pwa.ui.taps import act
from fate_pwa.ui.widgets.controls import hint, panel
from fate_pwa.ui.widgets.direction import isolated

from .arena import arena, entrant_panel, mine_first, next_step, own_side, watched, working


def page(app: App) -> Page:
    table = app.table
    ladder = watched(app, Ladder)
    ending = ladders.ending(table, ladder)

    chances = {
        key: chance_against(table, ladders.parts(table, ladder, key), ladder.difficulty)
        for key in (() if ending or ladder.opposed else ladder.entrants)
    }

    def climber(key: str) -> Node:
        parts = ladders.parts(table, ladder, key)
        if ladder.opposed:
            return entrant_panel(app, ladder, key, working(table, parts))
        detail = _(
            "{skill}, against {rating}",
            skill=working(table, parts),
            rating=rated(table.edition, ladder.difficulty),
        )
        return entrant_panel(app, ladder, key, detail, chance=chances.get(key))

    names = {key: entrants.name_of(table, each) for key, each in ladder.entrants.items()}
    owners = names if ladder.opposed else {ladders.SHARED: ""}
    drawn = [panel(_rungs(ladder, owner, name)) for owner, name in owners.items()]
    climbers = list(map(climber, mine_first(app, ladder, ladder.entrants)))
    body: list[Node] = [
        drawn,
        climbers,
        hint(
            ngettext(
                "Each round takes {time}; {count} round so far.",
                "Each round takes {time}; {count} rounds so far.",
                ladder.played,
                time=ladder.span,
            )
        )
        if ladder.span
        else None,
    ]
    chance = chances.get(own_side(app, ladder, chances))
    dock = next_step(
        app, ladder, ladders.roll, ladders.settle, _("Roll the round"), _("Mark the ladder"), chance
    )
    return arena(
        app, ladder, body, dock, ending, _("Round {round}", round=ladder.round), fewest=1 + ladder.opposed
    )


def _effect(row: Row) -> str:
    modifier = _("{modifier} once", modifier=signed(row.modifier)) if row.once else signed(row.modifier)
    return joined([row.note, modifier if row.modifier else ""], ", ")


def _rungs(ladder: Ladder, owner: str, whose: str) -> Node:
    marks = ladders.marks_of(ladder, owner)

    def rung(index: int, row: Row) -> Node:
        name = ladders.row_name(ladder, index)

        def box(number: int) -> Node:
            marked = number <= marks[index]
            does = act(ladders.set_marks, ladder.id, owner, index, marks[index] + (-1 if marked else 1))
            label = joined([whose, _("{row}, box {number}", row=name, number=number)], " ")
            return button(does, class_="box", aria_label=label, aria_pressed=str(marked).lower())

        label = span(class_="text")[strong[name], " ", small(dir="auto")[_effect(row)]]
        return div(class_="rung")[label, div(class_="boxes")[map(box, range(1, row.boxes + 1))]]

    return [
        strong[isolated(_("Against {name}", name=whose))] if whose else None,
        div(class_=["ladder", {"progress": not ladder.opposed}])[
            [rung(*each) for each in reversed(list(enumerate(ladder.rows)))]
        ],
    ]
