"""The stunt, a runner, the chase's settings and splitting up."""

from functools import partial

from htpy import Node

from fate_pwa.table.records import Deed, change
from fate_pwa.table.state import Table
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page
from fate_pwa.ui.taps import act, finish, link
from fate_pwa.ui.widgets.controls import button, chip, chips, heading, hint, primary, row, several
from fate_pwa.ui.widgets.records import bin_button

from ..kit.inputs import choice, number, options, sets, switch, text
from ..kit.parts import Pages, add_and_open, editor, reference
from . import chase_page, chases, rules
from .chase_page import at
from .chases import D20Chase, D20Runner, Pursuit
from .rules import FOOT, SKILLS, Skill

FITS = [(2, _("Very apt +2")), (0, _("Fits")), (-2, _("Poor fit −2"))]


class D20Split(Draft):
    leaving: list[str] = []


def stunt_page(app: App, chase_id: str) -> Page:
    pursuit = Pursuit(app.table, chase_id)
    chase = pursuit.chase
    skills = [
        chip(
            label,
            act(_use, chase.id, skill),
            chase.move != "open" and skill == chase.skill,
        )
        for skill, label in rules.STUNTS.items()
    ]
    body: Node = [
        text(_("The stunt"), chase, "stunt", example=_("Over the fish stalls")),
        heading(_("Skill")),
        chips(
            skills,
            chip(
                _("Open ground, no roll"), sets(chase, "move", "open", _("open ground")), chase.move == "open"
            ),
        ),
        None if chase.move == "open" else [_own_way(each) for each in pursuit.runners],
        hint(_("If the GM forbids a runner’s skill, they pick another or Stay.")),
    ]
    return editor(_("The stunt"), body, at())


def _use(table: Table, chase_id: str, skill: Skill) -> Deed:
    chase = table.get(D20Chase, chase_id)
    return Deed(
        _("{name}: the stunt uses {skill}", name=chase.name, skill=SKILLS[skill]),
        change(chase, move="run", skill=skill),
    )


def _own_way(runner: D20Runner) -> Node:
    label = _("Uses {skill}", skill=SKILLS[runner.skill]) if runner.skill else _("Use another skill")
    return [
        choice(_("The skill’s fit for {name}", name=runner.name), runner, "fit", FITS),
        button(
            label,
            link(at("skill", runner.id)),
            name=_("{label}: {name}", label=label, name=runner.name),
            kind="quiet",
        ),
    ]


def skill_page(app: App, runner_id: str) -> Page:
    runner = app.table.get(D20Runner, runner_id)
    skills = [(None, _("The stunt’s skill")), *((each, SKILLS[each]) for each in rules.STUNTS)]
    back = at("stunt", runner.chase)
    return editor(runner.name, choice(_("This round"), runner, "skill", skills), back)


def runner_page(app: App, runner_id: str) -> Page:
    runner = app.table.get(D20Runner, runner_id)
    pursuit = Pursuit(app.table, runner.chase)
    may_lead = not runner.pursuer and runner != pursuit.lead
    body: Node = [
        text(pgettext("of a person", "Name"), runner, "name"),
        options(_("Side"), runner, "pursuer", [(False, _("Flees")), (True, _("Pursues"))]),
        button(
            _("Take the lead"), sets(pursuit.chase, "lead", runner.id, _("{name} leads", name=runner.name))
        )
        if may_lead
        else None,
        number(_("Position, ft"), runner, "position", step=5 * FOOT, scale=FOOT),
        number(_("Rounds impaired"), runner, "impaired"),
        number(_("Speed, ft"), runner, "speed", step=5),
        number(_("Constitution"), runner, "constitution"),
        hint(
            _("On a mount, give the mount’s speed and Constitution. With no score, give 0: it never tires.")
        ),
        chips(switch(_("Endurance feat"), runner, "endurance"), switch(_("Run feat"), runner, "run")),
        heading(_("Skill modifiers")),
        [number(name, runner, skill) for skill, name in SKILLS.items()],
        bin_button(runner.id, at()),
    ]
    return editor(runner.name, body, at())


def more_page(app: App, chase_id: str) -> Page:
    pursuit = Pursuit(app.table, chase_id)
    chase = pursuit.chase

    def add(label: str, pursuer: bool) -> Node:
        action = partial(chases.add_runner, chase_id=chase.id, pursuer=pursuer)
        return button(label, add_and_open(action, partial(at, "runner")))

    body: Node = [
        row(add(_("Add a pursuer"), True), add(_("Add a target"), False)),
        button(_("Split the group"), link(at("split", chase.id))) if pursuit.targets[1:] else None,
        text(_("Name"), chase, "name"),
        number(_("Lead to hide, ft"), chase, "threshold", step=10),
        hint(_("60 ft where hiding places abound, up to 180 ft in the open.")),
        chips(switch(_("Roll Stealth when hiding"), chase, "rolled_stealth")),
        number(_("Shooting range, ft"), chase, "range", step=10),
        hint(_("0 for no limit. From half the range on, the target has partial cover.")),
        number(_("Round"), chase, "round"),
        button(
            _("End the chase"),
            finish(at(), lambda table: chases.end(table, chase.id, "stopped")),
            kind="danger",
        ),
    ]
    return editor(_("The chase"), body, at())


def split_page(app: App, chase_id: str) -> Page:
    pursuit, draft = Pursuit(app.table, chase_id), app.draft(D20Split)

    body: Node = [
        several(draft.leaving, [(each.id, each.name) for each in pursuit.targets], _("Who breaks away")),
        several(draft.leaving, [(each.id, each.name) for each in pursuit.pursuers], _("Who follows them")),
        hint(_("Each part becomes a chase of its own. A part that nobody follows gets away.")),
    ]
    split = finish(at(), lambda table: chases.split(table, chase_id, draft.leaving), D20Split)
    return Page(_("Split the group"), body, primary(_("Split up"), split), back=at("more", chase_id))


PAGES: Pages = {
    "": chase_page.page,
    "stunt": stunt_page,
    "skill": skill_page,
    "runner": runner_page,
    "more": more_page,
    "split": split_page,
    "reference": reference(__file__, at()),
}
