"""A laptop runs `fate-pwa serve --lan`, and a guest on another host plays over plain HTTP."""

from tests.e2e.hands import invite, tab, tap
from tests.e2e.live import header_says, join, level, shows


def test_a_guest_plays_live_and_takes_their_character_home(hosts):
    laptop, phone = hosts
    laptop.serve("--lan")
    gm = tap(tab(laptop.open(), "Sheet"), "Vera…")
    link = invite(gm)
    assert link.startswith(f"http://{laptop.address}:")

    guest = join(phone.open(link), "Ann", "Vera")
    assert not guest.evaluate("isSecureContext")
    header_says(guest, "2 phones live")
    tap(tab(guest, "Roll"), "Guns +4", "Roll")
    level(gm, guest)
    assert "Guns +4" in gm.get_by_role("log").inner_text()

    shows(tab(guest, "Table"), "keeps no offline copy")
    with guest.expect_download() as saved:
        tap(guest, "Take my character home…", "Save…")
    assert "Vera Kestrel" in saved.value.path().read_text(encoding="utf-8")
