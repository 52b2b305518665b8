import pytest

from fate_pwa.fate.characters.aspects import Aspect
from fate_pwa.fate.rolls.rolls import Roll
from fate_pwa.rules.edition import load_edition
from fate_pwa.table.records import Deed, change
from tests.challenges.helpers import current, gm_with, play, scores, start, throw
from tests.means import run
from tests.screens.tables import who

RUNNERS = {"Ada": {"Athletics": 2, "Quick": 2}, "Bo": {"Athletics": 2, "Quick": 2}}


def contest(edition="core"):
    return start("Contest", edition, **RUNNERS)


def cards(phone):
    return {each.text: (each.label, each.free_tags) for each in phone.table.all(Aspect)}


@pytest.mark.parametrize(
    ("edition", "offered"),
    [("classic", []), ("core", ["Contest", "Challenge Several"]), ("second", ["Challenge ladder"])],
)
def test_kinds_are_offered_by_the_edition(edition, offered):
    phone = gm_with(edition).open("#/challenge")
    kinds = ["Contest", "Challenge Several", "Challenge ladder"]
    assert [each for each in kinds if phone.offers(each)] == offered


def test_three_victories_win_style_counts_double_and_a_tie_brings_a_twist():
    phone = contest().tap("Ready")
    assert scores(play(phone, 2, 0)) == {"Ada": 1, "Bo": 0}
    assert scores(play(phone, 1, 1)) == {"Ada": 1, "Bo": 0}
    phone.fill("The twist", "Sudden Fog").tap("Place it")
    assert list(cards(phone)) == ["Sudden Fog"]
    assert not phone.offers("Place it")
    assert scores(play(phone, 3, 0)) == {"Ada": 3, "Bo": 0}
    assert "Ada wins" in phone.text


@pytest.mark.parametrize(("edition", "victories"), [("core", 1), ("condensed", 1), ("accelerated", 2)])
def test_when_both_sides_beat_their_obstacles_with_style(edition, victories):
    assert scores(play(contest(edition).tap("Against obstacles", "Ready"), 4, 3))["Ada"] == victories


def test_obstacles_compare_shifts_not_totals():
    phone = contest().tap(
        "Against obstacles", "Ada", "Difficulty: higher", "Difficulty: higher", "Done", "Ready"
    )
    assert scores(play(phone, 2, 1)) == {"Ada": 0, "Bo": 1}


def test_changing_the_opposition_voids_an_unscored_exchange():
    phone = contest().tap("Ready", "Roll the exchange", "Entrants and numbers", "Against obstacles", "Ready")
    assert phone.offers("Roll the exchange")


@pytest.mark.parametrize(("edition", "bonus"), [("core", 3), ("condensed", 2)])
def test_teamwork(edition, bonus):
    phone = contest(edition).tap("Ready", "Ada", *["Helpers: higher"] * 3, "Done")
    assert f"Teamwork +{bonus}" in phone.text


def test_a_threat_hits_the_side_that_falls_short():
    phone = contest("condensed").tap("Bo", "A threat that harms", "Done", "Ready")
    assert "All on Ada’s side take a hit of 2" in play(phone, -1, 1).text


def advantage(edition, *dice):
    phone = contest(edition).tap("Ready", "Advantage first for Ada").fill("The aspect", "Head Start")
    return throw(phone, *dice).tap("Someone defends", "Roll Athletics")


def test_a_wound_hinders_an_advantage_and_its_odds_and_being_clipped_is_then_over():
    phone = contest().tap("Ready", "Advantage first for Ada").fill("The aspect", "Head Start")
    assert "Roll Athletics +2 · 62%" in phone.text
    wounded = {"tracks": load_edition("second").tracks, "clipped": True}
    run(phone.app.do(lambda table: Deed("Ada brought her wounds", change(who(phone, "Ada"), **wounded))))
    assert "Roll Athletics +2 · 38%" in phone.catch_up().text
    (roll,) = throw(phone, 0).tap("Roll Athletics").table.all(Roll)
    assert (roll.effort, who(phone, "Ada").clipped) == (1, False)


@pytest.mark.parametrize(("dice", "card"), [((2, 1), ("", 1)), ((3, 0), ("", 2)), ((0, 0), ("Boost", 1))])
def test_an_advantage_that_works_keeps_the_roll(dice, card):
    phone = advantage("core", *dice).tap("Take the result")
    assert cards(phone) == {"Head Start": card}
    assert phone.tap("Roll the exchange").offers("Invoke for Ada")


def test_an_advantage_that_fails_loses_one_exchanges_roll():
    phone = advantage("core", 0, 1)
    assert not phone.offers("Keep the roll")
    assert scores(play(phone.tap("Take the result"), -4)) == {"Ada": 0, "Bo": 1}
    assert scores(play(phone, 1, 0)) == {"Ada": 1, "Bo": 1}
    assert cards(phone) == {}


def test_or_gives_the_other_side_a_free_invoke():
    phone = advantage("condensed", 0, 1).tap("Keep the roll", "Roll the exchange")
    assert phone.tap("Invoke for Bo").offers("Free +2: Head Start")
    assert not phone.tap("Done", "Invoke for Ada").offers("Free +2: Head Start")


def test_three_tasks_with_a_boost_carried_between_them():
    skills = {"Crafts": 3, "Rapport": 3, "Lore": 4}
    phone = gm_with("core", Ada=skills).open("#/challenge").tap("Challenge Several")
    for skill in skills:
        phone.tap("A task for Ada", skill, "Difficulty: higher", "Done")
    throw(phone, 0, -3, 2).tap("Ready", "Roll the next task", "Succeeds, and gives the GM a boost")
    phone.tap("Roll the next task", "Succeeds at a serious cost", "Roll the next task")
    assert phone.offers("Succeeds with style")
    assert "against Superb +5" in phone.tap("Difficulty +2").text
    phone.tap("Succeeds")
    assert [each.outcome for each in current(phone).entrants.values()] == [
        "Succeeds, and gives the GM a boost",
        "Succeeds at a serious cost",
        "Succeeds",
    ]
    assert cards(phone) == {}
    assert "Every task is rolled" in phone.text
