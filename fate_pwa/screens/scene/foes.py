"""Adding minions: to the scene or, given a plan, to that."""

from fate_pwa.fate.conflict import minions
from fate_pwa.fate.conflict.turns import SCOPES
from fate_pwa.fate.prep.plans import prepare
from fate_pwa.rules.edition import Scope
from fate_pwa.rules.ladder import rated
from fate_pwa.rules.minions import QUALITIES, split_evenly
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, listed
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import finish, link
from fate_pwa.ui.widgets.controls import chips, count_stepper, entry, pick, primary, toggle
from fate_pwa.ui.widgets.fields import draft_field

from . import npc

USUAL_NUMBERS = (2, 3, 4, 6, 8, 10)
KNACKS = {
    2: _("Good at it +2"),
    0: _("Neither +0"),
    -2: _("Bad at it −2"),
}  # a mob's ratings, with approaches


class Recruiting(Draft):
    name: str = ""
    quality: int = 1
    size: int = 4
    scope: Scope = "physical"
    split: bool = True


def page(app: App) -> Page:
    table, draft, plan_id = app.table, app.draft(Recruiting), app.route.arg()
    if table.edition.minions == "none":
        return npc.page(app)
    back = url("prep/plan", plan_id) if plan_id else url("scene")
    heroes = 0 if plan_id or table.edition.minions == "single" else len(minions.standing_heroes(table))
    shares = listed([str(each) for each in split_evenly(draft.size, heroes or 1)])
    qualities = (
        KNACKS
        if table.edition.minions == "pairs"
        else {each: rated(table.edition, each) for each in QUALITIES}
    )
    if draft.quality not in qualities:
        draft.quality = next(iter(qualities))

    def add(table: Table) -> Deed:
        if plan_id:
            return prepare(
                table,
                minions.recruits(table, draft.name, draft.quality, draft.size, draft.scope, split=False),
                plan_id,
            )
        return minions.add_minions(
            table, draft.name, draft.quality, draft.size, draft.scope, draft.split and heroes > 1
        )

    body = [
        entry(_("A named NPC instead"), "", link(url("scene/npc", *app.route.args))),
        pick(draft, "size", [(each, str(each)) for each in USUAL_NUMBERS], _("How many minions")),
        count_stepper(_("Minions"), draft, "size", 1, 999),
        chips(toggle(_("Split among the heroes: {sizes}", sizes=shares), draft, "split"))
        if heroes > 1
        else None,
        pick(
            draft, "quality", qualities.items(), _("In this fight") if qualities is KNACKS else _("Quality")
        ),
        draft_field(_("Name"), draft, "name", example=minions.USUAL_NAME),
        pick(
            draft,
            "scope",
            SCOPES.items(),
            _("Good in conflicts that are"),
        )
        if table.edition.minions in ("linked", "mob")
        else None,
    ]
    return Page(
        _("Add foes"),
        body,
        primary(_("Add {number}", number=draft.size), finish(back, add)),
        back,
        rule="minions",
    )
