"""A live table as the first release left it, which started its log afresh in eras.

The GM emptied the bin (era 1), hid Voss and invited players (era 2), then hid Quill and undid a reveal.
Ann has been offline since era 0, and undid a box and placed Smoke. Bob, since era 1, and marked a box.
"""

import json
from itertools import permutations
from pathlib import Path

import pytest

from fate_pwa.table import secrets
from tests.air import Air
from tests.keeping.helpers import bin_hero, empty_bin, restored, stored, whole_log
from tests.keeping.test_backups import tables
from tests.live.tables import agree, cards, do, header, scanned_in, short_link
from tests.means import new_means
from tests.phone import Phone, joined
from tests.screens.tables import marked, who

SAVED = json.loads((Path(__file__).parent / "saved" / "eras.json").read_text(encoding="utf-8"))
GONE = ("Judas", "Voss", "Quill", "Traitor", '"Spy"')  # quoted, as three letters turn up in digests


def updated(name, air=None):
    means = new_means()
    means.store.rows = dict(SAVED[name])
    return Phone(means=means, air=air)


def assert_whole(phone):
    assert {"Rain", "Sleet", "Smoke"} <= set(cards(phone))
    assert (marked(phone, "Vera"), marked(phone, "Tomas")) == ([], [2])


def met():
    air = Air()
    phones = [updated(name, air) for name in ("gm", "ann", "bob")]
    air.run(5)
    return air, *phones


@pytest.mark.parametrize("order", list(permutations(["gm", "ann", "bob"])), ids=" ".join)
def test_phones_of_three_eras_meet_in_any_order_and_lose_nothing(order):
    air, phones = Air(), {}
    for name in order:
        phones[name] = updated(name, air)
        assert phones[name].app.session.shared.root.era == ["ann", "bob", "gm"].index(name)
        air.run(5)
    phones["cat"] = scanned_in(air, short_link(phones["ann"]))
    assert agree(*phones.values())
    for name, phone in phones.items():
        assert_whole(phone)
        assert header(phone) == "4 phones live"
        assert name == "gm" or [each for each in GONE if each in stored(phone)] == []
    assert {"Spy", "Traitor"} <= set(cards(phones["gm"]))


def test_they_meet_by_links_alone():
    gm, ann, bob = map(updated, ("gm", "ann", "bob"))
    for player in (ann, bob):
        gm.open(player.open(gm.invite()).tap("Join").invite()).tap("Join")
    for phone in (gm, ann.open(gm.invite()).tap("Join"), joined(gm.invite())):
        assert_whole(phone)


def test_an_undo_from_an_earlier_era_comes_back_with_a_backup_once():
    air = Air()
    gm, _ = updated("gm", air), updated("bob", air)
    air.run(5)
    new = restored(SAVED["ann’s backup"], scanned_in(air, short_link(gm)))
    air.run(5)
    assert_whole(gm)
    assert restored(SAVED["ann’s backup"], new).notice == "1 table had nothing new."


def test_what_an_old_root_holds_can_be_hidden_brought_back_and_deleted():
    air, gm, ann, bob = met()
    marlow, lines = who(gm, "Marlow"), whole_log(ann)
    do(gm, secrets.hide, marlow.id)
    air.run()
    assert "Marlow" not in stored(ann)
    gm.tap("Undo")
    air.run()
    assert who(ann, "Marlow") == marlow
    empty_bin(bin_hero(gm, "Marlow"))
    air.run()
    assert agree(gm, ann, bob)
    assert not any("Marlow" in stored(phone) for phone in (gm, ann, bob))
    assert whole_log(ann) == lines


def test_a_hide_and_an_undo_of_the_first_release_can_still_be_taken_back():
    air, gm, ann, _ = met()
    gm.open("#/table/log").tap("Redo: Revealed: Traitor", "Undo: Hidden: Quill")
    air.run()
    assert "Traitor" in cards(ann)
    assert who(ann, "Quill")


def test_copies_that_each_emptied_the_bin_are_both_kept_and_only_once():
    gm = updated("gm")
    assert "both versions are kept" in restored(SAVED["unrelated backup"], gm).notice
    assert tables(gm.tap("Undo")) == ["My table"]
    for _ in range(2):
        assert tables(restored(SAVED["unrelated backup"], gm)) == ["My table", "My table (from a backup)"]
    assert set(cards(gm.tap("My table You"))) == {"Rain", "Sleet", "Spy", "Traitor"}
    assert set(cards(gm.tap("Tables", "My table (from"))) == {"Rain", "Hail", "Spy"}
    assert set(cards(joined(gm.invite()))) == {"Rain", "Hail"}


def test_the_gm_is_told_whose_phone_needs_the_update_until_it_has_it():
    air = Air()
    gm = updated("gm", air).tap("Table")
    air.run()
    air.carry(gm.radio.wires[0].topic, bytes.fromhex(SAVED["bob’s heartbeat"]))
    air.run()
    assert "Ask Bob to go online and update" in gm.text
    assert header(gm) == "Bob needs to update Four Dice"
    updated("bob", air)
    air.run()
    assert "update" not in gm.text


def test_a_player_who_updates_first_is_told_why_nobody_answers():
    air = Air()
    phone = updated("ann", air)
    air.run()
    air.carry(phone.radio.wires[0].topic, bytes.fromhex(SAVED["bob’s heartbeat"]))
    air.run()
    assert header(phone) == "Bob needs to update Four Dice"
    updated("gm", air)
    air.run()
    assert header(phone) == "2 phones live"
