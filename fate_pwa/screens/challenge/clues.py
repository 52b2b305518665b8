"""The GM writes a lead: its name, its clues and the skills that can follow it."""

from htpy import Node

from fate_pwa.fate.challenges import leads
from fate_pwa.fate.challenges.leads import Clue, Lead
from fate_pwa.rules.ladder import rated
from fate_pwa.table.bin import may_bin
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import DraftAbout
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, tap
from fate_pwa.ui.widgets.controls import (
    button,
    chip,
    headed_chips,
    heading,
    hint,
    panel,
    primary,
    stepper,
)
from fate_pwa.ui.widgets.fields import draft_field, saved_field
from fate_pwa.ui.widgets.preparing import plan_or
from fate_pwa.ui.widgets.records import bin_button, record_field


class NewClue(DraftAbout):
    text: str = ""


def page(app: App) -> Page:
    table = app.table
    lead = table.get(Lead, app.route.arg())
    back, adding = url("challenge/lead", lead.id), tap(_add, lead.id)
    tier = rated(table.edition, leads.next_tier(table, lead))
    skills = [
        chip(
            table.edition.skill_name(each),
            act(leads.allow_skill, lead.id, each, each not in lead.skills),
            each in lead.skills,
        )
        for each in dict.fromkeys([*table.edition.skills, *lead.skills])
    ]
    body: list[Node] = [
        record_field(_("Name"), lead, "name"),
        record_field(
            _("What the players know"), lead, "text", example=_("The night porter saw something"), long=True
        ),
        heading(_("Clues")),
        hint(_("Each stays on this phone until a roll reaches it. Rub out its words to take it away.")),
        [_clue(table, each) for each in leads.clues_of(table, lead)],
        draft_field(
            _("A new clue, at {rating}", rating=tier),
            app.drafts.about(NewClue, lead.id),
            "text",
            enter=adding,
        ),
        button(_("Add the clue"), adding),
        headed_chips(_("Skills that can follow it"), skills),
        button(_("Allow another try"), finish(back, lambda table: leads.reopen(table, lead.id)))
        if lead.total is not None or leads.roll_of(table, lead)
        else None,
        bin_button(lead.id, url("challenge")) if may_bin(table, lead.id) else None,
    ]
    return Page(lead.name, body, primary(_("Done"), tap(_done, lead.id)), back, rule="challenges")


def _clue(table: Table, clue: Clue) -> Node:
    hidden = clue.id in table.hidden
    return panel(
        saved_field(
            _("Hidden clue") if hidden else _("Learned clue"),
            clue.id,
            clue.text,
            lambda table, text: leads.reword_clue(table, clue.id, text),
            long=True,
        ),
        stepper(
            _("Takes"),
            rated(table.edition, clue.tier),
            *(act(leads.shift_tier, clue.id, delta) for delta in (-1, 1)),
        ),
        button(_("Give it without a roll"), act(leads.give_clue, clue.id))
        if hidden and clue.on not in table.hidden
        else None,
    )


async def _add(app: App, lead_id: str) -> None:
    draft = app.draft(NewClue)
    await app.do(lambda table: leads.add_clue(table, lead_id, draft.text))
    draft.text = ""


async def _done(app: App, lead_id: str) -> None:
    """A clue that was typed but not added is kept, not lost."""
    if app.draft(NewClue).text.strip():
        await _add(app, lead_id)
    app.go(plan_or(app, url("challenge/lead", lead_id)), replace=True)
