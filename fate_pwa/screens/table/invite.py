"""The link that carries the table and, for a live table, the short one that leads to it."""

from typing import Any

from htpy import Node, p
from msgspec.structs import replace

from fate_pwa.formats.link import Invitation, write_link
from fate_pwa.sync.bundle import pack
from fate_pwa.sync.channel import is_relay, open_channel
from fate_pwa.table import seats
from fate_pwa.text import _, joined, ngettext
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui.address import is_local
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import gesture, link
from fate_pwa.ui.widgets.controls import button, entry, hint, panel, row
from fate_pwa.ui.widgets.qr import MOST_QR_BYTES, qr_code
from fate_pwa.ui.widgets.sharing import copying, shown_text

LONGEST_SHORT_LINK = 400
LONGEST_IN_CHAT = 2000  # a message in Discord
CARRIES = _("It carries the table as it is now, and nothing hidden. Send a new one to pass on changes.")


class Links(Draft):
    """Made again at each tap of this person's, so that another's move never changes one being copied."""

    kept = False
    made_at: int = -1
    holds: Any = None  # the log's heads then
    whole: str = ""
    short: str = ""


async def go_live(app: App) -> None:
    """The first invitation takes the site's relay, if it offers one."""
    if app.table.is_gm and not app.session.member.channel and is_relay(relay := await app.phone.site_relay()):
        await open_channel(app.session, relay)
        if live := (await app.connect()).attend():
            live.keeper.expect_nobody(app.session)


def ticket(app: App, offer: str = "") -> Invitation:
    member = app.session.member
    return Invitation(member.gm_key, app.table.settings.name[:40], member.channel, offer=offer)


async def links(app: App, address: str) -> Links:
    made, short = app.draft(Links), ticket(app)
    if made.made_at != app.taps:
        made.short = _short_link(address, short) if short.channel and short.channel.relay else ""
        try:
            made.whole = write_link(address, replace(short, bundle=await pack(app.session)))
        except Refusal:  # too large
            if not made.short or app.session.member.alone:
                raise
            made.whole = made.short
        made.made_at, made.holds = app.taps, app.session.shared.log.heads
    return made


def _short_link(address: str, short: Invitation) -> str:
    """Shortens the table's name until the link fits."""
    while len(written := write_link(address, short)) > LONGEST_SHORT_LINK and short.name:
        short = replace(short, name=short.name[:-1])
    return written


def handing_on(app: App, title: str, key: str, address: str) -> Node:
    phone, name = app.phone, app.table.settings.name
    share = (
        button(_("Share link"), gesture(lambda _app: phone.share(name, address)))
        if phone.can_share()
        else None
    )
    return [
        shown_text(title, key, address),
        row(button(_("Copy link"), copying(address, _("Link copied"))), share),
    ]


def local_hint(address: str) -> Node:
    if not is_local(address):
        return None
    return entry(
        _("Let other phones in"), _("This link works only on this computer."), link(url("table/hosting"))
    )


def _how_to_join(address: str) -> str:
    on_this_network = address.startswith("http://") and not is_local(address)
    return _("Join this Wi-Fi, then scan") if on_this_network else _("Scan to join")


def _seated(app: App) -> Node:
    names = [app.table.seat_name(seat.id) for seat in seats.players(app.table)]
    count = ngettext("{count} player", "{count} players", len(names))
    return entry(count, joined(names, ", "), link(url("table/seats"))) if names else None


async def invitation(app: App, address: str) -> Node:
    try:
        made = await links(app, address)
    except Refusal as refusal:  # or the whole Table screen would be shut
        return p(class_="notice bad")[refusal.args[0]]
    scanned = made.short or made.whole
    return panel(
        local_hint(address),
        [
            p(id="scan-this")[_how_to_join(address)],
            qr_code(app.phone, scanned, _("The table link as a QR code")),
        ]
        if len(scanned) <= MOST_QR_BYTES
        else None,
        _seated(app),
        _live_links(app, made) if made.short else _carried(app, made),
        id="invitation",
    )


def _live_links(app: App, made: Links) -> Node:
    kept = app.connection.status.kept if app.connection else None
    reach = {
        True: _("It works even while every phone at the table is asleep."),
        False: _("For now, it needs a phone at the table to be online."),
        None: "",
    }[kept]
    who = _("Anyone with the code or a link can take a seat, and sees nothing hidden.")
    return [
        handing_on(app, _("Short link"), "short-link", made.short),
        hint(joined([who, reach], " ")),
        shown_text(_("Table link"), "table-link", made.whole),
        row(
            button(_("Copy table link"), copying(made.whole, _("Link copied"))),
            button(_("No internet?"), link(url("table/offline"))),
        ),
        hint(CARRIES) if made.whole != made.short else None,
    ]


def _carried(app: App, made: Links) -> Node:
    return [
        too_long_for_chat(app, made.whole),
        handing_on(app, _("Table link"), "table-link", made.whole),
        button(_("No internet?"), link(url("table/offline"))),
        hint(CARRIES),
    ]


def too_long_for_chat(app: App, whole: str) -> Node:
    if len(whole) <= LONGEST_IN_CHAT:
        return None
    phone, name, address = app.phone, "four-dice-table.txt", whole.partition("#")[0]
    how = _(
        "To join, open {address}, tap Sheet, then “Import a file”, and choose this file.", address=address
    )
    text = f"{how}\n\n{whole}\n"
    return [
        p(class_="notice")[_("Chat apps would cut this link short. Send it as a file, or show it as codes.")],
        row(
            button(_("Share as a file"), gesture(lambda _app: phone.share_file(name, text)))
            if phone.can_share()
            else None,
            button(_("Save as a file"), gesture(lambda _app: phone.download(name, text))),
        ),
        button(_("Show the table as codes"), link(url("table/codes"))),
    ]
