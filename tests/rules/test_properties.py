"""The rules against brute force, and what must hold for any input."""

from fractions import Fraction
from itertools import chain, combinations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fate_pwa.rules import chase, creation, dice, minions, zones
from fate_pwa.rules.diceless import press_chance, press_luck
from fate_pwa.rules.edition import ConsequenceRule, edition_ids, load_edition
from fate_pwa.rules.fights import hits_in_a_fight
from fate_pwa.rules.odds import odds, percent
from fate_pwa.rules.stress import Track, ways_to_absorb

CLASSIC = load_edition()
THROWS = ["".join(faces) for faces in product("-0+", repeat=4)]
ratings = st.integers(-4, 9)
marks = st.frozensets(st.integers(1, 6))


def subsets(items):
    return chain.from_iterable(combinations(items, size) for size in range(len(items) + 1))


@given(ratings, ratings)
def test_odds_are_a_count_of_every_throw(skill, against):
    totals = [dice.total(each) for each in THROWS]
    assert odds(CLASSIC, skill, against).meet == Fraction(sum(skill + each >= against for each in totals), 81)
    wins = sum(skill + own > against + other for own in totals for other in totals)
    assert odds(CLASSIC, skill, against, opposed=True).beat == Fraction(wins, 81**2)


def test_two_d6_have_the_odds_of_one_minus_the_other():
    assert dice.ways(load_edition("light")) == {total: 6 - abs(total) for total in range(-5, 6)}


def test_every_face_of_every_die_comes_up_about_as_often():
    rng = Random(1)
    throws = [dice.throw(dice.pool(CLASSIC), rng) for _ in range(6000)]
    for die, face in product(range(4), "-0+"):
        assert 1850 < sum(each[die] == face for each in throws) < 2150


def test_a_percentage_is_never_a_false_certainty():
    assert [percent(Fraction(n, 6561)) for n in (0, 1, 6560, 6561)] == ["0%", "under 1%", "over 99%", "100%"]


@pytest.mark.parametrize("gap", range(7))
def test_pressing_luck_has_the_odds_of_its_dice(gap):
    assert press_chance(gap) == Fraction(sum(press_luck(each).gain >= gap for each in THROWS), 81)


@given(
    st.sampled_from(["one_box", "points", "adds_up"]),
    marks,
    st.lists(st.sampled_from([2, 4, 6, 8]), max_size=4),
    st.integers(1, 16),
)
def test_a_hit_can_be_absorbed_exactly_when_some_choice_covers_it(stress, marked, values, size):
    track = Track("Body", 6, marked, stress)
    slots = [ConsequenceRule(str(index), value) for index, value in enumerate(values)]
    most_boxes = {"one_box": 1, "points": 6, "adds_up": len(track.free) - 1}[stress]
    possible = any(
        sum(map(track.value, boxes)) + sum(taken) >= size
        for boxes in subsets(track.free)
        if len(boxes) <= max(0, most_boxes)
        for taken in subsets(values)
    )
    ways = ways_to_absorb(track, slots, [], size)
    assert bool(ways) == possible
    for way in ways:
        assert not marked & set(way.boxes)
        assert sum(map(track.value, way.boxes)) + sum(each.absorbs for each in way.consequences) >= size
    worst = [max((each.absorbs for each in way.consequences), default=0) for way in ways]
    assert worst == sorted(worst)


@given(marks, st.lists(st.integers(0, 7), max_size=4))
def test_a_vehicle_marks_a_free_box_for_each_hit_or_is_out(marked, hits):
    boxes, out = chase.damage(Track("Stress", 6, marked), hits)
    real = [hit for hit in hits if hit]
    assert len(set(boxes) - marked) == len(boxes)
    assert all(box >= hit for box, hit in zip(boxes, real, strict=False))
    assert out == (len(boxes) < len(real))


@given(st.integers(1, 3), st.integers(1, 30), st.lists(st.integers(1, 12), max_size=8))
def test_no_shift_is_lost_on_minions(quality, size, hits):
    group, spare = minions.Group(quality, size, quality), 0
    for hit in hits:
        group, overflow = group.hit(hit)
        spare += overflow
    assert group.stress + spare == sum(hits)
    assert group.standing == size - group.stress // quality


@given(st.integers(1, 99), st.integers(1, 9))
def test_minions_split_evenly(size, groups):
    parts = minions.split_evenly(size, groups)
    assert sum(parts) == size
    assert parts[0] - parts[-1] in (0, 1)


@given(st.integers(2, 9), st.randoms())
def test_nobody_guests_in_their_own_story_or_one_twice(count, rng):
    dealt = creation.deal_guests([str(each) for each in range(count)], 2, rng)
    for guest, hosts in dealt.items():
        assert len(set(hosts) - {guest}) == len(hosts) == min(2, count - 1)


def test_range_ignores_the_borders_that_a_sprint_goes_round():
    borders = {"a": {"b": 5, "c": 0}, "b": {"a": 5, "d": 0}, "c": {"a": 0, "d": 0}, "d": {"b": 0, "c": 0}}
    assert zones.paths_from(borders, "a")["b"].zones == ("c", "d", "b")
    assert zones.ranges_from(borders, "a") == {"a": 0, "b": 1, "c": 1, "d": 2}


def test_faster_fights_are_faster():
    faster = load_edition("classic", CLASSIC.presets["Faster fights"])
    assert hits_in_a_fight(faster) < 0.75 * hits_in_a_fight(CLASSIC)


@pytest.mark.parametrize("edition_id", edition_ids())
def test_an_edition_agrees_with_itself(edition_id):
    book = load_edition(edition_id)
    for edition in (book, *(load_edition(edition_id, rules) for rules in book.presets.values())):
        named = [edition.moving_skill, *edition.chase_skills, *chain(*edition.initiative.values())]
        named += [skill for aim in edition.aims for skill in (*aim.attack, *aim.defend)]
        assert {*named, *(track.skill for track in edition.tracks if track.skill)} <= set(edition.skills)
        assert {aim.track for aim in edition.aims} <= {track.name for track in edition.tracks}
        assert sum(phase.aspects for phase in edition.phases) == edition.aspects
        start = [rating for rating, count in edition.pyramid.items() for _ in range(count)]
        assert creation.skill_problems(edition, start) == []
