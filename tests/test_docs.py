"""The manual's links, anchors and pictures all lead somewhere."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


@cache
def rendered(page):
    return BeautifulSoup(MarkdownIt().enable("table").render(page.read_text("utf-8")), "html.parser")


def anchors(page):
    """As GitHub makes them from headings."""
    headings = rendered(page).select("h1, h2, h3, h4")
    return {re.sub(r"[^\w -]", "", each.text.lower()).replace(" ", "-") for each in headings}


def targets(page):
    """Each file that the page links to or shows, with the anchor in it."""
    addresses = [urlsplit(each.get("href") or each["src"]) for each in rendered(page).select("a, img")]
    local = [each for each in addresses if not each.scheme]
    return [((page.parent / (each.path or page.name)).resolve(), each.fragment) for each in local]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_resolve(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in targets(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    listed = {file for file, _ in targets(README)}
    assert [page.name for page in PAGES if page != README and page.resolve() not in listed] == []


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _ in targets(page)}
    assert [each.name for each in ROOT.glob("docs/**/*.png") if each.resolve() not in shown] == []
