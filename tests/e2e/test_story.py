"""The main job, from a shared link to airplane mode and back."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.e2e.browsers import wait_until_offline_ready
from tests.e2e.hands import control, fill, invite, tab, tap
from tests.e2e.servers import Server, StaticHost

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
)


@pytest.fixture(params=["fate-pwa serve", "an iPhone and a static host's sub-path"])
def hosting(request, site, tmp_path):
    """The host, the app's address on it, and the phone's options."""
    if request.param == "fate-pwa serve":
        with Server() as server:
            yield server, server.url, {}
    else:
        shutil.copytree(site, tmp_path / "www/games/four-dice")
        with StaticHost(tmp_path / "www") as host:
            yield host, f"{host.url}games/four-dice/", {"user_agent": IPHONE}


def faces(page):
    return [die.get_attribute("data-face") for die in page.locator("[data-face]").all()]


def test_join_roll_invoke_take_a_hit_chase_and_carry_on_offline(open_phone, hosting, tmp_path):
    host, url, options = hosting
    gm = tap(tab(open_phone(url), "Sheet"), "Vera Kestrel…")
    tap(fill(tap(tab(gm, "Scene"), "New aspect"), "Aspect", "Thick With Smoke"), "Place it")
    link = invite(gm)
    gm.context.close()

    page = open_phone(link, profile=tmp_path / "phone", **options)
    tap(tab(tap(page, "Join"), "Sheet"), "Vera Kestrel…", "Roll Guns")
    rolled = sum({"+": 1, "0": 0, "-": -1}[face] for face in faces(page))
    assert len(faces(page)) == 4
    tap(page, "Free +2: Thick With Smoke", "+2: Raised in a Hangar")
    expect(page.locator("#total")).to_contain_text(f"+{4 + rolled + 4}")
    tap(tab(page, "Sheet"), "Take a hit", "Health hit of 2", "Mark box 2")
    tap(tab(page, "Chase"), "Start a chase", "Floor it", "Mark the damage")
    last_exchange = page.get_by_text("Last exchange").inner_text()
    wait_until_offline_ready(page)

    page.context.close()
    host.stop()
    page = open_phone(url, profile=tmp_path / "phone", offline=True, **options)

    expect(page.locator("#total")).to_contain_text(f"+{4 + rolled + 4}")
    expect(control(page, "9 fate points")).to_be_visible()
    expect(tab(page, "Chase").get_by_text("Last exchange")).to_have_text(last_exchange)
    tap(tab(page, "Sheet"), "Take a hit", "Health hit of 2", "Mark box 3", "Undo")
    expect(control(page, "Health box 2")).to_have_attribute("aria-pressed", "true")
    expect(control(page, "Health box 3")).to_have_attribute("aria-pressed", "false")
    tap(tab(page, "Roll"), "Roll")
    expect(tab(page, "Scene").get_by_text("Thick With Smoke").first).to_be_visible()
    expect(tab(page, "Table").get_by_text("Ready for offline use")).to_be_visible()
