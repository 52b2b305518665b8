"""The GM's pool has no record until its first use."""

from fate_pwa.fate.characters.fate_points import Pool, to_pool
from tests.phone import Phone


def test_two_phones_that_both_use_it_first_both_count():
    table = Phone().table
    apart = [*to_pool(table, "spent", 1), *to_pool(table, "spent", 1)]
    assert table.after(apart).get(Pool, "pool").spent == 2
