"""One entrant or task, with every number open to the table's ruling."""

from htpy import Node

from fate_pwa.fate.challenges import bracket, entrants, joining, setup
from fate_pwa.fate.challenges.kinds import Bracket, Challenge, Contest, Endurance, Entrant, Tasks
from fate_pwa.fate.challenges.setup import ENTRANT_NUMBERS
from fate_pwa.table.state import Table
from fate_pwa.text import _, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, link
from fate_pwa.ui.widgets.controls import button, chip, chips, hint, primary, stepper
from fate_pwa.ui.widgets.fields import saved_field
from fate_pwa.ui.widgets.skills import skills_by_rating

from .running import address

TEAMWORK = {
    "group": _("Helpers with the skill at +1 or better add the bonus for a group of that size."),
    "each": _("Each helper with the skill at +1 or better adds 1, and shares the costs."),
    "anyone": _("Everyone rolls for themselves. An ally who gives up their own roll adds 1."),
    "capped": _("Each helper with the skill at +1 or better adds 1, up to the roller’s own rating."),
}


def page(app: App) -> Page:
    table, key = app.table, app.route.arg(1)
    challenge = table.get(Challenge, app.route.arg())
    entrant = entrants.entrant_of(challenge, key)
    back = url("challenge/setup", challenge.id) if app.route.arg(2) else address(challenge)
    sheet, skill = entrants.sheet_of(table, entrant), entrants.skill_of(table, challenge, entrant)

    def using(name: str) -> Node:
        own = None if name == challenge.skill else name
        shown = table.edition.skill_name(name)
        does = act(
            setup.edit_entrant, challenge.id, key, _("rolls {skill}", skill=shown), skill=own, rating=None
        )
        return chip(shown, does, name == skill.source)

    following = act(setup.edit_entrant, challenge.id, key, _("as on the sheet"), rating=None, stamina=None)
    body: list[Node] = [
        _words(challenge, key, _("The task"), "task") if isinstance(challenge, Tasks) else None,
        None if sheet else _words(challenge, key, pgettext("of a person", "Name"), "name"),
        _number(table, challenge, key, "rating", table.edition.skill_name(skill.source)),
        _number(table, challenge, key, "stamina", table.edition.skill_name(challenge.stamina))
        if challenge.stamina
        else None,
        button(_("Go by the sheet"), following)
        if sheet and (entrant.rating, entrant.stamina) != (None, None)
        else None,
        _number(table, challenge, key, "score", challenge.scores) if challenge.scores else None,
        _particulars(table, challenge, key, entrant),
        skills_by_rating(table.edition, sheet, using) if sheet else None,
        button(
            _("Take out of it"),
            finish(back, lambda table: joining.withdraw(table, challenge.id, key)),
            kind="danger",
        ),
    ]
    return Page(entrants.name_of(table, entrant), body, primary(_("Done"), link(back)), back)


def _words(challenge: Challenge, key: str, title: str, name: str) -> Node:
    return saved_field(
        title,
        name,
        getattr(challenge.entrants[key], name),
        lambda table, text: setup.edit_entrant(
            table, challenge.id, key, _("now {text}", text=text), **{name: text}
        ),
    )


def _number(table: Table, challenge: Challenge, key: str, name: str, label: str = "") -> Node:
    number = ENTRANT_NUMBERS[name]
    shown = number.shown(table, entrants.number_of(table, challenge, challenge.entrants[key], name))
    steps = (act(setup.shift_entrant, challenge.id, key, name, delta) for delta in (-1, 1))
    return stepper(label or number.label, shown, *steps)


def _flag(challenge: Challenge, key: str, name: str, words: str) -> Node:
    on = getattr(challenge.entrants[key], name)
    says = _("{label}, no", label=words) if on else _("{label}, yes", label=words)
    return chip(words, act(setup.edit_entrant, challenge.id, key, says, **{name: not on}), on)


def _particulars(table: Table, challenge: Challenge, key: str, entrant: Entrant) -> Node:
    match challenge:
        case Endurance():
            return chips(_flag(challenge, key, "out", _("Out")))
        case Contest():
            harms = table.edition.contests == "condensed" or entrant.threat
            return [
                _number(table, challenge, key, "difficulty") if challenge.fixed else None,
                _number(table, challenge, key, "helpers"),
                hint(TEAMWORK[table.edition.teamwork]),
                chips(
                    _flag(challenge, key, "out", _("Sitting out this exchange")),
                    _flag(challenge, key, "threat", _("A threat that harms")) if harms else None,
                ),
            ]
        case Tasks():
            again = act(setup.edit_entrant, challenge.id, key, _("to roll again"), outcome=None)
            return [
                _number(table, challenge, key, "difficulty"),
                button(_("Roll it again"), again) if entrant.outcome else None,
            ]
        case Bracket():
            return _rounds_won(challenge, key)
    return None


def _rounds_won(knockout: Bracket, key: str) -> Node:
    """In their latest match that has two fighters who are still entered."""
    fought = [
        each
        for stage in bracket.tree(knockout)
        for each in stage
        if key in each.pair and all(other in knockout.entrants for other in each.pair)
    ]
    return [
        stepper(
            _("Rounds won"),
            bracket.wins_in(knockout, match, key),
            *(act(bracket.shift_wins, knockout.id, key, match.stage, delta) for delta in (-1, 1)),
        )
        for match in fought[-1:]
    ]
