"""Deleted things wait in the bin until someone restores them or empties it."""

from typing import NamedTuple

from .log.facts import SET, Fact
from .records import Deed
from .refusal import Refusal
from .state import Table


class Binned(NamedTuple):
    id: str
    kind: str
    name: str


def binned(table: Table) -> list[Binned]:
    return [
        Binned(record_id, str(raw.get("kind")), str(raw.get("name") or raw.get("text") or ""))
        for record_id, raw in table.records.items()
        if raw.get("binned")
    ]


def restore(table: Table, record_id: str) -> Deed:
    for each in binned(table):
        if each.id == record_id:
            return Deed(f"{each.name} came back from the bin", [Fact(SET, record_id, ("binned",))])
    raise Refusal("That is no longer in the bin.")
