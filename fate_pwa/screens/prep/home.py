"""Everything that the GM has prepared."""

from htpy import Node

from fate_pwa.fate.characters.veils import SHARING, veil_by_default
from fate_pwa.fate.prep import plans
from fate_pwa.fate.prep.adventure import adventure, set_up_adventure
from fate_pwa.fate.prep.plans import Plan
from fate_pwa.rules.values import excerpt
from fate_pwa.table.membership import Membership, memberships
from fate_pwa.table.session import Session
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, link, tap
from fate_pwa.ui.widgets.controls import (
    button,
    chip,
    empty,
    entry,
    headed_chips,
    hint,
    primary,
    section,
)
from fate_pwa.ui.widgets.sifting import sieve

from .opener import opener_offer
from .pieces import first_scene, reveal_line


async def page(app: App) -> Page:
    table = app.table
    if not table.is_gm:
        raise Refusal(_("Preparation is on the GM’s phone."))
    every, loose = table.all(Plan), plans.loose_pieces(table)
    members = (await memberships(app.phone.services.store)).values()
    others = [each for each in members if each.seat == each.table_id != table.gm and not each.binned]
    copies = [entry(each.name, _("Its preparation"), tap(_copy, each), end=_("Copy")) for each in others]
    scenes = [table.records[each.id] for each in every]
    controls, lines = sieve(app, [*scenes, *loose])
    body = [
        hint(_("Nothing here is in any link, or on any player’s phone, until you reveal it."))
        if every or loose
        else empty(
            _(
                "Make scenes in advance, with their NPCs, minions, "
                "cards and leads. Players see none of it until you say."
            )
        ),
        controls,
        section(_("Scenes"), lines(scenes, lambda raw: _scene(table.get(Plan, raw["id"])))),
        section(_("In no scene"), lines(loose, lambda raw: reveal_line(table, raw))),
        section(_("Bring in"), [_adventure(table), opener_offer(table), *copies]),
        _sharing(table),
    ]
    dock: Node = primary(_("Prepare a scene"), tap(_new))
    if start := first_scene(table):
        dock = [button(_("Prepare a scene"), tap(_new)), primary(*start)]
    return Page(_("Preparation"), body, dock, url("scene"), rule="scenes")


def _sharing(table: Table) -> Node:
    now, title = table.settings.veil_npcs, _("Of a new NPC, players get")
    options = [chip(label, act(veil_by_default, each), each == now) for each, label in SHARING.items()]
    return headed_chips(title, options)


def _scene(plan: Plan) -> Node:
    return entry(plan.name, excerpt(plan.text, 80), link(url("prep/plan", plan.id)))


def _adventure(table: Table) -> Node:
    title, records = adventure()
    if records[0]["id"] in table.records or table.edition.chase != "follow":
        return None
    about = _("A ready-to-run adventure, with its six heroes")
    return entry(title, about, finish(url("prep"), set_up_adventure), end=_("Add"))


async def _new(app: App) -> None:
    plan_id = app.table.new_id()
    await app.do(lambda table: plans.new_plan(table, plan_id))
    app.go(url("prep/plan", plan_id))


async def _copy(app: App, member: Membership) -> None:
    other = await Session(app.phone.services, member).open()
    app.say(await app.do(lambda table: plans.adopt(table, plans.preparation(other.table()), member.name)))
