"""Spin is spent by whoever earned it."""

from tests.live.tables import live_table
from tests.screens.tables import BLANK, add_npc


def test_players_are_not_offered_a_foes_spin():
    air, gm, ann, bob = live_table()
    add_npc(gm, "Brute").tap("Scene", "Start a fight")
    air.run()
    ann.tap("Scene").load_dice("----", "++++").tap("Attack Brute", "Take spin")
    air.run()
    gm.tap("Pass")
    air.run()
    bob.tap("Scene").load_dice(BLANK, BLANK).tap("Attack Brute")
    air.run()
    assert [phone.tap("Scene").offers("Brute’s spin") for phone in (gm, ann, bob)] == [True, False, False]
