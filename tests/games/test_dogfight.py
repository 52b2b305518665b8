from fractions import Fraction

import pytest

from fate_pwa.games.dogfight import rules, turns
from fate_pwa.games.dogfight.ships import STARTERS, DogfightShip, fight
from fate_pwa.table.bin import restore
from fate_pwa.table.records import Deed, change
from tests.games.playing import fill, load, named, opened, pass_on, percent
from tests.live.tables import agree, do, live_table
from tests.means import run
from tests.phone import joined

HIT, CRITICAL, FOCUS, BLANK, EVADE = 1, 4, 5, 8, 1


@pytest.mark.parametrize(
    ("stats", "tokens", "hits", "mean"),
    [
        ((3, 3, 2, False), "", 46.63, 0.674),
        ((2, 2, 2, False), "", 41.02, 0.508),
        ((3, 3, 2, False), "focus evade_token", 39.14, 0.494),
        ((3, 3, 1, False), "focus lock their_focus", 93.47, 1.881),
        ((3, 3, 3, True), "lock", 48.01, 0.722),
    ],
)
def test_the_table_of_odds(stats, tokens, hits, mean):
    counts = rules.dice_counts(*stats[:3], obstructed=stats[3], primary=True)
    held = {name: name in tokens.split() for name in ("focus", "lock", "their_focus", "evade_token")}
    odds = rules.damage_odds(*counts, **held)
    assert percent(1 - odds[0]) == hits
    assert round(float(sum(damage * chance for damage, chance in enumerate(odds))), 3) == mean
    assert sum(odds) == Fraction(1)


def test_hits_are_cancelled_first_and_secondary_weapons_ignore_range():
    assert rules.uncancelled("HCC", "EE", False) == (0, 1)
    assert rules.dice_counts(3, -2, 1, obstructed=True, primary=False) == (3, 0)


def test_the_starter_dials():
    heavy, light = (STARTERS[name]["dial"] for name in ("heavy", "light"))
    assert (len(heavy), len(light)) == (15, 16)
    assert (heavy["1 bank right"], heavy["4 K-turn"], light["1 turn left"]) == ("green", "red", "white")


def plan(phone, *moves):
    phone.tap("Plan for", "Show my dials")
    for index, move in enumerate(moves):
        phone.press(phone.page.select(".dial")[index].select_one(f"[aria-label^='{move}']"))
    return phone.tap("Ready")


def ship(phone, name):
    return named(phone, DogfightShip, name)


@pytest.fixture
def phone():
    return opened("dogfight").tap("Set up three ships", "Start the dogfight")


def to_combat(phone):
    plan(plan(phone, "2 straight"), "2 straight", "2 straight")
    return phone.tap(*["Reveal its dial", "No action"] * 3)


def test_the_worked_attack(phone):
    fill(phone.tap("Light 1"), Evade_tokens=1).tap("Shields: higher", "Done")
    phone.tap("Heavy 1", "Focus tokens: higher", "Lock on Light 1", "Done")
    load(to_combat(phone), HIT, CRITICAL, FOCUS, BLANK, FOCUS, EVADE, FOCUS, BLANK)
    phone.tap("Range 1", "Fire 4 against 3", "Spend the lock", "Reroll 1", "Spend a focus")
    assert "3 hits, 1 critical" in phone.text
    assert "1 hit, 1 critical" in phone.tap("Roll the defence", "Spend an evade").text
    phone.tap("Deal the damage")
    light, heavy = ship(phone, "Light 1"), ship(phone, "Heavy 1")
    assert (light.shields_left, light.face_down, light.face_up, light.evade) == (0, 0, 1, 0)
    assert (heavy.focus, heavy.lock) == (0, "")
    assert "Light 1 attacks" in phone.text


def test_stress_and_what_survives_the_round(phone):
    plan(plan(phone, "2 straight"), "3 K-turn", "3 straight")
    phone.tap("Reveal", "Stressed: no action", "Reveal", "Evade", "Reveal", "Lock on Light 2")
    phone.tap(*["No attack"] * 3, "Next round")
    assert (ship(phone, "Light 1").stress, ship(phone, "Light 2").evade) == (1, 0)
    assert ship(phone, "Heavy 1").lock == ship(phone, "Light 2").id

    plan(phone, "2 straight").tap("Plan for Gold", "Show my dials", "4 K-turn")
    assert "it will fly a white 2 straight instead" in phone.text
    plan(phone.tap("Hide for now"), "4 K-turn", "3 straight").tap("Reveal")
    assert (ship(phone, "Light 1").flew, ship(phone, "Light 1").stress) == ("2 straight, white", 1)
    assert rules.flown("2 straight", "green", 1)[2] == 0


def test_initiative_orders_equal_pilots_who_fire_even_if_destroyed():
    phone = opened("dogfight").tap("Set up three ships")
    assert "Gold chooses" in load(phone, 2).tap("Equal cost").text
    phone.tap("Light 2", "Move to the bin")
    fill(phone.tap("Light 1"), Pilot_skill=2, Cost=12, Hull=1).tap("Done")
    assert "Blue chooses" in phone.text
    plan(plan(phone.tap("Start the dogfight"), "2 straight"), "2 straight")
    assert "Heavy 1 moves" in phone.text
    load(phone.tap(*["Reveal", "No action"] * 2), HIT, HIT, HIT, BLANK, BLANK, BLANK)
    phone.tap("Fire", "Roll the defence", "Deal the damage")
    assert "Light 1 attacks Destroyed, but it fires first" in phone.text
    assert "Blue wins" in phone.tap("No attack").text
    assert ship(phone.tap("Fight again"), "Light 1").hull_left == 1


def test_a_custom_dial_is_copied_with_its_ship_and_a_ship_can_go_out_of_turn(phone):
    phone.tap("Heavy 1", "Its dial", "5 K-turn", "5 K-turn", "Done", "Make a copy", "Done")
    assert ship(phone, "Heavy 2").dial["5 K-turn"] == "green"
    plan(plan(phone, "5 K-turn", "5 K-turn"), "2 straight", "2 straight").tap("Heavy 2", "Go next", "Done")
    assert "Heavy 2 moves" in phone.text


def test_on_one_phone_nothing_names_a_dial_until_it_is_revealed(phone):
    phone.tap("Dials of Blue", "Show my dials", "4 K-turn")
    phone.reload()
    assert "For Blue only" in phone.text
    phone.tap("Show my dials", "Ready", "Dials of Blue")
    seen = [phone.html, phone.tap("Undo", "Undo").html, phone.tap("Redo", "Redo", "Table").html]
    assert "K-turn" not in "".join(seen + phone.announced)
    plan(opened("dogfight", phone), "2 straight", "2 straight").open("#/games/play?dogfight/dials/0")
    assert "frozen" in phone.text


@pytest.fixture
def two_phones(phone):
    guest = opened("dogfight", joined(phone.invite(), name="Bo"))
    plan(opened("dogfight", phone), "3 bank left")
    pass_on(phone, guest)
    plan(guest, "1 turn right", "5 straight")
    pass_on(guest, phone)
    return phone, guest


def test_a_dial_stays_on_its_own_phone_until_revealed_there(two_phones):
    gm, guest = two_phones
    salts = [each["salt"] for each in guest.table.records.values() if each["kind"] == "dogfightdial"]
    assert len(salts) == 2
    assert not any(salt in str(gm.means.store.rows) for salt in salts)
    assert "Waiting for Bo" in gm.text
    assert not gm.offers("Reveal")
    pass_on(guest.tap("Reveal its dial"), gm)
    assert "1 turn right, white" in gm.text
    assert "not from its sealed dial" not in gm.text
    assert salts[0] in str(gm.means.store.rows)
    assert salts[1] not in str(gm.means.store.rows)


def test_a_maneuver_other_than_the_sealed_one_is_pointed_out(two_phones):
    gm, guest = two_phones
    guest.tap("Reveal its dial")
    run(guest.app.do(lambda _: Deed("Swapped", change(ship(guest, "Light 1"), move="5 straight"))))
    pass_on(guest, gm)
    assert "not from its sealed dial" in gm.text


def test_play_goes_on_without_the_phone_that_holds_a_dial(two_phones):
    gm, _ = two_phones
    gm.tap("Name its maneuver instead", "2 straight")
    assert "moved by hand" in gm.notice
    assert turns.to_activate(gm.tap("Focus").table)[0].name == "Light 2"


def test_two_players_plan_at_once_on_a_live_table_and_neither_can_touch_the_others_dials():
    air, gm, ann, bob = live_table()
    opened("dogfight", ann).tap("Set up three ships", "Start the dogfight")
    air.run()
    ann.tap("Dials of Blue", "Show my dials", "3 bank left")
    air.run()
    opened("dogfight", bob).tap("Dials of Blue", "Show my dials")
    assert "bank left" not in bob.text
    assert bob.tap("4 K-turn").notice == bob.tap("Ready").notice == "The dial of Heavy 1 was set by Ann."

    plan(bob.tap("Hide for now"), "1 turn right", "5 straight")
    ann.tap("Ready")
    air.run()
    assert "Waiting for Bob" in ann.text
    for phone in (bob, bob, ann):
        phone.tap("Reveal its dial", "Focus")
        air.run()
    load(ann, HIT, HIT, BLANK).tap("Fire")
    air.run()
    load(bob, FOCUS, BLANK, BLANK).tap("Roll the defence", "Spend a focus", "Deal the damage")
    air.run()
    assert agree(gm, ann, bob)
    assert ship(opened("dogfight", gm), "Light 1").hull_left == 2


def test_each_phone_is_offered_its_own_squad_round_after_round():
    air, gm, ann, _ = live_table()
    opened("dogfight", gm).tap("Set up three ships", "Start the dogfight")
    air.run()
    assert (gm.offers("Plan for Blue"), opened("dogfight", ann).offers("Plan for Gold")) == (True, True)
    ann.tap("Dials of Blue", "Show my dials", "2 straight", "Ready")
    air.run()
    plan(gm, "2 straight", "2 straight").tap("More", "Repair all", "Start the dogfight")
    air.run()
    assert (gm.offers("Plan for Gold"), ann.offers("Plan for Blue")) == (True, True)


def test_extra_dice_meant_for_one_ship_do_not_pass_to_the_next(phone):
    plan(plan(phone, "2 straight"), "2 straight", "2 straight").tap(*["Reveal", "Focus"] * 3)
    assert phone.tap("Extra attack dice: higher").offers("Fire 4 against 3")
    assert phone.tap("No attack").offers("Fire 2 against 2")


def test_starting_over_ends_an_attack_that_was_under_way(phone):
    to_combat(phone).tap("Fire", "Roll the defence", "More", "Repair all")
    assert phone.offers("Start the dogfight")


def test_a_ship_back_from_the_bin_brings_nothing_of_an_earlier_round(phone):
    target = ship(phone, "Light 1").id
    to_combat(phone).tap("Fire", "Light 1", "Move to the bin", "No attack", "No attack", "Next round")
    do(phone, restore, target)
    assert "Dials of Gold 0 of 2 set" in phone.text
    assert not ship(phone, "Light 1").acted


@pytest.mark.parametrize(
    ("before", "meanwhile", "late"),
    [
        ([], ["No attack"] * 3 + ["Next round"], "No attack"),
        ([], ["No attack"] * 3 + ["Next round"], "Fire"),
        (["Fire"], ["Roll the defence", "It misses", "Fire"], "Roll the defence"),
        (["Fire"], ["Roll the defence", "It misses", "Fire"], "Attack die"),
    ],
)
def test_a_late_step_does_not_land_in_the_next_round_or_attack(phone, before, meanwhile, late):
    def state():
        return {key: raw for key, raw in phone.table.records.items() if raw["kind"].startswith("dogfight")}

    load(to_combat(phone), *[BLANK] * 20).tap(*before)
    guest = opened("dogfight", joined(phone.invite(), name="Bo"))
    opened("dogfight", phone).tap(*meanwhile)
    expected = state()
    pass_on(guest.tap(late), phone)
    assert state() == expected


def test_an_attack_that_the_first_release_left_open_on_starting_over_can_be_finished(phone):
    load(to_combat(phone), *[BLANK] * 20).tap("Fire", "Roll the defence")
    do(phone, lambda table: Deed("Repaired", change(fight(table), round=None)))
    assert phone.tap("It misses").offers("Start the dogfight")
