"""Whatever is tapped or typed, in any order."""

import pytest

from tests.monkey import play
from tests.phone import with_heroes


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_taps_is_safe_saved_and_undone(seed):
    phone = with_heroes("Vera", "Tomas", seed=seed)
    start, undone_from = phone.table.records, len(phone.announced)

    for _ in play(phone, seed, 250):
        assert not phone.page.select("script, img"), "typed markup became markup"
        assert "no such page" not in phone.text
        ids = [each["id"] for each in phone.page.select("[id]")]
        assert len(ids) == len(set(ids))
    end = phone.table.records
    assert end != start
    assert len(phone.announced) > undone_from

    phone.reload()
    assert phone.table.records == end

    undos = 0
    while not phone.tap("Undo").notice.startswith("Undid: Tomas Reyes came to the table"):
        undos += 1
    phone.tap("Redo")
    assert phone.table.records == start
    for _ in range(undos):
        phone.tap("Redo")
    assert phone.table.records == end
