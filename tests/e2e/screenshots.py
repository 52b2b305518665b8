"""Redraws the pictures in the README and the manual from the real app: `make screenshots`."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.e2e import browsers
from tests.e2e.hands import at_rest, fill, invite, tab, tap
from tests.e2e.live import join, level, shows
from tests.e2e.servers import Server

DOCS = Path(__file__).parents[2] / "docs"
MARGIN = 16
LAPTOP = {"width": 1366, "height": 768}
STAT_BLOCK = """Captain Ida Marsh
Aspects: Keeper of the Drowned Light; Salt in Every Wound
Great (+4): Shoot
Good (+3): Notice, Will
Stunts
Sea Legs: +2 to Athletics on a moving deck.
Stress: 3 physical boxes"""


def shot(page):
    at_rest(page).evaluate("document.activeElement.blur()")
    page.mouse.move(0, 0)
    return Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def save(name, *shots, margin=MARGIN):
    """Side by side. The screens have few colours, so a palette makes the file a third of the size."""
    width, height = shots[0].size
    sheet = Image.new("RGB", (len(shots) * (width + margin) + margin, height + 2 * margin), "#5b5f6e")
    for index, each in enumerate(shots):
        sheet.paste(each, (margin + index * (width + margin), margin))
    sheet = sheet.quantize(256, dither=Image.Dither.NONE)
    sheet.save(DOCS / f"{name}.png", optimize=True)


def an_evening(device):
    """The Thunder Engine, on the GM's phone and a player's."""
    gm = tap(tab(device(), "Scene"), "Prepare", "The Thunder Engine…")
    save("pictures/prepare", shot(gm), shot(tap(gm, "The Airship Dock…")))

    link = invite(gm)
    shows(gm, "asleep")
    player = fill(device(link), "Your name", "Ann")
    save("pictures/invite", shot(gm), shot(player))
    level(gm, join(player, "Ann", "Vera Kestrel"))

    tap(tab(gm, "Scene"), "More", "Prepare", "The Airship Dock…", "Open this scene")
    tap(fill(tap(gm, "New aspect"), "Aspect", "Thick With Smoke"), "Place it")
    level(gm, player)
    tap(tab(player, "Roll"), "Guns +4", "Against nothing", "Great +4", "Against Great +4")
    tap(player, "I rolled real dice…", "Die 1…", "Die 1…", "Die 3…", "Die 4…", "Die 4…", "Use these dice")
    roll = shot(player)
    save("pictures/invoke", roll, shot(tap(player, "Free +2…")))

    level(tap(gm, "Start a fight"), player)
    fight = shot(tab(player, "Scene"))
    save("pictures/fight", fight, shot(tap(player, "Attack Dr.…")))
    level(gm, tap(player, "Call it off"))

    tap(gm, "More", "End the conflict")
    level(tap(tab(gm, "Chase"), "Start a chase", "Add a pursuer", "Limousine…"), player)
    fill(tab(player, "Chase"), "The leader’s maneuver", "Through the fruit market")
    chase = shot(tap(player, "Difficulty: higher"))
    level(gm, tap(player, "Floor it…"))
    save("pictures/chase", chase, shot(gm))
    save("screens", roll, fight, chase)

    player.context.close()
    join(device(link), "Ann")
    shows(tap(tab(gm, "Table"), "Players"), "No hero")
    players = shot(gm)
    gm.get_by_role("link", name="No hero").click()
    shows(gm, "Replace")
    save("pictures/new-phone", players, shot(gm))


def a_campaign(device):
    """The Spring Tide, after its first scenes."""
    gm = tap(tab(device(), "Sheet"), "Fate Condensed", "Imani Cole…", "Characters", "Teo Lindqvist…")
    tap(tab(gm, "Scene"), "More", "Prepare", "The Spring Tide…", "Open the first scene")
    tap(tab(gm, "Table"), "Compel…", "Accept…", "Journal", "Write a note")
    tap(fill(gm, "Note", "Dray got away with the ledger, but Teo kept a page."), "Add the note")
    tap(tab(gm, "Scene"), "Across the Shoals…")
    sheet = shot(tap(tab(gm, "Table"), "Game sheet"))
    save("pictures/campaign", sheet, shot(tap(tab(gm, "Table"), "Journal")))

    fill(tap(tab(gm, "Sheet"), "Characters", "Paste a sheet"), "The sheet", STAT_BLOCK)
    save("pictures/paste", shot(gm), shot(tap(gm, "Preview")))


def the_desk(device):
    gm = tab(device(viewport=LAPTOP), "Scene")
    tap(gm, "Prepare", "The Thunder Engine…", "Open the first…", "Start a fight", "Attack Otto Brandt…")
    save("desk", shot(gm), margin=0)


def server_for_the_room():
    """With a name for guests, or the invitation would say that it works only on this computer."""
    with Server() as probe:
        port = str(probe.port)
    return Server("--port", port, "--public-url", f"http://{browsers.PLAIN_HTTP_HOST}:{port}")


def main():
    with (
        server_for_the_room() as server,
        sync_playwright() as playwright,
        browsers.launch(playwright) as browser,
    ):

        def device(url=server.url, **options):
            page = browsers.open_app(browsers.phone_context(browser, color_scheme="dark", **options), url)
            page.wait_for_selector("html:is([data-offline=ready], [data-offline=unavailable])")
            return page

        for draw in (an_evening, a_campaign, the_desk):
            draw(device)
            for context in browser.contexts:
                context.close()


if __name__ == "__main__":
    main()
