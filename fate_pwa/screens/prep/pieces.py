"""What the GM has hidden, as lines to open and reveal."""

from htpy import Node, div

from fate_pwa.fate.characters.aspects import Aspect
from fate_pwa.fate.characters.cards import FORMS
from fate_pwa.fate.characters.characters import Character, cast, heroes
from fate_pwa.fate.prep import plans
from fate_pwa.fate.prep.adventure import is_in_adventure
from fate_pwa.fate.prep.plans import Plan
from fate_pwa.fate.scene.scene import has_chase, scene_of
from fate_pwa.log.facts import Raw
from fate_pwa.log.kinds import kind_of
from fate_pwa.table.records import title
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, listed, ngettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import Attrs, act, link, tap
from fate_pwa.ui.widgets.cards import MOST_BOXES_DRAWN, card_boxes
from fate_pwa.ui.widgets.controls import button, entry, prose, section

from ..sheet.characters import open_sheet

MOST_LOOSE = 5  # on the Scene screen; a campaign may hold dozens


def piece_line(table: Table, raw: Raw, *beside: Node, opens: Attrs | None = None) -> Node:
    if raw["id"] in table.records:
        line = entry(title(raw), _what(table, raw), opens or link(url(kind_of(raw).page, raw["id"])), end=" ")
    else:
        detail = _("{what}, as prepared", what=_what(table, raw))
        line = entry(title(raw), detail, tap(lambda app: None), end=" ", disabled=True)
    return div(class_="row end")[line, beside]


def _what(table: Table, raw: Raw) -> str:
    if holder := table.find(Character, raw.get("on", "")):
        return _("Aspect of {name}", name=holder.name)
    if "size" in raw:
        return _("Minions ×{size}", size=raw["size"])
    if raw.get("form") in FORMS:
        return FORMS[raw["form"]].label
    if raw.get("thing"):
        return _("A thing")
    return _("NPC") if raw.get("npc") else kind_of(raw).label


def reveal_line(table: Table, raw: Raw) -> Node:
    does, name = act(plans.bring_on, raw["id"]), title(raw)
    return piece_line(
        table,
        raw,
        button(_("Reveal"), does, name=_("Reveal {name}", name=name))
        if raw["id"] in table.hidden
        else button(_("Bring in"), does, name=_("Bring in {name}", name=name)),
        opens=tap(open_sheet, raw["id"]) if table.find(Character, raw["id"]) else None,
    )


def gm_corner(table: Table) -> Node:
    """On the Scene screen: the plan's notes, what is still hidden here, and the next scene."""
    if not table.is_gm:
        return None
    plan, loose = table.find(Plan, scene_of(table).plan), plans.loose_pieces(table)
    waiting = {raw["id"]: raw for raw in (*plans.still_to_come(table), *loose[-MOST_LOOSE:])}
    older = sum(raw["id"] not in waiting for raw in loose)
    return section(
        _("For the GM only"),
        [
            _unplayed(table),
            prose(plan.notes) if plan and plan.notes else None,
            *([reveal_line(table, raw), _boxes(table, raw["id"])] for raw in waiting.values()),
            entry(ngettext("{count} more is hidden", "{count} more are hidden", older), "", link(url("prep")))
            if older
            else None,
            _what_follows(table),
        ],
    )


def _boxes(table: Table, card_id: str) -> Node:
    """For a card that waits in the plan. One that is in the scene has its boxes there."""
    card = table.find(Aspect, card_id)
    waits = card and table.find(Plan, card.on)
    return card_boxes(card, editable=True) if card and waits and 0 < card.boxes <= MOST_BOXES_DRAWN else None


def _unplayed(table: Table) -> Node:
    """A small table would otherwise wait in every fight for heroes that nobody picked."""
    present = [each for each in cast(table) if not each.npc]
    spare = [each for each in present if not (each.player or each.player_name)]
    if not spare:
        return None
    names = listed([each.name for each in spare])
    if spare != present:
        leaving = act(plans.leave_out, [each.id for each in spare])
        return entry(_("Nobody plays these"), names, leaving, end=_("Leave out"))
    # On one phone nothing shows which of the adventure's six are played, so the GM says.
    if present == heroes(table) and any(map(is_in_adventure, table.all(Plan))):
        return entry(_("Who is playing?"), names, link(url("prep/heroes")), end=_("Leave out"))
    return None


def _what_follows(table: Table) -> Node:
    if following := plans.next_plan(table):
        detail = joined([_("The next scene"), interruption(table)], ". ")
        return entry(following.name, detail, tap(open_scene, following.id), end=_("Open"))
    last = plans.last_plan(table)
    if last is None or not is_in_adventure(last):
        return None
    if not scene_of(table).plan:
        return entry(_("Another group next?"), _("The adventure is over"), link(url("table/convention")))
    return entry(
        _("The end"), _("This is the adventure’s last scene"), act(plans.close_scene), end=_("Finish")
    )


def interruption(table: Table) -> str:
    """What opening a scene would cut short."""
    if "conflict" in table.records:
        return _("Opening it ends the fight.")
    return _("Opening it ends the chase.") if has_chase(table) else ""


async def open_scene(app: App, plan_id: str) -> None:
    app.say(await app.do(lambda table: plans.open_plan(table, plan_id)))
    app.go(url("scene"), replace=True)
    app.phone.scroll_to_top()


def first_scene(table: Table) -> tuple[str, Attrs] | None:
    """The big button, until a prepared scene has been played."""
    scene = scene_of(table)
    return None if scene.after else next_scene(table)


def next_scene(table: Table) -> tuple[str, Attrs] | None:
    """The big button, between prepared scenes."""
    scene, following = scene_of(table), plans.next_plan(table)
    if scene.plan or following is None:
        return None
    return _("Open the next scene") if scene.after else _("Open the first scene"), tap(
        open_scene, following.id
    )


def planned_chase(table: Table) -> tuple[str, Attrs] | None:
    """The big button for a scene whose chase has yet to start."""
    plan = table.find(Plan, scene_of(table).plan)
    if plan is None or not plan.budget or plan.chased:
        return None
    if table.edition.chase != "follow" or "chase" in table.records:
        return None
    label = ngettext("Start the chase: {count} point", "Start the chase: {count} points", plan.budget)
    return label, tap(_start_chase, plan.id)


async def _start_chase(app: App, plan_id: str) -> None:
    from fate_pwa.fate.chase.budget import start_planned

    await app.do(lambda table: start_planned(table, plan_id))
    app.go(url("chase"))
