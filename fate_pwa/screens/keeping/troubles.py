"""Prompts about storage. The frame loads this only when there is something to say."""

from htpy import Node

from fate_pwa.log.store import UNSEEN, only
from fate_pwa.rules.values import fitted
from fate_pwa.text import _, joined, ngettext
from fate_pwa.ui.app import App
from fate_pwa.ui.prompts import prompt
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import link, tap
from fate_pwa.ui.widgets.controls import button

MOST_NAMED = 3
LONGEST_NAMED = 80


def troubles(app: App) -> Node:
    return [_unsaved(app), _damaged(app)]


def _unsaved(app: App) -> Node:
    unsaved = app.phone.services.unsaved
    if not unsaved or app.route.path == "keeping/export":
        return None
    moves = [each.says or _("A change") for each in unsaved[-MOST_NAMED:]]
    more = len(unsaved) - len(moves)
    named = [fitted(move, LONGEST_NAMED) for move in moves]
    says = joined([*named, ngettext("and {count} more", "and {count} more", more) if more else ""], "; ")
    return prompt(
        "unsaved",
        _("Not saved, so not done:"),
        joined([says, _("It is lost if you close the app.")], ". "),
        button(_("Try again"), tap(_retry), kind="go"),
        button(_("Export it"), link(url("keeping/export"))),
        button(_("Let it go"), tap(lambda _app: unsaved.clear())),
    )


async def _retry(app: App) -> None:
    services = app.phone.services
    await services.store.write({}, {key: row for each in services.unsaved for key, row in each.rows.items()})
    services.unsaved.clear()
    await app.session.open()
    app.say(_("Saved"))


def _damaged(app: App) -> Node:
    if not app.session.shared.damaged:
        return None
    text = _("A damaged record was set aside. The rest is open.")
    return prompt("damage", _("Storage:"), text, button(_("See what"), tap(_look)))


async def _look(app: App) -> None:
    app.session.shared.damaged = False
    app.go(url("keeping/damage"))
    await app.phone.services.store.write({}, {}, [only(UNSEEN)])
