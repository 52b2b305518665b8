"""Finding every page, in as many states as a curious player comes across. No browser."""

import re
from collections import Counter
from functools import cache
from itertools import chain
from random import Random
from typing import NamedTuple

from fate_pwa.fate.prep.adventure import adventure as adventure_data
from fate_pwa.fate.sheets.ready_made import ready_made
from fate_pwa.rules.edition import edition_ids
from fate_pwa.screens.games.shelf import SHELF
from fate_pwa.screens.scene.acting import Acting
from fate_pwa.table.seats import guests
from fate_pwa.ui.pages import page_at
from fate_pwa.ui.widgets.ideas import IDEAS
from tests.campaign.tables import gm_with_a_hero, note
from tests.phone import Phone, joined, name_of
from tests.pictures.helpers import DOT, choose
from tests.pseudo import unmarked_words
from tests.screens import test_things
from tests.screens.tables import table_of, who

LONG = "Wolfeschlegelsteinhausenbergerdorff שלום עולם 竜の巣の番人 " * 2
TEXTS = [LONG, LONG, "Smoke", "12", "دخان كثيف"]
STEPS, STRETCH = 480, 24  # taps in a walk, and between returns to where it began
# These end the table that the walk is about, or would have a browser call a relay.
AVOIDED = (
    "Undo",
    "Redo",
    "Use this relay",
    "Run again",
    "Start a fresh",
    "Add my other device",
    "Leave the table",
)
ONLY_LOOKED_AT = ("table/tables", "table/relay", "table/pair", "table/offline", "table/language")


class Sighting(NamedTuple):
    """A screen, and all that a phone must hold to show it."""

    page: str
    address: str
    title: str
    size: int
    parts: frozenset[str]
    rows: dict[str, str]
    remembered: dict[str, str]
    unmarked: set[str]  # words that stay in plain letters under the pseudo-language
    messages: set[str]


class Survey(NamedTuple):
    states: dict[str, list[Sighting]]  # by page
    unmarked: dict[str, set[str]]
    messages: Counter[str]  # how often each was seen


@cache
def own_text():
    """Names, what the walks type or borrow, and the few things that are the same in every language."""
    people = [sheet.character.name for edition in edition_ids() for sheet in ready_made(edition)]
    borrowed = [each for some in IDEAS.values() for each in some]
    same = ["My table", "New table", "Hull", "English", "Shift", "wss", "mqtt", "example", "org"]
    typed = [LONG[:10], LONG[:27], "Fastest", "Afloat", "Petrel", "The Thunder Engine"]
    # A copy is named once, in the GM's language, and the name is then theirs.
    copies = [f"{raw['name']} {n}" for raw in adventure_data()[1] if "name" in raw for n in range(2, 10)]
    texts = {*borrowed, *same, *typed, *copies, *" ".join([*people, *TEXTS]).replace(".", "").split()}
    return re.compile("|".join(map(re.escape, sorted(texts, key=len, reverse=True))))


def adventure(*taps):
    gm = Phone(seed="survey").tap("Scene", "Prepare", "The Thunder Engine")
    gm.open("#/sheet/characters").tap("Vera", "Edit").fill("Name", LONG)
    return gm.open("#/prep").tap(*taps)


def fight():
    return adventure("Open the first", "Waiters", "Split among", "Start a fight")


def chase():
    return adventure("Down Fifth", "Open this scene", "Start the chase")


def player_of(gm):
    return joined(gm.invite(), "Tomas", LONG[:40], seed="player")


def in_edition(edition):
    phone = table_of(edition)
    for _ in range(2):
        phone.open("#/sheet/characters")
        phone.press(next(each for each in phone.controls() if each.get_text().endswith("Play")))
    return phone.open("#/scene/npc").tap("Add the NPC", "Start a fight")


def with_a_player():
    gm = fight()
    return gm.open(player_of(gm).invite()).tap("Join")


def campaign():
    """With a night to look back on, and a compel that waits for its answer."""
    gm, _hero = gm_with_a_hero("condensed")
    note(gm.open("#/prep").tap("The Spring Tide", "Open the first"), LONG)
    return gm.open("#/table/more").tap("A new game night", "The Guild Owns", "Compel ")


def with_a_handout():
    """A walk can't choose a file."""
    return choose(fight().open("#/campaign/handouts"), DOT).tap("Show everyone")


def with_things():
    gm = test_things.with_ship(fight().open("#/house/play").tap("The greater side"))
    for form in ("Countdown", "Hazard", "Block", "Distraction", "Shared pool"):
        test_things.ready_made(gm, form, LONG)
    return gm


def starts():
    """Each is a phone, and the pages from which it walks."""
    tabs = ["#/roll", "#/sheet", "#/scene", "#/chase", "#/table"]
    yield Phone(seed="empty"), tabs
    yield fight(), ["#/scene", "#/scene/more", "#/roll"]
    yield fight(), ["#/sheet", "#/sheet/characters", "#/prep"]
    yield with_a_player(), ["#/table", "#/table/more", "#/keeping", "#/house", "#/paper"]
    yield player_of(fight()), tabs
    yield campaign(), ["#/campaign", "#/journal", "#/table", "#/table/search"]
    yield with_a_handout(), ["#/campaign/handouts", "#/campaign"]
    yield with_things(), ["#/scene", "#/sheet", "#/sheet/thing", "#/scene/cards"]
    yield chase(), ["#/chase"]
    yield player_of(chase()), ["#/chase"]
    yield chase().open("#/table/more").tap("Real dice"), ["#/chase", "#/roll"]
    yield adventure(), ["#/challenge"]
    for edition in edition_ids():
        yield in_edition(edition), [*tabs[:4], "#/challenge"]
    for game in SHELF:
        yield Phone(seed=game), [f"#/games/play?{game}"]


def _page(phone):
    route = phone.app.route
    module = page_at(route).__module__.removeprefix("fate_pwa.screens.")
    if module == "scene.home":  # every action is set up there
        return f"{module} {phone.app.draft(Acting).action}".strip()
    return f"{module} {route.arg()}" if module == "games.play" else module


def _sighting(phone):
    parts = {
        f"{each.parent.get('class')} > {each.name} {each.get('class')}"
        for each in phone.page.main.find_all(class_=True)
    }
    remembered = {key: each for key, each in phone.remembered.items() if not key.startswith("screen/")}
    rows = dict(phone.means.store.rows)
    size = len(phone.html)
    shown = (_page(phone), phone.fragment, phone.title, size, frozenset(parts))
    return Sighting(*shown, rows, remembered, *unmarked_words(phone, own_text()))


def _walk(phone, homes, tried, rng):
    """Each time, one of the controls that have been tried least."""

    def key(control):
        label = control.get("href", "").partition("?")[0] or re.sub(r"\d", "", name_of(control))[:16]
        return phone.app.route.path, label

    for step in range(STEPS):
        fields = phone.page.select("[data-type], [data-change], [data-live]")
        controls = [
            each
            for each in phone.controls()
            if each.find_parent("main") or "purse" in each.get("class", ())
            if not each.has_attr("disabled") and not name_of(each).startswith(AVOIDED)
        ]
        big = [each for each in controls if each.get("id") == "primary"]
        if step % STRETCH == 0 or not controls or phone.app.route.path in ONLY_LOOKED_AT:
            phone.open(rng.choice(homes))
        elif fields and rng.random() < 0.2:
            phone.write(rng.choice(fields), rng.choice(TEXTS))
        else:
            least = min(controls, key=lambda each: (tried[key(each)], rng.random()))
            control = big[0] if big and tried[key(least)] and rng.random() < 0.25 else least
            tried[key(control)] += 1
            phone.press(control)
        yield _sighting(phone)


def _by_address():
    """Pages that only a link, a file or a mishap leads to."""
    gm = fight()
    vera = who(gm, "Wolfe").id
    paths = [
        "keeping/damage",
        "keeping/install",
        "keeping/restore",
        "sheet/bring",
        "table/codes",
        "table/hosting",
        "table/keys",
        "table/pair",
        "table/send",
        "table/device",
    ]
    for path in [*paths, f"sheet/advance?{vera}", f"paper/sheets?{vera}"]:
        yield _sighting(gm.open(f"#/{path}"))
    host = fight()
    host.open(joined(host.invite(), name=LONG[:40], seed="heir").invite()).tap("Join")
    yield _sighting(host.open(f"#/table/seat?{guests(host.table)[0].id}/sure"))
    printed_code = gm.qr
    for address in (printed_code, gm.invite()):
        yield _sighting(Phone().open(address))
    doubtful = "Ida\nLoves geese\nAspects: Tall, Dark and Damp\nSkills\nGuns +2\nCountdown 3"
    yield _sighting(Phone("#/sheet/paste").fill("The sheet", doubtful).tap("Preview", "Loves geese"))


def _by_links():
    """One of each page that links alone lead to, so that none depends on a walk's luck."""
    gm = with_a_player().tap("Sheet", "Edit", "Add a companion")
    waiting, visited = [gm.fragment], set()
    while waiting:
        address = waiting.pop()
        if (path := address.partition("?")[0]) not in visited:
            visited.add(path)
            yield _sighting(gm.open(address))
            waiting += [each["href"] for each in gm.controls() if each.has_attr("href")]


def _telling(sightings):
    """The emptiest state, the fullest, and as few more as show every sort of part."""
    kept = [min(sightings, key=lambda each: each.size), max(sightings, key=lambda each: each.size)]
    while unseen := frozenset().union(*(each.parts for each in sightings)) - frozenset().union(
        *(each.parts for each in kept)
    ):
        kept.append(max(sightings, key=lambda each: len(each.parts & unseen)))
    return kept[kept[0] is kept[1] :]


def survey():
    found, tried, rng = {}, Counter(), Random("survey")
    for each in chain(
        _by_address(), _by_links(), *(_walk(phone, homes, tried, rng) for phone, homes in starts())
    ):
        found.setdefault(each.page, []).append(each)
    return Survey(
        {page: _telling(every) for page, every in sorted(found.items())},
        {page: set().union(*(each.unmarked for each in every)) for page, every in found.items()},
        Counter(message for every in found.values() for each in every for message in each.messages),
    )
