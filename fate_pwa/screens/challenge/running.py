"""What is under way, as links for the Scene screen."""

from htpy import Node

from fate_pwa.rules.ladder import listed
from fate_pwa.table.challenges import leads
from fate_pwa.table.challenges.kinds import Challenge, challenges
from fate_pwa.table.challenges.leads import Lead
from fate_pwa.table.state import Table

from ..parts.controls import entry
from ..route import url
from ..taps import link


def running(table: Table) -> Node:
    return [
        *(challenge_entry(each) for each in challenges(table)),
        *(lead_entry(table, each) for each in leads.open_leads(table)),
        *(
            lead_entry(table, each)
            for each in table.all(Lead)
            if each.total is not None and leads.roll_of(table, each)
        ),
    ]


def address(challenge: Challenge) -> str:
    return url(f"challenge/{challenge.form}", challenge.id)


def challenge_entry(challenge: Challenge) -> Node:
    who = ", ".join(dict.fromkeys(each.name for each in challenge.entrants.values()))
    kind = "" if challenge.name == challenge.title else challenge.title
    return entry(challenge.name, " · ".join(filter(None, [kind, who])), link(address(challenge)))


def lead_entry(table: Table, lead: Lead) -> Node:
    if lead.id in table.hidden:
        state = "Hidden lead"
    elif lead.total is not None:
        state = "Lead, followed"
    else:
        state = "Lead, rolled" if leads.roll_of(table, lead) else "Lead"
    who = listed([each.name for each in leads.party_of(table, lead)]) or ", ".join(lead.skills)
    return entry(lead.name, " · ".join(filter(None, [state, who])), link(url("challenge/lead", lead.id)))
