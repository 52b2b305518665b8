"""On a laptop the GM's notes stay in sight, however full the scene is."""

from tests.phone import Phone, words


def test_under_a_map_and_three_foes_the_notes_stand_beside_the_scene_until_dice_need_the_room():
    gm = Phone().widen().open("#/prep").tap("The Thunder Engine", "The Airship Dock", "Open this scene")

    def where():
        assert gm.text.count("Bring Brandt in") == 1
        return "beside" if "Bring Brandt in" in words(gm.page.select_one("#beside")) else "below"

    assert where() == "below"
    gm.tap("Reveal Otto Brandt", "Start a fight")
    assert where() == "beside"
    gm.tap("Attack ")
    assert where() == "below"
