"""What the GM takes back leaves every player's phone, and nothing else does."""

from itertools import islice

import pytest
from msgspec.structs import replace

from fate_pwa.fate.characters.aspects import place_card, reword, shift_free_tags
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.prep import plans
from fate_pwa.fate.rolls.invokes import invoke
from fate_pwa.fate.rolls.plain import latest_roll, plan_roll, roll_dice
from fate_pwa.fate.rolls.rolls import Part
from fate_pwa.fate.scene.scene import scene_of
from fate_pwa.formats.link import read_link, write_link
from fate_pwa.log.events import Struck, head_of
from fate_pwa.log.stored import KEPT_EVENTS
from fate_pwa.table import history, secrets
from fate_pwa.table.bin import restore, to_bin
from fate_pwa.table.editing import edit
from fate_pwa.table.records import Deed, put
from fate_pwa.table.seats import rename_table
from tests.air import Air
from tests.campaign.test_game_sheet import subject
from tests.keeping.helpers import bin_hero, empty_bin, exported, imported, restored, stored, whole_log
from tests.live.tables import agree, cards, do, header, link_of, live_table, place, scanned_in, short_link
from tests.live.test_guards import readable
from tests.means import run
from tests.phone import Phone, joined
from tests.screens.tables import add_npc, aspect, who


def hide_an_npc(gm, name="Voss"):
    do(add_npc(gm, name), secrets.hide, who(gm, name).id)


def undo_a_reveal(gm):
    place(gm, "Voss did it", hidden=True)
    do(gm, secrets.reveal, aspect(gm, "Voss did it").id).tap("Undo")


def knows(phone):
    return "Voss" in readable(phone) + str(phone.means.store.rows)


def holds(phone, words):
    """In storage or on any page that shows the log."""
    pages = [phone.open(f"#/{page}").html for page in ("table/screen", "table/log", "table", "scene")]
    return words in stored(phone) + "".join(pages)


@pytest.mark.parametrize("hide", [hide_an_npc, undo_a_reveal])
@pytest.mark.parametrize("old_link", [short_link, lambda gm: gm.invite()], ids=["code", "link"])
def test_an_old_code_or_link_brings_the_table_without_it(hide, old_link):
    air, gm, ann, bob = live_table()
    link = old_link(gm)
    hide(gm)
    air.run()
    cat = scanned_in(air, link)
    assert not knows(cat)
    assert agree(gm, ann, bob, cat)
    assert not cat.app.session.shared.root.sketch


def test_with_the_gm_away_a_player_who_heard_of_it_second_hand_lets_a_newcomer_in_without_it():
    air, gm, ann, bob = live_table()
    link = short_link(gm)
    bob.radio.go_online(False)
    undo_a_reveal(gm)
    air.run()
    gm.radio.go_online(False)
    bob.radio.go_online(True)
    air.run(5)
    assert agree(ann, bob)
    ann.reload()
    cat = scanned_in(air, link)
    assert agree(ann, bob, cat)
    assert header(cat) == "3 phones live"
    assert not knows(cat)
    assert not knows(bob)


def test_a_players_link_leaves_it_out():
    air, gm, ann, _ = live_table()
    hide_an_npc(gm)
    air.run()
    cat = scanned_in(air, ann.invite())
    assert not knows(cat)
    assert agree(gm, cat)


def test_the_gm_can_still_undo_and_redo_after_someone_new_has_come():
    air, gm, ann, _ = live_table()
    link = short_link(gm)
    undo_a_reveal(gm)
    cat = scanned_in(air, link)
    for _ in range(2):
        gm.tap("Redo")
        air.run()
        assert cards(ann) == cards(cat) == ["Voss did it"]
        gm.tap("Undo")
        air.run()
        assert not holds(ann, "Voss") and not holds(cat, "Voss")
    assert aspect(gm, "Voss did it").id in gm.table.hidden


def test_a_players_export_for_players_leaves_it_out():
    air, gm, ann, _ = live_table()
    hide_an_npc(gm)
    air.run()
    assert not holds(imported(Phone(), exported(ann, "This table, for players")).tap("Join"), "Voss")


def played(lines=12):
    """A live table with a prepared adventure and some history."""
    air = Air()
    gm = Phone(air=air).tap("Scene", "Prepare", "The Thunder Engine")
    ann, bob = joined(gm.invite(), "Vera", "Ann", air=air), joined(gm.invite(), "Tomas", "Bob", air=air)
    for _ in range(lines):
        ann.tap("Roll", "Roll!")
    air.run()
    return air, gm, ann, bob


def open_scene(gm):
    return gm.open("#/prep").tap("The Stolen Lightning", "Open this scene")


def test_an_undone_opening_leaves_every_other_line_and_nothing_of_the_scene():
    air, gm, ann, bob = played()
    lines = whole_log(ann)
    text = scene_of(open_scene(gm).table).text
    air.run()
    assert holds(ann, text[:30])
    gm.tap("Undo")
    cat = scanned_in(air, short_link(gm), "Cat")
    for phone in (ann, bob, cat):
        assert whole_log(phone) == ["Cat joined", *lines]
        assert not any(holds(phone, each) for each in ("Stolen Lightning", text[:30], "Otto"))
    assert "GM opened The Stolen Lightning (undone)" in whole_log(gm)


def test_so_does_one_with_nothing_hidden_in_it():
    air, gm, ann, _ = live_table()
    do(
        do(gm, plans.new_plan, "plan1"),
        lambda table: edit(table, table.get(plans.Plan, "plan1"), "name", "Ambush"),
    )
    do(gm, plans.open_plan, "plan1")
    air.run()
    assert holds(ann, "Ambush")
    gm.tap("Undo")
    air.run()
    assert not holds(ann, "Ambush")


def test_emptying_the_bin_takes_only_the_lines_that_name_what_was_in_it():
    air, gm, ann, _ = played()
    open_scene(gm)
    air.run()
    lines, others = whole_log(ann), set(ann.table.records)
    empty_bin(bin_hero(gm, "Otto"))
    cat = scanned_in(air, short_link(gm), "Cat")
    assert whole_log(ann) == whole_log(cat) == ["Cat joined", *lines]
    assert not holds(ann, "Riveted Steel")
    assert len(others - set(ann.table.records)) < 10
    assert who(ann.tap("Undo"), "Vera")
    assert whole_log(ann)[2].endswith("(undone)")


def test_a_phone_that_was_offline_throughout_never_hears_of_an_undone_reveal():
    air, gm, ann, bob = live_table()
    bob.radio.go_online(False)
    place(gm, "Voss did it", hidden=True)
    do(gm, secrets.reveal, aspect(gm, "Voss did it").id)
    air.run()
    assert "Revealed: Voss did it" in ann.text
    gm.tap("Undo")
    bob.radio.go_online(True)
    air.run()
    assert "Voss" not in ann.text + readable(bob) + str(bob.announced)
    assert agree(gm, ann, bob)
    assert not holds(ann, "Voss")


def test_a_card_hidden_after_it_was_placed_goes_with_the_edits_to_it_even_late_ones():
    air, gm, ann, bob = live_table()
    card = aspect(place(gm, "Voss did it"), "Voss did it").id
    air.run()
    do(ann, shift_free_tags, card, 1)
    bob.radio.go_online(False)
    place(do(bob, reword, card, "Voss really did it"), "Smoke")
    air.run()
    do(gm, secrets.hide, card)
    air.run()
    bob.radio.go_online(True)
    air.run(5)
    assert agree(gm, ann, bob)
    assert not any(holds(phone, "Voss") for phone in (ann, bob, scanned_in(air, short_link(bob))))
    assert "Voss" not in gm.open("#/table/screen").html
    assert (cards(ann), "didn’t count" in bob.tap("Table").text) == (["Smoke"], False)
    gm.tap("Back", "Undo")
    air.run()
    assert aspect(ann, "Voss really did it").free_tags == 2
    assert cards(gm.tap("Undo")) == ["Smoke"]


def test_an_invoke_that_paid_a_point_stays_paid():
    air, gm, ann, _ = live_table()
    card = aspect(do(gm, place_card, "", "Voss did it", "sticky", 0), "Voss did it").id
    air.run()
    points = ann.points
    line = ann.tap("Roll", "Roll!", "All aspects", "+2: Voss did it").announced[-1]
    air.run()
    do(gm, secrets.hide, card)
    air.run()
    assert ann.tap("Roll").points == points - 1
    assert [each for each in whole_log(ann) if "Voss" in each] == [line]


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("by_link", [False, True])
def test_a_deleted_name_leaves_a_roll_and_the_invoke_on_it_even_if_they_come_late(late, by_link):
    air, gm, ann, bob = live_table()
    place(gm, "Smoke")
    do(gm, lambda table: Deed("Voss came in", [put(Character(id="voss", name="Voss", npc=True))]))
    air.run()
    ann.radio.go_online(not late)
    do(ann, lambda table: roll_dice(table, plan_roll(table, "voss", Part("Guns", 2))))
    do(ann, invoke, latest_roll(ann.table).id, aspect(ann, "Smoke").id, "bonus", True)
    air.run()
    ann.radio.go_online(False)
    empty_bin(do(gm, to_bin, "voss"))
    if by_link:
        ann.open(gm.open(link_of(ann)).tap("Join").invite()).tap("Join")
    ann.radio.go_online(not by_link)
    air.run(5)
    assert not any(holds(each, "Voss") for each in (gm, ann, bob))
    assert aspect(bob, "Smoke").free_tags == 0


def test_a_hidden_place_takes_the_name_that_it_lent_to_a_scene():
    air, gm, ann, _ = live_table()
    subject(gm, "place", "Xanadu", "Damp").tap("Xanadu", "Start a scene here")
    air.run()
    assert scene_of(ann.table).name == "Xanadu"
    gm.tap("Table", "Xanadu", "Hide from")
    air.run()
    assert not holds(ann, "Xanadu")


@pytest.mark.parametrize("deleted", [False, True])
def test_an_undone_opening_goes_even_if_its_plan_went_first(deleted):
    air, gm, ann, _ = live_table()
    do(gm, plans.prepare, [plans.Plan(id="heist", name="The Heist", text="Rain on the vault")])
    do(gm, plans.open_plan, "heist")
    opening, preparing = (line.action for line in islice(history.lines(gm.app.session), 2))
    if deleted:
        empty_bin(do(gm, to_bin, "heist"))
    for action in (opening,) if deleted else (preparing, opening):
        run(gm.app.run(lambda app, action=action: app.session.reverse(action)))
    air.run()
    assert not holds(ann, "Heist") and not holds(ann, "Rain on")


def test_a_rescue_from_the_bin_does_not_undo_a_hide_that_it_had_not_heard_of():
    air, gm, ann, bob = live_table()
    card = aspect(place(gm, "Smoke"), "Smoke").id
    tablet = restored(exported(gm), Phone(air=air))
    air.run(3)
    tablet.radio.go_online(False)
    do(gm, to_bin, card)
    air.run()
    ann.radio.go_online(False)
    do(ann, restore, card)
    empty_bin(gm)
    do(tablet, secrets.hide, card)
    for phone in (ann, tablet):
        phone.radio.go_online(True)
        air.run(5)
    assert card in gm.table.hidden
    assert not holds(ann, "Smoke") and not holds(bob, "Smoke")


def test_a_link_from_a_gm_device_that_missed_a_hide_is_not_kept():
    air, gm, ann, _ = live_table()
    tablet = restored(exported(place(gm, "Smoke")), Phone(air=air))
    air.run(3)
    tablet.radio.go_online(False)
    do(gm, secrets.hide, aspect(gm, "Smoke").id)
    air.run()
    ann.open(place(tablet, "Fog").invite()).tap("Join")
    tablet.radio.go_online(True)
    air.run(20)
    assert cards(ann) == ["Fog"] and not holds(ann, "Smoke")


def test_a_late_move_goes_with_a_card_whose_reveal_was_undone_and_that_was_then_deleted():
    air, gm, ann, bob = live_table()
    card = aspect(place(gm, "Smoke", hidden=True), "Smoke").id
    do(gm, secrets.reveal, card)
    air.run()
    ann.radio.go_online(False)
    do(ann, shift_free_tags, card, 1)
    empty_bin(do(gm.tap("Undo"), to_bin, card))
    ann.radio.go_online(True)
    air.run(5)
    assert not any(holds(each, "Smoke") for each in (gm, ann, bob))


def test_one_npc_is_cut_out_of_the_opening_that_brought_the_others_too():
    air, gm, ann, bob = played(0)
    before = open_scene(gm).table.records
    air.run()
    seen = ann.table.records
    for npc in [each for each in gm.table.all(Character) if each.npc and each.id in seen][:2]:
        do(gm, secrets.hide, npc.id)
        air.run()
        assert not holds(ann, npc.name)
    assert "GM opened The Stolen Lightning" in whole_log(ann)
    cat = scanned_in(air, short_link(ann))
    assert agree(gm, ann, bob, cat)
    while gm.table.records.keys() - before.keys() != {cat.table.seat} or gm.table.hidden & seen.keys():
        gm.tap("Undo")
    air.run()
    assert seen.items() <= cat.table.records.items()


def test_a_strike_reaches_behind_a_checkpoint():
    air, gm, ann, _ = live_table()
    card = aspect(place(gm, "Voss did it"), "Voss did it").id
    for number in range(2 * KEPT_EVENTS):
        run(gm.app.session.do(lambda table, number=number: rename_table(table, str(number))))
    air.run(20)
    assert not ann.app.session.shared.whole
    do(gm, secrets.hide, card)
    air.run()
    assert "Voss" not in stored(ann)
    assert not ann.app.session.shared.whole


def test_a_strike_that_storage_refused_is_made_at_the_next_chance():
    air, gm, ann, _ = live_table()
    card, store = aspect(place(gm, "Voss did it"), "Voss did it").id, gm.means.store
    write = store.write

    async def once(*args):
        done = await write(*args)
        store.full = True
        return done

    store.write = once
    do(gm, secrets.hide, card)
    store.write, store.full = write, False
    gm.reload()
    air.run()
    assert not holds(ann, "Voss")


def test_only_the_gm_can_strike_and_a_stub_cannot_be_changed():
    air, gm, ann, _ = live_table()
    hide_an_npc(gm)
    air.run()
    invitation = read_link(ann.invite())

    def opens(change):
        runs = [replace(each, events=list(map(change, each.events))) for each in invitation.bundle.runs]
        link = write_link("", replace(invitation, bundle=replace(invitation.bundle, runs=runs)))
        return Phone().open(link).offers("Join")

    def censored(event):
        mark = Struck(head_of(event).digest, (event.clock + 1, gm.app.session.member.device))
        return replace(event, says="", facts=(), struck=mark) if event.says == "Bob joined" else event

    assert opens(lambda event: event)
    assert not opens(lambda event: replace(event, says="Forged") if event.struck else event)
    assert not opens(censored)


def test_a_hidden_card_that_a_player_put_back_unawares_is_struck_again_when_she_undoes_that():
    air, gm, ann, bob = live_table()
    card = aspect(place(gm, "Voss did it"), "Voss did it")
    do(gm, secrets.hide, card.id)
    air.run()
    do(ann, lambda _: Deed("Voss did it came back", [put(card)]))
    air.run()
    assert cards(bob) == ["Voss did it"]
    ann.tap("Undo")
    air.run()
    assert not holds(ann, "Voss") and not holds(bob, "Voss")


def test_the_screen_kept_for_the_next_launch_forgets_a_strike_that_came_with_a_long_catching_up():
    air, gm, ann, _ = live_table()
    card = aspect(place(gm, "Voss did it"), "Voss did it").id
    air.run()
    ann.tap("Scene", "Roll").radio.go_online(False)
    assert "Voss" in str(ann.remembered)
    do(gm, secrets.hide, card)
    for number in range(2 * KEPT_EVENTS):
        run(gm.app.session.do(lambda table, number=number: rename_table(table, str(number))))
    air.run()
    ann.radio.go_online(True)
    air.run(5)
    assert agree(gm, ann)
    assert "Voss" not in stored(ann)
