"""Someone who only wants dice, a sheet and a chase meets little else. The plain numbers are b5be03d's."""

import pytest

from tests.phone import Phone, name_of, with_heroes

EDITIONS = 5  # four to choose from until there is a hero, and a fold for the rest
BEST_SKILLS = 4  # three at the top of a sheet, and a jump to the rest
INVOKE = 2  # +2 or a reroll, offered in place


def met(phone):
    """Buttons, links, fields and folds, without the tabs or what is folded away."""
    found = phone.page.select(":is(header, main) :is(a, button, input, textarea, summary):not([data-skip])")
    return [name_of(each) for each in found if each.name == "summary" or not each.find_parent("details")]


@pytest.mark.parametrize(
    ("taps", "most"),
    [
        ([], 9),
        (["Roll!"], 13),
        (["Sheet"], 10 + EDITIONS),
        (["Sheet", "New character"], 7),
        (["Sheet", "New character", "Guide me"], 6),
        (["Sheet", "Vera"], 39 + BEST_SKILLS),
        (["Sheet", "Vera", "Roll"], 11),
        (["Scene"], 6),
        (["Chase"], 7),
        (["Chase", "Start a chase"], 11),
        (["Chase", "Start a chase", "Floor it"], 10),
        (["Sheet", "Vera", "Chase", "Start a chase", "Floor it"], 11 + INVOKE),
        (["Table"], 8),
        (["Roll!", "Table"], 8),
    ],
)
def test_a_first_visit_meets_few_controls(taps, most):
    controls = met(Phone(seed=1).tap(*taps))
    assert len(controls) <= most, controls


def test_the_table_screen_links_to_the_whole_log_once_it_shows_only_a_part():
    phone = Phone().tap(*["Roll!"] * 10, "Table")
    assert not phone.offers("The whole log")
    assert phone.tap("More", "The whole log").offers("Undo: ")
    assert phone.tap("Roll", *["Roll!"] * 11, "Table").offers("The whole log")


def test_what_a_first_visit_is_spared_can_still_be_reached():
    assert Phone().tap("Table", "More", "Search").field("Search")
    assert Phone().tap("Table", "Game sheet", "A new thing").offers("Add the thing")
    gm = with_heroes("Vera")
    assert gm.tap("Characters", "New character").offers("A thing")
    assert gm.tap("Table").offers("Pause card")
