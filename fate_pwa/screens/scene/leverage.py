"""What obstacles and scale offer an attempt, before its roll and after."""

from htpy import Node

from fate_pwa.fate.characters.cards import of_form
from fate_pwa.fate.conflict import obstacles, scale
from fate_pwa.fate.conflict.attempts import Attempt
from fate_pwa.fate.conflict.fighters import plays
from fate_pwa.fate.conflict.obstacles import BlockUse
from fate_pwa.fate.conflict.plan import ActionPlan
from fate_pwa.rules.ladder import signed, with_value
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.taps import act, choose
from fate_pwa.ui.widgets.controls import (
    button,
    chip,
    chips,
    count_stepper,
    headed_chips,
    hint,
    row,
    toggle,
)

from .acting import Acting


def against(table: Table, draft: Acting, plan: ActionPlan) -> Node:
    """The cards with a rating, for a roll that nobody opposes."""
    found = [each for each in obstacles.obstacles(table) if each.id != plan.attempt.actor]
    if not found or plan.attempt.opposed:
        return None
    picked = obstacles.obstacle(table, draft.blocker)
    options = [
        chip(
            with_value(each.text, obstacles.difficulty_of(each)),
            choose(draft, blocker="" if each == picked else each.id, removes=False),
            each == picked,
        )
        for each in found
    ]
    removable = picked and picked.form == "block" and plan.attempt.action == "other"
    return headed_chips(
        _("Against"), options, toggle(_("Remove it"), draft, "removes") if removable else None
    )


def keeping_scale(table: Table, draft: Acting, plan: ActionPlan) -> Node:
    levels = scale.levels_over(table, plan.attempt.actor, plan.attempt.target)
    if not (levels and plan.attempt.opposed):
        return None
    return [
        count_stepper(_("Scale kept for a success"), draft, "scale_kept", 0, levels),
        hint(_("Each level is +1 now, or +2 if the roll succeeds without it.")),
    ]


def spending_scale(table: Table, attempt: Attempt) -> Node:
    if not (plays(table, attempt.actor) and scale.may_spend(table, attempt)):
        return None
    bonus = _("Scale: {gain}", gain=signed(scale.AFTER_SUCCESS))
    tag = _("Scale: {gain}", gain=table.edition.a_tag)
    return row(
        button(bonus, act(scale.for_bonus, attempt.id), kind="free"),
        button(tag, act(scale.for_tag, attempt.id), kind="free") if attempt.action == "maneuver" else None,
    )


def using_blocks(table: Table, attempt: Attempt) -> Node:
    def option(use: BlockUse, block_id: str, label: str) -> Node:
        used = getattr(attempt, use) == block_id
        return chip(label, act(obstacles.use_block, attempt.id, use, block_id, not used), used)

    blocks = of_form(table, "block") if attempt.action == "attack" else []
    found = [
        option("forced_into", each.id, _("Forced into {block}", block=each.text))
        for each in blocks
        if each.weapon and plays(table, attempt.actor)
    ]
    found += [
        option("cover", each.id, _("Cover behind {block}", block=each.text))
        for each in blocks
        if plays(table, attempt.target)
    ]
    return chips(found) if found else None
