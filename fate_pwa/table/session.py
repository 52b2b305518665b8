"""One open table on this phone. An action is decided, saved, and only then applied."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from fate_pwa.log.events import LATEST_WALL_TIME, Action, Event, Head, seat_of
from fate_pwa.log.facts import REDO, UNDO, Fact, Records
from fate_pwa.log.references import named_by
from fate_pwa.log.replay import Verdict, apply
from fate_pwa.log.store import ASIDE, Rows, StoreFailed, only, text, under
from fate_pwa.log.stored import StoredLog
from fate_pwa.log.stubs import is_marked, made, named_among
from fate_pwa.log.unsaved import Unsaved, intent
from fate_pwa.rules.values import LINE_LENGTH, PROSE_LENGTH
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal
from fate_pwa.text.stored import packed

from .album import Album
from .membership import Membership, Services, memberships, new_device, new_membership
from .records import Deed, Seat, Settings, put, typed
from .restore_point import RestorePoint
from .secrecy import Entry, noting_moves, still_hidden, table_of
from .signing import signed_root
from .state import Table, Typed
from .veiling import sorted_out
from .wording import as_stored

Entries = dict[StoredLog, Entry | None]
Events = dict[StoredLog, Event]

REMOVED = _("The GM has removed this seat from the table.")
TOO_MUCH = _(
    "That is more than a table can hold, so nothing changed. Try a smaller number, fewer things or "
    "less text: a name takes {name} letters, and notes {notes}.",
    name=LINE_LENGTH,
    notes=f"{PROSE_LENGTH:,}",
)


class Session:
    def __init__(self, services: Services, member: Membership) -> None:
        self.services = services
        self.member = member
        self.table_id = member.table_id
        self.seat = member.seat
        self.shared = StoredLog(services.store, f"table/{self.table_id}/shared", self.table_id)
        self.private = StoredLog(services.store, f"table/{self.table_id}/private/{self.seat}", self.seat)
        self.album = Album(services.store, self.table_id)
        self.restore_point: RestorePoint | None = None  # until this seat's next move
        self._known: Typed = {}
        self._view: tuple[Records, Records, Table] | None = None  # the last, and both logs' records then

    @classmethod
    async def found(cls, services: Services, settings: Settings, secret: str = "") -> "Session":
        session = cls(services, new_membership(services, settings.name, secret=secret))
        await session.take_seat(_("GM opened {name}", name=settings.name), put(settings))
        return session

    async def open(self, *, whole: bool = False) -> "Session":
        await self.private.open(whole=whole)
        await self.shared.open(whole=whole)  # last, so that it hears of damage to either
        if self.seat not in self.shared.log.records:
            with suppress(StoreFailed):
                await self._mend_seat()
        return self

    async def _mend_seat(self) -> None:
        """If the event that took this seat was set aside, take it again, ahead of all that it did since."""
        shared, member = self.shared, self.member
        if self.removed or not await self.services.store.read(
            [under(f"{ASIDE}{shared.name}/event/{self.seat}")]
        ):
            return
        facts = [put(Seat(id=self.seat, key=member.key))]
        if self.seat == self.table_id and "settings" not in shared.log.records:
            facts.append(put(Settings(name=member.name)))
        event = self._event(shared, Entry("", facts), new_device(self.services, member.key), clock=1)
        await self.services.store.write(shared.event_rows([event]), {})
        await shared.take_in([event])

    async def settle(self) -> None:
        """The tidying after a change. What storage won't take is tried again next time."""
        with suppress(StoreFailed):
            if not self.member.swept and not self.removed:
                await self._sweep()
            await self.keep()
        await self.shared.settle()
        await self.private.settle()
        await self.tidy_album()

    async def tidy_album(self) -> None:
        with suppress(StoreFailed):
            if await self.album.held():
                await self.album.tidy(self.table(), self.shared, self.private)

    async def reopened(self) -> "Session":
        """As it now stands in storage, where another tab may have changed the seat or deleted the table."""
        members = await memberships(self.services.store)
        others = (each for each in members.values() if not each.binned)
        member = members.get(self.table_id) or next(others, self.member)
        if member.device != self.member.device:
            return await Session(self.services, member).open()
        self.member = member
        self.album.forget()
        return await self.open()

    @property
    def seated(self) -> bool:
        return self.member.device in self.shared.log.heads or self.seat in self.shared.log.records

    @property
    def is_gm(self) -> bool:
        return self.seat == self.table_id

    @property
    def removed(self) -> bool:
        change = self.member.change
        return not self.is_gm and (
            self.seat in self.shared.log.cuts or bool(change and self.seat in change.removed)
        )

    @property
    def hidden(self) -> Records:
        return still_hidden(self.private.log.records, self.shared.log.records)

    def table(self) -> Table:
        shared, private = self.shared.log.records, self.private.log.records  # a log replaces these, whole
        if self._view and self._view[0] is shared and self._view[1] is private:
            table = self._view[2].at(self.services.now())
        else:
            if len(self._known) > 2 * (len(shared) + len(private)):
                self._known = {}
            table = table_of(self.services, self.shared.log, self.private.log, self._known)
        self._view = (shared, private, table)
        return table

    async def take_seat(self, says: str, *facts: Fact, name: str = "", watching: bool = False) -> None:
        seat = put(Seat(id=self.seat, key=self.member.key, name=name, watching=watching))
        await self.commit(lambda: {self.shared: Entry(says, [seat, *facts])}, self.member.rows())

    async def join(self, name: str, *, watching: bool = False) -> None:
        if watching:
            says = _("{name} is watching", name=name or _("Someone"))
        else:
            says = _("{name} joined", name=name or _("A player"))
        await self.take_seat(says, name=name, watching=watching)

    async def do(self, action: Callable[[Table], Deed]) -> str:
        """Answers the deed's line in the log. A Refusal changes nothing."""
        return await self.commit(partial(self._decide, action))

    def _decide(self, action: Callable[[Table], Deed]) -> Entries:
        table = self.table()
        deed = action(table)
        try:
            shared, private = sorted_out(table, deed)
        except msgspec.ValidationError as error:
            raise Refusal(TOO_MUCH) from error
        return {self.shared: shared, self.private: noting_moves(table, shared, private)}

    async def recall(self, action: Action) -> None:
        """Have this action's events in memory."""
        if any(not each.whole and action <= each.log.base.last for each in (self.shared, self.private)):
            await self.open(whole=True)

    async def reverse(self, action: Action, *, redo: bool = False) -> None:
        """Undo or redo, in whichever of the two logs the action wrote."""
        await self.recall(action)
        bare = Entry("", [Fact(REDO if redo else UNDO, action[1], value=action[0])])
        # Another device's private part may not have come yet.
        elsewhere = seat_of(action[1]) == self.seat and action[1] != self.member.device

        def decide() -> Entries:
            log, shared = self.shared.log, None
            if log.find(action):
                trial = self._event(self.shared, bare, self.member.device, log.clock + 1)
                shared = bare if self.is_gm else Entry("", [*bare.facts, *log.effect_of(trial)])
            private = self.private.log.find(action) or (shared and elsewhere)
            return {self.shared: shared, self.private: bare if private else None}

        await self.commit(decide)

    async def keep(self, **changes: Any) -> None:
        """Save changes to this phone's membership, and the table's name for the list of tables."""
        member = replace(self.member, name=self.table().settings.name, **changes)
        if member != self.member and self.seated:  # someone who gives up on joining leaves no table behind
            await self.services.store.write({}, await self._rows_of(member))
        self.member = member

    async def has_left_seat(self) -> bool:
        """Whether this phone has taken another seat here, in another tab."""
        return (await memberships(self.services.store)).get(self.table_id, self.member).seat != self.seat

    async def _rows_of(self, member: Membership) -> Rows:
        """None that would put an old seat's key in the place of the new one's."""
        return {} if await self.has_left_seat() else member.rows()

    async def commit(self, decide: Callable[[], Entries], also: Rows | None = None) -> str:
        """Write an event in either log or both, as one action, and answer its line."""
        events = await self._write(decide, also or {})
        await self.settle()
        return _says(events)

    async def _write(self, decide: Callable[[], Entries], also: Rows) -> Events:
        while True:
            if self.removed:
                raise Refusal(REMOVED)
            entries, member = decide(), self._writer()
            events = self._events(entries, member.device)
            if self._takes_back(events):
                member = replace(member, swept=False)
            rows = also | (await self._rows_of(member) if member != self.member else {})
            try:
                for stored, event in events.items():
                    rows |= await stored.rows_for([], [event])
                if await self.services.store.write(_rows(events), rows):
                    break
                await self._catch_up()
            except StoreFailed:
                if not rows and _says(events):
                    self._hold(self._events(entries, new_device(self.services, self.member.key)))
                raise
        self.member, self.restore_point = member, None
        self._release(events)
        for stored, event in events.items():
            await stored.take_in([event])
        return events

    def _writer(self) -> Membership:
        """A new device once this one has lost an event, since nothing after a gap can be passed on."""
        if any(device == self.member.device for device, _seq in self.shared.lost | self.private.lost):
            return replace(self.member, device=new_device(self.services, self.member.key))
        return self.member

    def _takes_back(self, events: Events) -> bool:
        """Whether there may be something to strike, put back or carry over, once these are written."""
        if any(is_marked(fact) for event in events.values() for fact in event.facts):
            return True
        private, secret = self.private.log, events.get(self.private)
        edit = secret and secret.reverses and private.find(secret.reverses)
        if edit and any(fact.id not in private.records for fact in edit.facts):
            return True
        reversal = events.get(self.shared)
        target = reversal and reversal.reverses and self.shared.log.find(reversal.reverses)
        if not (self.is_gm and target):
            return False
        named = {each for fact in target.facts for each in named_by(made(fact) or {})}
        unseen = {*self.hidden, *(named - self.shared.log.records.keys())}
        return bool(self.private in events or target.struck or named_among(target, unseen))

    async def _sweep(self) -> None:
        """Strike what this seat has taken back: in its private log and, for the GM, in the shared one."""
        from fate_pwa.log.striking import forgetting, notes, plans

        from .late_edits import carrying_over

        await self.open(whole=True)
        for action in carrying_over(self.shared.log, self.private.log):
            with suppress(Refusal):
                await self._write(partial(self._decide, action), {})
        for stored, plan in plans(self.private, self.shared if self.is_gm else None, self.hidden):
            kept = notes(plan, self.private.log.records) if stored is self.shared else []
            entries: Entries = {self.private: Entry("", kept)} if kept else {}
            entries |= {stored: Entry("", plan.strike)} if plan.strike else {}
            if entries:
                await self._write(entries.copy, {})
            rows, root, gone = await forgetting(stored, plan.erased), stored.root, []
            if plan.root != root.checkpoint.records:
                checkpoint = replace(root.checkpoint, records=plan.root)
                root = replace(root, checkpoint=checkpoint, era=root.era + (not root.sketch))
                rows |= stored.root_rows(signed_root(self.services.signer, self.member, root))
                gone = [only(stored.checkpoint_key), only(stored.sketch_key)]
            if rows:
                await self.services.store.write({}, rows, gone)
                await stored.open()
        await self.keep(swept=True)

    async def _catch_up(self) -> None:
        """This sequence number is taken: by another tab, or by a damaged event that others may hold whole."""
        logs, device = (self.shared, self.private), self.member.device
        before = [stored.log.heads.get(device) for stored in logs]
        await self.open()
        if before == [stored.log.heads.get(device) for stored in logs]:
            await self.keep(device=new_device(self.services, self.member.key))

    def _hold(self, events: Events) -> None:
        self._release(events)
        by_name = {stored.name: event for stored, event in events.items()}
        self.services.unsaved.append(Unsaved(self.table_id, _says(events), by_name, _rows(events)))

    def _release(self, events: Events) -> None:
        """Forget any unsaved try at the same thing."""
        if unsaved := self.services.unsaved:
            same = (self.table_id, intent(events.values()))
            unsaved[:] = [each for each in unsaved if (each.table_id, intent(each.events.values())) != same]

    def _events(self, entries: Entries, device: str) -> Events:
        now = min(self.services.now(), LATEST_WALL_TIME)
        clock = max(self.shared.log.clock + 1, self.private.log.clock + 1, now)
        if not any(entries.values()):
            raise Refusal(_("That is from before the log began, so it can’t be changed."))
        return {
            stored: self._event(stored, entry, device, clock) for stored, entry in entries.items() if entry
        }

    def _event(self, stored: StoredLog, entry: Entry, device: str, clock: int) -> Event:
        head = stored.log.heads.get(device, Head())
        try:
            facts = tuple(as_stored(entry.facts))
            draft = Event(device, head.seq + 1, head.digest, clock, entry.says, facts, packed(entry.says))
            # Through JSON and back, so that what is applied now is exactly what a reload will read.
            event = msgspec.json.decode(text(draft), type=Event)
            if not (event.reverses or event.is_strike):
                _rehearse(stored, event)
        except msgspec.ValidationError as error:
            raise Refusal(TOO_MUCH) from error
        return event


def _rows(events: Events) -> Rows:
    return {key: row for stored, event in events.items() for key, row in stored.event_rows([event]).items()}


def _says(events: Events) -> str:
    return list(events.values())[-1].line  # the private line, if there is one, is the whole story


def _rehearse(stored: StoredLog, event: Event) -> None:
    """Refuse here what every phone would throw out later."""
    records = dict(stored.log.records)
    verdict = apply(records, event, stored.log.gm)
    if verdict is Verdict.FORBIDDEN:
        raise Refusal(_("That is for its player or the GM to change."))
    if verdict is not Verdict.APPLIED:
        raise Refusal(_("That is already done, or there is none left."))
    for record_id in {fact.id for fact in event.facts} & records.keys():
        typed(records[record_id])
