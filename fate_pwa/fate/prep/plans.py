"""A plan is a scene made in advance, with the NPCs, minions, cards and leads that belong to it."""

from collections.abc import Sequence

from fate_pwa.log.facts import DROP, PUT, SET, Fact, Raw
from fate_pwa.log.kinds import kind_of
from fate_pwa.rules.values import Count, Line, Prose
from fate_pwa.table.bin import to_bin
from fate_pwa.table.records import Deed, Record, change, put, set_at, then, title
from fate_pwa.table.secrets import as_prepared, as_shown, original_id, originals, reveal
from fate_pwa.table.state import Table
from fate_pwa.text import _, listed, ngettext
from fate_pwa.text.refusal import Refusal

from ..campaign.game_sheet import Place, move_scene
from ..characters.aspects import SCENE, Aspect, worded
from ..characters.characters import Character, cast, cast_and_things
from ..conflict.zones import LAYOUTS
from ..scene.scene import Scene, bring_in, end_scene, has_chase, name_scene, scene_of


class Plan(Record, frozen=True, kw_only=True):
    name: Line
    text: Prose = ""  # read to the players
    notes: Prose = ""  # the GM's own
    layout: Line = ""
    place: Line = ""  # on the game sheet
    budget: Count = 0  # for a chase
    chased: bool = False  # since the scene was last opened
    pieces: dict[Line, bool] = {}  # whether each is revealed as the scene opens


def pieces(table: Table, plan: Plan) -> list[Raw]:
    """A plan's pieces as they are now. One that an earlier playing used up is as it was prepared."""
    prepared = originals(table)
    known = prepared | table.records
    cards = {
        key: known[key] if key in table.hidden else raw
        for key, raw in (table.records | prepared).items()
        if raw.get("on") == plan.id and kind_of(raw).page
    }
    others = [known[key] for key in plan.pieces if key in known and key not in cards]
    return [raw for raw in (*others, *cards.values()) if not raw.get("binned")]


def loose_pieces(table: Table) -> list[Raw]:
    """What is hidden and belongs to no plan, oldest first."""
    planned = {key for plan in table.all(Plan) for key in plan.pieces}
    hidden = (table.records[key] for key in table.hidden if key not in planned)
    return [raw for raw in hidden if not raw.get("on") and kind_of(raw).page and not raw.get("binned")]


def still_to_come(table: Table) -> list[Raw]:
    """What the scene in play holds back: its plan's pieces, and hidden aspects on it or on anyone in it."""
    plan = table.find(Plan, scene_of(table).plan)
    planned = [
        raw
        for raw in (pieces(table, plan) if plan else [])
        if raw["id"] in table.hidden
        or raw.get("away")
        or (plan and raw["id"] not in table.records and not at_opening(plan, raw))
    ]
    holders = [SCENE, *(each.id for each in cast_and_things(table))]
    on = table.ids_by(Aspect, "on")
    cards = (
        each
        for key in holders
        for each in on.get(key, ())
        if each in table.hidden and table.find(Aspect, each)
    )
    return [*planned, *(table.records[each] for each in cards)]


def at_opening(plan: Plan, raw: Raw) -> bool:
    return plan.pieces.get(raw["id"], not raw.get("secret"))


def last_plan(table: Table) -> Plan | None:
    """The one in play or, between scenes, the one that was."""
    scene = scene_of(table)
    return table.find(Plan, scene.plan) or table.find(Plan, scene.after)


def next_plan(table: Table) -> Plan | None:
    every, last = table.all(Plan), last_plan(table)
    return next(iter(every[every.index(last) + 1 :] if last else every), None)


def new_plan(table: Table, plan_id: str) -> Deed:
    name = _("Scene {number}", number=len(table.all(Plan)) + 1)
    return Deed(_("A scene was prepared"), hidden=[put(Plan(id=plan_id, name=name))])


def prepare(table: Table, records: Sequence[Record], plan_id: str = "") -> Deed:
    """Add things out of the players' sight, for a plan or for no scene in particular."""
    facts = [put(each) for each in records]
    says = _("Prepared: {name}", name=title(facts[0].value))
    if plan := table.find(Plan, plan_id):
        facts += [set_at(plan, ("pieces", each.id), True) for each in records if not getattr(each, "on", "")]
    return Deed(says, hidden=facts)


def prepare_card(table: Table, plan_id: str, text: str) -> Deed:
    return prepare(
        table, [Aspect(id=table.new_id(), on=table.get(Plan, plan_id).id, text=worded(text), lasts="sticky")]
    )


def include(table: Table, plan_id: str, piece_id: str, opening: bool) -> Deed:
    """Whether a piece is revealed as the scene opens, or later."""
    plan, card = table.get(Plan, plan_id), table.find(Aspect, piece_id)
    if card and card.on == plan.id:
        facts = [*change(card, secret=not opening), set_at(plan, ("pieces", piece_id), None)]
    else:
        facts = [set_at(plan, ("pieces", piece_id), opening)]
    return Deed(_("The plan for {name} changed", name=plan.name), facts)


def take_out(table: Table, plan_id: str, piece_id: str) -> Deed:
    """A card that was never played goes to the bin. Anything else only leaves the plan."""
    plan = table.get(Plan, plan_id)
    raw = next((each for each in pieces(table, plan) if each["id"] == piece_id), None)
    if raw is None:
        raise Refusal(_("That is no longer in this plan."))
    facts = [set_at(plan, ("pieces", piece_id), None)]
    if table.records.get(piece_id, {}).get("on") == plan.id:
        facts += to_bin(table, piece_id).facts
    if originals(table).get(piece_id, {}).get("on") == plan.id:
        facts.append(Fact(DROP, original_id(piece_id)))
    return Deed(_("{piece} was taken out of the plan for {name}", piece=title(raw), name=plan.name), facts)


def keep_secret(table: Table, aspect_id: str, secret: bool) -> Deed:
    aspect = table.get(Aspect, aspect_id)
    says = (
        _("{aspect} stays hidden when its holder is revealed", aspect=aspect.text)
        if secret
        else _("{aspect} shows when its holder is revealed", aspect=aspect.text)
    )
    return Deed(says, change(aspect, secret=secret))


def leave_out(table: Table, hero_ids: Sequence[str]) -> Deed:
    leaving = [table.get(Character, each) for each in hero_ids]
    names = listed([each.name for each in leaving])
    says = ngettext("{names} left the scene", "{names} left the scene", len(leaving), names=names)
    return Deed(says, [fact for each in leaving for fact in change(each, away=True)])


def quick_npc(table: Table, npc_id: str, name: str, rating: int, aspects: Sequence[str]) -> list[Record]:
    """One rating stands for every skill, until the GM writes some in."""
    npc = Character(id=npc_id, name=name.strip() or _("A stranger"), npc=True, base=rating)
    return [
        npc,
        *(Aspect(id=table.new_id(), on=npc.id, text=text.strip()) for text in aspects if text.strip()),
    ]


def add_npc(table: Table, name: str, rating: int, aspect: str, plan_id: str, *, hidden: bool) -> Deed:
    """Into the scene or, if hidden or for a plan, into the preparation."""
    records = quick_npc(table, table.new_id(), name, rating, [aspect])
    if plan_id or hidden:
        return prepare(table, records, plan_id)
    return Deed(_("{name} came in", name=name.strip() or _("A stranger")), [*map(put, records)])


def close_scene(table: Table) -> Deed:
    """End the scene in play, and have its NPCs leave."""
    ended = end_scene(table)
    leaving = [fact for each in cast(table) if each.npc for fact in change(each, away=True)]
    return ended._replace(facts=[*ended.facts, *leaving])


def open_plan(table: Table, plan_id: str) -> Deed:
    plan, ended = table.get(Plan, plan_id), close_scene(table)
    facts = [*ended.facts, put(Scene(text=plan.text, plan=plan.id, last_break=table.now))]
    blank = table.after(facts)
    has_place = table.find(Place, plan.place)
    named = move_scene(blank, plan.place, plan.name) if has_place else name_scene(blank, plan.name)
    facts += named.facts
    if plan.chased:
        facts += change(plan, chased=None)
    if plan.layout in LAYOUTS:
        facts.append(put(LAYOUTS[plan.layout]))
    deed, cleared = Deed("", facts, named.hidden), table.after(ended.facts)
    for raw in pieces(table, plan):
        if at_opening(plan, raw) and not raw.get("taken_out"):
            deed = then(deed, bring_on(cleared, raw["id"]))
    if "conflict" in table.records:
        says = _("GM opened {name}, which ended the fight", name=plan.name)
    elif has_chase(table):
        says = _("GM opened {name}, which ended the chase", name=plan.name)
    else:
        says = _("GM opened {name}", name=plan.name)
    return deed._replace(says=says, public=says)


def open_place(table: Table, place_id: str) -> Deed:
    """End the scene in play, and start one there."""
    ended = close_scene(table)
    moved = move_scene(table.after(ended.facts), place_id)
    return moved._replace(facts=[*ended.facts, *moved.facts])


def bring_on(table: Table, piece_id: str) -> Deed:
    """Reveal it or, if the players have met it before, bring it back."""
    if piece_id in table.hidden:
        return reveal(table, piece_id)
    here = table.records.get(piece_id)
    if here and (flag := kind_of(here).fades):
        return Deed(_("{name} came back", name=title(here)), [Fact(SET, piece_id, (flag,))])
    is_gone = here is None or table.find(Aspect, piece_id, binned=True)
    if is_gone and (raw := originals(table).get(piece_id)):
        shown = as_shown(raw | {"on": SCENE} if "on" in raw else raw)
        return Deed(_("{name} came back", name=title(raw)), [Fact(PUT, piece_id, value=shown)])
    return bring_in(table, piece_id) if table.find(Character, piece_id) else Deed("")


def preparation(table: Table) -> list[Raw]:
    """For another table. A countdown that ticks does so even while hidden, so it is wound back."""
    return [
        {name: value for name, value in raw.items() if name != "filled" or not raw.get("each_exchange")}
        for raw in as_prepared(table)
    ]


def adopt(table: Table, raws: Sequence[Raw], source: str) -> Deed:
    """Copy in preparation from elsewhere. What this table has or had already is left alone."""
    new = [raw for raw in raws if not {raw["id"], original_id(raw["id"])} & table.records.keys()]
    if not new:
        raise Refusal(_("{source} has no preparation that this table lacks.", source=source))
    says = _("Preparation from {source} was added", source=source)
    return Deed(says, hidden=[Fact(PUT, raw["id"], value=raw) for raw in new])
