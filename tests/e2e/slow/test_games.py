"""Each game is first opened with no network, from the precached archives."""

import pytest

from fate_pwa.screens.games.shelf import SHELF
from tests.e2e.browsers import wait_until_offline_ready, wait_until_ready
from tests.e2e.hands import faults, settled, tap, visit


def d20_chase(page):
    tap(page, "Start a chase", "Raise…", "Roll the stunt")
    total = page.get_by_label("Total of Target 1", exact=True)
    total.fill("20")
    total.press("Enter")
    tap(settled(page), "Move everyone")
    return "Target 1 runs 30 ft"


def symbol_dice(page):
    tap(page, "From ratings", "Use these dice", "Add Boost…", "Roll 5 dice")
    assert page.get_by_role("group", name="The roll").get_by_role("button").count() == 5
    return page.inner_text("#total")


def three_phase(page):
    tap(page, "Start with two characters", "Begin the conflict", "Roll Strength")
    assert page.get_by_role("button", name="Die: ").count() == 6
    return page.inner_text("#total")


def dogfight(page):
    tap(page, "Set up three ships", "Start the dogfight")
    for squad in ("Blue", "Gold"):
        tap(page, f"Plan for {squad}", "Show my dials")
        for dial in page.locator(".dial").all():
            dial.get_by_label("2 straight").click()
            settled(page)
        assert not faults(page)
        tap(page, "Ready: hide them")
    tap(page, *["Reveal its dial", "Focus"] * 3, "No attack", "No attack")
    tap(page, "Fire 2 against 2", "Roll the defence")
    page.click("#primary")
    tap(settled(page), "Next round")
    return "Round 2"


def medieval(page):
    tap(page, "Roll up a party", "Make a roll", "Roll Luck and d100", "Partial success", "Done")
    return "Warrior 1: Partial success"


@pytest.mark.parametrize("play", [d20_chase, symbol_dice, three_phase, dogfight, medieval])
def test_first_opened_offline_played_and_reloaded(open_phone, server, play):
    page = open_phone()
    wait_until_offline_ready(page)
    page.context.set_offline(True)
    server.stop()

    shown = play(tap(visit(page, "#/games"), f"{SHELF[play.__name__].title}…"))
    before = page.inner_text("#app .body")
    assert shown in page.inner_text("#app")
    assert not faults(page)

    page.reload()
    wait_until_ready(page)
    assert page.inner_text("#app .body") == before


def test_a_game_is_fetched_only_on_opening_and_a_failed_fetch_can_be_tried_again(new_phone, server):
    context, asked = new_phone(server.url, service_workers="block"), []
    context.on("request", lambda request: asked.append(request.url))
    page = context.new_page()
    page.goto(server.url)
    wait_until_ready(page)
    visit(page, "#/games").wait_for_load_state("networkidle")

    def fetched():
        return {url.rpartition("/")[2].partition("-")[0] for url in asked} & {*SHELF, "kit"}

    assert fetched() == set()
    context.set_offline(True)
    assert "isn’t on this phone yet" in tap(page, "Dogfight…").inner_text("main")
    context.set_offline(False)
    assert tap(page, "Go back", "Dogfight…").inner_text("#primary") == "Set up three ships"
    assert fetched() == {"kit", "dogfight"}
