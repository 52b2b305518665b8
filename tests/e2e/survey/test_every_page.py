"""`make test-screens`: every page at 320 px, in both themes, from its emptiest state to its fullest.

The states are found without a browser. Each is then stored on a real page, which starts Python and draws it.
A pick that a reload forgets, such as an import's preview, is checked where its feature is tested.
Pictures go to build/survey/.
"""

import json
from pathlib import Path

import pytest

import fate_pwa.screens
from tests.e2e.browsers import wait_until_ready
from tests.e2e.hands import faults, settled
from tests.e2e.survey.walks import sightings

SHARES = 8
PICTURES = Path("build/survey")
BECOME = """async ([rows, remembered, address]) => {
    await adapters.write("{}", rows, JSON.stringify([["", "\\uffff"]]));
    adapters.forget("");
    for (const [key, value] of Object.entries(remembered)) adapters.remember(key, value);
    history.replaceState(null, "", address);
}"""


def test_the_walks_reach_every_page():
    root = Path(fate_pwa.screens.__file__).parent
    pages = {
        f"{each.parent.name}.{each.stem}" for each in root.glob("*/*.py") if "def page(" in each.read_text()
    }
    assert pages - {page.split()[0] for page in sightings()} == set()


@pytest.mark.parametrize("share", range(SHARES))
def test_no_page_has_a_fault(open_phone, share):
    page, found = open_phone(viewport={"width": 320, "height": 568}), {}
    page.context.route_web_socket("**", lambda socket: socket.close())
    for name, states in list(sightings().items())[share::SHARES]:
        drawn = []
        for number, state in enumerate(states):
            page.evaluate(BECOME, [json.dumps(state.rows), state.remembered, state.address])
            page.reload()
            wait_until_ready(page)
            drawn.append(settled(page).text_content("#title") == state.title)
            for theme in ("dark", "light"):
                page.emulate_media(color_scheme=theme)
                if problems := faults(page):
                    found[name, number, theme] = problems
            page.screenshot(path=PICTURES / f"{name} {number}.png")
        if not any(drawn):
            found[name] = "The browser drew some other page"
    assert not found, "\n".join(map(str, found.items()))
