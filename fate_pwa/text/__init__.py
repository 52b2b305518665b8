"""The words that people read, and how each phone puts them in its language."""

from .message import Message, _, from_data, ngettext, pgettext
from .series import COLON, either, joined, listed

__all__ = ["COLON", "Message", "_", "either", "from_data", "joined", "listed", "ngettext", "pgettext"]
