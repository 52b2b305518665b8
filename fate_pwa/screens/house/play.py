"""House rules for conflicts, chases and challenges."""

from fate_pwa.formats.house_rules import read_numbers

from ..app import App
from ..route import Page
from .controls import house_page, options, written

TURN_ORDER = [("rating", "By skill"), ("elective", "Each picks the next"), ("clockwise", "Round the table")]
MINIONS = [
    ("linked", "Linked stress, group bonus"),
    ("mob", "Mobs, +1 a member"),
    ("pairs", "One character, a box a pair"),
    ("single", "Each on their own"),
    ("none", "Off"),
]
CHASES = [("follow", "Follow the leader"), ("contest", "As a contest"), ("none", "Off")]


def page(app: App) -> Page:
    table, edition = app.table, app.table.edition
    chases = [each for each in CHASES if each[0] != "contest" or edition.contests != "none"]
    shape = "/".join(map(str, edition.ladder_shape))
    body = [
        options(table, "Turn order", "turn_order", TURN_ORDER),
        options(table, "Minions", "minions", MINIONS),
        options(table, "Chases", "chase", chases),
        options(table, "Challenge ladders", "challenge_ladders", [(True, "On"), (False, "Off")]),
        written(
            "Their boxes, from the bottom row up",
            "ladder-shape",
            shape,
            "ladder_shape",
            lambda _, text: read_numbers(text),
        )
        if edition.challenge_ladders
        else None,
    ]
    return house_page("Conflicts and challenges", body)
