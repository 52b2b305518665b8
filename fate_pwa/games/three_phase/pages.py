"""Setting a conflict up, and the cast."""

from functools import partial

from htpy import Node, div

from fate_pwa.table.editing import the
from fate_pwa.text import _, joined, ngettext, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page
from fate_pwa.ui.taps import act, link, tap
from fate_pwa.ui.widgets.controls import button, chips, empty, entry, heading, panel, primary, row, section
from fate_pwa.ui.widgets.fields import draft_field
from fate_pwa.ui.widgets.records import bin_button

from ..kit.inputs import choice, number, options, switch, text
from ..kit.parts import SHELF, Pages, add_and_open, editor, how_it_works, panel_head, reference
from . import cast, conflict, conflict_page, rules
from .cast import PhaseCharacter, PhaseNight
from .conflict_page import at


class PhaseSetup(Draft):
    initiator: str = ""
    opponent: str | None = None  # "" is a fixed difficulty
    difficulty: conflict.Difficulty = 4
    aim: str = ""


def home(app: App, _subject: str) -> Page:
    if now := app.table.find(conflict.PhaseConflict, conflict.ID):
        return conflict_page.page(app, now)
    living = sorted(cast.living(app.table), key=lambda each: each.npc)
    title, names = _("Three-phase conflict"), {each.id: each.name for each in living}
    body: Node
    if not names:
        body = [
            empty(_("One roll of d6 settles a whole conflict, unless someone pays to tie.")),
            how_it_works(at),
        ]
        return Page(title, body, primary(_("Start with two characters"), act(cast.first_cast)), back=SHELF)
    draft = app.draft(PhaseSetup)
    if draft.initiator not in names:
        draft.initiator = next(iter(names))
    by_npc = app.table.get(PhaseCharacter, draft.initiator).npc
    others = sorted(
        (each for each in living if each.id != draft.initiator), key=lambda each: each.npc == by_npc
    )
    rivals = {each.id: each.name for each in others} | {"": _("A difficulty")}
    if draft.opponent not in rivals:
        draft.opponent = next(iter(rivals))
    scale = [
        (value, _("{name} {value}", name=name, value=value)) for value, name in rules.DIFFICULTIES.items()
    ]
    body = [
        choice(_("Who starts it"), draft, "initiator", names.items()),
        choice(_("Against"), draft, "opponent", rivals.items()),
        None if draft.opponent else choice(_("Difficulty"), draft, "difficulty", scale),
        draft_field(_("What is at stake"), draft, "aim", example=_("Past the hangar guards")),
        entry(_("The cast"), _("Attributes, Heroic Points and complications"), link(at("cast"))),
        how_it_works(at),
    ]
    return Page(title, body, primary(_("Begin the conflict"), tap(_begin)), back=SHELF)


async def _begin(app: App) -> None:
    draft = app.draft(PhaseSetup)
    sides = (draft.initiator, draft.opponent or "")
    await app.do(lambda table: conflict.start(table, *sides, draft.difficulty, draft.aim))
    draft.aim = ""


def cast_page(app: App, _subject: str) -> Page:
    def add(label: str, npc: bool) -> Node:
        return button(label, add_and_open(partial(cast.add_character, npc=npc), partial(at, "character")))

    body: Node = [
        [_line(each) for each in app.table.all(PhaseCharacter)],
        row(add(_("Add a hero"), False), add(_("Add an opponent"), True)),
        number(_("Points a night"), the(app.table, PhaseNight()), "points"),
        button(_("New game night"), act(cast.new_night)),
    ]
    return editor(_("The cast"), body, at())


def _line(character: PhaseCharacter) -> Node:
    state = (
        _("Dead")
        if character.dead
        else ngettext("{count} Heroic Point", "{count} Heroic Points", character.points)
    )
    detail = joined([state, *character.complications.values()])
    award = button(
        _("Daring +1"), act(cast.award, character.id), name=_("Daring +1 for {name}", name=character.name)
    )
    head = panel_head(character.name, detail, at("character", character.id))
    return panel(div(class_="with-button")[head, None if character.dead else award])


def character_page(app: App, character_id: str) -> Page:
    who = app.table.get(PhaseCharacter, character_id)
    troubles = [
        entry(trouble, "", act(cast.clear, who.id, key), end=_("Clear"))
        for key, trouble in who.complications.items()
    ]
    body: Node = [
        text(pgettext("of a person", "Name"), who, "name"),
        options(_("Played by"), who, "npc", [(False, _("A player’s hero")), (True, _("The GM’s"))]),
        number(_("Heroic Points"), who, "points"),
        section(_("Complications"), troubles),
        [
            [heading(group), [number(rules.ATTRIBUTES[each], who, each) for each in attributes]]
            for attributes, group in rules.GROUPS.items()
        ],
        chips(switch(_("Dead"), who, "dead"), bin_button(who.id, at("cast"))),
    ]
    return editor(who.name, body, at("cast"))


PAGES: Pages = {
    "": home,
    "cast": cast_page,
    "character": character_page,
    "sacrifice": conflict_page.sacrifice_page,
    "reference": reference(__file__, at()),
}
