import json
import re
import subprocess
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup

from fate_pwa.host.build import brotli, standard, workspace
from fate_pwa.host.build.archives import app_sources, first_part, imports_of
from fate_pwa.host.build.bytecode import compiled
from fate_pwa.host.build.import_graph import reached
from fate_pwa.host.build.notices import NOT_SHIPPED
from fate_pwa.host.build.workspace import NODE_MODULES, ROOT
from fate_pwa.screens.games.shelf import SHELF
from fate_pwa.ui.icons import ICONS


def names_in(site, archive):
    (path,) = site.glob(f"assets/{archive}-*.zip.wasm")
    with ZipFile(path) as opened:
        return set(opened.namelist())


def page(site, name):
    return BeautifulSoup((site / name).read_text("utf-8"), "html.parser")


def test_the_app_ships_as_bytecode_with_its_data_and_without_the_host(site):
    names = names_in(site, "app")
    assert {"fate_pwa/browser/start.pyc", "fate_pwa/rules/editions/classic.json"} <= names
    later = names_in(site, "screens")
    assert {"fate_pwa/screens/scene/home.pyc", "fate_pwa/fate/prep/adventure.json"} <= later
    assert len(names) + len(later) == len(names | later) == len(app_sources())
    names |= later
    assert not [name for name in names if name.endswith(".py") or name.startswith("fate_pwa/host/")]


def test_only_the_standard_modules_that_can_be_reached_are_shipped(site):
    core, extras = names_in(site, "stdlib"), names_in(site, "extras")
    shipped = core | extras
    assert "asyncio/tasks.pyc" in core
    assert {"_ast_unparse.pyc", "_pylong.pyc"} <= extras - core  # wanted only inside functions
    assert not {"unittest/case.pyc", "asyncio/windows_events.pyc", "xml/__init__.pyc"} & shipped


def test_every_module_that_the_build_names_is_in_the_standard_library():
    paths = standard.stock()
    never = " ".join(standard.NEVER_REACHED.values()).split()
    for name in (*standard.IMPORTED_LATE, *standard.FOUND_BY_NAME, *never):
        assert {f"{name.replace('.', '/')}{end}" for end in (".py", "/__init__.py")} & paths.keys(), name


def test_the_app_asks_for_no_codec_that_is_left_out():
    asked = re.findall(
        rb'(?:\.(?:en|de)code\(|encoding=|read_text\()"([\w-]+)"', b"".join(app_sources().values())
    )
    assert set(asked) <= {b"utf-8", b"utf-8-sig", b"ascii", b"latin-1"}


def test_the_first_part_holds_what_a_tap_on_roll_or_join_imports_late():
    first = first_part(app_sources())
    assert {"fate_pwa/browser/network.py", "fate_pwa/log/striking.py"} <= first.keys()
    assert not {"fate_pwa/screens/scene/prompts.py", "fate_pwa/screens/sheet/home.py"} & first.keys()


def test_imports_are_followed_through_packages_and_functions():
    sources = {
        "a/__init__.py": b"",
        "a/b/__init__.py": b"from . import c",
        "a/b/c.py": b"def late():\n    from ..d import name",
        "a/d.py": b"",
        "a/unused.py": b"",
    }
    assert reached(["a.b"], sources) == {"a", "a.b", "a.b.c", "a.d"}
    assert reached(["a.b"], sources, only_at_the_top=["a.b.c"]) == {"a", "a.b", "a.b.c"}


def test_a_file_is_compressed_again_only_when_it_changes(tmp_path, monkeypatch):
    runs = []
    monkeypatch.setattr(brotli, "BUILD", tmp_path)
    monkeypatch.setattr(brotli, "run", lambda *args, stdin: runs.append(stdin[:1]) or stdin[:1])
    same = {"assets/a.js": b"a" * 30_000, "index.html": b"i" * 30_000}
    for letter in (b"b", b"b", b"c"):
        copies = brotli.brotli_copies({**same, "assets/b.js": letter * 30_000})
    assert (copies, sorted(runs)) == ({"assets/a.js.br": b"a", "assets/b.js.br": b"c"}, [b"a", b"b", b"c"])


def test_each_game_is_a_precached_archive_and_start_up_holds_none_of_them(site):
    archives = json.loads(page(site, "index.html").select_one("#runtime").text)["games"]
    assert archives.keys() == {*SHELF, "kit"}
    worker = (site / "service-worker.js").read_text("utf-8")
    for name, archive in archives.items():
        assert archive["path"] in worker
        code = names_in(site, name)
        assert f"fate_pwa/games/{name}/__init__.pyc" in code
        others = {each for each in code if not each.startswith(f"fate_pwa/games/{name}/")}
        assert others == ({"fate_pwa/games/__init__.pyc"} if name == "kit" else set())
    start_up = names_in(site, "app") | names_in(site, "screens")
    assert not [name for name in start_up if name.startswith("fate_pwa/games")]


def test_imports_inside_functions_are_found():
    source = b"from . import near\nimport fate_pwa.rules\ndef late():\n    from urllib import parse"
    assert imports_of({"fate_pwa/a.py": source, "b.md": b"import nothing"}) == {"urllib", "urllib.parse"}


def test_a_syntax_error_stops_the_build(site, capfd):
    with pytest.raises(subprocess.CalledProcessError):
        compiled({"broken.py": b"def"})
    assert 'File "broken.py", line 1' in capfd.readouterr().err


def test_a_step_is_cached_until_its_input_changes_and_a_failed_one_never_is(tmp_path, monkeypatch):
    monkeypatch.setattr(workspace, "BUILD", tmp_path)
    runs = []
    with pytest.raises(ZeroDivisionError):
        workspace.cached("step", [b"a"], lambda _: 1 / 0)
    counts = []
    for content in (b"a", b"a", b"b"):
        workspace.cached("step", [content], runs.append)
        counts.append(len(runs))
    assert counts == [1, 1, 2]


def test_the_policy_allows_no_eval_inline_code_or_other_origin(site):
    policy = page(site, "index.html").select_one("meta[http-equiv=Content-Security-Policy]")["content"]
    assert policy.startswith("default-src 'none';")
    directives = {name: sources for name, *sources in map(str.split, policy.split(";"))}
    assert set(directives.pop("connect-src")) == {"'self'", "ws:", "wss:"}  # a relay that the GM chose
    assert directives.pop("img-src") == ["'self'", "blob:"]  # stored pictures, and never a linked one
    sources = {source for each in directives.values() for source in each}
    assert {s for s in sources if not s.startswith("'sha256-")} == {"'none'", "'self'", "'wasm-unsafe-eval'"}


def test_the_sprite_holds_each_icon_unstyled(site):
    symbols = page(site, "index.html").select("#sprite symbol")
    assert [symbol["id"] for symbol in symbols] == [f"i-{name}" for name in ICONS]
    assert all(symbol.attrs.keys() == {"id", "viewbox"} and symbol.find() for symbol in symbols)


def test_the_about_page_carries_every_notice(site):
    about = page(site, "about.html")
    assert (ROOT / "licenses/OGL-1.0a.txt").read_text("utf-8").strip() in about.text
    assert "These parts are Open Game Content" in about.text
    credited = {name.split()[0].lower() for each in about.select("summary") for name in each.text.split(", ")}
    shipped = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    assert credited >= {*shipped, "htpy", "markupsafe", "msgspec", "python", "emscripten"}


def test_the_about_page_credits_what_is_in_the_bundle_of_mqtt_and_not_its_command_line(site):
    credited = {
        name.split()[0] for each in page(site, "about.html")("summary") for name in each.text.split(", ")
    }
    bundle = (NODE_MODULES / "mqtt/dist/mqtt.js").read_text("utf-8")
    bundled = set(re.findall(r"// node_modules/((?:@[\w-]+/)?[\w.-]+)/", bundle))
    assert "mqtt-packet" in bundled & credited
    assert bundled & NOT_SHIPPED == {"ws"}  # there, only a stub that throws
    assert not credited & {"socks", "minimist"}


def test_the_page_holds_a_roll_screen_with_nothing_rolled(site):
    first = BeautifulSoup(page(site, "index.html").select_one("#first-roll").decode_contents(), "html.parser")
    assert first.select_one("#primary").text == "Roll"
    assert (len(first.select(".die")), first.select("[data-face]")) == (4, [])


def test_the_wheels_in_the_page_are_those_that_the_tests_and_the_build_use():
    def pins(name):
        return set(re.findall(r"\b(?:htpy|msgspec)==[\d.]+", (ROOT / name).read_text("utf-8")))

    assert len(pins("requirements/browser.txt")) == 2
    assert pins("requirements/browser.txt") == pins("requirements/dev.txt") == pins("pyproject.toml")


def test_the_lock_file_holds_no_download_address():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
