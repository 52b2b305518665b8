"""The parts of the editing page that only NPCs and things have."""

from htpy import Node

from fate_pwa.fate.characters import veils
from fate_pwa.fate.characters.characters import Character, scale_names
from fate_pwa.fate.prep.cast import duplicate_npc
from fate_pwa.fate.sheets import things
from fate_pwa.fate.sheets.additions import set_rating, shift_rating
from fate_pwa.rules.ladder import signed
from fate_pwa.table import history
from fate_pwa.table.state import Table
from fate_pwa.table.veiling import is_to_be_veiled
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import act, finish, tap
from fate_pwa.ui.widgets.controls import button, chip, chips, headed_chips, heading, hint, row, stepper
from fate_pwa.ui.widgets.fields import draft_field
from fate_pwa.ui.widgets.records import record_chip
from fate_pwa.ui.widgets.sifting import group_field

from .characters import open_sheet
from .thing import owners

USUAL_RATINGS = (2, -2)


class NewRating(Draft):
    text: str = ""


def ownership(table: Table, thing: Character) -> Node:
    now = thing.owner
    options = [
        chip(name, act(things.give_thing, thing.id, key), key == now)
        for key, name in owners(table, table.find(Character, now)).items()
    ]
    return headed_chips(_("Whose"), options)


def consequence_choice(thing: Character) -> Node:
    takes = thing.consequences != ()
    return chips(
        chip(_("It can take consequences"), act(things.set_consequences, thing.id, not takes), takes)
    )


def ratings(app: App, character: Character) -> Node:
    new, here = app.draft(NewRating), url("sheet/edit", character.id)

    def adding(value: int) -> Node:
        does = finish(here, lambda table: set_rating(table, character.id, new.text, value), NewRating)
        return button(_("Add at {bonus}", bonus=signed(value)), does)

    return [
        heading(_("Good and bad at")),
        [
            stepper(text, signed(value), *(act(shift_rating, character.id, text, each) for each in (-1, 1)))
            for text, value in character.ratings.items()
        ],
        draft_field(_("Doing what"), new, "text", example=_("ambushes")),
        row([adding(each) for each in USUAL_RATINGS]),
    ]


def scale(table: Table, character: Character) -> Node:
    if not table.edition.scale:
        return None
    options = [
        record_chip(name, character, "scale", level, name) for level, name in enumerate(scale_names(table))
    ]
    return headed_chips(_("Scale"), options)


def for_the_gm(table: Table, npc: Character) -> Node:
    return [
        None if npc.thing else _what_players_get(table, npc),
        group_field(table, npc.id),
        button(_("Duplicate"), tap(_duplicate, npc.id)),
    ]


def _what_players_get(table: Table, npc: Character) -> Node:
    veiled = is_to_be_veiled(table, table.records[npc.id]) if npc.id in table.hidden else bool(npc.veiled)
    options = [
        chip(label, tap(_choose, npc.id, each), each == veiled) for each, label in veils.SHARING.items()
    ]
    return [
        headed_chips(_("Players get"), options),
        hint(_("The rest stays on your devices, so you make their rolls.")) if veiled else None,
    ]


async def _choose(app: App, npc_id: str, veiled: bool) -> None:
    was_shown = npc_id not in app.table.hidden
    await app.do(lambda table: veils.choose_veil(table, npc_id, veiled))
    if was_shown and npc_id in app.table.hidden and (hiding := history.next_undo(app.session)):
        await app.do(lambda table: history.finishing(hiding.action, veils.shown_again(table, npc_id)))


async def _duplicate(app: App, npc_id: str) -> None:
    copy_id = app.table.new_id()
    app.say(await app.do(lambda table: duplicate_npc(table, npc_id, copy_id)))
    open_sheet(app, copy_id, url("sheet/edit", copy_id))
    app.phone.scroll_to_top()
