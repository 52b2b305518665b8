"""Making the map: a ready layout, then its names and borders."""

from htpy import Node, div

from fate_pwa.fate.conflict import zones
from fate_pwa.fate.conflict.zones import Map
from fate_pwa.table.state import Table
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, link
from fate_pwa.ui.widgets.board import zone_map
from fate_pwa.ui.widgets.controls import button, chip, chips, empty, heading, hint, panel, primary, stepper
from fate_pwa.ui.widgets.fields import saved_field


def page(app: App) -> Page:
    table, back, chart = app.table, url("scene"), zones.map_of(app.table)
    layouts = chips([button(name, act(zones.lay_out, name)) for name in zones.LAYOUTS], name=_("Layouts"))
    if chart is None:
        return Page(
            _("Map"),
            [empty(_("Start from a layout, then rename its zones.")), layouts],
            back=back,
            rule="zones",
        )
    body = [
        zone_map(table, chart),
        button(_("A picture behind it"), link(url("scene/picture", chart.id))),
        heading(_("Zones")),
        [_name(key, _numbered(number), name) for number, (key, name) in enumerate(chart.zones.items(), 1)],
        hint(_("Clear a name to remove the zone.")),
        button(_("Add a zone"), act(zones.name_zone, table.new_id(), _numbered(len(chart.zones) + 1))),
        heading(_("Borders")),
        [_border(table, chart, first, second) for first, second in chart.pairs()],
        heading(_("Start again from")),
        layouts,
        button(_("Put the map away"), finish(back, zones.remove_map), kind="danger"),
    ]
    return Page(_("Map"), body, primary(_("Done"), link(back)), back, rule="zones")


def _numbered(number: int) -> str:
    return _("Zone {number}", number=number)


def _name(key: str, title: str, name: str) -> Node:
    return saved_field(title, f"zone-{key}", name, lambda table, text: zones.name_zone(table, key, text))


def _border(table: Table, chart: Map, first: str, second: str) -> Node:
    border = chart.border(first, second)
    title = pgettext(
        "the border between two zones",
        "{first} to {second}",
        first=chart.zones[first],
        second=chart.zones[second],
    )
    return panel(
        div(class_="row end")[
            saved_field(
                title,
                f"border-{first}-{second}",
                border.name,
                lambda table, text: zones.edit_border(table, first, second, "name", text),
                example=_("Door"),
            ),
            chip(
                _("Wall"),
                act(zones.edit_border, first, second, "closed", not border.closed),
                border.closed,
                name=_("Wall: {border}", border=title),
            ),
        ],
        stepper(
            _("Border"),
            border.value,
            *(act(zones.shift_border, first, second, delta) for delta in (-1, 1)),
        )
        if table.edition.borders and not border.closed
        else None,
    )
