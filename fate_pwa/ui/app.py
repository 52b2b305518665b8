"""What a page sees of the app: the table, the address and the drafts, and how to change each."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from fate_pwa.fate.characters.characters import Character, may_play
from fate_pwa.fate.rolls.throws import read_by
from fate_pwa.table.membership import memberships
from fate_pwa.table.records import Deed, Settings
from fate_pwa.table.session import Session
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined
from fate_pwa.text.refusal import Refusal

from . import last_screen
from .drafts import D, Drafts, PageDrafts, Preference
from .phone import Phone
from .real_dice import Answers, Asked
from .route import Route

if TYPE_CHECKING:
    from .connection import Connection

BROKE = _("Something went wrong in the app. What was saved before is safe.")
TIME_TO_READ = 10_000  # milliseconds


class Notice(NamedTuple):
    text: str
    bad: bool
    needs_reload: bool = False
    at: int = 0  # when it was said,
    clock: int = 0  # and the shared log's clock then


class Playing(Preference):
    character: str = ""


class App:
    session: Session
    all_drafts: Drafts
    table: Table

    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        self.route = Route("roll")
        self.notice: Notice | None = None
        self.tapped_at = phone.services.now()
        self.taps = 0
        self.answers = Answers()
        self.asking: Asked | None = None  # about real dice, for the last tap
        self.connection: Connection | None = None  # loaded only for a live table

    async def open_table(self, table_id: str = "") -> None:
        """That table or, failing that, any other; a first visit gets a new one."""
        services = self.phone.services
        members = {key: each for key, each in (await memberships(services.store)).items() if not each.binned}
        member = members.get(table_id) or next(iter(members.values()), None)
        self.sit_at(
            await Session(services, member).open() if member else await Session.found(services, Settings())
        )

    def sit_at(self, session: Session) -> None:
        if hasattr(self, "session") and self.session.seat != session.seat:
            last_screen.forget(self.phone)
        self.session = session
        self.table = session.table()
        self.all_drafts = Drafts(self.phone, session.table_id)
        self.phone.remember("table", session.table_id)

    async def catch_up(self) -> None:
        """Another tab has saved something."""
        session = await self.session.reopened()
        if session is not self.session:
            self.sit_at(session)

    async def connect(self) -> "Connection":
        if self.connection is None:
            from .connection import Connection

            self.connection = Connection(self, await self.phone.network())
        return self.connection

    @property
    def wide(self) -> bool:
        """Draw what only a tablet or laptop has room for. A change draws the page again."""
        return self.phone.is_wide()

    @property
    def drafts(self) -> PageDrafts:
        return PageDrafts(self.all_drafts, self.route)

    def draft(self, kind: type[D]) -> D:
        return self.drafts.get(kind)

    @property
    def character(self) -> Character | None:
        """The one whose sheet is open: as picked or, failing that, this seat's own."""
        picked = self.table.find(Character, self.draft(Playing).character)
        return picked or next(iter(self.table.where(Character, "player", self.table.seat)), None)

    @property
    def roller(self) -> Character | None:
        """The open character, unless this seat is only looking at someone else's sheet."""
        own = iter(self.table.where(Character, "player", self.table.seat))
        character = self.character
        return character if character and may_play(self.table, character) else next(own, None)

    async def do(self, action: Callable[[Table], Deed]) -> str:
        def with_dice(table: Table) -> Deed:
            with read_by(self.answers.reader(self.phone)):
                return action(table)

        says = await self.session.do(with_dice)
        self.table = self.session.table()
        self.phone.announce(str(says))
        return says

    async def keep_up(self) -> None:
        """Before drawing: whatever follows from the moves since, on any phone."""
        self.table, clock, notice = self.session.table(), self.session.shared.log.clock, self.notice
        if notice and not notice.bad and clock > notice.clock and self.table.now > notice.at + TIME_TO_READ:
            self.notice = None  # play has moved on, and it would read as the latest news
        if self.table.is_gm and self.table.hidden:
            with suppress(Refusal):  # such as storage that is full: it is tried again next time
                await self._tick_hidden_countdowns()

    async def _tick_hidden_countdowns(self) -> None:
        from fate_pwa.fate.characters.cards import progress
        from fate_pwa.fate.conflict.hidden_countdowns import following, run_out

        before = self.table
        if deed := following(before, self.session.shared.log):
            await self.session.do(lambda table: deed)
            self.table = self.session.table()
            if full := run_out(before, self.table):
                self.say(joined(map(progress, full), ". "))

    def say(self, text: str, *, bad: bool = False) -> None:
        self.notice = Notice(text, bad, at=self.phone.services.now(), clock=self.session.shared.log.clock)
        self.phone.announce(str(text))

    def go(self, address: str, *, replace: bool = False) -> None:
        self.route = Route.read(address)
        self.phone.navigate(address, replace=replace)
