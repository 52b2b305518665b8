"""Picking whom an action is aimed at."""

from collections.abc import Collection, Iterable, Mapping

from htpy import Node, div, small, strong

from fate_pwa.fate.characters.aspects import SCENE
from fate_pwa.fate.conflict import zones
from fate_pwa.fate.conflict.fighters import Fighter, actors, fighter
from fate_pwa.fate.conflict.plan import ActionPlan
from fate_pwa.fate.conflict.targets import opponents, targets
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext
from fate_pwa.ui.taps import choose
from fate_pwa.ui.widgets.controls import chip, pick, toggle
from fate_pwa.ui.widgets.direction import isolated

from .acting import Acting

FEW_TARGETS = 5


def target_names(table: Table, plan: ActionPlan) -> dict[str, str]:
    actor = fighter(table, plan.attempt.actor)
    names = {SCENE: _("The scene")} | {each.id: each.name for each in actors(table)}
    return {each: names[each] for each in targets(table, plan.attempt.action, actor)}


def _likely(
    draft: Acting, plan: ActionPlan, names: Mapping[str, str], likely: Collection[str]
) -> tuple[Iterable[tuple[str, str]], Node]:
    """The rest are a tap away: a full table's names would push the scene off the screen."""
    if not likely or len(likely) == len(names):
        return names.items(), None
    shown = [each for each in names.items() if draft.anyone or each[0] in (*likely, plan.attempt.target)]
    return shown, toggle(_("Someone else"), draft, "anyone")


def opponent(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Node:
    """The other side, each with how far away they are."""

    def target(key: str, name: str) -> Node:
        away, who = _distance(table, actor.id, key), fighter(table, key)
        name = name if who.facing else who.token
        return chip(
            [strong[isolated(name)], " ", small[away] if away else None],
            choose(draft, target=key),
            key == plan.attempt.target,
            name=joined([_("Target {name}", name=name), away], ", "),
        )

    likely = [each.id for each in opponents(table, actor)]
    shown, rest = _likely(draft, plan, target_names(table, plan), likely)
    return div(class_="targets", role="group", aria_label=_("Target"))[
        [target(*each) for each in shown], rest
    ]


def _distance(table: Table, actor_id: str, target_id: str) -> str:
    if not zones.map_of(table):
        return ""
    away = zones.distance(table, actor_id, target_id)
    if away is None:
        return _("No way through")
    return ngettext("{count} zone away", "{count} zones away", away) if away else _("Same zone")


def scene_or_someone(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan, title: str) -> Node:
    names = target_names(table, plan)
    if actor.id in names:
        names[actor.id] = _("Themself")
    likely = (
        [*names] if len(names) <= FEW_TARGETS else [SCENE, *(each.id for each in opponents(table, actor))]
    )
    shown, rest = _likely(draft, plan, names, likely)
    return pick(draft, "target", shown, title, rest, now=plan.attempt.target)
