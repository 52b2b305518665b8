"""Adds saved examples of today's formats: `python -m tests.keeping.examples FOLDER`."""

import json
import sys
from pathlib import Path

from tests.keeping.helpers import bin_hero, empty_bin, exported, full_table, rows, whole_log
from tests.live.tables import place
from tests.phone import joined

SAVED = Path(__file__).with_name("saved")


def write(folder):
    gm = empty_bin(full_table(seed="example"))
    for _ in range(105):  # long enough for a checkpoint
        gm.open("#/table/more").fill("Your name", "Sam").fill("Table name", "Thunder 竜")
    ann = joined(gm.invite(), "Tomas", "Ann", seed="player").tap("Health box 2", "Roll", "Roll!")
    gm.open(ann.invite()).tap("Join")
    bin_hero(place(place(place(gm, "Spy", hidden=True), "Smoke"), "Rain").tap("Undo"), "Lin")
    ann.open(gm.invite()).tap("Join", "Sheet", "Health box 1")
    files = {
        "link.txt": ann.invite(),
        "backup.json": exported(gm),
        "table.json": exported(gm, "This table, for players"),
        "preparation.json": exported(gm, "Your preparation"),
        "storage.json": json.dumps(rows(gm)),
        "expected.json": json.dumps(
            {"gm": gm.table.records, "log": whole_log(gm), "link": ann.table.records}
        ),
    }
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    write(SAVED / sys.argv[1])
