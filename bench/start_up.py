"""How fast the app starts, and how much a first visit downloads."""

import argparse
import gzip
import os
import platform
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bench.launch import THROTTLE, alternate
from bench.stock import write_stock_site
from fate_pwa.host.build.site import build
from tests.e2e import browsers
from tests.e2e.servers import StaticHost

# Lets the stock page, which has no service worker, launch from the HTTP cache without a request.
CACHEABLE = "max-age=86400"


def first_download_megabytes(site: Path, requests: list[str]) -> float:
    """The app asks for the extra standard library only once it is ready, so that marks the end."""
    end = next(index for index, path in enumerate(requests) if "/extras-" in path)
    files = {site / (path.lstrip("/") or "index.html") for path in requests[:end]}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file()) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    site = build()
    with (
        TemporaryDirectory() as scratch,
        StaticHost(site, cache_control=CACHEABLE) as app,
        StaticHost(write_stock_site(Path(scratch, "stock")), cache_control=CACHEABLE) as stock,
        sync_playwright() as playwright,
        browsers.persistent_phone_context(playwright, Path(scratch, "profile")) as context,
    ):
        with browsers.open_app(context, app.url) as page:
            browsers.wait_until_offline_ready(page)
        times = alternate(context, {"Four Dice": app.url, "Stock PyScript": stock.url}, runs)
        print(f"Chromium {context.browser.version}, {os.cpu_count()} {platform.machine()} cores")

    print(f"Cached launch until Python handles taps, CPU throttled {THROTTLE}x, median of {runs}:")
    for name, seconds in times.items():
        print(f"  {name:<15} {median(seconds):5.2f} s  ({min(seconds):.2f} to {max(seconds):.2f})")
    print(f"  Against stock   {median(times['Four Dice']) / median(times['Stock PyScript']):5.2f}")
    print(f"Download before the first roll, gzipped: {first_download_megabytes(site, app.requests):.2f} MB")
