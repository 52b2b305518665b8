"""One face or place, and the way to bring it into play."""

from htpy import Node

from fate_pwa.fate.campaign import game_sheet
from fate_pwa.fate.campaign.game_sheet import Face, Place
from fate_pwa.fate.characters.aspects import aspects_on, backdrop
from fate_pwa.fate.prep.plans import open_place
from fate_pwa.table import secrets
from fate_pwa.table.state import Table
from fate_pwa.text import _, listed
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, link, tap
from fate_pwa.ui.widgets.cards import aspect_card
from fate_pwa.ui.widgets.controls import button, chips, hint, primary, prose, section, toggle
from fate_pwa.ui.widgets.fields import draft_field
from fate_pwa.ui.widgets.pictures import picture
from fate_pwa.ui.widgets.preparing import plan_or

from ..prep.pieces import interruption
from ..sheet.characters import open_sheet


class SubjectAspect(Draft):
    text: str = ""
    hidden: bool = False


def subject_of(app: App) -> Face | Place:
    return app.table.find(Place, app.route.arg()) or app.table.get(Face, app.route.arg())


def page(app: App) -> Page:
    table, subject, new = app.table, subject_of(app), app.draft(SubjectAspect)
    add, note = tap(_add_aspect, subject.id), secrets.note_on(table, subject.id)
    chart = subject.map if isinstance(subject, Place) else None
    body = [
        picture(table, subject.picture, subject.name, "portrait" if isinstance(subject, Face) else ""),
        prose(subject.text),
        [aspect_card(table, each, "campaign", holder=False) for each in aspects_on(table, subject.id)],
        hint(_("Zones: {zones}", zones=listed(chart.zones.values()))) if chart else None,
        section(_("For the GM only"), [prose(note)]),
        draft_field(_("New aspect"), new, "text", enter=add),
        chips(
            button(_("Add the aspect"), add),
            toggle(_("Keep hidden for now"), new, "hidden") if table.is_gm else None,
        ),
        chips(
            button(_("Edit"), link(url("campaign/edit", subject.id))),
            button(_("Picture"), link(url("campaign/picture", subject.id))),
            button(_("A new issue"), link(url("campaign/issue", subject.id))),
            _secrecy(table, subject),
        ),
    ]
    dock = _at_place(table, subject) if isinstance(subject, Place) else _as_npc(table, subject)
    note = _("Hidden") if subject.id in table.hidden else ""
    return Page(subject.name, body, dock, plan_or(app, url("campaign")), note)


def _secrecy(table: Table, subject: Face | Place) -> Node:
    if not table.is_gm:
        return None
    if subject.id in table.hidden:
        return button(_("Reveal"), act(secrets.reveal, subject.id), kind="go")
    return button(_("Hide from the players"), act(game_sheet.hide_subject, subject.id))


def _as_npc(table: Table, face: Face) -> Node:
    npc = game_sheet.npc_of(table, face)
    sheet = button(_("Their sheet"), tap(open_sheet, npc.id)) if npc else None
    if not table.is_gm or (npc and not npc.away and npc.id not in table.hidden):
        return sheet
    label = _("Bring in") if npc else _("Make an NPC")
    return [sheet, primary(label, finish(url("scene"), lambda table: game_sheet.play_face(table, face.id)))]


def _at_place(table: Table, place: Place) -> Node:
    if not table.is_gm:
        return None
    scene, warning = url("scene"), interruption(table)
    move = finish(scene, lambda table: game_sheet.move_scene(table, place.id))
    return [
        hint(warning) if warning else None,
        None if place.id in backdrop(table) else button(_("Move this scene here"), move),
        primary(_("Start a scene here"), finish(scene, lambda table: open_place(table, place.id))),
    ]


async def _add_aspect(app: App, subject_id: str) -> None:
    new = app.draft(SubjectAspect)
    await app.do(lambda table: game_sheet.add_aspect(table, subject_id, new.text, None, hidden=new.hidden))
    app.drafts.forget(SubjectAspect)
