"""Scripts, styles, icons and the vendored runtimes. Every name under assets/ carries its content's hash."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from fate_pwa.host.build.archives import EXTENSION
from fate_pwa.host.build.linking import trimmed
from fate_pwa.host.build.workspace import (
    HERE,
    NODE_MODULES,
    ROOT,
    Files,
    cached,
    contents,
    fingerprint,
    read_tree,
    run,
)

# Chromium keeps no compiled code for modules that a service worker serves. With this first line it compiles
# their functions in the background, not on the page's thread as each is first called.
EAGER = "//# allFunctionsCalledOnLoad"


def bundle(*entries: str) -> tuple[Files, dict[str, list[str]]]:
    """The bundled files, and for each entry its own path followed by those of the chunks it needs at once."""
    with TemporaryDirectory() as folder:
        outputs = json.loads(run("node", HERE / "bundle.mjs", folder, EAGER, *entries))
        files = {f"assets/{name}": content for name, content in read_tree(Path(folder)).items()}
    return files, {entry: [f"assets/{name}" for name in names] for entry, names in outputs.items()}


def classic_script(entry: str, **constants: object) -> bytes:
    defines = {name: json.dumps(value) for name, value in constants.items()}
    return run("node", HERE / "script.mjs", entry, stdin=json.dumps(defines).encode())


def pyodide_files(wheels: Path) -> Files:
    source = NODE_MODULES / "pyodide"
    names = ("pyodide.asm.mjs", "pyodide.asm.wasm")
    script, module = ((source / name).read_bytes() for name in names)
    users = [path.read_bytes() for path in (source / "pyodide.mjs", *wheels.rglob(f"*{EXTENSION}"))]
    return _vendor("pyodide", dict(zip(names, trimmed(script, module, users), strict=True)))


def pyscript_files() -> Files:
    # The error plugin's chunk is loaded even when the plugin is off.
    source, patterns = NODE_MODULES / "@pyscript/core/dist", ("core.js", "core-*.js", "error-*.js")
    return _vendor(
        "pyscript", {path.name: path.read_bytes() for each in patterns for path in source.glob(each)}
    )


def _vendor(name: str, files: Files) -> Files:
    """These files find each other by name, so the hash goes on their folder."""
    first = f"{EAGER}\n".encode()
    files = {name: first + content if name.endswith("js") else content for name, content in files.items()}
    folder = f"assets/{name}-{fingerprint(contents(files))}"
    return {f"{folder}/{name}": content for name, content in files.items()}


def archive_path(name: str, content: bytes) -> str:
    # Static hosts compress by extension: .wasm, but not .zip.
    return f"assets/{name}-{fingerprint([content])}.zip.wasm"


def launcher_files() -> Files:
    svg = (ROOT / "static/icons/icon.svg").read_bytes()
    drawn = read_tree(cached("icons", [svg], lambda out: run("node", HERE / "icons.mjs", out)))
    return {
        "manifest.webmanifest": (ROOT / "static/manifest.webmanifest").read_bytes(),
        **{f"icons/{name}": content for name, content in {"icon.svg": svg, **drawn}.items()},
    }
