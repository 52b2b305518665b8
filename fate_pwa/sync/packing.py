"""Values as compressed JSON, for links and for the live table. What is unpacked comes from strangers."""

import zlib
from contextlib import suppress
from typing import TypeVar

import msgspec

from fate_pwa.log.nesting import nests_within
from fate_pwa.text.stored import english

from .ports import Cipher

DEEPEST = 64
LARGEST = 64_000_000  # bytes of one message between live phones, unpacked
T = TypeVar("T")


class Damaged(ValueError):
    pass


class CutShort(Damaged):
    pass


class TooLarge(Damaged):
    pass


def packed(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value, enc_hook=english))


def locked(cipher: Cipher, secret: str, value: object) -> bytes:
    return cipher.lock(secret, packed(value))


def unlocked(cipher: Cipher, secret: str, data: bytes, kind: type[T]) -> T | None:
    """None if it was locked with another secret, or is damaged."""
    if secret and (plain := cipher.unlock(secret, data)):
        with suppress(Damaged):
            return unpacked(plain, kind, LARGEST)
    return None


def unpacked(data: bytes, kind: type[T], largest: int) -> T:
    unpacker = zlib.decompressobj()
    try:
        json = unpacker.decompress(data, largest)
        if len(json) == largest:
            raise TooLarge
        if not unpacker.eof:
            raise CutShort
        if not nests_within(json, DEEPEST):
            raise Damaged
        return msgspec.json.decode(json, type=kind)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Damaged from error
