from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fate_pwa.games.d20_chase import rules
from fate_pwa.games.d20_chase.chases import D20Chase, D20Runner
from fate_pwa.games.d20_chase.rules import FOOT
from tests.games.playing import fill, load, named, opened


def places(phone):
    return [each.position / FOOT for each in phone.table.all(D20Runner)]


def declare(phone, name, plan):
    phone.press(
        next(each for each in phone.page.select(f"[aria-label='{name}'] button") if plan in each.text)
    )
    return phone


def edit(phone, name, *switches, **values):
    return fill(phone.tap(name), **values).tap(*switches, "Done")


@pytest.fixture
def phone():
    return opened("d20_chase").tap("Start a chase", "More", "Add a pursuer", "Done")


def test_the_worked_chase(phone):
    edit(phone, "Target 1", Acrobatics=8)
    edit(phone, "Pursuer 1", Acrobatics=6)
    edit(phone, "Pursuer 2", Acrobatics=9, Speed=20)
    fill(phone.tap("More"), Shooting_range=60).tap("Done")

    load(declare(phone, "Pursuer 1", "Raise"), 12, 19, 4).tap("Roll the stunt", "Move everyone")
    assert places(phone) == [70, 60, 0]

    load(declare(fill(phone, DC=25), "Pursuer 2", "Raise"), 10, 12, 19).tap("Roll the stunt")
    assert "the DC drops to 18" in phone.text
    assert places(phone.tap("Move everyone")) == [70, 70, 40]
    assert "Pursuer 1 cuts them off, and gets a full-round action" in phone.text

    load(declare(fill(phone, DC=12), "Pursuer 2", "Shoot"), 9, 8).tap("Roll the stunt", "Move everyone")
    assert places(phone) == [100, 100, 40]
    assert "Pursuer 1 gets one melee attack" in phone.text
    assert "Pursuer 2 shoots at 60 ft, against partial cover" in phone.text
    assert "They stand and fight After 3 rounds" in phone.tap("Stand and fight").text


@pytest.mark.parametrize(("threshold", "dcs"), [(120, (19, 23)), (60, (25, 29))])
def test_hiding(phone, threshold, dcs):
    assert not phone.offers("Hide")
    edit(phone, "Target 1", Stealth=7, Position=160)
    edit(phone, "Pursuer 1", Position=35)
    fill(phone.tap("More"), Lead_to_hide=threshold).tap("Done", "Hide")
    load(phone, 19, 20).tap("Roll Perception")
    assert all(f"needs {dc}" in phone.text for dc in dcs)
    if threshold == 120:
        assert places(phone.tap("Move everyone")) == [160, 65, 0]
    else:
        assert "They got away" in phone.tap("Get away").text


def test_a_group_hides_on_its_worst_stealth_from_its_rearmost_and_stealth_can_be_rolled(phone):
    edit(phone, "Target 1", Stealth=9, Position=300)
    fill(phone.tap("More", "Add a target"), Stealth=1, Position=120).tap("Done")
    assert "Chance to get away: 36%" in phone.tap("Hide").text  # each of two needs 13
    load(phone.tap("More", "Roll Stealth when hiding", "Done"), 5).tap("Roll Perception")
    assert "needs 18" in phone.text


def test_feats_fit_fatigue_and_another_skill_change_the_modifier(phone):
    edit(phone, "Target 1", "Run feat", Climb=2)
    assert "Leads · Acrobatics +4" in phone.text
    assert "Leads · Acrobatics +6" in phone.tap("Stunt", "Very apt", "Done").text
    phone.tap("Stunt", "Use another skill: Target 1", "Climb", "Done", "Done")
    fill(phone.tap("More"), Round=21).tap("Done")
    assert "Leads · Climb +1 · Exhausted" in phone.text
    fill(phone.tap("Roll the stunt"), **{"Total of Target 1": 15}).tap("Move everyone")
    assert places(phone)[0] == 47.5
    assert "Leads · Acrobatics +1" in phone.text


def test_open_ground_has_no_roll_and_no_raise(phone):
    declare(phone, "Pursuer 1", "Raise").tap("Stunt", "Open ground", "Done")
    assert not phone.offers("Raise")
    assert places(phone.tap("Move everyone")) == [70, 30, 30]


def test_pursuers_close_on_an_impaired_target_at_double_speed(phone):
    edit(phone, "Target 1", Rounds_impaired=1, Position=100)
    assert places(declare(phone, "Pursuer 2", "Stay").tap("Move everyone")) == [100, 60, 0]
    assert phone.offers("Roll the stunt")


def test_a_companion_never_passes_the_leader(phone):
    fill(phone.tap("More", "Add a target"), Position=30).tap("Done")
    load(declare(fill(phone, DC=5), "Target 2", "Raise"), 10, 20, 1, 1).tap("Roll the stunt", "Move everyone")
    assert places(phone) == [70, 0, 0, 70]


def test_a_group_splits_and_a_part_that_nobody_follows_gets_away(phone):
    phone.tap("More", "Add a target", "Done", "More", "Add a target", "Done", "More", "Split the group")
    assert "but not all" in phone.tap("Split up").notice
    phone.tap("Target 2", "Pursuer 2", "Split up", "More", "Split the group", "Target 3", "Split up")
    assert [each.ending for each in phone.table.all(D20Chase)] == ["", "", "escaped"]
    assert named(phone, D20Runner, "Pursuer 2").chase == named(phone, D20Chase, "Target 2").id


def test_recovery_after_twenty_four_rounds(phone):
    edit(phone, "Pursuer 1", "Endurance feat")
    edit(phone, "Pursuer 2", Constitution=0)
    fill(phone.tap("More"), Round=25).tap("End the chase")
    assert "until 24 rounds of rest (2 min 24 s); fresh at 192 rounds of rest (19 min 12 s)" in phone.text
    assert "Pursuer 1 Fatigued; fresh at 160 rounds of rest (16 min) Pursuer 2 Fresh" in phone.text
    assert "Target 1 Fatigued" in fill(phone, Rounds_of_rest=24).text
    assert "(1 h); fresh at 4800 rounds of rest (8 h)" in phone.tap("Ran too long").text
    assert "Round 1" in phone.tap("Run it again").text


def test_rest_taken_before_carrying_on_does_not_count_after_the_chase(phone):
    fill(phone.tap("More"), Round=25).tap("End the chase")
    assert "Target 1 Fresh" in fill(phone, Rounds_of_rest=200).text
    assert "Target 1 Exhausted" in phone.tap("Carry on after all", "More", "End the chase").text


@pytest.mark.parametrize(("endurance", "rounds"), [(False, (10, 11, 20, 21)), (True, (14, 15, 28, 29))])
def test_fatigue_begins_during_the_round(endurance, rounds):
    feet = [rules.distance(30, 1, rules.fatigue(each, 10, endurance)) / FOOT for each in rounds]
    assert feet == [30, 15, 15, 7.5]


def test_the_edges_of_reach_range_and_the_lowered_dc():
    assert [rules.catch(gap) for gap in (21, 20, -20, -21)] == ["", "attack", "attack", "intercept"]
    assert [rules.shot(gap, 60) for gap in (119, 120, 240, 241)] == ["clear", "cover", "cover", "too far"]
    assert [rules.needed(31, 24, raises) for raises in (False, True)] == [24, 34]


@given(st.integers(0, 40), st.integers(-5, 20), st.integers(-5, 20), st.booleans())
def test_the_odds_match_every_pair_of_rolls(dc, lead, own, raises):
    wins = sum(rules.moves(dc, lead + a, own + b, raises) > 0 for a in range(1, 21) for b in range(1, 21))
    assert rules.follow_chance(dc, lead, own, raises) == Fraction(wins, 400)


def test_a_total_from_real_dice_stands_alone_with_no_modifier_made_up_for_it(phone):
    edit(phone, "Pursuer 1", Acrobatics=6)
    load(phone, 15, 3, 2).tap("Roll the stunt")
    assert "d20 3 +6, needs 15" in phone.text
    phone.fill("Total of Pursuer 1", "21")
    assert phone.offers("Pursuer 1 40 ft behind · needs 15 +30 ft")
    assert "d20 3" not in phone.text
    assert "d20 3 +6, needs 15" in phone.tap("Undo").text
    assert "d20 3" not in phone.tap("Total of Pursuer 1: higher").text
