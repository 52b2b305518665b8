"""Whether memory grows with play: the same fight after 500 actions and after 5,000."""

from playwright.sync_api import Page, sync_playwright

from bench.launch import TIMED_TAP
from bench.tables import crowded, holding, rolled_until
from bench.taps import play_a_turn
from fate_pwa.host.build.site import build
from tests.e2e import browsers
from tests.e2e.servers import Server

ACTIONS = (500, 5_000)
ROLLS_A_TURN = 90  # between turns of mixed taps, which wait for each frame and so take longer
# Nothing else leads to Python's heap.
KEEP_HEAP = """const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
    const made = await instantiate(module, imports);
    window.heap ??= made.exports?.memory ?? imports?.env?.memory;
    return made;
}"""
# The heap starts with room to spare, which would hide a leak, so this is how far it has ever been written.
HEAP_USED = "4 * new Uint32Array(heap.buffer).findLastIndex(Boolean)"
ROLL = """async (count) => {
    for (const id of ["tab-roll", ...Array(count).fill("primary")]) {
        await (%s)(document.getElementById(id));
    }
    location.hash = "#/table";
}"""
EVENTS_SAVED = """async () => Object.keys(JSON.parse(await adapters.read('[["table/", "table0"]]')))
    .filter((key) => key.includes("/event/")).length"""


def megabytes(page: Page) -> dict[str, float]:
    session = page.context.new_cdp_session(page)
    for _ in range(3):  # finalizers free more for the next collection
        session.send("HeapProfiler.collectGarbage")
    used = session.send("Runtime.getHeapUsage")
    sizes = {
        "Python": page.evaluate(HEAP_USED),
        "JavaScript": used["usedSize"],
        "page": used["embedderHeapUsedSize"],
        "buffers": used["backingStorageSize"],
    }
    return {name: size / 1e6 for name, size in sizes.items()}


def main() -> None:
    build()
    totals = []
    with Server() as server, sync_playwright() as playwright, browsers.launch(playwright) as browser:
        context = browsers.phone_context(browser)
        context.add_init_script(KEEP_HEAP)
        page = holding(context, server.url, rolled_until(crowded(), 0))
        before, done = page.evaluate(EVENTS_SAVED), 0
        print("Memory in one sitting, after collecting garbage:")
        for actions in ACTIONS:
            while done < actions:
                page.evaluate(ROLL % TIMED_TAP, ROLLS_A_TURN)
                page.wait_for_selector("html:not([data-busy]) main[data-route='#/table']")
                play_a_turn(page, pause_ms=0)
                done = page.evaluate(EVENTS_SAVED) - before
            parts = megabytes(page)
            totals.append(sum(parts.values()))
            detail = ", ".join(f"{name} {size:.1f}" for name, size in parts.items())
            print(f"  {done:>5,} actions: {totals[-1]:5.1f} MB ({detail})", flush=True)
    print(f"  Ratio {totals[1] / totals[0]:.2f}")
