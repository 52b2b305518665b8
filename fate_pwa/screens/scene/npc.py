"""A quick NPC from a name and one rating: into the scene or, given a plan, into that."""

from fate_pwa.fate.prep import plans
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import finish
from fate_pwa.ui.widgets.controls import chips, hint, ladder_stepper, primary, toggle
from fate_pwa.ui.widgets.fields import draft_field
from fate_pwa.ui.widgets.ideas import ideas


class Stranger(Draft):
    name: str = ""
    rating: int = 3
    aspect: str = ""
    hidden: bool = False


def page(app: App) -> Page:
    draft, plan_id = app.draft(Stranger), app.route.arg()
    back = url("prep/plan", plan_id) if plan_id else url("scene")

    def add(table: Table) -> Deed:
        return plans.add_npc(table, draft.name, draft.rating, draft.aspect, plan_id, hidden=draft.hidden)

    does = finish(back, add, Stranger)
    body = [
        draft_field(
            pgettext("of a person", "Name"), draft, "name", enter=does, example=_("The harbour master")
        ),
        ladder_stepper(app.table.edition, _("Rating"), draft, "rating"),
        hint(_("It stands for every skill, until you write some on their sheet.")),
        chips(toggle(_("Keep hidden for now"), draft, "hidden")) if app.table.is_gm and not plan_id else None,
        draft_field(_("An aspect, if you like"), draft, "aspect", enter=does),
        ideas(app, "people", draft, "aspect"),
    ]
    return Page(_("Quick NPC"), body, primary(_("Add the NPC"), does), back)
