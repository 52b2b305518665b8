"""The game sheet: the setting, its issues, faces and places. Their aspects outlast scenes."""

from typing import Literal

from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.rules.shown_names import folded
from fate_pwa.rules.values import LINE_LENGTH, Line, Prose
from fate_pwa.table import secrets
from fate_pwa.table.editing import save, the
from fate_pwa.table.picture import Picture
from fate_pwa.table.records import Deed, Record, change, ensure, put, then
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import GAME, Aspect, aspects_on, copy_id, worded
from ..characters.characters import Character
from ..conflict.zones import Map, map_of
from ..scene.scene import bring_in, name_scene, scene_of

Urgency = Literal["current", "impending"]
ISSUES: dict[Urgency, str] = {"current": _("Current issue"), "impending": _("Impending issue")}
NPC_RATING = 2


class Game(Record, frozen=True, kw_only=True):
    """The setting. Issues are aspects on this record."""

    id: Line = GAME
    name: Line
    text: Prose = ""  # the setting


class Face(Record, frozen=True, kw_only=True):
    name: Line
    text: Prose = ""
    picture: Picture | None = None


class Place(Record, frozen=True, kw_only=True):
    name: Line
    text: Prose = ""
    map: Map | None = None
    picture: Picture | None = None


def game_of(table: Table) -> Game:
    return the(table, Game(name=_("The game")))


def issues(table: Table) -> list[Aspect]:
    """The current ones first."""
    return sorted(aspects_on(table, GAME), key=lambda each: each.role != "current")


def is_begun(table: Table) -> bool:
    return bool(game_of(table).text or issues(table) or table.all(Face) or table.all(Place))


def write_setting(table: Table, text: str) -> Deed:
    return Deed(_("The setting changed"), save(table, game_of(table), text=text))


def add_aspect(table: Table, on: str, text: str, urgency: Urgency | None, *, hidden: bool = False) -> Deed:
    """On the game, a face or a place. With an urgency, it is an issue."""
    if on != GAME and not (table.find(Face, on) or table.find(Place, on)):
        raise Refusal(_("That is no longer on the table."))
    aspect = Aspect(id=table.new_id(), on=on, text=worded(text), secret=hidden)
    says = _("{name} gained the aspect {aspect}", name=table.name_of(on), aspect=aspect.text)
    if urgency:
        aspect = replace(aspect, role=urgency, label=ISSUES[urgency])
        says = _("A new issue: {aspect}", aspect=aspect.text)
    holder = [] if on in table.records else [ensure(game_of(table))]
    return Deed(says, holder, [put(aspect)]) if hidden else Deed(says, [*holder, put(aspect)])


def set_urgency(table: Table, aspect_id: str, urgency: Urgency) -> Deed:
    issue = table.get(Aspect, aspect_id)
    says = (
        _("{aspect} is now a current issue", aspect=issue.text)
        if urgency == "current"
        else _("{aspect} is now an impending issue", aspect=issue.text)
    )
    return Deed(says, change(issue, role=urgency, label=ISSUES[urgency]))


def add_subject(table: Table, subject: Face | Place, aspect: str, *, hidden: bool = False) -> Deed:
    if not subject.name:
        raise Refusal(_("It needs a name."))
    facts = [put(subject)]
    if aspect.strip():
        facts.append(put(Aspect(id=table.new_id(), on=subject.id, text=worded(aspect))))
    says = _("{name} is on the game sheet", name=subject.name)
    return Deed(says, hidden=facts) if hidden else Deed(says, facts)


def npc_of(table: Table, face: Face) -> Character | None:
    """The one made from the face or, failing that, one of that name, as the GM may have pasted."""
    namesakes = (
        each for each in table.where(Character, "npc", True) if folded(each.name) == folded(face.name)
    )
    return table.find(Character, copy_id(face.id)) or next(namesakes, None)


def play_face(table: Table, face_id: str) -> Deed:
    """As an NPC with a copy of their aspects, as hidden as the face is. Later taps bring that NPC back."""
    face = table.get(Face, face_id)
    if npc := npc_of(table, face):
        return _coming_back(table, face, npc)
    if copy_id(face.id) in table.records:
        raise Refusal(_("{name}’s sheet is in the bin. Restore it from there.", name=face.name))
    concept = str(face.text).partition("\n")[0][:LINE_LENGTH]
    npc = Character(
        id=copy_id(face.id), name=face.name, concept=concept, npc=True, base=NPC_RATING, picture=face.picture
    )
    copies: dict[str, Record] = {face.id: npc}
    for each in aspects_on(table, face.id):
        copies[each.id] = Aspect(id=copy_id(each.id), on=npc.id, text=each.text, secret=each.secret)
    shared = [put(copy) for key, copy in copies.items() if key not in table.hidden]
    private: list[Fact] = [put(copy) for key, copy in copies.items() if key in table.hidden]
    if note := secrets.note_on(table, face.id):
        private += secrets.write_note(table, npc.id, note).hidden
    if not shared:
        return Deed(_("Prepared: {name}", name=face.name), hidden=private)
    says = _("{name} came in", name=face.name)
    return Deed(says, shared, private, says)


def _coming_back(table: Table, face: Face, npc: Character) -> Deed:
    if npc.id not in table.hidden:
        return bring_in(table, npc.id)
    shown = secrets.reveal(table, npc.id, away=False)
    return then(shown, secrets.reveal(table, face.id)._replace(says="")) if face.id in table.hidden else shown


def hide_subject(table: Table, subject_id: str) -> Deed:
    """Also hides a face's NPC, or clears the name and map picture that the scene took from a place."""
    deed, face = secrets.hide(table, subject_id), table.find(Face, subject_id)
    npc_id = npc.id if face and (npc := npc_of(table, face)) else copy_id(subject_id)
    if npc_id in table.records and npc_id not in table.hidden:
        return then(deed, secrets.hide(table, npc_id)._replace(says=""))
    scene, place, chart = scene_of(table), scene_place(table), map_of(table)
    if place is None or place.id != subject_id:
        return deed
    lent = change(scene, name=None) if scene.name == place.name else []
    if chart and chart.picture and place.map and chart.picture == place.map.picture:
        lent += change(chart, picture=None)
    return then(deed, Deed("", lent))


def scene_place(table: Table) -> Place | None:
    return table.find(Place, scene_of(table).place)


def give_map(table: Table, place_id: str, chart: Map | None) -> Deed:
    place = table.get(Place, place_id)
    says = _("The map of {name} changed", name=place.name)
    return Deed(says, change(place, map=chart and replace(chart, tokens={})))


def keep_map(table: Table, place_id: str) -> Deed:
    return give_map(table, place_id, map_of(table))


def move_scene(table: Table, place_id: str, name: str = "") -> Deed:
    """The scene in play takes the place's aspects, its map and, with no `name`, its name."""
    place = table.get(Place, place_id)
    shown = secrets.reveal(table, place.id) if place.id in table.hidden else Deed("")
    named = name_scene(table, name or place.name, place.id)
    chart = [put(place.map)] if place.map else []
    return Deed(named.says, [*shown.facts, *named.facts, *chart], shown.hidden, named.says)
