"""A GM and three players through a real relay: the site's own, or the broker at $RELAY_URL."""

from tests.e2e.browsers import wait_until_offline_ready, wait_until_ready
from tests.e2e.hands import faults, fill, invite, tab, tap, visit
from tests.e2e.live import RELAY_URL, SHARED_EVENTS, choose_the_relay, header_says, join, level, shows

# Noise, and JSON that nests without end under the table's own key. Every phone has to carry on.
SEND_JUNK = """async () => {
    const live = await adapters.loadLive();
    const key = `member/${localStorage.getItem("four-dice/table")}`;
    const rows = JSON.parse(await adapters.read(JSON.stringify([[key, key]])));
    const [, secret, relay] = JSON.parse(rows[key]).channel;
    const deep = new Blob(['{"x":' + "[".repeat(1e6)]).stream().pipeThrough(new CompressionStream("deflate"));
    const header = [1, ...Array(8).fill(7), ...Array(15).fill(0), 1];
    const word = Uint8Array.of(...header, ...new Uint8Array(await new Response(deep).arrayBuffer()));
    const noise = Array.from({ length: 300 }, (_, n) => crypto.getRandomValues(new Uint8Array(n * 15 + 1)));
    const frames = [...noise, live.lock(secret, word)];
    await new Promise((resolve) => {
        const last = frames.at(-1).join();
        const wire = live.dial(relay, live.topic(secret), (up) => up && frames.forEach(wire.send),
            (frame) => frame.join() === last && resolve(wire.close()));
    });
}"""


def place(page, text):
    tap(fill(visit(page, "#/scene/place"), "Aspect", text), "Place it")


def test_a_fight_and_a_chase_end_the_same_on_four_phones(open_phone, server):
    gm = tap(tab(open_phone(), "Sheet"), "Tomas…", "Characters", "Vera…")
    choose_the_relay(gm)
    link = invite(gm)
    gm.context.grant_permissions(["clipboard-read", "clipboard-write"])
    short_link = tap(gm, "Copy link").evaluate("navigator.clipboard.readText()")
    ann = join(open_phone(link), "Ann", "Vera")
    bob = join(open_phone(short_link), "Bob", "Tomas")
    cat = tap(tab(join(open_phone(short_link), "Cat"), "Sheet"), "New character", "Quick start…")
    phones = (gm, ann, bob, cat)
    for phone in phones:
        header_says(phone, "4 phones live")
    assert not faults(gm)

    # The fight. Cat writes her notes all through it.
    notes = cat.get_by_label("Notes")
    notes.fill("Owes the Duke")
    notes.evaluate("field => field.setSelectionRange(5, 8)")
    scroll = "document.querySelector('.body').scrollTop"
    scrolled = cat.evaluate(scroll)
    place(gm, "Thick With Smoke")
    tap(
        fill(visit(gm, "#/scene/npc"), "Name", "Brute"),
        *["Rating: higher"] * 2,
        "Add the NPC",
        "Start a fight",
    )
    tap(gm, "Target Tomas…", "Attack…")
    shows(bob, "Brute attacks Tomas Reyes.")
    assert not ann.get_by_text("Brute attacks Tomas Reyes.", exact=True).count()
    tap(bob, "Defend…")
    tap(bob, bob.inner_text("#primary"))  # whatever the dice say
    shows(tab(ann, "Scene"), "Your turn")
    tap(ann, "Attack…")
    level(*phones)
    assert "Vera" in cat.inner_text("#news")
    cat.keyboard.type("a")
    assert (notes.input_value(), cat.evaluate(scroll)) == ("Owes a Duke", scrolled)
    assert scrolled > 0
    notes.blur()
    shows(tab(gm, "Table"), "Notes changed")

    bob.evaluate(SEND_JUNK)
    gm.reload()
    wait_until_ready(gm)
    header_says(gm, "4 phones live")

    # The chase, with Bob away for part of it.
    wait_until_offline_ready(bob)
    bob.context.set_offline(True)
    header_says(bob, "On its own")
    tap(tab(bob, "Sheet"), "Composure box 4")
    tap(tab(gm, "Chase"), "Start a chase", "Add a pursuer", "Limousine…")
    shows(tab(ann, "Chase"), "Limousine")
    tap(ann, "Floor it")
    bob.context.set_offline(False)
    level(*phones)

    if not RELAY_URL:
        server.kill()
        for phone in phones:
            header_says(phone, "On its own")
    tap(gm, "Mark the damage")
    place(cat, "Overturned Fruit Cart")
    if not RELAY_URL:
        server.restart()
    level(*phones)

    seen = [visit(phone, "#/table/log").get_by_role("log").inner_text() for phone in phones]
    assert len(set(seen)) == 1
    assert "didn’t count" not in seen[0]
    for phone in phones:
        shows(tab(phone, "Chase"), "Last exchange")
        shows(tab(phone, "Scene"), "Overturned Fruit Cart")
    boards = {visit(phone, "#/table/screen").inner_text("main") for phone in phones}
    assert len(boards) == 1
    assert not faults(gm)

    # The evening ends: Cat is removed, which changes the secret, and the GM's seat moves to Ann's phone.
    tap(visit(gm, "#/table/seats"), "Cat…", "Remove from the table")
    header_says(cat, "The GM has removed this seat")
    header_says(gm, "3 phones live")
    tap(gm, "Ann…", "Make this the GM’s phone", "Make this the GM’s phone")
    shows(gm, "This is a player’s phone now")
    shows(visit(ann, "#/table/seats"), "This phone · The GM")
    level(gm, ann, bob)

    # The new GM adds a laptop, and hides a card from it. It leaves the players' storage.
    device_link = tap(ann, "Add my other device…").get_by_label("Device link").input_value()
    laptop = tap(open_phone(device_link), "Join")
    header_says(laptop, "4 phones live")
    tap(tab(laptop, "Scene"), "Overturned Fruit Cart…", "Hide from the players")
    shows(tab(ann, "Scene"), "Hidden")
    level(gm, ann, bob, laptop)
    assert "Fruit Cart" not in bob.evaluate(SHARED_EVENTS) + visit(bob, "#/table/log").inner_text("main")
