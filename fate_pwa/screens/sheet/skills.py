"""The skill pyramid, filled by tapping: pick a rung, then the skills that go on it."""

from htpy import Node, div, span

from fate_pwa.fate.characters.characters import Character, rate_skill, skill_called
from fate_pwa.fate.sheets.creation import skill_problems
from fate_pwa.rules.edition import Edition
from fate_pwa.rules.ladder import rated, signed, skill_at
from fate_pwa.rules.shown_names import alphabetical
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import choose, link, tap
from fate_pwa.ui.widgets.controls import button, chip, chips, heading, hint, ladder_stepper, primary
from fate_pwa.ui.widgets.fields import draft_field


class Pyramid(Draft):
    kept = False
    character: str = ""
    rung: int = 0
    own_skill: str = ""


def page(app: App) -> Page:
    character = app.table.get(Character, app.route.arg())
    back = url("sheet/edit", character.id)
    return Page(
        app.table.edition.skill_word,
        pyramid(app, character),
        [rung_stepper(app), primary(_("Done"), link(back))],
        back,
        rule="skills",
    )


def rung_stepper(app: App) -> Node:
    return ladder_stepper(app.table.edition, _("Placing at"), app.draft(Pyramid), "rung")


def pyramid(app: App, character: Character) -> Node:
    edition, draft = app.table.edition, app.draft(Pyramid)
    if draft.character != character.id:
        draft.character, draft.rung = character.id, _open_rung(app, character, 1)
    add_own = tap(_add_own, character.id)

    def skill(key: str) -> Node:
        label = (
            skill_at(edition, key, character.skills[key])
            if key in character.skills
            else edition.skill_name(key)
        )
        return chip(label, tap(_toggle, character.id, key), key in character.skills)

    def rung(rating: int) -> Node:
        held = sum(each == rating for each in character.skills.values())
        wanted = edition.pyramid.get(rating, 0)
        return chip(
            [signed(rating), " ", span(class_="tally")[_("{held} of {wanted}", held=held, wanted=wanted)]],
            choose(draft, rung=rating),
            rating == draft.rung,
        )

    rungs = sorted({*edition.pyramid, *character.skills.values()}, reverse=True)
    return [
        div(class_="row rungs", role="group", aria_label=_("Pyramid"))[[rung(rating) for rating in rungs]],
        hint(
            _("Tap one to make it {rating}; tap it again to take it off.", rating=rated(edition, draft.rung))
        ),
        [
            [
                heading(group) if group else None,
                chips([skill(key) for key in keys], name=group or _("Skills")),
            ]
            for group, keys in _grouped(edition, character)
        ],
        None
        if character.npc or edition.layout == "pyramid"
        else [hint(each) for each in skill_problems(app.table, character)],
        heading(_("Not on the list")),
        draft_field(_("Another skill"), draft, "own_skill", enter=add_own),
        button(_("Place it"), add_own),
    ]


def _grouped(edition: Edition, character: Character) -> list[tuple[str, list[str]]]:
    """Skills in no group come first. Each group is in the order of the names that are shown."""
    groups: dict[str, list[str]] = {}
    keys = dict.fromkeys([*edition.skills, *character.skills])
    for key in sorted(keys, key=lambda key: alphabetical(edition.skill_name(key))):
        groups.setdefault(edition.skill_groups.get(key, ""), []).append(key)
    return sorted(groups.items(), key=lambda group: alphabetical(group[0]))


def _open_rung(app: App, character: Character, otherwise: int) -> int:
    """The highest rung that still has room."""
    ratings = list(character.skills.values())
    pyramid = sorted(app.table.edition.pyramid.items(), reverse=True)
    return next((rating for rating, wanted in pyramid if ratings.count(rating) < wanted), otherwise)


async def _toggle(app: App, character_id: str, skill: str) -> None:
    rung, character = app.draft(Pyramid).rung, app.table.get(Character, character_id)
    await _place(app, character_id, skill, character.base if character.rating(skill) == rung else rung)


async def _place(app: App, character_id: str, skill: str, rating: int) -> None:
    draft = app.draft(Pyramid)
    await app.do(lambda table: rate_skill(table, character_id, skill, rating))
    character = app.table.get(Character, character_id)
    if list(character.skills.values()).count(rating) == app.table.edition.pyramid.get(rating):
        draft.rung = _open_rung(app, character, draft.rung)


async def _add_own(app: App, character_id: str) -> None:
    draft = app.draft(Pyramid)
    skill = skill_called(app.table, app.table.get(Character, character_id), draft.own_skill)
    await _place(app, character_id, skill, draft.rung)
    draft.own_skill = ""
