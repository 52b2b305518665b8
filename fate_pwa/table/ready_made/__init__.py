"""Ready-made characters: one data file an edition."""

import pkgutil
from functools import cache

import msgspec

from ..aspects import Aspect
from ..bringing import bring
from ..characters import Character
from ..records import Deed
from ..sheets import Sheet, renamed
from ..state import Table


@cache
def ready_made(edition_id: str) -> list[Sheet]:
    try:
        data = pkgutil.get_data(__package__, f"{edition_id}.json")
    except OSError:  # an edition needn't have any
        return []
    assert data is not None
    sheets = []
    for entry in msgspec.json.decode(data):
        aspects = [
            Aspect(id="", text=text, label=label, levels=entry.get("levels", {}).get(text, 1))
            for label, texts in entry.pop("aspects").items()
            for text in texts
        ]
        entry["stunts"] = {str(number): stunt for number, stunt in enumerate(entry["stunts"], 1)}
        sheets.append(Sheet(msgspec.convert({"id": "", **entry}, Character), aspects))
    return sheets


def take_ready_made(table: Table, index: int, character_id: str) -> Deed:
    return bring(table, renamed(ready_made(table.settings.edition)[index], character_id))
