"""The finder that games are installed under."""

import sys
from importlib import invalidate_caches, metadata, util
from zipfile import ZipFile

from fate_pwa.browser import site_packages


def test_an_install_is_seen_and_no_archive_is_read_again(tmp_path, monkeypatch):
    archive, installed = tmp_path / "app.zip", tmp_path / "site-packages"
    with ZipFile(archive, "w") as opened:
        opened.writestr("archived.py", "")
        opened.writestr("game-2.dist-info/METADATA", "Version: 2")
    monkeypatch.setattr(sys, "path", [str(archive), str(installed), *sys.path])
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.setattr(site_packages, "getsitepackages", lambda: [str(installed)])
    site_packages.search_only_there()
    assert util.find_spec("game") is None

    (installed / "game-1.dist-info").mkdir(parents=True)
    (installed / "game-1.dist-info/METADATA").write_text("Version: 1")
    (installed / "game.py").touch()
    with ZipFile(archive, "a") as opened:
        opened.writestr("added.py", "")
    invalidate_caches()
    assert [bool(util.find_spec(name)) for name in ("game", "archived", "added")] == [True, True, False]
    assert metadata.version("game") == "1"
