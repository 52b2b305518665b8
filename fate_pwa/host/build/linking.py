"""Pyodide exports thousands of symbols for whatever extension may come. The page's extensions are known.

Emscripten binds every export at each launch, so the build drops those that nothing names. This leans on
the shape of Emscripten's script: the build stops if that changes, and `test_linking.py` runs the result.
"""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO

HEADER = 8  # bytes, before a module's first section
EXPORTS = 7  # that section's id
NAME = rb"[\w$]+"
# A variable for each export, and the function that fills them.
BINDINGS = rb"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^{}]+)\}"
# An unfilled address is -1. For each function, Emscripten then compiles a module of its own.
UNFILLED = b'GOT[symName]=new WebAssembly.Global({value:"i32",mutable:true},-1)'
NO_WEBGL = UNFILLED.replace(b"-1", b'symName.startsWith("emscripten_gl")?0:-1')


def trimmed(script: bytes, module: bytes, users: Iterable[bytes]) -> tuple[bytes, bytes]:
    """Emscripten's script and module, with the exports that the script itself or one of `users` names."""
    before, variables, bindings, after = re.split(BINDINGS, script)
    words = {word for each in (before, after, *users) for word in re.findall(NAME, each)}
    # The script puts an underscore before each C name.
    wanted = words | {word.removeprefix(b"_") for word in words}
    kept = [
        each for each in bindings.split(b";") if each.partition(b'wasmExports["')[2].split(b'"')[0] in wanted
    ]
    assigned = {each.partition(b"=")[0] for each in kept}
    head, tail = before.split(UNFILLED)
    script = b"%s%s%svar %s;function assignWasmExports(wasmExports){%s}%s" % (
        *(head, NO_WEBGL, tail),
        b",".join(each for each in variables.split(b",") if each in assigned or each in words),
        *(b";".join(kept), after),
    )
    return script, _with_exports(module, wanted)


def _with_exports(module: bytes, names: set[bytes]) -> bytes:
    source, parts = BytesIO(module), []
    parts.append(source.read(HEADER))
    while kind := source.read(1):
        section = _sized(source)
        if kind[0] == EXPORTS:
            kept = [_with_size(name) + target for name, target in _exports(section) if name in names]
            section = _leb128(len(kept)) + b"".join(kept)
        parts.append(kind + _with_size(section))
    return b"".join(parts)


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each name, and the kind and index of what it stands for."""
    source = BytesIO(section)
    for _ in range(_number(source)):
        yield _sized(source), source.read(1) + _leb128(_number(source))


def _sized(source: BytesIO) -> bytes:
    return source.read(_number(source))


def _with_size(content: bytes) -> bytes:
    return _leb128(len(content)) + content


def _number(source: BytesIO) -> int:
    (byte,) = source.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (_number(source) << 7)


def _leb128(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _leb128(number >> 7)
