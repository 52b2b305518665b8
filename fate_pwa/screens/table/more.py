"""Names, and the way to everything that isn't play."""

from fate_pwa.fate.characters import fate_points
from fate_pwa.table import seats
from fate_pwa.table.records import Seat
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import finish, link
from fate_pwa.ui.widgets.controls import entry
from fate_pwa.ui.widgets.dice_pad import dice_choice
from fate_pwa.ui.widgets.fields import saved_field


def page(app: App) -> Page:
    table, back = app.table, url("table")
    body = [
        saved_field(_("Table name"), "table", table.settings.name, seats.rename_table)
        if table.is_gm
        else None,
        saved_field(_("Your name"), "seat", table.get(Seat, table.seat).name, seats.rename_seat),
        dice_choice(app),
        entry(_("A new game night"), _("Every hero refreshes"), finish(back, fate_points.refresh_all))
        if table.is_gm
        else None,
        entry(
            _("A new scenario"),
            _("Fate points go back to exactly the refresh"),
            finish(back, lambda table: fate_points.refresh_all(table, new_scenario=True)),
        )
        if table.is_gm and table.edition.scenarios_reset_points
        else None,
        entry(
            _("Rules in use"),
            _("{edition}, with house rules", edition=table.edition.name)
            if table.settings.house_rules
            else table.edition.name,
            link(url("house")),
        ),
        entry(_("Language"), app.phone.languages()[app.phone.language()], link(url("table/language"))),
        entry(_("Search"), "", link(url("table/search"))),
        entry(_("The whole log"), "", link(url("table/log"))),
        entry(_("Rules reference"), "", link(url("rules"))),
        entry(_("Convention"), _("The clock, limits, running it again"), link(url("table/convention"))),
        entry(_("Backups and the bin"), "", link(url("keeping"))),
        entry(_("Print and export"), "", link(url("paper"))),
        entry(_("Keep the screen awake"), "", link(url("table/awake"))),
        entry(_("Other games"), "", link(url("games"))),
        entry(_("About Four Dice"), _("The phone check, and licences"), link(url("table/about"))),
    ]
    return Page(_("More"), body, back=back)
