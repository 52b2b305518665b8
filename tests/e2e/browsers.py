"""Chromium as a phone, for tests, screenshots and benchmarks. Run it to get a browser if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, Playwright

PHONE = {
    "viewport": {"width": 360, "height": 640},
    "is_mobile": True,
    "has_touch": True,
    "reduced_motion": "reduce",
}
START_TIMEOUT_MS = 90_000
# Loopback under another name, which the browser treats as it does a LAN address: not a secure context.
PLAIN_HTTP_HOST = "lan.test"
FEATURES_OFF = (
    # Full Chromium draws each new window's address bar as a web page, for a second of processor time.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    # Naming those replaces Playwright's own list, so here it is again.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay"),
    *("MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"),
    "ThirdPartyStoragePartitioning",
)


def system_chromium() -> str | None:
    """The browser named by $CHROMIUM, or one on the PATH. None leaves it to Playwright's own."""
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)


def _launch_options() -> dict:
    args = ["--disable-gpu", "--disable-quic", f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1"]
    args.append(f"--disable-features={','.join(FEATURES_OFF)}")
    return {"executable_path": system_chromium(), "args": args}


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(**_launch_options())


def phone_context(browser: Browser, **options) -> BrowserContext:
    return browser.new_context(**PHONE | options)


def persistent_phone_context(playwright: Playwright, profile: Path, **options) -> BrowserContext:
    """A browser of its own that keeps its data in `profile`. Closing the context quits it."""
    return playwright.chromium.launch_persistent_context(profile, **_launch_options(), **PHONE | options)


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("html[data-ready], html[data-failed]", state="attached", timeout=START_TIMEOUT_MS)
    if page.locator("html[data-failed]").count():
        raise AssertionError(f"The app didn't start: {page.inner_text('#boot-message')}")


def wait_until_offline_ready(page: Page) -> None:
    page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=START_TIMEOUT_MS)
    page.evaluate(
        """() => navigator.serviceWorker.controller ? null : new Promise((resolve) =>
            navigator.serviceWorker.addEventListener("controllerchange", () => resolve()))"""
    )


def open_app(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    page.goto(url)
    wait_until_ready(page)
    return page


if __name__ == "__main__" and not system_chromium():
    subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"], check=True)
