"""The tables that this phone sits at, and its key for each."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta, Struct

from fate_pwa.log.events import Device, fingerprint
from fate_pwa.log.store import ASIDE, Range, Rows, Store, only, sifted, spare_of, under, with_spare
from fate_pwa.log.unsaved import Unsaved
from fate_pwa.rules.shown_names import alphabetical
from fate_pwa.rules.values import Count, Line, Moment

from .state import new_id

Key = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]


class Signer(Protocol):
    """Ed25519, with keys and signatures in hex."""

    def public_key(self, secret: str) -> str: ...

    def sign(self, secret: str, message: str) -> str: ...

    def verify(self, key: str, message: str, signature: str) -> bool: ...


class Services(NamedTuple):
    """Everything that a table needs from the world outside."""

    store: Store
    signer: Signer
    rng: Random
    now: Callable[[], int]
    unsaved: list[Unsaved]  # what the store wouldn't take


class Channel(Struct, frozen=True, array_like=True):
    """Where a live table talks, signed by the GM. The secret gives both the topic and the key."""

    epoch: Count
    secret: Line
    relay: Line = ""  # relative to the page, or absolute; empty if phones are only ever paired
    signature: Line = ""

    @property
    def rank(self) -> tuple[int, str]:
        """Two of the GM's devices can each make the next channel. Every phone picks the same one."""
        return (self.epoch, self.signature)


class ChannelChange(Struct, frozen=True):
    """The GM's word that the table has a new channel, locked for each seat that stays."""

    to: tuple[Count, Line]  # the new channel's rank
    wraps: dict[Line, bytes]
    removed: list[Line]
    seen: dict[Device, Count]  # how far the signer had heard each of the GM's devices
    signature: Line = ""

    @property
    def rank(self) -> tuple[tuple[int, str], int, int]:
        return (self.to, sum(self.seen.values()), len(self.wraps))


class FormerChannel(Struct, frozen=True):
    """A phone still listens here, to tell seats that were away when the secret changed."""

    channel: Channel
    seats: list[str]  # those at the table then
    since: Moment


class Membership(Struct, frozen=True, kw_only=True):
    gm_key: Key
    key: Key
    secret: Key
    device: Device
    name: Line  # a copy of the table's, so that listing tables opens none of them
    binned: bool = False
    channel: Channel | None = None
    alone: bool = False  # this phone has chosen to stay off the relay
    former: list[FormerChannel] = []
    shut_out: list[str] = []  # the removed seats that the secret has been changed for
    change: ChannelChange | None = None  # the latest that this phone has heard
    swept: bool = False  # all that this seat has taken back is struck
    terms: list[Key] = []  # in the GM's seat, a secret for each person that it has been handed to

    @property
    def table_id(self) -> str:
        return seat_id(self.gm_key)

    @property
    def seat(self) -> str:
        return seat_id(self.key)

    def rows(self) -> Rows:
        return with_spare(f"member/{self.table_id}", self)


@lru_cache
def seat_id(key: str) -> str:
    return fingerprint(key.encode())


def new_membership(services: Services, name: str, gm_key: str = "", secret: str = "") -> Membership:
    """Without `gm_key`, this phone is the GM of a new table."""
    secret = secret or services.rng.randbytes(32).hex()
    key = services.signer.public_key(secret)
    return Membership(
        gm_key=gm_key or key, key=key, secret=secret, device=new_device(services, key), name=name, swept=True
    )


def new_device(services: Services, key: str) -> str:
    return f"{seat_id(key)}.{new_id(services.rng)[:6]}"


async def memberships(store: Store) -> dict[str, Membership]:
    members = (await sifted(store, await store.read([under("member/")]), Membership)).values()
    return {member.table_id: member for member in sorted(members, key=lambda each: alphabetical(each.name))}


def rows_of_table(table_id: str) -> list[Range]:
    member, logs = f"member/{table_id}", f"table/{table_id}/"
    copies = (str, spare_of, ASIDE.__add__)
    return [each for copy in copies for each in (only(copy(member)), under(copy(logs)))]
