"""What a long history costs, in CPython: a varied campaign against one ten times the size."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random
from statistics import median
from time import process_time

import msgspec

from fate_pwa.fate.characters.aspects import place_card
from fate_pwa.fate.characters.characters import heroes
from fate_pwa.fate.characters.fate_points import shift_points
from fate_pwa.fate.characters.harm import clearing, marking
from fate_pwa.fate.prep import plans
from fate_pwa.fate.rolls.plain import plan_roll, roll_dice
from fate_pwa.fate.rolls.rolls import skill_part
from fate_pwa.fate.sheets.ready_made import take_ready_made
from fate_pwa.formats.backup import Backup, write_backup
from fate_pwa.log.events import Event, head_of
from fate_pwa.log.facts import UNDO, Fact
from fate_pwa.log.store import text
from fate_pwa.sync.bundle import pack
from fate_pwa.sync.copies import copy_of
from fate_pwa.table import history, secrets
from fate_pwa.table.bin import to_bin
from fate_pwa.table.emptying import empty_bin
from fate_pwa.table.records import Deed
from fate_pwa.table.session import Session
from fate_pwa.table.state import Table
from fate_pwa.table.wording import as_stored
from fate_pwa.text.stored import packed
from fate_pwa.ui.app import App
from fate_pwa.ui.widgets.dice_pad import Work
from tests.means import SortedStore, new_means, run
from tests.phone import Phone

HEROES, NPCS, SCENES, ACTIONS = 5, 40, 30, 5000


def play(table: Table, rng: Random) -> Iterator[Deed | None]:
    """Rolls, fate points, stress and cards, without end. None undoes the last."""
    party = heroes(table)
    plan = plan_roll(table, party[0].id, skill_part(table, party[0], "Athletics"))
    rolls = [roll_dice(table, plan) for _ in range(10)]
    while True:
        hero, chance = rng.choice(party).id, rng.random()
        if chance < 0.7:
            yield rng.choice(rolls)
        elif chance < 0.8:
            yield shift_points(table, hero, 1)
        elif chance < 0.9:
            yield Deed("A box was marked", [marking(hero, "Health", 1)])
            yield Deed("A box was cleared", [clearing(hero, "Health", 1)])
        else:
            yield place_card(table, "", f"Card {table.new_id()}", "sticky", 1)
            if chance > 0.95:
                yield None


def write(session: Session, deeds: Iterable[Deed | None]) -> None:
    """In one transaction, as tapping through 50,000 actions would take minutes."""
    shared, device, events = session.shared, session.member.device, []
    head, clock = shared.log.heads[device], max(shared.log.clock, session.private.log.clock)
    for deed in deeds:
        says, facts = (deed.says, deed.facts) if deed else ("", [Fact(UNDO, device, value=clock)])
        clock += 1
        draft = Event(device, head.seq + 1, head.digest, clock, says, tuple(as_stored(facts)), packed(says))
        events.append(msgspec.json.decode(text(draft), type=Event))
        head = head_of(events[-1])
    run(shared.store.write(shared.event_rows(events), {}))
    run(shared.take_in(events))


def campaign(size: int) -> Phone:
    """Each scene is prepared, opened and played."""
    gm, rng = Phone(means=new_means("history", SortedStore())), Random(size)

    def do(action: Callable[..., Deed], *args: object) -> None:
        run(gm.app.do(lambda table: action(table, *args)))

    for index in range(HEROES * size):
        do(take_ready_made, index % 4, gm.table.new_id())
    for scene in range(SCENES * size):
        do(plans.new_plan, f"plan{scene}")
        for number in range(scene * NPCS // SCENES, (scene + 1) * NPCS // SCENES):
            npc = plans.quick_npc(gm.table, f"npc{number}", f"NPC {number}.", 2, ["Paid by the Hour"])
            do(plans.prepare, npc, f"plan{scene}")
        do(plans.open_plan, f"plan{scene}")
        write(gm.app.session, islice(play(gm.table, rng), ACTIONS // SCENES))
    return gm.open("#/sheet/characters").tap(heroes(gm.table)[0].name, "Roll")


def timed(work: Callable[[], object], times: int = 1) -> float:
    """The median, in milliseconds of processor time."""

    def once() -> float:
        start = process_time()
        work()
        return 1000 * (process_time() - start)

    return median(once() for _ in range(times))


def figures(size: int) -> dict[str, float]:
    gm = campaign(size)
    session, roll = gm.app.session, int(gm.tap("Roll!").control("Roll!")["data-tap"])
    old = next(line for line in reversed(run(history.all_lines(session))) if "Card" in line.says)

    def tap() -> None:
        run(gm.app.answer(roll))

    def tapped(step: Work) -> float:
        return timed(lambda: run(gm.app.run(step)))

    async def back_up(app: App) -> None:
        write_backup(Backup(app.table.now, [await copy_of(session)]))

    def log_page() -> float:
        tap()  # or the page would come from memory
        cost = timed(lambda: gm.open("#/table/log?1"))
        gm.open("#/roll")
        return cost

    found = {"A tap": timed(tap, 100)}
    found["An old undo"] = tapped(lambda app: session.reverse(old.action, redo=old.undone))
    found["A tap after it"] = timed(tap, 100)
    found["A page of the log"] = median(log_page() for _ in range(9))
    found["Opening the table"] = timed(lambda: run(Session(gm.means, session.member).open()).table(), 9)
    found["A link’s contents"] = timed(lambda: run(pack(session)), 5)
    found["A backup"] = median(tapped(back_up) for _ in range(3))
    found["Hide"] = tapped(lambda app: app.do(lambda table: secrets.hide(table, "npc0")))
    run(session.do(lambda table: to_bin(table, "npc1")))
    found["Empty the bin"] = tapped(lambda app: empty_bin(session))
    return found


def main() -> None:
    small, large = figures(1), figures(10)
    print(f"{HEROES} heroes, {NPCS} NPCs, {SCENES} scenes and {ACTIONS} actions, then ten times that.")
    after = [f"{each['A tap after it'] / each['A tap']:.2f}" for each in (small, large)]
    print(f"A tap after an old undo, against one before: {' and '.join(after)}. The target is 1.2.")
    print("The larger against the smaller. The targets are 2 for a page of the log, and 12 for the rest.")
    for name, cost in small.items():
        print(f"  {name:<20} {large[name] / cost:5.1f} ({large[name]:.1f} ms against {cost:.1f} ms)")
