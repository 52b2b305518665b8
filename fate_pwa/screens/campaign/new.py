"""A new face or, with the argument "place", a new place."""

from fate_pwa.fate.campaign import game_sheet
from fate_pwa.fate.campaign.game_sheet import Face, Place
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import finish
from fate_pwa.ui.widgets.controls import chips, primary, toggle
from fate_pwa.ui.widgets.fields import draft_field
from fate_pwa.ui.widgets.ideas import ideas

from .guide import guide_or


class NewSubject(Draft):
    name: str = ""
    text: str = ""
    aspect: str = ""
    hidden: bool = False


def page(app: App) -> Page:
    new, back, is_place = app.draft(NewSubject), guide_or(app, url("campaign")), app.route.arg() == "place"

    def add(table: Table) -> Deed:
        subject = (Place if is_place else Face)(
            id=table.new_id(), name=new.name.strip(), text=new.text.strip()
        )
        return game_sheet.add_subject(table, subject, new.aspect, hidden=new.hidden)

    does = finish(back, add, NewSubject)
    example = _("The Customs Wharf") if is_place else _("The harbour master")
    body = [
        draft_field(
            _("Name") if is_place else pgettext("of a person", "Name"),
            new,
            "name",
            enter=does,
            example=example,
        ),
        draft_field(_("What everyone knows"), new, "text", enter=does),
        chips(toggle(_("Keep hidden for now"), new, "hidden")) if app.table.is_gm else None,
        draft_field(_("An aspect, if you like"), new, "aspect", enter=does),
        ideas(app, "places" if is_place else "people", new, "aspect"),
    ]
    if is_place:
        return Page(_("A new place"), body, primary(_("Add the place"), does), back)
    return Page(_("A new face"), body, primary(_("Add the face"), does), back)
