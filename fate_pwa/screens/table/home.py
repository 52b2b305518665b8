"""The table: inviting players, and the log."""

from ..app import App
from ..drafts import Draft
from ..parts.controls import button, entry, heading, primary, row
from ..parts.log import recent_log
from ..parts.offline import offline_line
from ..parts.spotlight import spotlight
from ..route import Page, url
from ..taps import choose, link, tap


class Inviting(Draft):
    kept = False
    address: str = ""  # set while the link is shown


async def page(app: App) -> Page:
    inviting, invite = app.draft(Inviting), None
    if inviting.address:
        from .invite import invitation  # links and signatures wait until they are asked for

        invite = [
            await invitation(app, inviting.address),
            button("Hide the link", choose(inviting, address=""), kind="quiet"),
        ]
    body = [
        invite,
        entry(
            "An update is ready",
            "Your tables are kept",
            tap(lambda app: app.phone.apply_update()),
            end="Restart",
        )
        if app.phone.update_waits()
        else None,
        row(button("Tables", link(url("table/tables"))), button("More", link(url("table/more")))),
        offline_line(app),
        spotlight(app.table),
        heading("Log"),
        recent_log(app),
        button("The whole log", link(url("table/log")), kind="quiet"),
    ]
    return Page(app.table.settings.name, body, primary("Invite players", tap(_invite)))


async def _invite(app: App) -> None:
    from .invite import is_local

    address = app.phone.address()
    app.draft(Inviting).address = (is_local(address) and await app.phone.lan_address()) or address
    app.phone.scroll_to_top()
