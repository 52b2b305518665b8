"""What phones say to each other. Bundles and changes of channel are signed; a `Hello` is only a hint."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from fate_pwa.log.events import Device, Heads, Sequence, Slot, heads_at, seat_of
from fate_pwa.rules.values import Count
from fate_pwa.table.membership import ChannelChange, Key

from .bundle import MOST_DEVICES, Bundle

MOST_ASKED = 20  # pictures
MOST_LOST = 100  # events

Want = Literal["", "news", "history", "lost"]


class Holdings(Struct, frozen=True, omit_defaults=True, dict=True):
    """How much of a log a device has."""

    device: Device
    seqs: Annotated[dict[Device, Sequence], Meta(max_length=MOST_DEVICES)] = {}
    era: Count = 0
    sketch: bool = False
    lost: Annotated[list[Slot], Meta(max_length=MOST_LOST)] = []  # damaged, though `seqs` counts them

    @property
    def seat(self) -> str:
        return seat_of(self.device)

    @cached_property
    def heads(self) -> Heads:
        return heads_at(self.seqs)


class PrivateHoldings(Holdings, frozen=True):
    """What any device with the seat's key may know of another."""

    terms: list[str] = []  # their names, not their secrets
    awaits: list[str] = []  # the pictures that it still lacks


class _Tagged(Struct, frozen=True, omit_defaults=True, tag=True):
    pass


class Knock(_Tagged, frozen=True):
    """Said first, on connecting. It tells nothing, and anyone who knows that the table has moved says so."""


class Moved(_Tagged, frozen=True):
    change: ChannelChange


class Hello(_Tagged, frozen=True):
    holds: Holdings
    private: bytes = b""  # the private log's holdings, locked for the seat's own devices
    near: Annotated[list[Device], Meta(max_length=200)] = []  # those that the sender hears
    asks: bool = False  # for a Hello in return


class Request(_Tagged, frozen=True):
    holds: Holdings
    want: Want


class Events(_Tagged, frozen=True):
    holds: Holdings
    bundle: Bundle


class PrivateEvents(_Tagged, frozen=True):
    locked: bytes  # a bundle, for the seat's own devices


class Scraps(_Tagged, frozen=True):
    locked: bytes  # what is left of the history behind a sketch, for the GM's own devices


class KeyRequest(_Tagged, frozen=True):
    locked: bytes  # the asker's public key, under the code in an "Add my other device" link


class SeatKeys(_Tagged, frozen=True):
    key: Key  # the seat's public key
    locked: bytes  # its membership, for one other phone


class PictureRequest(_Tagged, frozen=True):
    """For the first of these that the other phone has."""

    hashes: Annotated[list[str], Meta(max_length=MOST_ASKED)] = []
    locked: bytes = b""  # those of hidden records, for the seat's own devices


class PictureAnswer(_Tagged, frozen=True):
    """Empty if it has none of them."""

    data: str = ""
    locked: bytes = b""


Message = (
    Knock
    | Moved
    | Hello
    | Request
    | Events
    | PrivateEvents
    | Scraps
    | KeyRequest
    | SeatKeys
    | PictureRequest
    | PictureAnswer
)
