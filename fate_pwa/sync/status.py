"""How this phone stands with the others."""

from typing import Literal, NamedTuple

from fate_pwa.log.events import seat_of

State = Literal[
    "live", "catching up", "unrelated", "nobody here", "unreachable", "off", "left behind", "removed"
]


class Status(NamedTuple):
    state: State
    devices: frozenset[str] = frozenset()  # the others that are live
    progress: int | None = None  # percent
    newer: bool = False  # a phone here has a later release
    older: frozenset[str] = frozenset()  # the seats whose phones have an earlier one
    kept: bool | None = None  # the relay has a copy of the table; None if another phone sees to that
    lost: int = 0  # damaged events that no peer has sent again yet

    @property
    def seats(self) -> set[str]:
        return set(map(seat_of, self.devices))
