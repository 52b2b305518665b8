"""From a tap until its page is drawn: opening a game, and the odds of a large pool against a small one."""

from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench.launch import THROTTLE, TIMED_TAP, throttle
from fate_pwa.host.build.site import build
from tests.e2e import browsers
from tests.e2e.hands import control, tap, visit
from tests.e2e.servers import Server

RUNS = 9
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


def main() -> None:
    build()
    with Server() as server, sync_playwright() as playwright, browsers.launch(playwright) as browser:
        page = browsers.open_app(browsers.phone_context(browser), server.url)
        browsers.wait_until_offline_ready(page)
        visit(page, "#/games")
        throttle(page.context.new_cdp_session(page))
        times = {"First game opened": timed(page, "Dogfight…")}
        times["Second game opened"] = timed(visit(page, "#/games"), "Symbol dice…")
        times |= {f"Odds for {size} dice": adding_a_die(page, size) for size in (2, 20)}
    print(f"CPU throttled {THROTTLE}x; the odds are medians of {RUNS}:")
    for name, milliseconds in times.items():
        print(f"  {name:<20} {milliseconds:6.0f} ms  {milliseconds / times['Odds for 2 dice']:5.1f}x")
