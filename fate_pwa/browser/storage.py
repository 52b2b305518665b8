"""The store, in IndexedDB."""

from collections.abc import Sequence

import msgspec
from js import adapters
from pyodide.ffi import JsException

from fate_pwa.table.log.stored import Rows, text
from fate_pwa.table.refusal import Refusal


class NoStorage(Refusal):
    for_player = (
        "This browser won’t let Four Dice save anything. "
        "Leave private browsing or Lockdown Mode, and try again."
    )


class BrowserStore:
    async def read(self, ranges: Sequence[tuple[str, str]]) -> Rows:
        try:
            return msgspec.json.decode(await adapters.read(text(ranges)), type=Rows)
        except JsException as error:
            raise NoStorage(NoStorage.for_player) from error

    async def write(self, new: Rows, replace: Rows) -> bool:
        try:
            return bool(await adapters.write(text(new), text(replace)))
        except JsException as error:
            raise Refusal(f"That couldn’t be saved, so it wasn’t done ({error.name}). Try again.") from error
