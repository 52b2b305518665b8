"""An attempt's rolls, one above the other, and what each side can spend on its own."""

import htpy
from htpy import Node, div, p, small, span, strong

from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.conflict import attempts, rolling, turns
from fate_pwa.fate.conflict.attempts import Attempt
from fate_pwa.fate.conflict.fighters import best_skills, fighters, played_elsewhere, plays, rating
from fate_pwa.fate.conflict.plan import defences
from fate_pwa.fate.rolls import rolls
from fate_pwa.fate.rolls.rolls import Roll
from fate_pwa.rules.ladder import rated, signed, skill_at
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import DraftAbout
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import Attrs, act, choose, link, tap
from fate_pwa.ui.widgets.controls import button, chip, chips, panel, row, toggle
from fate_pwa.ui.widgets.direction import isolated
from fate_pwa.ui.widgets.offers import likeliest_offers
from fate_pwa.ui.widgets.rolls import dice_row

from .guess import guess_offer

FEW_SKILLS = 5


class Picks(DraftAbout):
    kept = False
    changing: str = ""  # the roll whose skill is being changed
    all_skills: bool = False


def picks_for(app: App, attempt: Attempt) -> Picks:
    return app.drafts.about(Picks, f"{attempt.id} {attempts.rolls_of(app.table, attempt)[0].at}")


def duel(app: App, attempt: Attempt) -> Node:
    table, thrown = app.table, _rolls(app.table, attempt)
    # A player who is attacked reads the verdict as their own.
    ours = thrown[-1] if plays(table, attempt.target) and not plays(table, attempt.actor) else thrown[0]
    verdict = joined([rolls.verdict(table, ours), *(rolls.side_effects(table, it) for it in thrown)], ". ")
    tone = "good" if rolls.succeeds(table, ours) else "bad"
    return panel(
        [_roll(app, attempt, each) for each in thrown],
        p(class_="verdict")[strong(class_=tone)[verdict]] if verdict else None,
        kind="duel",
    )


def _rolls(table: Table, attempt: Attempt) -> list[Roll]:
    return [each for each in attempts.rolls_of(table, attempt) if each]


def _short_name(table: Table, roll: Roll) -> str:
    return next((each.token for each in fighters(table) if each.id == roll.on), roll.who)


def _roll(app: App, attempt: Attempt, roll: Roll) -> Node:
    table, picks = app.table, picks_for(app, attempt)
    name, skill = _short_name(table, roll), rolls.skill_label(table.edition, roll.skill)
    may_change = plays(table, roll.on) and rolling.may_change_skill(table, attempt, roll)
    is_open = may_change and picks.changing == roll.id
    who: Node = [strong[isolated(name)], " ", small[isolated(skill)]]
    if may_change:
        who = htpy.button(
            choose(picks, changing="" if is_open else roll.id, all_skills=False),
            aria_expanded=str(is_open).lower(),
            aria_label=_("Change the skill: {name} {skill}", name=name, skill=skill),
        )[who]
    total = strong[rated(table.edition, rolls.result(table, roll))]
    has_working = len(roll.parts) > 1 or roll.floor or roll.by_hand or roll.difficulty is not None
    return [
        div(class_="thrown")[span(class_="who")[who], dice_row(app, roll, small=True), total],
        _other_skills(table, attempt, roll, picks) if is_open else None,
        p(class_="sum")[isolated(rolls.working(table, roll))] if has_working else None,
    ]


def _other_skills(table: Table, attempt: Attempt, roll: Roll, picks: Picks) -> Node:
    def using(skill: str) -> Attrs:
        async def run(app: App) -> None:
            await app.do(lambda table: rolling.change_skill(table, attempt.id, roll.id, skill))
            picks.changing = ""

        return tap(run)

    defends = roll.on != attempt.actor
    every = best_skills(table, roll.on)
    skills = every if picks.all_skills else (defences(table, attempt) if defends else every)[:FEW_SKILLS]
    scope = turns.scope_of(table)
    return chips(
        [
            chip(
                skill_at(table.edition, each, rating(table, roll.on, each, scope)),
                using(each),
                each == roll.skill.source,
            )
            for each in (skills if table.find(Character, roll.on) else ())
        ],
        toggle(_("All skills"), picks, "all_skills") if table.find(Character, roll.on) else None,
        button(_("Full defence: +2, and no action this exchange"), act(rolling.defend_fully, attempt.id))
        if defends and rolling.may_defend_fully(table, attempt)
        else None,
    )


def spending(app: App, attempt: Attempt) -> Node:
    """The likeliest invokes for each side that this phone plays. The rest are on a page of their own."""
    table, thrown = app.table, _rolls(app.table, attempt)
    ours = [each for each in thrown if plays(table, each.on) and not played_elsewhere(table, each.on)]
    everything = [
        button(
            _("Invoke for {name}", name=_short_name(table, each)), link(url("scene/invoke", each.id, "scene"))
        )
        for each in thrown
    ]
    return [
        [likeliest_offers(table, each, 2 // len(ours), _short_name(table, each)) for each in ours],
        row(everything),
        guess_offer(app, attempt, ours),
        [_spin(table, attempt, each) for each in thrown]
        if attempt.spin and plays(table, attempt.spin)
        else None,
    ]


def _spin(table: Table, attempt: Attempt, roll: Roll) -> Node:
    holder, name = table.name_of(attempt.spin), _short_name(table, roll)
    return row(
        [
            button(
                _("{name}’s spin {amount} on {roller}", name=holder, amount=signed(delta), roller=name),
                act(rolling.use_spin, attempt.id, roll.id, delta),
            )
            for delta in (1, -1)
        ]
    )
