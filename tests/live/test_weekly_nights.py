"""A Fate Condensed campaign whose GM has two devices."""

import pytest

from fate_pwa.fate.campaign import house_rules, skill_list
from fate_pwa.fate.campaign.harm_rules import with_track
from fate_pwa.fate.characters.aspects import GAME, Aspect
from fate_pwa.fate.characters.cards import form_card, place
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.conflict import turns
from fate_pwa.fate.conflict.hidden_countdowns import Tally
from fate_pwa.fate.rolls.clashes import Clash
from fate_pwa.fate.scene.scene import end_scene
from fate_pwa.rules.edition import load_edition
from tests.air import Air
from tests.live.tables import agree, do
from tests.phone import Phone, joined
from tests.screens.tables import BLANK

THUG = "Thug\nBig and Bored\nSkilled (+2) at: Brawling, looking mean\nBad (-2) at: Thinking\nStress: [1][1]"
BODY = load_edition("condensed").aims[0].name


def condensed(**options):
    gm = do(Phone(**options), house_rules.set_edition, "condensed")
    return gm.open("#/sheet/characters").tap("Imani")


def gm_and_ann():
    air = Air()
    laptop = condensed(air=air)
    ann = joined(laptop.invite(), "Imani", "Ann", air=air)
    air.run()
    return air, laptop, ann


def campaign():
    """The GM's laptop and phone, and Ann."""
    air, laptop, ann = gm_and_ann()
    link = laptop.open("#/table/seats").tap("Add my other device").field("Device link")["value"]
    phone = joined(link, air=air)
    air.run()
    return air, laptop, phone, ann


def previewed(gm, text):
    return gm.open("#/sheet/paste").fill("The sheet", text).tap("Preview")


def thug_in_a_fight(gm, text=THUG):
    return previewed(gm, text).tap("Add", "Reveal", "Scene", "Start a fight")


def thugs_turn(gm):
    return do(gm, turns.give_turn, next(each.id for each in gm.table.all(Character) if each.npc))


def hidden_countdown(gm):
    gm.open("#/scene/cards").tap("Countdown").fill("Name", "Alarm").fill("What happens", "Guards pour in")
    return gm.tap("Boxes: lower", "Boxes: lower", "Keep hidden", "Place it")


def marked(*phones):
    return [next(each.filled for each in phone.table.all(Aspect) if each.text == "Alarm") for phone in phones]


def test_a_chase_ends_with_its_scene_and_undo_brings_it_back():
    gm = condensed().tap("Chase", "Start a chase", "Roll the exchange")
    gm.tap("Scene", "More", "End the scene")
    assert not gm.offers("The chase")
    assert not gm.table.of_kinds(lambda kind: kind.lasts == "roll")
    assert gm.tap("Chase").offers("Start a chase")
    assert not gm.tap("Undo").offers("Start a chase")
    gm.open("#/prep").tap("Prepare a scene")
    assert "Opening it ends the chase." in gm.text
    assert gm.tap("Open this scene").notice == "GM opened Scene 1, which ended the chase"


def test_a_pasted_mook_fits_no_other_edition_and_attacks_with_what_it_is_good_at():
    gm = condensed()
    assert "fits" not in previewed(gm, THUG).text
    thugs_turn(thug_in_a_fight(gm))
    assert gm.control("Brawling +2")["aria-pressed"] == "true"
    gm.load_dice(BLANK, BLANK).tap("Attack Imani")
    assert "Thug: Brawling +2, dice +0 → Fair +2" in gm.open("#/table/log").text


def test_an_npc_with_one_skill_of_their_own_still_attacks_with_the_tables():
    gm = thug_in_a_fight(condensed(), "Thug\nRole: NPC\nSkills\nCooking +4, Will +2, Shoot +1")
    thugs_turn(gm)
    assert gm.control("Shoot +1")["aria-pressed"] == "true"


def test_a_face_whose_stat_block_was_pasted_brings_in_that_npc_and_hides_them():
    gm = previewed(condensed(), THUG).tap("Add")
    gm.open("#/campaign").tap("A new face").fill("Name", "thug").tap("Add the face", "thug", "Bring in")
    (npc,) = (each for each in gm.table.all(Character) if each.npc)
    assert npc.skills["Brawling"] == 2
    assert npc.id not in gm.table.hidden
    assert npc.id in gm.open("#/campaign").tap("thug", "Hide from").table.hidden


def test_a_hidden_countdown_ticks_once_whoever_ends_the_exchange_and_undo_takes_it_back():
    air, laptop, phone, ann = campaign()
    thug_in_a_fight(hidden_countdown(laptop))
    air.run()
    for by, expected in ((ann, 1), (phone, 2), (ann, 2)):
        do(by, turns.next_exchange)
        air.run()
        assert marked(laptop, phone) == [expected] * 2
        assert not laptop.table.all(Clash)
    assert phone.notice == "Alarm: 2 of 2. Guards pour in"
    assert "Alarm" not in str(ann.means.store.rows)
    for by, expected in ((ann, 2), (phone, 1), (ann, 0)):
        by.tap("Undo")
        air.run()
        assert marked(laptop, phone) == [expected] * 2


def test_a_device_that_slept_through_the_fight_leaves_the_countdown_as_it_was_marked():
    air, laptop, phone, ann = campaign()
    thug_in_a_fight(hidden_countdown(laptop))
    air.run()
    phone.radio.go_online(False)
    do(ann, turns.next_exchange)
    air.run()
    assert marked(laptop.tap("Alarm box 1")) == [0]
    phone.radio.go_online(True)
    air.run(5)
    assert marked(laptop, phone) == [0, 0]
    assert "didn’t count" not in laptop.text + phone.text


def fight(by, exchanges):
    do(by, turns.start, "physical")
    for _ in range(exchanges):
        do(by, turns.next_exchange)
    return by


def gm_asleep():
    air, gm, ann = gm_and_ann()
    previewed(gm, THUG).tap("Add", "Reveal")
    air.run()
    gm.radio.go_online(False)
    return air, gm, ann


@pytest.mark.parametrize(
    ("play", "expected"),
    [
        (lambda ann: fight(ann, 1), 1),
        (lambda ann: do(fight(ann, 1), turns.end), 1),
        (lambda ann: fight(do(fight(ann, 1), turns.end), 1), 2),
        (lambda ann: fight(ann, 2).tap("Undo"), 1),
    ],
)
def test_a_hidden_countdown_counts_the_fights_that_the_gm_slept_through(play, expected):
    air, gm, ann = gm_asleep()
    hidden_countdown(gm)
    play(ann)
    gm.radio.go_online(True)
    air.run(5)
    assert marked(gm) == [expected]
    assert "Alarm" not in str(ann.means.store.rows)


def test_a_hidden_countdown_leaves_out_exchanges_from_before_it_that_are_heard_of_late():
    air, gm, ann = gm_asleep()
    fight(ann, 2)
    hidden_countdown(gm)
    do(do(ann, turns.next_exchange), turns.end)
    gm.radio.go_online(True)
    air.run(5)
    assert marked(gm) == [1]


def test_a_hidden_countdown_on_the_game_sheet_counts_across_scenes():
    air, gm, ann = gm_asleep()
    do(gm, lambda table: place(table, form_card("alarm", "countdown", "Alarm", GAME), hidden=True))
    assert marked(gm.tap("Undo", "Redo")) == [0]
    fight(ann, 1)
    do(gm, end_scene).radio.go_online(True)
    air.run(5)
    assert marked(gm) == [1]
    assert marked(do(fight(gm, 2), end_scene)) == [3]


def test_only_the_tables_count_of_exchanges_outlasts_a_countdowns_scene():
    air, gm, ann = gm_asleep()
    hidden_countdown(gm).radio.go_online(True)
    fight(ann, 1)
    air.run(5)
    assert [len(each.table.all(Tally)) for each in (gm, ann)] == [2, 1]
    do(gm, end_scene)
    air.run(5)
    assert gm.table.all(Tally) == ann.table.all(Tally) == [Tally(exchange=1)]


def test_a_countdown_on_the_scene_has_one_row_of_boxes():
    gm = hidden_countdown(condensed()).tap("Scene")
    assert len(gm.page.select('[aria-label="Alarm box 1"]')) == 1


def test_withholding_a_known_npcs_sheet_is_one_undo_and_one_redo():
    air, laptop, ann = gm_and_ann()
    previewed(laptop, THUG).tap("Add", "Reveal", "Edit", "Name, harm")
    for step, is_known in (("Undo", True), ("Redo", False), ("Undo", True)):
        laptop.tap(step).reload()
        air.run()
        (npc,) = (each for each in ann.table.all(Character) if each.npc)
        assert bool(npc.skills) == ("Brawling" in str(ann.means.store.rows)) == is_known
    laptop.tap("Undo")
    assert laptop.notice == "Undid: Revealed: Thug"


def run_again(gm):
    return gm.open("#/table/convention").tap("Run again").table


def test_wounds_of_a_withheld_npc_and_a_hidden_countdowns_ticks_do_not_reach_the_next_group():
    gm = thug_in_a_fight(hidden_countdown(condensed()), "Thug\nRole: NPC\nAspects: Big\nSkills: Fight +2")
    do(gm, turns.next_exchange).open("#/sheet/characters")
    gm.tap("Thug", "Take a hit", "Physical hit of 2", "Mild consequence", "Edit", "Name, harm")
    cards = {each.text: each for each in run_again(gm).all(Aspect)}
    assert "Big" in cards and "Mild consequence" not in cards
    assert cards["Alarm"].filled == 0


def test_a_hidden_countdown_that_ran_over_stays_full_when_the_conflicts_end_is_undone():
    gm = thug_in_a_fight(hidden_countdown(condensed()))
    for _ in range(3):
        do(gm, turns.next_exchange)
    assert marked(do(gm, turns.end).tap("Undo", "Undo")) == [2]
    assert marked(gm.tap("Undo")) == [1]


def add_track(table, name):
    return house_rules.set_rules(table, name, {"tracks": with_track(table.edition, name)})


def apart(first, second):
    air, laptop, phone, ann = campaign()
    phone.radio.go_online(False)
    do(laptop, *first)
    air.run()
    do(phone, *second)
    phone.radio.go_online(True)
    air.run(5)
    return air, laptop, phone, ann


def test_different_house_rules_made_apart_both_hold():
    *_, ann = apart((skill_list.add_skill, "Hacking"), (house_rules.set_rules, "refresh", {"refresh": 5}))
    assert (ann.table.edition.refresh, ann.table.edition.skills[-1]) == (5, "Hacking")


@pytest.mark.parametrize(
    ("first", "second", "holds"),
    [
        (
            (skill_list.add_skill, "Hacking"),
            (skill_list.add_skill, "Piloting"),
            lambda edition: edition.skills[-2:] == ("Hacking", "Piloting"),
        ),
        (
            (skill_list.rename_skill, "Drive", "Pilot"),
            (skill_list.remove_skill, "Lore"),
            lambda edition: edition.skill_name("Drive") == "Pilot" and "Lore" not in edition.skills,
        ),
        (
            (skill_list.toggle, "Lore", "attack", BODY),
            (skill_list.toggle, "Crafts", "attack", BODY),
            lambda edition: {"Lore", "Crafts"} <= set(edition.skills_for("attack")),
        ),
        (
            (add_track, "Wealth"),
            (add_track, "Sanity"),
            lambda edition: [each.name for each in edition.tracks[2:]] == ["Wealth", "Sanity"],
        ),
    ],
)
def test_two_changes_to_one_list_made_apart_are_both_kept_when_asked(first, second, holds):
    air, laptop, phone, ann = apart(first, second)
    assert "This didn’t count: House rule" in phone.text
    phone.tap("Keep both")
    air.run()
    assert holds(ann.table.edition)
    assert agree(laptop, phone, ann)
    assert not laptop.table.all(Clash)


def test_a_notice_goes_once_it_has_been_read_and_play_has_moved_on():
    air, laptop, ann = gm_and_ann()
    ann.tap("Roll", "Roll!", "Undo")
    laptop.tap("Roll", "Roll!")
    air.run()
    assert ann.notice.startswith("Undid")
    ann.means = ann.means._replace(now=lambda: laptop.means.now() + 15_000)
    ann.app.session.services = ann.means
    laptop.tap("Roll!")
    air.run()
    assert not ann.notice


def test_a_concession_stays_in_the_journal_when_the_conflict_ends():
    gm = thug_in_a_fight(condensed()).tap("Imani Cole", "More", "Concede")
    gm.fill("The terms", "Left tied up").tap("Concede", "End the conflict")
    assert "Imani Cole conceded. Left tied up" in gm.open("#/journal").text


def test_a_player_who_is_hit_is_not_told_that_it_succeeds():
    air, laptop, ann = gm_and_ann()
    thugs_turn(thug_in_a_fight(laptop))
    laptop.load_dice("++++").tap("Attack Imani")
    air.run()
    ann.tap("Scene").load_dice(BLANK).tap("Defend")
    air.run()
    assert ann.page.select_one(".verdict .bad").text == "Misses by 4"
    assert laptop.page.select_one(".verdict .good").text.startswith("Succeeds with 4")
