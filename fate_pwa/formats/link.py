"""A parcel as the fragment of a link: `#/join?<version>.<zlib, then base64url>`."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec

from fate_pwa.table.parcel import Parcel
from fate_pwa.table.refusal import Refusal

VERSION = 1
LONGEST_LINK = 2_000_000  # where Chrome stops
LARGEST_TABLE = 20_000_000  # bytes, unpacked

CUT_SHORT = "This link was cut short, as chat apps do to long links. Ask for it again, another way."
DAMAGED = "This link is damaged. Ask for a new one."


def write_link(address: str, parcel: Parcel) -> str:
    packed = zlib.compress(msgspec.json.encode(parcel), 9)
    # Ends in a letter, because chat apps take a final "-", "_" or "=" for punctuation.
    packed += bytes(3 - len(packed) % 3)
    link = f"{address}#/join?{VERSION}.{urlsafe_b64encode(packed).decode()}"
    if len(link) > LONGEST_LINK:
        raise Refusal("This table is too large for a link. Move some long notes to the bin.")
    return link


def read_link(link: str) -> Parcel:
    """Takes the whole link or what follows its "?", even when wrapped over lines or inside a sentence."""
    if len(link) > 2 * LONGEST_LINK:
        raise Refusal("This is far longer than any table link.")
    payload = "".join(link.rpartition("/join?")[2].split())
    match = re.match(r"([0-9]{1,6})\.([A-Za-z0-9_-]*)", payload)
    if match is None:
        raise Refusal(CUT_SHORT if re.fullmatch(r"[0-9]*", payload) else "This is not a table link.")
    if int(match[1]) > VERSION:
        raise Refusal("This link is from a newer Four Dice. Go online to update, then open it again.")
    letters = match[2]
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(letters[: len(letters) // 4 * 4]), LARGEST_TABLE)
        if len(data) == LARGEST_TABLE:
            raise Refusal("This link unpacks to more than 20 MB, far more than any table.")
        if not unpacker.eof:
            raise Refusal(CUT_SHORT)
        return msgspec.json.decode(data, type=Parcel)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(DAMAGED) from error
