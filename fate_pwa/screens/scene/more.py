"""The rarer things that happen in a scene."""

from htpy import Node

from fate_pwa.rules.edition import Scope
from fate_pwa.table import convention, scene
from fate_pwa.table.characters import Character, set_away
from fate_pwa.table.conflict import turns
from fate_pwa.table.state import Table

from ..app import App
from ..parts.controls import button, chips, entry, section
from ..parts.fields import saved_field
from ..route import Page, url
from ..taps import act, finish, link
from .fighter import actions
from .home import acting


def page(app: App) -> Page:
    table, back = app.table, url("scene")
    actor, gm = acting(app), table.is_gm
    away = [
        each
        for each in table.all(Character)
        if each.away and each.id not in table.hidden and table.may_change(each)
    ]
    things = [
        button("New aspect", link(url("scene/place"))),
        button("Add foes", link(url("scene/foes"))),
        button("Map", link(url("scene/map"))),
        button("Challenges", link(url("challenge"))),
        button("Prepare", link(url("prep"))) if gm else None,
        button("Pause card", finish(back, convention.raise_pause)),
    ]
    body = [
        section(actor.name, [actions(table, actor)]) if actor else None,
        section("The scene", [chips(things)]),
        _conflict(table),
        section(
            "Elsewhere",
            [entry(each.name, "", act(set_away, each.id, False), end="Bring in") for each in away],
        ),
        saved_field("Scene name", "scene", scene.scene_of(table).name, scene.name_scene),
        button("End the scene", finish(back, scene.end_scene), kind="danger") if gm else None,
    ]
    return Page("More", body, back=back, rule="special-actions")


def _conflict(table: Table) -> Node:
    back = url("scene")
    if turns.conflict_of(table):
        return section(
            "The conflict",
            [
                chips(
                    button("Next exchange", finish(back, turns.next_exchange)),
                    button("End the conflict", finish(back, turns.end)),
                )
            ],
        )

    def start(scope: Scope) -> Node:
        return button(
            scope.capitalize(),
            finish(back, lambda table: turns.start(table, scope)),
            name=f"{scope.capitalize()} conflict",
        )

    scopes = dict.fromkeys(
        [
            *(aim.scope for aim in table.edition.aims),
            *(() if table.edition.outcomes != "four" else table.edition.initiative),
        ]
    )
    return section("Start a conflict", [chips([start(each) for each in scopes])])
