"""The chase as it is played, and the rest after it."""

from htpy import Node

from fate_pwa.rules.ladder import signed
from fate_pwa.rules.odds import percent
from fate_pwa.text import _, joined, ngettext, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Preference
from fate_pwa.ui.route import Page
from fate_pwa.ui.taps import act, link
from fate_pwa.ui.widgets.cards import card
from fate_pwa.ui.widgets.controls import button, chip, chips, empty, hint, panel, primary, row
from fate_pwa.ui.widgets.records import bin_button
from fate_pwa.ui.widgets.standings import news

from ..kit.inputs import even_chips, number, options, sets, switch
from ..kit.parts import SHELF, addresses, advance, headline, how_it_works, panel_head
from . import chases, rounds, rules
from .chases import D20Chase, D20Runner, Pursuit
from .rounds import feet
from .track import track

at = addresses(__package__)
ENDINGS: dict[chases.Ending, tuple[str, str]] = {
    "escaped": (_("They got away"), _("Only tracking or asking around can find them now.")),
    "fight": (_("They stand and fight"), _("Go on to ordinary combat.")),
    "stopped": (_("The chase is over"), ""),
}
DECLARED = {
    "follow": _("will follow"),
    "raise": _("will raise"),
    "shoot": _("will shoot"),
    "stay": _("will stay"),
}


class D20Watching(Preference):
    chase: str = ""


def page(app: App, _subject: str) -> Page:
    draft, every = app.draft(D20Watching), app.table.all(D20Chase)
    body: Node
    if not every:
        body = [
            empty(_("The leader names a stunt and its DC. Whoever matches it keeps up.")),
            how_it_works(at),
        ]
        start = act(lambda table: chases.start(table, table.new_id()))
        return Page(_("d20 chase"), body, primary(_("Start a chase"), start), back=SHELF)
    if draft.chase not in [each.id for each in every]:
        draft.chase = every[-1].id
    pursuit = Pursuit(app.table, draft.chase)
    chase = pursuit.chase
    body, dock = _over(pursuit) if chase.ending else _running(pursuit)
    switcher = (
        options(_("Chases"), draft, "chase", [(each.id, each.name) for each in every]) if every[1:] else None
    )
    note = "" if chase.ending else _("Round {round}", round=chase.round)
    return Page(chase.name, [switcher, body, how_it_works(at)], dock, back=SHELF, note=note)


def _running(pursuit: Pursuit) -> tuple[Node, Node]:
    chase, more = pursuit.chase, link(at("more", pursuit.chase.id))
    if not (pursuit.targets and pursuit.pursuers):
        lines = [panel(panel_head(each.name, "", at("runner", each.id))) for each in pursuit.runners]
        lacking = empty(_("A chase needs someone fleeing and someone pursuing."))
        return [lacking, lines], primary(_("Add runners"), more)
    rolled = chase.stage == "rolled"
    body: Node = [
        card(chase.stunt, _("The leader’s stunt")) if chase.stunt else None,
        track(pursuit),
        [(_rolled if rolled else _declaring)(pursuit, each) for each in pursuit.runners],
        hint(_("Last round: {sentence}.", sentence=chase.last)) if chase.last and not rolled else None,
        button(_("More"), more),
    ]
    if not rolled:
        return body, _choices(pursuit)
    lowered = pursuit.move == "run" and pursuit.lead.total < chase.dc
    return body, [
        news(_("The leader failed, so the DC drops to {total}.", total=pursuit.lead.total))
        if lowered
        else None,
        number(_("Stealth"), chase, "stealth") if pursuit.move == "hide" else None,
        primary(
            _("Get away") if rounds.escapes(pursuit) else _("Move everyone"), advance(rounds.move, chase.id)
        ),
    ]


def _choices(pursuit: Pursuit) -> Node:
    chase, go = pursuit.chase, advance(rounds.roll, pursuit.chase.id)
    if pursuit.move == "impaired":
        words = _(
            "{name} is impaired. Pursuers may move twice their speed without rolling.", name=pursuit.lead.name
        )
        return [news(words), primary(_("Move everyone"), go)]
    hiding = pursuit.move == "hide"
    stunt = _("Open ground") if chase.move == "open" else rules.SKILLS[chase.skill]
    hide = sets(
        chase, "move", "run" if hiding else "hide", _("the leader runs") if hiding else _("the leader hides")
    )
    picks = row(
        None if hiding else button(_("Stunt: {stunt}", stunt=stunt), link(at("stunt", chase.id))),
        button(_("Stand and fight"), act(chases.end, chase.id, "fight"))
        if rules.catch(pursuit.nearest)
        else chip(_("Hide"), hide, hiding, disabled=not pursuit.may_hide),
    )
    if hiding:
        odds = news(_("Chance to get away: {chance}", chance=percent(rounds.escape_chance(pursuit))))
        return [odds, picks, primary(_("Roll Perception"), go)]
    if pursuit.move == "open":
        return [picks, primary(_("Move everyone"), go)]
    return [picks, number(_("DC"), chase, "dc"), primary(_("Roll the stunt"), go)]


def _head(pursuit: Pursuit, runner: D20Runner, detail: str, end: str) -> Node:
    role = pgettext("is in front", "Leads") if runner == pursuit.lead else _("Flees")
    if runner.pursuer:
        gap = pursuit.gap(runner)
        role = _("{feet} ft ahead", feet=feet(-gap)) if gap < 0 else _("{feet} ft behind", feet=feet(gap))
    tired = pursuit.tired(runner)
    impaired = runner.impaired and ngettext(
        "impaired for {count} round", "impaired for {count} rounds", runner.impaired
    )
    words = [role, detail, rules.STATES[tired] if tired else "", impaired or ""]
    return panel_head(runner.name, joined(words), at("runner", runner.id), end)


def _declaring(pursuit: Pursuit, runner: D20Runner) -> Node:
    doing, rolls = rounds.plan(pursuit, runner), runner in rounds.rollers(pursuit)
    skill: rules.Skill = "perception" if pursuit.move == "hide" else runner.skill or pursuit.chase.skill
    detail = (
        _("{skill} {modifier}", skill=rules.SKILLS[skill], modifier=signed(rounds.modifier(pursuit, runner)))
        if rolls
        else ""
    )
    odds = percent(rounds.chance(pursuit, runner, doing == "raise")) if rolls else ""
    plans = {"follow": _("Follow")}
    if pursuit.move == "run":
        plans["raise"] = _("Raise {chance}", chance=percent(rounds.chance(pursuit, runner, True)))
    plans |= {"shoot": _("Shoot"), "stay": _("Stay")} if runner.pursuer else {"stay": _("Stay")}
    picks = [
        chip(label, sets(runner, "plan", plan, DECLARED[plan]), plan == doing)
        for plan, label in plans.items()
    ]
    declares = runner != pursuit.lead and pursuit.move != "hide" and not runner.impaired
    return panel(
        _head(pursuit, runner, detail, odds),
        news(_("{sentence}.", sentence=runner.earned), "good") if runner.earned else None,
        even_chips(runner.name, picks) if declares else None,
    )


def _rolled(pursuit: Pursuit, runner: D20Runner) -> Node:
    run = rounds.positions(pursuit)[runner.id] - runner.position
    still = _("shoots") if rounds.plan(pursuit, runner) == "shoot" else _("stays")
    if rounds.moves(pursuit, runner) and not runner.pursuer:
        still = _("waits")  # made it, but may not pass the leader
    end = _("+{feet} ft", feet=feet(run)) if run else still
    if runner not in rounds.rollers(pursuit):
        return panel(_head(pursuit, runner, "", end))
    modifier, needs = rounds.modifier(pursuit, runner), rounds.needs(pursuit, runner)
    working = _("needs {total}", total=needs)
    if runner.total == runner.die + modifier:  # a total that was typed in has no die of ours behind it
        working = _(
            "d20 {die} {modifier}, needs {total}", die=runner.die, modifier=signed(modifier), total=needs
        )
    return panel(_head(pursuit, runner, working, end), number(_("Total"), runner, "total", whose=runner.name))


def _over(pursuit: Pursuit) -> tuple[Node, Node]:
    chase = pursuit.chase
    title, sequel = ENDINGS[chase.ending]
    length = ngettext("After {count} round.", "After {count} rounds.", chase.round - 1)
    tired = max(map(pursuit.tired, pursuit.runners), default=0)
    body: Node = [
        headline(title, joined([length, sequel], " ")),
        [
            panel(panel_head(each.name, _recovery(pursuit, each), at("runner", each.id)))
            for each in pursuit.runners
        ],
        number(_("Rounds of rest"), chase, "rest", step=10) if tired else None,
        chips(switch(_("Ran too long to recover quickly"), chase, "overran"))
        if tired == rules.EXHAUSTED
        else None,
        row(
            button(_("Carry on after all"), act(chases.carry_on, chase.id)),
            bin_button(chase.id, at()),
        ),
    ]
    return body, primary(_("Run it again"), act(chases.again, chase.id))


def _recovery(pursuit: Pursuit, runner: D20Runner) -> str:
    chase = pursuit.chase
    waits = rules.recovery(chase.round - 1, pursuit.tired(runner), runner.endurance, overran=chase.overran)
    exhausted, fatigued = (
        ngettext("{count} round of rest ({time})", "{count} rounds of rest ({time})", wait, time=_time(wait))
        for wait in waits
    )
    if chase.rest < waits[0]:
        return _(
            "Exhausted until {short_rest}; fresh at {long_rest}", short_rest=exhausted, long_rest=fatigued
        )
    return _("Fatigued; fresh at {long_rest}", long_rest=fatigued) if chase.rest < waits[1] else _("Fresh")


def _time(rounds_: int) -> str:
    minutes, seconds = divmod(rounds_ * rules.ROUND_SECONDS, 60)
    hours, minutes = divmod(minutes, 60)
    parts = [
        (hours, _("{hours} h", hours=hours)),
        (minutes, _("{minutes} min", minutes=minutes)),
        (seconds, _("{seconds} s", seconds=seconds)),
    ]
    return joined((shown for amount, shown in parts if amount), " ")
