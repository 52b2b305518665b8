"""Whatever reads a sheet reads all of it: the rare fields, and those that the GM keeps back."""

import pytest
from msgspec.structs import replace

from fate_pwa.fate.characters.characters import Character, OwnTrack
from fate_pwa.fate.sheets.sheets import SHEET_FIELDS, Sheet
from fate_pwa.formats.character_file import write_character
from fate_pwa.screens.sheet import preview
from fate_pwa.table.records import Deed, put
from fate_pwa.table.secrets import reveal
from tests.means import run
from tests.phone import Phone

DRAY = Character(id="dray", name="Dray", npc=True)


def test_the_preview_has_a_word_for_every_part_of_a_sheet():
    assert preview._PARTS.keys() == {*SHEET_FIELDS, "aspects"}


@pytest.mark.parametrize(
    ("fields", "part"),
    [({"own_tracks": {"Mana": OwnTrack(3)}}, "stress tracks"), ({"ratings": {"lies": 2}}, "Good and bad at")],
)
def test_a_file_that_changes_a_rare_part_updates_the_sheet(fields, part):
    phone, changed = Phone(), replace(DRAY, **fields)
    run(phone.app.do(lambda table: Deed("Dray came in", [put(DRAY)])))
    phone.open("#/sheet/paste").fill("The sheet", write_character(Sheet(changed))).tap("Preview")
    assert f"This changes {part}." in phone.text
    assert phone.tap("Add").table.get(Character, "dray") == changed


def test_the_gms_search_reads_a_veiled_sheet():
    gm = Phone()
    run(gm.app.do(lambda table: Deed("Prepared", hidden=[put(replace(DRAY, concept="Spy", veiled=True))])))
    run(gm.app.do(lambda table: reveal(table, "dray")))
    assert "concept" not in gm.table.records["dray"]
    assert gm.open("#/table/search").fill("Search", "spy").offers("Dray")
