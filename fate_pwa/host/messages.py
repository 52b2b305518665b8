"""Finds every message, in the code and the data files."""

import io
import json
from collections.abc import Iterator
from contextlib import redirect_stderr
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract

from fate_pwa.rules import edition_files
from fate_pwa.rules.edition_files import texts_at

ROOT = Path(__file__).parents[2]
KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
A_LINE_EACH = "fate_pwa/games/*/reference.txt"


class Texts(NamedTuple):
    """Where JSON files hold text that the app reads with `from_data`."""

    files: str
    paths: tuple[str, ...]
    context: str | None = None


_EDITIONS = "fate_pwa/rules/editions/*.json"
DATA = (
    Texts("fate_pwa/fate/sheets/stunt_library.json", ("*.stunts.*.name", "*.stunts.*.text")),
    Texts(_EDITIONS, tuple(start + path for path in edition_files.PROSE for start in ("", "presets.*."))),
    *(
        Texts(_EDITIONS, (path, f"presets.*.{path}"), context)
        for context, path in (edition_files.KEYS | edition_files.VERBS).items()
    ),
    Texts(
        "fate_pwa/table/ready_made/*.json",
        (
            "*.concept",
            "*.aspects.@",
            "*.aspects.*.*",
            "*.stunts.*.name",
            "*.stunts.*.text",
            "*.stunts.*.needs",
        ),
    ),
    Texts(
        "fate_pwa/fate/prep/*.json",
        ("title", "records.*.name", "records.*.text", "records.*.notes", "records.*.concept"),
    ),
    Texts(
        "fate_pwa/screens/rules/topics/*.json",
        (
            *("*.title", "*.summary", "*.words", "*.passages.*"),
            *("*.passages.*.head", "*.passages.*.text", "*.passages.*.steps.*"),
        ),
    ),
)


class Found(NamedTuple):
    path: Path
    message: str | tuple[str, ...]
    context: str | None = None


def template() -> Catalog:
    catalogue = Catalog(
        project="Four Dice", fuzzy=False, header_comment="", creation_date=datetime(2026, 12, 31)
    )
    for path, message, context in (*_in_code("fate_pwa/**/*.py", "python"), *_in_scripts(), *_in_data()):
        if message:
            catalogue.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return catalogue


def in_the_loader() -> list[str]:
    return [str(each.message) for each in _in_scripts()]


def _in_scripts() -> Iterator[Found]:
    return _in_code("static/js/**/*.js", "javascript")


def _in_code(files: str, language: str) -> Iterator[Found]:
    for path in sorted(ROOT.glob(files)):
        with redirect_stderr(io.StringIO()):  # Babel takes an f-string among the arguments for the message
            found = list(extract(language, io.BytesIO(path.read_bytes()), KEYWORDS))
        yield from (Found(path, message, context) for _line, message, _comments, context in found)


def _in_data() -> Iterator[Found]:
    for files, paths, context in DATA:
        for path in sorted(ROOT.glob(files)):
            data = {"file": json.loads(path.read_bytes())}
            yield from (Found(path, text, context) for at in paths for text in texts_at(data, f"file.{at}"))
    for path in sorted(ROOT.glob(A_LINE_EACH)):
        yield from (Found(path, line.removeprefix("# ")) for line in path.read_text("utf-8").splitlines())
