import pytest

from fate_pwa.games.medieval import book, ranks, rules
from fate_pwa.games.medieval.party import MedievalMember
from fate_pwa.text.refusal import Refusal
from tests.games.playing import fill, load, named, opened, pass_on
from tests.live.tables import do
from tests.phone import joined
from tests.pseudo import changed, pseudo_language


def test_the_worked_figures():
    assert rules.leadership(12, 14, (10, 11, 13), 3) == 146
    assert [rules.appeal_succeeds([support], [20]) for support in (22, 21)] == [True, False]
    assert not rules.appeal_succeeds([], [])
    assert [rules.combat_xp(*levels) for levels in ((2, 3), (0, 2), (3, 1))] == [150, 200, 33]
    assert [rules.feat_xp(chance) for chance in (50, 54, 82)] == [25, 23, 9]
    assert [rules.endurance_penalty(left, 24)[1] for left in (13, 12, 7, 6)] == [0, -2, -2, -3]


def test_only_column_one_is_known_and_nothing_is_interpolated():
    assert [book.ADVENTURING.result(1, d100) for d100 in (54, 55, 82, 83)] == [0, 1, 1, 2]
    assert book.ADVENTURING.result(2, 1) is None
    chart = book.Chart(["a", "b"], {0: [10, 100], 2: [30, 100]}, complete=True)
    assert [chart.column(factor) for factor in (-5, 1, 9)] == [[10, 100], None, [30, 100]]


@pytest.mark.parametrize("text", ["−2: 54 82 100", "-2\t54\t82", "-2 01–54 55–82 83–00\n\n", "-2,54,82,00"])
def test_a_column_can_be_typed_or_pasted(text):
    assert book.read_columns(text, 3) == {-2: [54, 82, 100]}


@pytest.mark.parametrize("text", ["9: 54 100", "9\t01-54\t55-00\t", "9, 54, 100"])
def test_the_last_limit_may_be_left_out_though_its_result_cannot_come_up(text):
    assert book.read_columns(text, 3) == {9: [54, 100, 100]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1: 82 54", "never fall"),
        ("1: 54 82 99", "end at 100"),
        ("1: 54", "each of the 3"),
        ("-4\t\t01-30\t31-00", "each of the 3"),  # the empty cell is Success, which can't come up
        ("-4, 30, , 100", "each of the 3"),
        ("1: 5 6\n1: 5 6", "Line 2 gives factor 1 a second time"),
        ("one: 54 82", "Line 1 should be"),
        ("1: 5 6\n" * 201, "over 200 lines"),
    ],
)
def test_a_bad_column_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        book.read_columns(text, 3)


@pytest.fixture
def phone():
    """Every characteristic is 12."""
    return load(opened("medieval"), *[4] * 99).tap("Roll up a party")


def sheet(phone, name, *taps, **values):
    return fill(phone.tap(name, "Details", *taps), **values).tap("Done", "Back")


def member(phone, name):
    return named(phone, MedievalMember, name)


@pytest.fixture
def party(phone):
    phone.tap("More", "Add a warrior", "Done", "Back", "More", "Add a mage", "Done", "Back")
    for name, value in {"Warrior 1": 15, "Warrior 2": 13, "Mage 1": 12, "Mage 2": 9, "Cleric 1": 11}.items():
        sheet(phone, name, "Set it by hand", Leadership=value)
    return phone


def officers(phone):
    return [each.name for each in (ranks.leader(phone.table), *ranks.deputies(phone.table))]


def test_the_worked_appeal_and_a_counter_challenge(party):
    assert officers(party) == ["Warrior 1", "Mage 1", "Cleric 1"]
    fill(party.tap("The book"), Charisma_lost=2, Leadership_lost=1.5).tap(
        "Done", "Mage 1", "Challenge Warrior 1"
    )
    assert not party.offers("Duel")
    party.tap("Mage 2 backs Mage 1", "Cleric 1 backs Mage 1", "Warrior 2 backs Warrior 1")
    assert "20 to 13" in party.text
    assert officers(party.tap("Mage 1 wins")) == ["Mage 1", "Warrior 1", "Cleric 1"]
    loser = member(party, "Warrior 1")
    assert (loser.leadership, loser.score("charisma")) == (135, 10)

    party.tap("Warrior 1", "Challenge Mage 1", "Warrior 2 backs Warrior 1", "Warrior 1 wins")
    assert [member(party, name).leadership for name in ("Warrior 1", "Mage 1")] == [150, 105]
    assert member(party.tap("More", "End the adventure"), "Mage 1").leadership == 120


def test_the_way_to_the_leader_is_through_higher_deputies_lowest_first(party):
    party.tap("Mage 2", "Challenge Cleric 1", "Warrior 2 backs Mage 2", "Mage 2 wins")
    party.tap("Mage 2", "Challenge Mage 1", "Duel of magic", "Mage 2 wins")
    party.tap("Mage 2", "Challenge Warrior 1", "Only one order", "Mage 1 backs Mage 2", "Mage 2 wins")
    assert officers(party) == ["Warrior 1", "Mage 1", "Cleric 1"]
    assert not member(party, "Warrior 1").beaten_by


def test_the_referee_settles_a_tie(phone):
    assert "the Referee may choose Mage 1 or Cleric 1" in phone.text
    phone.tap("Cleric 1", "Make Leader", "Back")
    assert officers(phone) == ["Cleric 1", "Warrior 1", "Mage 1"]
    assert "Referee may choose" not in phone.text


def test_the_worked_feat_earns_its_experience_once(phone):
    sheet(phone, "Mage 1", "Professional thief", Combat_level=2).tap("Mage 1", "Make a roll")
    assert "9% Success 5% Partial success 3% Failure 83% Referee picks" in phone.text
    load(phone, 1, 55).tap("Roll Luck")
    assert "Partial success d100 55 at factor +1" in phone.text
    assert phone.offers("Award 9 XP")
    assert not fill(phone, d100=54).tap("Award 23 XP").offers("Award")
    assert member(phone, "Mage 1").combat_xp == 23


def test_without_a_column_the_referee_picks(phone):
    load(phone, 3, 40).tap("Make a roll", "Roll Luck")
    assert "Referee picks d100 40 at factor +0" in phone.text
    assert not phone.tap("Success").offers("Award")
    assert fill(phone, Its_chance=50).offers("Award 25 XP")


def test_the_owners_temptation_table_and_modifiers_are_used(phone):
    phone.tap("The book", "Temptation table").fill("Results", "Yes\nMaybe\nNo").fill("Columns", "3: 10 5")
    assert "line 1" in phone.tap("Use this table").notice
    assert phone.field("Results").text == "Yes\nMaybe\nNo"
    phone.fill("Columns", "3: 10 50").tap("Use this table", "Temptation: 0")
    phone.fill("Modifiers", "Greed 11-14: +2\nLust 13+: +5\nGold\t+1").tap("Use these", "Done")
    load(phone, 3, 50).tap("Make a roll", "Temptation", "Gold +1", "Roll Luck")
    assert "Maybe d100 50 at factor +3: Greed 11-14 +2, Gold +1" in phone.text
    load(phone, 3, 50).tap("Back", "Persuasion", "Roll Luck")
    assert "Referee picks" in phone.text


def test_a_complaint_costs_luck_for_its_hours(phone):
    load(phone, 6, 6, 3, 4, 1, 1, 1, 1).tap("The day", "On to the next day")
    assert "Warrior 1 has a complaint for 7 hours" in phone.text
    assert load(phone, 5).tap("Warrior 1", "Roll Luck").notice.endswith("+0")
    fill(phone.tap("Back", "The day"), Hours_since_waking=7).tap("Back")
    assert load(phone, 5).tap("Warrior 1", "Roll Luck").notice.endswith("+1")


def test_healing_keeps_halves_and_stops_at_the_maximum(phone):
    fill(phone.tap("Warrior 1"), Wounds=6).tap("Back", "The day", "Full rest", "Back")
    assert "Endurance 10.5 of 12" in phone.tap(*["The day", "On to"] * 3).text
    assert member(phone.tap(*["The day", "On to"] * 2), "Warrior 1").endurance_left == 24


def test_hunger_toil_and_levels_do_nothing_until_the_books_figures_are_in(phone):
    phone.tap("The day", "Strenuous", "Hungry", "On to", "The day", "On to")
    assert (member(phone, "Warrior 1").days_unfed, member(phone, "Warrior 1").wounds) == (2, 0)
    fill(phone.tap("The book"), Harmless_days_hungry=3, Hours_of_toil=5, XP_for=150)
    fill(phone, **{"Then lost a day, hungry": 1}).tap("Done", *["The day", "On to"] * 2)
    assert "Endurance 11 of 12" in phone.text
    fill(phone.tap("Warrior 1"), Hours_of_toil=5).tap("Experience")
    fill(phone, **{"Opponent’s level": 2}).tap("Award 200 XP", "Advance to Combat level 1", "Done")
    assert "Combat level +1, Exhausted −2" in phone.tap("Make a roll").text


def test_a_phone_that_is_still_on_the_first_day_does_not_turn_the_calendar_back(phone):
    guest = opened("medieval", joined(phone.invite(), name="Bo"))
    opened("medieval", phone).tap(*["The day", "On to"] * 3)
    pass_on(guest.tap("The day", "On to"), phone)
    assert "Day 4" in phone.text


def test_a_modifier_typed_in_one_language_still_applies_by_itself_once_saved_in_another(phone):
    greedy = f"{changed('Greed')} 11-14"
    with pseudo_language():
        do(phone, book.set_modifiers, "temptation", f"{greedy}: +2")
    opened("medieval", phone).tap("The book", "Temptation: 1")
    phone.fill("Modifiers", f"{greedy}: +3\nGold: +1").tap("Use these")
    load(phone, 3, 50).tap("Done", "Make a roll", "Temptation", "Roll Luck")
    assert "at factor +3" in phone.text


def test_a_late_verdict_on_one_challenge_does_not_settle_the_next(party):
    party.tap("Mage 2", "Challenge Cleric 1", "Warrior 2 backs Mage 2")
    guest = opened("medieval", joined(party.invite(), name="Bo"))
    opened("medieval", party).tap("A challenge is open", "Mage 2 wins", "Mage 2", "Challenge Mage 1")
    pass_on(guest.tap("A challenge is open", "Mage 2 wins"), party)
    assert ranks.ID in party.table.records
