"""NPCs who are rated in their own words."""

import pytest

from tests.screens.tables import BLANK, acting, table_of


def attacked(edition, skill, good, bad):
    phone = table_of(edition).open("#/sheet/paste")
    phone.fill("The sheet", f"Ida\nRefresh: 3\nSkills: {skill} +4").tap("Preview", "Add").open(
        "#/sheet/paste"
    )
    phone.fill("The sheet", f"Thug\nBig and Bored\nSkilled (+2) at: {good}\nBad (-2) at: {bad}\nStress: OO")
    phone.tap("Preview", "Add", "Reveal", "Scene", "Start a fight")
    return acting(phone, "Ida", "Attack", f"{skill} +4").load_dice(BLANK, BLANK).tap("Attack Thug")


@pytest.mark.parametrize(
    ("edition", "skill", "good", "bad", "defence"),
    [
        ("core", "Fight", "Brawling", "Thinking", "Brawling +2"),
        ("core", "Shoot", "Brawling", "Thinking", "Athletics +0"),
        ("condensed", "Shoot", "Dodging bullets", "Thinking", "Dodging bullets +2"),
        ("condensed", "Shoot", "Barking", "Dodging", "Dodging −2"),
        ("accelerated", "Forceful", "Barking, Fighting dirty", "Thinking", "Fighting dirty +2"),
        ("accelerated", "Forceful", "Barking", "Fighting", "Fighting −2"),
        ("accelerated", "Forceful", "Barking", "Thinking", "Careful +0"),
    ],
)
def test_a_mook_defends_with_a_rating_of_its_own_that_fits(edition, skill, good, bad, defence):
    assert f"Thug: {defence}" in attacked(edition, skill, good, bad).open("#/table/log").text
