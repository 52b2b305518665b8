"""One character as a file of our own."""

from typing import Literal

import msgspec
from msgspec import Struct

from fate_pwa.table.refusal import Refusal
from fate_pwa.table.sheets import Sheet

VERSION = 1
LARGEST_FILE = 20_000_000


class CharacterFile(Struct, frozen=True):
    format: Literal["four-dice character"]
    version: int
    sheet: Sheet


def write_character(sheet: Sheet) -> str:
    return msgspec.json.format(
        msgspec.json.encode(CharacterFile("four-dice character", VERSION, sheet)).decode()
    )


def read_character(text: str) -> Sheet:
    if len(text) > LARGEST_FILE:
        raise Refusal("This file is over 20 MB, far more than any character.")
    try:
        file = msgspec.json.decode(text, type=CharacterFile)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(f"This is not a whole Four Dice character file ({error}).") from error
    if file.version > VERSION:
        raise Refusal("This file is from a newer Four Dice. Go online to update, then try again.")
    return file.sheet
