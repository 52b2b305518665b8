"""The short link, while every other phone is asleep."""

import zlib

import pytest
from msgspec.structs import replace

from fate_pwa.fate.characters.characters import Character, heroes
from fate_pwa.sync import relay_copy
from fate_pwa.sync.bundle import pack
from fate_pwa.sync.packing import packed
from fate_pwa.table import secrets
from fate_pwa.table.editing import edit
from tests.air import Air, Cipher
from tests.live.tables import agree, cards, do, live_table, place, scanned_in, short_link
from tests.means import run
from tests.phone import with_heroes
from tests.screens.tables import aspect


def secret(phone):
    return f"{phone.app.session.member.channel.secret} kept"


def topic(phone):
    return f"relay {Cipher().topic(secret(phone))}"


def kept(phone):
    """All that someone with the link could read there."""
    frame = phone.air.retained.get(topic(phone))
    return zlib.decompress(Cipher().unlock(secret(phone), frame)).decode() if frame else ""


def asleep(*phones):
    for phone in phones:
        phone.radio.go_online(False)


def hide(gm, text):
    return do(gm, secrets.hide, aspect(gm, text).id)


def invited(**options):
    air = Air(**options)
    gm = place(with_heroes("Vera", "Tomas", air=air), "Smoke")
    link = short_link(gm)
    air.run(0.2)
    return air, gm, link


def test_newcomers_pick_heroes_one_after_another_and_the_gm_hears_later():
    air, gm, link = invited()
    gm.radio.switch_off()
    for name, hero in (("Ann", "Vera"), ("Bob", "Tomas")):
        player = scanned_in(air, link, name).tap("Sheet", hero)
        assert cards(player) == ["Smoke"]
        air.run(6)
        player.radio.switch_off()
    gm.reload()
    air.run()
    assert agree(gm, player)
    assert [gm.table.seat_name(hero.player) for hero in heroes(gm.table)] == ["Ann", "Bob"]


def test_it_is_encrypted_and_holds_nothing_hidden():
    air, gm, _ = invited()
    place(gm, "Voss did it", hidden=True)
    place(gm, "Rain")
    air.run(5)
    assert "Rain" in kept(gm) and "Voss" not in kept(gm)
    with pytest.raises(zlib.error):
        zlib.decompress(air.retained[topic(gm)])


@pytest.mark.parametrize("take_back", [lambda gm: hide(gm, "Voss"), lambda gm: gm.tap("Undo")])
def test_what_is_taken_back_leaves_at_once(take_back):
    air, gm, _ = invited()
    do(place(gm, "Voss", hidden=True), secrets.reveal, aspect(gm, "Voss").id)
    while "Voss" not in kept(gm) and air.now < 10_000:
        air.run(0.1)
    assert "Voss" in kept(gm)
    take_back(gm)
    air.run(0.1)
    assert "Smoke" in kept(gm) and "Voss" not in kept(gm)


def test_one_phone_keeps_it_and_then_all_is_quiet():
    air, gm, ann, bob = live_table()
    for keeper in (gm, min(ann, bob, key=lambda each: each.table.seat)):
        place(ann, f"Heard by {keeper.table.seat}")
        air.run(65)
        assert f"Heard by {keeper.table.seat}" in kept(gm)
        assert [wire.radio for wire in air.wires if wire.topic == topic(gm)] == [keeper.radio]
        before = dict(air.retained)
        air.run(40)
        assert air.retained == before
        gm.radio.switch_off()


def forged(gm):
    bundle = run(pack(gm.app.session))
    records = bundle.root.checkpoint.records | {
        "settings": bundle.root.checkpoint.records["settings"] | {"name": "Forged"}
    }
    root = replace(bundle.root, checkpoint=replace(bundle.root.checkpoint, records=records))
    return Cipher().lock(secret(gm), packed(replace(bundle, root=root)))


JUNK = {
    "noise": lambda gm: b"\x07" * 500,
    "not a table": lambda gm: Cipher().lock(secret(gm), packed([1, 2])),
    "another table": lambda gm: Cipher().lock(secret(gm), packed(run(pack(with_heroes().app.session)))),
    "forged": forged,
    "emptied": lambda gm: b"",
}


@pytest.mark.parametrize("junk", JUNK)
def test_junk_is_ignored_and_replaced(junk):
    air, gm, link = invited()
    air.retain(topic(gm), JUNK[junk](gm))
    air.run(5)
    assert "Vera" in kept(gm) and "Forged" not in kept(gm)
    asleep(gm)
    air.retain(topic(gm), JUNK[junk](gm))
    cat = scanned_in(air, link)
    assert cat.app.route.path == "join"
    gm.radio.go_online(True)
    air.run(5)
    assert agree(gm, cat)
    assert "Vera" in kept(gm)


def test_a_stale_copy_is_replaced_and_brings_nothing_back():
    air, gm, link = invited()
    stale = air.retained[topic(gm)]
    hide(gm, "Smoke")
    air.run(0.1)
    air.retain(topic(gm), stale)
    air.run(0.1)
    asleep(gm)
    assert "Smoke" not in kept(gm)
    assert cards(scanned_in(air, link)) == []


@pytest.mark.parametrize("has_history", [True, False])
def test_a_player_who_slept_through_a_hide_does_not_put_it_back(has_history):
    air, gm, link = invited()
    gm.radio.go_online(has_history)
    ann = scanned_in(air, link)
    asleep(ann)
    gm.radio.go_online(True)
    hide(gm, "Smoke")
    air.run()
    asleep(gm)
    place(ann, "Rain").radio.go_online(True)
    air.run(20)
    assert "Vera" in kept(gm) and "Smoke" not in kept(gm)
    assert ann.app.session.shared.root.sketch != has_history


def test_a_player_passes_on_a_hide_that_the_gm_had_no_time_to():
    air, gm, link = invited()
    ann = scanned_in(air, link)
    stale = air.retained[topic(gm)]
    hide(gm, "Smoke")
    air.run(0.1)
    gm.radio.switch_off()
    air.retain(topic(gm), stale)
    air.run(60)
    assert "Vera" in kept(ann) and "Smoke" not in kept(ann)


@pytest.mark.parametrize("offline", [False, True])
def test_removing_a_player_empties_the_old_channel(offline):
    air, gm, ann, bob = live_table()
    old_link, old_topic = short_link(gm), topic(gm)
    old_secret = gm.app.session.member.channel.secret
    assert old_topic in air.retained
    gm.radio.go_online(not offline)
    gm.open("#/table/seats").tap("Bob", "Remove from the table")
    if offline:
        gm.reload()
    air.run(5)
    asleep(gm, ann)
    bob.reload()
    air.run(60)
    assert old_topic not in air.retained
    assert air.retained.keys() == {topic(gm), f"relay {Cipher().topic(old_secret)}"}  # the change of channel
    assert scanned_in(air, old_link).app.route.path == "join"
    assert scanned_in(air, short_link(gm)).table.gm == gm.table.gm


def test_leaving_a_relay_empties_it():
    air, gm, _ = invited()
    gm.tap("Players", "Connection", "Use no relay")
    air.run()
    assert not air.retained and not air.wires


def test_a_table_that_outgrows_it_leaves_no_old_copy(monkeypatch):
    monkeypatch.setattr(relay_copy, "LARGEST_KEPT", 8000)
    air, gm, link = invited()
    assert gm.app.connection.status.kept
    do(gm, edit, heroes(gm.table)[0], "notes", air.rng.randbytes(8000).hex())
    air.run(5)
    assert not air.retained and not gm.app.connection.status.kept
    assert scanned_in(air, link).table.all(Character)


def test_a_lost_copy_is_sent_again_and_so_is_one_that_the_relay_forgot():
    air, gm, _ = invited()
    air.loss = 1
    place(gm, "Rain")
    air.run(5)
    air.loss = 0
    air.run(10)
    assert "Rain" in kept(gm)
    asleep(gm)
    air.run()
    air.retained.clear()
    gm.radio.go_online(True)
    air.run(10)
    assert "Rain" in kept(gm)
