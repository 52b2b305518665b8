"""The open table's live side, as the screens see it: its status, the latest news, and joining."""

from typing import NamedTuple, Protocol

from fate_pwa.fate.characters.characters import heroes
from fate_pwa.log.events import Action
from fate_pwa.sync.live import Live
from fate_pwa.sync.own_devices import DeviceCode
from fate_pwa.sync.ports import Network, Pairing
from fate_pwa.sync.status import Status
from fate_pwa.table import history
from fate_pwa.table.session import Session
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined

from .phone import Phone
from .route import BIG_SCREEN, Route, url
from .unsent import mark_sent


class Seated(Protocol):
    """What the connection needs of the app."""

    phone: Phone
    route: Route
    session: Session
    table: Table
    taps: int

    def sit_at(self, session: Session) -> None: ...

    def say(self, text: str) -> None: ...

    def go(self, address: str, *, replace: bool) -> None: ...


class Arrival(NamedTuple):
    """Someone who has tapped Join and waits for the table, or for the other phone to pair."""

    session: Session
    name: str
    then: str  # the page to go to
    link: tuple[str, ...]  # leaving this link's page gives up
    since: int
    answer: str = ""  # to a pairing offer
    claim: DeviceCode | None = None  # to be another device of that seat's


def welcome(table: Table, then: str) -> str:
    players = {hero.player for hero in heroes(table)}
    all_taken = players and players.isdisjoint(("", table.seat)) and not table.is_gm and then == url("roll")
    hint = _("Had a hero on another phone? The GM can move it here.") if all_taken else ""
    return joined([_("You are at {table}", table=table.settings.name), hint], ". ")


class Connection:
    def __init__(self, app: Seated, network: Network) -> None:
        self.app = app
        self.network = network
        self.live: Live | None = None
        self.arrival: Arrival | None = None
        self.offered: Pairing | None = None  # waits for the other phone's answer
        self._news: Action | None = None
        self._news_at = 0
        self._shown: object = None

    @property
    def status(self) -> Status:
        return self.live.status if self.live else Status("off")

    @property
    def news(self) -> str:
        """The latest move from another phone. It shows until this person's next tap, or until it clashes."""
        is_fresh = self._news_at == self.app.taps
        return history.news(self.app.session.shared.log, self._news) if self._news and is_fresh else ""

    def attend(self) -> Live | None:
        """Be live at the table that is open, or being joined, and at no other."""
        if self.arrival and self.arrival.link != self.app.route.args:
            self.arrival = None
        session = self.arrival.session if self.arrival else self.app.session
        if self.live and (self.live.session.table_id != session.table_id or not session.member.channel):
            self.live.close()
            self.live, self._news = None, None
        if self.live:
            self.live.session = session
        elif session.member.channel:
            self.live = Live(self.network, session)
        if self.live:
            self.live.sharing.claim = self.arrival and self.arrival.claim
        return self.live

    async def flush(self) -> None:
        if live := self.attend():
            await live.flush()
            self._note_sent(live)
        self._shown = self._seen()

    async def pulse(self, *, woke: bool) -> bool:
        """Answers whether the screen needs drawing."""
        if not (live := self.attend()):
            return False
        session, heads = live.session, live.session.shared.log.heads
        if woke:
            live.woke()
        await live.step()
        if self.arrival:
            await self._arrive(self.arrival, live)
        elif live.session is not session:
            self.app.sit_at(live.session)
            moved = _("The GM’s seat has moved. This is a player’s phone now.")
            self.app.say(_("You are the GM now.") if live.session.is_gm else moved)
        elif heads != session.shared.log.heads:
            await session.keep()
            if action := history.latest_news(session.shared.log, heads):
                self._news, self._news_at = action, self.app.taps
                self.app.phone.announce(str(self.news))
        self._note_sent(live)
        before, self._shown = self._shown, self._seen()
        return before != self._shown

    async def _arrive(self, arrival: Arrival, live: Live) -> None:
        session = live.session
        paired = any(not peer.stream.relay for peer in live.peers.by_name.values())
        if session.table_id not in session.shared.log.records or (arrival.answer and not paired):
            return
        if arrival.claim and session.seat != arrival.claim.seat:
            return
        if not session.seated:
            await session.join(arrival.name, watching=arrival.then == url(BIG_SCREEN))
        self.arrival = None
        self.app.sit_at(session)
        self.app.say(welcome(self.app.table, arrival.then))
        self.app.go(arrival.then, replace=True)
        await live.flush()

    def _note_sent(self, live: Live) -> None:
        if live.status.state == "live":
            mark_sent(self.app.phone, live.session)

    def _seen(self) -> object:
        live = self.live
        logs = (live.session.shared, live.session.private) if live else ()
        taken = live and live.sharing.offer and live.sharing.offer.taken_by
        return (
            self.status,
            [(each.log.heads, each.root.signature) for each in logs],
            taken,
            self.arrival is None,
        )
