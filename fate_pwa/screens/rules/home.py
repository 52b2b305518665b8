"""The contents of the rules reference, and its search."""

from htpy import Node

from fate_pwa.rules.values import excerpt
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import link
from fate_pwa.ui.widgets.controls import empty, entry, hint, section
from fate_pwa.ui.widgets.fields import draft_field

from .book import CHAPTERS, applies, chapter, search, topics

LONGEST_EXCERPT = 200


class Searching(Draft):
    kept = False
    query: str = ""


def page(app: App) -> Page:
    table, searching = app.table, app.draft(Searching)
    found: Node
    if searching.query.strip():
        hits = [_entry(*hit) for hit in search(table, searching.query)]
        found = hits or empty(_("Nothing in this edition’s rules has all of those words."))
    else:
        found = [
            section(
                title,
                [_entry(key, topic.summary) for key, topic in chapter(name).items() if applies(table, topic)],
            )
            for title, name in CHAPTERS.items()
        ]
    body = [
        draft_field(_("Search the rules"), searching, "query", live=True, example=_("taken out")),
        hint(
            _("{edition}, with this table’s house rules", edition=table.edition.name)
            if table.settings.house_rules
            else table.edition.name
        ),
        found,
    ]
    return Page(_("Rules"), body, back=url("table"))


def _entry(key: str, detail: str) -> Node:
    return entry(topics()[key].title, excerpt(detail, LONGEST_EXCERPT), link(url("rules/rule", key)))
