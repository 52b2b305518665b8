"""This seat's work that a bundle would wipe out, because the GM acted before hearing of it."""

from typing import Any

from fate_pwa.log.events import Event, Heads, after, covers, heads_at, latest, seq_in, seqs_of
from fate_pwa.log.facts import ENSURE, Fact
from fate_pwa.log.kinds import kind_of
from fate_pwa.log.log import Log
from fate_pwa.log.references import with_dependents
from fate_pwa.log.stored import StoredLog
from fate_pwa.log.stubs import RESCUED, is_erasure, listed_marks
from fate_pwa.table.records import title
from fate_pwa.table.secrecy import Entry
from fate_pwa.table.session import Session
from fate_pwa.text import _

from .bundle import Bundle


async def work_at_risk(session: Session, stored: StoredLog, bundle: Bundle) -> list[Entry]:
    """What to write once the bundle is in. Ask first, while this phone can still tell."""
    root, ours = bundle.root, stored.root
    erased = _erased_by(stored, bundle)
    if root and root.era < ours.era:
        theirs = bundle.log()
        return _undos_said_again(session, theirs, ours.checkpoint.heads, stored.log.heads)
    if not (erased or (root and root.era > ours.era)):
        return []
    await stored.open(whole=True)
    work = (
        _undos_said_again(session, stored.log, root.checkpoint.heads, {})
        if root and root.era > ours.era
        else []
    )
    return work + [
        each for key, seen in erased.items() if (each := _put_back(session, stored.log, key, seen))
    ]


def _erased_by(stored: StoredLog, bundle: Bundle) -> dict[str, Any]:
    """What stands on this phone and was deleted for good, with how far the GM had heard each device."""
    log, root = stored.log, bundle.root
    by_the_gm = (event for event in after(log.heads, bundle.events) if event.seat == log.gm)
    erased = {fact.id: fact.value for event in by_the_gm for fact in event.facts if is_erasure(fact)}
    if root and not covers(log.heads, root.checkpoint.heads):
        if root.sketch:
            erased |= {
                mark.id: mark.value for mark in listed_marks(root.checkpoint.records) if is_erasure(mark)
            }
        elif root.era > stored.root.era:  # how the first release emptied the bin
            missing = log.records.keys() - root.checkpoint.records.keys()
            erased |= dict.fromkeys(missing, seqs_of(root.checkpoint.heads))
    standing = (key for key, raw in log.records.items() if key in erased and not raw.get("binned"))
    return {key: erased[key] for key in standing if erased[key] and isinstance(erased[key], dict)}


def _put_back(session: Session, log: Log, record_id: str, seen: dict[str, Any]) -> Entry | None:
    """If this seat had taken it from the bin or, for a hero or a plan, was still working on it."""
    raw, ids = log.records.get(record_id), with_dependents(log.records, [record_id])
    heard = heads_at({device: seq for device, seq in seen.items() if isinstance(seq, int)})
    unheard = [event for event in after(heard, log.events) if event.seat == session.seat]
    named = (log.find(event.reverses) if event.reverses else event for event in unheard)
    facts = [fact for event in named if event for fact in event.facts if fact.id in ids]
    if raw is None or not facts:
        return None
    is_work = raw["kind"] == "plan" or (kind_of(raw).changed_by == "hero" and not raw.get("npc"))
    if not (is_work or any(fact.id == record_id and fact.path == ("binned",) for fact in facts)):
        return None
    lasting = [each for key, each in log.records.items() if key in ids and kind_of(each).lasts == "campaign"]
    whole = {each["id"]: each for each in (raw, *lasting)}
    says = _("{name} came back from the bin", name=title(raw))
    return Entry(says, [Fact(ENSURE, key, RESCUED, each) for key, each in whole.items()])


def _undos_said_again(session: Session, log: Log, era: Heads, heard: Heads) -> list[Entry]:
    """An undo of the first release only names its move. If a later era sums that up, it needs its facts."""

    def is_late(event: Event) -> bool:
        target = event.reverses and len(event.facts) == 1 and log.find(event.reverses)
        return bool(target and event.seat == session.seat and target.seq <= seq_in(era, target.device))

    late = list(filter(is_late, after(latest(era, heard), log.events)))
    if not late:
        return []
    trial, work = Log(log.gm, log.base), []
    trial.add([event for event in log.events if event not in late])
    for event in late:
        work.append(Entry("", [*event.facts, *trial.effect_of(event)]))
        trial.add([event])
    return work
