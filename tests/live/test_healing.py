"""A damaged event in the middle of a log comes back from whoever still has it."""

import pytest

from fate_pwa.log import log as log_module
from fate_pwa.log import stored as stored_module
from fate_pwa.table import secrets
from tests.keeping.helpers import exported, key_of, restored, rows, stored
from tests.keeping.test_failures import cut
from tests.live.tables import agree, cards, do, header, link_of, live_table, place
from tests.live.test_own_devices import other_device
from tests.means import run
from tests.phone import joined, with_heroes
from tests.screens.tables import aspect

CARDS = ["Smoke", "Rain", "Fog"]


@pytest.fixture
def short_tails(monkeypatch):
    monkeypatch.setattr(log_module, "SNAPSHOT_EVERY", 2)
    monkeypatch.setattr(stored_module, "KEPT_EVENTS", 3)


def played(author, hidden=False):
    for text in CARDS:
        place(author, text, hidden)
    if author.air:
        author.air.run(3)
    return author


def lose(phone, text):
    """It comes back up offline."""
    cut(phone, key_of(phone, f'"text":"{text}"')).radio.go_online(False)
    return phone


def meet(*phones):
    for phone in phones:
        phone.radio.go_online(True)
    phones[0].air.run(40)


@pytest.mark.parametrize("victim", ["gm", "author", "another"])
def test_a_peer_sends_it_again_each_time_and_the_screen_shows_it(victim):
    air, gm, ann, bob = live_table()
    phone = {"gm": gm, "author": played(ann), "another": bob}[victim]
    for text in ("Rain", "Smoke"):
        assert text not in lose(phone, text).tap("Scene").text
        phone.radio.go_online(True)
        air.run(3)
        assert text in phone.text and agree(gm, ann, bob)
    assert "Nothing is damaged" in phone.tap("See what").text


def test_it_is_still_asked_for_after_a_checkpoint_has_passed_it_and_the_list_is_cleared(short_tails):
    _, gm, ann, bob = live_table()
    played(ann)
    del rows(bob)[key_of(bob, "", "/checkpoint")]
    lose(bob, "Rain").tap("See what", "Clear the list")
    for number in range(10):
        place(bob, f"Card {number}")
    bob.reload()
    meet(bob)
    bob.reload()
    assert agree(gm, ann, bob)


def test_a_phone_that_cannot_pass_on_a_devices_moves_heals_and_then_can(short_tails):
    _, gm, ann, bob = live_table()
    bob.radio.go_online(False)
    played(played(played(ann)))
    for phone in (gm, ann):
        phone.radio.go_online(False)
    lose(gm, "Smoke")  # behind the checkpoint, so it is found only when Bob asks
    meet(gm, bob)
    meet(ann)
    ann.radio.go_online(False)
    assert len(run(gm.app.session.shared.history())) == len(run(ann.app.session.shared.history()))
    assert agree(gm, ann, bob)


def test_two_phones_that_lost_different_moves_of_one_device_heal_each_other():
    _, gm, ann, bob = live_table()
    played(ann).radio.go_online(False)
    meet(lose(gm, "Smoke"), lose(bob, "Rain"))
    assert cards(gm) == cards(bob) == CARDS


def test_a_move_that_nobody_has_holds_up_nothing_and_comes_when_somebody_does():
    air, gm, ann, bob = live_table()
    played(ann).radio.go_online(False)
    meet(lose(gm, "Rain"), lose(bob, "Rain"))
    place(gm, "Hail")
    air.run()
    assert (header(bob), cards(bob)) == ("2 phones live", ["Smoke", "Fog", "Hail"])
    meet(ann)
    assert agree(gm, ann, bob)


@pytest.mark.parametrize("author", ["gm", "player"])
def test_losing_the_only_copy_of_a_move_does_not_cut_off_the_moves_made_afterwards(author):
    _, gm, ann, bob = live_table()
    phone = {"gm": gm, "player": ann}[author]
    phone.radio.go_online(False)
    place(lose(played(phone), "Rain"), "Hail")
    meet(phone)
    phone.reload()
    meet(place(phone, "Snow"))
    assert {"Smoke", "Hail", "Snow"} <= set(cards(bob))


def test_nor_does_losing_the_only_copy_of_a_secret():
    _, gm, _, _ = live_table()
    laptop = other_device(gm)
    gm.radio.go_online(False)
    meet(place(lose(played(gm, hidden=True), "Rain"), "Hail", hidden=True))
    assert {"Smoke", "Hail"} <= set(cards(laptop))


@pytest.mark.parametrize("lost", ["a move before it", "the stub"])
@pytest.mark.parametrize("source", ["peer", "old backup"])
def test_healing_brings_back_nothing_that_was_struck(lost, source):
    air, gm, ann, bob = live_table()
    played(ann)
    backup, key = exported(bob), key_of(bob, "Rain" if lost == "the stub" else "Smoke")
    do(gm, secrets.hide, aspect(gm, "Rain").id)
    air.run()
    whole = rows(bob)[key]
    cut(bob, key).radio.go_online(False)
    meet(bob) if source == "peer" else restored(backup, bob)
    assert rows(bob)[key] == whole and "Rain" not in stored(bob)


def test_a_lost_secret_comes_back_from_the_seats_other_device():
    _, gm, _, _ = live_table()
    laptop = other_device(played(gm, hidden=True))
    for device in (gm, laptop):
        assert "Rain" not in cards(lose(device, "Rain"))
        meet(device)
        assert cards(device) == CARDS


def test_links_bring_it_back_in_both_directions():
    gm = with_heroes("Vera")
    ann = played(joined(gm.invite(), "Vera"))
    gm.open(link_of(ann)).tap("Join")
    assert cards(cut(gm, key_of(gm, "Rain")).open(link_of(ann)).tap("Join")) == CARDS
    link = link_of(gm)
    place(cut(ann, key_of(ann, "Rain")), "Hail")
    assert cards(ann.open(link).tap("Join")) == [*CARDS, "Hail"]


def test_a_checkpoint_without_the_move_is_not_trusted_once_the_move_is_back(short_tails):
    gm = played(with_heroes("Vera"))
    backup = exported(gm)
    rows(gm).pop(f"{gm.app.session.shared.name}/start/checkpoint", None)
    cut(gm, key_of(gm, "Rain"))
    for number in range(10):
        place(gm, f"Card {number}")
    key = key_of(gm, "", "/shared/start/checkpoint")
    before = rows(gm)[key]
    rows(restored(backup, gm))[key] = before  # as if it had stopped before saving a new one
    gm.reload()
    assert cards(gm)[:3] == CARDS


def test_a_link_from_a_phone_that_lost_a_move_still_opens_where_one_strike_rests_on_another():
    air, gm, ann, bob = live_table()
    laptop = other_device(gm)
    for author, text, hider in ((ann, "Spy", gm), (gm, "Trap", laptop)):
        place(author, text).air.run()
        do(hider, secrets.hide, aspect(author, text).id)
        air.run()
    played(laptop)
    assert ann.open(link_of(lose(bob, "Rain"))).offers("Join")
