"""The journal as Markdown, oldest first, under its game nights and scenes."""

from collections.abc import Callable

from fate_pwa.fate.journal.entries import JournalEntry
from fate_pwa.fate.journal.nights import in_words, night_title, nights, passages
from fate_pwa.table.state import Table
from fate_pwa.text import _

from .log_markdown import as_text


def write_journal(table: Table, date: Callable[[int], str]) -> str:
    blocks = [f"# {as_text(table.settings.name)}"]
    for night in (each for each in nights(table) if each.ids):
        blocks.append(f"## {night_title(night)}, {date(night.began)}")
        for number, (scene, entries) in enumerate(passages(table, night)):
            if number or scene:
                blocks.append(f"### {as_text(scene.text if scene and scene.text else _('Between scenes'))}")
            blocks += ["\n".join(_item(table, each) for each in entries)] if entries else []
    return "\n\n".join(blocks) + "\n"


def _item(table: Table, entry: JournalEntry) -> str:
    lines = [as_text(each) for each in str(in_words(entry)).splitlines() if each.strip()]
    author = f" — *{as_text(entry.who)}*" if entry.what == "note" else ""
    secret = f" ({_('secret')})" if entry.id in table.hidden else ""
    return "- " + "\\\n  ".join(map(_not_a_block, lines)) + author + secret


def _not_a_block(line: str) -> str:
    """A line that starts with "-", "=" or "1." would become a list or a heading."""
    rest = line.lstrip("0123456789")
    digits = line.removesuffix(rest)
    return f"{digits}\\{rest}" if rest[:1] in (tuple(".)") if digits else tuple("-+=")) else line
