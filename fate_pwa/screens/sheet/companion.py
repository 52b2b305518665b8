"""One companion. Its arguments are the character and the companion."""

from typing import Any

from htpy import Node

from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.conflict.companions import send_alone
from fate_pwa.fate.conflict.turns import SCOPES
from fate_pwa.fate.sheets import companions
from fate_pwa.rules.companions import Companion
from fate_pwa.rules.edition import Scope
from fate_pwa.rules.ladder import rated, skill_at
from fate_pwa.text import _, ngettext, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import Attrs, act, finish, link
from fate_pwa.ui.widgets.controls import button, chip, chips, heading, hint, primary, stepper
from fate_pwa.ui.widgets.fields import saved_field

ADVANCES = {"independent": _("Independent"), "keeps_up": _("Keeps up"), "communicates": _("Always in touch")}


def page(app: App) -> Page:
    table, key, back = app.table, app.route.arg(1), url("sheet")
    character = table.get(Character, app.route.arg())
    companion, is_new = character.companions.get(key, Companion()), key not in character.companions

    def setting(value: Any, *path: str) -> Attrs:
        return act(companions.edit_companion, character.id, key, path, value)

    def switch(label: str, field: str) -> Node:
        return chip(label, setting(not getattr(companion, field), field), getattr(companion, field))

    def scope(name: Scope) -> Node:
        return chip(
            SCOPES[name],
            setting(sorted({*companion.scopes} ^ {name}), "scopes"),
            name in companion.scopes,
        )

    def skill(name: str) -> Node:
        now, after = companion.skills.get(name), companions.next_rating(companion, name)
        return chip(
            table.edition.skill_name(name) if now is None else skill_at(table.edition, name, now),
            setting(after, "skills", name),
            now is not None,
        )

    peak = max(character.skills.values(), default=0)
    body = [
        saved_field(
            pgettext("of a person", "Name"),
            key,
            "" if is_new else companion.name,
            lambda table, text: companions.edit_companion(table, character.id, key, ("name",), text or None),
        ),
        hint(_("Name the companion, or change anything below, to add them."))
        if is_new
        else chips(switch(_("Apart"), "apart"), switch(_("Taken out"), "lost")),
        button(_("Send into the scene alone"), act(send_alone, character.id, key))
        if companion.independent and companion.attached
        else None,
        stepper(
            _("Advances"),
            _("{spent} of {advances} spent", spent=companion.spent, advances=companion.advances),
            *(act(companions.shift_companion, character.id, key, "advances", each) for each in (-1, 1)),
        ),
        hint(
            ngettext(
                "That is {count} advance too many.",
                "That is {count} advances too many.",
                companion.spent - companion.advances,
            )
        )
        if companion.spent > companion.advances
        else None,
        stepper(
            _("Quality"),
            rated(table.edition, companion.quality),
            *(act(companions.shift_companion, character.id, key, "quality", each) for each in (-1, 1)),
        ),
        hint(_("A companion stays a step below their partner’s best skill."))
        if companion.quality >= max(2, peak)
        else None,
        heading(_("Gives +1 in conflicts that are")),
        chips([scope(each) for each in SCOPES]),
        heading(_("Other advances")),
        chips([switch(label, field) for field, label in ADVANCES.items()]),
        heading(_("Skills")),
        hint(
            _(
                "One advance buys one skill at quality, two a step lower, "
                "or three two steps lower. Tap again to lower one."
            )
        ),
        chips([skill(name) for name in dict.fromkeys([*table.edition.skills, *companion.skills])]),
        None
        if is_new
        else button(
            _("Move to the bin"),
            finish(back, lambda table: companions.remove_companion(table, character.id, key)),
            kind="danger",
        ),
    ]
    return Page(companion.name, body, primary(_("Done"), link(back)), back, rule="companions")
