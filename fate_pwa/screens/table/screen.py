"""The big screen. It is drawn from the shared log alone, so even the GM's laptop shows no secret."""

from itertools import islice

from htpy import div

from fate_pwa.table import history
from fate_pwa.table.log.log import Log
from fate_pwa.table.scene import scene_of
from fate_pwa.table.state import Table

from ..app import App
from ..parts.controls import heading
from ..parts.log import log
from ..route import Page
from ..scene.board import board

LINES = 8


def page(app: App) -> Page:
    session, seen = app.session, app.table
    table = Table(session.shared.log.records, gm=seen.gm, seat="", rng=seen.rng, now=seen.now)
    lines = history.lines(session, (session.shared.log, Log(session.seat)))
    body = div(class_="big-screen", data_awake="")[
        div(class_="shown")[board(table)],
        div(class_="stack")[heading("Log"), log(islice(lines, LINES))],
    ]
    return Page(scene_of(table).name or table.settings.name, body)
