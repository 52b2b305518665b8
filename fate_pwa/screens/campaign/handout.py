"""One handout: to look at, to print and, for the GM, to show."""

from htpy import Node, article

from fate_pwa.fate.campaign import pictures
from fate_pwa.fate.campaign.handouts import Handout, on_show
from fate_pwa.table import secrets
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, gesture, link
from fate_pwa.ui.widgets.controls import button, chips, hint, primary
from fate_pwa.ui.widgets.pictures import picture
from fate_pwa.ui.widgets.records import bin_button, record_field

from .picture import changing
from .showing import Looked


def page(app: App) -> Page:
    table, back = app.table, url("campaign/handouts")
    handout = table.get(Handout, app.route.arg())
    is_on_show = handout == on_show(table)
    if is_on_show:
        app.draft(Looked).shown = handout.shown
    paper = article(class_="paper handout")[picture(table, handout.picture, handout.name)]
    printing = button(_("Print"), gesture(lambda app: app.phone.print()))
    if not table.is_gm:
        alt = hint(handout.picture.alt) if handout.picture and handout.picture.alt else None
        return Page(handout.name, [paper, alt, printing], primary(_("Done"), link(url("scene"))), back)
    dock = (
        primary(_("Put it away"), act(pictures.put_away, handout.id))
        if is_on_show
        else primary(_("Show everyone"), act(pictures.show_handout, handout.id))
    )
    note = _("Hidden") if handout.id in table.hidden else ""
    return Page(handout.name, [paper, _editing(table, handout, printing)], dock, back, note)


def _editing(table: Table, handout: Handout, printing: Node) -> Node:
    key = handout.id
    return [
        record_field(_("Name"), handout, "name"),
        changing(handout),
        chips(
            printing,
            None if key in table.hidden else button(_("Hide from the players"), act(secrets.hide, key)),
            bin_button(key, url("campaign/handouts")),
        ),
    ]
