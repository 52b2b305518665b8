import pytest

from fate_pwa.fate.characters.aspects import Aspect, place_card
from fate_pwa.fate.prep import plans
from fate_pwa.table import secrets
from tests.means import run
from tests.phone import Phone


@pytest.mark.parametrize("steps", [[secrets.hide], [secrets.hide, secrets.reveal]])
def test_what_a_prepared_npc_gained_in_play_does_not_reach_the_next_group(steps):
    gm = Phone()

    def do(action, *args):
        run(gm.app.do(lambda table: action(table, *args)))

    do(plans.new_plan, "docks")
    do(plans.prepare, plans.quick_npc(gm.table, "thug", "Thug", 2, ["Big"]), "docks")
    do(plans.open_plan, "docks")
    do(place_card, "thug", "Soaked", "sticky", 1)
    for step in steps:
        do(step, "thug")
    assert {each.text for each in gm.table.all(Aspect)} == {"Big", "Soaked"}
    gm.open("#/table/convention").tap("Run again")
    assert [each.text for each in gm.table.all(Aspect)] == ["Big"]
