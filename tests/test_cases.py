"""Rule cases as data: every *.jsonl in tests/cases/, or in the folder that CASES names."""

import json
import os
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

from tests import adapters

FOLDER = Path(os.environ.get("CASES") or Path(__file__).parent / "cases")
ADAPTERS = {
    name.removesuffix("_case").replace("_", "-"): adapter
    for module in pkgutil.iter_modules(adapters.__path__, "tests.adapters.")
    for name, adapter in vars(import_module(module.name)).items()
    if name.endswith("_case")
}
CASES = [
    pytest.param(file.stem, json.loads(line), id=f"{file.stem}-{number}")
    for file in sorted(FOLDER.glob("*.jsonl"))
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
    if line.strip()
]


def test_there_are_cases():
    assert CASES, f"No cases in {FOLDER}"


@pytest.mark.parametrize(("kind", "case"), CASES)
def test_rule(kind, case):
    assert kind in ADAPTERS, f"Unknown kind of case: {kind}"
    assert ADAPTERS[kind](**case["given"]) == case["expect"]
