"""The game sheet on paper. A part with nothing in it leaves room to write."""

from htpy import Node, article, div, h2, li, small, span, strong, ul

from fate_pwa.fate.campaign import game_sheet
from fate_pwa.fate.campaign.game_sheet import Face, Place
from fate_pwa.fate.characters.aspects import Aspect, aspects_on
from fate_pwa.table.secrets import note_on
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.widgets.controls import prose
from fate_pwa.ui.widgets.pictures import picture

from .layout import part_of, printable
from .seen import chosen_view


def page(app: App) -> Page:
    table, choice = chosen_view(app)
    faces = [_subject(table, each) for each in table.all(Face)]
    places = [_subject(table, each) for each in table.all(Place)]
    paper = article(class_="paper")[
        h2(dir="auto")[table.settings.name],
        part_of(_("The setting"), prose(game_sheet.game_of(table).text)),
        part_of(_("Issues"), _aspects(game_sheet.issues(table))),
        div(class_="halves")[
            part_of(_("Faces"), ul[faces] if faces else None),
            part_of(_("Places"), ul[places] if places else None),
        ],
    ]
    printed = printable(_("Game sheet"), [paper], choice)
    return printed._replace(back=url("campaign")) if app.all_drafts.came_through(url("campaign")) else printed


def _aspects(aspects: list[Aspect]) -> Node:
    lines = [li[span(class_="aspect", dir="auto")[each.text], " ", small[each.label]] for each in aspects]
    return ul[lines] if lines else None


def _subject(table: Table, subject: Face | Place) -> Node:
    return li[
        strong(dir="auto")[subject.name],
        picture(table, subject.picture, subject.name),
        prose(subject.text),
        _aspects(aspects_on(table, subject.id)),
        prose(note_on(table, subject.id)),
    ]
