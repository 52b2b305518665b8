"""The loop: a tap runs its handler, then the whole screen is drawn again. One tap at a time."""

import asyncio
from collections.abc import Awaitable, Callable

from fate_pwa.table.characters import Character
from fate_pwa.table.membership import memberships
from fate_pwa.table.records import Deed, Settings
from fate_pwa.table.refusal import Refusal
from fate_pwa.table.session import Session
from fate_pwa.table.state import Table

from .drafts import D, Draft, Drafts
from .frame import Notice, frame, trouble
from .phone import Phone
from .route import Page, Route
from .taps import Handler, Step, collecting

BROKE = "Something went wrong in the app. What was saved before is safe."


class Playing(Draft):
    character: str = ""


class App:
    session: Session
    drafts: Drafts
    table: Table

    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        self.route = Route("roll")
        self.notice: Notice | None = None
        self.handlers: list[Handler] = []
        self.tapped_at = phone.means.now()
        self._turn = asyncio.Lock()

    async def start(self, fragment: str) -> None:
        self.route = Route.read(fragment)
        await self.open_table(self.phone.recall("table"))
        await self._draw()

    async def open_table(self, table_id: str = "") -> None:
        """That table or, failing that, any other; a first visit gets a new one."""
        means = self.phone.means
        members = {key: each for key, each in (await memberships(means.store)).items() if not each.binned}
        member = members.get(table_id) or next(iter(members.values()), None)
        self.sit_at(await Session(means, member).open() if member else await Session.found(means, Settings()))

    def sit_at(self, session: Session) -> None:
        self.session = session
        self.table = session.table()
        self.drafts = Drafts(self.phone, session.table_id)
        self.phone.remember("table", session.table_id)

    def draft(self, kind: type[D]) -> D:
        return self.drafts.get(kind)

    @property
    def character(self) -> Character | None:
        """The one whose sheet is open: as picked or, failing that, this seat's own."""
        picked = self.table.find(Character, self.draft(Playing).character)
        return picked or next(
            (each for each in self.table.all(Character) if each.player == self.table.seat), None
        )

    @property
    def roller(self) -> Character | None:
        """The open character, unless this seat is only looking at someone else's sheet."""
        own = (each for each in self.table.all(Character) if each.player == self.table.seat)
        character = self.character
        return character if character and self.table.may_change(character) else next(own, None)

    async def do(self, action: Callable[[Table], Deed]) -> str:
        says = await self.session.do(action)
        self.table = self.session.table()
        self.phone.announce(says)
        return says

    def say(self, text: str, *, bad: bool = False) -> None:
        self.notice = Notice(text, bad)
        self.phone.announce(text)

    def go(self, address: str, *, replace: bool = False) -> None:
        self.route = Route.read(address)
        self.phone.navigate(address, replace=replace)

    def answer(self, number: int, value: str = "") -> Awaitable[None]:
        """Call during the browser's event; await later."""
        handler = self.handlers[number]
        if not handler.at_once:
            return self.run(lambda app: handler.run(app, value))
        step = handler.run(self, value)
        return self.run(lambda _: step)

    def typed(self, number: int, value: str) -> None:
        """Keep a keystroke without drawing."""
        self.handlers[number].run(self, value)
        self.drafts.save()

    async def visit(self, fragment: str) -> None:
        await self.run(lambda app: app.go(fragment, replace=True))

    async def run(self, step: Callable[["App"], Step], *, own: bool = True) -> None:
        """`own` is false for what this person didn't do, which leaves their notice standing."""
        async with self._turn:
            self.tapped_at = self.phone.means.now()
            if own:
                self.notice = None
            try:
                if pending := step(self):
                    await pending
            except Refusal as refusal:
                self.say(str(refusal), bad=True)
            except Exception:
                self.say(BROKE, bad=True)
                raise
            finally:
                await self._draw()

    async def _draw(self) -> None:
        self.table = self.session.table()
        try:
            await self._show(self.route.page() or _nowhere)
        except Refusal as refusal:
            message = str(refusal)
            await self._show(lambda app: trouble(app, message))
        except Exception:
            await self._show(lambda app: trouble(app, BROKE))
            raise

    async def _show(self, draw: Callable[["App"], Page | Awaitable[Page]]) -> None:
        with collecting() as handlers:
            drawn = draw(self)
            page = drawn if isinstance(drawn, Page) else await drawn
            html = str(frame(self, page))
        self.handlers = handlers
        self.phone.show(html, page.title)
        self.drafts.save()


def _nowhere(app: App) -> Page:
    return trouble(
        app, "There is no such page. If this was a table link, it was cut short: ask for it again."
    )
