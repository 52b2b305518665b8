"""Other skills and other people on a roll. Its arguments are those of the invoke page."""

from htpy import Node

from fate_pwa.fate.characters.aspects import SCENE
from fate_pwa.fate.characters.characters import Character, cast, is_unknown
from fate_pwa.fate.rolls import combining, invokes, rolls
from fate_pwa.fate.rolls.rolls import Roll
from fate_pwa.rules.combine import Role
from fate_pwa.rules.ladder import skill_at, with_value
from fate_pwa.text import _, joined
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import DraftAbout
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import finish
from fate_pwa.ui.widgets.cards import card, origin
from fate_pwa.ui.widgets.controls import button, count_stepper, heading, hint, pick, several
from fate_pwa.ui.widgets.offers import may_spend

ROLES: dict[Role, str] = {
    "modifies": _("Modifies"),
    "complements": _("Complements"),
    "restricts": _("Restricts"),
}


class Combining(DraftAbout):
    kept = False
    helpers: list[str] = []
    unlisted: int = 0
    skills: list[str] = []
    role: Role = "modifies"
    swap: str = ""


def page(app: App) -> Page:
    table = app.table
    roll, back = table.get(Roll, app.route.arg()), url(f"{app.route.tab}/invoke", *app.route.args)
    app.drafts.about(Combining, f"{roll.id}{roll.at}")
    character = table.find(Character, roll.on)
    body = [_teamwork(app, roll, back)]
    if character and character.skills and "combine" in table.edition.special_actions:
        body += [_second_skills(app, roll, character, back), _swap(app, roll, character, back)]
    return Page(_("Help on this roll"), body, back=back, rule="teamwork")


def _add(roll: Roll, modifier: combining.Modifier, back: str) -> Node:
    does = finish(back, lambda table: rolls.set_part(table, roll.id, *modifier))
    return button(_("Add {modifier}", modifier=modifier.part.label), does)


def _teamwork(app: App, roll: Roll, back: str) -> Node:
    table, draft, skill = app.table, app.draft(Combining), roll.skill.source
    # Someone whose ratings this phone lacks can be counted among those with no sheet.
    others = [each for each in cast(table) if each.id != roll.on and not is_unknown(table, each.id)]
    helpers = [each for each in others if each.id in draft.helpers]
    return [
        several(
            draft.helpers,
            [(each.id, with_value(each.name, each.rating(skill))) for each in others],
            _("Who helps"),
        ),
        count_stepper(_("Helpers with no sheet"), draft, "unlisted", 0, 20),
        _add(roll, combining.teamwork(table, roll, helpers, draft.unlisted), back),
    ]


def _second_skills(app: App, roll: Roll, character: Character, back: str) -> Node:
    draft, edition = app.draft(Combining), app.table.edition
    every = character.every_skill(edition)
    options = [
        (each, skill_at(edition, each, character.rating(each))) for each in every if each != roll.skill.source
    ]
    return [
        pick(draft, "role", ROLES.items(), _("A second skill")),
        several(draft.skills, options, _("Which")),
        _add(roll, combining.second_skills(app.table, roll, character, draft.skills, draft.role), back),
    ]


def _swap(app: App, roll: Roll, character: Character, back: str) -> Node:
    table, draft = app.table, app.draft(Combining)
    better = [
        (name, skill_at(table.edition, name, rating))
        for name, rating in character.ranked_skills()
        if rating > roll.skill.value
    ]
    offers = [each for each in invokes.offers(table, roll) if each.aspect.on == SCENE]
    if not better or not offers:
        return [
            heading(_("Another skill instead")),
            hint(_("This needs an aspect on the scene, and a better skill.")),
        ]

    def swap(offer: invokes.Offer) -> Node:
        does = finish(
            back, lambda table: invokes.swap_skill(table, roll.id, offer.aspect.id, draft.swap, offer.free)
        )
        blocked = not draft.swap or not (offer.free or may_spend(table, roll.on))
        label = _("Swap, free") if offer.free else _("Swap")
        name = joined([label, offer.aspect.text], ": ")
        return card(
            offer.aspect.text,
            origin(table, offer.aspect),
            button(label, does, kind="ink", name=name, disabled=blocked),
        )

    return [
        pick(draft, "swap", better, _("Another skill instead, through an aspect")),
        [swap(each) for each in offers],
    ]
