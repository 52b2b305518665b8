"""Every challenge at the table, and the kinds that can be started."""

from fate_pwa.table.challenges import leads
from fate_pwa.table.challenges.leads import Lead

from ..app import App
from ..parts.controls import entry, section
from ..route import Page, url
from ..taps import finish
from .running import lead_entry


def page(app: App) -> Page:
    table = app.table
    lead_id = table.new_id()
    new_lead = finish(url("challenge/clues", lead_id), lambda table: leads.create(table, lead_id))
    body = [
        section("Leads", [lead_entry(table, each) for each in table.all(Lead)]),
        section(
            "Start one",
            [
                entry("A lead", "One roll; the higher it is, the more clues", new_lead)
                if table.is_gm
                else None
            ],
        ),
    ]
    return Page("Challenges", body, back=url("scene"), rule="challenges")
