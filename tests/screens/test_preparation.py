import base64
import zlib

import pytest

from fate_pwa.fate.prep.adventure import adventure
from tests.monkey import play
from tests.phone import Phone, joined
from tests.screens.tables import add_npc, aspect, marked, place, who
from tests.screens.test_any_taps import ELSEWHERE


def with_adventure():
    return Phone().tap("Scene", "Prepare", "The Thunder Engine")


def opened():
    return with_adventure().tap("The Stolen Lightning", "Open this scene")


def decoded(link):
    """Everything in a link, read without the app."""
    return zlib.decompressobj().decompress(base64.urlsafe_b64decode(link.rpartition(".")[2])).decode()


def shared_rows(phone):
    return "".join(row for key, row in phone.means.store.rows.items() if "/shared/" in key)


def secrets_in(text):
    written = [raw[key] for raw in adventure()[1] for key in ("name", "text", "notes") if key in raw]
    return {each for each in written if each.split("\n")[0] in text}


def test_a_players_link_holds_no_hidden_text():
    gm = with_adventure()
    assert "Vera Kestrel" in decoded(gm.invite())
    assert secrets_in(decoded(gm.invite())) == set()

    gm.open("#/prep").tap("The Stolen Lightning", "Open this scene")
    gm.open(f"#/sheet/edit?{who(gm, 'Otto').id}").fill("Your notes", "He will turn traitor")
    gm.open("#/sheet/characters").tap(
        "Otto Brandt", "Roll Fists", "All aspects", "+2: Voss Holds His Daughter"
    )
    gm.open("#/sheet/characters").tap("Dr. Lucian Voss", "Roll Science", "+2: The Man in the Silver Mask")
    shown = {
        "The Stolen Lightning",
        adventure()[1][0]["text"],
        "Panicking Millionaires",
        "A Chandelier on One Rope",
        "Waiters",
        "Otto Brandt",
        "A Fist of Riveted Steel",
        "Follows Orders to the Letter",
    }
    everything = decoded(gm.invite()) + shared_rows(gm)
    assert secrets_in(everything) == shown
    assert "traitor" not in everything


def test_one_aspect_is_revealed_in_one_tap_and_hidden_again_by_undo():
    gm = opened().tap("Reveal Voss Holds His Daughter Hostage")
    assert aspect(joined(gm.invite()), "Voss Holds His Daughter Hostage")
    gm.tap("Undo")
    assert "Daughter" not in decoded(gm.invite())
    assert aspect(gm, "Voss Holds His Daughter Hostage")


def test_the_next_scene_clears_the_last_and_an_npc_can_return():
    gm = opened().tap("Three Threads")
    assert (aspect(gm, "Panicking Millionaires"), who(gm, "Otto").away) == (None, True)
    assert not who(gm.tap("Down Fifth Avenue", "Bring in Otto Brandt"), "Otto").away


def test_a_scene_of_ones_own_is_reused_at_another_table_as_it_was_prepared():
    gm = (
        Phone()
        .tap("Scene", "Prepare", "Prepare a scene")
        .fill("Name", "The Vault")
        .tap("NPC")
        .fill("Name", "Warden")
    )
    gm.tap("Paid by the Hour", "Add the NPC", "Slick With Rain", "Add the aspect", "Open this scene")
    gm.open("#/sheet/characters").tap("Warden", "Health box 2", "Table", "Tables", "New table")
    gm.tap("Scene", "Prepare", "My table", "My table")
    assert gm.notice == "My table has no preparation that this table lacks."
    assert "Warden" not in decoded(gm.invite())
    gm.open("#/prep").tap("The Vault", "Open this scene")
    assert marked(gm, "Warden") == []
    assert all(aspect(joined(gm.invite()), each) for each in ("Paid by the Hour", "Slick With Rain"))


def test_run_again_resets_the_heroes_hides_the_secrets_and_keeps_the_old_table():
    gm = opened().tap("Reveal Voss Holds", "Three Threads", "The prisoner", "Tomas").load_dice("++++")
    gm.press(gm.page.select_one("#primary"))
    gm.press(gm.page.select_one("#primary"))
    assert "Pier 40" in decoded(gm.invite())
    gm.open("#/sheet/characters").tap("Vera", "Health box 3", "Compel: Raised", "Accept")
    gm.tap("Table", "Players", "Vera").fill("A player with no phone", "Sam")
    gm.open("#/table/convention").fill("What this table keeps out", "Spiders").tap("Run again")

    assert gm.title == "The Thunder Engine, run 2"
    assert "Spiders" in gm.text
    assert (marked(gm, "Vera"), who(gm, "Vera").fate_points, who(gm, "Vera").player_name) == ([], 10, "")
    assert secrets_in(decoded(gm.invite())) == set()
    assert {raw["id"]: raw for raw in adventure()[1]}.keys() == set(gm.table.hidden)
    assert marked(gm.tap("Tables", "The Thunder Engine You"), "Vera") == [3]


def test_the_clock_and_the_pause_card():
    gm = Phone().open("#/table/convention").tap("3 hours")
    assert "Time 3 h left" in gm.text
    gm.tap("Time: lower", "Done")
    assert gm.offers("2 h 45 min left")
    player = joined(gm.invite(), name="Sam").tap("Table", "Pause card")
    gm.open(player.invite()).tap("Join", "Table")
    assert "Sam" not in gm.page.select_one("#prompt-pause").text + gm.page.select_one("[role=log] li").text
    assert not gm.tap("Carry on").page.select("#prompt-pause")


@pytest.mark.parametrize("start", ["Dr. Lucian Voss", "Otto Brandt"])
def test_whatever_the_gm_taps_only_revealing_puts_hidden_text_in_the_shared_log(start):
    gm = opened()
    known = secrets_in(shared_rows(gm))
    for seed in range(12):
        gm.open("#/sheet/characters")
        if gm.offers(start):
            gm.tap(start)
        for _ in play(gm, seed, 12, (*ELSEWHERE, "Reveal", "Open this", "Three Threads", "Challenges")):
            shared = secrets_in(shared_rows(gm))
            if gm.announced[-1].startswith("Hidden: "):  # which strikes what was shown
                known &= shared
            assert shared == known, gm.announced[-1]


def test_a_hidden_npc_who_only_talks_is_not_named():
    gm = (
        opened()
        .open("#/sheet/characters")
        .tap("Dr. Lucian Voss", "Edit", "Write a stunt", "Fate points a use: higher")
    )
    gm.tap("Sheet", "Use New stunt", "Scene", "Panicking Millionaires", "Dr. Lucian Voss invokes it")
    assert "Lucian" in gm.announced[-1]
    assert "Lucian" not in shared_rows(gm)


def test_a_card_hidden_by_itself_stays_hidden_when_its_holder_is_revealed():
    gm = (
        add_npc(Phone(), "Brute")
        .open("#/scene/place")
        .fill("Aspect", "A Spy")
        .tap("Brute", "Keep hidden", "Place it")
    )
    gm.open("#/sheet/characters").tap("Brute", "Edit", "Hide from the players", "Done", "Reveal")
    assert "A Spy" not in shared_rows(gm)


def test_the_adventure_goes_on_after_a_scene_is_ended_and_a_scene_can_be_played_again():
    gm = opened().tap("More", "End the scene")
    assert gm.offers("Three Threads")
    gm.open("#/prep").tap("The Stolen Lightning", "Open this scene").open("#/prep").tap(
        "The Stolen", "Open this scene"
    )
    assert gm.offers("Waiters ×10")
    assert aspect(joined(gm.invite()), "Panicking Millionaires").on == ""
    assert "Wired" not in shared_rows(gm)


def test_a_card_never_revealed_ends_with_its_scene():
    gm = place(Phone(), "Trapdoor", "Keep hidden").tap("More", "End the scene")
    assert aspect(gm, "Trapdoor") is None
    assert "The scene ended" in shared_rows(gm)


def test_someone_in_a_chase_cannot_be_hidden():
    gm = add_npc(Phone(), "Brute").tap("Chase", "Start a chase", "Black sedan", "Brute")
    gm.open("#/sheet/characters").tap("Brute", "Edit", "Hide from the players")
    assert gm.notice.startswith("Brute is in the middle of something")


def test_a_prepared_chase_is_offered_once_each_time_its_scene_opens():
    gm = with_adventure().tap("Down Fifth Avenue", "Open this scene", "Start the chase")
    assert "A chase began" in shared_rows(gm)
    assert not gm.tap("Chase", "More", "End the chase", "Scene").offers("Start the chase")
    assert gm.tap("Undo", "Undo").offers("Start the chase")
    gm.tap("Redo", "Redo").open("#/prep").tap("Down Fifth Avenue", "Open this scene")
    assert gm.offers("Start the chase")


def test_a_table_too_large_for_a_link_says_so_and_keeps_its_table_screen(monkeypatch):
    monkeypatch.setattr("fate_pwa.formats.link.LONGEST_LINK", 500)
    gm = with_adventure().tap("Table", "Invite players")
    assert "too large for a link" in gm.text
    assert gm.offers("Players")


def test_leads_that_nobody_followed_go_with_their_scene_and_come_back_with_it():
    gm = opened().tap("Three Threads", "The prisoner", "Tomas").load_dice("++++")
    gm.press(gm.page.select_one("#primary"))
    gm.press(gm.page.select_one("#primary"))
    assert not gm.tap("Scene", "Down Fifth Avenue").offers("The scorched page")
    assert "split lip" in decoded(gm.invite())
    gm.open("#/prep").tap("Three Threads", "Open this scene", "The scorched page")
    assert "Pier 40 ice house" in gm.text


def test_minions_a_zone_away_attack_with_a_skill_that_reaches():
    phone = Phone().tap("Scene", "Prepare", "The Thunder Engine", "Open the first scene")
    phone.open("#/scene/fighter?thunder-thugs").tap("Attack")
    assert "1 zone away" in phone.text
    assert phone.control("Guns +1")["aria-pressed"] == "true"
