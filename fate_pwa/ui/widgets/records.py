"""Controls that change, hide or bin one record."""

from htpy import Node

from fate_pwa.table import secrets
from fate_pwa.table.bin import to_bin
from fate_pwa.table.editing import edit
from fate_pwa.table.records import Record
from fate_pwa.table.state import Table
from fate_pwa.text import _

from ..taps import act, finish
from .controls import button, chip
from .fields import saved_field


def record_field(title: str, record: Record, field: str, *, example: str = "", long: bool = False) -> Node:
    return saved_field(
        title,
        f"{record.id}-{field}",
        getattr(record, field),
        lambda table, text: edit(table, record, field, text),
        example=example,
        long=long,
    )


def record_chip(label: str, record: Record, field: str, value: object, says: str = "") -> Node:
    """One value that the field can have. `says` is for the log."""
    return chip(label, act(edit, record, field, value, says), getattr(record, field) == value)


def gm_notes(title: str, table: Table, record_id: str) -> Node:
    if not table.is_gm:
        return None
    return saved_field(
        title,
        f"{record_id}-gm-notes",
        secrets.note_on(table, record_id),
        lambda table, text: secrets.write_note(table, record_id, text),
        long=True,
    )


def bin_button(record_id: str, back: str) -> Node:
    return button(_("Move to the bin"), finish(back, lambda table: to_bin(table, record_id)), kind="danger")
