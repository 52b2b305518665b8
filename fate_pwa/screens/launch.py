"""The loop as the page runs it: it takes over from the loader, and leaves it the next launch's dice."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from fate_pwa.text import language
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui import last_screen, real_dice
from fate_pwa.ui.frame import Surroundings
from fate_pwa.ui.loop import Loop
from fate_pwa.ui.pages import Draw, page_at
from fate_pwa.ui.phone import Phone
from fate_pwa.ui.route import Page, Route
from fate_pwa.ui.taps import Handler

from .roll import early, home
from .roll.setup import planned

ROLL = Route("roll")


class LaunchedLoop(Loop):
    def __init__(
        self, phone: Phone, surroundings: Surroundings, fetch_screens: Callable[[], Awaitable[bool]]
    ) -> None:
        """`fetch_screens` waits for those beyond Roll and Join. It answers False if they were here."""
        super().__init__(phone, surroundings)
        self._fetch_screens = fetch_screens
        self._cut_off = False  # the screens couldn't be had for this drawing
        self._logged_at: object = None
        self._looked_up: object = None
        self._left = ""  # another tab, or a change of seat, may replace it

    async def _page(self) -> Draw:
        if page_at(self.route) is None:
            try:
                await self._fetch_screens()
            except Refusal:
                self._cut_off = True
                raise
        return await super()._page()

    async def _render(self, draw: Draw) -> tuple[Page, str, list[Handler]]:
        """What surrounds a page may be among the screens that are still to come."""
        if self._cut_off:
            return await self._render_alone(draw)
        try:
            return await super()._render(draw)
        except ModuleNotFoundError:
            try:
                if not await self._fetch_screens():
                    raise
            except Refusal as refusal:
                self._refuse(refusal)
                return await self._render_alone(draw)
            return await super()._render(draw)

    async def _render_alone(self, draw: Draw) -> tuple[Page, str, list[Handler]]:
        usual, self._surroundings = self._surroundings, lambda app: (None, None)
        try:
            return await super()._render(draw)
        finally:
            self._surroundings = usual

    async def _draw(self, *, own: bool = True) -> None:
        self._cut_off = False
        place = (self.session.seat, self.route.path == "join" and self.route)
        if place != self._logged_at:
            self._logged_at = place
            await early.log_early_rolls(self)
            if self.connection:
                with suppress(Refusal):  # the next pulse tries again, and says why not
                    await self.connection.flush()
        await super()._draw(own=own)

    async def _keep(self, table_id: str, route: Route, text: str) -> None:
        await super()._keep(table_id, route, text)
        with suppress(Refusal):
            await self._leave_dice()

    async def _leave_dice(self) -> None:
        """Whatever changes the next roll, on any page, renews the saved Roll screen and its results."""
        phone, table_id = self.phone, self.session.table_id
        depends = (table_id, planned(self), self.table.edition, real_dice.choice(phone), language.catalogue)
        if depends == self._looked_up and phone.recall(last_screen.DICE) == self._left:
            return
        self._looked_up, self._left = depends, ""
        phone.remember(last_screen.DICE, "")
        if self.route != ROLL:
            here = self.route, self.notice, self.asking
            self.route, self.notice, self.asking = ROLL, None, None
            try:
                last_screen.keep(phone, table_id, ROLL, (await self._render_alone(home.page))[1])
            finally:
                self.route, self.notice, self.asking = here
        self._left = early.lookup(self, table_id)
        phone.remember(last_screen.DICE, self._left)
