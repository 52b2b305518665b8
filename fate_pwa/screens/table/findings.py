"""What the phone check's trials find, and what each finding means to a player."""

from typing import NamedTuple

from msgspec import Struct

from fate_pwa.text import _, joined, pgettext
from fate_pwa.text.numbers import decimal
from fate_pwa.ui.phone import Risk

from ..keeping.offer import RISKS
from .awake import NO_WAKE_LOCK


class Finding(Struct, frozen=True):
    """As `adapters/trials.js` reports it."""

    outcome: str = "untried"
    milliseconds: int | None = None
    error: str = ""  # the browser's name for it


class Trial(NamedTuple):
    title: str
    meanings: dict[str, str]  # by outcome
    on_its_own: bool = False  # it asks for permission or covers the page, so it has its own button


WORKS, FAILED = pgettext("a check", "Works"), pgettext("a check", "Failed")
NOT_TRIED = pgettext("a check", "Not tried")
VERDICTS = {
    "works": WORKS,
    "running": pgettext("a check", "Trying…"),
    "absent": pgettext("a check", "Not on this browser"),
    **dict.fromkeys(("failed", "refused"), FAILED),
    **dict.fromkeys(("untried", "waiting", "nowhere", "alone"), NOT_TRIED),
}

_SHEET_OPENED = _("The share sheet opened.")
TRIALS = {
    "launch": Trial(pgettext("of the app", "Launch"), {}),
    "storage": Trial(
        _("Storage"),
        {
            "works": _("A test note was saved, read back and deleted."),
            "failed": _("Play can’t be saved here. Free some space, allow site data, and reload."),
        },
    ),
    "offline": Trial(
        _("Offline copy"),
        {
            "works": _("The whole app is on this phone, so it opens with no network."),
            "waiting": _("It is still being saved. Stay online, and check again in a minute."),
            "absent": _("The app needs a network each time it opens. An https address usually cures this."),
            "failed": _("Part of the app is missing. Go online, free some space, and check again."),
        },
    ),
    "image": Trial(
        _("Memory image"),
        {
            "works": _("The app started from a saved image of its memory, which is the quick way."),
            "waiting": _("This launch didn’t use it. To try the quick start, reload and check again."),
            "absent": _("The quick start needs the offline copy. The app only opens more slowly."),
            "refused": _("This browser couldn’t start from it. The app only opens more slowly."),
            "failed": _("It wasn’t saved, so the app opens more slowly. Free some space, and reload."),
        },
    ),
    "relay": Trial(
        _("Relay"),
        {
            "works": _("A test message went there and back, so this phone can play live."),
            "nowhere": _("This site offers no relay, or can’t be reached."),
            "alone": _("You chose to keep this phone offline at this table."),
            "failed": _("No answer, so no live play. Check your connection, or try another network."),
        },
    ),
    "awake": Trial(
        _("Keep the screen awake"),
        {
            "works": _("The screen can stay lit during play. Turn that on under Table, More."),
            "absent": NO_WAKE_LOCK,
            "failed": _("The phone refused. Turn off its battery saver, or set a longer screen timeout."),
        },
    ),
    "camera": Trial(
        _("Camera"),
        {
            "works": _("It gave a picture, so it can scan codes. It is off again, and nothing was kept."),
            "absent": _("There is no camera to use here. Try the phone’s own camera app, or paste."),
            "refused": _("It isn’t allowed. Allow the camera in the browser’s settings for this site."),
            "failed": _("No picture came. Close other apps that use the camera, and allow it when asked."),
        },
        on_its_own=True,
    ),
    "link": Trial(
        _("Sharing a link"),
        {
            "works": _SHEET_OPENED,
            "absent": _("Copy links instead, and paste them into a chat."),
            "failed": _("This phone couldn’t share it. Copy it instead."),
        },
        on_its_own=True,
    ),
    "file": Trial(
        _("Sharing a file"),
        {
            "works": _SHEET_OPENED,
            "absent": _("Save backups as files instead."),
            "failed": _("This phone couldn’t share it. Save it instead."),
        },
        on_its_own=True,
    ),
}


def meaning(name: str, finding: Finding, risk: Risk) -> str:
    if name == "launch" and finding.milliseconds is not None:
        return _("The app was ready after {seconds} s.", seconds=decimal(finding.milliseconds / 1000, ".1f"))
    lasting = RISKS[risk] if (name, finding.outcome) == ("storage", "works") else ""
    return joined([TRIALS[name].meanings.get(finding.outcome), lasting], " ")


def report(findings: dict[str, Finding], device: str) -> str:
    """The words in brackets are the same in every language, for whoever is sent it."""
    lines = ["Four Dice"]
    for name, each in findings.items():
        time = "" if each.milliseconds is None else f"{each.milliseconds} ms"
        verdict = joined([TRIALS[name].title, VERDICTS[each.outcome]], ": ")
        lines.append(f"{verdict} [{joined([f'{name}={each.outcome}', time, each.error], ' ')}]")
    return "\n".join([*lines, "", device])
