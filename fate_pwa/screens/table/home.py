"""The table: inviting players, and the log."""

from itertools import islice

from htpy import Node, div, p

from fate_pwa.fate.campaign import convention
from fate_pwa.fate.campaign.convention import Pause
from fate_pwa.fate.characters.characters import heroes
from fate_pwa.fate.characters.fate_points import refresh_all
from fate_pwa.fate.characters.players import namesakes
from fate_pwa.log.replay import Verdict
from fate_pwa.table import history, seats
from fate_pwa.table.mending import unreadable
from fate_pwa.table.records import Seat
from fate_pwa.table.state import Table
from fate_pwa.text import _, listed, ngettext
from fate_pwa.ui.address import reachable_address
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import Attrs, finish, link, tap
from fate_pwa.ui.unsent import sends_by_link, unsent_moves
from fate_pwa.ui.widgets.clock import clock
from fate_pwa.ui.widgets.controls import button, entry, heading, hint, primary, row
from fate_pwa.ui.widgets.log import RECENT, log
from fate_pwa.ui.widgets.offline import offline_line
from fate_pwa.ui.widgets.pause import pausing
from fate_pwa.ui.widgets.spotlight import spotlight

from ..keeping.offer import offer
from ..prep.pieces import first_scene
from .campaign import campaign, night_is_due


class Inviting(Draft):
    kept = False
    address: str = ""  # set while the link is shown


async def page(app: App) -> Page:
    inviting, invite = app.draft(Inviting), None
    if inviting.address:
        from .invite import invitation  # links and signatures wait until they are asked for

        invite = [
            await invitation(app, inviting.address),
            button(_("Hide the link"), tap(_hide_link), kind="quiet"),
        ]
    lines = list(islice(history.lines(app.session), RECENT + 1))
    body = [
        _returning(app),
        _sending(app),
        invite,
        entry(
            _("An update is ready"),
            _("Your tables are kept"),
            tap(lambda app: app.phone.apply_update()),
            end=_("Restart"),
        )
        if app.phone.update_waits()
        else None,
        _warnings(app),
        _agreed(app),
        campaign(app),
        row(
            button(_("Players"), link(url("table/seats"))),
            button(_("Scan a table"), link(url("join/scan"))),
            button(_("Tables"), link(url("table/tables"))),
            button(_("More"), link(url("table/more"))),
        ),
        _take_home(app) or offline_line(app),
        offer(app),
        spotlight(app.table),
        heading(_("Log")),
        log(lines[:RECENT]),
        button(_("The whole log"), link(url("table/log")), kind="quiet") if lines[RECENT:] else None,
    ]
    return Page(app.table.settings.name, body, _dock(app))


def _dock(app: App) -> Node:
    table, paused = app.table, bool(app.table.find(Pause, "pause"))
    invite, pause = (_("Invite players"), tap(_invite)), (_("Pause card"), pausing())
    if not table.is_gm:
        return div(class_="row whole")[button(*invite), primary(*pause, disabled=paused)]
    if start := _next_step(table):
        return [row(button(*pause, disabled=paused), button(*invite)), primary(*start)]
    if not (heroes(table) or seats.guests(table)):
        return primary(*invite)  # no game to pause yet
    return div(class_="row whole")[button(*pause, disabled=paused), primary(*invite)]


def _next_step(table: Table) -> tuple[str, Attrs] | None:
    """Once there are players, what the GM needs more than the invitation."""
    if not seats.players(table):
        return None
    if night_is_due(table):
        return _("A new game night"), finish(url("table"), refresh_all)
    return first_scene(table)


def _agreed(app: App) -> Node:
    left, limits = clock(app.table), convention.slot_of(app.table).limits
    return [
        button(left, link(url("table/convention"))) if left else None,
        hint(_("Kept out of this game: {limits}", limits=limits)) if limits else None,
    ]


def _sending(app: App) -> Node:
    if not sends_by_link(app.session):
        return None
    count = unsent_moves(app.phone, app.session)
    detail = ngettext("{count} move hasn’t been sent", "{count} moves haven’t been sent", count)
    return entry(
        _("Send my moves"), detail if count else _("None since your last link"), link(url("table/send"))
    )


def _returning(app: App) -> Node:
    table = app.table
    return [
        entry(
            _("Is {name} on a new phone?", name=seat.name),
            _("Move their hero to it"),
            link(url("table/seat", seat.id)),
        )
        for seat in (seats.players(table) if table.is_gm else [])
        if namesakes(table, seat)
    ]


def _warnings(app: App) -> Node:
    unread = Verdict.UNKNOWN in app.session.shared.log.verdicts.values()
    damaged = len(unreadable(app.table))
    older = (
        [app.table.seat_name(seat) for seat in sorted(app.connection.status.older)] if app.connection else []
    )
    update = _(
        "An older Four Dice can’t play with this one. Ask {names} to go online and update. Nothing will "
        "be lost.",
        names=listed(older),
    )
    return [
        p(class_="notice bad", id="older")[update] if older else None,
        entry(
            ngettext("{count} damaged record", "{count} damaged records", damaged),
            _("Left off the table"),
            link(url("keeping/damage")),
        )
        if damaged
        else None,
        hint(
            _(
                "Another phone has a newer Four Dice, and some of its moves don’t show here. "
                "Go online to update."
            )
        )
        if unread or (app.connection and app.connection.status.newer)
        else None,
        entry(_("The GM removed this seat"), "", tap(_sit_again), end=_("Take a new one"))
        if app.session.removed
        else None,
    ]


def _take_home(app: App) -> Node:
    """A guest on a laptop's Wi-Fi has no offline copy, and what this address stores is gone with it."""
    if app.table.is_gm or app.phone.offline() != "unavailable":
        return None
    return [
        entry(
            _("Take my character home"),
            _("{name}. This address keeps no offline copy", name=hero.name),
            link(url("sheet/export", hero.id)),
        )
        for hero in heroes(app.table)
        if hero.player == app.table.seat
    ]


async def _sit_again(app: App) -> None:
    from fate_pwa.sync.seating import take_new_seat

    app.sit_at(await take_new_seat(app.session, app.table.get(Seat, app.table.seat).name))


def _hide_link(app: App) -> None:
    app.drafts.forget(Inviting)
    app.phone.scroll_to_top()


async def _invite(app: App) -> None:
    from .invite import go_live

    app.draft(Inviting).address = await reachable_address(app)
    await go_live(app)
    app.phone.scroll_to_top()
