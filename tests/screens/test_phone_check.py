import pytest

from fate_pwa.screens.table.findings import TRIALS
from tests.air import Air
from tests.phone import Phone, with_heroes, words
from tests.pseudo import english_words, pseudo_language

CHOSEN = "wss://broker.example/mqtt?token=sesame"


def at_the_check(phone):
    return phone.tap("Table", "More", "About Four Dice", "Check this phone")


def line(phone, name):
    return words(phone.page.select_one(f"#trial-{name}"))


def finds(phone, **findings):
    phone.tried.found |= findings
    return phone.tick()


def with_a_chosen_relay():
    phone = with_heroes("Vera", air=Air()).open("#/table/relay")
    return phone.fill("Relay address", CHOSEN).tap("Use this relay")


def test_looking_tries_nothing_and_the_camera_and_sharing_wait_for_their_own_tap():
    phone = at_the_check(Phone(air=Air()))
    assert phone.tried.started == {}
    assert all("Not tried" in line(phone, name) for name in TRIALS)
    phone.tap("Run the check")
    assert phone.tried.started.keys() == {"launch", "storage", "offline", "image", "relay", "awake"}
    assert "Trying…" in line(phone, "storage") and "Not tried" in line(phone, "camera")
    phone.tap("Try it: Camera", "Try it: Sharing a link")
    assert "camera" in phone.tried.started and "file" not in phone.tried.started
    assert phone.tried.started["link"] == phone.origin


def test_only_the_chosen_relay_or_the_sites_own_is_called():
    def called(phone):
        return at_the_check(phone).tap("Run the check").tried.started.get("relay")

    assert called(Phone(air=Air(relay="relay"))) == "relay"
    assert called(Phone()) == called(Phone(air=Air(relay="https://not.a.relay"))) == ""
    assert called(with_a_chosen_relay()) == CHOSEN
    alone = with_a_chosen_relay().open("#/table/relay").tap("Keep this phone offline")
    assert called(alone) is None
    assert "Not tried You chose to keep this phone offline" in line(alone, "relay")


def test_a_failure_differs_from_what_is_absent_or_untried_and_is_told_once_all_is_in():
    phone = at_the_check(Phone()).tap("Run the check")
    phone.storage_risk = "ios tab"
    finds(phone, storage={"outcome": "works"}, relay={"outcome": "failed"}, awake={"outcome": "absent"})
    assert "Works" in line(phone, "storage") and "seven days" in line(phone, "storage")
    assert "Failed No answer" in line(phone, "relay")
    assert "Not on this browser" in line(phone, "awake")
    assert phone.notice == ""
    waiting = {"outcome": "waiting"}
    finds(phone, launch={"outcome": "works", "milliseconds": 1260}, offline=waiting, image=waiting).tick()
    assert "ready after 1.3 s" in line(phone, "launch")
    assert "Not tried" in line(phone, "image") and phone.offers("Reload the app")
    assert phone.notice == "Failed: Relay" and phone.announced.count("Failed: Relay") == 1


def test_the_report_holds_the_findings_and_the_device_and_the_table_is_untouched():
    phone = at_the_check(with_a_chosen_relay())
    rows = dict(phone.means.store.rows)
    phone.tap("Run the check", "Run the check")
    finds(phone, relay={"outcome": "works", "milliseconds": 31})
    finds(phone, camera={"outcome": "refused", "error": "NotAllowedError"}).tap("Copy the report")
    assert phone.clipboard == phone.field("Report").text
    assert "Relay: Works [relay=works 31 ms]" in phone.clipboard
    assert "Camera: Failed [camera=refused NotAllowedError]" in phone.clipboard
    assert phone.clipboard.endswith(phone.tried.device())
    member = phone.app.session.member
    for private in ("Vera", "My table", "example", "sesame", member.table_id, member.channel.secret):
        assert private not in phone.clipboard
    assert phone.means.store.rows == rows


@pytest.mark.parametrize("name", TRIALS)
def test_every_finding_is_worded_in_the_phones_language(name):
    with pseudo_language():
        phone = Phone("#/table/check")
        for outcome in TRIALS[name].meanings or ["works"]:
            finds(phone, **{name: {"outcome": outcome, "milliseconds": 5}})
            shown = phone.page.select_one(f"#trial-{name}")
            assert shown.select_one(".hint") and not english_words(shown)
