"""Whether this phone's screen stays lit while the app is open."""

from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import tap
from fate_pwa.ui.widgets.controls import hint, primary

SETTING = "awake"  # adapters/page.js reads it after each drawing
NO_WAKE_LOCK = _(
    "This browser or address can’t keep the screen awake. "
    "Set a longer screen timeout in the phone’s own settings instead."
)


def page(app: App) -> Page:
    title, back = pgettext("a phone's display", "Screen"), url("table/more")
    if not app.phone.can_stay_awake():
        return Page(title, hint(NO_WAKE_LOCK), back=back)
    on = bool(app.phone.recall(SETTING))
    body = [
        hint(
            _("The screen stays awake while Four Dice is showing.")
            if on
            else _("The screen sleeps as it usually does, which saves the battery.")
        ),
        hint(_("This is for this phone only. A phone that is low on battery may sleep anyway.")),
    ]
    switch = tap(lambda app: app.phone.remember(SETTING, "" if on else "on"))
    return Page(title, body, primary(_("Let it sleep") if on else _("Keep it awake"), switch), back)
