"""Reading typed sheets: text into lines, lines into characters, each into entries, and those onto a sheet."""

from collections.abc import Iterator, Mapping, Sequence

from fate_pwa.rules.edition import Edition
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..gathering import Import
from ..reading import Reading, ReadLine, Said
from .blocks import blocks
from .entries import Entry
from .escapes import Escapes
from .filling import Filler
from .skills import SkillReader
from .slots import SlotReader
from .sorting import Sorter
from .source import front_matter, sheet_lines


def read_typed(text: str, edition: Edition, said: Mapping[int, Said] | None = None) -> Import:
    """`said` overrules the reader, for lines by their number."""
    said, escapes, skills = dict(said or {}), Escapes(), SkillReader(edition)
    lines, secrets = sheet_lines(text, escapes)
    skipped = {line.number: line for line in front_matter(lines) if line.number not in said}
    entries = [Entry("skip", [line], []) for line in skipped.values()]
    found, cards, is_sheet = [], [], False
    for block in blocks([line for line in lines if line.number not in skipped], skills, said):
        slots = SlotReader(edition, escapes)
        filler = Filler(Sorter(block, edition, skills, slots, said).sorted(), skills, slots, escapes)
        sheet = filler.filled()
        while secrets:
            sheet.keep_secret(secrets.pop(0))
        is_sheet |= bool(filler.is_named or sheet.aspects or sheet.skills or sheet.stunts or sheet.cards)
        is_sheet |= bool(sheet.rare.base)
        if not filler.leaves_no_character():
            found.append(sheet.done()._replace(is_foe=filler.is_mook))
        cards += filler.loose
        entries += filler.entries
    if not (is_sheet or cards or said):
        raise Refusal(
            _("No character was found in this text. Put Aspects, Skills or Stunts above each list.")
        )
    read = {line.number: line for line in _read_lines(entries, escapes)}
    source = _("a typed sheet") if len(found) <= 1 else _("typed sheets")
    return Import(source, found, reading=Reading(text, said, sorted(read.values())), cards=cards)


def _read_lines(entries: Sequence[Entry], escapes: Escapes) -> Iterator[ReadLine]:
    """A line with both a heading and its list is given twice, the list last."""
    for entry in entries:
        for index, line in enumerate(entry.lines):
            role = "more" if index and entry.role != "unread" else entry.role
            if line.text:
                yield ReadLine(
                    line.number, escapes.restore(line.raw), role, entry.doubts.get(line.number, "")
                )
