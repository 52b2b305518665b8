"""`make test-engines`: start, roll, save and reload in WebKit and in Firefox.

Pictures go to build/engines/.
"""

import json

import pytest

from fate_pwa.host.build.site import build
from tests.e2e.servers import Server
from tests.engines.drivers import firefox, until, webkit

SETTLED = "document.documentElement.matches('[data-ready]:not([data-busy])')"
FACES = "[...document.querySelectorAll('[data-face]')].map((die) => die.dataset.face).join('')"


def start(browser, url):
    browser.open("about:blank")
    browser.open(url)
    until(
        lambda: browser.evaluate("document.documentElement.matches('[data-ready], [data-failed]')"),
        "start-up",
    )
    assert browser.evaluate("document.documentElement.matches('[data-ready]')"), browser.evaluate(
        "document.body.innerText"
    )


def tap(browser, *names):
    for name in names:
        find = f"""[...document.querySelectorAll('main [data-tap], main a')].find((each) =>
            (each.ariaLabel ?? each.textContent).startsWith({json.dumps(name)}))"""
        until(lambda find=find: browser.evaluate(f"{SETTLED} && Boolean({find})"), name)
        browser.evaluate(f"{find}.click()")
    until(lambda: browser.evaluate(SETTLED), "the tap to be saved")


def shows(browser, text):
    until(lambda: text in browser.evaluate("document.querySelector('#app').textContent"), text)


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_start_roll_save_and_reload(engine, tmp_path):
    pictures = build().parent / "engines"
    pictures.mkdir(exist_ok=True)
    with Server() as server, engine(tmp_path) as browser:
        start(browser, f"{server.url}#/sheet")
        tap(browser, "Vera Kestrel", "Health box 2", "Roll Guns", "+2: Raised in a Hangar")
        faces = browser.evaluate(FACES)
        assert len(faces) == 4
        (pictures / f"{engine.__name__}-roll.png").write_bytes(browser.screenshot())

        start(browser, f"{server.url}#/table")
        tap(browser, "Invite players")
        shows(browser, "Table link")
        until(
            lambda: browser.evaluate("document.documentElement.dataset.offline") == "ready",
            "the offline copy",
        )
        server.stop()

        start(browser, server.url)
        assert browser.evaluate(FACES) == faces
        shows(browser, "Raised in a Hangar +2")
        start(browser, f"{server.url}#/scene")
        tap(browser, "Prepare", "The Thunder Engine", "The Airship Dock", "Open this scene", "Start a fight")
        shows(browser, "Exchange 1")
        (pictures / f"{engine.__name__}-scene.png").write_bytes(browser.screenshot())
