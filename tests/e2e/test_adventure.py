"""The ready-made adventure from start to end, offline, with whatever the dice give."""

from playwright.sync_api import expect

from tests.e2e.browsers import wait_until_offline_ready, wait_until_ready
from tests.e2e.hands import control, settled, tab, tap

MOST_STEPS = 400


def big_button(page):
    return page.locator("#primary").inner_text()


def press_until(page, done, instead=lambda label: False):
    """The big button is always the next thing to do."""
    for _ in range(MOST_STEPS):
        label = big_button(page)
        if label == done:
            return page
        if not instead(label):
            tap(page, label)
    raise AssertionError(f"Never reached {done}")


def fight(page):
    """Named foes concede rather than take a consequence, as the GM's notes have them do."""

    def give_in(label):
        return (
            label.endswith("consequence")
            and "Taken out" in page.inner_text(".dock")
            and tap(page, "Taken out")
        )

    tap(press_until(tap(page, "Start a fight"), "End the conflict", give_in), "End the conflict")


def test_the_adventure(open_phone):
    page = open_phone()
    wait_until_offline_ready(page)
    page.context.set_offline(True)
    page.reload()
    wait_until_ready(page)

    tap(tab(page, "Scene"), "Prepare", "The Thunder Engine…", "The Stolen Lightning…", "Open this scene")
    fight(page)

    tap(page, "Three Threads…")
    for lead, hero in [("The prisoner", "Tomas"), ("The scorched page", "Dr. Ada"), ("The word on", "Jack")]:
        tap(page, f"{lead}…", f"{hero}…")
        for _ in ("roll", "reveal"):
            tap(page, big_button(page))
        expect(page.get_by_text("Pier 40").first).to_be_visible()
        tab(page, "Scene")

    tap(page, "Down Fifth Avenue…", "Reveal Otto Brandt", "Start the chase: 10 points", "Buy pursuers…")
    tap(page, "Fair +2", "How many: higher", "Field them…", "Otto Brandt", "Car", "Dramatic entrance…")
    press_until(page, "End the chase")
    expect(page.locator(".total")).to_contain_text("The quarry")
    tap(page, "End the chase")

    tap(tab(page, "Scene"), "The Airship Dock…", "Reveal The Engine Can Be Made to Strike Itself")
    fight(page)
    tap(page, "More", "End the scene")
    expect(tab(settled(page), "Table").get_by_role("log")).to_contain_text("The Airship Dock ended")
    expect(control(page, "Invite players")).to_be_visible()
