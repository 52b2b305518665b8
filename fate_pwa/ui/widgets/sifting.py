"""A search field and groups above a list that has grown long. Only the first few lines are drawn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from htpy import Node

from fate_pwa.fate.prep.cast import group_of, set_group
from fate_pwa.log.facts import Raw
from fate_pwa.rules.shown_names import alphabetical, has_words
from fate_pwa.table.records import title
from fate_pwa.table.secrets import Note
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext

from ..app import App
from ..drafts import Draft
from ..taps import act, choose, nudge
from .controls import button, chip, chips, hint
from .fields import draft_field, saved_field

SHORT = 8  # a list of up to this many needs no search
AT_A_TIME = 12


class Sifting(Draft):
    kept = False
    query: str = ""
    group: str = ""
    pages: int = 1


class Sieve(NamedTuple):
    controls: Node
    lines: Callable[[Sequence[Raw], Callable[[Raw], Node]], list[Node]]


def sieve(app: App, everything: Sequence[Raw], kind: type[Sifting] = Sifting) -> Sieve:
    """One set of controls for all of a page's lists. A page beside a list needs its own `kind`."""
    table, draft = app.table, app.draft(kind)
    groups = {raw["id"]: group_of(table, raw["id"]) for raw in everything}
    names, is_long = sorted({*groups.values()} - {""}, key=alphabetical), len(everything) > SHORT
    group, words = draft.group if draft.group in names else "", draft.query.strip() if is_long else ""

    def matches(raw: Raw) -> bool:
        whole = table.whole(raw["id"]) if raw["id"] in table.records else raw
        return has_words(words, title(whole), whole.get("concept", ""), groups[raw["id"]])

    def lines(among: Sequence[Raw], line: Callable[[Raw], Node]) -> list[Node]:
        found = [raw for raw in among if group in ("", groups[raw["id"]]) and (not words or matches(raw))]
        most = AT_A_TIME * draft.pages
        drawn = [line(raw) for raw in found[:most]]
        if (rest := len(found) - most) > 0:
            more = ngettext("{count} more", "{count} more", rest)
            drawn.append(button(more, nudge(draft, "pages", draft.pages, 1, len(found)), kind="quiet"))
        return drawn

    options = [
        chip(each, choose(draft, group="" if each == group else each, pages=1), each == group)
        for each in names
    ]
    controls = [
        draft_field(_("Search"), draft, "query", live=True) if is_long else None,
        chips(options, name=_("Groups")) if options else None,
        hint(_("Nothing has all of those words.")) if words and not any(map(matches, everything)) else None,
    ]
    return Sieve(controls, lines)


def group_field(table: Table, record_id: str) -> Node:
    now = group_of(table, record_id)
    groups = sorted({each.group for each in table.all(Note)} - {""}, key=alphabetical)
    known = [
        chip(each, act(set_group, record_id, "" if each == now else each), each == now) for each in groups
    ]
    return [
        saved_field(
            _("Group, for your lists"),
            f"{record_id}-group",
            now,
            lambda table, text: set_group(table, record_id, text),
        ),
        chips(known, name=_("Groups")) if known else None,
    ]
