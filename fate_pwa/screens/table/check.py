"""Tries what play needs on this very phone, and gives a report that holds nothing of any table."""

import msgspec
from htpy import Node, div, label, p, span, strong, textarea

from fate_pwa.sync.channel import is_relay
from fate_pwa.text import _, listed
from fate_pwa.ui.app import App
from fate_pwa.ui.phone import Trials
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import Step, bind, gesture
from fate_pwa.ui.widgets.controls import button, hint, panel, primary
from fate_pwa.ui.widgets.sharing import copying

from .findings import FAILED, TRIALS, VERDICTS, WORKS, Finding, meaning, report

_COLOURS = {WORKS: "good", FAILED: "bad"}


async def page(app: App) -> Page:
    trials = await app.phone.trials()
    findings = _findings(app, trials)
    text = report(findings, trials.device())
    body: list[Node] = [
        # The trials tell this element of each finding, and stop when it goes.
        div(bind("tick", lambda app, value: _sum_up(app, trials)), id="trials")[
            hint(_("This tries what play needs, and changes no table. The report holds no game data."))
        ],
        [_line(app, trials, name, finding) for name, finding in findings.items()],
        label(class_="field")[span[_("Report")], textarea(id="report", readonly=True, rows=6)[text]],
    ]
    dock = [
        button(_("Copy the report"), copying(text, _("Copied"))),
        primary(_("Run the check"), gesture(lambda app: _run(app, trials))),
    ]
    return Page(_("Check this phone"), body, dock, url("table/about"))


def _findings(app: App, trials: Trials) -> dict[str, Finding]:
    found = msgspec.json.decode(trials.findings(), type=dict[str, Finding])
    if app.session.member.alone:
        found["relay"] = Finding("alone")
    return {name: found.get(name, Finding()) for name in TRIALS}


def _line(app: App, trials: Trials, name: str, finding: Finding) -> Node:
    trial, verdict = TRIALS[name], VERDICTS[finding.outcome]
    says = meaning(name, finding, app.phone.risk())
    return panel(
        p[
            strong[trial.title],
            " ",
            span(class_=_COLOURS.get(verdict))[verdict],
        ],
        hint(says) if says else None,
        button(
            _("Try it"),
            gesture(lambda app: trials.start(name, app.phone.address())),
            name=_("Try it: {what}", what=trial.title),
        )
        if trial.on_its_own
        else None,
        button(_("Reload the app"), gesture(lambda app: app.phone.restart()))
        if (name, finding.outcome) == ("image", "waiting")
        else None,
        kind="trial",
        id=f"trial-{name}",
    )


def _run(app: App, trials: Trials) -> Step:
    for name, trial in TRIALS.items():
        if not trial.on_its_own and name != "relay":
            trials.start(name, "")
    return None if app.session.member.alone else _try_the_relay(app, trials)


async def _try_the_relay(app: App, trials: Trials) -> None:
    channel = app.session.member.channel
    relay = (channel and channel.relay) or await app.phone.site_relay()
    trials.start("relay", relay if is_relay(relay) else "")


def _sum_up(app: App, trials: Trials) -> None:
    findings = _findings(app, trials)
    if any(each.outcome == "running" for each in findings.values()):
        return
    failed = [TRIALS[name].title for name, each in findings.items() if VERDICTS[each.outcome] is FAILED]
    says = _("Failed: {checks}", checks=listed(failed)) if failed else _("Nothing has failed so far")
    if not (app.notice and app.notice.text == says):  # findings that come together are told once
        app.say(says, bad=bool(failed))
