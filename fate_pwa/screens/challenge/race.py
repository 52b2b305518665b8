"""A race, drawn as a lane for each runner."""

from htpy import Element, Node, svg

from fate_pwa.fate.challenges import race as running
from fate_pwa.fate.challenges import rounds
from fate_pwa.fate.challenges.kinds import Entrant, Race
from fate_pwa.fate.challenges.rounds import chance_against
from fate_pwa.fate.challenges.shifts import shifts_of
from fate_pwa.fate.characters.characters import is_unknown
from fate_pwa.rules.odds import percent
from fate_pwa.text import _, joined, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page

from .arena import arena, entrant_panel, mine_first, next_step, watched, working

_START, _LENGTH, _MIDDLE = 13, 274, 14
circle, line, rect, text = map(Element, ("circle", "line", "rect", "text"))


def page(app: App) -> Page:
    table = app.table
    race = watched(app, Race)
    rolls, ending = rounds.rolled(table, race), running.ending(table, race)

    def runner(key: str, entrant: Entrant) -> Node:
        parts, to_go = running.parts(table, race, entrant), race.finish - entrant.score
        laps = -(-race.finish // race.lap)
        where = (
            _("lap {lap} of {laps}", lap=entrant.score // race.lap + 1, laps=laps)
            if laps > 1
            else _("{distance} to go", distance=to_go)
        )
        detail = [working(table, parts), where if to_go > 0 else pgettext("past the finish line", "home")]
        is_open = not (ending or rolls or is_unknown(table, entrant.character))
        if is_open and (home := chance_against(table, parts, race.difficulty + to_go)):
            detail.append(_("home this turn: {chance}", chance=percent(home)))
        lane = _lane(race, entrant.score, shifts_of(table, rolls[key]) if key in rolls else 0)
        return entrant_panel(app, race, key, joined(detail), lane)

    places = sorted(race.entrants, key=lambda key: -race.entrants[key].score)
    body = [runner(key, race.entrants[key]) for key in mine_first(app, race, places)]
    dock = next_step(
        app, race, running.roll, running.settle, pgettext("in a race", "Run"), _("Move the runners")
    )
    return arena(app, race, body, dock, ending, _("{minutes} min", minutes=race.played * race.minutes))


def _lane(race: Race, distance: int, gain: int) -> Node:
    def at(point: int) -> int:
        return _START + _LENGTH * min(point, race.finish) // race.finish

    def across(point: int, style: str) -> Node:
        return line(class_=style, x1=at(point), x2=at(point), y1=1, y2=2 * _MIDDLE - 1)

    def marker(point: int, style: str) -> Node:
        return [
            circle(class_=style, cx=at(point), cy=_MIDDLE, r=11),
            text(class_=style, x=at(point), y=_MIDDLE + 4)[point],
        ]

    label = _("At {distance} of {finish}", distance=distance, finish=race.finish)
    if gain:
        label = _(
            "At {distance} of {finish}, moving to {next}",
            distance=distance,
            finish=race.finish,
            next=distance + gain,
        )
    return svg(
        class_="lane", viewBox=f"0 0 {2 * _START + _LENGTH} {2 * _MIDDLE}", role="img", aria_label=label
    )[
        rect(class_="track", x=_START, y=5, width=_LENGTH, height=2 * _MIDDLE - 10, rx=2),
        (across(point, "lap") for point in range(0, race.finish, race.lap)),
        across(race.finish, "finish"),
        line(class_="run", x1=_START, x2=at(distance), y1=_MIDDLE, y2=_MIDDLE),
        marker(distance, "runner"),
        marker(distance + gain, "ghost") if gain else None,
    ]
