"""Fate points move as deltas. NPCs draw on the GM's pool or, in editions with none, an endless supply."""

from fate_pwa.log.facts import Fact
from fate_pwa.rules import creation
from fate_pwa.rules.values import Count, Line
from fate_pwa.table.records import Deed, Record, add, change, concerning, ensure, set_at
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext
from fate_pwa.text.refusal import Refusal

from ..journal.entries import noting
from .aspects import Aspect, aspects_on, counted_aspects
from .characters import Character, cast, heroes
from .players import played_by


class Pool(Record, frozen=True, kw_only=True):
    """Changes to the GM's pool, which starts each scene at one point for each hero."""

    id: Line = "pool"
    gained: Count = 0
    spent: Count = 0
    carried: Count = 0  # into the next scene


def hero(table: Table, record_id: str) -> Character | None:
    """The hero whose fate points it spends, or None if it is on the GM's side.

    A companion spends their partner's, a thing its owner's, and a shared thing those of this seat's hero.
    """
    character = table.find(Character, str(table.records.get(record_id, {}).get("partner", record_id)))
    if character and character.thing:
        played = iter(played_by(table))
        character = table.find(Character, character.owner) if character.owner else next(played, None)
    return None if character is None or character.npc else character


def pool_left(table: Table) -> int:
    pool = table.find(Pool, "pool") or Pool()
    return max(0, sum(not each.npc for each in cast(table)) + pool.gained - pool.spent)


def to_pool(table: Table, field: str, count: int) -> list[Fact]:
    return [*([] if table.find(Pool, "pool") else [ensure(Pool())]), add(Pool(), field, count)]


def purse(table: Table, payer_id: str) -> int | None:
    """The points that a payer can spend. None is no limit: the GM with no pool, or someone with no sheet."""
    if payer := hero(table, payer_id):
        return payer.fate_points
    return pool_left(table) if payer_id and table.edition.gm_pool else None


def can_pay(table: Table, payer_id: str, cost: int = 1) -> bool:
    held = purse(table, payer_id)
    return held is None or held >= cost


def payment(table: Table, payer_id: str, cost: int = 1) -> list[Fact]:
    held, payer = purse(table, payer_id), hero(table, payer_id)
    if held is None or not cost:
        return []
    if payer is None and held < cost:
        raise Refusal(
            ngettext(
                "The GM’s pool has {count} fate point, and that costs {cost}.",
                "The GM’s pool has {count} fate points, and that costs {cost}.",
                held,
                cost=cost,
            )
        )
    if payer is None:
        return to_pool(table, "spent", cost)
    if held < cost:
        raise Refusal(
            ngettext(
                "{name} has {count} fate point, and that costs {cost}.",
                "{name} has {count} fate points, and that costs {cost}.",
                held,
                name=payer.name,
                cost=cost,
            )
        )
    return [add(payer, "fate_points", -cost), *_in_play(payer)]


def _in_play(character: Character) -> list[Fact]:
    """Once a hero has spent or refreshed fate points, the guide's last step no longer gives any."""
    return change(character, unfinished=None) if character.unfinished else []


def reward(table: Table, receiver_id: str, count: int = 1) -> list[Fact]:
    if not count:
        return []
    if receiver := hero(table, receiver_id):
        return [add(receiver, "fate_points", count)]
    return to_pool(table, "carried", count) if receiver_id and table.edition.gm_pool else []


def paying_owed(table: Table) -> list[Fact]:
    owed = [each for each in heroes(table) if each.owed]
    return [
        fact for each in owed for fact in (add(each, "owed", -each.owed), add(each, "fate_points", each.owed))
    ]


def shift_points(table: Table, character_id: str, delta: int) -> Deed:
    character = table.get(Character, character_id)
    if delta > 0:
        says = ngettext(
            "{name} gained {count} fate point",
            "{name} gained {count} fate points",
            delta,
            name=character.name,
        )
        return Deed(says, reward(table, character.id, delta))
    says = ngettext(
        "{name} spent {count} fate point", "{name} spent {count} fate points", -delta, name=character.name
    )
    return Deed(says, payment(table, character.id, -delta))


def shift_pool(table: Table, delta: int) -> Deed:
    facts = to_pool(table, "gained", delta) if delta > 0 else payment(table, "pool", -delta)
    left = pool_left(table) + delta
    return Deed(
        ngettext("The GM’s pool has {count} fate point", "The GM’s pool has {count} fate points", left), facts
    )


def declare_detail(table: Table, character_id: str, detail: str) -> Deed:
    name = table.name_of(character_id)
    says = (
        _("{name} spent a fate point to declare {detail}", name=name, detail=detail.strip())
        if detail.strip()
        else _("{name} spent a fate point to declare a detail", name=name)
    )
    return Deed(says, [concerning(character_id), *payment(table, character_id)])


def stunts_rested(character: Character, *periods: str) -> list[Fact]:
    return [
        set_at(character, ("stunts", key, "used"), None)
        for key, stunt in character.stunts.items()
        if stunt.used and stunt.per in periods
    ]


def refresh_by_rule(table: Table, character: Character, aspects: int) -> int:
    stunts = sum(not stunt.power for stunt in character.stunts.values()) - character.earned.get("stunts", 0)
    powers = sum(stunt.power for stunt in character.stunts.values())
    return creation.refresh(table.edition, aspects, stunts, powers, character.earned.get("refresh", 0))


def refresh_of(table: Table, character: Character, aspects: list[Aspect] | None = None) -> int:
    if character.refresh is not None:
        return character.refresh
    if aspects is None:
        aspects = [
            each
            for each in counted_aspects(table, character)
            if each.id not in table.hidden or character.id in table.hidden
        ]
    return max(0, refresh_by_rule(table, character, len(aspects)))


def _refreshing(table: Table, character: Character, *, exactly: bool = False) -> list[Fact]:
    gain = refresh_of(table, character) - character.fate_points
    unticked = [
        fact for each in aspects_on(table, character.id) if each.ticked for fact in change(each, ticked=None)
    ]
    moved = [add(character, "fate_points", gain)] if gain > 0 or (exactly and gain) else []
    longest = "scenario" if exactly or not table.edition.scenarios_reset_points else "night"
    return [*moved, *unticked, *stunts_rested(character, "scene", "night", longest), *_in_play(character)]


def refresh(table: Table, character_id: str) -> Deed:
    character = table.get(Character, character_id)
    total = max(character.fate_points, refresh_of(table, character))
    says = ngettext(
        "{name} refreshed, and has {count} fate point",
        "{name} refreshed, and has {count} fate points",
        total,
        name=character.name,
    )
    return Deed(says, _refreshing(table, character))


def refresh_all(table: Table, *, new_scenario: bool = False) -> Deed:
    """A new scenario also takes away any points above the refresh."""
    facts = [fact for each in heroes(table) for fact in _refreshing(table, each, exactly=new_scenario)]
    if new_scenario:
        return Deed(_("A new scenario: every hero refreshed"), facts)
    return Deed(_("A new game night: every hero refreshed"), [*facts, noting(table, "night")])
