"""Many NPCs, and what the players get of each."""

import pytest

from fate_pwa.fate.characters.aspects import Aspect, aspects_on
from fate_pwa.fate.characters.characters import Character, Stunt, tracks
from fate_pwa.fate.chase import exchange, passengers, vehicles
from fate_pwa.fate.conflict import turns
from fate_pwa.fate.conflict.minions import Minions
from fate_pwa.fate.conflict.plan import Intent
from fate_pwa.fate.conflict.rolling import begin, met_by_foes
from fate_pwa.fate.prep import plans
from fate_pwa.fate.prep.plans import Plan
from fate_pwa.fate.rolls.rolls import Roll
from fate_pwa.table.records import Deed, put
from tests.live.tables import agree, do, live_table
from tests.monkey import play
from tests.phone import Phone, with_heroes, words
from tests.screens.tables import BLANK, add_npc, dock, marked, who
from tests.screens.test_any_taps import ELSEWHERE
from tests.screens.test_preparation import decoded, shared_rows

OUTLINE = "Name, harm and revealed"
SECRETS = ("Turncoat", "Knuckleduster", "ambushes", "Skims the Till", "Fists +7", "Legerdemain", '"base"')


def dray(table):
    npc = Character(
        id="dray",
        name="Dray",
        npc=True,
        concept="Turncoat",
        base=2,
        skills={"Fists": 7, "Alertness": 5, "Endurance": 5, "Legerdemain": 1},
        stunts={"a": Stunt(name="Knuckleduster", kind="broad", skill="Fists", uses=2)},
        ratings={"ambushes": 2},
    )
    return Deed("Dray came in", [put(npc), put(Aspect(id="skims", on="dray", text="Skims the Till"))])


def veiled_table():
    air, gm, ann, bob = live_table()
    do(gm.open("#/prep").tap(OUTLINE), dray)
    air.run()
    return air, gm, ann, bob


def leaks(player):
    """From all that the phone stores, shows and can give away."""
    player.open("#/keeping/export")
    player.press(player.page.select_one("#primary"))
    link = decoded(player.invite())
    assert player.downloads
    held = [
        *player.means.store.rows.values(),
        *player.downloads.values(),
        link,
        player.open("#/table/log").text,
    ]
    assert "Dray" in link
    return [each for each in SECRETS if any(each in text for text in held)]


def npc_rolls(phone):
    return [(each.dice, list(each.parts.values())) for each in phone.table.all(Roll) if each.on == "dray"]


def test_a_whole_sheet_is_shared_unless_the_gm_says_otherwise():
    air, gm, ann, _bob = live_table()
    do(gm, dray)
    air.run()
    assert len(leaks(ann)) == len(SECRETS) - 1  # nothing is rolled yet


def test_a_fight_with_a_veiled_npc_leaves_nothing_of_the_sheet_on_a_players_phone():
    air, gm, ann, bob = veiled_table()
    assert [each.boxes for each in tracks(ann.table, who(ann, "Dray"))] == [8, 6]
    gm.tap("Scene", "Start a fight").load_dice("+-0-", "++0-")
    gm.tap(
        "Target Vera", "Attack Vera", "Knuckleduster", "ambushes", "Invoke for Dray", "Reroll: Skims", "Done"
    )
    air.run()
    assert turns.order(ann.table, turns.conflict_of(ann.table))[0].name == "Dray"
    [(dice, [part])] = npc_rolls(ann)
    assert (dice, part.source, part.value) == ("", "", 11)  # Fists, the stunt, the rating and the second dice
    assert npc_rolls(gm)[0][0] == "++0-" and who(gm, "Dray").stunts["a"].used == 1
    assert "Dray attacks Vera" in ann.open("#/table/log").text
    assert leaks(ann) == []

    gm.tap("Call it off", "Pass")
    air.run()
    ann.tap("Scene").load_dice("++++")
    assert "%" not in dock(ann)
    assert not ann.tap("Attack Dray").offers("Roll their defence") and npc_rolls(ann) == []
    assert "The GM rolls for Dray." in ann.text
    air.run()
    gm.load_dice(BLANK).tap("Defend", "Mark box 1")
    gm.open("#/scene/more").tap("End the conflict")
    air.run()
    assert marked(bob, "Dray") == [1] and agree(gm, ann, bob)
    gm.open("#/scene/more").tap("End the scene")
    air.run()
    assert leaks(ann) == leaks(bob) == [] and who(gm, "Dray").stunts["a"].used == 0


def test_editing_a_veiled_sheet_stays_private_and_survives_a_reload_undo_and_the_bin():
    air, gm, ann, _bob = veiled_table()
    gm.open("#/sheet/edit?dray").fill("A new aspect", "Skims the Till twice").tap("Write the aspect")
    gm.fill("In a phrase", "Turncoat twice").tap("ambushes: higher", "Other skills: higher", "Undo")
    gm.tap("Knuckleduster").press(gm.page.select_one(".danger"))
    gm.open("#/sheet/edit?dray").tap("Move to the bin").open("#/keeping/bin").tap("Dray").reload()
    air.run()
    npc = who(gm, "Dray")
    assert (npc.concept, npc.ratings, npc.base, npc.stunts) == ("Turncoat twice", {"ambushes": 3}, 2, {})
    assert leaks(ann) == []
    assert "The GM keeps the rest" in ann.open("#/sheet/characters").tap("Dray").text
    assert not ann.offers("Edit") and not ann.offers("Play")


def test_veiling_someone_whom_the_players_have_met_strikes_the_sheet_and_unveiling_gives_it_back():
    air, gm, ann, _bob = live_table()
    do(gm, dray)
    air.run()
    gm.open("#/sheet/edit?dray").tap(OUTLINE)
    air.run()
    assert leaks(ann) == [] and who(gm, "Dray").skills["Fists"] == 7
    gm.tap("Hide from the players").open("#/prep").tap("Reveal Dray")
    gm.open("#/sheet/edit?dray").tap("The whole sheet")
    air.run()
    assert who(ann, "Dray") == who(gm, "Dray") and who(ann, "Dray").skills["Fists"] == 7
    assert [each.text for each in aspects_on(ann.table, "dray")] == ["Skims the Till"]


def test_undoing_an_unveiling_strikes_the_sheet_again():
    air, gm, ann, _bob = veiled_table()
    gm.open("#/scene/aspect?skims").tap("Move to the bin").open("#/sheet/edit?dray").tap("The whole sheet")
    air.run()
    assert who(ann, "Dray").concept == "Turncoat"
    gm.tap("Undo")
    air.run()
    assert leaks(ann) == [] and who(gm, "Dray").concept == "Turncoat"


def test_in_a_chase_a_player_sees_no_rating_or_odds_for_a_veiled_driver_and_cannot_roll_for_them():
    air, gm, ann, _bob = veiled_table()
    do(gm, vehicles.start, "Drive")
    do(gm, passengers.set_driver, vehicles.pursuers(gm.table)[0].id, "dray")
    air.run()
    shown = [words(each.tap("Chase").page.select_one(".pursuer")) for each in (gm, ann)]
    assert [("Drive +" in each, "%" in each) for each in shown] == [(True, True), (False, False)]
    assert do(ann, exchange.floor_it, 2, "").notice == "The GM rolls for Dray."


@pytest.mark.parametrize("seed", range(2))
def test_nothing_that_the_gm_taps_in_play_shares_the_sheet(seed):
    gm = do(with_heroes("Vera", seed=seed).open("#/prep").tap(OUTLINE), dray).tap("Scene", "Start a fight")
    for _step in play(gm, seed, 150, (*ELSEWHERE, "The whole sheet", "Table", "Duplicate")):
        pass
    assert [each for each in SECRETS[:3] if each in shared_rows(gm)] == []
    assert "Fists +7" not in shared_rows(gm) and '"Fists":7' not in shared_rows(gm)


def test_a_prepared_npc_keeps_their_own_choice_and_an_aspect_is_revealed_by_itself():
    gm = do(with_heroes("Vera"), lambda table: Deed("", hidden=dray(table).facts))
    gm.open("#/sheet/edit?dray").tap(OUTLINE).open("#/prep").tap("Reveal Dray")
    assert [each for each in SECRETS if each in shared_rows(gm)] == []
    gm.open("#/scene/aspect?skims").tap("Reveal")
    assert [each for each in SECRETS if each in shared_rows(gm)] == ["Skims the Till"]


def test_the_gms_backup_holds_the_whole_sheet():
    gm = do(Phone().open("#/prep").tap(OUTLINE), dray).open("#/keeping/export")
    gm.press(gm.page.select_one("#primary"))
    other = Phone().open("#/keeping")
    other.write(other.page.select_one("[data-file]"), *gm.downloads.values())
    other.press(other.page.select_one("#primary"))
    assert who(other, "Dray") == who(gm, "Dray") and who(other, "Dray").skills["Fists"] == 7


def test_a_long_cast_is_drawn_a_few_at_a_time_and_found_by_search_or_group():
    crowd = [put(Character(id=f"n{n}", name=f"Docker {n}", npc=True, away=True)) for n in range(300)]
    gm = (
        do(with_heroes("Vera"), lambda table: Deed("", crowd))
        .open("#/sheet/edit?n7")
        .fill("Group", "Traitors")
    )
    for address in ("#/sheet/characters", "#/scene/more", "#/paper"):
        assert gm.open(address).text.count("Docker") <= 12 and gm.offers("28")
        assert gm.fill("Search", "DÖCKER 123").text.count("Docker") == 1 and gm.offers("Docker 123")
        assert gm.fill("Search", "").tap("Traitors").text.count("Docker") == 1 and gm.offers("Docker 7")
    assert "Traitors" not in shared_rows(gm)


def test_a_duplicate_is_unharmed_hidden_and_its_own():
    gm = do(with_heroes("Vera"), dray).open("#/sheet/characters").tap("Dray", "Health box 1", "Edit")
    gm.fill("Your notes", "Runs early").tap("Duplicate", "Duplicate")
    copy = who(gm, "Dray 3")
    assert (copy.skills, copy.marked, copy.id in gm.table.hidden) == (who(gm, "Dray").skills, {}, True)
    assert [each.text for each in aspects_on(gm.table, copy.id)] == ["Skims the Till"]
    assert gm.field("Your notes").text.strip() == "Runs early"


def test_a_played_scene_is_duplicated_as_it_was_prepared():
    gm = add_npc(with_heroes("Vera"), "Brute").open("#/prep").tap("Prepare a scene", "Brute")
    gm.fill("An aspect of the place", "Fog").tap("Open this scene").open("#/prep").tap("Scene 1", "Duplicate")
    first, second = (plans.pieces(gm.table, each) for each in gm.table.all(Plan))
    assert gm.title.startswith("Scene 2") and [raw.get("name") or raw["text"] for raw in second] == [
        "Brute",
        "Fog",
    ]
    assert first[0]["id"] == second[0]["id"] and first[1]["id"] != second[1]["id"]


def test_only_the_gm_rolls_for_minions_whose_commander_is_withheld():
    air, gm, ann, _bob = veiled_table()
    thugs = Minions(id="thugs", name="Thugs", quality=1, size=1, leader="dray", commanded=True)
    do(gm, lambda table: Deed("Thugs came in", [put(thugs)])).tap("Scene", "Start a fight")
    air.run()
    do(ann, lambda table: met_by_foes(table, begin(table, Intent("attack", who(ann, "Vera").id, "thugs"))))
    assert [roll.who for roll in ann.table.all(Roll)] == ["Vera Kestrel"]
    air.run()
    gm.press(gm.page.select_one("#primary"))
    assert gm.table.all(Roll)[-1].parts["command"].value == 1


def test_a_veiled_npc_is_not_offered_to_a_player_as_a_helper_at_nothing():
    _air, gm, ann, _bob = veiled_table()
    for phone in (gm, ann):
        phone.tap("Roll", "Roll!", "All aspects", "Teamwork")
    assert gm.offers("Dray") and not ann.offers("Dray")
