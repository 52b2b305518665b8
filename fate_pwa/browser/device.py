"""The real phone, through the JavaScript adapters."""

import time
from collections.abc import Awaitable
from random import SystemRandom
from typing import TYPE_CHECKING

import msgspec
from js import adapters
from pyodide.ffi import JsException
from pyscript import document, window

from fate_pwa.table.membership import Services
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui.phone import NeedsReload, Offline, Risk, Trials

from .storage import BrowserStore

if TYPE_CHECKING:
    from fate_pwa.sync.ports import Network


class NobleSigner:
    def public_key(self, secret: str) -> str:
        return str(adapters.publicKey(secret))

    def sign(self, secret: str, message: str) -> str:
        return str(adapters.sign(secret, message))

    def verify(self, key: str, message: str, signature: str) -> bool:
        return bool(adapters.verify(key, message, signature))


class Device:
    def __init__(self) -> None:
        # The system's generator: a seeded one would roll the same dice from every saved image of memory.
        self.services = Services(
            BrowserStore(), NobleSigner(), SystemRandom(), lambda: time.time_ns() // 1_000_000, []
        )
        self._games: set[str] = set()

    def show(self, html: str, title: str, *, own: bool = True) -> None:
        adapters.show(html, title, own)

    def is_wide(self) -> bool:
        return bool(adapters.isWide())

    def scroll_to_top(self) -> None:
        adapters.scrollToTop()

    def announce(self, text: str) -> None:
        adapters.announce(str(text))

    def navigate(self, fragment: str, *, replace: bool) -> None:
        adapters.navigate(fragment, replace)

    def date(self, moment: int) -> str:
        return str(adapters.date(float(moment)))

    def language(self) -> str:
        return str(document.documentElement.lang)

    def languages(self) -> dict[str, str]:
        return {"en": "English", **msgspec.json.decode(adapters.languages(), type=dict[str, str])}

    def use_language(self, tag: str) -> Awaitable[None]:
        return _or_refuse(adapters.useLanguage(tag), _("Go online once to download that language."))

    def recall(self, key: str) -> str:
        return str(adapters.recall(key))

    def remember(self, key: str, value: str) -> None:
        adapters.remember(key, value)

    def forget(self, prefix: str) -> None:
        adapters.forget(prefix)

    def risk(self) -> Risk:
        risk: Risk = adapters.risk()
        return risk

    def can_install(self) -> bool:
        return bool(adapters.canInstall())

    def install(self) -> None:
        adapters.install()

    def in_chat_app(self) -> bool:
        return bool(adapters.isInChatApp())

    def can_stay_awake(self) -> bool:
        return bool(adapters.canStayAwake())

    def restart(self) -> None:
        window.location.reload()

    def address(self) -> str:
        return str(window.location.origin + window.location.pathname)

    async def lan_address(self) -> str:
        return str(await adapters.hostFact("lan"))

    async def site_relay(self) -> str:
        return str(await adapters.hostFact("relay"))

    async def network(self) -> "Network":
        from .network import load

        return await load()

    async def trials(self) -> Trials:
        try:
            trials: Trials = await adapters.loadTrials()
        except JsException as error:
            raise NeedsReload(
                _("Four Dice didn’t download completely. Check your connection, then try again.")
            ) from error
        return trials

    def offline(self) -> Offline:
        state: Offline = document.documentElement.getAttribute("data-offline") or "installing"
        return state

    def update_waits(self) -> bool:
        return bool(document.documentElement.hasAttribute("data-update"))

    def apply_update(self) -> None:
        window.applyUpdate()

    def qr_rows(self, text: str) -> list[str]:
        return str(adapters.qrRows(text)).split()

    def can_share(self) -> bool:
        return bool(adapters.canShare())

    def share(self, title: str, link: str) -> Awaitable[None]:
        return _or_refuse(
            adapters.share(str(title), link), _("This phone couldn’t share it. Copy it instead.")
        )

    def copy(self, text: str) -> Awaitable[None]:
        return _or_refuse(
            adapters.copy(str(text)),
            _("This browser wouldn’t copy it. Save it or share it instead, or select it by hand."),
        )

    def share_file(self, name: str, text: str) -> Awaitable[None]:
        return _or_refuse(
            adapters.shareFile(str(name), str(text)), _("This phone couldn’t share it. Save it instead.")
        )

    async def shrink(self, data: str, pixels: int, letters: int) -> str:
        return str(await adapters.shrink(data, pixels, letters))

    def print(self) -> None:
        window.print()

    async def install_game(self, game: str) -> None:
        if game in self._games:
            return  # even a promise that is settled can cost a frame
        try:
            await window.fetchGame(game)
        except JsException as error:
            raise Refusal(
                _("This game isn’t on this phone yet. Connect to a network, and open it again.")
            ) from error
        self._games.add(game)

    def download(self, name: str, text: str) -> None:
        adapters.download(str(name), str(text))


async def _or_refuse(worked: Awaitable[bool], message: str) -> None:
    if not await worked:
        raise Refusal(message)
