"""What is kept from tap to tap is what would be worked out afresh."""

import pytest

from fate_pwa.fate.conflict.fighters import fighters
from fate_pwa.table.state import Table
from fate_pwa.text import language
from tests.monkey import play
from tests.pseudo import Pseudo
from tests.screens.test_any_taps import ELSEWHERE, table_in_play


def fight(edition="classic", seed=0):
    phone = table_in_play(edition, seed).open("#/scene/foes")
    phone.press(phone.page.select_one("#primary"))
    return phone.tap("Scene", "Start a fight")


def scene_drawn_afresh(phone):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Table, "steady", property(lambda table: table))
        return phone.catch_up().html


@pytest.mark.parametrize(("seed", "edition"), list(enumerate(["classic", "core", "classic"])))
def test_any_run_of_taps_draws_the_same_without_it(seed, edition):
    phone = fight(edition, seed)
    for number, _ in enumerate(play(phone, seed, 80, ELSEWHERE)):
        if number % 4 == 0:
            phone.open("#/scene")
        assert phone.catch_up().html == scene_drawn_afresh(phone)


def test_it_outlasts_a_turn_and_a_roll_but_not_a_change_to_a_sheet():
    phone = fight()
    view = phone.table.steady
    phone.tap("Pass").press(phone.page.select_one("#primary"))
    assert {raw["kind"] for raw in phone.table.records.values()} >= {"roll", "attempt"}
    assert phone.table.steady is view
    assert phone.tap("Sheet", "Health box 1").table.steady is not view


def test_a_player_is_not_given_the_gms_view():
    phone = fight()
    table, foe = phone.table, next(each for each in fighters(phone.table) if not each.friendly)
    hiding = Table(table.records, gm=table.gm, seat=table.seat, rng=table.rng, now=0, hidden={foe.id})
    assert foe not in fighters(hiding)
    assert not Table(table.records, gm=table.gm, seat="", rng=table.rng, now=0).steady.is_gm


def test_the_cast_follows_the_language():
    phone = fight()
    with language.using(Pseudo()):
        assert "‹" in str(phone.catch_up().page.select_one("#cast"))
    assert "‹" not in str(phone.catch_up().page.select_one("#cast"))
