"""A sheet, or a file's text, typed or pasted."""

from htpy import label, span, textarea

from ..app import App
from ..parts.controls import hint, primary
from ..route import Page, url
from ..taps import bind, tap
from .bring import Pasting, receive

EXAMPLE = """Ida Marsh

Aspects
- High Concept: Lighthouse Keeper

Skills
Great (+4): Guns, Drive

Stunts
- Sea Legs: Never seasick."""


def page(app: App) -> Page:
    draft = app.draft(Pasting)
    # No length limit here: a browser would cut a long paste short without a word.
    typing = bind("type", lambda _, text: setattr(draft, "text", text), at_once=True)
    field = textarea(typing, id="pasted", rows=13, dir="auto", placeholder=EXAMPLE, spellcheck="false")
    body = [
        label(class_="field")[span["The sheet"], field[draft.text]],
        hint("From a document or a forum, or the text of a Fari, Foundry or Four Dice file."),
    ]
    read = tap(lambda app: receive(app, draft.text))
    return Page("Paste a sheet", body, primary("Preview", read), url("sheet/characters"))
