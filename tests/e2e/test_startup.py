"""The loader: a first visit, and each way that start-up can fail."""

import shutil

import pytest
from playwright.sync_api import expect

from fate_pwa.host.build.workspace import NODE_MODULES
from tests.e2e.browsers import PLAIN_HTTP_HOST, START_TIMEOUT_MS, wait_until_offline_ready, wait_until_ready
from tests.e2e.hands import tab, tap
from tests.e2e.servers import StaticHost

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.6 Mobile/15E148 Safari/604.1"
)
RECORD_PROGRESS = """
    window.fractions = [];
    new MutationObserver((changes) => {
      for (const { target } of changes) if (target.id === "boot-progress") fractions.push(target.position);
    }).observe(document, { subtree: true, attributeFilter: ["value"] });
"""
# Besides its main module and the extensions, which are compiled C, Pyodide makes small modules as it starts.
RECORD_MODULES = """
    window.modules = [];
    const note = (source) => {
      if (source instanceof WebAssembly.Module) return;
      const bytes = ArrayBuffer.isView(source) ? source : new Uint8Array(source);
      if (!String.fromCharCode(...bytes.slice(0, 24)).includes("dylink")) modules.push([...bytes]);
    };
    const watched = {
      construct: (real, args) => (note(args[0]), new real(...args)),
      apply: (real, self, args) => (note(args[0]), real.apply(self, args)),
    };
    for (const name of ["Module", "compile", "instantiate"]) {
      WebAssembly[name] = new Proxy(WebAssembly[name], watched);
    }
"""
WASM_GC = 0xFB  # the first byte of each of its instructions


@pytest.fixture
def copy(site, tmp_path):
    return shutil.copytree(site, tmp_path / "site")


@pytest.fixture
def host(copy):
    with StaticHost(copy) as running:
        yield running


def visit(new_phone, url, script=None, **options):
    page = new_phone(url, **options).new_page()
    if script:
        page.add_init_script(script)
    page.goto(url)
    return page


def run_instead_of_the_app(copy, *lines):
    index = copy / "index.html"
    index.write_text(index.read_text("utf-8").replace("await start()", "; ".join(lines)), "utf-8")


def expect_failure(page, words):
    expect(page.get_by_role("button", name="Try again")).to_be_visible(timeout=START_TIMEOUT_MS)
    expect(page.locator("#boot")).to_contain_text(words)
    expect(page.locator("html[data-ready]")).to_have_count(0)


def axe_violations(page):
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run({ preload: false })")["violations"]
    return [(each["id"], [node["target"] for node in each["nodes"]]) for each in found]


def test_a_first_visit_shows_the_frame_and_real_progress(new_phone, server):
    context = new_phone(server.url)
    held = []
    context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    page = context.new_page()
    page.add_init_script(RECORD_PROGRESS)
    page.goto(server.url)

    expect(page.locator("#boot")).to_contain_text("Downloading")
    expect(page.locator("#app main")).to_be_visible()
    assert 0 < page.locator("#boot-progress").evaluate("bar => bar.position") < 0.5

    held.pop().continue_()
    wait_until_ready(page)
    fractions = page.evaluate("fractions")
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1
    expect(page.locator("#boot")).to_be_hidden()


@pytest.mark.parametrize(
    ("options", "compiles"), [({"user_agent": IPHONE}, False), ({}, True)], ids=["iPhone", "Android"]
)
def test_only_off_ios_is_a_wasm_gc_module_compiled(new_phone, server, options, compiles):
    """iOS 18.3 crashes on one. Elsewhere Pyodide does compile one, which shows that this test can see it."""
    page = visit(new_phone, server.url, RECORD_MODULES, **options)
    for launch in ("fresh", "restored"):
        if launch == "restored":
            wait_until_offline_ready(page)
            page.reload()
        wait_until_ready(page)
        assert tap(page, "Roll").get_attribute("html", "data-launch") == launch
        assert any(WASM_GC in module for module in page.evaluate("modules")) == compiles


def test_it_starts_with_the_service_worker_blocked(open_phone):
    page = open_phone(service_workers="block")
    expect(page.locator("html")).to_have_attribute("data-offline", "unavailable")


def test_it_starts_over_plain_http_where_there_is_no_service_worker(open_phone, server):
    page = open_phone(f"http://{PLAIN_HTTP_HOST}:{server.port}/")
    assert not page.evaluate("isSecureContext")
    expect(page.locator("html")).to_have_attribute("data-offline", "unavailable")


@pytest.mark.parametrize(
    ("missing", "words"),
    [
        ("WebAssembly", "needs WebAssembly"),
        ("CompressionStream", "too old"),
        ("indexedDB", "store your game"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why(new_phone, host, missing, words):
    page = visit(new_phone, host.url, f"delete window.{missing}")
    expect_failure(page, words)
    assert not [path for path in host.requests if path.endswith(".wasm")]


@pytest.mark.parametrize("step", ["compileStreaming", "instantiate"])
def test_webassembly_that_will_not_start_is_reported(new_phone, server, step):
    refuse = f"WebAssembly.{step} = () => Promise.reject(new WebAssembly.CompileError())"
    expect_failure(visit(new_phone, server.url, refuse), "couldn’t start")


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        ("boot-*.js", None),
        ("pyodide-*/*.mjs", None),
        ("pyscript-*/core.js", None),
        ("pyodide-*/*.wasm", lambda content: content[:100_000]),
        ("app-*.wasm", lambda content: content[::-1]),
    ],
    ids=["no loader", "no Pyodide", "no PyScript", "cut short", "right size, wrong bytes"],
)
def test_a_broken_download_is_reported_and_can_be_retried(new_phone, copy, host, pattern, damage):
    (path,) = (copy / "assets").glob(pattern)
    whole = path.read_bytes()
    path.unlink()
    if damage:
        path.write_bytes(damage(whole))
    page = visit(new_phone, host.url)
    expect_failure(page, "didn’t download completely")

    path.write_bytes(whole)
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").tap()
    wait_until_ready(page)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("1 / 0", "couldn’t start"),
        (
            "error = OSError(); error.for_player = 'The <b>disk</b> is full.'; raise error",
            "The <b>disk</b> is",
        ),
    ],
    ids=["unexpected", "for the player"],
)
def test_an_exception_in_python_is_reported(new_phone, copy, host, problems, code, words):
    run_instead_of_the_app(copy, code)
    page = visit(new_phone, host.url, service_workers="block")
    expect_failure(page, words)
    assert axe_violations(page) == []
    assert "Traceback" in problems.pop()


def test_every_module_that_is_shipped_imports_and_every_page_opens(new_phone, copy, host):
    run_instead_of_the_app(
        copy,
        "import js, os, sys, zipfile",
        "files = lambda name: zipfile.ZipFile(f'/lib/{name}.zip').namelist()",
        "module = lambda file: file.removesuffix('.pyc').removesuffix('/__init__').replace('/', '.')",
        "modules = lambda name: [module(each) for each in files(name) if each.endswith('.pyc')]",
        "assert len(list(map(__import__, modules('app')))) > 100 and '/lib/extras.zip' not in sys.path",
        "await js.fetchScreens()",
        "names = [*modules('app'), *modules('screens'), *modules('extras')]",
        "assert len(list(map(__import__, names))) > 400",
        "from fate_pwa.browser.device import Device",
        "from fate_pwa.screens.surroundings import surroundings",
        "from fate_pwa.ui.loop import Loop",
        "app = Loop(Device(), surroundings)",
        "await app.start('')",
        "pages = [name.split('.')[2:] for name in names if name.startswith('fate_pwa.screens.')]",
        "[await app.visit('#/' + '/'.join(page)) for page in pages]",
        "assert os.listdir() == [], 'PyScript wrote out its source'",
        "await start()",
    )
    wait_until_ready(visit(new_phone, host.url, service_workers="block"))


def test_a_screen_that_is_still_to_come_is_waited_for_and_asked_for_again(new_phone, server, problems):
    context, held = new_phone(server.url, service_workers="block"), []
    context.route("**/screens-*", lambda route: held.append(route))
    page = context.new_page()
    with page.expect_request("**/screens-*", timeout=START_TIMEOUT_MS):
        page.goto(server.url)
    expect(tap(page, "Roll").locator("[data-face]")).to_have_count(4)
    page.get_by_role("link", name="Sheet").tap()
    expect(page.locator("#boot")).to_be_visible()
    held.pop().abort()
    expect(page.locator("main")).to_contain_text("didn’t download completely")
    problems.clear()

    context.unroute("**/screens-*")
    expect(tab(page, "Sheet").locator("main")).to_contain_text("Vera")
    page.reload()  # a deep link, with no offline copy
    wait_until_ready(page)
    expect(page.locator("main")).to_contain_text("Vera")


def test_a_start_that_hangs_offers_a_retry(new_phone, server):
    context = new_phone(server.url)
    context.add_init_script("window.fetch = () => new Promise(() => {})")
    context.clock.install()
    page = context.new_page()
    page.goto(server.url)
    page.clock.fast_forward("01:00")
    expect_failure(page, "taking longer than it should")


def test_the_policy_stops_injected_scripts(open_phone, problems):
    page = open_phone()
    with page.expect_console_message(lambda message: message.text.startswith("CSP violation")):
        page.evaluate("""document.body.append(
            Object.assign(document.createElement("script"), { text: "window.ran = true" }))""")
    assert page.evaluate("window.ran") is None
    assert "script-src" in problems.pop()


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_about_page_is_accessible_and_leads_back(new_phone, server, theme):
    page = visit(new_phone, f"{server.url}about.html", color_scheme=theme)
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert axe_violations(page) == []
    assert page.get_by_role("link", name="Back").evaluate("link => link.href") == f"{server.url}#/table"


def test_the_browser_finds_it_installable(open_phone, tmp_path):
    page = open_phone(profile=tmp_path)
    wait_until_offline_ready(page)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == page.url.partition("#")[0]
    widths = page.evaluate("""async () => {
        const { icons } = await (await fetch("manifest.webmanifest")).json();
        return Promise.all(icons.map(async ({ src, sizes }) =>
            [parseInt(sizes), (await createImageBitmap(await (await fetch(src)).blob())).width]));
    }""")
    assert {declared for declared, actual in widths if declared == actual} == {192, 512}


def test_the_tab_survives_chromium_sampling_its_allocations(new_phone, server):
    """It samples a few by itself. This many made it certain to crash on a switched WebAssembly stack."""
    page = new_phone(server.url).new_page()
    page.goto(server.url + "about.html")
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 4096})
    page.goto(server.url)
    wait_until_ready(page)
    assert tap(page, "Roll").locator("[data-face]").count() == 4
