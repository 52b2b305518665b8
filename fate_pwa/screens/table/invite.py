"""The link that carries the table."""

from urllib.parse import urlsplit

from htpy import Node, label, span
from htpy import input as input_

from fate_pwa.formats.link import Invitation, write_link
from fate_pwa.table.parcel import pack

from ..app import App
from ..parts.controls import button, hint, panel, row
from ..parts.qr import MOST_QR_BYTES, qr_code
from ..taps import Step, gesture


def is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.") or host.endswith(".localhost")


async def invitation(app: App, address: str) -> Node:
    name, phone = app.table.settings.name, app.phone
    link = write_link(address, Invitation(app.session.member.gm_key, name, parcel=await pack(app.session)))
    return panel(
        qr_code(phone, link, "The table link as a QR code") if len(link) <= MOST_QR_BYTES else None,
        label(class_="field")[
            span["Table link"], input_(id="table-link", type="text", readonly=True, value=link)
        ],
        row(
            button("Copy link", gesture(lambda app: _copy(app, link))),
            button("Share link", gesture(lambda _: phone.share(name, link))) if phone.can_share() else None,
        ),
        hint(
            "This link works only on this computer. For phones on your Wi-Fi, start it with: "
            "fate-pwa serve --lan"
        )
        if is_local(address)
        else None,
        hint(
            "It carries the table as it is now, and nothing hidden. Send a new one to pass on changes.",
            " It is too long for a QR code." if len(link) > MOST_QR_BYTES else "",
        ),
        id="invitation",
    )


def _copy(app: App, link: str) -> Step:
    copying = app.phone.copy(link)

    async def told() -> None:
        await copying
        app.say("Link copied")

    return told()
