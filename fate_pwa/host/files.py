"""The built site on disk."""

import shutil
from pathlib import Path, PurePath

# Not the mimetypes module: its answers depend on the machine, and browsers refuse a mistyped module.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def media_type(path: str) -> str:
    return MEDIA_TYPES.get(PurePath(path).suffix, "application/octet-stream")


def built_site() -> Path:
    """The copy inside an installed wheel, or the checkout's own build."""
    here = Path(__file__).parent
    packaged = here / "site"
    return packaged if packaged.is_dir() else here.parents[1] / "build" / "site"


def export(site: Path, target: Path) -> None:
    """Copy the site into a new or empty folder, or over an earlier export. Nothing is deleted."""
    if (target / "index.html").exists() and not (target / "host.json").exists():
        raise FileExistsError(f"{target} holds another site's index.html. Choose another folder.")
    shutil.copytree(site, target, dirs_exist_ok=True)
