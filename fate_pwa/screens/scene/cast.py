"""Who is in the scene: a line each on a phone, and on a desk all that a GM looks up in a fight."""

from collections.abc import Sequence

import htpy
from htpy import Node, a, div, h2, p, small, span, strong

from fate_pwa.fate.characters import fate_points
from fate_pwa.fate.characters.aspects import Aspect, aspects_on, sheet_aspects
from fate_pwa.fate.characters.characters import Character, cast_and_things, is_heroes
from fate_pwa.fate.characters.harm import consequences
from fate_pwa.fate.conflict import minions, turns
from fate_pwa.fate.conflict.minions import Minions
from fate_pwa.fate.sheets.additions import rating_in_words
from fate_pwa.rules.ladder import rated, skill_at
from fate_pwa.table.secrets import note_on
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, language, ngettext
from fate_pwa.text.names import initial
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.markup import html
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import act, choose, link
from fate_pwa.ui.widgets.board import character_state, minions_state
from fate_pwa.ui.widgets.controls import entry, hint, stepper
from fate_pwa.ui.widgets.direction import isolated
from fate_pwa.ui.widgets.pictures import thumbnail

MOST_UNFOLDED = 7  # aspects; of more, only the first few show until asked for
FOLDED = 2
ROOMY = 4  # up to this many heroes, each aspect has a line of its own
BEST_SKILLS = 3


class Unfolded(Draft):
    whose: str = ""


def lines(table: Table) -> list[Node]:
    """Kept as HTML: they are most of the screen, and few taps change them."""
    steady = table.steady
    return steady.once((lines, language.catalogue), lambda: _lines(steady))


def _lines(table: Table) -> list[Node]:
    groups = [
        entry(_counted(table, each), minions_state(table, each), link(url("scene/group", each.id)))
        for each in minions.in_scene(table)
    ]
    people = [
        entry(
            each.name,
            character_state(table, each),
            link(url("scene/fighter", each.id)),
            end=thumbnail(table, each.id),
        )
        for each in cast_and_things(table)
    ]
    return [html(div(class_="stack cast", id="cast")[groups, people])] if groups or people else []


def pool(table: Table) -> Node:
    if not table.edition.gm_pool:
        return None
    left, steps = fate_points.pool_left(table), (act(fate_points.shift_pool, delta) for delta in (-1, 1))
    if table.is_gm:
        return stepper(_("GM’s pool"), left, *steps)
    return hint(ngettext("GM’s pool: {count} fate point", "GM’s pool: {count} fate points", left))


def heroes(app: App) -> Node:
    return _side(app, "heroes", _("Heroes"), friendly=True)


def foes(app: App) -> Node:
    return _side(app, "foes", _("Foes"), friendly=False)


def count_foes(table: Table) -> int:
    named = sum(not is_heroes(table, each) for each in cast_and_things(table))
    return named + sum(not each.friendly for each in minions.in_scene(table))


def _side(app: App, key: str, title: str, *, friendly: bool) -> Node:
    table = app.table
    present = cast_and_things(table)
    found = [_character(app, each) for each in present if is_heroes(table, each) == friendly]
    found += [_group(app, each) for each in minions.in_scene(table) if each.friendly == friendly]
    return htpy.section(id=key, class_=["side", {"roomy": len(found) <= ROOMY}], aria_label=title)[
        h2[title], found or hint(_("Nobody yet"))
    ]


def _character(app: App, character: Character) -> Node:
    table, count = app.table, character.fate_points
    points = ngettext("{count} fate point", "{count} fate points", count)
    head = a(class_="summary", href=url("scene/fighter", character.id))[
        span(class_="avatar", aria_hidden="true", data_letter=initial(character.name))[
            thumbnail(table, character.id)
        ],
        span(class_="text")[strong[isolated(character.name)], " ", small[character_state(table, character)]],
        None if character.npc else span(class_="coin", role="img", aria_label=points)[count],
    ]
    wounds = [
        span(class_="wound", dir="auto")[joined(dict.fromkeys([each.label, each.text]), ": ")]
        for each in consequences(table, character)
    ]
    return _member(
        table,
        character.id,
        head,
        p(class_="wounds")[wounds] if wounds else None,
        _aspects(app, character.id, sheet_aspects(table, character)),
        _gm_only(table, character) if table.is_gm and not is_heroes(table, character) else None,
    )


def _gm_only(table: Table, npc: Character) -> Node:
    best = [skill_at(table.edition, *each) for each in npc.ranked_skills()[:BEST_SKILLS]]
    ratings, note = [rating_in_words(*each) for each in npc.ratings.items()], note_on(table, npc.id)
    return [
        hint(joined([*(best or [rated(table.edition, npc.base)]), *ratings])),
        p(class_="hint note-on", dir="auto")[note] if note else None,
    ]


def _group(app: App, group: Minions) -> Node:
    table = app.table
    head = a(class_="summary", href=url("scene/group", group.id))[
        span(class_="text")[strong[isolated(_counted(table, group))], " ", small[minions_state(table, group)]]
    ]
    own = [each for each in aspects_on(table, group.id) if each.lasts == "sheet"]
    return _member(table, group.id, head, _aspects(app, group.id, own))


def _member(table: Table, member_id: str, *parts: Node) -> Node:
    now = turns.acting_now(table)
    current = "true" if now and now.id == member_id else None
    return div(class_="member", id=f"member-{member_id}", aria_current=current)[parts]


def _aspects(app: App, holder_id: str, aspects: Sequence[Aspect]) -> Node:
    def line(aspect: Aspect) -> Node:
        hidden = [" ", small[_("Hidden")]] if aspect.id in app.table.hidden else None
        return [span(dir="auto")[aspect.text, hidden], " "]

    if len(aspects) <= MOST_UNFOLDED:
        return p(class_="aspects")[[line(each) for each in aspects]] if aspects else None
    draft = app.draft(Unfolded)
    is_open, rest = draft.whose == holder_id, len(aspects) - FOLDED
    return htpy.button(
        choose(draft, whose="" if is_open else holder_id),
        class_="aspects",
        aria_expanded=str(is_open).lower(),
    )[
        [line(each) for each in (aspects if is_open else aspects[:FOLDED])],
        strong[_("Fewer") if is_open else ngettext("{count} more", "{count} more", rest)],
    ]


def _counted(table: Table, group: Minions) -> str:
    return minions.numbered(group.name, minions.group_of(table, group).standing)
