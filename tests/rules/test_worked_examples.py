"""The source books' own examples, by their numbers. Those that need a table are in tests/screens/."""

import pytest

from fate_pwa.rules import creation, fights
from fate_pwa.rules.combine import teamwork_bonus
from fate_pwa.rules.dice import total
from fate_pwa.rules.edition import load_edition
from fate_pwa.rules.ladder import adjective
from fate_pwa.rules.minions import Group
from fate_pwa.rules.outcome import effort, in_words, outcome
from fate_pwa.rules.stress import Track, track_from, ways_to_absorb, wound_penalty
from fate_pwa.rules.time import STEPS, quicker

CLASSIC, CORE, CONDENSED, SECOND = map(load_edition, ["classic", "core", "condensed", "second"])


def layout(top, *counts):
    return [top - step for step, count in enumerate(counts) for _ in range(count)]


def offered(edition, boxes, size, marked=(), taken=()):
    track = track_from(edition.tracks[0], edition.stress, boxes, frozenset(marked))
    ways = ways_to_absorb(track, edition.consequences, taken, size, edition.most_consequences)
    return [(*(each.name for each in way.consequences), *way.boxes) for way in ways]


def test_dice_totals():
    assert [total(each) for each in ("-+--", "+000", "0+0-", "-+0+", "+++-", "-000")] == [-2, 1, 0, 1, 2, -1]


def test_shifts():
    found = [outcome(CLASSIC, result, 2) for result in (1, 2, 3, 4)]
    assert [(each.success, each.shifts) for each in found] == [(False, 0), (True, 0), (True, 1), (True, 2)]


@pytest.mark.parametrize(
    ("own", "against", "words"),
    [
        (effort("-+++", 3), 4, "Succeeds with 1 shift"),
        (effort("+-0+", 1), effort("++0+", 0), "Misses by 1"),
        (3, 4, "Misses by 1"),
        (4, 4, "A tie"),
        (4, 1, "Succeeds with 3 shifts and style"),
        (effort("--00", 4), effort("-00+", 0), "Succeeds with 2 shifts"),
    ],
)
def test_the_four_outcomes(own, against, words):
    assert in_words(CORE, outcome(CORE, own, against), opposed=False, must_beat=False) == words


def test_a_legal_pyramid_and_a_wrong_one():
    assert creation.skill_problems(CLASSIC, layout(5, 1, 2, 3, 4, 5)) == []
    assert creation.skill_problems(CLASSIC, layout(5, 2, 1, 3, 4, 5)) == [
        "2 at Superb +5, where the rules give 1.",
        "1 at Great +4, where the rules give 2.",
    ]
    assert creation.skill_problems(load_edition("accelerated"), [3, 2, 2, 1, 1, 0]) == []


@pytest.mark.parametrize(
    ("counts", "cost"),
    [
        ((4, 1, 2, 2, 2), 16),
        ((3, 3, 3, 5), 20),
        ((4, 1, 2, 3, 4), 20),
        ((4, 2, 2, 2, 2), 20),
        ((3, 4, 4, 5), 25),
        ((4, 1, 2, 4, 7), 25),
        ((4, 2, 2, 3, 5), 25),
        ((3, 5, 6, 8), 35),
        ((5, 1, 2, 3, 4, 5), 35),
        ((5, 2, 2, 2, 3, 5), 35),
        ((4, 1, 2, 4, 4), 22),
        ((4, 1, 3, 3, 3), 22),
    ],
)
def test_legal_columns(counts, cost):
    urban = load_edition("urban")
    assert (creation.unsupported(urban, layout(*counts)), creation.skill_cost(urban, layout(*counts))) == (
        [],
        cost,
    )


def test_columns_that_fall_over():
    assert creation.unsupported(CORE, layout(4, 1, 3, 2, 4)) == [3]
    assert creation.unsupported(CONDENSED, layout(4, 1, 2, 4, 3)) == [2]
    assert creation.unsupported(SECOND, layout(2, 1, 3, 3)) == [1]
    assert creation.unsupported(SECOND, layout(2, 1, 2, 5)) == []


def test_stunts_and_refresh():
    assert [creation.refresh(CORE, 5, stunts) for stunts in (2, 3, 4, 5)] == [3, 3, 2, 1]
    assert creation.refresh(CLASSIC, 10, 5) == 10
    assert [creation.refresh(load_edition("urban"), 7, 1, powers) for powers in (0, 3)] == [8, 3]


def test_hits():
    assert offered(CLASSIC, 5, 3) == [(3,), ("mild",)]
    assert offered(CLASSIC, 5, 4, marked=[4])[0] == (5,)
    assert offered(CLASSIC, 5, 9, taken=["severe"]) == []
    assert {("severe",), ("moderate", 2)} <= set(offered(CORE, 3, 6))
    assert offered(CONDENSED, 3, 2)[0] == (1, 2)
    assert offered(CONDENSED, 3, 5, marked=[1, 2])[0] == ("moderate", 3)
    assert offered(CONDENSED, 3, 9, marked=[1, 2, 3], taken=["moderate"]) == []


def test_stress_that_adds_up_ends_at_the_last_box_and_three_consequences():
    light = load_edition("light")
    assert offered(light, 5, 4)[0] == (1, 2, 3, 4)
    assert offered(light, 5, 5)[0] == ("minor", 1, 2, 3)
    assert offered(light, 5, 5, taken=["minor", "major", "severe"]) == []


def test_healing_and_reading():
    assert [fights.first_aid_reach(shifts) for shifts in range(6)] == [0, 1, 1, 2, 2, 3]
    assert [fights.most_aspects_read(rating) for rating in (0, 2)] == [1, 2]
    assert fights.declaration_difficulty([True, False, False]) == 4


def test_a_nights_sleep_shortened():
    night = STEPS.index("An afternoon")
    assert [quicker(night, shifts) for shifts in (1, 2, 3)] == ["A few hours", "An hour", "Half an hour"]


def test_mobs_and_weapons():
    assert [Group(1, size, 1, mob=True).rating for size in (6, 3)] == [6, 3]
    assert Group(1, 6, 1).hit(fights.hit_size(0, weapon=4))[0].standing == 2
    assert fights.hit_size(-1, weapon=4) == 0
    assert [teamwork_bonus(each, 1, [2, 1, 1, 0]) for each in ("group", "each", "capped", "anyone")] == [
        2,
        3,
        1,
        4,
    ]


def test_the_second_editions_ladder_and_wounds():
    assert adjective(SECOND, effort("-0++", 2)) == "Great"
    assert [offered(SECOND, 6, margin) for margin in (1, 2, 4, 5, 7)] == [[(1,)], [(3,)], [(3,)], [(5,)], []]
    assert offered(SECOND, 6, 2, marked=[3, 4]) == [(5,)]
    hurt_and_injured = track_from(SECOND.tracks[0], SECOND.stress, 6, frozenset([3, 4, 5]))
    assert [wound_penalty(hurt_and_injured, clipped=each) for each in (False, True)] == [-2, -3]
    assert wound_penalty(Track("Health", 5, frozenset([1])), clipped=False) == 0
