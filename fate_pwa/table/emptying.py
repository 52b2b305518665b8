"""Deleting for good: the records are dropped with a mark that has them struck from the history too."""

from fate_pwa.log.events import seqs_of
from fate_pwa.log.facts import DROP, Fact, Records
from fate_pwa.log.kinds import kind_of
from fate_pwa.log.references import with_dependents
from fate_pwa.log.store import ASIDE, spare_of, under
from fate_pwa.log.stored import StoredLog
from fate_pwa.log.stubs import STRUCK, erasure, made, mentioned

from .bin import DELETED, doomed, emptiable
from .secrecy import Entry
from .secrets import unquoting
from .session import Session


async def empty_bin(session: Session) -> None:
    table = (await session.open(whole=True)).table()
    gone, binned = doomed(table), emptiable(table)
    if not gone:
        return
    logs = (session.shared, session.private) if table.is_gm else (session.private,)
    facts = (fact for stored in logs for event in stored.log.events for fact in event.facts)
    past: Records = {fact.id: raw for fact in facts if fact.id not in table.records and (raw := made(fact))}
    records = past | {key: table.records[key] for key in gone}
    # A roll or an attempt only loses the names in it: the next one may have the same id.
    erased = {
        key
        for key in with_dependents(records, gone)
        if kind_of(records[key]).lasts == "campaign" or kind_of(records[key]).binned_by
    }

    def entry(stored: StoredLog) -> Entry | None:
        log = stored.log
        ids = erased  # the private log may keep what was struck from the shared one
        if stored is session.shared:  # which mustn't learn of what it never held
            ids = ids & set(log.base.records).union(log.records, *map(mentioned, log.events))
            ids |= erased & {fact.id for event in log.events for fact in event.facts}
            ids |= erased & set(session.private.log.records.get(STRUCK, {}).get("hidden", ()))  # held once
            # A player who became the GM may have left a copy of a private note on another device.
            ids |= {key for key in erased if records[key].get("player")}
        facts = unquoting(table, [raw for key, raw in log.records.items() if key not in gone], gone, DELETED)
        facts += [Fact(DROP, key) for key in sorted(gone - erased) if key in log.records]
        # A player who missed the Hide mustn't bring a hidden record back.
        rescuable = {key for key in binned if stored is session.private or key in log.records}
        facts += [erasure(key, seqs_of(log.heads) if key in rescuable else {}) for key in sorted(ids)]
        return Entry("", facts) if facts else None

    entries = {stored: entry(stored) for stored in logs}
    await session.commit(entries.copy)
    remove = [under(f"{ASIDE}table/{session.table_id}/")]
    for copy in (str, spare_of):  # the private logs of seats that this phone once had
        first, last = under(copy(f"table/{session.table_id}/private/"))
        own_first, own_last = under(copy(f"{session.private.name}/"))
        remove += [(first, own_first), (own_last, last)]
    await session.services.store.write({}, {}, remove)
