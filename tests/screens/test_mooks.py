"""NPCs who are rated in their own words."""

import pytest

from fate_pwa.fate.campaign import skill_list
from fate_pwa.rules.edition import load_edition
from tests.live.tables import do
from tests.screens.tables import BLANK, acting, table_of


def attacked(phone, skill, good, bad):
    phone.open("#/sheet/paste")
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
        ("core", "Fight", "Szczekanie", "Siła woli i uniki", "Fight +0"),
        ("core", "Fight", "Pelear sucio", "Pensar", "Pelear sucio +2"),
        ("core", "Shoot", "Pelear, Esquivar balas", "Voluntad", "Esquivar balas +2"),
        ("core", "Fight", "Walka wręcz", "Myślenie", "Walka wręcz +2"),
        ("core", "Fight", "Bagarre de rue", "Réfléchir", "Bagarre de rue +2"),
        ("classic", "Fists", "Kämpfen", "Denken", "Kämpfen +2"),
        ("classic", "Fists", "Grandes armas de fogo", "Pensar", "Fists +0"),
        ("accelerated", "Forceful", "Combattere", "Pensare", "Combattere +2"),
    ],
)
def test_a_mook_defends_with_a_rating_of_its_own_that_fits(edition, skill, good, bad, defence):
    assert f"Thug: {defence}" in attacked(table_of(edition), skill, good, bad).open("#/table/log").text


AT_RANGE = load_edition("core").aims[1].name


@pytest.mark.parametrize(
    ("changes", "good"),
    [
        ([(skill_list.rename_skill, "Athletics", "Footwork")], "Fancy footwork"),
        ([(skill_list.toggle, "Physique", "defend", AT_RANGE)], "Sheer toughness"),
        ([(skill_list.add_skill, "Wards"), (skill_list.toggle, "Wards", "defend", AT_RANGE)], "Old wards"),
    ],
)
def test_a_mooks_defence_follows_the_tables_own_skill_list(changes, good):
    phone = table_of("core")
    for change in changes:
        do(phone, *change)
    assert f"Thug: {good} +2" in attacked(phone, "Shoot", good, "Thinking").open("#/table/log").text
