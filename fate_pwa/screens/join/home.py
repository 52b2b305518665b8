"""A table link: a preview, then Join. Nothing is stored until then."""

from htpy import p

from fate_pwa.formats.link import read_link
from fate_pwa.rules.ladder import counted
from fate_pwa.table.aspects import Aspect
from fate_pwa.table.characters import heroes
from fate_pwa.table.membership import memberships
from fate_pwa.table.parcel import Parcel, unpack, verify
from fate_pwa.table.scene import scene_of
from fate_pwa.table.state import Table

from ..app import App
from ..drafts import Draft
from ..parts.controls import heading, hint, primary
from ..parts.fields import draft_field
from ..route import Page, url
from ..taps import tap


class Joining(Draft):
    kept = False
    name: str = ""


async def page(app: App) -> Page:
    means, parcel = app.phone.means, read_link("/".join(app.route.args)).parcel
    assert parcel
    verify(means.signer, parcel)
    table = Table(parcel.log().records, gm=parcel.table_id, seat="", rng=means.rng, now=means.now())
    seated = parcel.table_id in await memberships(means.store)
    cards = sum(aspect.lasts != "sheet" for aspect in table.all(Aspect))
    join = tap(_join, parcel)
    body = [
        p(class_="total", dir="auto")[table.settings.name],
        hint("You have a seat here already. Joining brings in whatever is new in this link.")
        if seated
        else None,
        heading("Heroes"),
        p(dir="auto")[", ".join(hero.name for hero in heroes(table)) or "None yet"],
        heading("Scene"),
        p(dir="auto")[f"{scene_of(table).name or 'Not named yet'}, with {counted(cards, 'card')}"],
        None if seated else draft_field("Your name, if you like", app.draft(Joining), "name", enter=join),
    ]
    return Page("A table link", body, primary("Join", join), url("roll"))


async def _join(app: App, parcel: Parcel) -> None:
    session, news = await unpack(app.phone.means, parcel, app.draft(Joining).name.strip())
    app.sit_at(session)
    name = app.table.settings.name
    app.say(f"You are at {name}" if news else f"Nothing in that link is new to {name}")
    app.go(url("roll"), replace=True)
