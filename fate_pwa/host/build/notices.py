"""The About page's text: our notices, and the licence of everything that the site ships."""

import json
from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

import htpy
from markdown_it import MarkdownIt
from markupsafe import Markup

from fate_pwa.host.build.workspace import NPM_LOCK, ROOT

LICENCES = ROOT / "licenses"
# Dependencies of Pyodide and mqtt.js that only Node, a command line or a type checker loads.
NOT_SHIPPED = {
    *("@types/emscripten", "@types/node", "@types/readable-stream", "@types/ws", "undici-types"),
    *("buffer-from", "commist", "concat-stream", "help-me", "minimist", "split2", "typedarray"),
    *("ip-address", "smart-buffer", "socks", "util-deprecate", "ws"),
}


def notices(wheels: Path) -> htpy.Renderable:
    names_by_text = defaultdict(list)
    for name, text in sorted([*_npm_licences(), *_wheel_licences(wheels), *_runtime_licences()]):
        names_by_text[text].append(name)
    return htpy.fragment[
        Markup(MarkdownIt().render((ROOT / "NOTICE.md").read_text("utf-8"))),
        htpy.h2["The MIT licence"],
        _licence(_text(ROOT / "LICENSE")),
        htpy.h2["The Open Game License"],
        _licence(_text(LICENCES / "OGL-1.0a.txt")),
        htpy.h2["Licences of the libraries"],
        (
            htpy.details[htpy.summary[", ".join(names)], _licence(text)]
            for text, names in names_by_text.items()
        ),
    ]


def _licence(text: str) -> htpy.Element:
    return htpy.div(".licence")[text]


def _text(*paths: Path) -> str:
    return "\n\n".join(path.read_text("utf-8").strip() for path in paths)


def _npm_licences() -> Iterator[tuple[str, str]]:
    for folder, package in json.loads(NPM_LOCK.read_bytes())["packages"].items():
        name = folder.rpartition("node_modules/")[2]
        if name and not package.get("dev") and NOT_SHIPPED.isdisjoint(f"/{folder}".split("/node_modules/")):
            yield f"{name} {package['version']}", _npm_licence(ROOT / folder)


def _npm_licence(folder: Path) -> str:
    if files := sorted(path for path in folder.iterdir() if path.name.upper().startswith("LICEN")):
        return _text(*files)
    # The package only names its licence. If licenses/ lacks that text, the build stops.
    package = json.loads((folder / "package.json").read_bytes())
    credit = f"Copyright {package['author']}\n\n" if "author" in package else ""
    return credit + _text(LICENCES / f"{package['license']}.txt")


def _wheel_licences(wheels: Path) -> Iterator[tuple[str, str]]:
    for wheel in distributions(path=[str(wheels)]):
        files = [wheels / file for file in wheel.files or () if file.name.upper().startswith("LICEN")]
        if not files:
            raise FileNotFoundError(f"The {wheel.name} wheel holds no licence")
        yield f"{wheel.name} {wheel.version}", _text(*files)


def _runtime_licences() -> Iterator[tuple[str, str]]:
    """What is inside Pyodide and mqtt.js, whose packages lack these licences."""
    for path in (LICENCES / "runtime").iterdir():
        yield path.stem, _text(path)
