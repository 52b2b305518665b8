"""One group of minions: its stress, numbers, leader and regrouping."""

from htpy import Node, div

from fate_pwa.fate.conflict import minions
from fate_pwa.fate.conflict.fighters import LEADERSHIP
from fate_pwa.fate.conflict.minions import Minions
from fate_pwa.rules.ladder import rated
from fate_pwa.table.editing import adjust, edit
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, link
from fate_pwa.ui.widgets.board import minions_state
from fate_pwa.ui.widgets.controls import button, chip, chips, hint, primary, section, stepper
from fate_pwa.ui.widgets.preparing import plan_or
from fate_pwa.ui.widgets.records import record_chip, record_field


def page(app: App) -> Page:
    table = app.table
    group = table.get(Minions, app.route.arg())
    hidden, now = group.id in table.hidden, minions.group_of(table, group)
    back, heroes = plan_or(app, url("scene")), minions.standing_heroes(table)

    def regrouping(label: str, count: int) -> Node:
        return button(label, finish(back, lambda table: minions.regroup(table, group.id, count)))

    leader = minions.leader_of(table, group)

    def following(label: str, leader_id: str) -> Node:
        return chip(
            label, act(minions.attach, group.id, leader_id), leader_id == (leader.id if leader else "")
        )

    def shift_quality(table: Table, delta: int) -> Deed:
        return adjust(table, group, "quality", lambda old: max(1, old + delta), lambda new: "")

    leaders = [following(each.name, each.id) for each in minions.possible_leaders(table, group)]
    commanding = chip(
        _("The leader commands them"),
        act(edit, group, "commanded", not group.commanded),
        group.commanded,
    )
    in_play = [
        stepper(
            _("Stress taken"),
            group.stress,
            *(act(minions.shift_stress, group.id, delta) for delta in (-1, 1)),
        ),
        section(
            _("Regroup"),
            [
                chips(
                    regrouping(_("Split among the heroes"), len(heroes)) if len(heroes) > 1 else None,
                    regrouping(_("Two groups"), 2),
                    regrouping(_("One group"), 1),
                )
            ],
        ),
        section(
            _("Attached to"),
            [chips(following(_("Nobody"), ""), leaders, commanding if leader else None)] if leaders else [],
        ),
        hint(
            _(
                "Commanded minions take their own turn, with their leader’s {skill} modifying the roll.",
                skill=table.edition.skill_name(LEADERSHIP),
            )
        )
        if leader
        else None,
        section(
            _("Facing"),
            [
                chips(
                    record_chip(_("Anyone"), group, "facing", ""),
                    [record_chip(each.name, group, "facing", each.id) for each in heroes],
                )
            ],
        ),
    ]
    body = [
        div(class_="hint")[minions_state(table, group)],
        stepper(_("Standing"), now.standing, *(act(minions.reinforce, group.id, delta) for delta in (-1, 1))),
        None if hidden else in_play,
        stepper(
            _("Quality"),
            rated(table.edition, group.quality),
            *(act(shift_quality, delta) for delta in (-1, 1)),
        ),
        record_field(_("Name"), group, "name"),
        button(
            _("Remove"), finish(back, lambda table: minions.remove_minions(table, group.id)), kind="danger"
        ),
    ]
    return Page(group.name, body, primary(_("Done"), link(back)), back, rule="minions")
