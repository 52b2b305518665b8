import json

import pytest

from fate_pwa.host.build.workspace import read_tree
from fate_pwa.host.cli import main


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
