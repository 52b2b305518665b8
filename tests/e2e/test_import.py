"""Importing and printing in a real browser."""

import io
import json
import re
import subprocess

import pytest
from PIL import Image

from fate_pwa.host.build.workspace import ROOT
from tests.e2e.hands import faults, settled, tab, tap, visit
from tests.formats.fixtures import block, fari

SCAN = """import decode from "qr/decode.js"; import { readFileSync } from "node:fs";
const [width, height] = process.argv.slice(1).map(Number);
console.log(decode({ width, height, data: readFileSync(0) }));"""


def scan(png: bytes) -> str:
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    command = ["node", "--input-type=module", "--eval", SCAN, *map(str, picture.size)]
    return subprocess.check_output(command, input=picture.tobytes(), cwd=ROOT).decode().strip()


def choose(page, data: bytes):
    page.get_by_label("Import a file").set_input_files({"name": "a.json", "mimeType": "", "buffer": data})
    return settled(page)


def test_a_file_comes_in_and_goes_out(open_phone):
    page = tab(open_phone(), "Sheet")
    choose(page, b"[" * 100_000).get_by_text("nested more than 64").first.wait_for()

    sheet = fari()
    picture = block("Text", "Face", '<img src="https://pictures.example/ida.png">Weathered')
    sheet["pages"][0]["rows"][0]["columns"][0]["sections"].append({"label": "Looks", "blocks": [picture]})
    choose(page, json.dumps(sheet, ensure_ascii=False).encode("utf-8-sig"))
    page.get_by_text("Looks · Face: Weathered").wait_for()
    assert faults(page) == []
    tap(page, "Add").reload()
    page.get_by_role("heading", name="Ida Marsh").wait_for()

    tap(page, "Edit", "Export or print…", "Plain text")
    with page.expect_download() as saving:
        tap(page, "Save as a file")
    assert saving.value.suggested_filename == "Ida Marsh.txt"
    choose(visit(page, "#/sheet/characters"), saving.value.path().read_bytes())
    page.get_by_text("This changes nothing").wait_for()


@pytest.mark.slow
def test_each_paper_is_one_page_on_a4_and_on_letter(open_phone):
    page = tap(tab(open_phone(), "Sheet"), "Vera…", "Characters", "Tomas…")
    for address in ("#/paper/handouts", "#/paper/cards"):
        papers = visit(page, address).locator(".paper").count()
        assert papers > 1
        assert faults(page) == []
        for size in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) == papers


@pytest.mark.slow
def test_scanning_a_hand_out_gives_its_character(open_phone):
    page = visit(
        open_phone(viewport={"width": 794, "height": 1123}, device_scale_factor=2), "#/paper/handouts"
    )
    page.emulate_media(media="print")
    link = scan(page.get_by_role("img", name="Tomas Reyes as a QR code").screenshot())
    player = tap(open_phone(link), "Add")
    player.get_by_role("heading", name="Tomas Reyes").wait_for()
    player.get_by_text("Doors Are a Suggestion").wait_for()
