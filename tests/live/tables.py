"""A live table of make-believe phones, on the real screens."""

from msgspec.structs import replace

from fate_pwa.fate.characters.aspects import Aspect, place_card
from fate_pwa.formats.link import write_link
from fate_pwa.screens.table.invite import ticket
from fate_pwa.sync.bundle import pack
from tests.air import Air
from tests.means import run
from tests.phone import Phone, joined, with_heroes, words


def live_table(**options):
    """The GM, Ann playing Vera, and Bob playing Tomas."""
    air = Air(**options)
    gm = with_heroes("Vera", "Tomas", air=air)
    ann, bob = joined(gm.invite(), "Vera", "Ann", air=air), joined(gm.invite(), "Tomas", "Bob", air=air)
    air.run()
    return air, gm, ann, bob


def short_link(phone):
    phone.invite()
    return phone.qr


def link_of(phone):
    """The table link, from any phone, without a tap."""
    return write_link(phone.origin, replace(ticket(phone.app), bundle=run(pack(phone.app.session))))


def scanned_in(air, link, name=""):
    phone = joined(link, name=name, air=air)
    air.run()
    return phone


def do(phone, action, *args):
    run(phone.app.run(lambda app: app.do(lambda table: action(table, *args))))
    return phone


def place(phone, text, hidden=False):
    return do(phone, place_card, "", text, "sticky", 1, hidden)


def cards(phone):
    return [card.text for card in phone.table.all(Aspect) if card.lasts != "sheet"]


def header(phone: Phone):
    return words(phone.page.select_one("#live-state"))


def agree(*phones):
    logs = [phone.app.session.shared.log for phone in phones]
    return all((log.heads, log.records) == (logs[0].heads, logs[0].records) for log in logs)
