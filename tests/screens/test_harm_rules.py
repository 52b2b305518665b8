"""House rules for tracks and consequence slots."""

import pytest

from tests.screens.tables import table_of


@pytest.mark.parametrize("name", ["mana", "Physical"])
def test_a_new_track_cannot_take_the_name_or_the_key_of_a_renamed_one(name):
    phone = table_of("core").open("#/house/harm")
    phone.write(phone.page.select_one("#field-track0-name"), "Mana")
    assert phone.fill("Add a track called", name).notice == "Give it a name that no other has."
    assert len(phone.fill("Add a track called", "Hull").table.edition.tracks) == 3
