"""What the screens need from the device. `browser/` supplies the real one."""

from collections.abc import Awaitable
from typing import TYPE_CHECKING, Literal, Protocol

from fate_pwa.table.membership import Services
from fate_pwa.text.refusal import Refusal

if TYPE_CHECKING:
    from fate_pwa.sync.ports import Network

Offline = Literal["installing", "ready", "failed", "unavailable"]
Risk = Literal["kept", "evictable", "ios tab", "ios app"]  # whether the browser may delete what is stored


class NeedsReload(Refusal):
    """Only a reload may cure this, and an installed app has no button of its own for one."""


class Trials(Protocol):
    """The phone check's, in `adapters/trials.js`."""

    def start(self, name: str, argument: str) -> None: ...

    def findings(self) -> str:
        """As JSON, by name."""

    def device(self) -> str: ...


class Phone(Protocol):
    services: Services

    def show(self, html: str, title: str, *, own: bool = True) -> None:
        """`own` is false for what this person didn't do, which must leave their typing alone."""

    def is_wide(self) -> bool:
        """A tablet or a laptop."""

    def scroll_to_top(self) -> None: ...

    def announce(self, text: str) -> None:
        """For screen readers."""

    def navigate(self, fragment: str, *, replace: bool) -> None: ...

    def date(self, moment: int) -> str:
        """The day of a moment, in this phone's language and time zone."""

    def language(self) -> str: ...

    def languages(self) -> dict[str, str]:
        """Each one's own name, by its tag."""

    def use_language(self, tag: str) -> Awaitable[None]:
        """From the next launch on."""

    def recall(self, key: str) -> str:
        """Small conveniences only, such as the skill last picked: they may be lost."""

    def remember(self, key: str, value: str) -> None: ...

    def forget(self, prefix: str) -> None: ...

    def risk(self) -> Risk: ...

    def can_install(self) -> bool: ...

    def install(self) -> None: ...

    def in_chat_app(self) -> bool: ...

    def can_stay_awake(self) -> bool: ...

    def restart(self) -> None:
        """Reload the page."""

    def address(self) -> str:
        """Where this page was loaded from, without the fragment."""

    async def lan_address(self) -> str:
        """Where phones can reach this computer's server, if they can."""

    async def site_relay(self) -> str:
        """The relay that this site offers, if any."""

    async def network(self) -> "Network": ...

    async def trials(self) -> Trials: ...

    def offline(self) -> Offline: ...

    def update_waits(self) -> bool: ...

    def apply_update(self) -> None: ...

    def qr_rows(self, text: str) -> list[str]:
        """A QR code as rows of "0" and "1"."""

    def can_share(self) -> bool: ...

    def share(self, title: str, link: str) -> Awaitable[None]: ...

    def copy(self, text: str) -> Awaitable[None]: ...

    def share_file(self, name: str, text: str) -> Awaitable[None]: ...

    async def shrink(self, data: str, pixels: int, letters: int) -> str:
        """A picture's data address, drawn afresh within these limits, or else the cause."""

    def print(self) -> None: ...

    async def install_game(self, game: str) -> None:
        """Make `fate_pwa.games.<game>` importable, from this site's own archive."""

    def download(self, name: str, text: str) -> None: ...
