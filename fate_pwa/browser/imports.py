"""What the image of memory holds. Nothing imported here may touch JavaScript, the clock or the dice."""

from importlib import import_module

from fate_pwa.screens.frame import TABS
from fate_pwa.screens.route import Route

# PyScript's own modules hold JavaScript objects, but the standard ones that they import don't.
for name in ("base64", "html", "inspect", "json", "fate_pwa.screens.app"):
    import_module(name)
for tab in TABS:
    Route(tab).page()
