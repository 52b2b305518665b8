"""Bringing characters in: a preview of what was understood, then Add."""

from collections.abc import Sequence
from functools import partial

from htpy import Node

from fate_pwa.fate.campaign.pictures import with_portraits
from fate_pwa.fate.characters.aspects import Aspect
from fate_pwa.fate.characters.players import take_up
from fate_pwa.fate.sheets import bringing, sheets
from fate_pwa.fate.sheets.sheets import Sheet
from fate_pwa.formats import arrival
from fate_pwa.formats.arrival import Arrival, Choices, Question
from fate_pwa.formats.gathering import Import, Prepared
from fate_pwa.rules.edition import Edition
from fate_pwa.table.picture import PORTRAIT
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.icons import icon
from fate_pwa.ui.receiving import Pasting, Received, import_field
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import choose, link, tap
from fate_pwa.ui.widgets.cards import card, origin
from fate_pwa.ui.widgets.controls import (
    button,
    chip,
    chips,
    empty,
    entry,
    hint,
    panel,
    primary,
    row,
    section,
    toggle,
)
from fate_pwa.ui.widgets.picture_chooser import embedded

from .characters import open_sheet
from .lines import beside_its_text
from .preview import other_edition, scene_summary, standing, summary, understood

MOST_SHOWN = 10  # characters in full beside their text


class Arriving(Draft):
    kept = False
    left_out: frozenset[int] = frozenset()
    shown: int | None = None
    as_npc: bool | None = None
    scenes_left_out: frozenset[str] = frozenset()
    hidden: bool = True  # of an NPC
    no_rules_text: bool = False
    follows: bool | None = None
    meanings: dict[str, str] = {}
    asking: str = ""  # the unknown skill whose choices are open


def page(app: App) -> Page:
    found = app.draft(Received).file
    if found is None:
        body = [empty(_("Choose a file or paste a sheet, to see it before it comes in.")), import_field()]
        return Page(
            _("Import"), body, primary(_("Paste a sheet"), link(url("sheet/paste"))), url("sheet/characters")
        )
    return preview(app, found)


def preview(app: App, found: Import) -> Page:
    draft = app.draft(Arriving)
    if draft.as_npc is None:
        draft.as_npc = arrival.are_foes(app.table, found)
    choices = Choices(bool(draft.as_npc), draft.no_rules_text, draft.follows, draft.meanings)
    plan = arrival.plan(app.table, found, choices)
    table = plan.table
    source = [
        hint(joined([_("Read as {source}.", source=found.source), *found.remarks], " ")),
        hint(_("This table will play {edition}, as the hand-out does.", edition=plan.rules.name))
        if plan.rules
        else None,
        _options(draft, found, plan),
        _skills(draft, plan),
    ]
    if len(plan.sheets) != 1 or found.scenes or found.cards:
        return _several(app, draft, found, plan, source)
    (sheet,) = plan.sheets
    can_update = bringing.namesake(table, sheet) and bringing.may_update(table, sheet)
    dock = [
        button(_("Keep both"), tap(_keep_both, draft, plan.copies[0])) if can_update else None,
        primary(_("Add"), tap(_add, draft, plan.sheets, plan.rules)),
    ]
    fits = None if found.rules else other_edition(table, sheet)
    body = beside_its_text(app, found, [fits, source, standing(table, sheet), understood(table, sheet)])
    return Page(sheet.character.name, body, dock, url("sheet/characters"), alone=bool(found.reading))


def _options(draft: Arriving, found: Import, plan: Arrival) -> Node:
    new = plan.newcomers
    options = [
        chip(_("Use the table’s stress and refresh"), choose(draft, follows=not plan.follows), plan.follows)
        if plan.has_own_numbers
        else None,
        toggle(ngettext("As an NPC", "As NPCs", len(new)), draft, "as_npc")
        if new and (draft.as_npc or not all(each.npc for each in new))
        else None,
        toggle(_("Hidden from the players"), draft, "hidden")
        if any(each.npc for each in new) or (found.cards and plan.table.is_gm)
        else None,
        toggle(_("Without the rules text"), draft, "no_rules_text")
        if any(each.rules_text for each in found.found)
        else None,
    ]
    return chips(options) if any(options) else None


def _skills(draft: Arriving, plan: Arrival) -> Node:
    edition = plan.table.edition
    pairs = [
        _("{name} is {skill}", name=name, skill=edition.skill_name(key))
        for name, key in plan.recognised.items()
        if name != str(edition.skill_name(key))
    ]
    return [
        hint(_("Skills recognised: {pairs}.", pairs=joined(pairs, ", "))) if pairs else None,
        section(
            _("Skills that this table doesn’t know"),
            [_question(draft, edition, each) for each in plan.questions],
        ),
    ]


def _question(draft: Arriving, edition: Edition, question: Question) -> Node:
    name, is_open = question.name, draft.asking == question.name
    detail = (
        _("Counts as {skill}", skill=edition.skill_name(question.answer))
        if question.answer
        else _("Which of the table’s skills is it, if any?")
    )
    answers = {"": _("A skill of its own")} | {key: edition.skill_name(key) for key in question.options}
    options = (
        chip(label, choose(draft, meanings=draft.meanings | {name: key}, asking=""), key == question.answer)
        for key, label in answers.items()
    )
    return [
        entry(name, detail, choose(draft, asking="" if is_open else name)),
        chips(list(options), name=name) if is_open else None,
    ]


def _several(app: App, draft: Arriving, found: Import, plan: Arrival, source: Node) -> Page:
    shows_all = app.wide and found.reading and len(plan.sheets) <= MOST_SHOWN

    def one(index: int, sheet: Sheet) -> Node:
        name, is_shown, is_in = sheet.character.name, draft.shown == index, index not in draft.left_out
        look = (
            button(_("Close"), choose(draft, shown=None), name=_("Close: {name}", name=name))
            if is_shown
            else button(_("Look"), choose(draft, shown=index), name=_("Look: {name}", name=name))
        )
        flip = choose(draft, left_out=draft.left_out ^ {index})
        chosen = chip([icon("check") if is_in else None, name], flip, is_in)
        return panel(
            chips(chosen) if shows_all else row(chosen, look),
            standing(plan.table, sheet),
            [other_edition(plan.table, sheet), understood(plan.table, sheet)]
            if is_shown or shows_all
            else hint(summary(sheet)),
            kind="arriving",
        )

    chosen = [sheet for index, sheet in enumerate(plan.sheets) if index not in draft.left_out]
    count, new = len(plan.sheets), arrival.new_scenes(plan.table, found.scenes)
    scenes = [each for each in new if each.plan.id not in draft.scenes_left_out]
    none = choose(
        draft, left_out=frozenset(range(count)), scenes_left_out=frozenset(each.plan.id for each in new)
    )
    every = choose(draft, left_out=frozenset(), scenes_left_out=frozenset())
    choosing = button(_("Choose none"), none) if chosen or scenes else button(_("Choose all"), every)
    dock = [
        choosing if count or found.scenes else None,
        primary(
            _("Add"),
            tap(_add, draft, chosen, plan.rules, scenes, found.cards),
            disabled=not (chosen or scenes or found.cards),
        ),
    ]
    title = ngettext(
        "{chosen} of {count} character", "{chosen} of {count} characters", count, chosen=len(chosen)
    )
    body = [
        source,
        section(_("Characters"), [one(index, sheet) for index, sheet in enumerate(plan.sheets)]),
        section(_("Cards"), [card(each.text, origin(plan.table, each)) for each in found.cards]),
        _scenes(draft, found, plan),
    ]
    title = title if count else _("Import")
    return Page(
        title, beside_its_text(app, found, body), dock, url("sheet/characters"), alone=bool(found.reading)
    )


def _scenes(draft: Arriving, found: Import, plan: Arrival) -> Node:
    if found.scenes and not plan.table.is_gm:
        return hint(_("Only the GM can bring in scenes."))

    def one(scene: Prepared) -> Node:
        key, name = scene.plan.id, scene.plan.name
        if not arrival.new_scenes(plan.table, [scene]):
            return hint(_("{name} is here already.", name=name))
        is_in = key not in draft.scenes_left_out
        flip = choose(draft, scenes_left_out=draft.scenes_left_out ^ {key})
        return panel(
            row(chip([icon("check") if is_in else None, name], flip, is_in)), hint(scene_summary(scene))
        )

    return section(_("Scenes"), [one(each) for each in found.scenes])


async def _keep_both(app: App, draft: Arriving, copy: Sheet) -> None:
    await _add(app, draft, [sheets.renamed(copy, app.table.new_id())], None)


async def _add(
    app: App,
    draft: Arriving,
    chosen: list[Sheet],
    rules: Edition | None,
    scenes: Sequence[Prepared] = (),
    cards: Sequence[Aspect] = (),
) -> None:
    arriving = arrival.with_free_ids(app.table, chosen)
    for hero in arrival.to_take_up(app.table, arriving):
        await app.do(partial(take_up, character_id=hero.id))
    everyone = [*arriving, *(npc for scene in scenes for npc in scene.npcs)]
    pictures = {each.character.id: each.portrait for each in everyone if each.portrait}
    portraits = await embedded(app, pictures, PORTRAIT)

    def add(table: Table) -> Deed:
        deed = arrival.add(table, arriving, rules, hide_npcs=draft.hidden, scenes=scenes, cards=cards)
        return with_portraits(table, deed, portraits)

    unread = _("A picture in the file couldn’t be read.") if len(portraits) < len(pictures) else ""
    app.say(joined([await app.do(add), unread], ". "))
    for kind in (Arriving, Received, Pasting):
        app.drafts.forget(kind)
    if not arriving:
        app.go(url("scene" if cards else "prep"), replace=True)
        return
    open_sheet(app, arriving[0].character.id)
