"""Pyodide with fewer exports. Every browser test runs it; these say which part broke."""

import json
import subprocess

import pytest

from fate_pwa.host.build.archives import EXTENSION
from fate_pwa.host.build.linking import trimmed
from fate_pwa.host.build.packages import browser_wheels
from fate_pwa.host.build.workspace import NODE_MODULES

STOCK = NODE_MODULES / "pyodide"
NAMES = """const [kind, path] = process.argv.slice(1);
    const module = new WebAssembly.Module(require("fs").readFileSync(path));
    console.log(JSON.stringify(WebAssembly.Module[kind](module).map((each) => each.name)));"""


def names(kind, module):
    return set(json.loads(subprocess.check_output(["node", "-e", NAMES, kind, module])))


def test_the_page_keeps_each_export_that_an_extension_imports_and_few_others(site):
    (shipped,) = site.glob("assets/pyodide-*/*.wasm")
    kept, stock = names("exports", shipped), names("exports", STOCK / shipped.name)
    needed = {name for each in browser_wheels().rglob(f"*{EXTENSION}") for name in names("imports", each)}
    assert "PyLong_FromLong" in needed
    assert needed & stock <= kept < stock
    assert len(kept) < len(stock) / 10


@pytest.mark.parametrize("part", [b"function assignWasmExports", b"mutable:true},-1)"])
def test_the_build_stops_if_emscripten_writes_its_script_another_way(part):
    script = (STOCK / "pyodide.asm.mjs").read_bytes()
    with pytest.raises(ValueError, match="to unpack"):
        trimmed(script.replace(part, b""), b"", [])
