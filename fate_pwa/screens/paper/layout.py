"""A character on paper, and the page round anything printed. Print styles hide all but `.paper`."""

from htpy import Node, article, div, h2, h3, li, p, small, span, strong, ul
from htpy import section as part
from msgspec.structs import replace

from fate_pwa.fate.characters.aspects import Aspect
from fate_pwa.fate.characters.characters import Character, consequence_slots, tracks
from fate_pwa.fate.characters.fate_points import refresh_of
from fate_pwa.fate.sheets import stunts
from fate_pwa.fate.sheets.additions import rating_in_words
from fate_pwa.fate.sheets.sheets import Sheet, own_aspects
from fate_pwa.fate.sheets.things import terms_of
from fate_pwa.formats.character_link import write_character_link
from fate_pwa.rules.ladder import rated
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, pgettext
from fate_pwa.ui.address import is_local, reachable_address
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import gesture
from fate_pwa.ui.widgets.controls import empty, hint, primary, prose
from fate_pwa.ui.widgets.pictures import picture
from fate_pwa.ui.widgets.qr import MOST_QR_BYTES, qr_code
from fate_pwa.ui.widgets.tracks import small_boxes


def printable(title: str, papers: list[Node], *above: Node, nothing: str = "") -> Page:
    dock = primary(_("Print"), gesture(lambda app: app.phone.print()), disabled=not papers)
    return Page(title, [above, papers or empty(nothing)], dock, url("paper"))


async def code_address(app: App) -> tuple[str, Node]:
    """Where QR codes should lead, and a warning if other phones can't get there."""
    address = await reachable_address(app)
    warning = _("These codes work only on this computer. Print from the address that players will use.")
    return address, hint(warning) if is_local(address) else None


def paper_sheet(
    app: App, sheet: Sheet, address: str, *, playing: Character | None = None, foot: Node = None
) -> Node:
    """`playing` is the character at the table, whose marked boxes and fate points are printed too."""
    table, character = app.table, playing or sheet.character
    refresh = refresh_of(table, character, own_aspects(sheet))
    has_levels = table.edition.invoking == "levels"
    aspects = [
        li[
            span(class_="aspect", dir="auto")[each.text],
            " ",
            "☐" * each.levels * has_levels,
            " ",
            small[each.label],
        ]
        for each in own_aspects(sheet)
    ]
    purse = p(class_="purse-line")[
        span[pgettext("number", "Refresh"), " ", strong[refresh]],
        span[_("Fate points"), " ", span(class_="square")[playing.fate_points if playing else None]],
    ]
    return article(class_="paper sheet")[
        div(class_="top")[
            div[
                h2(dir="auto")[character.name],
                p(dir="auto")[character.concept],
                None if character.npc else purse,
                _harm(table, character, sheet),
            ],
            picture(table, character.picture, character.name),
            _code(app, sheet, address),
        ],
        div(class_="halves")[
            part_of(_("Aspects"), ul[aspects] if aspects else None),
            part_of(_("Skills"), _skills(table, character)),
        ],
        part_of(_("Stunts"), _stunts(table, character)) if character.stunts or table.edition.stunts else None,
        part_of(_("Also"), p[also]) if (also := _also(table, character)) else None,
        part_of(_("Notes"), prose(character.notes)) if character.notes else None,
        foot,
    ]


def part_of(title: str, content: Node) -> Node:
    return part[h3[title], content or div(class_="room")]


def _code(app: App, sheet: Sheet, address: str) -> Node:
    """Notes are left out, and then the whole code, once it would be too fine to scan."""
    whole = replace(sheet, aspects=own_aspects(sheet))
    brief = replace(whole, character=replace(sheet.character, notes=""))
    for carried, caption in (
        (whole, _("Scan to play on your phone")),
        (brief, _("Scan to play, without the notes")),
    ):
        link = write_character_link(address, carried, app.table.edition)
        if len(link) <= MOST_QR_BYTES:
            code = qr_code(app.phone, link, _("{name} as a QR code", name=sheet.character.name))
            return div(class_="code", data_link=link)[code, small[caption]]
    return hint(_("Too long for a QR code. Export it as a file instead."))


def _skills(table: Table, character: Character) -> Node:
    rungs: dict[int, list[str]] = {}
    for skill, rating in character.ranked_skills():
        rungs.setdefault(rating, []).append(table.edition.skill_name(skill))
    rows = [
        li[strong[rated(table.edition, rating)], span[joined(names, ", ")]] for rating, names in rungs.items()
    ]
    return ul(class_="rungs-list")[rows] if rows else None


def _stunts(table: Table, character: Character) -> Node:
    rows = [
        li[
            strong(dir="auto")[each.name],
            " ",
            small[stunts.effect(table.edition, each, character)],
            prose(each.text),
        ]
        for each in character.stunts.values()
    ]
    return ul(class_="stunt-list")[rows] if rows else None


def _also(table: Table, character: Character) -> str:
    edition = table.edition
    found = [
        _("Every other skill: {rating}", rating=rated(edition, character.base))
        if character.base != edition.unskilled
        else "",
        *terms_of(character),
        *(rating_in_words(*each) for each in character.ratings.items()),
        _("Weapon {rating}", rating=character.weapon) if character.weapon else "",
        _("Armour {rating}", rating=character.armour) if character.armour else "",
        *(
            _("{name}, a {rating} companion", name=each.name, rating=rated(edition, each.quality))
            for each in character.companions.values()
        ),
    ]
    return joined(found)


def _harm(table: Table, character: Character, sheet: Sheet) -> Node:
    taken: dict[str, Aspect] = {each.consequence: each for each in sheet.aspects}
    boxes = [
        li[
            strong[track.title],
            div[small_boxes(track), small[joined(dict.fromkeys(row.name for row in track.rows), ", ")]],
        ]
        for track in tracks(table, character)
    ]
    slots = [
        li[
            strong[rule.title, f" ({rule.absorbs})" if rule.absorbs else None],
            span(class_="blank aspect", dir="auto")[taken[rule.slot].text if rule.slot in taken else None],
        ]
        for rule in consequence_slots(table, character)
    ]
    return part_of(_("Stress and consequences"), ul(class_="harm")[boxes, slots])
