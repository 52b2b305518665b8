"""The rest of the image of memory, once every screen is here. The rules of `imports.py` hold here too."""

from importlib import import_module

from fate_pwa.fate.characters.characters import Stunt
from fate_pwa.fate.sheets.stunt_reading import as_read
from fate_pwa.rules.edition import load_edition
from fate_pwa.ui.frame import TABS
from fate_pwa.ui.pages import page_at
from fate_pwa.ui.route import Route

from .imports import settle

for tab in TABS:
    page_at(Route(tab))
# A table in play needs these for its first drawing.
for name in ("fate_pwa.screens.scene.prompts", "fate_pwa.fate.conflict.hidden_countdowns"):
    import_module(name)
# It also reads its stunts. `re` keeps the patterns that it compiles for these.
for text in ("+2 to attack with Guns when you aim.", "You can use Guns instead of Might.", "You can fly."):
    as_read(load_edition(), Stunt(name="", text=text))
settle()
