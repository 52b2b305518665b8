"""Who is left in the GM's seat once it has moved, and who can read what."""

import pytest

from fate_pwa.fate.journal.entries import JournalEntry
from fate_pwa.fate.journal.notes import rewrite, write_note
from fate_pwa.sync.messages import PrivateEvents
from fate_pwa.sync.own_devices import take_private
from fate_pwa.sync.stream import Stream
from fate_pwa.table import secrets
from fate_pwa.table.bin import to_bin
from tests.keeping.helpers import empty_bin, exported, restored, stored
from tests.live.tables import agree, cards, do, live_table, place, scanned_in, short_link
from tests.live.test_own_devices import other_device
from tests.live.test_seats import HAND_OVER, seat_page
from tests.means import run
from tests.phone import Phone
from tests.pictures.helpers import has, image, subject
from tests.screens.tables import aspect, who

TO_MY_OWN = [HAND_OVER[0], "It’s my own phone"]


def note(phone, text):
    return do(phone, lambda table: write_note(table, text, private=True))


def notes(phone):
    return {each.text: each.id for each in phone.table.all(JournalEntry) if each.id in phone.table.hidden}


def gms(*phones):
    return [each for each in phones if each.table.is_gm]


def hand_over(gm, name, taps=HAND_OVER):
    seat_page(gm, name).tap(*taps).air.run(20)


def test_the_old_gms_other_device_leaves_and_never_gets_what_the_heir_wrote():
    air, gm, ann, bob = live_table()
    laptop = other_device(place(gm, "The butler did it", hidden=True))
    note(ann, "I took the key")
    seat_page(gm, "Ann").tap(*HAND_OVER)
    for _ in range(100):
        air.run(0.05)
        assert "I took" not in stored(laptop) + stored(gm)
    assert gms(gm, laptop, ann) == [ann] and "This is a player’s phone now" in laptop.text
    assert (cards(ann), list(notes(ann))) == (["The butler did it"], ["I took the key"])
    assert ann.app.session.member.secret not in stored(laptop) and "butler" not in stored(laptop)
    assert agree(gm, laptop, ann, bob)


@pytest.mark.parametrize("returning", ["laptop", "backup"])
def test_a_device_that_was_away_gives_up_its_secrets_and_gets_none(returning):
    air, gm, ann, _ = live_table()
    laptop = other_device(gm)
    laptop.radio.go_online(False)
    backup = exported(place(laptop, "A spy", hidden=True))
    hand_over(gm, "Ann")
    tablet = other_device(place(ann, "A trap", hidden=True))
    ann.radio.go_online(False)
    back = laptop if returning == "laptop" else restored(backup, Phone(air=air))
    back.radio.go_online(True)
    for _ in range(100):
        air.run(0.05)
        assert "A trap" not in stored(back)
    assert (gms(back, tablet), cards(tablet)) == ([tablet], ["A spy", "A trap"])


def test_the_gms_key_alone_does_not_open_what_the_heirs_devices_send_each_other(monkeypatch):
    _, gm, ann, _ = live_table()
    old = restored(exported(gm)).app
    hand_over(gm, "Ann")
    said, say = [], Stream.say
    monkeypatch.setattr(Stream, "say", lambda *args: said.append(args[1]) or say(*args))
    assert cards(other_device(place(ann, "A trap", hidden=True))) == ["A trap"]
    sent = [each for each in said if isinstance(each, PrivateEvents)]
    assert sent and not any(run(take_private(old.session, ann.radio.cipher, each)) for each in sent)


def test_nobody_leaves_until_the_heir_has_their_secrets():
    air, gm, ann, _ = live_table()
    laptop = other_device(place(gm, "A spy", hidden=True))
    seat_page(gm, "Ann").tap(*HAND_OVER)
    while not ann.table.is_gm:
        air.run(0.001)
        assert air.now < 20_000
    ann.radio.go_online(False)
    air.run(40)
    assert (len(gms(gm, laptop)), cards(ann)) == (2, [])
    ann.reload()
    air.run(20)
    assert (gms(gm, laptop, ann), cards(ann)) == ([ann], ["A spy"])


def test_moving_to_ones_own_phone_keeps_the_laptop_each_time():
    air, phone, _, _ = live_table()
    laptop = other_device(phone)
    for name in ("Second", "Third"):
        old, phone = phone, scanned_in(air, short_link(phone), name)
        hand_over(old, name, TO_MY_OWN)
        place(phone, name, hidden=True).air.run(3)
        assert gms(old, phone, laptop) == [phone, laptop]
    assert cards(laptop) == ["Second", "Third"]


def test_a_phone_with_a_hero_or_private_notes_is_not_taken_for_the_gms_own():
    air, gm, _, _ = live_table()
    assert not seat_page(gm, "Ann").tap(HAND_OVER[0]).offers(TO_MY_OWN[1])
    laptop, cat = other_device(gm), note(scanned_in(air, short_link(gm), "Cat"), "I took the key")
    hand_over(gm, "Cat", TO_MY_OWN)
    assert gms(gm, laptop, cat) == [cat] and "I took" not in stored(laptop)


def test_the_heirs_notes_leave_with_them_when_they_hand_the_seat_back():
    air, gm, ann, _ = live_table()
    note(note(ann, "I took the key"), "Forget this")
    hand_over(gm, "Ann")
    tablet = other_device(place(ann, "A trap", hidden=True))
    tablet.radio.go_online(False)
    do(tablet, rewrite, notes(ann)["I took the key"], "I took the ring")
    do(ann, rewrite, notes(ann)["I took the key"], "I took the gold")
    empty_bin(do(ann, to_bin, notes(ann)["Forget this"]))
    hand_over(ann, "The GM’s old phone")
    tablet.radio.go_online(True)
    air.run(20)
    assert (gms(gm, ann, tablet), cards(gm)) == ([gm], ["A trap"])
    assert "I took" not in stored(gm)
    assert [*notes(ann), *notes(tablet)] == ["I took the gold", "I took the ring"]
    assert cards(ann) == [] and cards(other_device(gm)) == ["A trap"]


def test_the_gms_note_on_a_hero_stays_with_the_seat_though_an_heir_had_one_too():
    _, gm, ann, bob = live_table()
    vera = who(gm, "Vera").id
    do(gm, secrets.write_note, vera, "Cursed")
    do(ann, secrets.write_note, vera, "I took the key")
    hand_over(gm, "Ann")
    hand_over(ann, "Bob")
    assert secrets.note_on(bob.table, vera) == "Cursed" and "I took" not in stored(bob)


def test_the_heirs_backup_keeps_the_seat_on_a_new_phone_and_on_the_old_laptop():
    air, gm, ann, _ = live_table()
    laptop = other_device(gm)
    laptop.radio.go_online(False)
    old = exported(gm)
    hand_over(gm, "Ann")
    backup = exported(restored(old, ann))
    new = restored(backup, Phone(air=air))
    restored(backup, laptop).radio.go_online(True)
    place(ann, "A trap", hidden=True).air.run(20)
    assert cards(new) == cards(laptop) == ["A trap"]


def test_two_heirs_of_devices_that_were_apart_keep_their_secrets_from_each_other():
    air, gm, ann, bob = live_table()
    laptop = other_device(gm)
    for giver, heir, name, away in ((gm, ann, "Ann", (laptop, bob)), (laptop, bob, "Bob", (gm, ann))):
        for each in (giver, heir, *away):
            each.radio.go_online(each not in away)
        air.run(3)
        hand_over(giver, name)
        place(heir, name, hidden=True)
    ann.radio.go_online(True)
    air.run(20)
    assert agree(ann, bob) and (cards(ann), cards(bob)) == (["Ann"], ["Bob"])


@pytest.mark.parametrize("taps", [HAND_OVER, TO_MY_OWN], ids=["another person", "own phone"])
def test_hidden_pictures_go_with_the_seat(taps):
    air, gm, _, _ = live_table()
    picture, new = image(1, 20_000), scanned_in(air, short_link(gm), "Cat")
    hand_over(subject(gm, "face", "Ida", picture, hidden=True), "Cat", taps)
    assert gms(gm, new) == [new] and has(new, picture) and not has(gm, picture)


def test_a_device_that_leaves_keeps_no_old_link_to_what_it_has_hidden():
    air, gm, _, _ = live_table()
    laptop = other_device(place(gm, "A spy"))
    do(laptop, secrets.hide, aspect(laptop, "A spy").id)
    air.run(3)
    hand_over(gm, "Ann")
    assert not laptop.table.is_gm and "A spy" not in stored(laptop)
