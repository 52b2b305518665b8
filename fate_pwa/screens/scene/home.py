"""The scene: its cards, and who is in it."""

from htpy import Node, div

from fate_pwa.table import scene
from fate_pwa.table.aspects import Aspect
from fate_pwa.table.characters import Character, cast, tracks

from ..app import App
from ..parts.cards import aspect_card
from ..parts.controls import button, empty, entry, heading, primary, row
from ..parts.fields import saved_field
from ..parts.log import recent_log
from ..parts.tracks import small_boxes
from ..route import Page, url
from ..sheet.characters import open_sheet
from ..taps import finish, link, tap


def page(app: App) -> Page:
    table = app.table
    cards = [each for each in table.all(Aspect) if each.lasts != "sheet" or each.consequence]
    cards.sort(key=lambda aspect: not aspect.free_tags)
    name = scene.scene_of(table).name
    body = div(class_="columns")[
        div[
            [aspect_card(table, each, "scene") for each in cards]
            or empty("Aspects on the place, or on anyone here, go on cards that every roll can use."),
            saved_field("Scene name", "scene", name, scene.name_scene),
        ],
        div[heading("In the scene"), [_member(app, each) for each in cast(table)]],
        div(class_="wide-only")[heading("Log"), recent_log(app)],
    ]
    dock = [
        row(button("End the scene", finish(url("scene"), scene.end_scene))) if table.is_gm else None,
        primary("New aspect", link(url("scene/place"))),
    ]
    return Page(name or "Scene", body, dock)


def _member(app: App, character: Character) -> Node:
    detail = [small_boxes(track) for track in tracks(app.table, character)]
    return entry(character.name, detail, tap(open_sheet, character.id))
