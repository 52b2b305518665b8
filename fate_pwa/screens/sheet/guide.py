"""Guided creation: a step for each phase, then skills, stunts and a look at the whole."""

from htpy import Node, p

from fate_pwa.fate.characters.aspects import Aspect
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.characters.fate_points import refresh_of
from fate_pwa.fate.sheets import creation
from fate_pwa.rules.creation import phases_asked
from fate_pwa.rules.edition import Phase
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, link
from fate_pwa.ui.widgets.controls import button, hint, primary
from fate_pwa.ui.widgets.fields import saved_field

from .edit import legality, stunt_list, text_field
from .skills import pyramid, rung_stepper

ANY_NUMBER = 99  # of stunts
EXAMPLES = (
    _("Raised by Smugglers"),
    _("Never Backs Down"),
    _("Owes Everyone a Favour"),
    _("The Fastest Talker in Town"),
)
ABOUT_STUNTS = _(
    "A stunt is a knack that bends one rule for you, such as +2 to fight when you are outnumbered."
)


def page(app: App) -> Page:
    table, edition = app.table, app.table.edition
    character, phases = table.get(Character, app.route.arg()), phases_asked(edition)
    last = len(phases) + 2
    step = min(last, int(app.route.arg(1)[:2])) if app.route.arg(1).isdecimal() else 0
    dock: Node = primary(_("Next"), link(url("sheet/guide", character.id, str(step + 1))))
    if step < len(phases):
        title, body = phases[step].name, _phase(table, character, phases, step)
    elif step == len(phases):
        title, body, dock = edition.skill_word, pyramid(app, character), [rung_stepper(app), dock]
    elif step < last:
        title, body = (
            _("Stunts"),
            [
                p[ABOUT_STUNTS],
                hint(_stunt_allowance(table, character)),
                stunt_list(table, character, "sheet/guide", str(step)),
            ],
        )
    else:
        title, body = (
            _("Ready?"),
            [
                text_field(character, pgettext("of a person", "Name"), "name"),
                text_field(character, _("In a phrase"), "concept"),
                legality(table, character),
            ],
        )
        starting = finish(url("sheet"), lambda table: creation.finish(table, character.id))
        dock = primary(_("Start playing"), starting if character.unfinished else link(url("sheet")))
    back = url("sheet/guide", character.id, str(step - 1)) if step else url("sheet")
    return Page(
        title, body, dock, back, note=_("{step} of {steps}", step=step + 1, steps=last + 1), rule="creation"
    )


def _stunt_allowance(table: Table, character: Character) -> str:
    edition, held = table.edition, len(character.stunts)
    if edition.stunts < ANY_NUMBER and not edition.stunts_cost_refresh:
        return ngettext(
            "You have {count} stunt of {allowed}.",
            "You have {count} stunts of {allowed}.",
            held,
            allowed=edition.stunts,
        )
    terms = _("They are optional.")
    if edition.stunts_cost_refresh:
        terms = ngettext(
            "{count} is free; each other costs 1 refresh, now {refresh}.",
            "{count} are free; each other costs 1 refresh, now {refresh}.",
            edition.stunts,
            refresh=refresh_of(table, character),
        )
    return joined([ngettext("You have {count} stunt.", "You have {count} stunts.", held), terms], " ")


def _phase(table: Table, character: Character, phases: list[Phase], step: int) -> Node:
    phase = phases[step]
    written = creation.phase_aspects(table, character, phase)

    def field(position: int, aspect: Aspect | None) -> Node:
        return saved_field(
            _("Aspect {number}", number=position) if len(written) > 1 else _("Aspect"),
            f"{character.id}-{step}-{position}",
            aspect.text if aspect else "",
            lambda table, text: creation.write_in_phase(table, character.id, phase, position, text),
            example=EXAMPLES[(step + position - 1) % len(EXAMPLES)],
        )

    guest_phases = sum(each.story == "guest" for each in phases[:step])
    return [
        p[phase.question],
        text_field(character, _("Its title"), "story") if phase.story == "own" else None,
        _guest(creation.guest_story(table, character, guest_phases)) if phase.story == "guest" else None,
        [field(position, aspect) for position, aspect in enumerate(written, 1)],
        hint(
            _(
                "An aspect is a short phrase that says something true about you. You call on it for a bonus, "
                "and earn fate points when it gets you into trouble, so the best ones cut both ways."
            )
        ),
    ]


def _guest(host: Character | None) -> Node:
    if host is None:
        return [
            hint(
                _("Once every hero has a title, deal them out. Nobody gets their own, or the same one twice.")
            ),
            button(_("Deal the guest stars"), act(creation.deal_guests)),
        ]
    return p(class_="dealt", dir="auto")[
        _("You are in {story}, with {name}.", story=host.story, name=host.name)
        if host.story
        else _("You are in the story, with {name}.", name=host.name)
    ]
