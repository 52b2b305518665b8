"""The names shown for the keys of skills, tracks and consequence slots."""

import re
import unicodedata
from functools import lru_cache

from fate_pwa.text import _, pgettext

from .edition_files import is_built_in

EXTRA = "extra "  # starts the key of a slot that a stunt or a high skill gives

# A slot's name as a heading, and with its noun.
_SLOTS = {
    "mild": (pgettext("consequence", "Mild"), _("Mild consequence")),
    "moderate": (pgettext("consequence", "Moderate"), _("Moderate consequence")),
    "severe": (pgettext("consequence", "Severe"), _("Severe consequence")),
    "extreme": (pgettext("consequence", "Extreme"), _("Extreme consequence")),
    "minor": (pgettext("consequence", "Minor"), _("Minor consequence")),
    "major": (pgettext("consequence", "Major"), _("Major consequence")),
}


@lru_cache(1024, typed=True)
def shown(context: str, key: str) -> str:
    """A message for a built-in key. Any other is the table's own word."""
    return pgettext(context, key) if key and is_built_in(context, key) else key


def slot_name(key: str) -> str:
    if key.startswith(EXTRA):
        return _("extra {slot}", slot=slot_name(key.removeprefix(EXTRA)))
    return shown("consequence", key)


def slot_title(key: str) -> str:
    if key.startswith(EXTRA):
        return _("Extra {slot}", slot=slot_name(key.removeprefix(EXTRA)))
    if key in _SLOTS:
        return _SLOTS[key][0]
    return shown("consequence", key) if key[:1].isupper() else key.capitalize()


def slot_label(key: str) -> str:
    return _SLOTS[key][1] if key in _SLOTS else _("{slot} consequence", slot=slot_title(key))


def folded(name: str) -> str:
    """For comparing names as people type them: without case, accents or extra spaces."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l").replace("ı", "i"))
    return " ".join(re.sub("[\u0300-\u036f]", "", letters).split())


def alphabetical(name: str) -> tuple[str, str]:
    """A key for sorting by what is shown, so that "École" comes before "Zoo" and "abbey" before both."""
    return folded(str(name)), str(name)


_folded_before = lru_cache(16_384)(folded)  # each key that is typed searches the same texts again


def has_words(query: str, *texts: str) -> bool:
    """Whether each word is somewhere in the texts, as this phone shows them."""
    whole = " ".join(_folded_before(str(each)) for each in texts)
    return all(word in whole for word in _folded_before(query).split())
