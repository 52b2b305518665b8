"""Editing a sheet. Each field saves itself."""

from htpy import Node

from fate_pwa.fate.characters import aspects, characters
from fate_pwa.fate.characters.characters import Character, tracks
from fate_pwa.fate.characters.fate_points import refresh_of
from fate_pwa.fate.characters.own_numbers import follow_table
from fate_pwa.fate.characters.players import release
from fate_pwa.fate.sheets import creation, stunts
from fate_pwa.rules.ladder import signed, with_value
from fate_pwa.table import secrets
from fate_pwa.table.bin import may_bin
from fate_pwa.table.editing import adjust, edit
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, link, tap
from fate_pwa.ui.widgets.cards import aspect_card
from fate_pwa.ui.widgets.controls import button, entry, heading, hint, primary, row, stepper
from fate_pwa.ui.widgets.fields import draft_field, saved_field
from fate_pwa.ui.widgets.preparing import plan_or
from fate_pwa.ui.widgets.records import bin_button, gm_notes

from . import parts


class NewAspect(Draft):
    text: str = ""


def page(app: App) -> Page:
    table = app.table
    character = table.get(Character, app.route.arg())
    here, back, new = url("sheet/edit", character.id), plan_or(app, url("sheet")), app.draft(NewAspect)
    write = finish(here, lambda table: aspects.write_aspect(table, character.id, new.text), NewAspect)
    advancing = button(advancement_title(table), link(url("sheet/advance", character.id)))
    body = [
        row(
            None if character.npc else advancing,
            button(_("Picture"), link(url("sheet/picture", character.id))),
            button(_("Export or print"), link(url("sheet/export", character.id))),
        ),
        text_field(character, _("Name") if character.thing else pgettext("of a person", "Name"), "name"),
        text_field(character, _("In a phrase"), "concept"),
        [
            parts.ownership(table, character),
            text_field(character, _("Permission"), "permission"),
            text_field(character, _("Cost"), "cost"),
        ]
        if character.thing
        else None,
        heading(_("Aspects")),
        [
            aspect_card(table, aspect, "sheet", holder=False)
            for aspect in aspects.sheet_aspects(table, character)
        ],
        draft_field(_("A new aspect"), new, "text", enter=write, example=_("Never Misses Twice")),
        button(_("Write the aspect"), write),
        heading(_("Skills and stunts")),
        entry(
            table.edition.skill_word,
            ngettext("{count} rated", "{count} rated", len(character.skills)),
            link(url("sheet/skills", character.id)),
        ),
        stunt_list(table, character),
        button(_("Add a companion"), tap(_open_new, "sheet/companion", character.id))
        if table.edition.companions and not character.thing
        else None,
        parts.ratings(app, character) if character.npc or character.ratings else None,
        heading(_("Numbers")),
        _numbers(table, character),
        button(_("A track of its own"), link(url("sheet/track", character.id))),
        parts.consequence_choice(character) if character.thing else None,
        parts.scale(table, character),
        _notes(table, character),
        None if character.npc else text_field(character, _("Player’s name"), "player_name"),
        None if character.npc else legality(table, character),
        parts.for_the_gm(table, character) if character.npc and table.is_gm else None,
        heading(_("More")),
        None if character.npc else entry(_("The guided steps"), "", link(url("sheet/guide", character.id))),
        button(_("Hide from the players"), act(secrets.hide, character.id))
        if character.npc and table.is_gm and character.id not in table.hidden
        else None,
        button(_("Free for another player"), act(release, character.id))
        if character.player or character.player_name
        else None,
        bin_button(character.id, back) if may_bin(table, character.id) else None,
    ]
    return Page(character.name, body, primary(_("Done"), link(back)), back, purse=character)


def advancement_title(table: Table) -> str:
    return _("Milestones") if table.edition.advancement == "milestones" else _("Advance")


def text_field(character: Character, title: str, field: str, *, long: bool = False) -> Node:
    def save(table: Table, text: str) -> Deed:
        return edit(table, character, field, text, _("{field} changed", field=title))

    return saved_field(title, f"{character.id}-{field}", getattr(character, field), save, long=long)


def legality(table: Table, character: Character) -> Node:
    found = creation.problems(table, character)
    return [
        heading(_("Not yet by the rules") if found else _("A legal sheet")),
        [hint(each) for each in found],
        hint(_("You can play it all the same, if your GM agrees.")) if found else None,
    ]


def _notes(table: Table, character: Character) -> Node:
    """The GM's notes on an NPC are hidden. Any notes that came with its sheet stay editable too."""
    if not (character.npc and table.is_gm):
        return text_field(character, _("Notes"), "notes", long=True)
    own = gm_notes(_("Your notes, hidden from players"), table, character.id)
    return [
        own,
        text_field(character, _("Notes on the sheet"), "notes", long=True) if character.notes else None,
    ]


def stunt_list(table: Table, character: Character, *came_from: str) -> Node:
    return [
        [
            entry(
                stunt.name,
                stunts.effect(table.edition, stunt, character) or stunt.text,
                link(url("sheet/stunt", character.id, key, *came_from)),
            )
            for key, stunt in character.stunts.items()
        ],
        button(_("Pick from the library"), link(url("sheet/library", character.id, *came_from))),
        button(_("Write a stunt"), tap(_open_new, "sheet/stunt", character.id, *came_from)),
    ]


def _numbers(table: Table, character: Character) -> Node:
    def shift_refresh(table: Table, delta: int) -> Deed:
        refresh = max(0, refresh_of(table, table.get(Character, character.id)) + delta)
        return edit(table, character, "refresh", refresh, _("Refresh {refresh}", refresh=refresh))

    def shift(table: Table, field: str, delta: int) -> Deed:
        def moved(old: int) -> int:
            return old + delta if field == "base" else max(0, old + delta)

        return adjust(table, character, field, moved, lambda new: with_value(fields[field], new))

    fields = {"base": _("Other skills")} if character.npc or character.base != table.edition.unskilled else {}
    fields |= {"weapon": _("Weapon"), "armour": _("Armour")} if table.edition.weapons else {}
    return [
        [
            stepper(title, signed(getattr(character, field)), act(shift, field, -1), act(shift, field, 1))
            for field, title in fields.items()
        ],
        None
        if character.npc
        else stepper(
            pgettext("number", "Refresh"),
            refresh_of(table, character),
            act(shift_refresh, -1),
            act(shift_refresh, 1),
        ),
        None
        if character.refresh is None
        else button(
            _("Let refresh follow the rules"),
            act(edit, character, "refresh", None, _("Refresh by the rules")),
            kind="quiet",
        ),
        [
            stepper(
                track.title,
                ngettext("{count} box", "{count} boxes", track.boxes),
                *(act(characters.resize_track, character.id, track.name, delta) for delta in (-1, 1)),
            )
            for track in tracks(table, character)
        ],
        [
            button(
                _("Let {track} follow the rules", track=table.edition.track_name(name)),
                act(characters.resize_track, character.id, name, None),
                kind="quiet",
            )
            for name in character.boxes
        ],
        button(_("Use the table’s stress and refresh"), act(follow_table, character.id))
        if not character.thing and (character.tracks is not None or character.consequences is not None)
        else None,
    ]


def _open_new(app: App, path: str, character_id: str, *came_from: str) -> None:
    app.go(url(path, character_id, app.table.new_id(), *came_from))
