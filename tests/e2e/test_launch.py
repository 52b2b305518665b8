"""A launch: the screen that stands before Python does, the image of memory, and an idle page."""

import re
from pkgutil import walk_packages

import pytest
from playwright.sync_api import expect

from fate_pwa import screens
from fate_pwa.host.build.workspace import ROOT
from fate_pwa.screens.games.shelf import SHELF
from fate_pwa.ui.app import BROKE
from fate_pwa.ui.pages import page_at
from fate_pwa.ui.route import Route
from tests.e2e.browsers import START_TIMEOUT_MS, open_app, wait_until_offline_ready, wait_until_ready
from tests.e2e.hands import at_rest, faults, fill, settled, tab, tap, visit
from tests.phone import Phone

WASM = "**/pyodide.asm.wasm"
DAMAGE_THE_IMAGE = """async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes("memory")));
    const [key] = await cache.keys();
    await cache.put(key, new Response((await (await cache.match(key)).blob()).slice(0, 100_000)));
}"""
WATCH_TIMERS = """
    window.pending = new Set();
    const stops = {
        setTimeout: "clearTimeout",
        setInterval: "clearInterval",
        requestAnimationFrame: "cancelAnimationFrame",
    };
    for (const [start, stop] of Object.entries(stops)) {
        const [realStart, realStop] = [window[start], window[stop]];
        window[start] = (work, ...rest) => {
            const id = realStart((...args) => {
                if (start !== "setInterval") pending.delete(start + id);
                work(...args);
            }, ...rest);
            pending.add(start + id);
            return id;
        };
        window[stop] = (id) => { pending.delete(start + id); realStop(id) };
    }
    window.locks = 0;
    navigator.wakeLock.request = async () =>
        (locks++, Object.assign(new EventTarget(), { release: () => locks-- }));
"""


def relaunch(page):
    page.reload()
    wait_until_ready(page)
    return page.get_attribute("html", "data-launch")


def dice(page):
    return "".join(page.locator("[data-face]").evaluate_all("dice => dice.map((die) => die.dataset.face)"))


def without_python(page, address):
    """Launches at that address, on a phone so slow that Python never comes."""
    site = page.url.partition("#")[0]
    page.goto("about:blank")
    page.route(WASM, lambda route: None)
    page.goto(site + address)
    return page.locator("#app")


@pytest.fixture
def installed(open_phone):
    page = open_phone()
    wait_until_offline_ready(page)
    return page


def test_two_launches_from_one_image_roll_different_dice(installed):
    throws = []
    for _ in range(2):
        assert relaunch(installed) == "restored"
        throws.append([dice(tap(installed, "Roll")) for _ in range(6)])
    assert {len(throw) for throw in throws[0]} == {4}
    assert installed.evaluate("fetchScreens()") is False  # they came with the launch
    assert throws[0] != throws[1]  # by chance, once in 3**24


def test_a_damaged_image_is_given_up_and_the_table_is_kept(installed, problems):
    before = dice(tap(installed, "Roll"))
    installed.evaluate(DAMAGE_THE_IMAGE)
    installed.reload()
    expect(installed.locator("html[data-ready][data-launch=fresh]")).to_have_count(
        1, timeout=START_TIMEOUT_MS
    )
    assert dice(installed) == before
    problems.clear()  # Pyodide's own complaints


def test_a_launch_after_one_that_died_while_restoring_does_without_the_image(installed):
    installed.evaluate("localStorage.setItem('four-dice/restoring', 'yes')")
    assert [relaunch(installed), relaunch(installed)] == ["fresh", "restored"]


def test_every_screen_opens_offline_from_the_image(installed, server):
    tap(tab(installed, "Sheet"), "Vera…")
    installed.context.set_offline(True)
    server.stop()
    assert relaunch(installed) == "restored"
    modules = [each.name.split(".")[2:] for each in walk_packages(screens.__path__, "fate_pwa.screens.")]
    paths = ["/".join(parts) for parts in modules if len(parts) == 2 and page_at(Route("/".join(parts)))]
    assert len(paths) > 70
    for path in paths:
        assert BROKE not in visit(installed, f"#/{path}").inner_text("#app"), path
    for game in SHELF:
        written = (ROOT / "fate_pwa/games" / game / "reference.txt").read_text("utf-8").splitlines()
        expect(visit(installed, f"#/games/play?{game}/reference").locator("#app")).to_contain_text(
            written[-1]
        )


def roll_early(page):
    """Answers the dice and the sum that the loader shows."""
    page.wait_for_function(
        "(since) => Date.now() > since + 400", arg=page.evaluate("Date.now()")
    )  # no double tap
    page.get_by_role("button", name="Roll", exact=True).tap()
    return dice(page), page.inner_text(".sum")


def test_a_first_visit_rolls_at_once_and_logs_those_rolls_though_the_tab_closed(new_phone, server):
    context = new_phone(server.url, service_workers="block")
    with context.new_page() as page:
        page.route(WASM, lambda route: None)
        page.goto(server.url)
        shown = [roll_early(page) for _ in range(3)]
        assert faults(page) == []
    for faces, words in shown:
        total = faces.count("+") - faces.count("-")
        assert (len(faces), int(re.search(r"dice (\S?\d)", words)[1].replace("−", "-"))) == (4, total)

    page = open_app(context, server.url)
    assert (dice(page), page.inner_text(".sum")) == shown[-1]
    lines = tab(page, "Table").get_by_role("listitem").all_inner_texts()
    assert len(lines) == 4  # with the table's opening
    assert all(words in line for (_, words), line in zip(shown[::-1], lines, strict=False))


def test_someone_invited_types_their_name_and_rolls_while_the_rest_arrives(new_phone, server):
    gm = Phone(origin=server.url)
    context, held = new_phone(server.url, service_workers="block"), []
    context.route(WASM, lambda route: held.append(route))
    page = context.new_page()
    with page.expect_request(WASM):
        page.goto(gm.invite())
    shown = roll_early(page)
    page.get_by_label("Your name").press_sequentially("Ro")
    assert faults(page) == []

    held.pop().continue_()
    wait_until_ready(page)
    page.keyboard.type("sa")
    tab(tap(page, "Join"), "Roll")
    assert (dice(page), page.inner_text(".sum")) == shown
    expect(tab(page, "Table").get_by_role("listitem").first).to_contain_text(f"Rosa: {shown[1]}")


def test_a_real_total_tapped_early_is_the_roll_and_a_reroll_takes_the_focus(open_phone):
    page, held = open_phone(service_workers="block"), []
    tab(tap(visit(page, "#/table/more"), "Real dice"), "Roll")
    page.route(WASM, lambda route: held.append(route))
    with page.expect_request(WASM):
        page.reload()
    page.get_by_role("button", name="Dice −3", exact=True).tap()
    expect(page.locator(".sum")).to_have_text("real dice −3")

    held.pop().continue_()
    wait_until_ready(page)
    expect(page.locator(".sum")).to_have_text("real dice −3")
    expect(tap(page, "Reroll…").locator("#asked")).to_be_focused()
    assert faults(page) == []
    expect(tap(page, "Dice +2").locator(".sum")).to_contain_text("real dice +2")


def test_the_last_screen_stands_only_at_its_own_table_and_address(open_phone):
    page = open_phone(service_workers="block")
    faces = dice(tap(page, "Roll"))
    tap(fill(tap(tab(page, "Scene"), "New aspect"), "Aspect", "A Trapdoor"), "Place it")

    expect(without_python(page, "#/scene")).to_contain_text("A Trapdoor")
    expect(page.locator("#app [data-tap]")).to_have_count(0)
    assert faults(page) == []
    page.get_by_role("link", name="Roll").tap()
    expect(page.locator("[data-face]")).to_have_count(4)
    assert dice(page) == faces

    for address in ("#/table/screen", "#/sheet"):
        expect(without_python(page, address).locator("main")).to_be_empty()
    page.evaluate("localStorage.setItem('four-dice/table', 'another')")
    expect(without_python(page, "#/scene").locator("main")).to_be_empty()


def test_a_stored_screen_can_do_nothing(new_phone, server, problems):
    page = new_phone(server.url, service_workers="block").new_page()
    page.goto(f"{server.url}about.html")
    stored = """<main style="color: red" onclick="alert()">Mine<script>window.ran = 1</script>
        <meta http-equiv="refresh" content="0; url=about.html"><img src="icons/icon.svg"><form></form>
        <a href="about.html">Out</a><a href="#/sheet">In</a><input data-type="1" autofocus></main>"""
    page.evaluate("text => localStorage.setItem('four-dice/screen/roll', text)", f"\n#/roll\n{stored}")
    page.route(WASM, lambda route: None)
    page.goto(server.url)
    assert " ".join(page.inner_html("#app").split()) == (
        '<main>Mine <a>Out</a><a href="#/sheet">In</a><input disabled=""></main>'
    )
    # The policy objects to the two attributes even as they are parsed.
    assert all("-attr inline" in each for each in problems)
    problems.clear()


def test_a_game_that_is_slow_to_open_says_so(open_phone):
    page, held = open_phone(service_workers="block"), []
    page.route("**/dogfight-*", lambda route: held.append(route))
    with page.expect_request("**/dogfight-*"):
        visit(page, "#/games").get_by_role("link", name="Dogfight").tap()
    expect(page.get_by_text("Opening the game…")).to_be_visible()
    held.pop().continue_()
    expect(settled(page).locator("#boot")).to_be_hidden()


def test_nothing_runs_on_an_idle_page_and_the_screen_sleeps_unless_asked(new_phone, server):
    page = new_phone(server.url, reduced_motion="no-preference").new_page()
    page.add_init_script(WATCH_TIMERS)
    page.goto(server.url)
    wait_until_offline_ready(page)
    tap(tab(page, "Sheet"), "Vera…", "Roll Guns")
    for name in ("Roll", "Sheet", "Scene", "Chase", "Table"):
        at_rest(tab(page, name)).evaluate(
            "Promise.allSettled(document.getAnimations().map((each) => each.finished))"
        )
        assert page.evaluate("[...pending, ...document.getAnimations()]") == [], name

    assert page.evaluate("locks") == 0
    tab(tap(visit(page, "#/table/awake"), "Keep it awake"), "Roll")
    assert page.evaluate("locks") == 1
    tap(visit(page, "#/table/awake"), "Let it sleep")
    assert page.evaluate("locks") == 0
