"""When two of the GM's devices change one list of the house rules while apart, both changes can be kept."""

from typing import Any

import msgspec

from fate_pwa.log.facts import EXPECT, SET, Raw, field
from fate_pwa.rules.edition import Edition, load_edition
from fate_pwa.table.records import Deed, drop
from fate_pwa.table.state import Table
from fate_pwa.text.stored import english

from ..rolls.clashes import Clash
from .house_rules import RULES, checked_edition, storing


def can_keep_both(clash: Clash) -> bool:
    """Not if the table has changed edition since."""
    return all(fact.id == "settings" and fact.path[:1] == (RULES,) for fact in clash.lost)


def keep_both(table: Table, clash_id: str) -> Deed:
    clash, edition = table.get(Clash, clash_id), table.edition
    book, now = _plain(load_edition(edition.id)), _plain(edition)
    seen, wanted = (now | _rules_in(clash, op, book) for op in (EXPECT, SET))
    rules = {name: _merged(seen[name], wanted[name], now[name]) for name in now}
    return Deed(clash.says, [*storing(table, checked_edition(edition.id, rules)), drop(clash)])


def _plain(edition: Edition) -> Raw:
    return dict(msgspec.json.decode(msgspec.json.encode(edition, enc_hook=english)))


def _rules_in(clash: Clash, op: str, book: Raw) -> Raw:
    """As its facts of this sort expected them, or set them."""
    rules: Raw = {}
    for fact in (each for each in clash.facts if each.op == op and each.path[:1] == (RULES,)):
        if len(fact.path) == 1:
            rules |= book | (fact.value or {})
        else:
            rules[fact.path[1]] = book.get(fact.path[1]) if fact.value is None else fact.value
    return rules


def _merged(seen: Any, wanted: Any, now: Any) -> Any:
    """The change from `seen` to `wanted`, made to `now`."""
    three = (seen, wanted, now)
    if wanted == seen:
        return now
    if now == seen:
        return wanted
    if all(isinstance(each, dict) for each in three):
        both = {key: _merged(*(each.get(key) for each in three)) for key in now | wanted}
        return {key: value for key, value in both.items() if value is not None}
    if not all(isinstance(each, list) for each in three):
        return wanted
    if all(isinstance(item, str) for each in three for item in each):
        staying = [each for each in now if each in wanted or each not in seen]
        return staying + [each for each in wanted if each not in (*seen, *now)]
    named = [_by_name(each) for each in three]
    if [*map(len, named)] == [*map(len, three)]:
        return list(_merged(*named).values())
    return [*map(_merged, *three)] if len(seen) == len(wanted) == len(now) else wanted


def _by_name(items: list[Any]) -> dict[str, Raw]:
    """Those with a name, such as tracks. Consequence slots of one name have keys."""
    return {each.get("key") or each["name"]: each for each in items if field(each, ("name",))}
