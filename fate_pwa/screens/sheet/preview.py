"""What an import understood, before anything is added."""

from htpy import Node, p, small, strong

from fate_pwa.fate.campaign import house_rules
from fate_pwa.fate.characters.aspects import Aspect
from fate_pwa.fate.characters.characters import tracks
from fate_pwa.fate.sheets import bringing, sheets, stunts
from fate_pwa.fate.sheets.sheets import Sheet
from fate_pwa.formats.arrival import better_edition, is_unplayed
from fate_pwa.formats.gathering import Prepared
from fate_pwa.rules.edition import Edition
from fate_pwa.rules.ladder import rated, skill_at
from fate_pwa.table.state import Table
from fate_pwa.text import COLON, _, joined, listed, ngettext, pgettext
from fate_pwa.ui.taps import act
from fate_pwa.ui.widgets.cards import card
from fate_pwa.ui.widgets.controls import button, hint, panel, prose, section
from fate_pwa.ui.widgets.tracks import small_boxes

SHOWN_PIECES = 12
_PARTS = {
    "name": pgettext("part of a sheet", "name"),
    "concept": pgettext("part of a sheet", "concept"),
    "aspects": pgettext("part of a sheet", "aspects"),
    "skills": pgettext("part of a sheet", "skills"),
    "stunts": pgettext("part of a sheet", "stunts"),
    "notes": pgettext("part of a sheet", "notes"),
    "refresh": pgettext("part of a sheet", "refresh"),
    "boxes": pgettext("part of a sheet", "track lengths"),
    "tracks": pgettext("part of a sheet", "stress tracks"),
    "consequences": pgettext("part of a sheet", "consequence slots"),
    "base": pgettext("part of a sheet", "unlisted skills"),
    "weapon": pgettext("part of a sheet", "weapon"),
    "armour": pgettext("part of a sheet", "armour"),
    "companions": pgettext("part of a sheet", "companions"),
    "story": pgettext("part of a sheet", "story"),
    "earned": pgettext("part of a sheet", "advancement"),
    "own_tracks": pgettext("part of a sheet", "stress tracks"),
    "ratings": _("Good and bad at"),
    "scale": _("Scale"),
    "thing": _("A thing"),
    "permission": _("Permission"),
    "cost": _("Cost"),
}


def summary(sheet: Sheet) -> str:
    counts = [
        ngettext("{count} aspect", "{count} aspects", len(sheets.own_aspects(sheet))),
        ngettext("{count} skill", "{count} skills", len(sheet.character.skills)),
        ngettext("{count} stunt", "{count} stunts", len(sheet.character.stunts)),
    ]
    return joined(counts, ", ")


def scene_summary(scene: Prepared) -> str:
    names = [*(each.character.name for each in scene.npcs), *(each.text for each in scene.cards)]
    return joined(names[:SHOWN_PIECES] + ["…"] * (len(names) > SHOWN_PIECES), " · ")


def standing(table: Table, sheet: Sheet) -> Node:
    """What adding would do to a character who is here already."""
    present = bringing.namesake(table, sheet)
    if present is None:
        return None
    name = present.name
    if not bringing.may_update(table, sheet):
        says = _("{name} is here already, and not yours to change. You get a copy of your own.", name=name)
        moved = _("If they are yours from another phone, the GM can move your seat instead, under Players.")
        return panel(p(dir="auto")[says], hint(moved) if present.player else None, kind="standing")
    parts = listed(dict.fromkeys(_PARTS[each] for each in bringing.differences(table, sheet, present)))
    sentences = [
        _("{name} is in the bin, and will come back.", name=name)
        if present.binned
        else _("{name} is here already.", name=name),
        _("This changes {parts}.", parts=parts) if parts else _("This changes nothing."),
    ]
    old, new = (_entries(table.edition, each) for each in (sheets.sheet_of(table, present), sheet))
    lost, gained = ([each for each in one if each not in other] for one, other in ((old, new), (new, old)))
    return panel(
        p(dir="auto")[joined(sentences, " ")],
        hint(_("Gains: {things}", things=joined(gained, "; "))) if gained else None,
        hint(_("Loses: {things}", things=joined(lost, "; "))) if lost else None,
        hint(_("Stress, consequences and fate points stay as they are at this table.")),
        kind="standing",
    )


def understood(table: Table, sheet: Sheet) -> Node:
    character, edition = sheet.character, table.edition
    skills = joined((skill_at(edition, *each) for each in character.ranked_skills()), ", ")
    others = [
        _("Everything else: {rating}", rating=rated(edition, character.base))
        if character.base != edition.unskilled
        else "",
        _("Weapon {rating}", rating=character.weapon) if character.weapon else "",
        _("Armour {rating}", rating=character.armour) if character.armour else "",
    ]
    slots = [
        _("{slot} ({size})", slot=each.title, size=each.absorbs) if each.absorbs else each.title
        for each in character.consequences or ()
    ]
    return [
        p(dir="auto")[character.concept] if character.concept else None,
        None if character.npc or bringing.namesake(table, sheet) else p[_points(table, sheet)],
        section(_("Aspects"), [card(each.text, each.label) for each in sheet.aspects if not each.form]),
        section(_("Cards"), [card(each.text, _counter(each)) for each in sheet.aspects if each.form]),
        section(_("Skills"), [skills and p(dir="auto")[skills], p[joined(others)] if any(others) else None]),
        section(
            _("Stunts"),
            [
                p(class_="notes", dir="auto")[
                    strong[each.name],
                    each.text and COLON,
                    each.text,
                    " ",
                    small[stunts.effect(table.edition, each, character)],
                ]
                for each in character.stunts.values()
            ],
        ),
        section(
            _("Stress") if character.tracks is not None else _("Stress, by this table’s rules"),
            [
                p(dir="auto")[
                    edition.track_name(each.name), small_boxes(each) if each.boxes else [" ", _("no boxes")]
                ]
                for each in tracks(table, character)
            ],
        ),
        section(_("Consequences"), [p(dir="auto")[joined(slots, ", ")] if slots else None]),
        section(
            _("Things"),
            [p(dir="auto")[strong[each.character.name], " ", _thing(each)] for each in sheet.things],
        ),
        section(
            _("Notes, with all the rest"),
            [prose(character.notes)],
        ),
        section(
            _("GM-only notes"),
            [hint(_("They stay on this phone.")), prose(sheet.secret)] if sheet.secret else [],
        ),
    ]


def other_edition(table: Table, sheet: Sheet) -> Node:
    edition = better_edition(table, sheet)
    if edition is None:
        return None
    switch = button(_("Switch the table to those rules"), act(house_rules.set_edition, edition.id))
    return panel(
        hint(_("This sheet fits “{edition}” best. It plays at this table too.", edition=edition.name)),
        switch if is_unplayed(table) else None,
    )


def _counter(card: Aspect) -> str:
    amount = _("{marked} of {boxes}", marked=card.filled, boxes=card.boxes) if card.boxes else str(card.count)
    return joined([amount, card.trigger, card.outcome])


def _thing(sheet: Sheet) -> str:
    return joined([*(each.text for each in sheet.aspects), sheet.character.notes])


def _points(table: Table, sheet: Sheet) -> str:
    refresh = sheet.character.refresh
    points = ngettext("{count} fate point", "{count} fate points", sheets.starting_points(table, sheet))
    return joined([points, None if refresh is None else _("refresh {refresh}", refresh=refresh)], ", ")


def _entries(edition: Edition, sheet: Sheet) -> list[str]:
    character = sheet.character
    return [
        *(aspect.text for aspect in sheets.own_aspects(sheet)),
        *(skill_at(edition, *each) for each in character.ranked_skills()),
        *(stunt.name for stunt in character.stunts.values()),
    ]
