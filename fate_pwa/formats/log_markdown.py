"""A table's log as Markdown, oldest first, with a heading for each day."""

import re
import time
from collections.abc import Iterable
from itertools import groupby

from fate_pwa.table.history import LogLine
from fate_pwa.text import _

# What makes markup anywhere in a line, and what GitHub would turn into a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$@]|:(?=\S)|(?<=[wW]{3})\.")


def write_log(title: str, lines: Iterable[LogLine]) -> str:
    ordered = sorted(lines, key=lambda line: line.action)
    days = [
        "\n".join([f"## {day}", "", *map(_entry, group)])
        for day, group in groupby(ordered, key=lambda line: _when(line, "%Y-%m-%d"))
    ]
    return "\n\n".join([f"# {as_text(title)}", *days]) + "\n"


def _entry(line: LogLine) -> str:
    words = as_text(line.says)
    if line.remark:
        words = f"~~{words}~~ ({line.remark})"
    return f"- {_when(line, '%H:%M')} {words}" + (f" ({_('secret')})" if line.secret else "")


def as_text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(text).split()))


def _when(line: LogLine, layout: str) -> str:
    return time.strftime(layout, time.localtime(line.action[0] // 1000))
