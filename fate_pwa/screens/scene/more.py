"""The rarer things that happen in a scene."""

from htpy import Node

from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.characters.harm import how_out
from fate_pwa.fate.conflict import turns
from fate_pwa.fate.conflict.attempts import Attempt
from fate_pwa.fate.conflict.turns import SCOPES
from fate_pwa.fate.scene import scene
from fate_pwa.log.facts import Raw
from fate_pwa.rules.edition import Scope
from fate_pwa.table.records import title
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Preference
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, link
from fate_pwa.ui.widgets.controls import button, chips, entry, section, toggle
from fate_pwa.ui.widgets.fields import saved_field
from fate_pwa.ui.widgets.pause import pausing
from fate_pwa.ui.widgets.sifting import sieve

from .acting import Acting, acting, own_turn
from .actions import actions

CONFLICTS: dict[Scope, str] = {
    "physical": _("Physical conflict"),
    "social": _("Social conflict"),
    "mental": _("Mental conflict"),
}


class Helping(Preference):
    """A player may run the scene for a GM whose hands are full."""

    runs_the_scene: bool = False


def page(app: App) -> Page:
    table, back, helping = app.table, url("scene"), app.draft(Helping)
    actor = acting(app)
    runs = table.is_gm or helping.runs_the_scene
    absent = [
        table.records[each.id]
        for each in sorted(table.where(Character, "away", True), key=lambda each: each.npc)
        if each.id not in table.hidden and table.may_change(each)
    ]
    controls, lines = sieve(app, absent)
    away = [controls, *lines(absent, lambda raw: _bringing_in(table, raw))] if absent else []
    things = chips(
        button(_("New aspect"), link(url("scene/place"))),
        button(_("Challenges"), link(url("challenge"))),
        button(_("Pause card"), pausing(back)),
        None if table.is_gm else toggle(_("Help the GM"), helping, "runs_the_scene"),
        [button(_("Add foes"), link(url("scene/foes"))), button(_("Map"), link(url("scene/map")))]
        if runs
        else None,
        button(_("Prepare"), link(url("prep"))) if table.is_gm else None,
        button(_("End the scene"), finish(back, scene.end_scene, Acting), kind="danger")
        if table.is_gm
        else None,
    )
    name = saved_field(_("Scene name"), "scene", scene.scene_of(table).name, scene.name_scene)
    running = [
        section(_("The scene"), [things]),
        _conflict(table) if runs else None,
        section(_("Elsewhere"), away),
    ]
    docked = own_turn(table) and not table.all(Attempt) and not app.drafts.at(back).get(Acting).action
    without = ("attack", "maneuver", "move") if docked else ()
    doing = section(actor.name, actions(table, actor, without)) if actor else None
    body = [[running, doing] if table.is_gm else [doing, running], name if runs else None]
    return Page(_("More"), body, back=back, rule="special-actions")


def _bringing_in(table: Table, raw: Raw) -> Node:
    state = how_out(table.get(Character, raw["id"])) if raw.get("taken_out") else ""
    return entry(title(raw), state, act(scene.bring_in, raw["id"]), end=_("Bring in"))


def _conflict(table: Table) -> Node:
    back = url("scene")
    if turns.conflict_of(table):
        return section(
            _("The conflict"),
            [
                chips(
                    button(_("Next exchange"), finish(back, turns.next_exchange)),
                    button(_("End the conflict"), finish(back, turns.end, Acting)),
                )
            ],
        )

    def start(scope: Scope) -> Node:
        return button(
            SCOPES[scope],
            finish(back, lambda table: turns.start(table, scope), Acting),
            name=CONFLICTS[scope],
        )

    return section(_("Start a conflict"), [chips([start(each) for each in turns.scopes(table)])])
