"""Whatever happens, phones agree, lose nothing and forget what was taken back. `SEEDS=a-b` picks seeds."""

import os
from collections import Counter
from itertools import pairwise, takewhile

import pytest

from fate_pwa.fate.rolls.clashes import Clash, is_for
from fate_pwa.log import log as log_module
from fate_pwa.log import stored as stored_module
from fate_pwa.sync.terms import follows
from fate_pwa.table import history
from tests.keeping.helpers import stored
from tests.means import run

from .evening import STEPS, Evening
from .ledger import TOKEN
from .makers import MAKERS

QUICK, BATCH = range(5), 25  # either is enough for every kind of step to happen
FIRST, _, LAST = os.environ.get("SEEDS", "").partition("-")
SEEDS = range(int(FIRST), int(LAST or FIRST) + 1) if FIRST else QUICK
BATCHES = [SEEDS[start : start + BATCH] for start in range(0, len(SEEDS), BATCH)]
PAGES = ("table/screen", "table/log", "scene", "roll")


def public(phone, *, with_bin):
    """A link leaves out the bin."""
    records = phone.table.without_secrets().records
    binned = set() if with_bin else {key for key, raw in records.items() if raw.get("binned")}
    return {key: raw for key, raw in records.items() if not binned & {key, str(raw.get("on"))}}


def check_they_agree(phones):
    gm = next(each for each in phones if each.table.is_gm)
    for phone in phones:
        with_bin = not phone.session.member.alone
        assert not (with_bin and phone.session.shared.root.sketch), f"phone {phone.number} has no history"
        assert phone.heard == gm.heard, f"phone {phone.number} is out of step"
        ours, theirs = public(phone, with_bin=with_bin), public(gm, with_bin=with_bin)
        differences = [key for key in ours | theirs if ours.get(key) != theirs.get(key)]
        assert not differences, f"phone {phone.number} differs in {differences}"


def check_old_gms_have_left(phones):
    members = [each.session.member for each in phones if each.table.is_gm and not each.session.member.alone]
    assert not any(follows(one.terms, other.terms) for one in members for other in members)


def check_nothing_is_lost(evening, phones):
    ledger, gms = evening.ledger, [each for each in phones if each.table.is_gm]
    for phone in phones:
        # Two devices that each handed the seat on leave two GMs, and a secret is with only one.
        rivals = [
            each for each in gms if phone in gms and each.session.member.terms != phone.session.member.terms
        ]
        table, is_whole = phone.table, not phone.session.shared.root.sketch
        lines = {each.action: each for each in run(history.all_lines(phone.session, secrets=False))}
        for move in ledger.lasting_lines(phone.knows) if is_whole else ():
            line = lines.get(move.action)
            assert line and move.token in line.says and not line.undone, f"phone {phone.number} lost {move}"
            # A seat's clashes go to the GM's seat with its player, and stay there if that moves on.
            movers = [each for each in evening.phones if move.seat in each.seats]
            told = {each.table.seat for each in movers}
            told |= {table.gm for each in movers if (move.seat, table.gm) in pairwise(each.seats)}
            clashes = [each for each in table.all(Clash) if move.token in each.says]
            if any(is_for(table, each, seat) for each in clashes for seat in told):
                evening.happened["clash"] += 1
            else:
                assert line.counted or is_refused(ledger, move), f"nobody was told of {move}"
        for thing in ledger.lasting_things(phone.knows):
            seat = thing.moves[0].seat
            is_owner = seat == table.seat or (thing.store is phone.means.store and seat in phone.own_notes)
            holds_it = (table.is_gm if thing.maker.hides else is_owner) if thing.is_secret else is_whole
            is_a_rivals = any(thing.id in each.table.hidden for each in rivals)
            if holds_it and not (thing.is_secret and (phone.session.member.alone or is_a_rivals)):
                assert thing.id in table.records, f"phone {phone.number} lost the thing {thing.id}"
                assert (thing.id in table.hidden) == thing.is_secret, (
                    f"phone {phone.number} misplaces {thing.id}"
                )


def is_refused(ledger, move):
    """The log says "didn't count" of a change to what had passed to another seat."""
    return any(each.seat == move.seat or each.replaced for each in ledger.removals)


def check_nothing_leaks(evening, phones, pages=()):
    for phone in phones:
        if not phone.table.is_gm:
            places = {"storage": stored(phone)}
            with phone:
                places |= {page: phone.open(f"#/{page}").html for page in pages}
            forbidden = evening.ledger.forbidden_to(evening.seats_of(phone))
            for place, text in places.items():
                found = forbidden.intersection(TOKEN.findall(text))
                assert not found, f"phone {phone.number} has {found} in {place}"


def played(seed, steps=STEPS):
    evening = Evening(seed, steps)
    try:
        for pages in ((), PAGES):
            evening.play_half()
            phones = evening.come_together()
            check_they_agree(phones)
            check_old_gms_have_left(phones)
            check_nothing_is_lost(evening, phones)
            check_nothing_leaks(evening, phones, pages)
    except Exception:
        print(f"Seed {seed}:", *evening.story, sep="\n")
        raise
    return evening.happened


@pytest.fixture(autouse=True)
def short_tails(monkeypatch):
    """So that a short evening has checkpoints to reach behind."""
    monkeypatch.setattr(log_module, "SNAPSHOT_EVERY", 5)
    monkeypatch.setattr(stored_module, "KEPT_EVENTS", 10)


@pytest.mark.parametrize("seeds", BATCHES, ids=lambda seeds: f"{seeds[0]}-{seeds[-1]}")
def test_phones_agree_lose_nothing_and_forget_what_was_taken_back(seeds):
    happened = sum(map(played, seeds), Counter())
    if seeds == QUICK or len(seeds) == BATCH:
        assert {
            *STEPS,
            *MAKERS,
            "clash",
            "undo reveal",
            "undo open",
            "undo hide",
            "undo bin",
        } - happened.keys() == set()


@pytest.mark.skipif(bool(FIRST), reason="other seeds were asked for")
@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(153, id="a player takes from the bin what the GM hid and deleted"),
        pytest.param(178, id="the GM hands over with two tabs open"),
        pytest.param(179, id="every phone takes a sketch after a Hide"),
        pytest.param(261, id="a GM device with only a sketch undoes a removal"),
    ],
)
def test_evenings_that_once_went_wrong(seed):
    """Another step would shuffle them into other evenings."""
    played(seed, dict(takewhile(lambda step: step[0] != "roll", STEPS.items())))
