"""An endurance contest, drawn as a flight of steps for each entrant."""

from htpy import Element, Node, svg

from fate_pwa.fate.challenges import endurance, entrants, rounds
from fate_pwa.fate.challenges.kinds import Endurance, Entrant
from fate_pwa.fate.challenges.rounds import chance_against
from fate_pwa.rules.ladder import rated, signed
from fate_pwa.text import _, ngettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page
from fate_pwa.ui.widgets.controls import hint

from .arena import arena, entrant_panel, mine_first, next_step, own_side, watched, working

_WIDTH, _LOWEST, _HIGHEST = 300, 18, 44
g, rect, text = Element("g"), Element("rect"), Element("text")


def page(app: App) -> Page:
    table = app.table
    contest = watched(app, Endurance)
    left, difficulty = endurance.still_in(contest), contest.difficulty(contest.round)

    chances = {
        key: chance_against(table, endurance.parts(table, contest, contest.entrants[key]), difficulty)
        for key in left
    }

    def lifter(key: str, entrant: Entrant) -> Node:
        steps = None if rounds.rolled(table, contest) else _steps(contest, entrant, key in left)
        if key not in left:
            cleared = _("Cleared {score}", score=entrant.score)
            if entrant.last is not None:
                cleared = _(
                    "Cleared {score}, last total {total}", score=entrant.score, total=signed(entrant.last)
                )
            return entrant_panel(app, contest, key, cleared, steps)
        parts = endurance.parts(table, contest, entrant)
        return entrant_panel(app, contest, key, working(table, parts), steps, chance=chances[key])

    alone = len(left) == 1 < len(contest.entrants) and endurance.leaders(contest) == left
    survivor = entrants.name_of(table, contest.entrants[left[0]]) if alone else ""
    order = sorted(contest.entrants, key=lambda key: contest.entrants[key].out)
    body = [
        hint(_("{name} has won, and may go on for show.", name=survivor)) if alone else None,
        [lifter(key, contest.entrants[key]) for key in mine_first(app, contest, order)],
    ]
    roll = _("Try {rating}", rating=rated(table.edition, difficulty))
    chance = chances.get(own_side(app, contest, left))
    dock = next_step(app, contest, endurance.roll, endurance.settle, roll, _("Score the round"), chance)
    ending = endurance.ending(table, contest)
    return arena(
        app, contest, body, dock, ending, _("{round} of {rounds}", round=contest.round, rounds=contest.rounds)
    )


def _steps(contest: Endurance, entrant: Entrant, still_in: bool) -> Node:
    width = _WIDTH / contest.rounds

    def step(index: int) -> Node:
        height = _LOWEST + (_HIGHEST - _LOWEST) * index // max(1, contest.rounds - 1)
        state, sign = "", ""
        if index < entrant.score:
            state, sign = "cleared", "✓"
        elif index == entrant.score and entrant.out:
            state, sign = "failed", "×"
        elif index == contest.played and still_in:
            state = "next"
        x = index * width
        return g(class_=state or None)[
            rect(x=f"{x + 1:.1f}", y=_HIGHEST - height + 1, width=f"{width - 3:.1f}", height=height, rx=3),
            text(x=f"{x + width / 2:.1f}", y=_HIGHEST - 4)[sign or signed(contest.difficulty(index + 1))],
        ]

    label = ngettext(
        "{score} of {count} round cleared",
        "{score} of {count} rounds cleared",
        contest.rounds,
        score=entrant.score,
    )
    if entrant.out:
        label = ngettext(
            "{score} of {count} round cleared, out",
            "{score} of {count} rounds cleared, out",
            contest.rounds,
            score=entrant.score,
        )
    return svg(class_="flight", viewBox=f"0 0 {_WIDTH} {_HIGHEST + 2}", role="img", aria_label=label)[
        map(step, range(contest.rounds))
    ]
