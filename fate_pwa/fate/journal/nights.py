"""Reading the journal: its entries, sorted into game nights and scenes, and put into words."""

from collections.abc import Iterator
from typing import NamedTuple

from fate_pwa.log.facts import Raw
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined

from .entries import JournalEntry, stored_entries

HOUR = 60 * 60 * 1000
QUIET = 8 * HOUR  # play after this long a silence is another game night
AFTERWARDS = 48 * HOUR  # but a note this soon still belongs to the last one


class Night(NamedTuple):
    number: int
    began: int
    ended: int  # the time of its last entry that everyone can see
    ids: list[str]
    scene: str  # the heading of the scene that was left open before it


class Passage(NamedTuple):
    """What happened in one scene, or between two."""

    scene: JournalEntry | None
    entries: list[JournalEntry]


class _Sorted:
    """A cache of the last sorting. The Table screen asks at every tap, and the journal seldom changes."""

    source: tuple[list[Raw], set[str]] = ([], set())
    nights: tuple[Night, ...] = ()


def nights(table: Table) -> list[Night]:
    """Oldest first. The last may have nothing in it yet."""

    def find() -> tuple[Night, ...]:
        source = (stored_entries(table), set(table.hidden))
        if source != _Sorted.source:
            _Sorted.nights = tuple(_sort(*source))
        _Sorted.source = source  # the very same records compare fastest
        return _Sorted.nights

    return table.once(nights, find)


def _sort(raws: list[Raw], hidden: set[str]) -> Iterator[Night]:
    """What is hidden never starts or prolongs a night, so that every seat counts them alike."""
    dated = [raw for raw in raws if isinstance(raw.get("at"), int) and not raw.get("binned")]
    number, began, ended, has_played, scene, carried = 1, 0, 0, False, "", ""
    ids: list[str] = []
    for raw in sorted(dated, key=lambda raw: raw["at"]):
        at, what, key = raw["at"], raw.get("what"), raw["id"]
        if key not in hidden:
            if what == "night" or at - ended > (AFTERWARDS if what == "note" else QUIET):
                if has_played:
                    yield Night(number, began, ended, ids, carried)
                    number, ids, has_played, carried = number + 1, [], False, scene
                began = at
            ended, has_played = at, has_played or what != "night"
        if what == "scene":
            scene = key
        if what != "night":
            ids.append(key)
        began = began or at
    if began:
        yield Night(number, began, ended, ids, carried)


def is_over(table: Table, night: Night) -> bool:
    return night is not nights(table)[-1] or 0 < night.ended < table.now - QUIET


def last_time(table: Table) -> Night | None:
    """The last game night that is over or, until one is, the first."""
    played = [each for each in nights(table)[-3:] if each.ids]
    return next((each for each in reversed(played) if is_over(table, each)), played[-1] if played else None)


def passages(table: Table, night: Night) -> list[Passage]:
    found = [Passage(table.find(JournalEntry, night.scene), [])]
    for entry in filter(None, (table.find(JournalEntry, key) for key in night.ids)):
        if entry.what == "scene":
            found.append(Passage(entry, []))
            continue
        if (scene := found[-1].scene) and 0 < scene.until < entry.at:
            found.append(Passage(None, []))
        found[-1].entries.append(entry)
    return [
        each for each in found if each.entries or (each is not found[0] and each.scene and each.scene.text)
    ]


def night_title(night: Night) -> str:
    return _("Game night {number}", number=night.number)


def headline(entry: JournalEntry) -> str:
    """The app's own words for an entry. A note or a scene has none."""
    name, source = entry.who, entry.source
    match entry.what:
        case "compel":
            return _("{name} accepted the compel of {aspect}", name=name, aspect=source)
        case "refusal":
            return _("{name} refused the compel of {aspect}", name=name, aspect=source)
        case "concession":
            return _("{name} conceded", name=name)
        case "consequence":
            return _("{name} took a consequence: {aspect}", name=name, aspect=source)
        case "milestone":
            return _("{name} advanced: {milestone}", name=name, milestone=source)
    return source


def in_words(entry: JournalEntry) -> str:
    if entry.what == "oracle":
        return joined([entry.text, entry.source], " — ")
    return joined([headline(entry), entry.text], ". ")
