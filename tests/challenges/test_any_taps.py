"""Whatever is tapped or typed in a challenge, in any edition."""

import pytest

from tests.challenges.helpers import gm_with
from tests.monkey import AVOIDED, play

ENDINGS = ("Move to the bin", "Put it away", "How this works", "Back")


@pytest.mark.parametrize(
    ("edition", "kind"),
    [
        ("classic", "Knockout"),
        ("light", "Knockout"),
        ("urban", "Endurance contest"),
        ("accelerated", "Race"),
        ("condensed", "Contest"),
        ("core", "Challenge Several"),
        ("second", "Challenge ladder"),
        ("classic", "A lead"),
    ],
)
def test_any_run_of_taps_is_safe_saved_and_undone(edition, kind):
    phone = gm_with(edition, kind, Ada={"Athletics": 3}, Bo={"Lore": 2}).open("#/challenge")
    start = phone.table.records
    setup = phone.tap(kind).fragment

    for step, _ in enumerate(play(phone, kind, 120, AVOIDED + ENDINGS)):
        assert not phone.page.select("script, img"), "typed markup became markup"
        assert "no such page" not in phone.text
        ids = [each["id"] for each in phone.page.select("[id]")]
        assert len(ids) == len(set(ids))
        if phone.app.route.tab != "challenge" or step % 40 == 0:
            phone.open(setup)
    end = phone.table.records
    phone.reload()
    assert phone.table.records == end != start

    while not phone.tap("Undo").notice.startswith("Undid: The heroes arrived"):
        pass
    assert phone.tap("Redo").table.records == start
