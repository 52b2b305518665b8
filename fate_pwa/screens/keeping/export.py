"""A file of every table, of this one, or of its preparation."""

import time
from contextlib import suppress

from htpy import Node

from fate_pwa.fate.prep.plans import preparation
from fate_pwa.formats.backup import Backup, fitting, write_backup, write_for_players, write_preparation
from fate_pwa.log.store import StoreFailed
from fate_pwa.sync.bundle import pack
from fate_pwa.sync.copies import copy_of, is_untouched
from fate_pwa.table.album import hashes_in, pictures_at
from fate_pwa.table.membership import memberships
from fate_pwa.table.session import Session
from fate_pwa.text import _, joined, ngettext
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.widgets.controls import hint, panel

from ..paper.saving import file_name, ways_out

PRIVATE = _("It holds your keys and everything hidden, so whoever has it can play as you. Don’t pass it on.")
BACK_IN = _("Keep it somewhere off this phone. On a new one, tap Sheet, then “Import a file”.")


class _Pictures:
    def __init__(self) -> None:
        self.wanted: set[str] = set()
        self.packed: list[str] = []

    async def add(self, session: Session, hashes: set[str] | None = None) -> None:
        hashes = pictures_at(session.table()) if hashes is None else hashes
        self.wanted |= hashes
        with suppress(StoreFailed):
            self.packed = fitting([*self.packed, *await session.album.read(hashes)])


def day(moment: int) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(moment // 1000))


async def page(app: App) -> Page:
    name, pictures = app.table.settings.name, _Pictures()
    match app.route.arg():
        case "players":
            title, called = _("For players"), _("{table} for players", table=name)
            text = write_for_players(name, await pack(app.session))
            lines = [
                _("{table}, as its players see it.", table=name),
                _("It holds nothing hidden and no keys. Importing it takes a seat."),
            ]
        case "preparation":
            records = preparation(app.table) if app.table.is_gm else []
            if not records:
                raise Refusal(_("Nothing has been prepared at this table yet. Start under Scene, Prepare."))
            title, called = _("Preparation"), _("{table} preparation", table=name)
            await pictures.add(app.session, hashes_in(records))
            text = write_preparation(name, records, pictures.packed)
            lines = [
                _("What you prepared for {table}, as it was before play.", table=name),
                _("It holds your secrets, but no keys. Another GM can import it and run it."),
            ]
        case "table":
            title, called = _("This table"), joined([name, day(app.table.now)], " ")
            await pictures.add(app.session)
            text = write_backup(Backup(app.table.now, [await copy_of(app.session)], pictures.packed))
            lines = [_("{table}, with its log and its bin.", table=name), PRIVATE, BACK_IN]
        case _:
            title, called = _("Back up everything"), _("Four Dice backup {date}", date=day(app.table.now))
            text, summary = await _everything(app, pictures)
            lines = [summary, PRIVATE, BACK_IN]
    if app.phone.services.unsaved and app.route.arg() in ("", "table"):
        lines[0] = joined([lines[0], _("What couldn’t be saved is in it too.")], " ")
    if count := len(pictures.wanted) - len(pictures.packed):
        lacking = ngettext(
            "It lacks {count} picture, which isn’t on this phone or doesn’t fit.",
            "It lacks {count} pictures, which aren’t on this phone or don’t fit.",
            count,
        )
        lines.insert(1, lacking)
    body: Node = [panel(lines[0], dir="auto"), [hint(line) for line in lines[1:]]]
    return Page(title, body, ways_out(app, file_name(called, "json"), text), url("keeping"))


async def _everything(app: App, pictures: _Pictures) -> tuple[str, str]:
    services, here = app.phone.services, app.session
    copies = [await copy_of(here)]
    await pictures.add(here)
    try:
        for member in (await memberships(services.store)).values():
            if member.table_id != here.table_id:
                session = await Session(services, member).open()
                if not is_untouched(session) or services.unsaved:
                    copies.append(await copy_of(session))
                    await pictures.add(session)
        is_whole = True
    except StoreFailed:
        is_whole = False
    names = joined((copy.member.name for copy in copies), ", ")
    summary = (
        ngettext("{count} table: {names}.", "{count} tables: {names}.", len(copies), names=names)
        if is_whole
        else _("Storage isn’t answering, so this is only what the app can still reach: {names}.", names=names)
    )
    return write_backup(Backup(services.now(), copies, pictures.packed)), summary
