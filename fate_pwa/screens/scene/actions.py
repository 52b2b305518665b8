"""What a fighter can do, each with a line for someone who has never played."""

from collections.abc import Callable, Collection

from htpy import Node

from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.conflict import turns
from fate_pwa.fate.conflict.attempts import Kind
from fate_pwa.fate.conflict.fighters import Fighter
from fate_pwa.fate.conflict.minions import in_scene
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, pgettext
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import finish, link
from fate_pwa.ui.widgets.controls import entry

from .acting import MOVE, Acting, take_up
from .stunts import turn_offers

_ACTIONS: dict[Kind, tuple[str, str]] = {
    "attack": (pgettext("verb", "Attack"), _("Deal stress to someone")),
    "maneuver": (_("Maneuver"), _("Make an aspect, to use once for free")),
    "declaration": (_("Declaration"), _("Roll to make a new fact true")),
    "assessment": (_("Assessment"), _("Find an aspect that is there already")),
    "other": (_("Something else"), _("Roll any skill against a difficulty")),
    "block": (_("Block"), _("Stop something, or guard someone")),
    "first_aid": (_("First aid"), _("Clear someone’s stress")),
    "care": (_("Treat a consequence"), _("Help a consequence to heal")),
    "push": (pgettext("an action", "Push"), _("Force someone to another zone, and go with them")),
    "throw": (pgettext("an action", "Throw"), _("Send someone flying to another zone")),
    "disarm": (_("Disarm"), _("Knock a weapon away")),
    "scavenge": (_("Scavenge"), _("Find something useful nearby")),
}
_FOUR_ACTION_NAMES: dict[Kind, str] = {
    "maneuver": _("Create an advantage"),
    "assessment": _("Discover an aspect"),
    "other": _("Overcome"),
}


def _name(table: Table, action: Kind) -> str:
    """In the edition's own words."""
    own = _FOUR_ACTION_NAMES if table.edition.outcomes == "four" else {}
    return own.get(action, _ACTIONS[action][0])


def actions(table: Table, who: Fighter, without: Collection[str] = ()) -> list[Node]:
    """Those that the edition has; the ones that take a turn, only in a conflict."""
    edition, conflict = table.edition, turns.conflict_of(table)
    special = edition.special_actions if conflict else ()

    def rolled(action: Kind) -> Node:
        does = take_up(action, who.id)
        return None if action in without else entry(_name(table, action), _ACTIONS[action][1], does)

    def at_once(label: str, purpose: str, action: Callable[[Table, str], Deed]) -> Node:
        return entry(
            label, purpose, finish(url("scene"), lambda table: action(table, who.id), Acting), end=_("Do it")
        )

    if who.sort != "people":
        return [rolled("attack"), rolled("maneuver"), rolled("other") if who.sort == "thing" else None]
    leads = not who.out and any(each.leader == who.id and each.commanded for each in in_scene(table))
    return [
        rolled("attack"),
        rolled("maneuver"),
        None
        if "move" in without
        else entry(pgettext("verb", "Move"), _("Go to another zone"), take_up(MOVE, who.id)),
        rolled("other"),
        *turn_offers(table, who.id),
        at_once(_("Full defence"), _("No action, but +2 to defend"), turns.full_defence)
        if "full_defence" in special
        else None,
        rolled("block") if "block" in special else None,
        *(rolled(each) for each in _ACTIONS if each in edition.moves),
        None if edition.outcomes == "four" else rolled("declaration"),
        rolled("assessment"),
        at_once(pgettext("an action", "Hold"), _("Act later in this exchange"), turns.hold)
        if "hold" in special
        else None,
        at_once(_("Supplemental action"), _("A small thing as well, for −1"), turns.supplemental)
        if "supplemental" in special
        else None,
        at_once(_("Command the minions"), _("It takes the leader’s turn"), turns.command_minions)
        if leads and conflict
        else None,
        rolled("first_aid") if edition.first_aid != "none" else None,
        rolled("care") if edition.care != "none" else None,
        entry(_("Concede"), _("Lose, with a say in how"), link(url("scene/concede", who.id)))
        if table.find(Character, who.id)
        else None,
    ]
