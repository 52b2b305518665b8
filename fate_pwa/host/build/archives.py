"""The page's Python, as four archives that change at different rates."""

import ast
import io
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from fate_pwa.host.build.bytecode import compiled, modules_loaded_by
from fate_pwa.host.build.workspace import NODE_MODULES, ROOT, Files, cached, contents, read_tree

APP_SUFFIXES = (".py", ".json", ".txt", ".md")
NOT_IN_THE_APP = ("host/", "games/")
INSTALLER = "micropip"  # has an archive of its own, which only a game loads
LIBRARY_SUFFIXES = (".py", "wasm32-emscripten.so")
# Imported inside functions of the standard library or from C, where the build can't see it.
IMPORTED_LATE = (
    "annotationlib",
    "copy",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.utf_8_sig",
    "importlib.readers",
    "importlib.resources._adapters",
    "pkgutil",
)


def python_archives(wheels: Path) -> Files:
    app, libraries = app_sources(), _library_sources(wheels)
    pyscript = {name: code for name, code in libraries.items() if name.startswith("pyscript/")}
    named = sorted({*imports_of(app), *imports_of(pyscript), *IMPORTED_LATE} - {INSTALLER})

    stdlib = cached(
        "stdlib", [repr(named).encode(), *contents(libraries)], lambda out: _split_stdlib(out, named, wheels)
    )

    def packed(step: str, sources: Files) -> bytes:
        def make(out: Path) -> None:
            (out / "zip").write_bytes(zipped(compiled(sources, stdlib=stdlib / "stdlib")))

        return (cached(step, contents(sources), make) / "zip").read_bytes()

    return {**read_tree(stdlib), "libraries": packed("libraries", libraries), "app": packed("app", app)}


def app_sources() -> Files:
    return {
        f"fate_pwa/{name}": content
        for name, content in read_tree(ROOT / "fate_pwa").items()
        if name.endswith(APP_SUFFIXES) and not name.startswith(NOT_IN_THE_APP)
    }


def imports_of(sources: Files) -> set[str]:
    """What the sources import from outside the app, in functions too. "from a import b" gives a and a.b."""
    names: set[str] = set()
    for name, source in sources.items():
        for node in ast.walk(ast.parse(source, name)) if name.endswith(".py") else ():
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.update([node.module, *(f"{node.module}.{alias.name}" for alias in node.names)])
    return {name for name in names if not name.startswith("fate_pwa")}


def _library_sources(wheels: Path) -> Files:
    pyscript = read_tree(NODE_MODULES / "@pyscript/core/src/stdlib")
    files = {**read_tree(wheels), **pyscript}
    return {
        name: content
        for name, content in files.items()
        if name.endswith(LIBRARY_SUFFIXES) and not name.startswith(INSTALLER)
    }


def stock_stdlib() -> Files:
    with ZipFile(NODE_MODULES / "pyodide/python_stdlib.zip") as stock:
        return {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}


def module_of(path: str) -> str:
    return ".".join(PurePosixPath(path).with_suffix("").parts).removesuffix(".__init__")


def _split_stdlib(out: Path, named: list[str], wheels: Path) -> None:
    """Bytecode for what the app loads; the rest stays as source, in an archive that can come later."""
    loaded = modules_loaded_by(named, wheels)
    sources = stock_stdlib()
    needed = {name: source for name, source in sources.items() if module_of(name) in loaded}
    rest = {name: source for name, source in sources.items() if name not in needed}
    (out / "stdlib").write_bytes(zipped(compiled(needed)))
    (out / "extras").write_bytes(zipped(rest, deflate=True))


def zipped(files: Files, *, deflate: bool = False) -> bytes:
    """Stored archives open fastest. ZipInfo's fixed date keeps unchanged files out of an update."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED if deflate else ZIP_STORED)
    return buffer.getvalue()
