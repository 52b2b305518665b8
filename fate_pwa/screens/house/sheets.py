"""House rules for making characters."""

from fate_pwa.formats.house_rules import read_names, read_numbers
from fate_pwa.table.state import Table

from ..app import App
from ..parts.controls import hint
from ..route import Page
from .controls import house_page, marked, number, options, written


def page(app: App) -> Page:
    table, edition = app.table, app.table.edition
    shape = "/".join(str(edition.pyramid[rating]) for rating in sorted(edition.pyramid, reverse=True))
    body = [
        number(table, "Aspects", "aspects"),
        number(table, "Refresh", "refresh", edition.aspects),
        number(table, "Free stunts", "stunts"),
        options(
            table,
            "Further stunts",
            "stunts_cost_refresh",
            [(False, "Aren’t allowed"), (True, "Cost 1 refresh")],
        ),
        written(
            marked(table, f"{edition.skill_word}, one a line", "skills"),
            "skills",
            "\n".join(edition.skills),
            "skills",
            lambda _, text: read_names(text),
            long=True,
        ),
        hint("A skill taken off the list stays on every sheet that has it."),
        written("Starting ratings, how many of each from the top", "pyramid", shape, "pyramid", _pyramid),
        None
        if edition.layout == "pyramid"
        else [number(table, "Skill points", "skill_points"), number(table, "Skill cap", "skill_cap")],
    ]
    return house_page("Characters", body)


def _pyramid(table: Table, text: str) -> dict[int, int]:
    return dict(enumerate(reversed(read_numbers(text)), table.edition.unskilled + 1))
