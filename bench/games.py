"""From a tap until its page is drawn: opening a game, and the odds of a large pool against a small one."""

from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from bench.launch import THROTTLE, TIMED_TAP, throttle
from fate_pwa.host.build.site import build
from tests.e2e import browsers
from tests.e2e.hands import control, tap, visit
from tests.e2e.servers import Server

RUNS = 9
LAUNCHES = 5
BY_A_LINK = f"""() => ({TIMED_TAP})({{ click: () => location.assign("#/games/play?dogfight") }})"""
KINDS = ("Proficiency", "Ability", "Boost", "Challenge", "Difficulty", "Setback")


def timed(page: Page, name: str) -> float:
    return float(control(page, name).evaluate(TIMED_TAP))


def adding_a_die(page: Page, size: int) -> float:
    """The tap that brings a mixed pool to `size` dice and shows its odds."""
    tap(page, "Clear the pool", *(f"Add {KINDS[index % len(KINDS)]}…" for index in range(size - 1)))
    times = []
    for _ in range(RUNS):
        times.append(timed(page, "Add Ability…"))
        tap(page, "Remove Ability…")
    return median(times)


def launched(browser: Browser, url: str) -> Page:
    page = browsers.open_app(browsers.phone_context(browser), url)
    browsers.wait_until_offline_ready(page)
    throttle(page.context.new_cdp_session(page))
    return page


def openings(browser: Browser, url: str) -> dict[str, float]:
    with launched(browser, url) as page:
        times = {"First game, by a link": float(page.evaluate(BY_A_LINK))}
    with launched(browser, url) as page:
        times["First game, off the shelf"] = timed(visit(page, "#/games"), "Dogfight…")
        times["Second game opened"] = timed(visit(page, "#/games"), "Symbol dice…")
        return times | {f"Odds for {size} dice": adding_a_die(page, size) for size in (2, 20)}


def main() -> None:
    build()
    with Server() as server, sync_playwright() as playwright, browsers.launch(playwright) as browser:
        runs = [openings(browser, server.url) for _ in range(LAUNCHES)]
    times = {name: median(each[name] for each in runs) for name in runs[0]}
    print(f"CPU throttled {THROTTLE}x, medians of {LAUNCHES} first visits:")
    for name, milliseconds in times.items():
        print(f"  {name:<26} {milliseconds:6.0f} ms  {milliseconds / times['Odds for 2 dice']:5.1f}x")
