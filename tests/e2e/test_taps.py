"""The fixed names, the tap counts, and the page's manners."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browsers import open_app, wait_until_offline_ready
from tests.e2e.hands import control, fill, invite, settled, tab, tap

MARKUP = "<img src=x onerror=\"document.title='run'\"><b>'&amp;"


def in_taps(page, most, *names):
    """Each control must be on the screen as it stands, with no scrolling to find it."""
    assert len(names) <= most
    for name in names:
        expect(control(page, name)).to_be_in_viewport(ratio=0.9)
        tap(page, name)
    return page


@pytest.fixture
def vera(open_phone):
    return tap(tab(open_phone(), "Sheet"), "Vera Kestrel…")


def test_the_fixed_names_on_a_first_visit(open_phone):
    page = open_phone()
    expect(page.locator("nav").get_by_role("link")).to_have_text(["Roll", "Sheet", "Scene", "Chase", "Table"])
    expect(page.locator("[data-face]")).to_have_count(0)
    in_taps(page, 1, "Roll")
    expect(page.locator("[data-face='+'], [data-face='0'], [data-face='-']")).to_have_count(4)
    expect(page.get_by_role("status")).to_contain_text("dice")
    expect(tab(page, "Sheet").get_by_label("Import a file")).to_have_attribute("type", "file")
    expect(tab(page, "Table").get_by_role("log").get_by_role("listitem")).to_have_count(2)

    guest = tap(open_phone(invite(page)), "Join", "Roll")
    expect(guest.locator("[data-face]")).to_have_count(4)


def test_the_tap_counts(vera, open_phone):
    page = in_taps(tab(vera, "Roll"), 2, "Drive +4", "Roll")
    in_taps(page, 1, "+2: Raised in a Hangar")
    # Two taps for an aspect that isn't among those offered.
    tap(page, "All aspects…", "+2: Storms Feel Like Home")
    expect(control(page, "8 fate points")).to_be_visible()

    in_taps(tab(page, "Sheet"), 3, "Take a hit", "Composure hit of 3", "Mark box 3")
    in_taps(page, 2, "Compel: Raised in a Hangar")
    in_taps(page, 1, "Accept +1")
    expect(control(page, "9 fate points")).to_be_visible()

    in_taps(tab(page, "Scene"), 5, "Add foes", "10", "Add 10")
    expect(control(page, "Thugs ×10…")).to_be_visible()

    tap(tab(page, "Chase"), "Start a chase")
    in_taps(page, 3, "Difficulty: higher", "Floor it", "Mark the damage")
    expect(page.get_by_text("Exchange 2")).to_be_visible()

    player = in_taps(open_phone(invite(page)), 1, "Join")
    in_taps(tab(player, "Sheet"), 1, "Vera Kestrel…")
    expect(control(player, "Take a hit")).to_be_visible()


def test_typed_markup_shows_as_text_here_and_through_a_link(vera, open_phone):
    page = tap(vera, "Edit")
    page.get_by_label("Name", exact=True).fill(MARKUP)
    tap(fill(page, "A new aspect", MARKUP), "Write the aspect", "Done", "9 more aspects")
    guest = tap(tab(tap(open_phone(invite(page)), "Join"), "Sheet"), f"{MARKUP}…", "9 more aspects")
    for phone in (tab(page, "Sheet"), guest):
        expect(phone.locator("h1")).to_have_text(MARKUP)
        expect(phone.locator(".aspect").last).to_have_text(MARKUP)
        for name in ("Roll", "Scene", "Table"):
            expect(tab(phone, name).locator("#app :is(img, b)")).to_have_count(0)


def test_back_reload_and_a_second_tab_lose_nothing_typed(vera):
    page = tap(vera, "Edit")
    page.get_by_label("Notes").fill("Left by the back button")
    page.go_back()
    expect(page.get_by_text("Left by the back button")).to_be_visible()

    tap(settled(page), "Edit")
    other = open_app(page.context, page.url.partition("#")[0])
    page.bring_to_front()
    fill(page, "A new aspect", "Half a tho")
    notes = page.get_by_label("Notes")
    notes.fill("Still typing")
    other.evaluate("document.getElementById('primary').click()")
    other.evaluate("location.hash = '#/sheet'")
    control(other, "Health box 1").dispatch_event("click")
    expect(control(other, "Health box 1")).to_have_attribute("aria-pressed", "true")
    control(other, "Compel: Raised in a Hangar").dispatch_event("click")
    expect(control(page, "Accept +1")).to_be_visible()
    expect(notes).to_be_focused()
    expect(notes).to_have_value("Still typing")

    notes.blur()
    settled(page).reload()
    expect(page.get_by_label("A new aspect")).to_have_value("Half a tho", timeout=60_000)
    expect(notes).to_have_value("Still typing")


def test_by_keyboard_alone(vera):
    page = tap(vera, "Roll Drive")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(control(page, "Roll")).to_be_focused()

    control(page, "+2: Raised in a Hangar").focus()
    page.keyboard.press("Enter")
    expect(control(page, "9 fate points")).to_be_visible()
    page.keyboard.press("Enter")  # focus must not have slid on to the next aspect
    settled(page).keyboard.press("Control+z")
    expect(control(page, "10 fate points")).to_be_visible()


def test_pyscript_searches_no_drawing_for_python(open_phone):
    page = open_phone()
    page.evaluate("""() => {
        window.searches = 0;
        const { evaluate } = XPathExpression.prototype;
        XPathExpression.prototype.evaluate = function (...given) {
            searches++;
            return evaluate.apply(this, given);
        };
    }""")
    assert tab(page, "Scene").evaluate("searches") == 0
    # Handed something to watch again, it does search in that way.
    page.evaluate("() => { document.createElement('div').attachShadow({ mode: 'open' }).innerHTML = '<p>' }")
    assert page.evaluate("searches") > 0


def test_a_tap_is_drawn_within_its_click_and_kept_once_painted_or_left(open_phone):
    page = open_phone()
    wait_until_offline_ready(page)  # which draws again
    higher = control(settled(page), "Against: higher")
    # Whether the page has changed, and whether what is kept of it has: at once, and after the event.
    changes = """(control, event) => {
        const now = () => [document.getElementById("app").innerHTML, adapters.recall("screen/roll")];
        dispatchEvent(new Event("painted"));  // an earlier drawing may still be waiting for its frame
        const before = now(), changed = () => now().map((each, index) => each !== before[index]);
        control.click();
        const atOnce = changed();
        if (event === "pagehide") dispatchEvent(new Event(event));
        else return new Promise((seen) => addEventListener(event, () => seen([atOnce, changed()])));
        return [atOnce, changed()];
    }"""
    for event in ("painted", "pagehide"):
        assert higher.evaluate(changes, event) == [[True, False], [True, True]]


def test_a_tap_never_overtakes_the_saving_of_the_field_that_it_leaves(vera):
    page = tap(vera, "Edit")
    page.get_by_label("Notes").fill("Left by a tap")
    control(page, "Undo").dispatch_event("click")  # as on iOS, where the field keeps the focus
    expect(settled(page).get_by_label("Notes")).not_to_have_value("Left by a tap")
    expect(tap(page, "Redo").get_by_label("Notes")).to_have_value("Left by a tap")
