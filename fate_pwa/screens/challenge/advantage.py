"""Creating an advantage before an exchange of a contest, at the risk of the exchange's roll."""

from htpy import Node

from fate_pwa.fate.challenges import contest as contests
from fate_pwa.fate.challenges import entrants
from fate_pwa.fate.challenges.kinds import Contest
from fate_pwa.fate.challenges.rounds import modifier
from fate_pwa.fate.rolls.rolls import Part, Roll, skill_label
from fate_pwa.rules.odds import odds
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import DraftAbout
from fate_pwa.ui.route import Page
from fate_pwa.ui.taps import Attrs, choose, finish
from fate_pwa.ui.widgets.cards import card
from fate_pwa.ui.widgets.controls import button, chip, chips, hint, ladder_stepper, primary, toggle
from fate_pwa.ui.widgets.dice_pad import roll_step
from fate_pwa.ui.widgets.fields import draft_field
from fate_pwa.ui.widgets.in_hand import rolls_in_hand
from fate_pwa.ui.widgets.odds import odds_panel
from fate_pwa.ui.widgets.skills import skills_by_rating
from fate_pwa.ui.widgets.standings import news

from .running import address


class Advantage(DraftAbout):
    text: str = ""
    skill: str = ""
    against: int = 2
    opposed: bool = False


def page(app: App) -> Page:
    table, key = app.table, app.route.arg(1)
    draft = app.drafts.about(Advantage, key)
    contest = table.get(Contest, app.route.arg())
    side = entrants.entrant_of(contest, key)
    if tried := contests.advantage_roll(table, contest, key):
        return _settling(app, contest, key, tried)
    sheet = entrants.sheet_of(table, side)
    skill = entrants.skill_of(table, contest, side)
    if sheet and draft.skill:
        skill = Part(draft.skill, sheet.rating(draft.skill))
    body: list[Node] = [
        draft_field(_("The aspect"), draft, "text", example=_("A Shortcut Through the Yards")),
        hint(_("Succeed and you still roll in this exchange. Fail and it may cost you that roll.")),
        odds_panel(table.edition, skill.value, draft.against, opposed=draft.opposed),
        ladder_stepper(
            table.edition, _("Defender’s skill") if draft.opposed else _("Difficulty"), draft, "against"
        ),
        chips(toggle(_("Someone defends"), draft, "opposed")),
        skills_by_rating(
            table.edition,
            sheet,
            lambda name: chip(
                table.edition.skill_name(name), choose(draft, skill=name), name == skill.source
            ),
        )
        if sheet
        else None,
    ]

    def trying(table: Table) -> Deed:
        return contests.try_advantage(table, contest.id, key, draft.text, skill, draft.against, draft.opposed)

    adds = modifier(contests.advantage_parts(table, contest, key, skill))
    chance = odds(table.edition, adds, draft.against, opposed=draft.opposed).meet
    return Page(
        _("Advantage first"),
        body,
        roll_step(app, _("Roll {skill}", skill=skill_label(table.edition, skill)), trying, chance),
        address(contest),
        rule="challenges",
    )


def _settling(app: App, contest: Contest, key: str, tried: Roll) -> Page:
    table, back = app.table, address(contest)

    def settle(cost: contests.Cost) -> Attrs:
        return finish(back, lambda table: contests.settle_advantage(table, contest.id, key, cost), Advantage)

    defence = table.find(Roll, tried.versus)
    may_keep = contests.may_keep_roll(table, tried)
    body: list[Node] = [
        card(contest.entrants[key].task, _("The aspect at stake")),
        rolls_in_hand(app, [each for each in (tried, defence) if each]),
    ]
    dock = [
        news(contests.settle_advantage(table, contest.id, key).says),
        button(_("Keep the roll, and give a free invoke"), settle("invoke")) if may_keep else None,
        primary(_("Take the result"), settle("roll")),
    ]
    return Page(_("Advantage first"), body, dock, back, rule="challenges")
