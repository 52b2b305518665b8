"""Take a hit: its size, then one of the choices that the rules leave.

Its arguments are the character and, for a hit that clashed, its track, size and clash.
"""

from collections.abc import Callable

from htpy import Node, div

from fate_pwa.rules.ladder import listed
from fate_pwa.rules.stress import HitChoices, Track
from fate_pwa.table import clashes, harm
from fate_pwa.table.characters import Character, track_named, tracks
from fate_pwa.table.records import Deed, then
from fate_pwa.table.state import Table

from ..app import App
from ..drafts import Draft
from ..parts.controls import button, chip, count_stepper, heading, hint, primary
from ..parts.fields import draft_field
from ..parts.tracks import small_boxes
from ..route import Page, url
from ..taps import Attrs, choose, finish

Action = Callable[[Table], Deed]
SIZES = 6
LARGEST_HIT = 99


class Hit(Draft):
    kept = False
    track: str = ""
    size: int = 0
    consequence: str = ""


def page(app: App) -> Page:
    table, hit, back = app.table, app.draft(Hit), url("sheet")
    character, clash_id = table.get(Character, app.route.arg()), app.route.arg(3)
    own = tracks(table, character)
    if clash_id and not hit.size and app.route.arg(2).isdecimal():
        hit.track, hit.size = app.route.arg(1), int(app.route.arg(2)[:2])

    def done(action: Action) -> Attrs:
        if clash_id:
            return finish(back, lambda table: then(action(table), clashes.settle(table, clash_id)), Hit)
        return finish(back, action, Hit)

    body: list[Node] = [_sizes(hit, track) for track in own]
    if not hit.size or hit.track not in {track.name for track in own}:
        return Page(
            "Take a hit", body, hint("Tap the size of the hit: the attack’s shifts."), back, purse=character
        )
    why, dock = hit_choices(app, character, hit.track, hit.size, done)
    body += [count_stepper("Size", hit, "size", 1, LARGEST_HIT), why]
    return Page("Take a hit", body, dock, back, purse=character)


def hit_choices(
    app: App, character: Character, track_name: str, size: int, done: Callable[[Action], Attrs]
) -> tuple[Node, Node]:
    """The explanation for the page, and the buttons for its dock."""
    table, hit = app.table, app.draft(Hit)
    track = track_named(table, character, track_name)
    choices = harm.choices(table, character, track_name, size)
    options: list[tuple[str, Action]] = []
    if choices.box:
        options.append(
            (f"Mark box {choices.box}", lambda t: harm.take_stress(t, character.id, track_name, size))
        )
    if choices.consequence:
        label = f"{choices.consequence.name.capitalize()} consequence"
        options.append(
            (label, lambda t: harm.take_consequence(t, character.id, track_name, size, hit.consequence))
        )
    options.append(("Taken out", lambda t: harm.set_taken_out(t, character.id, True)))
    (label, first), *others = options
    why = [
        small_boxes(track, next_box=choices.box),
        hint(_reason(track, size, choices)),
        draft_field(
            f"Name a {choices.consequence.name} consequence; it cancels the whole hit",
            hit,
            "consequence",
            example="Cracked Ribs",
        )
        if choices.consequence
        else None,
    ]
    rest = div(class_="row")[[button(text, done(action)) for text, action in others]] if others else None
    return why, [rest, primary(label, done(first))]


def _sizes(hit: Hit, track: Track) -> Node:
    def size(number: int) -> Node:
        chosen = (hit.track, hit.size) == (track.name, number)
        return chip(
            number, choose(hit, track=track.name, size=number), chosen, name=f"{track.name} hit of {number}"
        )

    return [
        heading(f"A hit on {track.name}"),
        div(class_="boxes")[[size(number) for number in range(1, SIZES + 1)]],
    ]


def _reason(track: Track, size: int, choices: HitChoices) -> str:
    full = [str(box) for box in range(size, choices.box or track.boxes + 1)]
    are_full = f"Boxes {listed(full)} are full" if len(full) > 1 else f"Box {size} is full"
    if choices.box:
        return (
            f"{are_full}, so it rolls up to box {choices.box}."
            if full
            else f"A hit of {size} marks box {size}."
        )
    no_box = f"{are_full}, with none above" if full else f"{track.name} has no box {size}"
    return (
        f"{no_box}, so it takes a consequence."
        if choices.consequence
        else f"{no_box}, and no consequence is left."
    )
