"""The live table's cipher and wires, through JavaScript that is loaded on demand."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

from js import adapters
from pyodide.ffi import JsException, to_js
from pyscript.ffi import create_proxy

from fate_pwa.sync.ports import LARGEST_KEPT, Cipher, Ear
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui.phone import NeedsReload

CANT_PAIR = _(
    "This phone can’t pair. Join the same Wi-Fi or hotspot as the other, allow the camera, and try again."
)


async def load() -> "BrowserNetwork":
    try:
        return BrowserNetwork(await adapters.loadLive())
    except JsException as error:
        raise NeedsReload(_("Live play couldn’t be loaded. Reload while the server is in reach.")) from error


class NobleCipher:
    def __init__(self, module: Any) -> None:
        self._js = module

    def topic(self, secret: str) -> str:
        return str(self._js.topic(secret))

    def lock(self, secret: str, plain: bytes) -> bytes:
        return bytes(self._js.lock(secret, to_js(plain)).to_bytes())

    def unlock(self, secret: str, locked: bytes) -> bytes | None:
        plain = self._js.unlock(secret, to_js(locked))
        return None if plain is None else bytes(plain.to_bytes())

    def agree(self, secret: str, key: str) -> str:
        return str(self._js.agree(secret, key))


class BrowserWire:
    def __init__(self, make: Callable[[Any, Any], Any], ear: Ear) -> None:
        def heard(frame: Any) -> None:
            ear.heard(frame.to_bytes() if frame.length <= LARGEST_KEPT else b"")

        self._callbacks = (create_proxy(ear.connected), create_proxy(heard))
        self._js = make(*self._callbacks)

    def send(self, frame: bytes) -> None:
        self._js.send(to_js(frame))

    def keep(self, frame: bytes) -> None:
        self._js.keep(to_js(frame))

    def close(self) -> None:
        self._js.close()
        for callback in self._callbacks:
            callback.destroy()


class BrowserPairing(BrowserWire):
    async def offer(self) -> str:
        return await _or_refuse(self._js.describe(""), CANT_PAIR)

    async def answer(self, offer: str) -> str:
        return await _or_refuse(self._js.describe(offer), CANT_PAIR)

    async def accept(self, answer: str) -> None:
        await _or_refuse(self._js.accept(answer), _("That answer doesn’t fit this code. Start again."))


class BrowserNetwork:
    def __init__(self, module: Any) -> None:
        self._js = module
        self.cipher: Cipher = NobleCipher(module)

    def dial(self, relay: str, topic: str, ear: Ear) -> BrowserWire:
        return BrowserWire(lambda *callbacks: self._js.dial(relay, topic, *callbacks), ear)

    def shelf(self, relay: str, topic: str, ear: Ear) -> BrowserWire:
        return BrowserWire(lambda *callbacks: self._js.shelf(relay, topic, *callbacks), ear)

    def pairing(self, ear: Ear) -> BrowserPairing:
        return BrowserPairing(self._js.pairing, ear)

    def clock(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def wake(self, delay: int) -> None:
        self._js.wake(delay)


async def _or_refuse(work: Awaitable[object], message: str) -> str:
    try:
        return str(await work)
    except JsException as error:
        raise Refusal(message) from error
