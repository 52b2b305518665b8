"""The scene, and what ends with it."""

from fate_pwa.log.facts import DROP, SET, Fact
from fate_pwa.log.kinds import kind_of
from fate_pwa.rules.values import Line, Moment, Prose
from fate_pwa.table.editing import save
from fate_pwa.table.records import Deed, Record, change, drop, put, set_at, then
from fate_pwa.table.state import Table
from fate_pwa.text import _, listed, ngettext
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import SCENE, Aspect
from ..characters.characters import Character, Marked, set_away, tracks
from ..characters.fate_points import Pool, paying_owed, stunts_rested
from ..characters.harm import consequences, slot_of
from ..journal.entries import JournalEntry, is_fresh, noting
from ..rolls.rolls import Roll


class Scene(Record, frozen=True, kw_only=True):
    id: Line = "scene"
    name: Line = ""
    text: Prose = ""  # what everyone can see
    plan: Line = ""  # the GM's plan for it
    after: Line = ""  # the last plan that was played
    last_break: Moment = 0  # when the scene began, or its last conflict ended
    stress_waits: bool = False  # a player ended the conflict, and can't clear other heroes' stress
    place: Line = ""  # on the game sheet
    heading: Line = ""  # its entry in the journal


def scene_of(table: Table) -> Scene:
    return table.find(Scene, "scene") or Scene()


def name_scene(table: Table, name: str, place_id: str = "") -> Deed:
    """Each name is a heading in the journal, as some tables never end a scene. A quick change corrects it."""
    says = _("The scene is {name}", name=name) if name else _("The scene is unnamed")
    scene = scene_of(table)
    heading = None if place_id else table.find(JournalEntry, scene.heading)
    if heading and is_fresh(table, heading):
        return Deed(says, [*save(table, scene, name=name), *change(heading, text=name)])
    if not name:
        return Deed(says, save(table, scene, name=name))
    entry = noting(table, "scene", place_id, text=name)
    return Deed(
        says, [*save(table, scene, name=name, heading=entry.id, place=place_id or scene.place), entry]
    )


def bring_in(table: Table, character_id: str) -> Deed:
    """Back into the scene and, for an NPC who was taken out in an earlier one, back in play."""
    character = table.get(Character, character_id)
    recovery = (
        change(character, taken_out=None, conceded=None) if character.npc and character.taken_out else []
    )
    return then(set_away(table, character.id, False), Deed("", recovery))


def after_conflict(table: Table) -> Deed:
    breather = Deed("", save(table, scene_of(table), last_break=table.now))
    if table.edition.stress_lasts == "conflict":
        return then(breather, clear_stress(table.after(breather.facts)))
    return breather


def stress_waits(table: Table) -> bool:
    """Whether the GM has yet to clear what the end of a conflict left. Players may have done it by hand."""
    return scene_of(table).stress_waits and any(_has_stress(table, each) for each in _shown(table))


def clear_stress(table: Table) -> Deed:
    """Of everyone whom this seat may change. Any other's waits for the GM."""
    stressed = [each for each in _shown(table) if _has_stress(table, each)]
    allowed = [each for each in stressed if table.may_change(each)]
    facts = [fact for each in allowed for fact in _unstressed(table, each)]
    says = _("Stress cleared for {names}", names=listed(each.name for each in allowed)) if allowed else ""
    return Deed(says, [*facts, *save(table, scene_of(table), stress_waits=allowed != stressed)])


def end_scene(table: Table) -> Deed:
    """Stress, the mildest consequences, the scene's cards and unused free tags go; the rest stays."""
    if not table.is_gm:
        raise Refusal(_("The GM ends the scene."))
    scene = scene_of(table)
    ending = {raw["id"] for raw in table.of_kinds(lambda kind: kind.lasts in ("roll", "scene"))}
    ending |= {each.id for each in _shown(table) if each.minor}
    unscored = [each for each in table.all(Roll) if _is_in_a_challenge(table, each)]
    ending -= {each.id for each in unscored}
    staying = [each for each in _shown(table) if not each.minor]
    healed = [
        consequence
        for character in staying
        for consequence in consequences(table, character)
        if (slot := slot_of(table, character, consequence)) and slot.clears_with_scene
    ]
    aspects = [each for each in table.all(Aspect) if each.id not in table.hidden]
    cards = [each for each in aspects if each.lasts != "sheet" or each.on == SCENE or each.on in ending]
    facts = [Fact(DROP, key) for key in sorted(ending) if key not in table.hidden]
    facts += [*map(drop, cards + healed), *paying_owed(table)]
    facts += [fact for each in unscored if each.on in ending for fact in change(each, on=None)]
    facts += [fact for each in aspects if each.free_tags for fact in change(each, free_tags=None)]
    facts += [fact for each in staying for fact in _rested(table, each)]
    facts += [
        Fact(SET, raw["id"], (flag,), True)  # a lead leaves the Scene screen, and stays under Challenges
        for raw in table.of_kinds(lambda kind: kind.fades)
        if raw["id"] not in table.hidden and not raw.get(flag := kind_of(raw).fades)
    ]
    facts += [Fact(SET, key, ("binned",), True) for key in _passing(table)]
    if pool := table.find(Pool, "pool"):
        facts.append(put(Pool(gained=pool.carried)))
    if heading := table.find(JournalEntry, scene.heading):
        facts += change(heading, until=table.now)
    facts.append(put(Scene(after=scene.plan or scene.after, last_break=table.now)))
    unseen = [each for each in table.all(Aspect) if each.id in table.hidden and each.on == SCENE]
    facts += [fact for each in unseen for fact in change(each, binned=True)]
    says = _ended(scene, any(_has_stress(table, each) for each in staying), len(healed), len(cards))
    return Deed(says, facts, public=says)


def _is_in_a_challenge(table: Table, roll: Roll) -> bool:
    """A challenge outlasts the scene, and its rolls' ids start with its own. Points may have gone on them."""
    key = roll.id.partition(".")[0]
    kind = kind_of(table.records.get(key, {}))
    return kind.under_way and kind.lasts == "campaign" and key not in _passing(table)


def has_chase(table: Table) -> bool:
    """Of its own or, in the four-action editions, as a contest."""
    return "chase" in table.records or bool(_passing(table))


def _passing(table: Table) -> list[str]:
    """The challenges that don't outlast the scene."""
    found = table.of_kinds(lambda kind: kind.for_a_scene)
    return [raw["id"] for raw in found if raw.get(kind_of(raw).for_a_scene) and not raw.get("binned")]


def _ended(scene: Scene, stress: bool, healed: int, cards: int) -> str:
    cleared = [
        *([_("stress")] if stress else []),
        *([ngettext("{count} consequence", "{count} consequences", healed)] if healed else []),
        *([ngettext("{count} card", "{count} cards", cards)] if cards else []),
    ]
    name = scene.name or _("The scene")
    if cleared:
        return _("{scene} ended, clearing {things}", scene=name, things=listed(cleared))
    return _("{scene} ended", scene=name)


def _rested(table: Table, character: Character) -> list[Fact]:
    """A hero who was taken out is back for the next scene. An NPC stays out, and leaves."""
    facts = _unstressed(table, character) if character.marked else []
    if character.taken_out:
        facts += (
            change(character, away=True)
            if character.npc
            else change(character, taken_out=None, conceded=None)
        )
    facts += [
        set_at(character, ("companions", key, "apart"), None)
        for key, each in character.companions.items()
        if each.apart
    ]
    return [*facts, *stunts_rested(character, "scene")]


def _shown(table: Table) -> list[Character]:
    return [each for each in table.all(Character) if each.id not in table.hidden]


def _has_stress(table: Table, character: Character) -> bool:
    lasting = _lasting(table, character)
    return any(track.marked.difference(lasting.get(track.name, ())) for track in tracks(table, character))


def _unstressed(table: Table, character: Character) -> list[Fact]:
    return change(character, marked=_lasting(table, character) or None, clipped=None)


def _lasting(table: Table, character: Character) -> Marked:
    """Wounds that outlast a scene, and the marks on a lasting track of their own."""
    lasting = {
        track.name: {
            box: True for box, row in enumerate(track.rows, 1) if row.lasting and box in track.marked
        }
        for track in tracks(table, character)
    }
    lasting |= {
        name: character.marked.get(name, {}) for name, own in character.own_tracks.items() if own.lasting
    }
    return {name: boxes for name, boxes in lasting.items() if boxes}
