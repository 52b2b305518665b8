"""Timing a tap, and a cached launch: until the screen can be read, and until Python handles taps."""

import argparse
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, CDPSession, sync_playwright

from tests.e2e.browsers import START_TIMEOUT_MS, open_app, persistent_phone_context
from tests.e2e.servers import StaticHost

THROTTLE = 4
STAY_SECONDS = 5
SETTLE_SECONDS = 1  # for the last page to finish closing
# Lets the stock page, which has no service worker, launch from the HTTP cache without a request.
CACHEABLE = "max-age=86400"
# The page reads its own clock and the driver waits on one promise, so its delays stay out of the figures.
RECORD = """window.launched = new Promise((resolve, reject) => {
    let drawn = 0;
    const painted = new Promise((seen) =>
        new PerformanceObserver((list) => {
            for (const each of list.getEntriesByName("first-contentful-paint")) seen(each.startTime);
        }).observe({ type: "paint" }));
    new MutationObserver(async ([{ attributeName, target }]) => {
        const now = performance.now();
        if (attributeName === "data-early") drawn = now;
        else if (attributeName === "data-failed") reject(new Error("The page didn't start"));
        else resolve([drawn ? Math.max(drawn, await painted) : now, now]);
    }).observe(document, { subtree: true, attributeFilter: ["data-early", "data-ready", "data-failed"] });
    setTimeout(() => reject(new Error("The page took too long")), %d);
})"""
# Taps Roll as soon as it is there, and answers when a frame with its dice has been painted.
ROLL_AT_ONCE = """window.diceShown = new Promise((resolve, reject) => {
    const painted = () => new Promise(requestAnimationFrame).then(() =>
        scheduler.postTask(() => performance.now(), { priority: "user-blocking" }));
    new MutationObserver(async (_, observer) => {
        observer.disconnect();
        await painted();
        document.getElementById("primary").click();
        if (!document.querySelector(".result.early [data-face]")) reject(new Error("No dice landed"));
        resolve(await painted());
    }).observe(document, { subtree: true, attributeFilter: ["data-early"] });
})"""
# Answers how long the tap took to be saved and drawn.
TIMED_TAP = """(control) => new Promise((resolve) => {
    const root = document.documentElement, start = performance.now();
    new MutationObserver((_, observer) => {
        if (root.hasAttribute("data-busy")) return;
        observer.disconnect();
        resolve(performance.now() - start);
    }).observe(root, { attributeFilter: ["data-busy"] });
    control.click();
})"""


class Launch(NamedTuple):
    readable: float  # or, for a launch that rolls at once, when its dice are shown
    ready: float


def medians(launches: Iterable[Launch]) -> Launch:
    return Launch(*map(median, zip(*launches, strict=True)))


def runs_asked() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--runs", type=int, default=7)
    return int(parser.parse_args().runs)


@contextmanager
def launching(sites: Mapping[str, Path]) -> Iterator[tuple[BrowserContext, dict[str, str]]]:
    """A phone that keeps its caches on disk, and an address for each site, so that each has its own."""
    with ExitStack() as stack:
        keep = stack.enter_context
        urls = {name: keep(StaticHost(site, cache_control=CACHEABLE)).url for name, site in sites.items()}
        profile = Path(keep(TemporaryDirectory()))
        yield keep(persistent_phone_context(keep(sync_playwright()), profile)), urls


def throttle(session: CDPSession, rate: int = THROTTLE) -> None:
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def launch_seconds(context: BrowserContext, url: str) -> Launch:
    with context.new_page() as page:
        time.sleep(SETTLE_SECONDS)
        page.add_init_script(RECORD % START_TIMEOUT_MS)
        throttle(context.new_cdp_session(page))
        page.goto(url, wait_until="commit")
        return Launch(*(each / 1000 for each in page.evaluate("launched")))


def dice_seconds(context: BrowserContext, url: str, network: Mapping[str, object] = {}) -> Launch:
    """Until the first dice are shown, and until Python handles taps."""
    with context.new_page() as page:
        time.sleep(SETTLE_SECONDS)
        page.add_init_script(RECORD % START_TIMEOUT_MS)
        page.add_init_script(ROLL_AT_ONCE)
        throttle(session := context.new_cdp_session(page))
        if network:
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", dict(network))
        page.goto(url, wait_until="commit")
        return Launch(page.evaluate("diceShown") / 1000, page.evaluate("launched")[1] / 1000)


def use_for_a_while(context: BrowserContext, url: str) -> None:
    """Chromium keeps compiled WebAssembly only for a page that stays open, and else it is down to chance."""
    with open_app(context, url) as page:
        for tab in page.locator("nav a").all() * 3:
            tab.click()
        time.sleep(STAY_SECONDS)


def alternate(
    context: BrowserContext, urls: Mapping[str, str], runs: int, rolling: str = ""
) -> dict[str, list[Launch]]:
    """Pages take turns, so a busy spell on the machine slows them alike. `rolling` names one that rolls."""

    def launch(name: str) -> Launch:
        return (dice_seconds if name == rolling else launch_seconds)(context, urls[name])

    for url in urls.values():
        use_for_a_while(context, url)
    rounds = [{name: launch(name) for name in urls} for _ in range(runs)]
    return {name: [each[name] for each in rounds] for name in urls}
