"""The controls with which each kind of action is set up. Its plan says which apply."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node

from fate_pwa.fate.characters.aspects import SCENE, Aspect
from fate_pwa.fate.conflict import healing, zones
from fate_pwa.fate.conflict.attempts import Kind
from fate_pwa.fate.conflict.fighters import Fighter
from fate_pwa.fate.conflict.plan import QUESTIONS, ActionPlan
from fate_pwa.fate.conflict.targets import maneuver_aspects, others, treatable
from fate_pwa.rules.fights import USUAL_WEIGHT
from fate_pwa.rules.values import HIGHEST_RATING
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext, pgettext
from fate_pwa.ui.taps import choose
from fate_pwa.ui.widgets.controls import (
    chip,
    chips,
    count_stepper,
    hint,
    ladder_stepper,
    pick,
    several,
    toggle,
)
from fate_pwa.ui.widgets.fields import draft_field

from .acting import Acting
from .leverage import against
from .targets import opponent, scene_or_someone, target_names


class Setup(NamedTuple):
    rule: str  # the topic of the rules reference
    controls: Node


def _difficulty(table: Table, draft: Acting, plan: ActionPlan) -> Node:
    return (
        ladder_stepper(table.edition, _("Difficulty"), draft, "difficulty") if plan.open_difficulty else None
    )


def _attack(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Setup:
    def spread(key: str, label: str) -> Node:
        return chip(label, choose(draft, spread="" if draft.spread == key else key), draft.spread == key)

    many = table.edition.outcomes == "four" and len(others(table, actor)) > 1
    controls = [
        opponent(table, actor, draft, plan),
        _out_of_reach(table, plan),
        chips(spread("split", _("Split it among several targets")), spread("zone", _("Their whole zone")))
        if many
        else None,
    ]
    return Setup("attacks", controls)


def _out_of_reach(table: Table, plan: ActionPlan) -> Node:
    away = zones.distance(table, plan.attempt.actor, plan.attempt.target) or 0
    reach = table.edition.ranges.get(plan.attempt.skill, away)
    says = ngettext(
        "{count} zone away: beyond the usual reach of {reach}.",
        "{count} zones away: beyond the usual reach of {reach}.",
        away,
        reach=reach,
    )
    return hint(says) if away > reach else None


def _maneuver(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Setup:
    def acting_on(aspect: Aspect) -> str:
        if table.edition.outcomes == "four":
            return _("Build on {aspect}", aspect=aspect.text)
        return _("Remove {aspect}", aspect=aspect.text)

    known = [(each.id, acting_on(each)) for each in maneuver_aspects(table, plan.attempt.target)]
    options = [("", pgettext("aspect", "New")), *known]
    controls = [
        hint(_("Make an aspect, to use once for free.")),
        draft_field(_("The aspect"), draft, "text", example=_("Sand in the Eyes"))
        if plan.needs_text
        else None,
        scene_or_someone(table, actor, draft, plan, pgettext("whom", "On")),
        against(table, draft, plan),
        _difficulty(table, draft, plan),
        chips(toggle(_("They resist"), draft, "resisted")) if plan.may_resist else None,
        pick(draft, "aspect", options, _("A new aspect, or one that is there"), now=plan.attempt.aspect)
        if known
        else None,
    ]
    return Setup("maneuvers", controls)


def _declaration(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Setup:
    controls = [
        hint(_("Roll to make a new fact true.")),
        draft_field(_("What is true"), draft, "text", example=_("This Model Always Overheats")),
        several(draft.answers, QUESTIONS.items(), _("Each no makes it 2 harder")),
        scene_or_someone(table, actor, draft, plan, pgettext("whom", "About")),
    ]
    return Setup("maneuvers", controls)


def _assessment(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Setup:
    controls = [
        hint(_("Find an aspect that is there already.")),
        scene_or_someone(table, actor, draft, plan, pgettext("verb", "Study")),
        _difficulty(table, draft, plan),
        draft_field(_("What they find, if it isn’t written yet"), draft, "text"),
    ]
    return Setup("maneuvers", controls)


def _block(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Setup:
    options = [
        (key, _("Prevent something") if key == SCENE else _("Guard {name}", name=name))
        for key, name in target_names(table, plan).items()
    ]
    controls = [
        pick(draft, "target", options, _("Block"), now=plan.attempt.target),
        None
        if plan.attempt.target
        else draft_field(_("What they prevent"), draft, "text", example=_("Anyone reaching the door")),
    ]
    return Setup("special-actions", controls)


def _first_aid(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Setup:
    patient = plan.attempt.target
    controls = [
        pick(draft, "target", target_names(table, plan).items(), _("Patient"), now=patient),
        hint(_("They have had their one try this exchange."))
        if healing.had_first_aid(table, patient)
        else None,
    ]
    return Setup("healing", controls)


def _care(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Setup:
    wound = table.get(Aspect, plan.attempt.aspect)
    options = [(each.id, joined([table.name_of(each.on), each.text], ": ")) for each in treatable(table)]
    controls = [
        pick(draft, "aspect", options, _("Treat"), now=wound.id),
        hint(_("The rules allow one try, and it has had one.")) if healing.had_care(table, wound) else None,
        draft_field(_("Its new name, once it is mending"), draft, "text")
        if table.edition.care == "starts"
        else None,
    ]
    return Setup("healing", controls)


def _other(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Setup:
    controls = [
        draft_field(_("What they try"), draft, "text"),
        against(table, draft, plan),
        _difficulty(table, draft, plan),
    ]
    return Setup("outcomes" if plan.open_difficulty else "special-actions", controls)


def _force(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Setup:
    weight = count_stepper(_("Their weight factor"), draft, "weight", 0, HIGHEST_RATING)
    ordinary = hint(_("An ordinary person’s is {weight}.", weight=USUAL_WEIGHT))
    return Setup("maneuvers", [opponent(table, actor, draft, plan), weight, ordinary])


def _disarm(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Setup:
    return Setup("maneuvers", opponent(table, actor, draft, plan))


def _scavenge(table: Table, actor: Fighter, draft: Acting, plan: ActionPlan) -> Setup:
    controls = [
        draft_field(_("What they look for"), draft, "text"),
        count_stepper(_("Extra requirements"), draft, "difficulty", 0, HIGHEST_RATING),
    ]
    return Setup("outcomes", controls)


SETUPS: dict[Kind, Callable[[Table, Fighter, Acting, ActionPlan], Setup]] = {
    "attack": _attack,
    "maneuver": _maneuver,
    "declaration": _declaration,
    "assessment": _assessment,
    "block": _block,
    "first_aid": _first_aid,
    "care": _care,
    "other": _other,
    "push": _force,
    "throw": _force,
    "disarm": _disarm,
    "scavenge": _scavenge,
}
