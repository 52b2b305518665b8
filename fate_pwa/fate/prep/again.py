"""Running the same game for the next group.

It is a new table with new keys: the last group can't get in, and nothing that was revealed to them is in
its history. The old table stays as it was.
"""

import re

from msgspec.structs import replace

from fate_pwa.log.facts import PUT, Fact
from fate_pwa.sync.channel import open_channel
from fate_pwa.table.records import Deed, change, put
from fate_pwa.table.session import Session
from fate_pwa.table.state import Table
from fate_pwa.text import _

from ..campaign.convention import Slot, slot_of
from ..characters.characters import heroes
from ..sheets.sheets import arrival, sheet_of
from .plans import preparation


async def run_again(session: Session) -> Session:
    old = session.table()
    run = re.search(r", run ([0-9]{1,4})$", old.settings.name)  # a stored message is always its English
    first = old.settings.name[: run.start() if run else 400]
    name = _("{table}, run {number}", table=first, number=int(run[1]) + 1 if run else 2)
    fresh = await Session.found(session.services, replace(old.settings, name=name))

    def set_up(table: Table) -> Deed:
        prepared = preparation(old)
        secret = {raw["id"] for raw in prepared}
        sheets = [sheet_of(old, hero) for hero in heroes(old) if hero.id not in secret]
        sheets = [replace(each, aspects=[a for a in each.aspects if a.id not in secret]) for each in sheets]
        facts = [fact for sheet in sheets for fact in arrival(table, sheet)]
        pictured = (hero for hero in heroes(old) if hero.picture and hero.id not in secret)
        facts += [fact for hero in pictured for fact in change(hero, picture=hero.picture)]
        says = _("The table is set for a new group")
        hidden = [Fact(PUT, raw["id"], value=raw) for raw in prepared]
        return Deed(says, [*facts, put(Slot(limits=slot_of(old).limits))], hidden, says)

    await fresh.do(set_up)
    await fresh.album.copy_from(old, fresh.table())
    if (channel := session.member.channel) and channel.relay:
        await open_channel(fresh, channel.relay)
    return fresh
