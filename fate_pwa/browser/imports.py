"""What the image of memory holds. Nothing imported here may touch JavaScript, the clock or the dice."""

import gc
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder

import msgspec

from fate_pwa.log.events import Checkpoint, Event
from fate_pwa.rules.edition import load_edition
from fate_pwa.table.membership import Membership
from fate_pwa.table.records import Record
from fate_pwa.text.translations import Translations


class SplitPackages:
    """The build splits packages between archives, and Python looks for their modules in one."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        archive = f"/lib/{_later_archive(name)}.zip"
        return PathFinder.find_spec(name, [f"{archive}/{folder}"]) if folder and archive in sys.path else None


def _later_archive(module: str) -> str:
    """As the loader names it. Each look in a wrong archive is slow."""
    match module.split("."):
        case ["fate_pwa", "games"]:
            return "game-kit"
        case ["fate_pwa", "games", package, *_]:
            return f"game-{package}"
        case ["fate_pwa", *_]:
            return "screens"
    return "extras"


def settle() -> None:
    # msgspec studies a class when it first decodes one, and keeps what it learns.
    for kind in (Checkpoint, Event, Membership, Translations, *Record.__subclasses__()):
        msgspec.json.Decoder(kind)
    gc.freeze()  # none of this is ever garbage, so no tap should wait while it is searched


sys.meta_path.append(SplitPackages)
# PyScript's own modules hold JavaScript objects, but the standard ones that they import don't.
for name in ("base64", "html", "inspect", "json", "fate_pwa.screens.launch", "fate_pwa.screens.surroundings"):
    import_module(name)
load_edition()
settle()
