from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fate_pwa.games.symbol_dice import obligation_rules, rules
from fate_pwa.games.symbol_dice.pool import SymbolPool
from tests.games.playing import fill, load, opened, percent


def pool(words):
    kinds = {kind[0]: kind for kind in rules.FACES if kind != "destiny"}
    return {kinds[word[-1]]: int(word[:-1]) for word in words.split()}


@pytest.mark.parametrize(
    ("dice", "chances"),
    [
        ("2a 2d", [43.51, 28.56, 0, 0]),
        ("2p 1a 2d", [70.04, 47.85, 15.97, 0]),
        ("1p 2a 1b 2d 1s", [63.81, 54.64, 8.33, 0]),
        ("3p 1a 1c 2d", [68.57, 48.52, 22.97, 8.33]),
        ("2p 2a 2b 2c 2d 1s", [54.91, 53.88, 15.97, 15.97]),
    ],
)
def test_the_table_of_odds(dice, chances):
    odds = rules.odds(pool(dice))
    assert [percent(each) for each in (odds.success, odds.advantage, odds.triumph, odds.despair)] == chances


@given(st.lists(st.sampled_from(list(rules.FACES)), max_size=3))
def test_the_odds_match_reading_every_roll(kinds):
    rolls = [rules.read(faces) for faces in product(*(rules.FACES[kind] for kind in kinds))]
    odds = rules.odds({kind: kinds.count(kind) for kind in kinds})
    assert odds.success == Fraction(sum(each.success for each in rolls), len(rolls))
    assert odds.threat == Fraction(sum(each.net_advantage < 0 for each in rolls), len(rolls))


@pytest.mark.parametrize("ratings", [(3, 2), (2, 3)])
def test_upgrades(ratings):
    dice = rules.from_ratings("ability", *ratings)
    pools = [rules.regraded(dice, "ability", upgrades, 0) for upgrades in range(4)]
    assert pools == [pool("2p 1a"), pool("3p"), pool("3p 1a"), pool("4p")]


def test_downgrades_come_after_upgrades_and_any_excess_is_ignored():
    assert rules.regraded(pool("2d"), "difficulty", 3, 1) == pool("1c 2d")
    assert rules.regraded(pool("2d"), "difficulty", 3, 9) == pool("3d")


def test_faces_cancel_but_triumph_and_despair_stay():
    assert rules.read(["X", "SA", "AA", "FT", "Y"])[:4] == (0, 2, 1, 1)
    assert rules.read(["SS", "A", "F", "TT"])[:4] == (1, -1, 0, 0)


@pytest.mark.parametrize(
    ("d100", "strain"),
    [(25, [-1, -2, -1]), (44, [-2, -2, -4]), (45, [-1, -1, -2]), (46, [0, 0, 0]), (55, [0, 0, 0])],
)
def test_the_obligation_check(d100, strain):
    found = obligation_rules.strain("ABC", [("A", 15), ("B", 10), ("C", 20)], d100)
    assert list(found.values()) == strain


def test_a_hundred_is_doubles_and_starting_sizes_go_by_party():
    assert obligation_rules.strain("AB", [("A", 60), ("B", 60)], 100) == {"A": -2, "B": -4}
    assert [obligation_rules.starting_size(players) for players in range(2, 8)] == [20, 15, 10, 10, 5, 5]


def test_a_pool_from_ratings_is_upgraded_then_trimmed_then_read_in_words():
    phone = opened("symbol_dice").tap("From ratings")
    fill(phone, Characteristic=3, Skill=2).tap("Use these dice")
    assert "70% Success" in phone.text
    phone.tap("Upgrades", "Upgrade difficulty: higher", "Remove Difficulty")
    assert phone.app.draft(SymbolPool).final == pool("2p 1a 1c")
    load(phone, 12, 10, 7, 12).tap("Roll 4 dice")
    assert "Success by 1 3 Advantage, 1 Triumph, 1 Despair" in phone.text
    assert "Failure 3 Advantage, 1 Despair (set by hand)" in phone.tap("Proficiency: Triumph").text


def test_an_opposed_pool():
    phone = opened("symbol_dice").tap("From ratings", "Opposed")
    fill(phone, Their_characteristic=1, Their_skill=4).tap("Use these dice", "Add Boost")
    assert phone.app.draft(SymbolPool).final == pool("1p 1a 1b 1c 3d")


def test_a_destiny_point_buys_one_upgrade_and_changes_side():
    phone = opened("symbol_dice").tap("Add Ability", "Destiny")
    load(fill(phone, Players=2), 8, 7).tap("Roll a new pool", "Back", "Upgrades", "On ability", "Roll 1 die")
    assert "rolled 1 Proficiency, spending a light point" in phone.announced[-1]
    assert phone.offers("Destiny 0 light, 3 dark")
    assert phone.app.draft(SymbolPool).final == pool("1a")
    assert not phone.tap("Destiny").offers("Spend a light")
    assert "3 light, 2 dark" in load(phone, 12).tap("Spend a dark", "Add one player").text


@pytest.fixture
def chart():
    return fill(opened("symbol_dice").tap("Obligation"), Players=3).tap("Start the chart")


def test_the_check_lasts_the_night_whatever_happens_to_the_chart(chart):
    tonight = "Character 2: Debt comes due. Strain thresholds tonight: Character 1 −2, Character 2 −4"
    assert tonight in load(chart, 22).tap("Roll the d100").text
    chart.tap("Character 2", "Move up the chart", "Done")
    assert "Character 2 Debt 15 1–15" in chart.text
    assert tonight in chart.text
    assert "46: no effect" in chart.fill("Tonight’s d100", "46").text
    assert "no effect" not in chart.tap("End the game night").text


def test_each_character_keeps_five_but_an_entry_can_be_paid_off(chart):
    fill(chart.tap("Character 1"), Amount=12).tap("Pay down 12")
    assert "Owes 5" in chart.text
    assert "below 5" in chart.tap("Pay down 12").notice
    chart.tap("A new Obligation of 12", "Pay down 12")
    assert chart.announced[-1] == "Character 1 pays off Debt"
    assert "Owes 12" in chart.text


def test_xp_locks_above_a_hundred_and_unlocks_below(chart):
    locked = []
    for size in (70, 71, 70, 69):
        fill(chart.tap("Character 1"), Size=size).tap("Done")
        locked.append("Nobody may spend XP" in chart.text)
    assert locked == [False, True, True, False]
    assert "Criminal doors are open" in fill(chart, Criminal_ones_open=60).text


def test_a_real_d100_that_shows_00_is_a_hundred(chart):
    assert "100: no effect" in chart.fill("Tonight’s d100", "00").text


def test_adding_a_die_adds_one_after_the_upgrade_that_it_was_removed_from_is_taken_back():
    phone = opened("symbol_dice").tap("Add Ability", "Upgrades", "Upgrade ability: higher")
    phone.tap("Remove Proficiency", "Upgrade ability: lower", "Back", "Add Proficiency")
    assert phone.app.draft(SymbolPool).final == pool("1p 1a")
