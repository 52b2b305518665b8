"""The phone check sees real passes and real failures, and leaves the phone as it found it."""

import re

from playwright.sync_api import expect

from tests.e2e import browsers
from tests.e2e.camera import Camera
from tests.e2e.hands import faults, invite, settled, tab, tap
from tests.e2e.live import PATIENCE, header_says

EVERY_ROW = 'adapters.read(JSON.stringify([["", "\\uffff"]]))'
# Notes what the page is given. While `held` is a promise, the camera's answer waits for it, as for a person.
WATCH = """if (location.href !== "about:blank") {
    globalThis.taken = { cameras: [], locks: [], sockets: [] };
    const { mediaDevices, wakeLock } = navigator;
    const [camera, lock] = [mediaDevices.getUserMedia.bind(mediaDevices), wakeLock.request.bind(wakeLock)];
    const noted = (list) => (each) => { list.push(each); return each; };
    mediaDevices.getUserMedia = async (wanted) => {
        globalThis.asked = true;
        await globalThis.held;
        return camera(wanted).then(noted(taken.cameras));
    };
    wakeLock.request = () => lock().then(noted(taken.locks));
    globalThis.WebSocket = class extends WebSocket {
        constructor(...args) { super(...args); taken.sockets.push(this); }
    };
}"""
# Chromium on Linux has no share sheet. This one stays open until the test closes it.
SHARE_SHEET = """() => {
    globalThis.sheets = [];
    navigator.canShare = () => true;
    navigator.share = (data) => new Promise((close, refuse) => sheets.push({ data, close, refuse }));
}"""
DROP_A_FILE = """async () => {
    const cache = await caches.open(`four-dice ${new URL(".", location.href)}`);
    return cache.delete((await cache.keys()).find(({ url }) => url.includes("about.html")));
}"""


def finds(page, **outcomes):
    for name, outcome in outcomes.items():
        expect(page.get_by_label("Report")).to_have_value(re.compile(f"{name}={outcome}"), timeout=PATIENCE)


def until(page, condition):
    page.wait_for_function(f"() => {condition}")


def test_the_check_passes_and_fails_for_real(playwright, server, tmp_path):
    args = Camera(tmp_path / "camera.y4m").args
    with playwright.chromium.launch(executable_path=browsers.system_chromium(), args=args) as browser:
        context, errors = browsers.phone_context(browser), []
        context.on("weberror", lambda each: errors.append(each.error.stack or each.error.message))
        context.add_init_script(WATCH)
        context.grant_permissions(["camera", "screen-wake-lock", "clipboard-read", "clipboard-write"])
        page = browsers.open_app(context, server.url)
        browsers.wait_until_offline_ready(page)
        tap(tab(page, "Sheet"), "Vera…")
        tap(tab(page, "Table"), "More", "About Four Dice…", "Check this phone…")
        rows = page.evaluate(EVERY_ROW)

        tap(page, "Run the check")
        finds(page, launch=r"works \d+ ms", storage="works", offline="works", relay="works", awake="works")
        finds(page, image="waiting", camera="untried")
        assert page.evaluate("taken.cameras.length") == 0
        finds(tap(page, "Try it: Camera"), camera="works")
        finds(tap(page, "Try it: Sharing a link"), link="absent")
        page.evaluate(SHARE_SHEET)
        finds(tap(page, "Try it: Sharing a file", "Try it: Sharing a file"), file="running")
        assert page.evaluate("sheets.map(({ data }) => data.files[0].name)") == ["four-dice.txt"]
        page.evaluate("sheets[0].close()")
        finds(page, file="works")
        tap(page, "Try it: Sharing a link").evaluate("sheets[1].refuse(new TypeError())")
        finds(page, link="failed")
        until(page, "taken.sockets.length === 1 && taken.sockets[0].readyState === WebSocket.CLOSED")
        assert page.evaluate("[taken.cameras[0].active, taken.locks[0].released]") == [False, True]
        assert page.evaluate(EVERY_ROW) == rows
        assert not faults(page)

        # Leaving while the browser still asks about the camera, and allowing it afterwards.
        page.evaluate("asked = false; void (held = new Promise((resolve) => { allow = resolve }))")
        until(tap(page, "Try it: Camera"), "asked")
        tap(page, "Back").evaluate("allow()")
        until(page, "taken.cameras[1]?.active === false")
        finds(tap(page, "Check this phone…"), camera="untried")

        link = invite(page)
        header_says(page, "nobody else is here")
        context.set_offline(True)
        server.stop()
        context.clear_permissions()
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        tap(tab(page, "Table"), "More", "About Four Dice…", "Check this phone…").reload()
        browsers.wait_until_ready(page)
        finds(tap(page, "Run the check"), storage="works", offline="works", image="works", relay="failed")
        finds(tap(page, "Try it: Camera"), camera="refused NotAllowedError")
        assert page.evaluate(DROP_A_FILE)
        finds(tap(page, "Run the check"), offline="failed")
        expect(page.locator("#notice")).to_contain_text(re.compile("Failed: Offline copy, Relay.* Camera"))

        report = settled(tap(page, "Copy the report")).evaluate("navigator.clipboard.readText()")
        assert "Camera: Failed" in report and "online=false" in report
        table = page.evaluate("adapters.recall('table')")
        for private in ("Vera", "My table", table, link[-16:], "localhost", "://"):
            assert private not in report

        server.restart()
        context.set_offline(False)
        finds(tap(page, "Run the check"), offline="works", relay="works")
        assert not errors, "\n".join(errors)
