"""What is kept to be shown while Python starts, and what depends on the phone’s browser."""

from tests.means import run
from tests.phone import Phone, with_heroes
from tests.screens.tables import place


def kept(phone, which="other"):
    return phone.recall(f"screen/{which}")


def test_the_screen_is_kept_with_its_table_and_address_and_roll_keeps_its_own():
    phone = with_heroes("Vera").tap("Roll", "Roll!")
    table, rolled = phone.app.session.table_id, str(phone.html)
    phone.tap("Scene")
    assert kept(phone) == f"{table}\n#/scene\n{phone.html}"
    assert kept(phone, "roll") == f"{table}\n#/roll\n{rolled}"


def test_a_drawing_is_kept_once_it_is_painted_or_before_the_next_tap():
    phone = with_heroes("Vera").tap("Roll")
    phone.app.hears_of_paints = True
    before, rolled = kept(phone, "roll"), phone.tap("Roll!").html
    assert kept(phone, "roll") == before
    phone.tap("Scene")
    assert kept(phone, "roll").endswith(rolled)
    assert not kept(phone).endswith(phone.html)
    run(phone.app.painted())
    assert kept(phone).endswith(phone.html)


def test_a_drawing_that_was_never_painted_is_not_kept_for_the_next_seat():
    phone = place(with_heroes("Vera"), "A Hidden Trapdoor")
    phone.app.hears_of_paints = True
    phone.tap("Roll", "Roll!").open(Phone().invite()).tap("Join")
    assert "Trapdoor" not in kept(phone) + kept(phone, "roll")


def test_the_big_screen_a_game_and_a_table_link_keep_nothing():
    for address in ("#/table/screen", "#/games/play?dogfight", Phone().invite()):
        phone = place(Phone(), "A Hidden Trapdoor")
        assert "Trapdoor" in kept(phone)
        assert kept(phone.open(address)) == ""


def test_another_seat_inherits_no_screen():
    phone = place(with_heroes("Vera"), "A Hidden Trapdoor").tap("Roll", "Roll!")
    assert "Trapdoor" in kept(phone, "roll")
    phone.open(Phone().invite()).tap("Join")
    assert "Trapdoor" not in kept(phone) + kept(phone, "roll")
    phone.tap("Table", "Tables", "New table")
    assert kept(phone, "roll").partition("\n")[0] in ("", phone.app.session.table_id)


def test_the_screen_sleeps_unless_this_phone_says_otherwise():
    phone = Phone().open("#/table/awake")
    assert not phone.recall("awake")
    phone.tap("Keep it awake").reload()
    assert "stays awake" in phone.text
    assert not phone.tap("Let it sleep").recall("awake")


def test_a_chat_apps_browser_offers_the_link_until_told_to_stay():
    phone, link = Phone(), Phone().invite()
    phone.chat_app = True
    assert phone.open(link).tap("Copy this link").clipboard == link
    phone.tap("Stay here").reload()
    assert "chat app" not in phone.text
