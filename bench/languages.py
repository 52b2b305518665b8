"""A cached launch in French, against one in English."""

from bench.launch import THROTTLE, alternate, launching, medians, runs_asked
from fate_pwa.host.build.site import build
from tests.e2e import browsers


def main() -> None:
    runs, site = runs_asked(), build()
    with launching({"en": site, "fr": site}) as (context, urls):
        for tag, url in urls.items():
            with browsers.open_app(context, url) as page:
                browsers.wait_until_offline_ready(page)
                page.evaluate("tag => adapters.useLanguage(tag)", tag)
                page.reload()
                browsers.wait_until_ready(page)
                assert page.get_attribute("html", "lang") == tag
        english, french = (medians(each).ready for each in alternate(context, urls, runs).values())
    print(f"Cached launch, CPU throttled {THROTTLE}x, median of {runs}:")
    print(f"  English {english:.2f} s, French {french:.2f} s: {french / english:.2f}")
