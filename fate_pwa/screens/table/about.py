"""What Four Dice is, and the way to the phone check and the licences."""

from htpy import p

from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import link
from fate_pwa.ui.widgets.controls import entry, hint


def page(app: App) -> Page:
    body = [
        p[_("Dice, aspect cards, stress tracks and chases for your table. Works offline.")],
        hint(_("Four Dice is free software, and an independent project that no publisher endorses.")),
        entry(_("Check this phone"), _("See what works here, and copy a report"), link(url("table/check"))),
        entry(_("Licences and notices"), _("In English"), link("about.html")),
    ]
    return Page(_("About Four Dice"), body, back=url("table/more"))
