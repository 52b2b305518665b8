"""Puts the site together in build/site/."""

import hashlib
import json
import tomllib
from pathlib import Path

from filelock import FileLock

from fate_pwa.host.build import assets, pages
from fate_pwa.host.build.archives import game_archives, python_archives
from fate_pwa.host.build.brotli import brotli_copies
from fate_pwa.host.build.languages import language_files
from fate_pwa.host.build.notices import notices
from fate_pwa.host.build.packages import browser_wheels, install_node_packages
from fate_pwa.host.build.workspace import BUILD, NODE_MODULES, ROOT, Files, read_tree, write_tree
from fate_pwa.host.files import media_type

BOOT = "static/js/boot.js"
STYLESHEET = "static/css/app.css"
# Written beside the site but never cached. Without .nojekyll, GitHub Pages rewrites a branch it publishes.
HOST_FILES = {"host.json": b"{}\n", ".nojekyll": b""}


def build() -> Path:
    site = BUILD / "site"
    BUILD.mkdir(exist_ok=True)
    # Parallel test workers each ask for a build.
    with FileLock(BUILD / "lock"):
        install_node_packages()
        files = _offline_files()
        _sync(
            site, {**files, **brotli_copies(files), "service-worker.js": service_worker(files), **HOST_FILES}
        )
    return site


def service_worker(files: Files) -> bytes:
    return assets.classic_script(
        "service-worker.js", FILES=[_record(path, files[path]) for path in sorted(files)]
    )


def _offline_files() -> Files:
    wheels = browser_wheels()
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    bundled, outputs = assets.bundle(BOOT, STYLESHEET, config["interpreter"])
    pyodide, pyscript = assets.pyodide_files(wheels), assets.pyscript_files()
    files = {**bundled, **pyodide, **pyscript, **assets.launcher_files()}

    large = {"wasm": _ending(pyodide, ".wasm")}
    for name, content in python_archives(wheels).items():
        large[name] = assets.archive_path(name, content)
        files[large[name]] = content
    shelf = {name: (assets.archive_path(name, each), each) for name, each in game_archives().items()}
    files.update(shelf.values())
    translated, languages = language_files()
    files.update(translated)

    lock = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())
    emscripten, interpreter = _ending(pyodide, ".mjs"), outputs[config["interpreter"]][0]
    stylesheet = outputs[STYLESHEET][0]
    files["index.html"] = pages.index_page(
        stylesheet=stylesheet,
        boot=outputs[BOOT][0],
        languages={tag: each.script for tag, each in languages.items()},
        modules=[*outputs[BOOT], emscripten, *sorted(pyscript), interpreter],
        runtime={
            "files": {name: _record(path, files[path]) for name, path in large.items()},
            "games": {name: _record(*archive) for name, archive in shelf.items()},
            "languages": {
                tag: {
                    "name": each.name,
                    "files": [_record(at, files[at]) for at in (each.messages, each.script)],
                }
                for tag, each in languages.items()
            },
            "emscripten": emscripten,
            "pyscript": _ending(pyscript, "/core.js"),
            "lock": {"info": lock["info"], "packages": {}},
        },
        config={**config, "interpreter": f"./{interpreter}"},
    )
    files["about.html"] = pages.about_page(stylesheet=stylesheet, notices=notices(wheels))
    return files


def _ending(files: Files, suffix: str) -> str:
    (path,) = (path for path in files if path.endswith(suffix))
    return path


def _record(path: str, content: bytes) -> dict[str, object]:
    sha256 = hashlib.sha256(content).hexdigest()
    return {"path": path, "size": len(content), "sha256": sha256, "type": media_type(path)}


def _sync(folder: Path, files: Files) -> None:
    """Touch only what changed, so that a running server carries on."""
    old = read_tree(folder)
    write_tree(folder, {name: content for name, content in files.items() if old.get(name) != content})
    for name in old.keys() - files.keys():
        (folder / name).unlink()
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
