from fractions import Fraction
from math import prod

import pytest

from fate_pwa.fate.challenges import rounds
from fate_pwa.fate.challenges.kinds import MOST_ENTRANTS
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.rolls.rolls import Roll
from fate_pwa.fate.scene.scene import end_scene
from fate_pwa.rules.challenges import match_chance, stages, strain, with_byes
from fate_pwa.rules.edition import load_edition
from fate_pwa.rules.odds import odds
from fate_pwa.table.records import Deed, change, put
from tests.challenges.helpers import current, do, play, scores, start, throw
from tests.live.tables import live_table
from tests.phone import joined

CLASSIC = load_edition("classic")


@pytest.mark.parametrize("size", range(2, MOST_ENTRANTS + 1))
def test_a_draw_has_everyone_once_and_takes_one_match_fewer_than_its_entrants(size):
    names = [f"e{each}" for each in range(size)]
    draw = with_byes(names)
    assert sorted(filter(None, draw)) == sorted(names)
    assert size <= len(draw) < 2 * size
    assert len(draw).bit_count() == 1
    wins, fought = {name: {} for name in names}, 0
    while waiting := [each for stage in stages(draw, wins, 2) for each in stage if each.winner is None]:
        first, _ = waiting[0].fighters
        wins[first][waiting[0].stage] = 2
        fought += 1
    assert fought == size - 1


@pytest.mark.parametrize(("edge", "chance"), [(0, 50), (1, 77.31), (2, 93.10), (3, 98.60)])
def test_the_chance_of_a_match(edge, chance):
    assert round(100 * float(match_chance(CLASSIC, edge, 0, 2, 2)), 2) == chance


def bout(edition="classic", **people):
    return start("Knockout", edition, **people).tap("Ready", "Draw the pairings")


def fight(phone, **dice):
    return play(phone, *(dice[current(phone).entrants[key].name] for key in current(phone).draw))


def test_a_match_replays_a_tie_and_goes_to_two_wins():
    phone = bout(Ada={"Fists": 3}, Bo={"Fists": 2})
    assert "77%" in phone.text
    assert "tie, and go again" in fight(phone, Ada=0, Bo=1).text
    assert "Bo takes the round from Ada, 1–0" in fight(phone, Ada=-1, Bo=1).text
    assert "Ada takes the round from Bo, 1–1" in fight(phone, Ada=2, Bo=0).text
    assert "Ada knocks out Bo, 2–1" in fight(phone, Ada=0, Bo=-1).text
    assert "Ada wins" in phone.text
    assert not any(each.marked for each in phone.table.all(Character))
    assert "Ada wins" not in phone.tap("Undo").text


def test_five_entrants_get_three_byes_and_a_latecomer_takes_one():
    phone = start("Knockout").tap(*["Add them"] * 5, "Ready", "Draw the pairings")
    assert phone.text.count("Bye") == 3
    assert phone.tap("Entrants and numbers", "Add them", "Ready").text.count("Bye") == 2


def test_a_match_can_be_awarded():
    phone = bout(Ada={}, Bo={}).tap("Bo", "Rounds won: higher", "Rounds won: higher", "Done")
    assert "Bo wins" in phone.text


def test_where_one_side_rolls_it_is_the_hero():
    phone = start("Knockout", "light").tap("Add them")
    do(phone, lambda _: Deed("Ada came", [put(Character(id="ada", name="Ada"))]))
    phone.tap("Add Ada", "Ready", "Draw the pairings", "Fight a round")
    thrown = {each.who: len(each.dice) for each in rounds.rolled(phone.table, current(phone)).values()}
    assert thrown == {"Ada": 2, "Rival 1": 0}


def test_the_chance_of_clearing_every_round():
    chance = prod((odds(CLASSIC, 4 - strain(n, 3), n).meet for n in range(1, 6)), start=Fraction(1))
    assert round(100 * float(chance), 2) == 1.78


def test_a_lone_survivor_has_won_and_may_go_on():
    phone = start("Endurance contest", Ada={"Might": 4, "Endurance": 3}, Bo={"Might": 1}).tap("Ready")
    assert "Ada has won, and may go on for show" in play(phone, 0, 0).text
    for dice in (-2, 1, 0):
        play(phone, dice)
    assert scores(phone) == {"Ada": 3, "Bo": 0}
    assert "Ada wins" in phone.text


@pytest.mark.parametrize(("dice", "ending"), [((-2, -1), "Bo wins"), ((-1, -1), "Ada and Bo share the win")])
def test_lifters_who_drop_out_together_are_ranked_by_their_last_total(dice, ending):
    assert ending in play(start("Endurance contest", Ada={}, Bo={}).tap("Ready"), *dice).text


def test_a_race_is_limited_by_stamina_after_the_first_roll():
    phone = start("Race", Ada={"Athletics": 4, "Endurance": 2}).tap("Ready")
    assert [scores(play(phone, dice))["Ada"] for dice in (0, 1, -4, 2, 0)] == [4, 8, 8, 13, 16]
    assert "Ada wins After 25 minutes" in phone.text


@pytest.mark.parametrize(("dice", "ending"), [((0, 1), "Bo wins"), ((1, 1), "finish in a dead heat")])
def test_runners_who_cross_together(dice, ending):
    phone = start("Race", Ada={"Athletics": 14}, Bo={"Athletics": 14}).tap("Ready")
    assert ending in play(phone, *dice).text


def test_skills_and_numbers_can_be_changed():
    phone = start("Race", Ada={"Drive": 3}).tap("Skill", "Drive", "Stamina comes from", "Nobody tires")
    phone.tap(*["Finish line: lower"] * 10, "Difficulty: higher", "Ready")
    assert "wins" not in play(phone, 0).text
    assert "Ada wins" in play(phone, 0).text
    assert scores(phone.tap("Entrants and numbers", "Start over")) == {"Ada": 0}


def test_an_invoke_counts_and_is_paid_for():
    phone = throw(start("Race", Ada={"Athletics": 1}).tap("Ready"), 0).tap("Run", "Invoke for Ada")
    phone.tap("+2: an aspect on paper", "Done", "Move the runners")
    assert scores(phone) == {"Ada": 3}
    assert phone.table.get(Character, "ada").fate_points == 2


def test_a_player_who_is_waved_on_can_run_the_round():
    player = joined(start("Race", Ada={"Athletics": 1}).invite()).open("#/challenge").tap("Race")
    assert scores(throw(player, 2).tap("Run", "Move the runners")) == {"Ada": 3}


def test_a_full_field_is_refused():
    phone = start("Knockout").tap(*["Add them"] * (MOST_ENTRANTS + 1))
    assert phone.notice == "Knockout is full: it takes 32."


@pytest.mark.parametrize("kind", ["Race", "Endurance contest"])
def test_the_whole_party_is_entered_and_each_player_sees_their_own_roll_first(kind):
    air, gm, ann, bob = live_table()
    gm.open("#/sheet/characters").tap("Countess").open("#/challenge").tap(kind, "Ready")
    gm.press(gm.page.select_one("#primary"))
    air.run()
    firsts = [each.tap("Scene", kind).control("Invoke for")["aria-label"] for each in (ann, bob)]
    assert firsts == ["Invoke for Vera Kestrel", "Invoke for Tomas Reyes"]


def test_heroes_who_arrive_later_enter_in_one_tap():
    phone = start("Race")
    do(phone, lambda _: Deed("They came", [put(Character(id=name, name=name)) for name in ("Ada", "Bo")]))
    assert scores(phone.tap("Add every hero")) == {"Ada": 0, "Bo": 0}


def test_the_big_button_alone_fills_a_field():
    phone = start("Knockout").tap("Add an entrant", "Add a rival", "Ready", "Draw the pairings")
    assert phone.offers("Fight a round")


def test_a_player_still_sees_who_won_after_the_gm_puts_it_away():
    air, gm, ann, _ = live_table()
    gm.open("#/challenge").tap("Race", *["Finish line: lower"] * 13, "Ready")
    play(gm, -4, 4)
    air.run()
    ann.tap("Scene", "Race")
    gm.tap("Put it away")
    air.run()
    assert "Tomas Reyes wins" in ann.text
    assert not ann.tap("Back to the scene").offers("Race")


@pytest.mark.parametrize("is_minor", [False, True])
def test_an_unscored_round_and_its_invokes_outlast_the_scene(is_minor):
    phone = throw(start("Race", Ada={"Athletics": 1}).tap("Ready"), 0).tap("Run", "Invoke for Ada")
    phone.tap("+2: an aspect on paper", "Done")
    do(phone, lambda table: Deed("Minor", change(table.get(Character, "ada"), minor=is_minor)))
    do(phone, end_scene)
    assert [each.on for each in phone.table.all(Roll)] == ["" if is_minor else "ada"]
    assert scores(phone.tap("Move the runners")) == {"Ada": 3}
