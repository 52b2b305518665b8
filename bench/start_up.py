"""How fast the app starts from its offline copy."""

import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.launch import THROTTLE, alternate, launching, medians, runs_asked
from bench.stock import write_stock_site
from bench.tables import crowded, holding, rolled_until
from fate_pwa.host.build.site import build
from tests.e2e import browsers

EVENTS = 10_000
STOCK, EMPTY, CAMPAIGN, DICE = "Stock PyScript", "An empty table", f"{EVENTS:,} events", "Rolling at once"


def main() -> None:
    runs, site = runs_asked(), build()
    with (
        TemporaryDirectory() as stock,
        launching({STOCK: write_stock_site(Path(stock)), EMPTY: site, CAMPAIGN: site, DICE: site}) as (
            context,
            urls,
        ),
    ):
        for name in (EMPTY, DICE):
            with browsers.open_app(context, urls[name]) as page:
                browsers.wait_until_offline_ready(page)
        holding(context, urls[CAMPAIGN], rolled_until(crowded(), EVENTS)).close()
        times = alternate(context, urls, runs, rolling=DICE)
        dice = medians(times.pop(DICE)).readable
        print(f"Chromium {context.browser.version}, {os.cpu_count()} {platform.machine()} cores")

    print(f"Cached launch, CPU throttled {THROTTLE}x, median of {runs}:")
    for name, launches in times.items():
        middle, ready = medians(launches), [each.ready for each in launches]
        spread = f"({min(ready):.2f} to {max(ready):.2f})"
        print(f"  {name:<15} readable {middle.readable:5.2f} s, handles taps {middle.ready:5.2f} s {spread}")
    plain, short, long = map(medians, times.values())
    print(f"  Handles taps, against stock            {short.ready / plain.ready:5.3f}")
    fastest = [min(each.ready for each in launches) for launches in times.values()]
    print(f"  The same, by the fastest of each       {fastest[1] / fastest[0]:5.3f}")
    print(f"  Last screen readable, against stock    {long.readable / plain.ready:5.3f}")
    print(f"  {EVENTS:,} events, against an empty table  {long.ready / short.ready:5.3f}")
    print(f"  Dice shown, against stock              {dice / plain.ready:5.3f} ({dice:.2f} s)")
