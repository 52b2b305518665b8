"""Records that are stored whole but don't make sense. The table opens without them until they are mended."""

import re

import msgspec

from ..log.facts import DROP, PUT, Fact, Raw
from ..records import Deed, typed
from ..refusal import Refusal
from ..state import Table


def fault_in(raw: Raw) -> str:
    """What is wrong with a record, if anything."""
    try:
        typed(raw)
    except msgspec.ValidationError as error:
        return str(error)
    return ""


def unreadable(table: Table) -> list[Raw]:
    return [raw for raw in table.records.values() if not raw.get("binned") and fault_in(raw)]


def mend(table: Table, record_id: str) -> Deed:
    """Keep every field that can be read. A record that can't stand without the others is taken away."""
    raw = dict(table.records.get(record_id, {}))
    if not fault_in(raw):
        raise Refusal("That is no longer damaged.")
    cleared = []
    while fault := fault_in(raw):
        found = re.search(r"at `\$\.(\w+)|missing required field `(name|text)`$", fault)
        if found and found[1] in raw and found[1] != "id":
            cleared.append(found[1])
            del raw[found[1]]
        elif found and found[2]:
            raw[found[2]] = "Mended"
        else:
            return Deed(f"A damaged {raw['kind'][:40]} was taken away", [Fact(DROP, record_id)])
    lost = f", without its {', '.join(cleared).replace('_', ' ')}" if cleared else ""
    return Deed(f"A damaged {raw['kind']} was mended{lost}", [Fact(PUT, record_id, value=raw)])
