"""Setting up an attempt in place: on whom, with what, against what."""

from collections.abc import Callable

from htpy import Node, div, strong

from fate_pwa.fate.conflict import attempts, rolling, turns
from fate_pwa.fate.conflict.attempts import SPREADS, Kind, attempt_id
from fate_pwa.fate.conflict.fighters import Fighter, best_skills, fighter, rating
from fate_pwa.fate.conflict.plan import QUESTIONS, ActionPlan, Intent, chance_of, plan_action
from fate_pwa.fate.conflict.targets import targets, treatable
from fate_pwa.rules.dice import FATE_DICE, swaps_d6s
from fate_pwa.rules.ladder import rated, skill_at
from fate_pwa.rules.odds import percent
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.taps import choose, tap
from fate_pwa.ui.widgets.controls import chip, chips, count_stepper, heading, hint
from fate_pwa.ui.widgets.dice_pad import Work, roll_button
from fate_pwa.ui.widgets.direction import isolated
from fate_pwa.ui.widgets.skills import best_few, skill_words

from .acting import Acting, put_down, watch
from .hand import Aim, Hand
from .leverage import keeping_scale
from .setups import SETUPS


def setting_up(app: App, actor: Fighter, draft: Acting, others: Node) -> Hand:
    """`others` are the buttons for doing something else instead."""
    table = app.table
    action: Kind = next((each for each in SETUPS if each == draft.action), "attack")
    possible, wounds = targets(table, action, actor), {each.id for each in treatable(table)}
    intent = Intent(
        action,
        actor.id,
        # Another phone may have removed what was picked.
        target=draft.target if draft.target in possible else None,
        aspect=draft.aspect if action != "care" or draft.aspect in wounds else "",
        skill=draft.skill,
        difficulty=draft.difficulty,
        resisted=draft.resisted,
        answers=[each in draft.answers for each in QUESTIONS],
        blocker=draft.blocker,
        removes=draft.removes,
        scale_kept=draft.scale_kept,
        weight=draft.weight,
        d6s=draft.d6s,
        spread=next((each for each in SPREADS if each == draft.spread), ""),
    )
    plan = plan_action(table, intent)
    attempt, setup, chance = plan.attempt, SETUPS[action](table, actor, draft, plan), chance_of(table, plan)
    shown = intent._replace(target=attempt.target, skill=attempt.skill, aspect=attempt.aspect)
    label = _("Roll it")
    if action == "attack" and not attempt.spread:
        label = _("Attack {name}", name=fighter(table, attempt.target).token)
    if chance is not None and not attempt.spread:
        label = joined([label, percent(chance)])
    title = attempts.describe(table, attempt)
    return Hand(
        strong[isolated(title)],
        [
            _likely_skills(table, draft, plan),
            others,
            roll_button(app, label, rolling_it(lambda: shown._replace(text=draft.text)), plan.roll),
        ],
        [
            _every_skill(table, draft, plan),
            setup.controls,
            keeping_scale(table, draft, plan),
            count_stepper(_("d6s for Fate dice"), draft, "d6s", 0, FATE_DICE.size)
            if swaps_d6s(table.edition)
            else None,
            hint(_prospects(table, plan)),
        ],
        title,
        setup.rule,
        aim=Aim(possible, attempt.target, lambda target: choose(draft, target=target), bool(draft.action)),
    )


def rolling_it(intent: Callable[[], Intent]) -> Work:
    """`intent` is asked at the tap, because typing doesn't redraw the page."""

    async def run(app: App) -> None:
        await app.do(lambda table: rolling.met_by_foes(table, rolling.begin(table, intent())))
        put_down(app)
        watch(app, attempt_id(intent().actor))

    return run


def _skill(table: Table, draft: Acting, plan: ActionPlan, skill: str) -> Node:
    value = rating(table, plan.attempt.actor, skill, turns.scope_of(table))
    return chip(
        skill_words(table.edition, skill, value),
        choose(draft, skill=skill, all_skills=False),
        skill == plan.attempt.skill,
        name=skill_at(table.edition, skill, value),
    )


def _likely_skills(table: Table, draft: Acting, plan: ActionPlan) -> Node:
    def unfold(app: App) -> None:
        draft.all_skills = not draft.all_skills
        app.phone.scroll_to_top()

    skills = best_few(plan.skills, plan.attempt.skill)
    return div(class_="row skills", role="group", aria_label=_("{name} uses", name=plan.roll.who))[
        [_skill(table, draft, plan, each) for each in skills],
        chip(pgettext("skills", "All"), tap(unfold), draft.all_skills, name=_("All skills")),
    ]


def _every_skill(table: Table, draft: Acting, plan: ActionPlan) -> Node:
    if not draft.all_skills:
        return None
    every = [_skill(table, draft, plan, each) for each in best_skills(table, plan.attempt.actor)]
    return [heading(_("All skills")), chips(every)]


def _prospects(table: Table, plan: ActionPlan) -> str:
    skill, own = table.edition.skill_name(plan.attempt.skill), rated(table.edition, plan.roll.modifier)
    against = plan.defence.modifier if plan.defence else plan.roll.difficulty
    chance = chance_of(table, plan)
    if plan.defence and chance is None:
        return joined([skill, own], ": ")
    if against is None or chance is None:
        return _("{skill}: Rolls at {rating}. The total is the block’s strength.", skill=skill, rating=own)
    return _(
        "{skill}: {rating} against {opposition}: {chance}",
        skill=skill,
        rating=own,
        opposition=rated(table.edition, against),
        chance=percent(chance),
    )
