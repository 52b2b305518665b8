"""A player's pause card is signed by a stand-in, which must not wear the table out."""

from fate_pwa.table import seats
from tests.keeping.helpers import exported, restored
from tests.live.tables import agree, live_table, scanned_in, short_link
from tests.live.test_hidden_again import hide_an_npc
from tests.phone import Phone, joined


def pause(phone):
    return phone.tap("Table", "Pause card")


def is_paused(phone):
    return bool(phone.page.select("#prompt-pause"))


def test_more_pauses_add_no_devices_and_barely_lengthen_the_link():
    air, gm, ann, bob = live_table()

    def after(pauses):
        for _ in range(pauses):
            pause(ann).tap("Carry on")
        air.run()
        return len(gm.app.session.shared.log.heads), len(gm.invite())

    (devices, length), (later_devices, later_length) = after(1), after(10)
    assert later_devices == devices
    assert later_length < length + 50
    assert agree(gm, ann, bob)
    assert len(seats.players(gm.table)) == 2


def test_pauses_cross_a_fresh_log_a_players_link_and_a_backup_on_a_second_phone():
    air, gm, ann, bob = live_table()
    link = short_link(gm)
    pause(ann).tap("Carry on")
    air.run()
    ann.radio.go_online(False)
    twin = restored(exported(pause(ann)), Phone(air=air))
    twin.radio.go_online(False)
    assert is_paused(joined(ann.invite()))
    for phone in (ann, twin):
        pause(phone.tap("Carry on"))
    hide_an_npc(gm)
    cat = scanned_in(air, link)
    for phone in (ann, twin):
        phone.radio.go_online(True)
    air.run(20)
    assert agree(gm, ann, bob, cat, twin)
    assert is_paused(cat)
    cat.tap("Carry on")
    air.run()
    pause(ann)
    air.run()
    assert is_paused(gm)
