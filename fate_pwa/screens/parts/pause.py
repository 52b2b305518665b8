"""Raising the pause card."""

from fate_pwa.table.convention import raise_pause

from ..app import App
from ..taps import Attrs, tap


def pausing(then: str = "") -> Attrs:
    """`then` is a page to leave for."""
    return tap(_raise, then)


async def _raise(app: App, then: str) -> None:
    if app.table.is_gm:
        await app.do(raise_pause)
    else:
        from fate_pwa.table.anonymous import do_anonymously  # signatures wait until they are needed

        await do_anonymously(app.session, raise_pause)
    if then:
        app.go(then, replace=True)
