from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import BrowserContext, sync_playwright

from fate_pwa.host.build.site import build
from tests.e2e import browsers
from tests.e2e.servers import Server

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""


@pytest.fixture(scope="session")
def site():
    return build()


@pytest.fixture(scope="session")
def _servers(site):
    started = []
    yield started
    for each in started:
        each.stop()


@pytest.fixture
def server(_servers):
    """Shared between tests until one stops it, because a new server must compress the runtime again."""
    if not (_servers and _servers[-1].running):
        _servers.append(Server())
    return _servers[-1]


# Not for the whole session: the driver keeps an event loop running, which breaks asyncio.run() elsewhere.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="package")
def browser(playwright):
    with browsers.launch(playwright) as launched:
        yield launched


@pytest.fixture
def problems():
    """What the test's phones did wrong. A test that provokes a problem checks it and clears the list."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def new_phone(playwright, browser, problems):
    """Makes a watched context with no page yet, for tests that prepare one or expect it not to start."""
    with ExitStack() as contexts:

        def new(url, *, profile=None, **options):
            if profile:
                context = browsers.persistent_phone_context(playwright, profile, **options)
            else:
                context = browsers.phone_context(browser, **options)
            contexts.callback(context.close)
            _watch(context, url, problems)
            return context

        yield new


@pytest.fixture
def open_phone(new_phone, server):
    def open_(url=None, *, profile=None, **options):
        url = url or server.url
        return browsers.open_app(new_phone(url, profile=profile, **options), url)

    return open_


def _watch(context: BrowserContext, url: str, problems: list[str]) -> None:
    def on_request(request):
        target = urlsplit(request.url)
        if target.scheme not in ("blob", "data") and target[:2] != urlsplit(url)[:2]:
            problems.append(f"Request left the origin: {request.url}")

    def on_console(message):
        if message.type in ("error", "warning"):
            print(f"[console] {message.text}")
        # Python's uncaught exceptions reach only the console.
        if message.text.startswith("CSP violation") or "Traceback (most recent call last)" in message.text:
            problems.append(message.text)

    context.add_init_script(REPORT_VIOLATIONS)
    context.on("request", on_request)
    context.on("console", on_console)
    context.on("weberror", lambda error: problems.append(f"Page error: {error.error.stack or error.error}"))
