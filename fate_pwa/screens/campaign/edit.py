"""A face's or a place's name, description, map and secret notes."""

from htpy import Node

from fate_pwa.fate.campaign import game_sheet
from fate_pwa.fate.campaign.game_sheet import Place
from fate_pwa.fate.conflict.zones import LAYOUTS, map_of
from fate_pwa.table import secrets
from fate_pwa.table.bin import to_bin
from fate_pwa.table.editing import edit
from fate_pwa.table.state import Table
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, link
from fate_pwa.ui.widgets.controls import button, chip, chips, heading, hint, primary
from fate_pwa.ui.widgets.fields import saved_field

from .about import subject_of


def page(app: App) -> Page:
    table, subject = app.table, subject_of(app)
    key, back = subject.id, url("campaign/about", subject.id)
    body = [
        saved_field(
            _("Name") if isinstance(subject, Place) else pgettext("of a person", "Name"),
            f"{key}-name",
            subject.name,
            lambda table, text: edit(table, subject, "name", text),
        ),
        saved_field(
            _("What everyone knows"),
            f"{key}-text",
            subject.text,
            lambda table, text: edit(table, subject, "text", text),
            long=True,
        ),
        saved_field(
            _("Your notes"),
            f"{key}-note",
            secrets.note_on(table, key),
            lambda table, text: secrets.write_note(table, key, text),
            long=True,
        )
        if table.is_gm
        else None,
        _map(table, subject) if isinstance(subject, Place) else None,
        button(
            _("Move to the bin"), finish(url("campaign"), lambda table: to_bin(table, key)), kind="danger"
        ),
    ]
    return Page(subject.name, body, primary(_("Done"), link(back)), back)


def _map(table: Table, place: Place) -> Node:
    layouts = [
        chip(name, act(game_sheet.give_map, place.id, chart), chart == place.map)
        for name, chart in {pgettext("no map", "None"): None, **LAYOUTS}.items()
    ]
    return [
        heading(_("Map")),
        chips(layouts, name=_("Map")),
        button(_("Keep the scene’s map"), act(game_sheet.keep_map, place.id))
        if map_of(table)
        else hint(_("For a map of your own, draw it in a scene and then keep it here.")),
    ]
