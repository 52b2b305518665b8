"""An answer from a phone that was offline belongs to the attack that it saw, never to the next one."""

import pytest

from tests.live.tables import agree, live_table
from tests.screens.tables import BLANK, add_npc, marked


def attacked():
    air, gm, ann, _ = live_table()
    add_npc(gm, "Brute").tap("Scene", "Start a fight", "Pass")
    gm.load_dice("++00").tap("Attack Vera")
    air.run()
    return air, gm, ann.tap("Scene")


def attack_again(gm):
    gm.tap("Pass", "Pass").load_dice(BLANK).tap("Attack Vera")


def reconnect(air, gm, ann):
    ann.radio.go_online(True)
    air.run(20)
    assert agree(gm, ann)


@pytest.mark.parametrize("next_has_begun", [False, True])
def test_a_defence_against_a_settled_attack_does_not_meet_the_next(next_has_begun):
    air, gm, ann = attacked()
    ann.radio.go_online(False)
    gm.load_dice(BLANK).tap("Defend", "Mark box")
    if next_has_begun:
        attack_again(gm)
    air.run(2)
    ann.load_dice("----").tap("Defend")
    reconnect(air, gm, ann)
    if not next_has_begun:
        attack_again(gm)
        air.run()
    assert ann.offers("Defend: ")


def test_a_hit_that_the_gm_already_marked_does_not_settle_the_next_attack():
    air, gm, ann = attacked()
    ann.load_dice(BLANK).tap("Defend")
    air.run()
    ann.radio.go_online(False)
    attack_again(gm.tap("Mark box"))
    air.run(2)
    ann.tap("Mild consequence")
    reconnect(air, gm, ann)
    assert len(marked(ann, "Vera")) == 1 and ann.offers("Defend: ")


def test_a_late_pass_does_not_cost_the_next_exchanges_turn():
    air, gm, ann, _ = live_table()
    add_npc(gm, "Brute").tap("Scene", "Start a fight")
    air.run()
    ann.radio.go_online(False)
    gm.tap("Pass", "Pass", "Pass")
    air.run(2)
    ann.tap("Scene", "Pass")
    reconnect(air, gm, ann)
    assert "Exchange 2 · Your turn" in ann.text


def test_an_onlooker_is_told_that_the_attacker_can_settle_a_hit_on_a_foe():
    air, gm, ann, bob = live_table()
    add_npc(gm, "Brute").tap("Scene", "Start a fight")
    air.run()
    assert ann.tap("Scene").load_dice("++00", BLANK).tap("Attack Brute").offers("Mark box")
    air.run()
    assert "Vera Kestrel’s player, or the GM, settles it." in bob.tap("Scene").text
