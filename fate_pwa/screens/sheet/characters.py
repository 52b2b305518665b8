"""Everyone at the table, and the ways to add someone."""

from htpy import Node, span

from fate_pwa.fate.characters import characters
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.characters.players import is_free, player_of, take_up
from fate_pwa.fate.conflict import turns
from fate_pwa.fate.sheets.ready_made import ready_made, take_ready_made
from fate_pwa.fate.sheets.things import whose
from fate_pwa.log.facts import Raw
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, pgettext
from fate_pwa.ui.app import App, Playing
from fate_pwa.ui.receiving import import_field
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import link, tap
from fate_pwa.ui.widgets.controls import button, entry, hint, primary, row, section
from fate_pwa.ui.widgets.editions import edition_chips
from fate_pwa.ui.widgets.sifting import sieve

from ..roll.setup import RollSetup


def page(app: App) -> Page:
    table = app.table
    present = characters.heroes(table)
    sheets = [raw for raw in table.of_kinds(lambda kind: kind.changed_by == "hero") if not raw.get("binned")]
    names, others = {raw.get("name") for raw in sheets}, [raw for raw in sheets if raw.get("npc")]
    # Those in the scene come first, then the newest.
    others.reverse()
    others.sort(key=lambda raw: bool(raw.get("away")) or raw["id"] in table.hidden)
    controls, lines = sieve(app, others)

    def line(raw: Raw) -> Node:
        return _line(app, found) if (found := table.find(Character, raw["id"])) else None

    ready = [
        entry(
            sheet.character.name,
            sheet.character.concept,
            tap(_take_ready_made, index),
            end=pgettext("a hero", "Play"),
        )
        for index, sheet in enumerate(ready_made(table.settings.edition))
        if sheet.character.name not in names
    ]
    body = [
        None if sheets else hint(_("Pick a ready-made hero, write your own, or bring one in.")),
        None if present else _rules(app),
        section(_("Heroes"), [_line(app, each) for each in present]),
        controls,
        section(_("Things"), lines([raw for raw in others if raw.get("thing")], line)),
        section(_("NPCs"), lines([raw for raw in others if not raw.get("thing")], line)),
        section(_("Ready-made"), ready),
    ]
    bringing = row(import_field(), button(_("Paste a sheet"), link(url("sheet/paste"))))
    new, back = link(url("sheet/new")), url("sheet") if app.character else ""
    if any(_takes_up(app, each) for each in present):
        return Page(_("Pick a hero"), [body, button(_("New character"), new)], bringing, back)
    return Page(_("Characters"), body, [bringing, primary(_("New character"), new)], back)


def _rules(app: App) -> Node:
    """A choice of edition. If a switch would drop house rules or end a fight, a link to its page."""
    table, title = app.table, _("Rules in use")
    if not table.is_gm or table.settings.house_rules or turns.conflict_of(table):
        return entry(title, table.edition.name, link(url("house")))
    return edition_chips(title, table.edition.id, lambda edition: tap(_play_by, edition))


async def _play_by(app: App, edition_id: str) -> None:
    from fate_pwa.fate.campaign.house_rules import set_edition

    if edition_id != app.table.edition.id:
        await app.do(lambda table: set_edition(table, edition_id))


def thing_line(table: Table, thing: Character) -> Node:
    return entry(thing.name, joined([whose(table, thing), thing.concept]), tap(open_sheet, thing.id))


def _line(app: App, each: Character) -> Node:
    def detail(character: Character) -> str:
        player = player_of(app.table, character)
        hidden = _("Hidden") if character.id in app.table.hidden else ""
        owner = whose(app.table, character) if character.thing else ""
        return joined([hidden, player and _("Played by {player}", player=player), owner, character.concept])

    def coin(character: Character) -> Node:
        if _takes_up(app, character):
            return pgettext("a hero", "Play")
        return None if character.npc else span(class_="coin")[character.fate_points]

    return entry(each.name, detail(each), tap(_pick, each.id), end=coin(each), opened=each == app.character)


def open_sheet(app: App, character_id: str, address: str = url("sheet")) -> None:
    app.draft(Playing).character = character_id
    app.draft(RollSetup).skill = None
    app.go(address, replace=True)


def _takes_up(app: App, character: Character) -> bool:
    """A player with no hero yet takes the one they tap, if it is free."""
    table = app.table
    seated = table.is_gm or table.where(Character, "player", table.seat)
    return not (seated or character.npc) and is_free(table, character)


async def _pick(app: App, character_id: str) -> None:
    if _takes_up(app, app.table.get(Character, character_id)):
        await app.do(lambda table: take_up(table, character_id))
    open_sheet(app, character_id)


async def _take_ready_made(app: App, index: int) -> None:
    character_id = app.table.new_id()
    await app.do(lambda table: take_ready_made(table, index, character_id))
    open_sheet(app, character_id)
