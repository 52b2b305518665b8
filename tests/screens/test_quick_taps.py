"""Two taps on a stepper count twice, even if both come before the screen is drawn again."""

import pytest

from fate_pwa.fate.conflict.minions import Minions
from fate_pwa.fate.conflict.zones import LAYOUTS
from fate_pwa.ui.route import url
from tests.means import run
from tests.phone import with_heroes, words


def own_page(phone, path):
    return phone.open(url(f"sheet/{path}", phone.app.character.id, "new"))


def stunt(phone):
    return own_page(phone, "stunt").tap("I get +2 with one skill")


def companion(phone):
    return own_page(phone, "companion").fill("Name", "Pip")


def group(phone):
    phone.tap("Scene", "Add foes", "Add ")
    return phone.open(f"#/scene/group?{phone.table.all(Minions)[0].id}")


def budget(phone):
    phone.tap("Chase", "Start a chase").open("#/chase/budget")
    phone.press(phone.page.select_one(".entry"))
    return phone


@pytest.mark.parametrize(
    ("reach", "name"),
    [
        (stunt, "Amount: higher"),
        (stunt, "Uses: higher"),
        (companion, "Advances: higher"),
        (companion, "Quality: higher"),
        (group, "Quality: higher"),
        (budget, "Points left: lower"),
        (lambda phone: phone.open("#/scene/map").tap(list(LAYOUTS)[1]), "Border: higher"),
        (lambda phone: phone.open("#/house/harm"), "Health boxes: higher"),
        (lambda phone: phone.open("#/house/harm"), "Mild absorbs: higher"),
        (
            lambda phone: phone.open("#/house").tap("Diceless, with").open("#/house/dice"),
            "Dice of at least: lower",
        ),
    ],
)
def test_two_quick_taps_do_what_two_slow_ones_do(reach, name):
    quick, slow = reach(with_heroes("Vera")), reach(with_heroes("Vera"))
    number = int(quick.control(name)["data-tap"])
    for answer in [quick.app.answer(number), quick.app.answer(number)]:
        run(answer)
    once, twice = (words(slow.tap(name).control(name).parent) for _ in range(2))
    assert words(quick.control(name).parent) == twice != once
