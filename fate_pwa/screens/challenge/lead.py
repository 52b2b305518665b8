"""Following one lead: who goes, the roll, and the clues that it reaches."""

from functools import partial

from htpy import Node, div, li, ol, span, strong

from fate_pwa.fate.challenges import leads
from fate_pwa.fate.challenges.leads import Clue, Lead
from fate_pwa.fate.challenges.rounds import chance_against
from fate_pwa.fate.characters.characters import cast
from fate_pwa.fate.rolls.rolls import parts_label, result
from fate_pwa.rules.ladder import rated, with_value
from fate_pwa.rules.odds import percent
from fate_pwa.table.state import Table
from fate_pwa.text import _, either, listed, ngettext
from fate_pwa.ui.app import App
from fate_pwa.ui.icons import icon
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, link
from fate_pwa.ui.widgets.controls import button, chip, chips, heading, hint, primary, prose, section
from fate_pwa.ui.widgets.dice_pad import roll_step
from fate_pwa.ui.widgets.in_hand import laid_out, purse, rolls_in_hand
from fate_pwa.ui.widgets.preparing import plan_or


def page(app: App) -> Page:
    table = app.table
    lead = table.get(Lead, app.route.arg())
    roll = leads.roll_of(table, lead)
    total = result(table, roll) if roll else lead.total
    choosing = total is None and lead.id not in table.hidden
    clues = [_clue(table, lead, each, total) for each in leads.clues_of(table, lead)]
    body = [
        prose(lead.text),
        _party(table, lead) if choosing else None,
        section(_("Clues"), [ol(class_="tiers")[clues]] if clues else []),
        hint(_("This lead turned up nothing.")) if lead.total is not None and not clues else None,
        button(_("Edit the lead"), link(url("challenge/clues", lead.id))) if table.is_gm else None,
    ]
    hand = rolls_in_hand(app, [roll] if roll else [])
    return Page(
        lead.name,
        *laid_out(app, hand, body, _dock(app, lead, total)),
        plan_or(app, url("scene")),
        rule="challenges",
        purse=purse(app),
    )


def _party(table: Table, lead: Lead) -> Node:
    roller, parts = leads.best_effort(table, lead)
    party = leads.party_of(table, lead)
    heroes = [each for each in cast(table) if not each.npc or each in party]
    spent = [each.name for each in leads.on_a_second_lead(table, lead)]
    skills = either(map(table.edition.skill_name, lead.skills))
    return [
        heading(
            _("Who follows it, with {skills}", skills=skills)
            if skills
            else _("Who follows it, with any skill")
        ),
        chips(
            [
                chip(
                    with_value(each.name, max(map(each.rating, lead.skills or each.skills), default=0)),
                    act(leads.follow, lead.id, each.id, each not in party),
                    each in party,
                )
                for each in heroes
            ],
            name=_("Who follows it"),
        ),
        hint(
            _(
                "{name} rolls for everyone: {skill}.",
                name=roller.name,
                skill=parts_label(table.edition, parts),
            )
            if roller
            else _("Nobody is on it yet, so the roll adds no skill.")
        ),
        hint(
            ngettext(
                "{names} already followed a lead in this scene: the rule is one each.",
                "{names} already followed a lead in this scene: the rule is one each.",
                len(spent),
                names=listed(spent),
            )
        )
        if spent
        else None,
    ]


def _clue(table: Table, lead: Lead, clue: Clue, total: int | None) -> Node:
    hidden = clue.id in table.hidden
    state: Node
    if not hidden:
        state = [icon("check"), _("Learned")]
    elif total is None:
        chance = chance_against(table, leads.best_effort(table, lead)[1], clue.tier)
        state = [icon("eye-off"), _("Hidden · {chance}", chance=percent(chance))]
    else:
        state = [
            icon("eye-off"),
            _("Reached") if clue.tier <= total else _("Short by {margin}", margin=clue.tier - total),
        ]
    reached = not hidden or (total is not None and clue.tier <= total)
    return li(class_=["tier", {"reached": reached, "learned": not hidden}])[
        div(class_="between")[strong[rated(table.edition, clue.tier)], span(class_="state")[state]],
        prose(clue.text),
    ]


def _dock(app: App, lead: Lead, total: int | None) -> Node:
    table, own = app.table, app.roller
    if lead.id in table.hidden and not leads.clues_of(table, lead):
        return primary(_("Write the clues"), link(url("challenge/clues", lead.id)))
    if lead.id in table.hidden:
        show, plan = act(leads.show, lead.id), plan_or(app, "")
        if plan:
            return [button(_("Show the players"), show), primary(_("Done"), link(plan))]
        return primary(_("Show the players"), show)
    party = leads.party_of(table, lead)
    if total is None and own and not own.npc and own not in party and not (party and table.is_gm):
        return primary(_("Send {name}", name=own.name), act(leads.follow, lead.id, own.id, True))
    if total is None:
        goes = not table.is_gm and own in party
        waiting = hint(_("This rolls for everyone on it, so wait for any others.")) if goes else None
        following = partial(leads.roll_lead, lead_id=lead.id)
        return [waiting, roll_step(app, _("Follow the lead"), following, ours=table.is_gm or goes)]
    clues = leads.earned(table, lead, total) if leads.roll_of(table, lead) else []
    done = primary(_("Done"), link(plan_or(app, url("scene"))))
    if lead.total is not None and not clues:
        return done
    if not table.is_gm:
        return [
            hint(_("A higher total learns more, so invoke now if you mean to. Then the GM reveals.")),
            done,
        ]
    label = (
        ngettext("Reveal {count} clue", "Reveal {count} clues", len(clues))
        if clues
        else _("Nothing turns up")
    )
    return primary(label, act(leads.reveal, lead.id))
