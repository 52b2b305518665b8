"""The map: zones in a grid two wide, each bordering those beside, above and below it."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from fate_pwa.log.facts import ADD, Fact
from fate_pwa.rules.values import MOST_BOXES, Boxes, Line
from fate_pwa.rules.zones import Borders, Path, paths_from, ranges_from
from fate_pwa.table.picture import Picture
from fate_pwa.table.records import Deed, Record, change, drop, put, set_at, then
from fate_pwa.table.state import Table
from fate_pwa.text import _, pgettext
from fate_pwa.text.refusal import Refusal

from .fighters import fighter, fighters
from .minions import Minions, following
from .turns import conflict_of, spend_overflow

WIDTH = 2
MOST_ZONES = 8


class Border(Struct, frozen=True, omit_defaults=True):
    name: Line = ""
    value: Boxes = 0
    closed: bool = False


class Map(Record, frozen=True, kw_only=True):
    id: Line = "map"
    zones: Annotated[dict[Line, Line], Meta(min_length=1, max_length=MOST_ZONES)]
    borders: dict[Line, Border] = {}  # by the two zones' keys, in order, with a space between
    tokens: dict[Line, Line] = {}
    picture: Picture | None = None  # behind the zones

    def pairs(self) -> Iterator[tuple[str, str]]:
        keys = list(self.zones)
        for index, key in enumerate(keys):
            beside = [index + 1] if index % WIDTH < WIDTH - 1 else []
            yield from ((key, keys[other]) for other in [*beside, index + WIDTH] if other < len(keys))

    def border(self, first: str, second: str) -> Border:
        return self.borders.get(f"{first} {second}", Border())


def _layout(*names: str, **borders: Border) -> Map:
    return Map(
        zones=dict(zip("abcdefgh", names, strict=False)),
        borders={" ".join(key): each for key, each in borders.items()},
    )


# A prepared scene stores its layout by the English name.
LAYOUTS = {
    _("Two zones"): _layout(_("Near"), _("Far")),
    _("Warehouse"): _layout(
        _("Main floor"),
        _("Catwalk"),
        _("Office"),
        _("Loading dock"),
        ab=Border(pgettext("border", "Ladder"), 2),
        ac=Border(_("Door"), 1),
        bd=Border(pgettext("border", "Drop"), 1),
        cd=Border(closed=True),
    ),
    _("Street"): _layout(
        _("Street"),
        _("Alley"),
        _("Shop"),
        _("Rooftop"),
        ac=Border(_("Door"), 1),
        bd=Border(_("Fire escape"), 2),
        cd=Border(_("Stairs"), 1),
    ),
    _("Mansion"): _layout(
        _("Ballroom"),
        _("Hall"),
        _("Garden"),
        pgettext("zone", "Study"),
        ac=Border(_("Window"), 2),
        bd=Border(_("Door"), 1),
        cd=Border(closed=True),
    ),
    _("Airship dock"): _layout(
        _("Hangar floor"),
        _("Gantry"),
        _("Cargo hold"),
        _("Top of the envelope"),
        ab=Border(pgettext("border", "Ladder"), 2),
        ac=Border(_("Ramp"), 1),
        bd=Border(_("Rigging"), 2),
        cd=Border(_("Hatch"), 3),
    ),
}


def map_of(table: Table) -> Map | None:
    return table.find(Map, "map")


def zone_of(table: Table, chart: Map, fighter_id: str) -> str:
    """Until moved, heroes and the minions on them stand in the first zone, the rest in the second."""
    minions = table.find(Minions, fighter_id)
    # Minions who lose their leader are left where the leader stood.
    for token in (fighter_id, minions.leader if minions else ""):
        if chart.tokens.get(token) in chart.zones:
            return chart.tokens[token]
    near = table.once(
        (Map, "near"), lambda: (each.id for each in fighters(table) if each.friendly or each.facing)
    )
    return list(chart.zones)[:2][0 if fighter_id in near else -1]


def _borders(table: Table, chart: Map) -> Borders:
    found: dict[str, dict[str, int]] = {zone: {} for zone in chart.zones}
    for first, second in chart.pairs():
        if not (border := chart.border(first, second)).closed:
            found[first][second] = found[second][first] = border.value * table.edition.borders
    return found


def paths(table: Table, chart: Map, fighter_id: str) -> dict[str, Path]:
    return paths_from(_borders(table, chart), zone_of(table, chart, fighter_id))


def ranges(table: Table, chart: Map, fighter_id: str) -> dict[str, int]:
    here = zone_of(table, chart, fighter_id)
    return dict(table.once((Map, "ranges", here), lambda: ranges_from(_borders(table, chart), here).items()))


def distance(table: Table, fighter_id: str, other_id: str) -> int | None:
    """In zones. None with no map, or no way through."""
    chart = map_of(table)
    return ranges(table, chart, fighter_id).get(zone_of(table, chart, other_id)) if chart else None


def step_penalty(table: Table, chart: Map, fighter_id: str, zone: str) -> int | None:
    """For moving one zone beside the main action. None if it isn't next door."""
    border = _borders(table, chart)[zone_of(table, chart, fighter_id)].get(zone)
    return None if border is None else (1 + border) * ("supplemental" in table.edition.special_actions)


def lay_out(table: Table, name: str) -> Deed:
    old = map_of(table)
    chart = replace(LAYOUTS[name], picture=old.picture if old else None)
    return Deed(_("The map is now: {layout}", layout=name), [put(chart)])


def remove_map(table: Table) -> Deed:
    return Deed(_("The map was put away"), [drop(table.get(Map, "map"))])


def name_zone(table: Table, key: str, name: str) -> Deed:
    """A new key adds a zone; no name removes one."""
    chart = table.get(Map, "map")
    if key not in chart.zones and len(chart.zones) >= MOST_ZONES:
        raise Refusal(_("A map has {most} zones at most.", most=MOST_ZONES))
    if not name and len(chart.zones) == 1:
        raise Refusal(_("A map needs a zone. Put the map away instead."))
    return Deed(
        _("The map has a zone called {zone}", zone=name) if name else _("A zone was removed"),
        [set_at(chart, ("zones", key), name or None)],
    )


def edit_border(table: Table, first: str, second: str, field: str, value: Any) -> Deed:
    chart = table.get(Map, "map")
    if not {first, second} <= chart.zones.keys():
        raise Refusal(_("That zone is no longer on the map."))
    says = _(
        "The border of {first} and {second} changed", first=chart.zones[first], second=chart.zones[second]
    )
    return Deed(says, [set_at(chart, ("borders", f"{first} {second}", field), value)])


def shift_border(table: Table, first: str, second: str, delta: int) -> Deed:
    value = table.get(Map, "map").border(first, second).value + delta
    return edit_border(table, first, second, "value", max(0, min(MOST_BOXES, value)))


def move(table: Table, fighter_id: str, zone: str) -> Deed:
    """At no cost. A leader who moves away leaves the minions behind."""
    chart = table.get(Map, "map")
    if zone not in chart.zones:
        raise Refusal(_("That zone is no longer on the map."))
    here = zone_of(table, chart, fighter_id)
    facts = [set_at(chart, ("tokens", fighter_id), zone)]
    for minions in following(table, fighter_id) if zone != here and conflict_of(table) else ():
        facts += [*change(minions, leader=None), set_at(chart, ("tokens", minions.id), here)]
    return Deed(
        _("{name} moved to {zone}", name=fighter(table, fighter_id).name, zone=chart.zones[zone]), facts
    )


def move_by_overflow(table: Table, fighter_id: str, zone: str) -> Deed:
    return then(spend_overflow(table, fighter_id), move(table, fighter_id, zone))


def step(table: Table, fighter_id: str, zone: str) -> Deed:
    """One zone, beside the main action."""
    moved, chart = move(table, fighter_id, zone), table.get(Map, "map")
    penalty = step_penalty(table, chart, fighter_id, zone)
    if not penalty:
        return moved
    says = _(
        "{name} moved to {zone}, at −{penalty} on their action",
        name=fighter(table, fighter_id).name,
        zone=chart.zones[zone],
        penalty=penalty,
    )
    return Deed(says, [*moved.facts, Fact(ADD, "conflict", ("supplemental", fighter_id), penalty)])
