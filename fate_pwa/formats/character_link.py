"""One character as a link for a QR code: `#/sheet/take?<version>.<typed sheet, zlib, base64url>`."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from fate_pwa.rules.edition import Edition
from fate_pwa.table.refusal import Refusal
from fate_pwa.table.sheets import Sheet

from .gathering import Import
from .typed.reading import LONGEST_SHEET, read_typed
from .typed.writing import write_typed

VERSION = 1
ROUTE = "#/sheet/take?"
CUT_SHORT = "This character’s link was cut short. Scan it again, or ask for a new one."
DAMAGED = "This character’s link is damaged. Scan it again, or ask for a new one."


def write_character_link(address: str, sheet: Sheet, edition: Edition) -> str:
    packed = zlib.compress(write_typed(sheet, edition).encode(), 9)
    packed += bytes(3 - len(packed) % 3)  # ends in a letter, as a table link does
    return f"{address}{ROUTE}{VERSION}.{urlsafe_b64encode(packed).decode()}"


def read_character_link(link: str, edition: Edition) -> Import:
    """Takes the whole link or what follows its "?"."""
    match = re.match(r"([0-9]{1,6})\.((?:[A-Za-z0-9_-]{4})*+)", "".join(link.rpartition(ROUTE)[2].split()))
    if match is None:
        raise Refusal(CUT_SHORT)
    if int(match[1]) > VERSION:
        raise Refusal("This character is from a newer Four Dice. Go online to update, then scan it again.")
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(match[2]), LONGEST_SHEET)
        if len(data) == LONGEST_SHEET:
            raise Refusal(f"This link unpacks to more than {LONGEST_SHEET:,} bytes, which is the limit.")
        if not unpacker.eof:
            raise Refusal(CUT_SHORT)
        return read_typed(data.decode(), edition)._replace(source="a hand-out")
    except (zlib.error, UnicodeDecodeError) as error:
        raise Refusal(DAMAGED) from error
