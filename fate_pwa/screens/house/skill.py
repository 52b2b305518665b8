"""One skill on the table's list: its name, its group and what it is used for."""

from htpy import Node

from fate_pwa.fate.campaign import skill_list
from fate_pwa.fate.campaign.skill_list import Tick
from fate_pwa.rules.edition import Edition, Use
from fate_pwa.text import _, pgettext
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, finish, link
from fate_pwa.ui.widgets.controls import button, chip, headed_chips, hint, primary
from fate_pwa.ui.widgets.fields import saved_field

USES: dict[Use, str] = {
    "attack": pgettext("a skill’s use", "Attacks"),
    "defend": pgettext("a skill’s use", "Defends"),
    "initiative": pgettext("a skill’s use", "Orders turns"),
    "track": pgettext("a skill’s use", "Lengthens a track"),
    "heal": pgettext("a skill’s use", "Heals"),
    "move": pgettext("a skill’s use", "Moves"),
    "drive": pgettext("a skill’s use", "Drives"),
}
_CONFLICTS = {
    "physical": _("Physical conflicts"),
    "social": _("Social conflicts"),
    "mental": _("Mental conflicts"),
}


def page(app: App) -> Page:
    edition, key, back = app.table.edition, app.route.arg(), url("house/skills")
    if key not in edition.skills:
        raise Refusal(_("That skill is no longer on the list."))
    ticks = skill_list.ticks(edition, key)
    rows = {title: [each for each in ticks if each.of and each.use == use] for use, title in USES.items()}
    rows[_("Also")] = [each for each in ticks if not each.of]
    body: Node = [
        saved_field(
            _("Name"),
            "skill-name",
            str(edition.skill_name(key)),
            lambda table, name: skill_list.rename_skill(table, key, name),
        ),
        saved_field(
            _("Group"),
            "skill-group",
            edition.skill_groups.get(key, ""),
            lambda table, group: skill_list.group_skill(table, key, group),
            example=_("Combat"),
        ),
        [
            headed_chips(title, [_chip(edition, key, each) for each in row])
            for title, row in rows.items()
            if row
        ],
        button(
            _("Take it off the list"),
            finish(back, lambda table: skill_list.remove_skill(table, key)),
            kind="danger",
        ),
        hint(_("A skill taken off the list stays on every sheet that has it.")),
    ]
    return Page(edition.skill_name(key), body, primary(_("Done"), link(back)), back, rule="house-rules")


def _chip(edition: Edition, key: str, tick: Tick) -> Node:
    labels = {"initiative": _CONFLICTS.get(tick.of), "track": edition.track_name(tick.of)}
    label = labels.get(tick.use) or tick.of
    name = label and _("{use}: {what}", use=USES[tick.use], what=label)
    return chip(label or USES[tick.use], act(skill_list.toggle, key, tick.use, tick.of), tick.on, name=name)
