"""A contest, with each side's victories."""

from htpy import Node, div, span

from fate_pwa.fate.challenges import contest as contests
from fate_pwa.fate.challenges import entrants, pursuit, rounds, setup
from fate_pwa.fate.challenges.kinds import Contest
from fate_pwa.rules.ladder import rated, skill_at
from fate_pwa.table.editing import edit
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import DraftAbout
from fate_pwa.ui.icons import icon
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, link, tap
from fate_pwa.ui.widgets.controls import button, chip, panel, row, step
from fate_pwa.ui.widgets.fields import draft_field
from fate_pwa.ui.widgets.skills import best_few, skill_words

from .arena import arena, decides, entrant_panel, mine_first, next_step, own_side, watched, working
from .road import road, victories_of


class Twist(DraftAbout):
    text: str = ""


def page(app: App) -> Page:
    return contest_page(app, watched(app, Contest))


def contest_page(app: App, contest: Contest) -> Page:
    table, chase = app.table, bool(contest.quarry)
    ending = (pursuit if chase else contests).ending(table, contest)
    between = not ending and not rounds.rolled(table, contest)
    body = [
        road(table, contest) if chase else None,
        _twist(app, contest) if contest.twist and between and table.is_gm else None,
        [_side(app, contest, key, between) for key in mine_first(app, contest, contest.entrants)],
    ]
    own = own_side(app, contest, contests.rolling(contest))
    chance = contests.chance(table, contest, own) if own else None
    dock = next_step(
        app, contest, contests.roll, contests.settle, _("Roll the exchange"), _("Score the exchange"), chance
    )
    for key in contest.entrants:
        if between and contests.advantage_roll(table, contest, key):
            settling = link(url("challenge/advantage", contest.id, key))
            dock = step(
                _("Settle the advantage"), settling, ours=decides(app, contest, key), whose=_("that side")
            )
    return arena(app, contest, body, dock, ending, _("Exchange {round}", round=contest.round), chase=chase)


def _side(app: App, contest: Contest, key: str, between: bool) -> Node:
    table, side = app.table, contest.entrants[key]
    name = entrants.name_of(table, side)
    detail = [
        _("No roll this exchange") if side.out else working(table, contests.parts(table, contest, side)),
        _("against {rating}", rating=rated(table.edition, side.difficulty)) if contest.fixed else "",
        _("a threat") if side.threat else "",
    ]
    advantage = link(url("challenge/advantage", contest.id, key))
    pips = span(
        class_="victories",
        role="img",
        aria_label=victories_of(contest, key),
    )[
        (
            span(class_="won")[icon("check")] if index < side.score else span
            for index in range(contest.victories)
        )
    ]
    trying = between and not side.out
    return entrant_panel(
        app,
        contest,
        key,
        joined(detail),
        _skills(table, contest, key) if trying and decides(app, contest, key) else None,
        row(
            None if contest.quarry else pips,
            button(
                _("Put in the lead"),
                act(pursuit.put_in_the_lead, contest.id, key),
                name=joined([_("Put in the lead"), name], ": "),
            )
            if between and contest.quarry not in ("", key)
            else None,
            button(_("Advantage first"), advantage, name=_("Advantage first for {name}", name=name))
            if trying
            else None,
        ),
        chance=contests.chance(table, contest, key) if trying else None,
    )


def _skills(table: Table, contest: Contest, key: str) -> Node:
    """The contest's own and the sheet's best, since a side may try another way in each exchange."""
    side, edition = contest.entrants[key], table.edition
    sheet, now = entrants.sheet_of(table, side), side.skill or contest.skill
    if sheet is None:
        return None
    best = [skill for skill, _rating in sheet.ranked_skills()]
    likely = [*dict.fromkeys(filter(None, [contest.skill, *best]))]

    def option(skill: str) -> Node:
        label = skill_at(edition, skill, sheet.rating(skill))
        picking = act(setup.edit_entrant, contest.id, key, label, skill=skill, rating=None)
        shown = skill_words(edition, skill, sheet.rating(skill))
        return chip(shown, picking, skill == now and side.rating is None, name=label)

    skills = best_few(likely, now)
    return div(class_="row skills", role="group", aria_label=_("{name} uses", name=sheet.name))[
        map(option, skills)
    ]


def _twist(app: App, contest: Contest) -> Node:
    placing = tap(_place_twist, contest.id)
    return panel(
        draft_field(
            _("The twist, as an aspect"),
            app.drafts.about(Twist, contest.id),
            "text",
            enter=placing,
            example=_("Sudden Fog"),
        ),
        row(
            button(_("Place it"), placing),
            button(_("No twist"), act(edit, contest, "twist", None, _("no twist this time"))),
        ),
    )


async def _place_twist(app: App, contest_id: str) -> None:
    draft = app.draft(Twist)
    await app.do(lambda table: contests.add_twist(table, contest_id, draft.text))
    draft.text = ""
