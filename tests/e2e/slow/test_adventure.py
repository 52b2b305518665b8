"""The ready-made adventure from start to end, offline, with whatever the dice give."""

from playwright.sync_api import expect

from tests.e2e.browsers import wait_until_offline_ready, wait_until_ready
from tests.e2e.hands import control, press, settled, tab, tap

MOST_STEPS = 400


def big_button(page):
    return page.locator("#primary").inner_text()


def press_until(page, done):
    """The big button is always the next thing to do."""
    for _ in range(MOST_STEPS):
        if done():
            return page
        press(page, page.locator("#primary"))
    raise AssertionError("It never ended")


def fight(page, foe):
    """A whole exchange, and then the named foe concedes, as the GM's notes have them do."""
    tap(page, "Start a fight")
    press_until(
        page, lambda: "Exchange 2" in page.inner_text("main") or big_button(page) == "End the conflict"
    )
    page.get_by_role("group", name="Turn order").get_by_role("link", name=foe).click()
    if not control(tap(page, "Sheet…"), "Back in play").count():
        tap(page, "Take a hit", "Concede", "Offer it", "Answer", "Accept")
    expect(tab(page, "Scene").locator(".token.out", has_text=foe)).to_have_count(1)
    tap(page, "More", "End the conflict")


def test_the_adventure(open_phone):
    page = open_phone()
    wait_until_offline_ready(page)
    page.context.set_offline(True)
    page.reload()
    wait_until_ready(page)

    tap(tab(page, "Scene"), "Prepare", "The Thunder Engine…", "The Stolen Lightning…", "Open this scene")
    fight(page, "Otto Brandt")

    tap(page, "Three Threads…")
    # Each has +4 or better, so the first clue is certain.
    for lead, hero in [("The prisoner", "Jack"), ("The scorched page", "Dr. Ada"), ("The word on", "Lin")]:
        tap(page, f"{lead}…", f"{hero}…")
        for _ in ("roll", "reveal"):
            tap(page, big_button(page))
        expect(page.locator(".tier.learned").first).to_contain_text("Pier 40")
        tab(page, "Scene")

    tap(page, "Down Fifth Avenue…", "Bring in Otto Brandt", "Start the chase: 10 points", "Buy pursuers…")
    tap(page, "Fair +2", "Field them…", "The finale…", "Otto Brandt", "Car", "Dramatic entrance")
    press_until(page, lambda: big_button(page) == "End the chase")
    expect(page.locator(".total")).to_contain_text("The quarry")
    tap(page, "End the chase")

    tap(tab(page, "Scene"), "The Airship Dock…", "Reveal The Engine Can Be Made to Strike Itself")
    fight(page, "Dr. Lucian Voss")
    tap(page, "The end…")
    expect(tab(settled(page), "Table").get_by_role("log")).to_contain_text("The Airship Dock ended")
    expect(control(page, "Invite players")).to_be_visible()
