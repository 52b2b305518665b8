"""Cached launch, from navigation until Python handles taps, beside a stock PyScript page."""

from collections.abc import Mapping

from playwright.sync_api import BrowserContext

from tests.e2e.browsers import wait_until_ready

THROTTLE = 4
# The page reads its own clock, so the driver's delays stay out of the figure.
RECORD_READY = """new MutationObserver(() => { window.readyAt ??= performance.now() })
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""


def launch_seconds(context: BrowserContext, url: str) -> float:
    with context.new_page() as page:
        page.add_init_script(RECORD_READY)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        page.goto(url)
        wait_until_ready(page)
        return float(page.evaluate("readyAt")) / 1000


def alternate(context: BrowserContext, urls: Mapping[str, str], runs: int) -> dict[str, list[float]]:
    """Pages take turns, so a busy spell on the machine slows them alike. Round one only fills caches."""
    rounds = [{name: launch_seconds(context, url) for name, url in urls.items()} for _ in range(runs + 1)]
    return {name: [each[name] for each in rounds[1:]] for name in urls}
