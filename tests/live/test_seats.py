"""Removing a player, replacing a phone and moving the GM's seat."""

import json
import zlib

import pytest

from fate_pwa.fate.characters.characters import heroes
from fate_pwa.fate.journal.notes import write_note
from fate_pwa.sync import stream
from fate_pwa.table.bin import to_bin
from fate_pwa.table.seats import players
from tests.air import Cipher
from tests.keeping.helpers import empty_bin, exported, restored, stored
from tests.live.tables import agree, cards, do, header, live_table, place, scanned_in, short_link
from tests.live.test_guards import HEADER, readable, secret_of
from tests.phone import Phone, joined
from tests.screens.tables import add_npc, marked, who

HAND_OVER = ["Make this the GM’s phone"] * 2


def seat_page(gm, name):
    return gm.tap("Table", "Players", name)


def test_a_removed_player_reads_and_changes_nothing_more_and_an_absent_one_follows():
    air, gm, ann, bob = live_table()
    cat, old_link = scanned_in(air, short_link(gm), "Cat"), short_link(gm)
    place(bob, "Accepted")
    air.run()
    for phone in (bob, cat):
        phone.radio.go_online(False)
    place(bob, "Backdated")
    place(cat, "Written apart")
    seat_page(gm, "Bob").tap("Remove from the table")
    place(gm, "After Bob")
    air.run()
    assert agree(gm, ann)

    # The relay restarts, and Cat and Bob meet on the old channel, so Bob's last move travels with her.
    air.retained.clear()
    gm.radio.switch_off()
    ann.radio.switch_off()
    for phone in (bob, cat):
        phone.radio.go_online(True)
    air.run()
    assert "Backdated" in cards(cat)
    for phone in (gm, ann):
        phone.reload()
    air.run()
    assert agree(gm, ann, cat)
    assert cards(cat) == ["Accepted", "Written apart", "After Bob"]
    assert heroes(cat.table)[1].player == ""
    assert header(bob) == "The GM has removed this seat"
    received = readable(bob)
    assert "After Bob" not in received
    assert secret_of(gm) not in received

    again = scanned_in(air, old_link, "Bob again")
    air.run(20)
    assert secret_of(gm) not in str(again.means.store.rows)
    assert [seat.name for seat in players(gm.table)] == ["Ann", "Cat"]


def test_undoing_a_removal_brings_the_player_back_and_redoing_it_changes_the_secret_again():
    air, gm, ann, bob = live_table()
    seat_page(gm, "Bob").tap("Remove from the table")
    place(bob, "Meanwhile")
    air.run()
    assert "removed" in place(bob, "Refused").notice
    gm.tap("Undo")
    air.run()
    assert agree(gm, ann, bob)
    assert (cards(ann), heroes(ann.table)[1].player) == (["Meanwhile"], bob.table.seat)
    gm.tap("Redo")
    air.run()
    assert secret_of(bob) != secret_of(gm) == secret_of(ann)


def test_a_removed_player_who_is_invited_again_takes_a_new_seat():
    air, gm, ann, bob = live_table()
    seat_page(gm, "Bob").tap("Remove from the table")
    bob.open(gm.invite()).tap("Join")
    place(bob, "Sorry")
    air.run()
    assert [seat.id for seat in players(gm.table)] == [ann.table.seat, bob.table.seat]
    assert agree(gm, ann, bob)
    assert cards(gm) == ["Sorry"]


def test_a_replacement_phone_takes_over_the_seat_and_the_lost_one_is_shut_out():
    air, gm, ann, bob = live_table()
    points = ann.tap("Sheet", "Health box 1").points
    spare = scanned_in(air, short_link(gm), "Spare")
    seat_page(gm, "Spare").tap("Ann")
    air.run()
    assert (spare.table.seat_name(), spare.app.character.name, spare.points) == (
        "Ann",
        "Vera Kestrel",
        points,
    )
    spare.tap("Sheet", "Health box 2")
    ann.tap("Health box 3")
    air.run()
    assert heroes(bob.table)[0].marked == {"Health": {1: True, 2: True}}


def test_the_gms_seat_moves_with_its_secrets_to_one_phone_only():
    air, gm, ann, bob = live_table()
    place(gm, "The butler did it", hidden=True)
    link, key = short_link(gm), gm.app.session.member.secret
    seat_page(gm, "Ann").tap(*HAND_OVER)
    place(gm, "A last thought", hidden=True)
    air.run(20)
    for phone in (gm, ann):
        phone.reload()
    air.run()
    assert (ann.table.is_gm, gm.table.is_gm) == (True, False)
    assert (cards(ann), cards(gm)) == (["The butler did it", "A last thought"], [])
    assert key not in str(gm.means.store.rows)
    received = readable(bob)
    assert "butler" not in received
    assert key not in received

    # The old link still works, and the two can pass on what they wrote in their former seats.
    bob.radio.switch_off()
    for stays, leaves in ((gm, ann), (ann, gm)):
        stays.reload()
        leaves.radio.switch_off()
        newcomer = scanned_in(air, link)
        assert agree(stays, newcomer)
        assert not newcomer.app.session.shared.root.sketch
        newcomer.radio.switch_off()
    bob.reload()
    air.run()
    seat_page(ann, "Bob").tap("Remove from the table")
    assert secret_of(ann) != secret_of(bob)


@pytest.mark.parametrize("online", [True, False])
def test_a_backup_of_the_seat_that_became_the_gms_plays_on_as_a_player(online):
    air, gm, ann, bob = live_table()
    backup = exported(do(ann, lambda table: write_note(table, "I took the key", private=True)))
    seat_page(gm, "Ann").tap(*HAND_OVER)
    air.run(20)
    assert "Ann" not in ann.open("#/table/seats").text
    spare = restored(backup, Phone(air=air))
    spare.radio.go_online(online)
    air.run(3)
    place(spare, "Smoke").radio.go_online(True)
    air.run(5)
    assert cards(bob) == ["Smoke"] and agree(gm, ann, bob, spare)
    assert "Ann" in [seat.name for seat in players(ann.table)]
    assert "I took" in stored(spare)
    empty_bin(do(ann, to_bin, next(iter(ann.table.hidden))))
    air.run()
    assert "I took" not in stored(spare)


def test_the_heirs_private_notes_never_reach_the_phone_that_gives_up_the_seat():
    air, gm, ann, _ = live_table()
    place(gm, "The butler did it", hidden=True)
    do(ann, lambda table: write_note(table, "I took the key", private=True))
    seat_page(gm, "Ann").tap(*HAND_OVER)
    for _ in range(400):
        air.run(0.005)
        assert "I took" not in str(gm.means.store.rows)
    assert (ann.table.is_gm, gm.table.is_gm) == (True, False)


def test_a_tab_that_is_still_in_the_old_seat_does_not_overwrite_the_gms_key():
    air, gm, ann, _ = live_table()
    tab = Phone(means=ann.means, air=air)
    tab.remembered = ann.remembered
    tab.reload()
    tab.radio.go_online(False)
    seat_page(gm, "Ann").tap(*HAND_OVER)
    air.run(20)
    seat_page(ann, "Bob").tap("Remove from the table")
    tab.radio.go_online(True)
    air.run(5)
    assert secret_of(tab) == secret_of(ann)
    ann.reload()
    assert ann.table.is_gm


def test_a_secret_written_while_the_seat_is_on_its_way_is_not_lost():
    air, gm, ann, _ = live_table()
    seat_page(gm, "Ann").tap(*HAND_OVER)
    while not ann.table.is_gm:
        air.run(0.001)
        assert air.now < 10_000
    place(gm, "Just in time", hidden=True)
    air.run(40)
    assert (cards(ann), gm.table.is_gm) == (["Just in time"], False)


def test_the_gms_seat_is_not_offered_to_a_phone_that_is_away():
    air, gm, ann, _ = live_table()
    ann.radio.go_online(False)
    air.run(60)
    assert "must be live" in seat_page(gm, "Ann").tap("Make this the GM’s phone").notice


def test_the_gm_seats_a_player_with_no_phone_and_turns_prompts_off():
    air, gm, ann, _ = live_table()
    seat_page(gm, "Bob").tap("Tomas Reyes", "Back", "Tomas Reyes").fill("A player with no phone", "Dee")
    assert "Played by Dee" in gm.tap("Back").text
    gm.tap("Players answer on their own phones")
    air.run()
    assert not ann.table.settings.prompts
    assert not ann.tap("Table", "Players").offers("Players answer")


def test_someone_who_just_watches_gets_the_big_screen():
    air, gm, _, _ = live_table()
    watcher = joined(gm.invite(), air=air).open(gm.invite()).tap("Just watch")
    place(gm, "Smoke")
    air.run()
    assert "Smoke" in watcher.page.select_one(".big-screen").get_text()


def test_a_player_who_has_looked_at_an_npc_still_rolls_as_their_hero():
    air, gm, ann, _ = live_table()
    voss = who(add_npc(gm, "Voss"), "Voss")
    air.run()
    for phone in (gm, ann):
        phone.open("#/sheet/characters").tap("Voss")
    assert (gm.app.roller, ann.app.roller) == (voss, who(ann, "Vera"))


@pytest.mark.parametrize("seed", range(7))
@pytest.mark.parametrize("gm_stays", [True, False])
def test_a_returning_player_listens_first_so_a_removed_phone_gets_none_of_their_moves(seed, gm_stays):
    air, gm, ann, bob = live_table(seed=seed, jitter=100)
    cat = scanned_in(air, short_link(gm), "Cat")
    for phone in (bob, cat):
        phone.radio.go_online(False)
    place(cat, "Written apart")
    seat_page(gm, "Bob").tap("Remove from the table")
    air.run()
    gm.radio.go_online(gm_stays)
    for phone in (bob, cat):
        phone.radio.go_online(True)
    place(cat, "Written at once")
    air.run(4)
    assert cards(ann) == ["Written apart", "Written at once"]
    assert "Written" not in readable(bob)


@pytest.mark.parametrize("part_bytes", [3900, 200], ids=["few seats", "more than fit a frame"])
def test_with_nobody_else_online_the_relay_tells_a_returning_player_of_each_removal(part_bytes, monkeypatch):
    monkeypatch.setattr(stream, "PART_BYTES", part_bytes)
    monkeypatch.setattr(stream, "LARGEST_FRAME", part_bytes + 100)
    air, gm, ann, bob = live_table()
    cat = scanned_in(air, short_link(gm), "Cat")
    cat.radio.go_online(False)
    place(cat, "Written apart")
    for name in ("Bob", "Ann"):
        seat_page(gm, name).tap("Remove from the table")
        air.run(1)
    for phone in (gm, ann, bob):
        phone.radio.go_online(False)
    air.carried.clear()
    cat.radio.go_online(True)
    air.run(10)
    assert secret_of(cat) == secret_of(gm)
    frames = [*(frame for _topic, frame in air.carried), *air.retained.values()]
    for removed, said in ((ann, {"Moved"}), (bob, {"Knock", "Moved"})):
        keys = (secret_of(removed), f"{secret_of(removed)} kept")
        opened = [plain for key in keys for frame in frames if (plain := Cipher().unlock(key, frame))]
        assert {json.loads(zlib.decompress(each[HEADER.size :]))["type"] for each in opened} == said


def test_the_gm_restores_word_of_a_removal_that_was_wiped_from_the_relay():
    air, gm, _, bob = live_table()
    seat_page(gm, "Bob").tap("Remove from the table")
    air.run()
    bob.radio.switch_off()
    air.retain(topic := f"relay {Cipher().topic(secret_of(bob))}", b"")
    air.run(16)
    assert topic in air.retained


def test_a_removed_phone_is_told_cannot_pause_and_follows_the_new_link_only_in_a_listed_seat():
    air, gm, ann, bob = live_table()
    ann.radio.go_online(False)
    seat_page(gm, "Bob").tap("Remove from the table")
    seat_page(gm, "Ann").tap("Remove from the table")
    place(gm, "Smoke")
    air.run()
    bob.reload()
    assert "removed" in bob.tap("Table", "Pause card").notice
    assert header(bob) == "The GM has removed this seat"
    # Ann's phone hasn't heard, and gets the new code.
    ann.open(short_link(gm)).tap("Join").radio.go_online(True)
    air.run(20)
    assert (header(ann), cards(ann)) == ("The GM has removed this seat", [])
    ann.tap("Table", "The GM removed this seat")
    air.run(3)
    assert (cards(ann), [seat.id for seat in players(gm.table)]) == (["Smoke"], [ann.table.seat])


def test_replacing_a_phone_keeps_the_moves_that_had_reached_only_another_player():
    air, gm, ann, bob = live_table()
    gm.radio.go_online(False)
    place(ann.tap("Sheet", "Health box 2"), "Smoke")
    air.run()
    for phone in (ann, bob):
        phone.radio.go_online(False)
    gm.radio.go_online(True)
    spare = scanned_in(air, short_link(gm), "Spare")
    air.run()
    seat_page(gm, "Spare").tap("Ann")
    place(ann, "From the lost phone")
    gm.open(ann.invite()).tap("Join")
    bob.radio.go_online(True)
    air.run(5)
    assert agree(gm, bob, spare)
    assert (cards(spare), marked(spare, "Vera"), spare.app.character.name) == (["Smoke"], [2], "Vera Kestrel")


def test_handing_over_asks_first_and_can_be_withdrawn_until_it_is_taken():
    air, gm, ann, _ = live_table()
    assert "can’t be undone" in seat_page(gm, "Ann").tap(HAND_OVER[0]).text
    air.run(20)
    assert not ann.table.is_gm
    ann.radio.online = False
    gm.tap("Stay the GM", *HAND_OVER, "Ann", "Keep the GM’s seat")
    ann.radio.online = True
    air.run(20)
    assert (gm.table.is_gm, ann.table.is_gm) == (True, False)


def test_a_watcher_is_no_player_until_they_join():
    air, gm, _, _ = live_table()
    link = short_link(gm)
    tv = Phone(air=air).open(link).tap("Just watch")
    air.run()
    assert gm.tap("Table", "Invite players").offers("2 players")
    assert "Watching A watcher Live" in gm.tap("Players").text
    tv.open(link).tap("Join")
    air.run()
    assert gm.tap("Table", "Invite players").offers("3 players")


def test_a_hero_given_to_someone_with_no_phone_is_not_up_for_grabs():
    air, gm, _, _ = live_table()
    seat_page(gm, "Bob").tap("Tomas Reyes", "Back", "Tomas Reyes").fill("A player with no phone", "Dee")
    cat = scanned_in(air, short_link(gm), "Cat").open("#/sheet/characters").tap("Tomas")
    assert who(cat, "Tomas").player == ""
