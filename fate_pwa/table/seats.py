"""The table's name and its seats."""

from .records import Deed, Seat, change
from .refusal import Refusal
from .state import Table


def rename_table(table: Table, name: str) -> Deed:
    if not name.strip():
        raise Refusal("A table needs a name.")
    return Deed(f"The table is now called {name}", change(table.settings, name=name))


def rename_seat(table: Table, name: str) -> Deed:
    return Deed(
        f"{table.seat_name()} is now {name or 'unnamed'}", change(table.get(Seat, table.seat), name=name)
    )
