"""The service worker: the offline copy and its updates, on a plain host under a sub-path."""

import shutil
import time
from collections import Counter

import pytest
from playwright.sync_api import expect

from fate_pwa.host.build.site import HOST_FILES, service_worker
from fate_pwa.host.build.workspace import read_tree, write_tree
from fate_pwa.screens.games.shelf import SHELF
from tests.e2e.browsers import START_TIMEOUT_MS, open_app, wait_until_offline_ready, wait_until_ready
from tests.e2e.servers import StaticHost

CACHED = """async () => {
    const names = (await caches.keys()).filter((name) => !name.includes("memory"));
    const opened = await Promise.all(names.map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""
# Resolves with how the new worker's install ended.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    registration.update();
    await found;
    const worker = registration.installing;
    return new Promise((resolve) => worker.addEventListener("statechange", () => resolve(worker.state)));
}"""


@pytest.fixture
def folder(site, tmp_path):
    return shutil.copytree(site, tmp_path / "www/games/dice")


@pytest.fixture
def host(folder):
    # With the HTTP cache out of the way, only the app's own caching can make these tests pass.
    with StaticHost(folder.parents[1], cache_control="no-store") as running:
        yield running


@pytest.fixture
def url(host):
    return f"{host.url}games/dice/"


@pytest.fixture
def installed(open_phone, url):
    page = open_phone(url)
    wait_until_offline_ready(page)
    return page


def offline_files(folder):
    files = {name: content for name, content in read_tree(folder).items() if not name.endswith(".br")}
    return {name: files[name] for name in files.keys() - {*HOST_FILES, "service-worker.js"}}


def publish(folder, version, *, python=None):
    """A new release, whose pages carry `version`, and which may run other Python than the app's."""
    files = offline_files(folder)
    for name in ("index.html", "about.html"):
        files[name] = files[name].replace(b"<html", f'<html data-version="{version}"'.encode())
    if python:
        files["index.html"] = files["index.html"].replace(b"await start()", python.encode())
    write_tree(folder, {**files, "service-worker.js": service_worker(files)})


def relaunch(page):
    page.reload()
    wait_until_ready(page)
    return page.get_attribute("html", "data-version")


def test_it_works_after_a_browser_restart_with_the_server_gone(open_phone, host, url, folder, tmp_path):
    page = open_phone(url, profile=tmp_path / "profile")
    wait_until_offline_ready(page)
    page.context.close()
    host.stop()

    page = open_phone(f"{url}?from=chat", profile=tmp_path / "profile")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    files = {name: each for name, each in offline_files(folder).items() if "/locale/" not in name}
    fetch_size = "async (name) => (await (await fetch(name)).blob()).size"
    assert {name: page.evaluate(fetch_size, name) for name in files} == {n: len(files[n]) for n in files}
    page.goto(f"{url}about.html")
    expect(page.get_by_role("heading", level=1)).to_have_text("About Four Dice")


def test_a_first_visit_downloads_the_large_files_once(installed, host):
    counts = Counter(path for path in host.requests if path.endswith((".wasm", ".zip")))
    assert list(counts.values()) == [1] * (6 + len(SHELF) + 1)  # the runtime’s, the games’ and their kit


def test_becoming_ready_is_announced(new_phone, url):
    context = new_phone(url)
    context.add_init_script("""window.states = [];
        addEventListener("offlinechange", () => states.push(document.documentElement.dataset.offline))""")
    page = open_app(context, url)
    wait_until_offline_ready(page)
    assert page.evaluate("states") == ["installing", "ready"]


def test_host_facts_are_never_cached(installed, folder):
    (folder / "host.json").write_text('{"lan": "changed"}')
    assert installed.evaluate("fetch('host.json').then((response) => response.json())") == {"lan": "changed"}


def test_a_failed_install_says_so_and_is_tried_again(open_phone, url, folder):
    icon = folder / "icons/icon-512.png"
    whole = icon.read_bytes()
    icon.write_bytes(whole[::-1])
    page = open_phone(url)
    expect(page.locator("html")).to_have_attribute("data-offline", "failed", timeout=START_TIMEOUT_MS)

    icon.write_bytes(whole)
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_offline_ready(page)


def test_an_update_fetches_what_changed_and_waits_to_be_applied(installed, host, url, folder):
    before = installed.evaluate(CACHED)
    publish(folder, "2")
    host.requests.clear()
    assert installed.evaluate(UPDATE) == "installed"
    fetched = {path.removeprefix("/games/dice/") for path in host.requests}
    assert fetched - {"host.json"} == {"service-worker.js", "index.html", "about.html"}
    expect(installed.locator("html[data-update]")).to_have_count(1)

    assert relaunch(installed) is None
    other_tab = open_app(installed.context, url)
    for page in (installed, other_tab):
        expect(page.locator("html[data-update]")).to_have_count(1, timeout=START_TIMEOUT_MS)
    host.stop()
    installed.evaluate("applyUpdate()")
    for page in (installed, other_tab):
        expect(page.locator("html[data-version='2'][data-ready]")).to_have_count(1, timeout=START_TIMEOUT_MS)
    expect(installed.locator("html[data-update]")).to_have_count(0)
    assert len(installed.evaluate(CACHED)) == len(before)


def test_an_update_cut_short_leaves_the_old_version_working(installed, host, folder):
    publish(folder, "2")
    (folder / "about.html").write_bytes((folder / "about.html").read_bytes()[:1000])
    assert installed.evaluate(UPDATE) == "redundant"
    expect(installed.locator("html[data-offline=ready]:not([data-update])")).to_have_count(1)
    host.stop()
    assert relaunch(installed) is None


def test_retrying_a_failed_start_applies_a_waiting_update(new_phone, url, folder, problems):
    good = read_tree(folder)
    publish(folder, "broken", python="1 / 0")
    page = new_phone(url).new_page()
    page.goto(url)
    wait_until_offline_ready(page)
    assert "ZeroDivisionError" in problems.pop()

    write_tree(folder, good)
    assert page.evaluate(UPDATE) == "installed"
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").tap()
    wait_until_ready(page)


def test_it_leaves_the_caches_of_its_neighbours_alone(installed, host, folder):
    installed.evaluate("caches.open('another app').then((cache) => cache.put('/theirs', new Response('')))")
    before = set(installed.evaluate(CACHED))
    publish(shutil.copytree(folder, folder / "beta"), "beta")
    beta = open_app(installed.context, f"{host.url}games/dice/beta/")
    wait_until_offline_ready(beta)
    assert set(beta.evaluate(CACHED)) > before


def test_it_recovers_when_a_neighbour_empties_every_cache(installed):
    before = sorted(installed.evaluate(CACHED))
    installed.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    relaunch(installed)
    give_up = time.monotonic() + START_TIMEOUT_MS / 1000
    while len(installed.evaluate(CACHED)) < len(before) and time.monotonic() < give_up:
        pass
    assert sorted(installed.evaluate(CACHED)) == before
