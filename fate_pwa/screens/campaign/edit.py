"""A face's or a place's name, description, map and secret notes."""

from htpy import Node

from fate_pwa.fate.campaign import game_sheet
from fate_pwa.fate.campaign.game_sheet import Place
from fate_pwa.fate.conflict.zones import LAYOUTS, map_of
from fate_pwa.table.state import Table
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, link
from fate_pwa.ui.widgets.controls import button, chip, headed_chips, hint, primary
from fate_pwa.ui.widgets.records import bin_button, gm_notes, record_field

from .about import subject_of


def page(app: App) -> Page:
    table, subject = app.table, subject_of(app)
    key, back = subject.id, url("campaign/about", subject.id)
    body = [
        record_field(
            _("Name") if isinstance(subject, Place) else pgettext("of a person", "Name"), subject, "name"
        ),
        record_field(_("What everyone knows"), subject, "text", long=True),
        gm_notes(_("Your notes"), table, key),
        _map(table, subject) if isinstance(subject, Place) else None,
        bin_button(key, url("campaign")),
    ]
    return Page(subject.name, body, primary(_("Done"), link(back)), back)


def _map(table: Table, place: Place) -> Node:
    layouts = [
        chip(name, act(game_sheet.give_map, place.id, chart), chart == place.map)
        for name, chart in {pgettext("no map", "None"): None, **LAYOUTS}.items()
    ]
    return [
        headed_chips(_("Map"), layouts),
        button(_("Keep the scene’s map"), act(game_sheet.keep_map, place.id))
        if map_of(table)
        else hint(_("For a map of your own, draw it in a scene and then keep it here.")),
    ]
