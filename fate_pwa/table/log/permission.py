"""Who may change what. Every phone judges each event by the records as they stood before it."""

from collections.abc import Callable

from .facts import ADD, CLAIM, EXPECT, PUT, Fact, Raw, applied

Lookup = Callable[[str], Raw | None]

SETTINGS = "settings"


def owner(lookup: Lookup, gm: str, record: Raw | None) -> str | None:
    """The one seat, beside the GM's, that may change a record. What the scene holds has none."""
    if record is None:
        return None
    kind = record.get("kind")
    if kind == "aspect" and record.get("lasts", "sheet") == "sheet":
        sheet = lookup(str(record.get("on")))
        return owner(lookup, gm, sheet) if sheet and sheet.get("kind") == "character" else None
    if kind == "seat":
        return str(record.get("id"))
    if player := record.get("player"):
        return str(player)
    return gm if kind == SETTINGS or (kind == "character" and not record.get("npc")) else None


def allows(lookup: Lookup, gm: str, seat: str, fact: Fact) -> bool:
    if seat == gm:
        return True
    if fact.id == seat and fact.op == PUT:
        return isinstance(fact.value, dict) and fact.value.get("kind") == "seat"
    if lookup(seat) is None:
        return False
    before = lookup(fact.id)
    if _open_to_all(seat, fact, before):
        return True
    if current := owner(lookup, gm, before):
        return current == seat
    return owner(lookup, gm, applied(before, fact)) in (None, seat)


def _open_to_all(seat: str, fact: Fact, record: Raw | None) -> bool:
    if fact.op == ADD:
        pays = fact.path == ("fate_points",) and isinstance(fact.value, int) and fact.value > 0
        return pays or fact.path in (("free_tags",), ("owed",))
    if fact.op == CLAIM:
        takes_up = fact.path == ("player",) and fact.value == seat
        return takes_up and record is not None and record.get("kind") == "character"
    return fact.op == EXPECT
