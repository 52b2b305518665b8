from fate_pwa.screens.keeping.offer import REST
from tests.live.tables import place
from tests.means import new_means
from tests.phone import Phone, joined, with_heroes
from tests.screens.tables import add_npc, who


def played(risk, **options):
    phone = with_heroes("Vera", **options)
    phone.storage_risk = risk
    for _ in range(5):
        place(phone, "Smoke")
    return phone


def offered(phone):
    return [
        tab for tab in ("Roll", "Sheet", "Scene", "Chase", "Table") if phone.tap(tab).page.select("#keep")
    ]


def test_it_is_offered_only_where_the_browser_may_evict_and_there_is_something_to_lose():
    fresh = Phone()
    fresh.storage_risk = "ios tab"
    assert offered(fresh) == offered(played("kept")) == offered(played("ios app")) == []
    assert offered(played("evictable")) == ["Sheet", "Table"]
    assert offered(add_npc(played("evictable"), "Brute").tap("Start a fight")) == []


def test_an_answer_ends_it_for_six_days_and_until_there_is_new_work():
    now = [10**12]
    phone = played("evictable", means=new_means(now=lambda: now[0])).tap("Table", "Not now")
    phone.reload()
    now[0] += REST
    assert offered(phone) == []
    for _ in range(5):
        place(phone, "Rain")
    assert offered(phone)
    now[0] -= 1
    assert offered(phone) == []


def test_an_iphone_is_guided_from_safari_into_the_installed_app():
    safari = played("ios tab").tap("Table", "Install")
    assert "Add to Home Screen" in safari.text
    safari.tap("Back up everything", "Copy")
    app = Phone()
    app.storage_risk = "ios app"
    app.tap("Table", "Used Four Dice in Safari?", "Paste a backup").fill("The backup", safari.clipboard)
    assert who(app.tap("Preview", "Restore"), "Vera")
    assert not app.offers("Used Four Dice in Safari?")


def test_a_guest_whose_phone_keeps_no_copy_of_the_app_is_left_alone():
    guest = joined(played("kept").invite(), "Vera")
    guest.storage_risk = "evictable"
    assert offered(guest)
    guest.offline_state = "unavailable"
    assert offered(guest) == []
