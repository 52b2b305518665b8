"""The scene's pieces, for the Scene screen and the big screen."""

from collections.abc import Callable, Sequence

from htpy import Node, div, small, span, strong

from fate_pwa.fate.characters.aspects import GAME, Aspect, aspects_on, backdrop
from fate_pwa.fate.characters.characters import Character, cast_and_things, tracks
from fate_pwa.fate.characters.harm import how_out
from fate_pwa.fate.conflict import minions, turns, zones
from fate_pwa.fate.conflict.fighters import Fighter, fighters
from fate_pwa.fate.conflict.minions import Minions
from fate_pwa.fate.conflict.turns import Conflict
from fate_pwa.fate.conflict.zones import Border, Map
from fate_pwa.rules.ladder import rated, signed
from fate_pwa.table.state import Table, steady
from fate_pwa.text import _, joined, pgettext

from .direction import isolated
from .pictures import picture, thumbnail
from .tracks import minion_boxes, small_boxes

CROWD = 3  # a column of the map with this many more tokens than the other gets more of the width

Handle = Callable[[Sequence[str], Node], Node]  # wraps a token, given the fighters that it stands for
Zone = Callable[[str, list[Node]], Node]  # draws a zone, given its key, and its name followed by its tokens


def inert(_ids: Sequence[str], token: Node) -> Node:
    return token


def _plain_zone(_key: str, contents: list[Node]) -> Node:
    return div(class_="zone")[contents]


@steady
def cards_in_play(table: Table) -> list[Aspect]:
    """The cards of the scene and its place, issues and consequences. Countdowns lead, then free tags."""
    around = backdrop(table)
    holders = [each.id for each in (*cast_and_things(table), *minions.in_scene(table))]
    cards = [
        each
        for holder in (*around, *holders)
        for each in aspects_on(table, holder)
        if holder in around or each.lasts != "sheet" or each.consequence or each.free_tags
    ]
    return sorted(
        cards, key=lambda aspect: (aspect.form != "countdown", not aspect.free_tags, aspect.on == GAME)
    )


def token(table: Table, fighter: Fighter, *, current: bool = False, note: str = "") -> Node:
    side = "friend" if fighter.friendly else "foe"
    return span(class_=["token", side, {"out": fighter.out}], aria_current="true" if current else None)[
        thumbnail(table, fighter.id), isolated(fighter.token), small[" ", note] if note else None
    ]


def turn_order(table: Table, conflict: Conflict, handle: Handle = inert) -> Node:
    now = turns.whose_turn(table, conflict)
    notes = {  # the later wins
        **dict.fromkeys(conflict.holding, pgettext("of a fighter", "holds")),
        **dict.fromkeys(conflict.done, "✓"),
        **dict.fromkeys(conflict.defending, pgettext("of a fighter", "defends")),
    }

    def place(fighter: Fighter) -> Node:
        note = pgettext("of a fighter", "out") if fighter.out else notes.get(fighter.id, "")
        return handle([fighter.id], token(table, fighter, current=fighter == now, note=note))

    # From whose turn it is, so that they are in view on a narrow screen.
    every = [each for each in turns.order(table, conflict) if not (each.out and table.find(Minions, each.id))]
    first = every.index(now) if now else 0
    return div(class_="turns", role="group", aria_label=_("Turn order"), tabindex=0)[
        [place(each) for each in every[first:] + every[:first]]
    ]


def _tokens(table: Table, present: list[Fighter], now: Fighter | None, handle: Handle) -> list[Node]:
    """Groups of the same minions share a token, or they would crowd the heroes off the map."""
    crowds: dict[str, list[tuple[Fighter, Minions]]] = {}
    found = []
    for each in present:
        if (group := table.find(Minions, each.id)) and not group.friendly:
            crowds.setdefault(group.name, []).append((each, group))
        else:
            found.append(handle([each.id], token(table, each, current=each == now)))
    for name, crowd in crowds.items():
        count = sum(minions.group_of(table, group).standing for _fighter, group in crowd)
        acting = any(each == now for each, _group in crowd)
        drawn = token(table, crowd[0][0]._replace(token=minions.numbered(name, count)), current=acting)
        found.append(handle([each.id for each, _group in crowd], drawn))
    return found


def zone_map(table: Table, chart: Map, zone: Zone = _plain_zone, handle: Handle = inert) -> Node:
    now = turns.acting_now(table)
    placed = [(zones.zone_of(table, chart, each.id), each) for each in fighters(table) if not each.out]
    standing = {
        key: _tokens(table, [each for zone_key, each in placed if zone_key == key], now, handle)
        for key in chart.zones
    }
    keys: list[str] = [*chart.zones, *[""] * (len(chart.zones) % zones.WIDTH)]

    def between(first: str, second: str, way: str) -> Node:
        return _border(table, chart.border(first, second) if first and second else Border(), way)

    def cell(key: str) -> Node:
        return zone(key, [strong(dir="auto")[chart.zones[key]], " ", standing[key]]) if key else span

    cells: list[Node] = []
    for index in range(0, len(keys), zones.WIDTH):
        left, right = keys[index : index + 2]
        if index:
            cells += [
                between(keys[index - 2], left, "across"),
                span,
                between(keys[index - 1], right, "across"),
            ]
        cells += [cell(left), between(left, right, "down"), cell(right)]
    left_most, right_most = (max(len(standing.get(key, ())) for key in keys[side::2]) for side in (0, 1))
    widths = {"crowded-left": left_most - right_most > CROWD, "crowded-right": right_most - left_most > CROWD}
    return div(class_=["map", widths], role="group", aria_label=_("Zones"))[
        picture(table, chart.picture, _("Map"), "underlay"), cells
    ]


def _border(table: Table, border: Border, way: str) -> Node:
    value = border.value if table.edition.borders else 0
    words = _("Wall") if border.closed else border.name
    if value and not border.closed:
        words = joined([border.name or _("Border"), str(value)], " ")
    return span(class_=["border", way, {"closed": border.closed}])[span(dir="auto")[words] if words else None]


def character_state(table: Table, character: Character) -> Node:
    return [
        how_out(character) or None,
        [small_boxes(track) for track in tracks(table, character)],
    ]


def minions_state(table: Table, group: Minions) -> Node:
    now = minions.group_of(table, group)
    words = _(
        "{quality}, group {bonus} → {rating}",
        quality=rated(table.edition, now.quality),
        bonus=signed(now.rating - now.quality),
        rating=rated(table.edition, now.rating),
    )
    if minions.is_attached(table, group):
        words = _("Attached to {leader}", leader=table.name_of(group.leader))
    elif group.facing:
        words = joined([words, _("on {hero}", hero=table.name_of(group.facing))])
    return [words if now.standing else _("All down"), minion_boxes(now)]
