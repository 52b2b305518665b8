"""Whether a line goes on from the one above, as in text copied from a PDF."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .entries import Entry
from .lines import SheetLine, is_aspect_label, is_title, labelled
from .skills import SkillReader
from .stunts import is_sentence, named
from .tracks import as_boxes

ASPECTS = ("aspect", "labelled", "aspects")
NARROWEST_PAGE = 28  # letters

_PROSE = ("stunt", "trigger", "outcome")
_HANGING = re.compile(r"(?:[,&]|[^\W\d_]-|\b(?:of|the|and|or|an?|my|your|than))$")
_ENDED = re.compile(r"[.!?…][)”\"’]?$")


class Joint(NamedTuple):
    between: str
    text: str
    is_guess: bool = False


class Wrapping:
    def __init__(self, lines: Sequence[SheetLine], skills: SkillReader) -> None:
        self.skills = skills
        self.width = max((len(line.raw.strip()) for line in lines), default=0)
        self.is_wrapped = any(
            self._is_full(above, line) and not line.apart and _is_mid_sentence(above, line)
            for above, line in pairwise(lines)
        )

    def surely(self, entry: Entry, line: SheetLine) -> Joint | None:
        """How to join a line that goes on so clearly that nothing else about it matters."""
        above, text = entry.lines[-1], line.text
        is_indented = line.indent > entry.lines[0].indent
        if line.level:
            return None
        if entry.role == "stunt" and is_indented:
            return Joint("\n", text)
        if line.bulleted or line.apart or entry.role not in (*ASPECTS, *_PROSE, "skills"):
            return None
        if entry.role == "skills" and not _HANGING.search(above.text[-9:]) and not _is_open(above.text):
            return None
        label = (labelled(text) or ("", ""))[0]
        if 0 < len(label.split()) <= 2 and not (entry.role in _PROSE and _HANGING.search(above.text[-9:])):
            return Joint(" ", text) if _is_open(above.text) else None
        if entry.role == "stunt" and len(entry.lines) == 1 and not _has_text(entry):
            return None
        is_lower = text[0].islower() and not entry.parts[0][:1].islower()
        if entry.role in _PROSE:
            is_lower = is_lower or (text[0].islower() and len(entry.lines) > 1)
        goes_on = is_lower or _HANGING.search(above.text[-9:]) or _is_open(above.text)
        return Joint(" ", text) if goes_on else None

    def likely(self, entry: Entry, line: SheetLine) -> Joint | None:
        """For a line that is nothing else by its own look."""
        if entry.role == "track":
            boxes = as_boxes(line.text)
            return Joint(" ", boxes) if boxes else None
        if line.bulleted or line.level:
            return None
        if entry.role == "stunt":
            return self._stunt(entry, line)
        if entry.role in ASPECTS:
            return self._aspect(entry, line)
        if entry.role == "skills":
            return self._skills(entry, line)
        is_unfinished = entry.role in _PROSE and not _ENDED.search(entry.parts[-1][-2:])
        return Joint(" ", line.text) if is_unfinished and not (line.apart or labelled(line.text)) else None

    def _is_full(self, above: SheetLine, line: SheetLine) -> bool:
        """Whether the line's first word had no room above. Letters differ in width, hence the slack."""
        needed = len(above.raw.strip()) + 1 + len(line.text.partition(" ")[0])
        return self.width >= NARROWEST_PAGE and needed > 0.9 * self.width

    def _stunt(self, entry: Entry, line: SheetLine) -> Joint | None:
        first, above, text = entry.lines[0], entry.lines[-1], line.text
        name = (named(text) or ("", ""))[0]
        if first.level:
            return Joint("\n", text)
        if len(entry.lines) == 1 and not _has_text(entry):
            is_prose = is_sentence(text) or (is_title(first.text) and not (line.apart or is_title(text)))
            is_text = is_prose and not (name and (is_title(name) or labelled(text) == named(text)))
            return Joint("\n", text) if is_text or (first.bulleted and not line.gap) else None
        if line.apart:
            return None
        is_ended = bool(_ENDED.search(above.text[-2:]))
        if first.bulleted:
            return (
                None if line.gap else Joint(" " if self._is_full(above, line) or not is_ended else "\n", text)
            )
        if name and not is_ended and self._is_full(above, line) and not labelled(text) and " " not in name:
            return Joint(" ", text, is_guess=True)  # "… with / Fight. Then …"
        is_new = (name and (is_title(name) or labelled(text) == named(text))) or text.startswith("Because ")
        if is_new or not (is_sentence(text) or text.endswith(".")):
            return None
        if not is_ended:
            return Joint(" ", text, is_guess=not self._is_full(above, line))
        is_named = len(entry.lines) > 1 or named(entry.parts[0])
        return Joint(" ", text, is_guess=True) if is_named and not line.gap else None

    def _aspect(self, entry: Entry, line: SheetLine) -> Joint | None:
        first, above, text = entry.lines[0], entry.lines[-1], line.text
        if len(entry.lines) == 1 and len(above.text.split()) <= 2 and is_aspect_label(above.text):
            entry.parts[0] = entry.parts[0].rstrip(":")  # a form has each value under its label
            return None if ":" in text or is_aspect_label(text) else Joint(": ", text)
        if above.text.endswith(";"):
            return Joint(" ", text)
        if line.apart or labelled(text):
            return None
        if line.indent > first.indent and first.bulleted:
            return Joint(" ", text)
        is_list = entry.role == "aspects" or ";" in above.text
        is_cut = self._is_full(above, line) and (self.is_wrapped or is_list or first.bulleted)
        return Joint(" ", text, is_guess=True) if is_cut else None

    def _skills(self, entry: Entry, line: SheetLine) -> Joint | None:
        above, text, skills = entry.lines[-1].text, line.text, self.skills
        if line.apart:
            return None
        if skills.is_cut(entry.parts[0], above, text):
            return Joint(" ", text)
        if skills.has_rating(text) or not skills.leads_with_rating(entry.parts[0]):
            return None
        if skills.knows(text.partition(",")[0]):
            return Joint(", ", text, is_guess=True)
        return Joint(" ", text, is_guess=True) if self._is_full(entry.lines[-1], line) else None


def _has_text(stunt: Entry) -> bool:
    first = stunt.parts[0]
    return bool(parts[1]) if (parts := named(first)) else is_sentence(first)


def _is_mid_sentence(above: SheetLine, line: SheetLine) -> bool:
    return line.text[:1].islower() and not line.bulleted and not above.text.islower()


def _is_open(text: str) -> bool:
    return any(text.rfind(opening) > text.rfind(closing) for opening, closing in ("()", "[]", "“”"))
