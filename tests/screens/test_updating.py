"""A phone that updates in the middle of something carries on from there."""

import pytest

from tests.phone import Phone


@pytest.mark.parametrize("page", ["act?vera", "attempt?a1", "move", "split?a1"])
def test_the_released_addresses_of_a_fight_lead_to_the_scene(page):
    phone = Phone(f"#/scene/{page}")
    assert phone.fragment == "#/scene" and phone.offers("Add foes")
    assert phone.tap("Roll").open(f"#/scene/{page}").fragment == "#/scene"
