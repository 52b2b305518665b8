"""Two phones with the app and no server, on one network, pair by showing each other a QR code."""

from tests.e2e.browsers import wait_until_offline_ready, wait_until_ready
from tests.e2e.camera import photo
from tests.e2e.hands import faults, tab, tap, visit
from tests.e2e.live import header_says, level, shows


def installed(host):
    server = host.serve()
    page = host.open(permissions=["camera"])
    wait_until_offline_ready(page)
    server.terminate()
    server.wait()
    return page


def pair(hosts, gm, player):
    tap(visit(gm, "#/table/pair"), "Pair a phone")
    assert not faults(gm)
    hosts[1].camera.film([photo(gm)])
    tap(tab(player, "Table"), "Scan a table")
    shows(player, "Joining pairs this phone")
    tap(player, "Join")
    assert not faults(player)
    hosts[0].camera.film([photo(player)])
    tap(gm, "Scan their answer")
    shows(gm, "Paired.")
    shows(player, "You are at My table")
    header_says(player, "2 phones live")


def test_phones_pair_by_camera_play_and_pair_again_after_a_reload(hosts):
    gm, player = map(installed, hosts)
    tap(tab(gm, "Sheet"), "Vera…")
    pair(hosts, gm, player)
    tap(tab(player, "Sheet"), "Vera…", "Health box 2")
    level(gm, player)

    player.reload()
    wait_until_ready(player)
    header_says(player, "On its own")
    tap(tab(player, "Roll"), "Guns +4", "Roll")
    pair(hosts, gm, player)
    level(gm, player)
    log = tab(gm, "Table").get_by_role("log").inner_text()
    assert "Guns +4" in log
    assert log.count("joined") == 1
