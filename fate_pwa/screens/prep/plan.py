"""One prepared scene."""

from htpy import Node

from fate_pwa.fate.campaign.game_sheet import Place
from fate_pwa.fate.challenges.leads import Lead
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.conflict.zones import LAYOUTS
from fate_pwa.fate.prep import plans
from fate_pwa.fate.prep.cast import duplicate_plan
from fate_pwa.fate.prep.plans import Plan
from fate_pwa.log.facts import Raw
from fate_pwa.log.kinds import KINDS
from fate_pwa.table.records import title
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, link, tap
from fate_pwa.ui.widgets.controls import button, chip, chips, heading, hint, icon_button, primary, section
from fate_pwa.ui.widgets.fields import draft_field
from fate_pwa.ui.widgets.ideas import ideas
from fate_pwa.ui.widgets.records import bin_button, record_chip, record_field
from fate_pwa.ui.widgets.sifting import Sifting, group_field, sieve

from .pieces import interruption, open_scene, piece_line

BUDGETS = (0, 5, 10, 20)


class Casting(Sifting):
    pass


class PlannedCard(Draft):
    text: str = ""


def page(app: App) -> Page:
    table, card = app.table, app.draft(PlannedCard)
    plan, back = table.get(Plan, app.route.arg()), url("prep")
    write = tap(_add_card, plan.id)

    def option(label: str, field: str, value: object) -> Node:
        return record_chip(label, plan, field, value, label)

    layouts = [
        option(pgettext("no map", "None"), "layout", ""),
        *(option(name, "layout", name) for name in LAYOUTS),
    ]
    budgets = [
        option(ngettext("{count} point", "{count} points", each) if each else _("No chase"), "budget", each)
        for each in BUDGETS
    ]
    places = [option(each.name, "place", each.id) for each in table.all(Place)]
    pieces = [_piece(table, plan, raw) for raw in plans.pieces(table, plan)]
    body = [
        record_field(_("Name"), plan, "name"),
        record_field(_("What the players see"), plan, "text", long=True),
        record_field(_("Your notes"), plan, "notes", long=True),
        section(_("Revealed as it opens, unless marked later"), pieces),
        heading(_("Add")),
        _additions(app, plan),
        draft_field(_("An aspect of the place"), card, "text", enter=write),
        ideas(app, "places", card, "text"),
        button(_("Add the aspect"), write),
        section(_("Place"), [chips(option(pgettext("no place", "None"), "place", ""), places)])
        if places
        else None,
        section(_("Map"), [chips(layouts)]),
        section(_("Chase"), [chips(budgets)]) if table.edition.chase == "follow" else None,
        group_field(table, plan.id),
        button(_("Duplicate"), tap(_duplicate, plan.id)),
        bin_button(plan.id, back),
    ]
    warning = interruption(table)
    dock = [hint(warning) if warning else None, primary(_("Open this scene"), tap(_open, plan.id))]
    return Page(plan.name, body, dock, back)


def _piece(table: Table, plan: Plan, raw: Raw) -> Node:
    later, name = not plans.at_opening(plan, raw), title(raw)
    return piece_line(
        table,
        raw,
        chip(
            _("Later"),
            act(plans.include, plan.id, raw["id"], later),
            later,
            name=_("Later: {name}", name=name),
        ),
        icon_button(
            "x", _("Take {name} out of the plan", name=name), act(plans.take_out, plan.id, raw["id"])
        ),
    )


def _additions(app: App, plan: Plan) -> Node:
    """Something new, any NPC, or whatever else is prepared for no scene."""
    table = app.table
    known = [
        table.records[each.id] for each in table.where(Character, "npc", True) if each.id not in plan.pieces
    ]
    loose = [raw for raw in plans.loose_pieces(table) if not table.find(Place, raw["id"])]
    spare = list({raw["id"]: raw for raw in (*known, *loose)}.values())
    controls, lines = sieve(app, spare, Casting)
    return controls, chips(
        button(_("NPC"), link(url("scene/npc", plan.id))),
        button(_("Minions"), link(url("scene/foes", plan.id))) if table.edition.minions != "none" else None,
        button(KINDS["lead"].label, tap(_new_lead, plan.id)),
        button(_("Ready-made cards"), link(url("scene/cards", plan.id))),
        lines(spare, lambda raw: button(_as_offered(raw), act(plans.include, plan.id, raw["id"], True))),
    )


def _as_offered(raw: Raw) -> str:
    """A face and their NPC have one name."""
    return joined([title(raw), KINDS["face"].label if raw["kind"] == "face" else ""])


async def _duplicate(app: App, plan_id: str) -> None:
    copy_id = app.table.new_id()
    app.say(await app.do(lambda table: duplicate_plan(table, plan_id, copy_id)))
    app.go(url("prep/plan", copy_id), replace=True)
    app.phone.scroll_to_top()


async def _add_card(app: App, plan_id: str) -> None:
    text = app.draft(PlannedCard).text
    app.say(await app.do(lambda table: plans.prepare_card(table, plan_id, text)))
    app.drafts.forget(PlannedCard)


async def _open(app: App, plan_id: str) -> None:
    """An aspect that was typed but not added opens with the scene."""
    if app.draft(PlannedCard).text.strip():
        await _add_card(app, plan_id)
    await open_scene(app, plan_id)


async def _new_lead(app: App, plan_id: str) -> None:
    lead = Lead(id=app.table.new_id(), name=_("A lead"))
    await app.do(lambda table: plans.prepare(table, [lead], plan_id))
    app.go(url("challenge/lead", lead.id))
