"""What is left when someone goes out, and when a fight or a scene ends."""

import pytest

from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.conflict.conceding import LONGEST_FIGHT, earnings
from fate_pwa.fate.conflict.zones import map_of, zone_of
from tests.phone import name_of, with_heroes, words
from tests.screens.tables import BLANK, acting, add_npc, dock, marked, table_of, who
from tests.screens.test_conflict import attack, duel
from tests.screens.test_preparation import opened
from tests.screens.test_whose_step import big, seated


def wounded(phone):
    return phone.tap("Sheet", "Take a hit", "Physical hit of 2", "Mild consequence")


def paid_for_conceding(phone, name):
    before = who(phone, name).fate_points
    return who(acting(phone, name, "Concede", "Concede"), name).fate_points - before


@pytest.mark.parametrize(("edition", "hero"), [("condensed", "Sable"), ("core", "Wren")])
def test_conceding_pays_for_a_consequence_with_no_fight_started(edition, hero):
    phone = wounded(table_of(edition, hero))
    assert "gain 2 fate points" in acting(phone, hero, "Concede").text
    assert paid_for_conceding(phone, hero) == 2


@pytest.mark.parametrize(
    "pause",
    [
        ("More", "End the scene"),
        ("Start a fight", "More", "End the conflict"),
        ("More", "Prepare", "Prepare a scene", "Open this scene"),
    ],
)
def test_conceding_does_not_pay_for_a_consequence_from_an_earlier_fight(pause):
    phone = add_npc(wounded(table_of("condensed", "Sable")), "Ox").tap(*pause)
    assert paid_for_conceding(phone, "Sable") == 1


def test_conceding_does_not_pay_for_another_nights_consequence():
    phone = wounded(table_of("condensed", "Sable"))
    later = phone.table.after([])
    later.now += LONGEST_FIGHT + 1
    assert earnings(later, who(phone, "Sable")) == 1


def take_out(phone, name):
    return acting(phone, name, "Concede", "Offer it", "Answer", "Accept")


def test_an_npc_who_was_taken_out_stays_out_and_a_hero_comes_back():
    phone = attack(duel("Tomas"), "++++", "----").tap("Taken out")
    take_out(phone, "Tomas").tap("More", "End the scene")
    assert (who(phone, "Brute").taken_out, who(phone, "Tomas").taken_out) == (True, False)
    assert not phone.offers("Start a fight")
    assert not phone.offers("Brute")
    assert big(phone.tap("More", "Brute Taken out", "Back")) == "Start a fight"


def test_the_next_scene_is_offered_once_the_villain_is_out():
    gm = take_out(opened(), "Otto").tap("More", "End the scene")
    assert who(gm, "Otto").taken_out
    assert big(gm).startswith("Open")
    assert gm.tap(big(gm)).title.startswith("Three Threads")


def test_heroes_can_be_left_out_of_a_fight_on_one_phone():
    gm = opened().tap("Who is playing?", "Vera", "Scene", "Start a fight")
    assert who(gm, "Vera").away
    assert "Vera" not in words(gm.page.select_one(".turns"))


def test_mobs_split_among_the_heroes_fight_their_own():
    phone = table_of("accelerated", "Bex")
    names = [name_of(each) for each in phone.open("#/sheet/characters").page.select("button.entry")]
    phone.tap(next(each for each in names if not each.startswith("Bex")))
    phone.tap("Scene", "More", "Map", "Two zones", "Done", "Add foes", "Add 4")
    everyone = phone.table.all(Character)
    heroes, mobs = ([each for each in everyone if each.npc == npc] for npc in (False, True))
    assert len(heroes) == len(mobs) == 2
    for hero, mob in zip(heroes, mobs, strict=True):
        assert zone_of(phone.table, map_of(phone.table), mob.id) == "a"
        for actor, target in ((mob, hero), (hero, mob)):
            acting(phone, actor.name, "Attack", "Attack")
            assert f"{actor.name} attacks {target.name}" in dock(phone)
            phone.tap("Call it off")


def stressed(phone):
    return phone.tap("Sheet", "Take a hit", "Physical hit of 1", "Mark").tap("Scene")


@pytest.mark.parametrize(("edition", "hero", "left"), [("core", "Wren", []), ("condensed", "Sable", [1])])
def test_stress_clears_with_the_conflict_where_the_edition_says_so(edition, hero, left):
    phone = stressed(wounded(add_npc(table_of(edition, hero), "Ox").tap("Start a fight")))
    phone.tap("More", "End the conflict")
    assert marked(phone, hero) == left
    assert "Mild consequence" in phone.text
    assert marked(phone.tap("Undo"), hero) == [1]


def test_stress_that_a_player_cannot_clear_is_the_gms_next_step():
    air, gm, wren, anselm = seated("core", "Wren", "Brother")
    add_npc(gm, "Ox").tap("Start a fight")
    for player in (wren, anselm):
        air.run()
        stressed(player)
    air.run()
    wren.tap("More", "Help the GM", "End the conflict")
    air.run()
    assert (marked(gm, "Wren"), marked(gm, "Brother")) == ([], [1])
    gm.tap("Clear everyone’s stress")
    air.run()
    assert (marked(anselm, "Brother"), big(gm)) == ([], "Start a fight")


def led():
    phone = add_npc(with_heroes("Vera"), "Brute", 5)
    return phone.tap("Add foes", "3", "Add 3", "Thugs ×3 Average", "Brute")


@pytest.mark.parametrize("leaving", [("Concede", "Offer it", "Answer", "Accept"), ("Leave the scene",)])
def test_minions_are_not_attached_to_a_leader_who_is_gone(leaving):
    phone = led().tap("Done")
    assert "Attached to Brute" in phone.text
    assert "Attached" not in acting(phone, "Brute", *leaving).text
    phone.tap("Thugs ×3 Average")
    assert not phone.offers("Brute")
    assert not phone.offers("The leader commands")


def test_minions_are_left_where_their_leader_fell():
    phone = led().tap("Done", "More", "Map", "Warehouse", "Done")
    take_out(acting(phone, "Brute", "Move", "Office", "Just put"), "Brute")
    assert "Office Thugs ×3" in words(phone.page.select_one(".map"))


def test_a_leader_who_is_out_commands_nobody():
    phone = led().tap("The leader commands", "Done", "Start a fight", "Thugs ×3", "Attack")
    assert "Leadership +1" in phone.load_dice(BLANK).tap("Attack").text
    take_out(phone.tap("Call it off"), "Brute").tap("Thugs ×3", "Attack")
    assert "Good +3" not in dock(phone).partition("against")[0]
    assert "Leadership" not in phone.tap("Attack").text


def test_conceding_is_not_shown_as_being_taken_out():
    phone = acting(duel(), "Vera", "Concede", "Offer it", "Answer", "Accept")
    for page in ("#/scene", f"#/sheet?{who(phone, 'Vera').id}"):
        assert "Conceded" in phone.open(page).text and "Taken out" not in phone.text
    assert not phone.offers("Spend every fate point")
    phone.tap("Back in play", "Take a hit", "Health hit of 6", "Taken out")
    assert "Conceded" not in phone.text and phone.offers("Spend every fate point")


def test_an_npc_who_conceded_is_listed_so_in_the_next_scene():
    phone = acting(add_npc(table_of("core", "Wren"), "Brute"), "Brute", "Concede", "Concede")
    assert not who(phone.tap("More", "End the scene", "More", "Brute Conceded"), "Brute").conceded
