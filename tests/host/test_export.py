import json

import pytest

from fate_pwa.host.build.workspace import read_tree, write_tree
from fate_pwa.host.cli import main
from fate_pwa.host.files import export


def test_export_writes_the_whole_site(site, tmp_path):
    target = tmp_path / "new" / "folder"
    main(["export", str(target)])
    assert read_tree(target) == read_tree(site)
    assert json.loads((target / "host.json").read_bytes()) == {}


def test_export_replaces_an_earlier_export_and_keeps_other_files(site, tmp_path):
    main(["export", str(tmp_path)])
    (tmp_path / "index.html").write_text("an older release")
    (tmp_path / "CNAME").write_text("dice.example")
    main(["export", str(tmp_path)])
    assert read_tree(tmp_path) == {**read_tree(site), "CNAME": b"dice.example"}


def test_export_refuses_to_overwrite_another_site(site, tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(SystemExit, match="another site"):
        main(["export", str(tmp_path)])
    assert read_tree(tmp_path) == {"index.html": b"my blog"}


def earlier_export(target, listed, others=None):
    worker = json.dumps([{"path": name} for name in listed]).encode()
    write_tree(
        target, {"index.html": b"old", "host.json": b"{}", "service-worker.js": worker, **(others or {})}
    )


def test_export_removes_the_assets_of_an_earlier_export_and_nothing_else(site, tmp_path):
    old = {
        "assets/boot-0ld.js": b"old",
        "assets/pyodide-0ld/deep/a.wasm": b"old",
        "assets/mixed/a.js": b"old",
    }
    mine = {"assets/map-1a2b3c4d.png": b"mine", "assets/mixed/notes.txt": b"mine", "blog/index.html": b"mine"}
    earlier_export(tmp_path, [*old, "assets/already-gone.js", "blog/index.html"], {**old, **mine})
    main(["export", str(tmp_path)])
    assert read_tree(tmp_path) == {**read_tree(site), **mine}
    assert not (tmp_path / "assets/pyodide-0ld").exists()


def test_a_real_export_is_cleared_by_the_next_release(site, tmp_path):
    release, target = tmp_path / "release", tmp_path / "target"
    earlier_export(release, [])
    export(site, target)
    export(release, target)
    assert list((target / "assets").iterdir()) == []


def test_export_deletes_nothing_beyond_its_assets_folder(site, tmp_path):
    target = tmp_path / "site"
    write_tree(tmp_path, {"photos/a.png": b"mine", "site/CNAME": b"mine", "site/assets/a.txt": b"mine"})
    earlier_export(target, ["assets/../CNAME", "assets/../../photos/a.png", "assets/link/a.png"])
    (target / "assets/link").symlink_to(tmp_path / "photos")
    main(["export", str(target)])
    assert (target / "CNAME").is_file()
    assert (tmp_path / "photos/a.png").is_file()


def test_export_keeps_what_another_apps_service_worker_lists(site, tmp_path):
    write_tree(tmp_path, {"service-worker.js": b'["assets/theirs.js"]', "assets/theirs.js": b"theirs"})
    main(["export", str(tmp_path)])
    assert (tmp_path / "assets/theirs.js").is_file()


def test_export_names_a_relay_only_when_asked(site, tmp_path):
    main(["export", str(tmp_path), "--relay", "wss://relay.example/mqtt"])
    assert json.loads((tmp_path / "host.json").read_bytes()) == {"relay": "wss://relay.example/mqtt"}
    main(["export", str(tmp_path)])
    assert json.loads((tmp_path / "host.json").read_bytes()) == {}


@pytest.mark.parametrize(
    "url",
    [
        "",
        "relay",
        "https://a.example",
        "wss://",
        "wss://a b",
        "ws://a:port",
        "wss://a/#b",
        "wss://me:pw@a.example",
    ],
)
def test_a_bad_relay_is_refused_before_anything_is_written(site, tmp_path, capsys, url):
    with pytest.raises(SystemExit):
        main(["export", str(tmp_path), "--relay", url])
    assert "a relay's address" in capsys.readouterr().err
    assert read_tree(tmp_path) == {}
