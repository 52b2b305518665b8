"""The page's Python, as archives that change at different rates and are needed at different times."""

import io
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from fate_pwa.host.build import standard
from fate_pwa.host.build.bytecode import compiled
from fate_pwa.host.build.import_graph import module_of, named_in, reached
from fate_pwa.host.build.workspace import NODE_MODULES, ROOT, Files, cached, contents, read_tree

APP_SUFFIXES = (".py", ".json", ".txt", ".md")
NOT_IN_THE_APP = ("host/", "games/")
GAMES = "fate_pwa/games/"
EXTENSION = "wasm32-emscripten.so"
LIBRARY_SUFFIXES = (".py", EXTENSION)
FIRST = (
    "fate_pwa.browser.imports",
    "fate_pwa.browser.start",
    "fate_pwa.screens.join.home",
    "fate_pwa.screens.roll.home",
)
# Their functions import only while a page is drawn, and a drawing can wait for the other screens.
CAN_WAIT = ("fate_pwa.screens.surroundings",)


def python_archives(wheels: Path) -> Files:
    app, libraries = app_sources(), _library_sources(wheels)
    first = first_part(app)
    pyscript = {name: code for name, code in libraries.items() if name.startswith("pyscript/")}
    always = {*imports_of(pyscript), *standard.IMPORTED_LATE}
    at_first, ever = (sorted({*imports_of(part), *always}) for part in (first, app | _game_sources()))

    def split(out: Path) -> None:
        core = standard.loaded(at_first, wheels)
        bytecode = compiled(core | standard.reachable(ever, wheels))
        (out / "stdlib").write_bytes(zipped({f"{name}c": bytecode.pop(f"{name}c") for name in core}))
        (out / "extras").write_bytes(zipped(bytecode))

    stdlib = cached("stdlib", [repr([at_first, ever]).encode(), *contents(libraries)], split)

    def packed(step: str, sources: Files) -> bytes:
        def make(out: Path) -> None:
            (out / "zip").write_bytes(zipped(compiled(sources, stdlib=stdlib / "stdlib")))

        return (cached(step, contents(sources), make) / "zip").read_bytes()

    return {
        **read_tree(stdlib),
        "libraries": packed("libraries", libraries),
        "app": packed("app", first),
        "screens": packed("screens", {name: app[name] for name in app.keys() - first.keys()}),
    }


def game_archives() -> Files:
    """One for each package in games/. `kit`, which every game needs, also has the folder's own module."""
    sources = _game_sources()

    def make(out: Path) -> None:
        packages: dict[str, Files] = {}
        for name, content in compiled(sources).items():
            package, _, inside = name.removeprefix(GAMES).partition("/")
            packages.setdefault(package if inside else "kit", {})[name] = content
        for package, files in packages.items():
            (out / package).write_bytes(zipped(files))

    return read_tree(cached("games", contents(sources), make))


def _game_sources() -> Files:
    files = read_tree(ROOT / GAMES)
    return {GAMES + name: content for name, content in files.items() if name.endswith(APP_SUFFIXES)}


def first_part(app: Files) -> Files:
    """All that Roll and Join can import, so that no tap there lacks a module, and those packages' data."""
    modules = reached(FIRST, app, only_at_the_top=CAN_WAIT)

    def owner(name: str) -> str:
        inits = (f"{folder.as_posix()}/__init__.py" for folder in Path(name).parents)
        return module_of(name if name.endswith(".py") else next(each for each in inits if each in app))

    return {name: content for name, content in app.items() if owner(name) in modules}


def app_sources() -> Files:
    return {
        f"fate_pwa/{name}": content
        for name, content in read_tree(ROOT / "fate_pwa").items()
        if name.endswith(APP_SUFFIXES) and not name.startswith(NOT_IN_THE_APP)
    }


def imports_of(sources: Files) -> set[str]:
    """What the sources import from outside themselves and the app, in functions too."""
    code = {name: source for name, source in sources.items() if name.endswith(".py")}
    names = {each for name, source in code.items() for each in named_in(name, source)}
    inside = {"fate_pwa", *(module_of(name).partition(".")[0] for name in code)}
    return {name for name in names if name.partition(".")[0] not in inside}


def _library_sources(wheels: Path) -> Files:
    pyscript = read_tree(NODE_MODULES / "@pyscript/core/src/stdlib")
    files = {**read_tree(wheels), **pyscript}
    return {name: content for name, content in files.items() if name.endswith(LIBRARY_SUFFIXES)}


def zipped(files: Files) -> bytes:
    """Stored archives open fastest. ZipInfo's fixed date keeps unchanged files out of an update."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()
