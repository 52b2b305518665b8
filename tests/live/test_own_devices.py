"""One seat on two devices, and a GM restored from an old backup."""

import pytest

from fate_pwa.fate.characters.aspects import reword
from fate_pwa.fate.prep import plans
from fate_pwa.table import secrets
from fate_pwa.table.bin import to_bin
from fate_pwa.table.editing import edit
from fate_pwa.table.seats import players
from tests.air import Air
from tests.keeping.helpers import bin_hero, empty_bin, exported, restored, stored
from tests.live.tables import agree, cards, do, header, link_of, live_table, place, scanned_in, short_link
from tests.live.test_guards import readable, secret_of
from tests.live.test_seats import seat_page
from tests.live.test_striking import hide_an_npc, holds, open_scene, played
from tests.means import new_means
from tests.phone import Phone, with_heroes
from tests.screens.tables import aspect, marked, who


def device_link(phone):
    return phone.tap("Table", "Players", "Add my other device").field("Device link")["value"]


def other_device(phone):
    other = Phone(air=phone.air).open(device_link(phone)).tap("Join")
    phone.air.run(3)
    return other


def test_a_gm_prepares_on_a_laptop_and_plays_from_a_phone():
    air, laptop, ann, bob = live_table()
    place(laptop, "The butler did it", hidden=True)
    phone = other_device(laptop)
    assert "Both devices now share this seat" in laptop.text
    assert (phone.table.is_gm, cards(phone)) == (True, ["The butler did it"])
    assert (header(ann), len(players(laptop.table))) == ("4 phones live", 2)
    phone.radio.go_online(False)
    place(phone, "A spy", hidden=True)
    place(laptop, "A trap", hidden=True)
    phone.reload()
    air.run(3)
    assert cards(laptop) == cards(phone) == ["The butler did it", "A spy", "A trap"]
    assert not any(each in readable(bob) for each in ("butler", "A spy", laptop.app.session.member.secret))

    do(phone, secrets.reveal, aspect(phone, "A trap").id)
    air.run()
    assert cards(ann) == ["A trap"]
    laptop.tap("Undo")
    air.run()
    assert not holds(ann, "A trap")
    assert aspect(phone, "A trap").id in phone.table.hidden
    phone.tap("Redo")
    air.run()
    assert cards(ann) == ["A trap"]
    assert laptop.table.records == phone.table.records


def test_it_works_before_any_player_is_invited_and_for_a_player():
    laptop = place(with_heroes("Vera", air=Air()), "Spy", hidden=True)
    assert cards(other_device(laptop)) == ["Spy"]
    air, gm, ann, _ = live_table()
    tablet = other_device(place(ann, "Ann’s dial", hidden=True)).tap("Sheet", "Health box 2")
    air.run()
    assert (cards(tablet), cards(gm), marked(gm, "Vera")) == (["Ann’s dial"], [], [2])


def test_the_link_holds_no_key_and_works_once_for_ten_minutes():
    air = Air()
    gm = with_heroes("Vera", air=air, means=new_means(now=lambda: 10**12 + air.now))
    link = device_link(gm)
    air.run(601)
    late = Phone(air=air).open(link).tap("Join")
    air.run(3)
    link = device_link(gm)
    first, second = (Phone(air=air).open(link).tap("Join") for _ in range(2))
    air.run(20)
    key = gm.app.session.member.secret
    assert [key in stored(each) for each in (late, first, second)] == [False, True, False]


def test_with_no_relay_it_says_to_carry_a_backup():
    gm = with_heroes("Vera").tap("Table", "Players", "Add my other device")
    assert gm.tap("Back up this table").offers("Copy")


def test_what_one_device_deletes_for_good_leaves_the_other():
    air, laptop, ann, _ = played(0)
    phone = other_device(laptop)
    do(open_scene(phone), secrets.hide, who(phone, "Otto").id)
    air.run()
    empty_bin(bin_hero(laptop, "Otto"))
    air.run(3)
    assert not any("Riveted Steel" in stored(each) for each in (laptop, phone, ann))


def test_a_stale_hidden_copy_never_shadows_what_was_revealed_since():
    air, gm, ann, _ = played(0)
    do(gm, edit, who(gm, "Otto"), "notes", "He will turn traitor")
    backup = exported(gm)
    otto = who(open_scene(gm), "Otto")
    gm.open("#/sheet/characters").tap("Otto", "Health box 2")
    air.run()
    gm.radio.switch_off()
    new = restored(backup, Phone(air=air))
    air.run(3)
    assert header(new) == "3 phones live"
    assert ann.table.records.items() <= new.table.records.items()
    assert marked(new, "Otto") == [2]
    assert not new.open("#/sheet/characters").tap("Otto").offers("Reveal")
    assert "Otto" in new.tap("Scene").text
    assert secrets.note_on(new.table, otto.id) == secrets.note_on(gm.table, otto.id) != ""

    def pieces(phone):
        return {raw["id"] for plan in phone.table.all(plans.Plan) for raw in plans.pieces(phone.table, plan)}

    assert pieces(new) == pieces(gm)


def test_a_gm_restored_from_before_a_phone_was_replaced_reconnects_and_lets_nobody_back_in():
    air, gm, ann, bob = live_table()
    backup = exported(gm)
    spares = []
    for name in ("Ann", "Bob"):
        spares.append(scanned_in(air, short_link(gm), "Spare"))
        seat_page(gm, "Spare").tap(name)
        air.run()
    gm.radio.switch_off()
    new = place(restored(backup, Phone(air=air)), "Smoke")
    air.run(5)
    assert agree(new, *spares)
    assert header(new) == "3 phones live"
    assert cards(ann) == cards(bob) == []


def test_two_devices_that_each_remove_a_player_end_on_one_channel_without_either():
    air, laptop, ann, bob = live_table()
    cat, phone = scanned_in(air, short_link(laptop), "Cat"), other_device(laptop)
    phone.radio.go_online(False)
    seat_page(laptop, "Ann").tap("Remove from the table")
    seat_page(phone, "Bob").tap("Remove from the table")
    air.run()
    phone.radio.go_online(True)
    air.run(10)
    place(cat, "Smoke")
    air.run()
    assert agree(laptop, phone, cat)
    assert secret_of(cat) not in (secret_of(ann), secret_of(bob))
    assert header(ann) == header(bob) == "The GM has removed this seat"


def test_two_devices_that_swap_links_while_apart_get_the_history_and_their_secrets_back():
    laptop = with_heroes("Vera", air=Air())
    phone = other_device(laptop)
    phone.radio.go_online(False)
    links = place(laptop, "Smoke").invite(), place(phone, "Fog").invite()
    for device, link in zip((phone, laptop), links, strict=True):
        device.open(link).tap("Join")
    place(phone, "A spy", hidden=True).radio.go_online(True)
    laptop.air.run(20)
    assert not any(each.app.session.shared.root.sketch for each in (laptop, phone))
    assert cards(laptop) == cards(phone) == ["Smoke", "Fog", "A spy"]


def test_a_device_that_missed_an_undone_removal_does_not_keep_changing_the_channel():
    air, laptop, ann, bob = live_table()
    phone = other_device(laptop)
    seat_page(laptop, "Bob").tap("Remove from the table")
    air.run(3)
    phone.radio.go_online(False)
    laptop.tap("Undo")
    phone.radio.go_online(True)
    air.run(10)
    assert agree(laptop, phone, ann, bob)
    assert phone.app.session.member.channel.epoch == 1


@pytest.mark.parametrize("written_first", [True, False])
def test_notes_written_on_one_device_outlast_a_reveal_on_the_other(written_first):
    laptop = with_heroes("Vera", air=Air())
    do(laptop, plans.prepare, plans.quick_npc(laptop.table, "otto", "Otto", 2, []))
    phone = other_device(do(laptop, edit, who(laptop, "Otto"), "notes", "Owes money"))
    phone.radio.go_online(False)
    steps = [
        (phone, edit, who(phone, "Otto"), "notes", "Owes money\nA traitor"),
        (laptop, secrets.reveal, "otto"),
    ]
    for step in steps if written_first else reversed(steps):
        do(*step)
    phone.radio.go_online(True)
    laptop.air.run(20)
    assert {secrets.note_on(each.table, "otto") for each in (laptop, phone)} == {"Owes money\nA traitor"}


def apart_over_otto(*choices):
    """Otto is hidden. The phone is offline."""
    _, laptop, ann, _ = live_table()
    do(laptop, plans.prepare, plans.quick_npc(laptop.table, "otto", "Otto", 2, ["Sly"]))
    editing(laptop).fill("Your notes", "Owes money").tap(*choices)
    phone = other_device(laptop)
    phone.radio.go_online(False)
    return laptop, phone, ann


def editing(device):
    return device.open("#/sheet/edit?otto")


def reveal_otto(device):
    return device.open("#/prep").tap("Reveal")


def meet(laptop, phone, ann):
    phone.radio.go_online(True)
    laptop.air.run(20)
    assert agree(laptop, phone, ann)


@pytest.mark.parametrize("written_first", [True, False])
def test_edits_on_one_device_outlast_a_reveal_on_the_other(written_first):
    laptop, phone, ann = apart_over_otto()
    if not written_first:
        reveal_otto(laptop)
    editing(phone).fill("In a phrase", "Smuggler").fill("Name", "Otto Falk")
    phone.fill("Your notes", "Owes money\nA traitor")
    do(phone, reword, aspect(phone, "Sly").id, "Sly as a Fox")
    if written_first:
        reveal_otto(laptop)
    editing(laptop).fill("Name", "Captain Otto").fill("Your notes", "Owes money\nLimps")
    meet(laptop, phone, ann)
    assert who(ann, "Captain Otto").concept == "Smuggler" and aspect(ann, "Sly as a Fox")
    assert not holds(ann, "traitor") and not holds(ann, "Falk")
    for device in (laptop, phone):
        notes = secrets.note_on(device.table, "otto")
        assert sorted(notes.split("\n")) == [
            "A traitor",
            "Limps",
            "Owes money",
        ]
        assert secrets.originals(device.table)["otto"]["concept"] == "Smuggler"


@pytest.mark.parametrize("withheld_on", ["both", "phone"])
def test_a_late_edit_to_a_withheld_sheet_stays_with_the_gm(withheld_on):
    laptop, phone, ann = apart_over_otto(*["Name, harm"] * (withheld_on == "both"))
    editing(phone).fill("In a phrase", "Smuggler").tap("Name, harm")
    do(phone, reword, aspect(phone, "Sly").id, "Smuggler’s Luck")
    meet(reveal_otto(laptop), phone, ann)
    assert who(ann, "Otto") and not holds(ann, "Smuggler")
    assert secrets.originals(laptop.table)["otto"]["concept"] == "Smuggler"
    assert who(laptop, "Otto").concept == ("Smuggler" if withheld_on == "both" else "")


def test_an_edit_that_the_reveal_had_heard_of_is_not_made_again():
    laptop, phone, ann = apart_over_otto()
    meet(laptop, editing(phone).fill("In a phrase", "Smuggler"), ann)
    phone.radio.go_online(False)
    place(phone, "A spy", hidden=True)
    meet(editing(reveal_otto(laptop)).fill("In a phrase", ""), phone, ann)
    assert who(ann, "Otto").concept == ""


def test_edits_made_while_a_reveal_was_undone_outlast_its_redo():
    laptop, phone, ann = apart_over_otto()
    meet(reveal_otto(laptop).tap("Undo"), phone, ann)
    phone.radio.go_online(False)
    editing(phone).fill("In a phrase", "Smuggler")
    meet(laptop.tap("Redo"), phone, ann)
    assert who(ann, "Otto").concept == "Smuggler"


def test_a_late_edit_needs_only_one_device_is_carried_over_once_and_can_be_undone():
    laptop, phone, ann = apart_over_otto()
    reveal_otto(laptop)
    backup = exported(editing(phone).fill("In a phrase", "Smuggler"))
    restored(backup, laptop).air.run()
    assert who(ann, "Otto").concept == "Smuggler"
    editing(laptop).fill("In a phrase", "")
    hide_an_npc(laptop)
    meet(laptop, phone, ann)
    assert who(ann, "Otto").concept == ""

    laptop, phone, ann = apart_over_otto()
    reveal_otto(laptop)
    meet(laptop, editing(phone).fill("In a phrase", "Smuggler"), ann)
    meet(laptop, phone.tap("Undo"), ann)
    assert who(ann, "Otto").concept == ""


@pytest.mark.parametrize(
    ("withheld", "move"), [(True, "share"), (True, "hide"), (False, "hide"), (False, "withhold")]
)
def test_edits_outlast_the_sharing_hiding_or_withholding_of_a_sheet(withheld, move):
    laptop, phone, ann = apart_over_otto(*["Name, harm"] * withheld)
    meet(reveal_otto(laptop), phone, ann)
    phone.radio.go_online(False)
    editing(phone).fill("In a phrase", "Smuggler").fill("Name", "Otto Falk")
    if move == "hide":
        do(laptop, secrets.hide, "otto")
    else:
        editing(laptop).tap("The whole sheet" if withheld else "Name, harm")
    meet(laptop, phone, ann)
    assert who(laptop, "Otto Falk").concept == who(phone, "Otto Falk").concept == "Smuggler"
    assert (holds(ann, "Smuggler"), holds(ann, "Falk")) == (move == "share", move != "hide")


def test_the_history_comes_back_after_a_move_on_something_deleted_that_only_a_sketch_sums_up():
    air, laptop, ann, bob = live_table()
    phone = other_device(place(laptop, "Smoke"))
    card = aspect(laptop, "Smoke").id
    for each in (phone, ann, bob):
        each.radio.go_online(False)
    empty_bin(do(laptop, to_bin, card))
    do(ann, reword, card, "Thick Smoke")
    place(place(ann, "Fog"), "Rain")
    for sender, receiver in ((ann, phone), (phone, laptop), (laptop, phone), (laptop, ann), (laptop, bob)):
        receiver.open(link_of(sender)).tap("Join")
    assert all(each.app.session.shared.root.sketch for each in (laptop, phone, ann, bob))
    assert not any("Smoke" in stored(each) for each in (laptop, ann, bob))
    for each in (phone, bob):
        each.radio.go_online(True)
    air.run(30)
    ann.radio.go_online(True)
    air.run(10)
    assert agree(laptop, phone, ann, bob)
    assert not any(each.app.session.shared.root.sketch for each in (laptop, phone, ann, bob))
    assert not any(holds(each, "Smoke") for each in (laptop, phone, ann, bob))
    assert holds(bob, "Ann placed Fog")
