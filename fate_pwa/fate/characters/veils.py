"""Whether players get an NPC's whole sheet, or only the name, harm and revealed aspects."""

from functools import reduce

from fate_pwa.log.facts import DROP, SET, Fact, field
from fate_pwa.log.kinds import kind_of
from fate_pwa.table.records import Deed, change, expect_none, then, veil_id
from fate_pwa.table.secrets import hide, reveal
from fate_pwa.table.state import Table
from fate_pwa.table.wording import with_messages
from fate_pwa.text import _

from .aspects import aspects_on
from .characters import Character

SHARING = {False: _("The whole sheet"), True: _("Name, harm and revealed aspects")}


def _choice(name: str, veiled: bool) -> str:
    if veiled:
        return _("Players get only {name}’s name, harm and revealed aspects", name=name)
    return _("Players get {name}’s whole sheet", name=name)


def choose_veil(table: Table, npc_id: str, veiled: bool) -> Deed:
    """Veiling someone whom the players can see hides them, so that what was shared is struck.

    `shown_again` is the second half.
    """
    npc = table.get(Character, npc_id)
    says = _choice(npc.name, veiled)
    if npc.id in table.hidden or bool(npc.veiled) == veiled:
        return Deed(says, change(npc, veiled=veiled))
    if veiled:
        return then(hide(table, npc.id), Deed(says, hidden=change(npc, veiled=True)))
    whole = with_messages(table.whole(npc.id))
    fields = [
        Fact(SET, npc.id, (name,), whole[name]) for name in kind_of(whole).veiled.split() if name in whole
    ]
    # Naming the veil makes an Undo strike this, as it does any reveal.
    opening = [expect_none(veil_id(npc.id)), *change(npc, veiled=False, shown_boxes=None), *fields]
    aspects = (each for each in aspects_on(table, npc.id) if each.id in table.hidden and not each.secret)
    deed = reduce(
        then, (reveal(table, each.id) for each in aspects), Deed("", opening, [Fact(DROP, veil_id(npc.id))])
    )
    return deed._replace(says=says, public=says)


def shown_again(table: Table, npc_id: str) -> Deed:
    """They were in play, so their wounds and the scene's aspects on them aren't kept as preparation."""
    deed = reveal(table, npc_id)
    kept = [fact for fact in deed.hidden if field(fact.value, ("kind",)) != "original"]
    return deed._replace(hidden=kept)


def veil_by_default(table: Table, veiled: bool) -> Deed:
    """For NPCs whom the players meet from now on."""
    says = (
        _("Players get only the name, harm and revealed aspects of new NPCs")
        if veiled
        else _("Players get the whole sheets of new NPCs")
    )
    return Deed(says, change(table.settings, veil_npcs=veiled))
