"""Installs a game from this site's own wheels."""

import asyncio
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

_installed: set[str] = set()
_installing = asyncio.Lock()


async def install(game: str) -> None:
    if game not in _installed:
        window.startup.whileBusy(str(_("Opening the game…")))
        await _install("kit", game)


async def prepare() -> None:
    """Loads micropip, which is most of the wait, while someone is reading the shelf."""
    with suppress(Refusal):  # opening a game tries again, and says why not
        await _install("kit")


async def _install(*packages: str) -> None:
    async with _installing:
        missing = [package for package in packages if package not in _installed]
        if not missing:
            return
        try:
            wheels = [f"emfs:{await window.fetchGame(package)}" for package in missing]
        except JsException as error:
            raise Refusal(
                _("This game isn’t on this phone yet. Connect to a network, and open it again.")
            ) from error

        import micropip

        from . import site_packages

        site_packages.search_only_there()
        # Without dependencies, micropip has no reason to ask an index.
        await micropip.install(wheels, deps=False)
        _installed.update(missing)
