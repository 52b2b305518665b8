"""One member: in play, their sheet, and their experience."""

from typing import Annotated

from htpy import Node
from msgspec import Meta

from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page
from fate_pwa.ui.taps import Attrs, act, choose, finish, link
from fate_pwa.ui.widgets.controls import button, chips, entry, heading, hint, primary, row
from fate_pwa.ui.widgets.records import bin_button

from ..kit.inputs import choice, number, sets, switch, text
from ..kit.numbers import decimal
from ..kit.parts import editor, figures
from . import party, ranks, rules
from .book_pages import at
from .party import MedievalMember, Score
from .trial_pages import MedievalAttempt


class MedievalEarning(Draft):
    level: Score = 1
    chance: Annotated[int, Meta(ge=0, le=100)] = 50


def condition(table: Table, member: MedievalMember) -> list[str]:
    complaint = member.complaint or _("a complaint")
    notes = [
        _("Endurance {left} of {whole}", left=decimal(member.endurance_left, 2), whole=member.endurance)
        if member.wounds
        else "",
        _("exhausted") if party.is_exhausted(table, member) else "",
        _("{complaint} until hour {hour}", complaint=complaint, hour=member.complaint_hours)
        if party.is_ailing(table, member)
        else "",
        ngettext("{count} day unfed", "{count} days unfed", member.days_unfed) if member.days_unfed else "",
    ]
    return [note for note in notes if note]


def member_page(app: App, member_id: str) -> Page:
    table = app.table
    member, here = table.get(MedievalMember, member_id), at("member", member_id)
    rank, head = ranks.rank(table, member), ranks.leader(table)
    may_deputise = not rank and head and head.calling != member.calling
    charisma, leadership = member.losses
    body: Node = [
        figures(
            [
                (_("Leadership"), decimal(member.leadership, 10)),
                (
                    _("Endurance"),
                    _("{left} of {whole}", left=decimal(member.endurance_left, 2), whole=member.endurance),
                ),
                (_("Combat XP"), str(member.combat_xp)),
            ]
        ),
        hint(
            _(
                "Down {charisma} Charisma and {leadership} Leadership.",
                charisma=charisma,
                leadership=decimal(leadership, 10),
            )
        )
        if any(member.losses)
        else None,
        row(
            button(_("Details"), link(at("sheet", member.id))),
            button(_("Experience"), link(at("experience", member.id))),
            button(_("Roll Luck"), finish(here, lambda table: party.roll_luck(table, member_id))),
        ),
        _challenges(table, member),
        number(_("Wounds"), member, "wounds", step=2, scale=2),
        number(_("Hours of toil today"), member, "toil"),
        chips(switch(_("Exhausted"), member, "exhausted")),
        hint(_("Exhausted by the day’s toil."))
        if party.is_exhausted(table, member) and not member.exhausted
        else None,
        number(_("Days without food"), member, "days_unfed"),
        number(_("Complaint until hour"), member, "complaint_hours"),
        text(_("The complaint"), member, "complaint", example=_("Toothache"))
        if member.complaint_hours
        else None,
        chips(
            button(_("Make Leader"), act(ranks.appoint, member.id, "leader")) if rank != "leader" else None,
            button(_("Make Deputy"), act(ranks.appoint, member.id, "deputy")) if may_deputise else None,
        ),
    ]
    roll = choose(app.draft(MedievalAttempt), at("attempt"), member=member.id)
    return Page(member.name, body, primary(_("Make a roll"), roll), back=at(), note=ranks.RANKS[rank])


def _challenges(table: Table, member: MedievalMember) -> Node:
    def against(rival: MedievalMember) -> Attrs:
        return finish(at("challenge"), lambda table: ranks.challenge(table, member.id, rival.id))

    rival = ranks.next_rival(table, member)
    found = []
    if rival:
        office = _("The Leader") if ranks.rank(table, rival) == "leader" else _("The Deputy")
        found.append(entry(_("Challenge {name}", name=rival.name), office, against(rival)))
    victors = (table.find(MedievalMember, each) for each in member.beaten_by)
    return found + [
        entry(_("Counter-challenge {name}", name=each.name), _("To win back what was lost"), against(each))
        for each in victors
        if each and each != rival
    ]


def sheet_page(app: App, member_id: str) -> Page:
    member, back = app.table.get(MedievalMember, member_id), at("member", member_id)
    suggested = decimal(member.suggested_leadership, 10)
    leadership: Node = [
        hint(_("{suggested}, by a formula that we couldn’t check against the book.", suggested=suggested)),
        button(
            _("Set it by hand"),
            sets(member, "own_leadership", member.suggested_leadership or 1, _("Leadership by hand")),
        ),
    ]
    if member.own_leadership:
        leadership = [
            number(_("Leadership"), member, "own_leadership", step=10, scale=10),
            button(
                _("Use the suggested {suggested}", suggested=suggested),
                sets(member, "own_leadership", 0, _("Leadership {suggested}", suggested=suggested)),
            ),
        ]
    body: Node = [
        text(pgettext("of a person", "Name"), member, "name"),
        choice(_("Class"), member, "calling", rules.CALLINGS.items()),
        chips(switch(_("Professional thief"), member, "thief")),
        heading(_("Leadership")),
        leadership,
        heading(_("Characteristics")),
        [number(name, member, key) for key, name in rules.CHARACTERISTICS.items()],
        number(_("Good or bad luck"), member, "luck"),
        heading(_("Levels")),
        [number(_("{track} level", track=name), member, track) for track, name in rules.LEVELS.items()],
        bin_button(member.id, at()),
    ]
    return editor(member.name, body, back)


def experience_page(app: App, member_id: str) -> Page:
    table, draft, back = app.table, app.draft(MedievalEarning), at("member", member_id)
    member = table.get(MedievalMember, member_id)
    fight, feat = rules.combat_xp(member.combat, draft.level), rules.feat_xp(draft.chance)
    body: list[Node] = [
        number(_("Opponent’s level"), draft, "level"),
        button(_("Award {xp} XP for the fight", xp=fight), act(party.award, member.id, fight, "combat")),
        number(_("Chance, %"), draft, "chance", step=5),
        button(
            _("Award {xp} XP for a feat or saving throw", xp=feat),
            act(party.award, member.id, feat, "feat or save"),
        ),
    ]
    for track, name in rules.LEVELS.items():
        due = party.level_due(table, member, track)
        reached = _("{track} level {level}", track=name, level=due)
        body += [
            heading(_("{track} level {level}", track=name, level=getattr(member, track))),
            number(_("{track} XP", track=name), member, f"{track}_xp", step=10),
            button(
                _("Advance to {track} level {level}", track=name, level=due),
                sets(member, track, due, reached),
                kind="go",
            )
            if due
            else None,
        ]
    return editor(member.name, body, back, note=_("Experience"))
