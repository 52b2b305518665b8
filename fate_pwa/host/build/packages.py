"""Fetches the pinned third-party packages."""

import sys
from pathlib import Path

from fate_pwa.host.build.workspace import NODE_MODULES, NPM_LOCK, ROOT, cached, fingerprint, run


def install_node_packages() -> None:
    stamp = NODE_MODULES / f".installed-{fingerprint([NPM_LOCK.read_bytes()])}"
    if not stamp.exists():
        run("npm", "ci", "--include=dev")
        stamp.touch()


def browser_wheels() -> Path:
    """A folder with the page's wheels unpacked in it."""
    requirements = ROOT / "requirements" / "browser.txt"

    def install(folder: Path) -> None:
        run(
            sys.executable,
            *("-m", "pip", "install", "--quiet", "--no-deps", "--no-compile", "--only-binary=:all:"),
            *(
                "--python-version=3.14",
                "--platform=pyemscripten_2026_0_wasm32",
                "--platform=manylinux_2_28_x86_64",
            ),
            "--ignore-requires-python",  # pip would check it against this Python, not the page's
            *("--require-hashes", "--requirement", requirements, "--target", folder),
        )

    return cached("wheels", [requirements.read_bytes()], install)
