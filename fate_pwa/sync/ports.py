"""What the live table needs from outside: a cipher, wires that move bytes, and an alarm clock."""

from typing import Protocol

LARGEST_KEPT = 120_000  # bytes; relays take 128 kB


class Cipher(Protocol):
    """Secrets and keys are in hex."""

    def topic(self, secret: str) -> str:
        """32 hex digits that give nothing of the secret away."""

    def lock(self, secret: str, plain: bytes) -> bytes: ...

    def unlock(self, secret: str, locked: bytes) -> bytes | None: ...

    def agree(self, secret: str, key: str) -> str:
        """The secret that one seat shares with the holder of `key`; empty if that is no key."""


class Ear(Protocol):
    def connected(self, up: bool) -> None: ...

    def heard(self, frame: bytes) -> None: ...


class Wire(Protocol):
    """It may lose, repeat or reorder frames."""

    def send(self, frame: bytes) -> None: ...

    def keep(self, frame: bytes) -> None:
        """Send it, and have the relay keep it for whoever comes later, unless it is empty."""

    def close(self) -> None: ...


class Pairing(Wire, Protocol):
    """A wire straight to one other phone, once the two have swapped an offer and an answer."""

    async def offer(self) -> str: ...

    async def answer(self, offer: str) -> str: ...

    async def accept(self, answer: str) -> None: ...


class Network(Protocol):
    cipher: Cipher

    def dial(self, relay: str, topic: str, ear: Ear) -> Wire:
        """Keeps trying until it is closed."""

    def shelf(self, relay: str, topic: str, ear: Ear) -> Wire:
        """Like `dial`, but it is up only once any frame that the relay keeps has been heard."""

    def pairing(self, ear: Ear) -> Pairing: ...

    def clock(self) -> int:
        """Milliseconds. Unlike the time of day, it never jumps."""

    def wake(self, delay: int) -> None:
        """Have the live table step again, in this many milliseconds or sooner."""
