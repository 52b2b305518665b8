"""Runs Pyodide under Node: only the page's own Python writes bytecode that the page can load."""

from pathlib import Path
from tempfile import TemporaryDirectory

from fate_pwa.host.build.workspace import HERE, Files, read_tree, run, write_tree

COMPILE = """
import marshal, pathlib
from importlib.util import MAGIC_NUMBER

for path in sorted(pathlib.Path("/job").rglob("*.py")):
    code = compile(path.read_bytes(), str(path.relative_to("/job")), "exec", optimize={optimize})
    # Flags of 1 and no hash: never compared with a source, and the same bytes at every build.
    path.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + b"\\1" + bytes(11) + marshal.dumps(code))
    path.unlink()
"""

TRACE = """
import sys

sys.path.append("/job")
for name in {modules!r}:
    if name.partition(".")[0] in {{*sys.stdlib_module_names, "pyodide", *{packages!r}}}:
        try:
            __import__(name)
        except ModuleNotFoundError:  # In "from a import b", b is seldom a module.
            pass
print(*sys.modules)
"""


def compiled(files: Files, *, optimize: int = 0, stdlib: Path | None = None) -> Files:
    """`files` with each .py replaced by its .pyc. A compiled `stdlib` makes Pyodide start sooner."""
    with TemporaryDirectory() as folder:
        write_tree(Path(folder), files)
        _run(COMPILE.format(optimize=optimize), folder, stdlib)
        return read_tree(Path(folder))


def modules_loaded_by(modules: list[str], wheels: Path) -> set[str]:
    """Everything that Pyodide has loaded once it has started and imported `modules`."""
    packages = [path.name for path in wheels.iterdir()]
    return set(_run(TRACE.format(modules=modules, packages=packages), wheels).split())


def _run(program: str, folder: str | Path, stdlib: Path | None = None) -> str:
    return run(
        "node", HERE / "pyodide.mjs", folder, *([stdlib] if stdlib else []), stdin=program.encode()
    ).decode()
