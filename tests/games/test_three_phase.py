from collections import Counter
from itertools import product

import pytest

from fate_pwa.games.three_phase import rules
from fate_pwa.games.three_phase.cast import PhaseCharacter
from fate_pwa.games.three_phase.conflict import ID
from tests.games.playing import fill, load, named, opened, pass_on
from tests.phone import joined, words


@pytest.mark.parametrize(
    ("dice", "score"), [("55411", 7), ("666", 7), ("3333", 5), ("66222", 8), ("11", 2), ("4", 4)]
)
def test_scores(dice, score):
    assert rules.score([int(face) for face in dice]) == score


def test_the_ways_to_roll_each_score():
    assert [[rules.ways(count).get(score, 0) for score in range(1, 9)] for count in range(1, 6)] == [
        [1, 1, 1, 1, 1, 1, 0, 0],
        [0, 3, 5, 7, 9, 11, 1, 0],
        [0, 1, 13, 31, 55, 85, 31, 0],
        [0, 0, 9, 83, 241, 507, 425, 31],
        [0, 0, 1, 91, 691, 2281, 3661, 1051],
    ]
    assert rules.ways(6) == Counter(map(rules.score, product(range(1, 7), repeat=6)))


@pytest.fixture
def phone():
    return opened("three_phase").tap("Start with two characters")


def test_a_bought_tie_a_natural_tie_and_a_win(phone):
    load(phone, 6, 2, 1, 4, 2, 1).tap("Begin", "Roll Strength")
    assert "6 to 4" in phone.text
    assert not phone.offers("Noble sacrifice")
    phone.tap("Tie for 2 points")
    assert named(phone, PhaseCharacter, "Opponent 1").points == 1
    assert "Hero 1 picks" in phone.text
    assert not phone.offers("Intelligence")
    fill(phone, **{"Extra dice, Opponent 1": -1})
    load(phone, 4, 4, 2, 5, 3).tap("Cunning", "Roll Cunning", "On to phase 3")
    assert "Opponent 1 picks" in phone.text
    load(phone, 6, 2, 1, 3, 3).tap("Roll Endurance")
    assert not phone.offers("Tie for")
    phone.tap("Hero 1 wins", "Captured", "Done")
    assert list(named(phone, PhaseCharacter, "Opponent 1").complications.values()) == ["Captured"]
    phone.tap("The cast", "Opponent 1", "Captured")
    assert not named(phone, PhaseCharacter, "Opponent 1").complications


def test_against_a_difficulty_the_gm_picks_only_after_a_bought_tie_and_a_third_is_stalemate(phone):
    load(phone, 4, 2, 1, 3, 2, 1, 3, 2, 1).tap("A difficulty", "Begin", "Roll Strength", "On to phase 2")
    assert "Hero 1 picks" in phone.text
    assert "The GM picks" in phone.tap("Roll Dexterity", "Tie for 1 point").text
    assert "a stalemate" in phone.tap("Roll Endurance", "Tie for 1 point").text
    assert "Complication for" not in phone.text


def test_a_sacrifice_adds_its_whole_score_and_is_undone_whole(phone):
    phone.tap("The cast", "Add a hero", "Done", "Done", "A difficulty", "Heroic 7", "Begin")
    load(phone, 4, 2, 1, 5, 2, 2).tap("Roll Strength", "Noble sacrifice", "Hero 2")
    assert "10 to 7" in phone.text
    assert named(phone, PhaseCharacter, "Hero 2").dead
    assert "4 to 7" in phone.tap("Undo").text
    assert not named(phone, PhaseCharacter, "Hero 2").dead


def test_a_sacrifice_that_falls_short_is_the_only_one_and_points_may_still_tie(phone):
    phone.tap("The cast", "Add a hero", "Done", "Done", "A difficulty", "Heroic 7", "Begin")
    load(phone, 1, 1, 1, 1, 1, 1).tap("Roll Strength", "Noble sacrifice", "Hero 2")
    assert not phone.offers("Noble sacrifice")
    assert phone.offers("Tie for 3 points")


def test_a_pool_is_never_empty_and_a_die_can_be_turned(phone):
    fill(phone.tap("A difficulty", "Begin"), Extra_dice=-9)
    assert "Hero 1 fails" in load(phone, 3).tap("Roll Strength").text
    assert "Hero 1 wins" in phone.tap("Die: 3", "Die: 4").text


def test_points_come_each_night_and_for_daring(phone):
    fill(phone.tap("The cast"), Points_a_night=2).tap("New game night", "Daring +1 for Hero 1")
    assert [each.points for each in phone.table.all(PhaseCharacter)] == [6, 3]


def test_the_odds_name_whose_they_are_with_the_side_that_picks_first(phone):
    def odds():
        return words(phone.page.select_one("#odds"))

    fill(phone.tap("Begin"), **{"Extra dice, Hero 1": -2, "Extra dice, Opponent 1": -2})
    assert odds() == "42% Hero 1 wins 17% A tie 42% Opponent 1 wins"
    load(phone, 4, 4).tap("Roll Strength", "On to phase 2")
    assert odds() == "42% Opponent 1 wins 17% A tie 42% Hero 1 wins"

    fill(phone.tap("Call it off", "A difficulty", "Begin"), Extra_dice=-2)
    assert odds() == "33% Hero 1 wins 17% A tie 50% Hero 1 fails"
    load(phone, 3).tap("Roll Strength", "Tie for 1 point")
    assert odds() == "50% Hero 1 fails 17% A tie 33% Hero 1 wins"


def second_phone(phone):
    guest = opened("three_phase", joined(phone.invite(), name="Bo"))
    opened("three_phase", phone)
    return guest


def test_of_two_sacrifices_made_apart_only_the_first_hero_dies(phone):
    phone.tap("The cast", "Add a hero", "Done", "Done", "A difficulty", "Heroic 7", "Begin")
    guest = second_phone(load(phone, 4, 2, 1).tap("Roll Strength"))
    phone.tap("Noble sacrifice", "Hero 2")
    pass_on(guest.tap("Noble sacrifice", "Hero 1"), phone)
    assert [each.name for each in phone.table.all(PhaseCharacter) if each.dead] == ["Hero 2"]


def test_a_late_roll_for_the_first_phase_does_not_replace_the_second(phone):
    guest = second_phone(phone.tap("A difficulty", "Begin"))
    load(phone, 4, 2, 1).tap("Roll Strength", "On to phase 2")
    pass_on(guest.tap("Roll Strength"), phone)
    assert phone.offers("Roll Dexterity")


@pytest.mark.parametrize(
    ("before", "meanwhile", "late"),
    [
        (["Roll Strength"], ["On to phase 2", "Roll Dexterity"], "Die: 4"),
        ([], ["Call it off", "Opponent 1", "Begin"], "Roll Strength"),
        ([], ["Call it off", "Opponent 1", "Begin"], "Call it off"),
        ([], ["Call it off", "A difficulty", "Begin"], "Roll Strength"),
    ],
)
def test_a_late_step_does_not_land_in_the_next_phase_or_conflict(phone, before, meanwhile, late):
    guest = second_phone(load(phone, 4, 2, 1).tap("A difficulty", "Begin", *before))
    expected = phone.tap(*meanwhile).table.records[ID]
    pass_on(guest.tap(late), phone)
    assert phone.table.records.get(ID) == expected


def test_two_phones_can_each_turn_their_own_dice_at_once(phone):
    guest = second_phone(load(phone, 6, 2, 1, 4, 2, 1).tap("Begin", "Roll Strength"))
    phone.tap("Die: 6")
    pass_on(guest.tap("Die: 4"), phone)
    assert "3 to 5" in phone.text
