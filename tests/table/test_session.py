"""One phone's table in storage."""

import json

import pytest

from fate_pwa.fate.characters.aspects import Aspect, place_card
from fate_pwa.log.stored import KEPT_EVENTS
from fate_pwa.table import history
from fate_pwa.table.records import Settings
from fate_pwa.table.seats import rename_table
from fate_pwa.table.session import Session
from fate_pwa.text.refusal import Refusal
from tests.means import new_means, run


def founded(**options):
    return run(Session.found(new_means(**options), Settings()))


def reopened(session):
    return run(Session(session.services, session.member).open())


def place(session, text, hidden=False):
    run(session.do(lambda table: place_card(table, "", text, "sticky", 1, hidden)))


def renamed(session, count):
    for number in range(count):
        run(session.do(lambda table, number=number: rename_table(table, f"Table {number}")))
    return session


def cards(session):
    return [card.text for card in session.table().all(Aspect)]


def test_start_up_reads_only_a_checkpoint_and_the_tail():
    session = founded()
    renamed(session, 1000)
    session.services.store.rows_read = 0
    assert reopened(session).table().settings.name == "Table 999"
    assert session.services.store.rows_read <= 2 * KEPT_EVENTS + 2


def test_undo_reads_back_past_the_checkpoint():
    session = founded()
    for number in range(2 * KEPT_EVENTS + 20):
        place(session, str(number), hidden=number == 3)
    session = reopened(session)
    assert not session.shared.whole
    while run(history.undo(session)):
        pass
    assert cards(session) == cards(reopened(session)) == []


def test_two_tabs_never_share_a_sequence_number():
    first = founded()
    second = reopened(first)
    for number in range(6):
        place((first, second)[number % 2], str(number))
    assert cards(reopened(first)) == list("012345")
    assert [event.seq for event in run(first.shared.history())] == list(range(1, 8))


def test_an_action_that_cannot_be_saved_is_not_done():
    session = founded()

    async def full(new, replace):
        raise Refusal("Full")

    session.services.store.write = full
    with pytest.raises(Refusal):
        place(session, "Smoke")
    assert cards(session) == []


def test_a_clock_at_the_end_of_time_still_leaves_room():
    session = founded(now=lambda: 2**53)
    place(session, "Smoke")
    place(session, "Fire")
    assert cards(reopened(session)) == ["Smoke", "Fire"]


def test_after_undoing_an_old_line_the_tail_is_short_again_and_redo_finds_it():
    session = founded()
    place(session, "Smoke")
    (line, _) = history.lines(session)
    renamed(session, 1000)
    run(session.reverse(line.action))
    session.services.store.rows_read = 0
    for each in (session, reopened(session)):
        assert cards(each) == []
        assert len(each.shared.log.events) < 2 * KEPT_EVENTS
    assert session.services.store.rows_read <= 2 * KEPT_EVENTS + 2
    assert run(history.all_lines(session))[-2].undone
    assert run(history.redo(session)).action == line.action
    assert cards(reopened(session)) == ["Smoke"]


def test_each_page_of_the_log_reads_about_a_page_of_rows():
    session = renamed(founded(), 1000)
    reader, store = history.Reader(session), session.services.store
    for start in range(0, 1000, 50):
        store.rows_read = 0
        assert run(reader.lines(start, start + 50))[0].says.endswith(f"Table {999 - start}")
        assert store.rows_read <= 100


def test_a_checkpoint_of_the_first_release_is_replayed_as_it_may_have_skipped_newer_facts():
    session = renamed(founded(), 3 * KEPT_EVENTS)
    rows, key = session.services.store.rows, session.shared.checkpoint_key
    saved = json.loads(rows[key])
    del saved["checkpoint"]["records"]["settings"]
    rows[key] = json.dumps({name: saved[name] for name in ("root", "checkpoint")})
    assert reopened(session).table().records == session.table().records
    assert "settings" in rows[key]


def test_a_list_is_found_once_until_a_record_changes():
    session, found = founded(), iter(range(9))
    first = session.table().once("list", lambda: [next(found)])
    assert session.table().once("list", lambda: [next(found)]) == first
    for hidden in (False, True):
        place(session, "Smoke", hidden)
        assert session.table().once("list", lambda: [next(found)]) == [1 + hidden]
