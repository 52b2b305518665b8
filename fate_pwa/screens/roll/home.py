"""The last roll and what can be spent on it, with the next roll set up in the dock."""

from htpy import Node, div, p, span

from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.rolls.plain import latest_roll
from fate_pwa.fate.rolls.rolls import Roll
from fate_pwa.rules.dice import FATE_DICE, pool, swaps_d6s
from fate_pwa.rules.ladder import rated
from fate_pwa.rules.values import HIGHEST_RATING
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import choose, link, nudge, tap
from fate_pwa.ui.widgets.controls import button, chip, count_stepper, hint, stepper
from fate_pwa.ui.widgets.dice_pad import roll_button
from fate_pwa.ui.widgets.odds import odds_panel
from fate_pwa.ui.widgets.offers import advice, best_offers, plain_offer, unlisted_offer
from fate_pwa.ui.widgets.offline import offline_line
from fate_pwa.ui.widgets.rolls import big_result, small_result
from fate_pwa.ui.widgets.skills import best_few, skill_words

from .setup import RollSetup, chosen_skill, planned, roll, summary

OFFERED = 3
HOW_IT_ROLLS = {
    4: _("Four dice, each plus, minus or blank, add to your skill."),
    2: _("Of a plus die and a minus die, the lower one counts."),
    0: _("Your skill alone decides whether you succeed."),
}


def page(app: App) -> Page:
    table, setup, character = app.table, app.draft(RollSetup), app.roller
    plan, last, skill = planned(app), latest_roll(table), chosen_skill(app)
    opposed = setup.opposed and setup.against is not None
    odds = odds_panel(
        table.edition, plan.own.modifier, plan.against, opposed=plan.rival is not None, d6s=plan.own.d6s
    )
    # Someone else's roll would be paid for by them, under this character's name and coin.
    if last is None or last.on != plan.own.on:
        body = [unrolled(app), odds]
    elif setup.last == summary(plan):
        body = [big_result(app, last), _spending(app, last), odds]
    else:
        body = [big_result(app, last), odds, _spending(app, last)]
    if character and character.filling_in and skill in set(table.edition.skills) - set(character.skills):
        body.insert(1, button(_("Not on the sheet yet: fill it in"), link(url("sheet/skills", character.id))))
    against = _("nothing") if setup.against is None else rated(table.edition, setup.against)
    dock = [
        _top_skills(app, character, skill) if character and skill else _number(app),
        stepper(
            _("Opposed by") if opposed else _("Against"),
            against,
            tap(_shift_against, -1),
            tap(_shift_against, 1),
            link(url("roll/options")),
        ),
        count_stepper(_("d6s for Fate dice"), setup, "d6s", 0, FATE_DICE.size)
        if swaps_d6s(table.edition)
        else None,
        roll_button(app, pgettext("verb", "Roll"), roll, plan.own),
    ]
    title = character.name if character else "Four Dice"
    return Page(title, body, dock, note=_("In secret") if setup.secret else "", rule="dice", purse=character)


def unrolled(app: App) -> Node:
    count = pool(app.table.edition).size
    return div(class_="result")[
        div(class_="dice waiting", aria_hidden="true")[(span(class_="die") for _die in range(count))],
        p(class_="sum")[HOW_IT_ROLLS[count]],
        offline_line(app),
    ]


def _spending(app: App, last: Roll) -> Node:
    table = app.table
    rival = table.find(Roll, last.versus)
    return [
        small_result(app, rival) if rival else None,
        hint(advice(table, last)),
        best_offers(table, last, OFFERED),
        None if last.on else unlisted_offer(table, last),
        plain_offer(table, last),
        button(_("All aspects and adjustments"), link(url("roll/invoke", last.id))),
    ]


def _top_skills(app: App, character: Character, chosen: str) -> Node:
    names = best_few([*dict(character.ranked_skills())], chosen)
    setup = app.draft(RollSetup)
    return div(class_="row skills")[
        (
            chip(
                skill_words(app.table.edition, name, character.rating(name)),
                choose(setup, skill=setup.skill if name == chosen else name),
                name == chosen,
            )
            for name in names
        ),
        button(pgettext("skills", "All"), link(url("roll/skills")), name=_("All skills")),
    ]


def _number(app: App) -> Node:
    setup = app.draft(RollSetup)
    less, more = (nudge(setup, "number", delta, -HIGHEST_RATING, HIGHEST_RATING) for delta in (-1, 1))
    return stepper(_("Skill"), rated(app.table.edition, setup.number), less, more, link(url("roll/skills")))


def _shift_against(app: App, delta: int) -> None:
    """Below the foot of the ladder there is nothing to roll against."""
    setup = app.draft(RollSetup)
    value = 0 if setup.against is None else min(setup.against + delta, HIGHEST_RATING)
    setup.against = value if value >= min(app.table.edition.ladder) else None
