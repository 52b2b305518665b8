"""A new character: guided, or a quick start."""

from fate_pwa.fate.characters.characters import heroes
from fate_pwa.fate.sheets import creation
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import link, tap
from fate_pwa.ui.widgets.controls import entry, primary
from fate_pwa.ui.widgets.fields import draft_field

from .characters import open_sheet


class Naming(Draft):
    name: str = ""


def page(app: App) -> Page:
    guided = tap(_create, quick=False)
    quick = _("A name, your best skill and two aspects. Fill in the rest as you play.")
    body = [
        draft_field(pgettext("of a person", "Name"), app.draft(Naming), "name", enter=guided),
        entry(_("Quick start"), quick, tap(_create, quick=True)),
        entry(_("An NPC"), _("From a name and one rating"), link(url("scene/npc")))
        if app.table.is_gm
        else None,
        entry(_("A thing"), _("A ship, a faction or a sword"), link(url("sheet/thing")))
        if heroes(app.table)
        else None,
    ]
    return Page(
        _("New character"), body, primary(_("Guide me"), guided), url("sheet/characters"), rule="creation"
    )


async def _create(app: App, quick: bool) -> None:
    character_id, name = creation.id_for_new_hero(app.table), app.draft(Naming).name
    await app.do(lambda table: creation.create(table, character_id, name, quick=quick))
    app.drafts.forget(Naming)
    open_sheet(app, character_id, url("sheet/edit" if quick else "sheet/guide", character_id))
