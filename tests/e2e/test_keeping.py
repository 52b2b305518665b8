"""Storage in a real browser: killed, full, closed, shared by two tabs, damaged, and from other releases."""

import json
import os
import signal
from contextlib import suppress
from random import Random

from playwright.sync_api import expect

from tests.e2e.browsers import START_TIMEOUT_MS, open_app, wait_until_offline_ready, wait_until_ready
from tests.e2e.hands import control, faults, fill, settled, tab, tap, visit
from tests.e2e.test_offline_shell import folder, host, publish, url  # noqa: F401
from tests.keeping.examples import SAVED

KILLS = int(os.environ.get("KILLS", 3))
ROWS = """async ([version, rows]) => {
    const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const opening = indexedDB.open("four-dice", version ?? undefined);
    opening.onupgradeneeded = ({ oldVersion }) => oldVersion || opening.result.createObjectStore("rows");
    const db = await done(opening);
    const store = db.transaction("rows", "readwrite").objectStore("rows");
    for (const [key, row] of Object.entries(rows)) store.put(row, key);
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await done(store.transaction);
    db.close();
    return Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
}"""
NO_WORKER = {"service_workers": "block"}


def rows(page, put=None, version=None):
    """Everything in storage, after writing `put` behind the app's back."""
    return page.evaluate(ROWS, [version, put or {}])


def log(page):
    entries = visit(page, "#/table/log").get_by_role("log").get_by_role("listitem")
    lines = entries.all_inner_texts()
    while control(page, "Older").count():
        tap(page, "Older")
        lines += entries.all_inner_texts()
    return lines


def place(page, text):
    return tap(fill(visit(page, "#/scene/place"), "Aspect", text), "Place it")


def reloaded(page):
    page.reload()
    wait_until_ready(page)
    return page


def processes_of(page):
    """Those of this page's own browser, as it reports them."""
    session = page.context.browser.new_browser_cdp_session()
    return [each["id"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]]


def test_killed_straight_after_each_action_nothing_shown_as_done_is_lost(open_phone, tmp_path):
    shown = []
    for number in range(KILLS + 1):
        page = open_phone(profile=tmp_path, **NO_WORKER)
        lines = log(page)[::-1][1:]
        assert [line.strip() for line in lines] == shown
        if number == KILLS:
            break
        if number % 3 == 0:
            last = control(tab(page, "Roll"), "Roll")
        elif number % 3 == 1:
            last = control(fill(visit(page, "#/scene/place"), "Aspect", f"Card {number}"), "Place it")
        else:
            last = control(tap(visit(page, "#/sheet/characters"), "New character"), "Quick start…")
        processes = processes_of(page)
        page.evaluate("""() => { window.said = new Promise((resolve) => {
            const announcer = document.getElementById("announcer");
            const observer = new MutationObserver(() => resolve(announcer.textContent));
            observer.observe(announcer, { childList: true });
        }) }""")
        last.click()
        shown.append(page.evaluate("said"))  # the first sign that it is done, before it is even drawn
        with page.context.expect_event("close"):
            for process in processes:
                with suppress(ProcessLookupError):
                    os.kill(process, signal.SIGKILL)


def test_on_a_full_disk_the_work_is_shown_as_unsaved_exported_and_saved_later(new_phone, open_phone, server):
    page = new_phone(server.url, **NO_WORKER).new_page()
    devtools, origin = page.context.new_cdp_session(page), server.url.rstrip("/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1_500_000})
    page.add_init_script("if (self.Cache) Cache.prototype.put = async () => {}")  # room for the table
    page.goto(server.url)
    wait_until_ready(page)
    tap(visit(page, "#/sheet/characters"), "Vera…", "Edit")
    editing, unsaved, rng = page.url, page.locator("#prompt-unsaved"), Random(0)
    for _ in range(40):
        notes = rng.randbytes(49_000).hex()
        fill(page, "Notes", notes).get_by_label("Notes").blur()
        if settled(page) and unsaved.count():
            break
    expect(page.locator("#notice")).to_contain_text("storage is full")
    assert page.get_by_label("Notes").input_value() != notes
    assert faults(page) == []

    tap(page, "Export it")
    with page.expect_download() as download:
        tap(page, "Save as a file")
    other = tab(open_phone(**NO_WORKER), "Sheet")
    other.get_by_label("Import a file").set_input_files(download.value.path())
    tap(other, "Restore")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    reloaded(tap(tab(page, "Roll"), "Try again"))
    for each in (page, other):
        expect(visit(each, "#" + editing.partition("#")[2]).get_by_label("Notes")).to_have_value(notes)


def test_two_tabs_stay_in_step_and_outlive_a_dead_connection_and_a_damaged_record(new_phone, server):
    context = new_phone(server.url, **NO_WORKER)
    context.add_init_script("""const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...args) {
            window.database = this;
            return transaction.apply(this, args);
        };
        if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true);""")
    first, second = open_app(context, server.url), open_app(context, server.url)
    tab(second, "Scene")
    place(first, "Smoke")
    expect(second.locator("main")).to_contain_text("Smoke")
    assert first.evaluate("window.askedToPersist") or second.evaluate("window.askedToPersist")
    for page in (first, second):
        tab(page, "Roll").evaluate("database.close()")  # as iOS does in the background
    at = first.evaluate("Date.now()") + 500
    burst = """(at) => { window.tapped = new Promise((resolve) => setTimeout(() => {
        for (let n = 0; n < 5; n++) document.getElementById("primary").click();
        resolve();
    }, at - Date.now())) }"""
    for page in (first, second):
        page.evaluate(burst, at)
    for page in (first, second):
        page.evaluate("tapped")
        expect(visit(settled(page), "#/table/log").get_by_role("listitem")).to_have_count(12, timeout=20_000)
    assert log(first) == log(second)
    second.close()

    # The next write goes through, but is reported as failed. Trying again mustn't do it twice.
    first.evaluate("""() => { IDBTransaction.prototype.addEventListener = function (type, listener) {
        if (this.mode === "readwrite" && type === "complete") return;
        if (this.mode === "readwrite" && type === "abort") {
            delete IDBTransaction.prototype.addEventListener;
            window.misreported = true;
            type = "complete";
        }
        EventTarget.prototype.addEventListener.call(this, type, listener);
    } }""")
    assert place(first, "Rain").evaluate("misreported")

    key = next(key for key, row in rows(first).items() if "Smoke" in row)
    rows(first, {key: {"not": "text"}})
    expect(tab(reloaded(first), "Scene").locator("main")).to_contain_text("Rain")
    expect(tap(first, "See what").locator("main")).to_contain_text("one move was lost")
    assert faults(first) == []
    assert len(log(reloaded(place(first, "Fog")))) == 13


def test_saved_storage_opens_and_that_of_a_newer_release_is_refused_untouched(new_phone, server, problems):
    page = new_phone(server.url, **NO_WORKER).new_page()
    page.goto(f"{server.url}about.html")
    rows(page, json.loads((SAVED / "1/storage.json").read_text(encoding="utf-8")), version=1)
    page.goto(f"{server.url}#/scene")
    wait_until_ready(page)
    expect(page.locator("main")).to_contain_text("Otto Brandt")

    before = rows(page, version=2)
    expect(place(page, "Fog").locator("#notice")).to_contain_text("newer Four Dice")
    page.reload()
    expect(page.locator("#boot-message")).to_contain_text("newer Four Dice", timeout=START_TIMEOUT_MS)
    assert rows(page) == before
    assert all("NoStorage" in each for each in problems)
    problems.clear()


def test_an_interrupted_update_loses_nothing_and_a_whole_one_applies_at_the_next_launch(
    open_phone,
    url,  # noqa: F811
    folder,  # noqa: F811
    tmp_path,
):
    update = """async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        while (worker?.state === "installing") await new Promise((r) => worker.onstatechange = r);
        return Boolean(registration.waiting);
    }"""
    page = open_phone(url, profile=tmp_path / "profile")
    wait_until_offline_ready(page)
    before = log(place(page, "Smoke"))
    publish(folder, "2")
    whole = (folder / "about.html").read_bytes()
    (folder / "about.html").write_bytes(whole[:1000])
    assert not page.evaluate(update)
    page.context.close()

    page = open_phone(url, profile=tmp_path / "profile", offline=True)
    assert (page.get_attribute("html", "data-version"), log(page)) == (None, before)
    (folder / "about.html").write_bytes(whole)
    page.context.set_offline(False)
    assert page.evaluate(update)
    expect(control(tab(page, "Table"), "An update is ready…")).to_be_visible()
    page.context.close()

    page = open_phone(url, profile=tmp_path / "profile", offline=True)
    assert (page.get_attribute("html", "data-version"), log(page)) == ("2", before)
