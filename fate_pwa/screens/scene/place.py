"""A new card, on the scene or on anyone in it."""

from fate_pwa.fate.characters import aspects
from fate_pwa.fate.characters.aspects import SCENE, Lasts, place_boost
from fate_pwa.fate.characters.characters import cast_and_things
from fate_pwa.fate.chase.vehicles import Vehicle
from fate_pwa.fate.conflict.minions import in_scene
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import finish, link
from fate_pwa.ui.widgets.controls import chips, count_stepper, entry, pick, primary, toggle
from fate_pwa.ui.widgets.fields import draft_field
from fate_pwa.ui.widgets.ideas import ideas

from .aspect import LASTS

KINDS: dict[Lasts, str] = {"sticky": _("Until it is removed"), "fragile": _("Boost")}


class NewCard(Draft):
    text: str = ""
    on: str = SCENE
    lasts: Lasts = "sticky"
    free_tags: int = 1
    hidden: bool = False


def page(app: App) -> Page:
    table, new, back = app.table, app.draft(NewCard), url("scene")
    holders = {SCENE: _("The scene")} | {each.id: each.name for each in cast_and_things(table)}
    holders |= {each.id: each.name for each in table.all(Vehicle)}
    holders |= {each.id: each.name for each in in_scene(table)}
    if new.on not in holders:
        new.on = SCENE
    four = table.edition.outcomes == "four"
    is_boost = four and new.lasts == "fragile"

    def placing(table: Table) -> Deed:
        if is_boost:
            return place_boost(table, new.on, new.text)
        return aspects.place_card(table, new.on, new.text, new.lasts, new.free_tags, new.hidden)

    place = finish(back, placing, NewCard)
    body = [
        draft_field(_("Aspect"), new, "text", enter=place, example=_("Thick With Smoke")),
        pick(new, "on", holders.items(), pgettext("whom", "On")),
        pick(new, "lasts", (KINDS if four else LASTS).items(), _("How long it lasts")),
        None if is_boost else count_stepper(table.edition.tags_title, new, "free_tags", 0, 9),
        chips(toggle(_("Keep hidden for now"), new, "hidden")) if table.is_gm and not is_boost else None,
        entry(
            _("Ready-made cards"),
            _("Countdown, hazard, block, distraction, shared pool"),
            link(url("scene/cards")),
        ),
        ideas(app, "people" if new.on else "places", new, "text"),
    ]
    return Page(_("New aspect"), body, primary(_("Place it"), place), back)
