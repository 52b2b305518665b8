"""The yardstick: a stock PyScript page, on the runtime versions that the app ships."""

import shutil
from pathlib import Path

from fate_pwa.host.build.workspace import NODE_MODULES

PAGE = """<!doctype html>
<meta charset="utf-8">
<title>Stock PyScript</title>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>
"""


def write_stock_site(folder: Path) -> Path:
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(NODE_MODULES / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(PAGE, "utf-8")
    return folder
