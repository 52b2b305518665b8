"""Keeping a step from a phone that was behind out of whatever has come since."""

from fate_pwa.log.facts import EXPECT, Fact
from fate_pwa.table.state import Table


def as_seen(table: Table, record_id: str, *fields: str) -> list[Fact]:
    """The action holds only if these fields are still as they are here. They may be at their defaults."""
    raw = table.records.get(record_id, {})
    return [Fact(EXPECT, record_id, (name,), raw.get(name)) for name in fields]
