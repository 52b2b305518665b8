"""The game sheet, which the whole table writes."""

from htpy import Node

from fate_pwa.fate.campaign import game_sheet
from fate_pwa.fate.campaign.game_sheet import Face, Place
from fate_pwa.fate.characters.aspects import GAME, aspects_on
from fate_pwa.fate.characters.characters import things
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import link, tap
from fate_pwa.ui.widgets.controls import button, empty, entry, primary, prose, row, section
from fate_pwa.ui.widgets.pictures import thumbnail

from ..prep.opener import opener_offer
from ..sheet.characters import open_sheet
from .pieces import issue_cards


def page(app: App) -> Page:
    table = app.table
    setting = game_sheet.game_of(table).text
    body = [
        None
        if game_sheet.is_begun(table)
        else empty(
            _("Write your game’s issues, faces and places together. Their aspects count in every scene.")
        ),
        prose(setting),
        row(
            button(_("The setting"), link(url("campaign/setting"))),
            button(_("A first evening"), link(url("campaign/guide"))),
            button(_("Handouts"), link(url("campaign/handouts"))),
        ),
        None if game_sheet.is_begun(table) else opener_offer(table),
        section(_("Issues"), issue_cards(table, "campaign")),
        section(_("Faces"), [_line(table, each) for each in table.all(Face)]),
        section(_("Places"), [_line(table, each) for each in table.all(Place)]),
        section(
            _("Things"), [entry(each.name, each.concept, tap(open_sheet, each.id)) for each in things(table)]
        ),
        button(_("Print"), link(url("paper/game")), kind="quiet") if game_sheet.is_begun(table) else None,
    ]
    dock = [
        row(
            button(_("A new face"), link(url("campaign/new", "face"))),
            button(_("A new place"), link(url("campaign/new", "place"))),
            button(_("A new thing"), link(url("sheet/thing"))),
        ),
        primary(_("A new issue"), link(url("campaign/issue", GAME))),
    ]
    return Page(_("Game sheet"), body, dock, url("table"))


def _line(table: Table, subject: Face | Place) -> Node:
    aspects = [each.text for each in aspects_on(table, subject.id)]
    detail = joined([_("Hidden") if subject.id in table.hidden else "", *aspects])
    return entry(
        subject.name, detail, link(url("campaign/about", subject.id)), end=thumbnail(table, subject.id)
    )
