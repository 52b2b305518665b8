"""The loop: a tap runs its handler, then the whole screen is drawn again. One tap at a time."""

import asyncio
import gc
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from fate_pwa.log.log import Log
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from . import last_screen
from .app import BROKE, App, Notice
from .drafts import Unsaved
from .frame import Surroundings, frame, trouble
from .markup import html
from .pages import IN_PLACE, Draw, drawn, page_at
from .panes import list_beside, list_pane
from .phone import NeedsReload, Phone
from .real_dice import Answers, Unanswered
from .route import Page, Route, url
from .taps import Handler, collecting
from .widgets.dice_pad import Work, asking_pad


class Loop(App):
    def __init__(self, phone: Phone, surroundings: Surroundings) -> None:
        super().__init__(phone)
        self.handlers: list[Handler] = []
        self.hears_of_paints = False  # whether anything calls `painted`
        self._surroundings = surroundings
        self._unkept: tuple[str, Route, str] | None = None  # the latest drawing's table, address and HTML
        self._lock = asyncio.Lock()
        self._drawn_from: Log | None = None
        self._waiting: Work = lambda app: None  # the tap that is asking about real dice

    async def start(self, fragment: str, tapped_early: Callable[[], Work | None] = lambda: None) -> None:
        """`tapped_early` is asked at the last moment, so that no tap falls between two screens."""
        await self.open_table(self.phone.recall("table"))
        await self._save_what_was_being_typed()
        self.route = Route.read(fragment)
        with suppress(Refusal):  # the drawing says so
            await self._page()
        if work := tapped_early():
            await self.run(work)
        else:
            await self._draw()

    async def pulse(self, *, woke: bool = False) -> None:
        """The live table's turn. It draws only if there is something new to show."""
        async with self._turn():
            try:
                changed = self._is_live and await (await self.connect()).pulse(woke=woke)
            except Refusal as refusal:  # such as storage that is full
                changed = True
                why = _("This phone can’t keep up with the table. {reason}", reason=_reason(refusal))
                self._refuse(refusal, why)
            if changed:
                await self._draw(own=False)

    def answer(self, number: int, value: str = "") -> Coroutine[Any, Any, None]:
        """Call during the browser's event; await later."""
        handler = self.handlers[number]
        if handler.field:
            return self.run(lambda app: self._save_field(handler, value))
        if not handler.at_once:
            return self.run(lambda app: handler.run(app, value))
        if handler.event == "tap":
            step = handler.run(self, value)
            return self.run(lambda app: step)
        self.typed(number, value)
        return self.run(lambda app: None)

    def typed(self, number: int, value: str) -> None:
        """Keep a keystroke without drawing."""
        handler = self.handlers[number]
        if handler.field:
            key, shown = handler.field.split("\n", 1)
            field = f"{key}\n{self.all_drafts.typed_over(key, shown)}"
            self.all_drafts.unsaved = Unsaved(self.route.address, field, value)
        elif handler.at_once:
            with self.all_drafts.typing():
                handler.run(self, value)
        self.all_drafts.save()

    async def visit(self, fragment: str) -> None:
        await self.run(lambda app: app.go(fragment, replace=True))

    async def run(self, step: Work, *, own: bool = True) -> None:
        """`own` is false for what this person didn't do, which leaves their notice standing."""
        async with self._turn():
            if own:
                self.tapped_at = self.phone.services.now()
                self.taps += 1
                self.notice = self.asking = None
                self.answers = Answers()
            try:
                if pending := step(self):
                    await pending
                if self._is_live:
                    await (await self.connect()).flush()
            except Unanswered as unanswered:
                self.asking, self._waiting = unanswered.asked, step
            except Refusal as refusal:
                self._refuse(refusal)
            except Exception:
                self.say(BROKE, bad=True)
                raise
            finally:
                await self._draw(own=own)

    async def painted(self) -> None:
        """Do what the latest drawing left for later, so as to be seen sooner."""
        async with self._lock:
            await self._keep_drawing()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """With the garbage collector off until it ends.

        Hide, an old undo or a backup reads the whole log and lets go of it again. Events hold no cycles,
        yet the collector would search them over and over as they were read.
        """
        async with self._lock:
            await self._keep_drawing()  # now or never: this turn may make it something to forget
            gc.disable()
            try:
                yield
            finally:
                gc.enable()

    @property
    def _is_live(self) -> bool:
        return bool(self.connection or self.session.member.channel)

    def _refuse(self, refusal: Refusal, text: str = "") -> None:
        self.notice = Notice(text or _reason(refusal), True, isinstance(refusal, NeedsReload))
        self.phone.announce(str(self.notice.text))

    async def _save_field(self, handler: Handler, text: str) -> None:
        try:
            if pending := handler.run(self, text):
                await pending
        finally:
            unsaved = self.all_drafts.unsaved
            if unsaved and unsaved.field.partition("\n")[0] == handler.field.partition("\n")[0]:
                self.all_drafts.unsaved = None

    async def _save_what_was_being_typed(self) -> None:
        """Closing the page leaves its field too, unless the field's value has changed since."""
        if not (unsaved := self.all_drafts.unsaved):
            return
        self.all_drafts.unsaved = None
        self.all_drafts.save()
        self.route = Route.read(unsaved.address)
        try:
            handlers = (await self._render(await self._page()))[2]
            if handler := next((each for each in handlers if each.field == unsaved.field), None):
                await self._save_field(handler, unsaved.text)
        except Refusal as refusal:
            self._refuse(refusal)

    async def _draw(self, *, own: bool = True) -> None:
        try:
            await self.keep_up()
            await self._show(await self._page(), own)
        except Refusal as refusal:
            reason = _reason(refusal)
            if isinstance(refusal, NeedsReload):
                self._refuse(refusal)
            await self._show(lambda app: trouble(app, reason), own)
        except Exception:
            await self._show(lambda app: trouble(app, BROKE), own)
            raise
        if not self.hears_of_paints:
            await self._keep_drawing()

    async def _keep_drawing(self) -> None:
        drawing, self._unkept = self._unkept, None
        if drawing:
            await self._keep(*drawing)

    async def _keep(self, table_id: str, route: Route, text: str) -> None:
        """For the next launch."""
        last_screen.keep(self.phone, table_id, route, text)

    async def _page(self) -> Draw:
        if self.route.path in IN_PLACE:
            self.go(url(self.route.tab), replace=True)
        return page_at(self.route) or _nowhere

    async def _render(self, draw: Draw) -> tuple[Page, str, list[Handler]]:
        with collecting() as handlers:
            page = await drawn(draw, self)
            if self.asking:
                page = page._replace(dock=[page.dock, asking_pad(self.asking, self._waiting)])
            beside = list_beside(self, page)
            pane = await list_pane(self, beside, handlers) if beside else None
            return page, str(html([frame(self, page, self._surroundings), pane])), handlers

    async def _show(self, draw: Draw, own: bool) -> None:
        page, text, self.handlers = await self._render(draw)
        self.phone.show(text, str(page.title), own=own)
        if self._drawn_from is not self.session.shared.log:  # a strike makes the log anew
            last_screen.forget_struck(self.phone, self.session.shared.log, self._drawn_from)
            self._drawn_from = self.session.shared.log
        self._unkept = (self.session.table_id, self.route, text)
        self.all_drafts.arrive(self.route, page.back, list_beside(self, page))
        self.all_drafts.save()


def _reason(refusal: Refusal) -> str:
    """Not `str(refusal)`, which would keep only one language's words."""
    reason: str = refusal.args[0]
    return reason


def _nowhere(app: App) -> Page:
    return trouble(
        app, _("There is no such page. If this was a table link, it was cut short: ask for it again.")
    )
