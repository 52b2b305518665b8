"""A seeded player who taps and types anything on the screen."""

from random import Random

from tests.phone import name_of

TEXTS = [
    "Smoke",
    "",
    "  ",
    "<img src=x onerror=alert(1)>",
    "\"'><script>x</script>",
    "שלום עולם",
    "竜の巣",
    "Long " * 60,
]
# These leave the table, or the part of it that the run is about.
AVOIDED = ("Tables", "Undo", "Redo", "The whole log")


def play(phone, seed, steps, avoided=AVOIDED):
    """Yields after each step."""
    rng = Random(seed)
    for _ in range(steps):
        fields = phone.page.select("[data-type], [data-change], [data-live]")
        controls = [
            each
            for each in phone.controls()
            if not each.has_attr("disabled") and not name_of(each).startswith(avoided)
        ]
        inside = [each for each in controls if each.find_parent("main")]
        docked = [each for each in inside if each.find_parent(class_="dock")]
        roll = rng.random()
        if fields and roll < 0.2:
            phone.write(rng.choice(fields), rng.choice(TEXTS))
        else:
            phone.press(rng.choice((docked if roll < 0.45 else inside if roll < 0.92 else []) or controls))
        yield
