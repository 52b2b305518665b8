"""Heroes and named NPCs."""

from typing import Literal

from msgspec import Struct

from fate_pwa.rules.companions import Companion
from fate_pwa.rules.edition import ConsequenceRule, Edition, TrackRule
from fate_pwa.rules.ladder import rated
from fate_pwa.rules.shown_names import folded
from fate_pwa.rules.stress import Track, track_from, track_length, with_extra_slots
from fate_pwa.rules.values import MOST_BOXES, Boxes, Count, Line, Moment, Prose, Rating
from fate_pwa.table.picture import Picture
from fate_pwa.table.records import Deed, Record, change, set_at
from fate_pwa.table.skill_keys import storing_keys
from fate_pwa.table.state import Table, steady
from fate_pwa.text import _, ngettext
from fate_pwa.text.names import short_name
from fate_pwa.text.refusal import Refusal

StuntKind = Literal[
    "text", "broad", "narrow", "switch", "box", "consequence", "weapon", "armour", "order", "first"
]
Action = Literal["overcome", "advantage", "attack", "defend"]
Marked = dict[Line, dict[int, bool]]  # boxes by track
SCALES = (_("Mundane"), _("Supernatural"), _("Otherworldly"), _("Legendary"), _("Godlike"))


class Stunt(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Line = ""
    text: Prose = ""
    kind: StuntKind = "text"
    skill: Line = ""  # the skill that gains the bonus, or that stands in
    instead_of: Line = ""
    track: Line = ""
    needs: Line = ""  # another stunt or an aspect, by name
    cost: Count = 0  # fate points a use
    uses: Count = 0  # 0 is no limit
    per: Literal["scene", "night", "scenario"] = "scene"
    used: Count = 0
    power: Count = 0  # the refresh that it costs, if it is a power
    actions: tuple[Action, ...] = ()  # none is any
    also: tuple[Line, ...] = ()  # more skills on whose rolls it is offered
    against: Line = ""  # the skill that it defends against
    amount: Boxes = 0  # of a bonus or a rating; 0 is the usual for its kind
    settled: bool = False  # a person has overruled what its text would be read as


class OwnTrack(Struct, frozen=True, omit_defaults=True):
    boxes: Boxes
    lasting: bool = False  # its marks stay when stress clears


class Character(Record, frozen=True, kw_only=True):
    name: Line
    concept: Line = ""
    picture: Picture | None = None
    npc: bool = False
    minor: bool = False  # a minion with a sheet, removed when the scene ends
    player: Line = ""  # a seat
    player_name: Line = ""
    skills: dict[Line, Rating] = {}
    stunts: dict[Line, Stunt] = {}
    notes: Prose = ""
    refresh: Count | None = None  # None follows the edition
    boxes: dict[Line, Boxes] = {}  # track lengths that the table has overruled
    # An imported sheet keeps its own, whatever the table's edition.
    tracks: tuple[TrackRule, ...] | None = None
    consequences: tuple[ConsequenceRule, ...] | None = None
    base: Rating = 0  # the rating of every skill that isn't listed
    weapon: Boxes = 0
    armour: Boxes = 0
    companions: dict[Line, Companion] = {}
    story: Line = ""  # the title of their own tale, in which others guest star
    earned: dict[Line, Count] = {}  # from advancement: aspects, stunts, skill_points, refresh, milestones
    filling_in: bool = False  # made by quick start: each new aspect pays a fate point
    aspects_paid: Count = 0  # how many have paid so far
    unfinished: bool = False  # made by the guide, and yet to get their first fate points
    advancing: dict[Line, Count] = {}  # open milestones, each with the sheet's size once it is spent
    own_tracks: dict[Line, OwnTrack] = {}  # by name, beside the usual ones
    ratings: dict[Line, Rating] = {}  # free-form, as in "ambushes": +2
    scale: Count = 0  # a level of the house rule, from the lowest
    thing: bool = False  # a ship, a faction, a sword. It is also `npc`, and takes no turn
    owner: Line = ""  # a thing's; if empty, the heroes share it
    permission: Line = ""
    cost: Line = ""
    veiled: bool | None = None  # players get only the name, harm and revealed aspects; None is undecided
    shown_boxes: dict[Line, Boxes] = {}  # its tracks' lengths, for those who can't see its skills
    # The rest is play, which belongs to the table and not to the sheet.
    fate_points: Count = 0
    owed: Count = 0  # paid at the end of the exchange
    marked: Marked = {}
    clipped: bool = False  # a wound that hinders the next roll
    taken_out: bool = False
    conceded: bool = False  # out on their own terms; `taken_out` is set too
    away: bool = False  # not in this scene
    facing: Line = ""  # the hero whom a mob with a sheet is fighting
    last_compel: Moment = 0

    def rating(self, skill: str) -> int:
        return self.skills.get(skill, self.base)

    def stand_ins(self, edition: Edition) -> list[tuple[tuple[str, ...], object]]:
        rules = edition.tracks if self.tracks is None else self.tracks
        return [(("shown_boxes",), {rule.name: self.track_length(rule) for rule in rules})]

    def track_length(self, rule: TrackRule) -> int:
        extra = sum(stunt.kind == "box" and stunt.track == rule.name for stunt in self.stunts.values())
        return min(MOST_BOXES, track_length(rule, self.rating(rule.skill)) + extra)

    def ranked_skills(self) -> list[tuple[str, int]]:
        return sorted(self.skills.items(), key=lambda entry: -entry[1])

    def every_skill(self, edition: Edition) -> list[str]:
        """Their own, best first, then the rest of the table's list."""
        return list(dict.fromkeys([*dict(self.ranked_skills()), *edition.skills]))


def heroes(table: Table) -> list[Character]:
    return table.where(Character, "npc", None)


def npcs(table: Table) -> list[Character]:
    return [each for each in table.all(Character) if each.npc and not each.thing]


def things(table: Table) -> list[Character]:
    return table.where(Character, "thing", True)


@steady
def _in_scene(table: Table) -> list[Character]:
    ids = (key for key in table.ids_by(Character, "away").get("", ()) if key not in table.hidden)
    return [each for key in ids if (each := table.find(Character, key))]


def cast(table: Table) -> list[Character]:
    """The people in the scene, without hidden ones."""
    return [each for each in _in_scene(table) if not each.thing]


def things_at_hand(table: Table) -> list[Character]:
    """Those in the scene. One that has an owner comes and goes with them."""
    present = {"", *(each.id for each in cast(table))}
    return [each for each in _in_scene(table) if each.thing and each.owner in present]


def cast_and_things(table: Table) -> list[Character]:
    return [*cast(table), *things_at_hand(table)]


def things_of(table: Table, character: Character) -> list[Character]:
    """Those at hand that they own and, for a hero, those that are shared."""
    theirs = (character.id,) if character.npc else (character.id, "")
    return [each for each in things_at_hand(table) if each.owner in theirs]


def may_play(table: Table, character: Character) -> bool:
    """Whether this seat rolls for them. A thing goes by its owner."""
    if character.thing:
        owner = table.find(Character, character.owner)
        return may_play(table, owner) if owner else table.is_gm or not character.owner
    return table.may_change(character) and (table.is_gm or not character.npc)


def is_veiled(table: Table, record_id: str) -> bool:
    return bool(table.records.get(record_id, {}).get("veiled")) and record_id not in table.hidden


def is_unknown(table: Table, record_id: str) -> bool:
    """Whether this seat has only an outline of them."""
    return is_veiled(table, record_id) and not table.is_gm


def scale_names(table: Table) -> tuple[str, ...]:
    return table.edition.scale_names or SCALES


def is_heroes(table: Table, character: Character) -> bool:
    """Whether it is a hero, or a thing that a hero owns or shares."""
    owner = table.find(Character, character.owner)
    return (not owner.npc if owner else not character.owner) if character.thing else not character.npc


def short_name_of(table: Table, record_id: str) -> str:
    """Short, but never the same as that of another hero, or of anyone in the scene."""
    return short_name(table.name_of(record_id), _names_near(table))


@steady
def _names_near(table: Table) -> list[str]:
    near = {each.id: each.name for each in (*heroes(table), *cast(table))}
    return [name for key, name in near.items() if key not in table.hidden]


def skill_called(table: Table, character: Character, typed: str) -> str:
    """The key of a typed skill: one on the sheet or the table's list, however it is spelt, or a new one."""
    key = table.edition.skill_key(" ".join(typed.split()))
    if key in table.edition.skills:
        return key
    return next((each for each in character.skills if folded(each) == folded(key)), key)


def marked_boxes(marked: Marked, track: str) -> frozenset[int]:
    return frozenset(box for box, is_marked in marked.get(track, {}).items() if is_marked)


def track_rules(table: Table, character: Character) -> tuple[TrackRule, ...]:
    usual = table.edition.tracks if character.tracks is None else character.tracks
    return (*usual, *(TrackRule(name, (each.boxes,)) for name, each in character.own_tracks.items()))


def tracks(table: Table, character: Character) -> list[Track]:
    found = []
    for rule in track_rules(table, character):
        shown = character.shown_boxes if is_unknown(table, character.id) else {}
        length = (shown | character.boxes).get(rule.name, character.track_length(rule))
        track = track_from(rule, table.edition.stress, length, marked_boxes(character.marked, rule.name))
        found.append(track._replace(shown=table.edition.track_name(rule.name)))
    return found


def track_named(table: Table, character: Character, name: str) -> Track:
    for track in tracks(table, character):
        if track.name == name:
            return track
    raise Refusal(
        _("{name} has no {track} track.", name=character.name, track=table.edition.track_name(name))
    )


def consequence_slots(table: Table, character: Character, track: str | None = None) -> list[ConsequenceRule]:
    """In the order in which they are taken: for a hit on one track, or all of them."""
    slots = list(table.edition.consequences if character.consequences is None else character.consequences)
    extras = {key: stunt.track for key, stunt in character.stunts.items() if stunt.kind == "consequence"} | {
        f"extra.{rule.name}": rule.name
        for rule in track_rules(table, character)
        if rule.extra_mild_at is not None and character.rating(rule.skill) >= rule.extra_mild_at
    }
    return with_extra_slots(
        slots, {key: only for key, only in extras.items() if track is None or only in ("", track)}
    )


def rate_skill(table: Table, character_id: str, skill: str, rating: int) -> Deed:
    character = table.get(Character, character_id)
    if not skill.strip():
        raise Refusal(_("Name the skill first."))
    says = _(
        "{name}’s {skill} is now {rating}",
        name=character.name,
        skill=table.edition.skill_name(skill),
        rating=rated(table.edition, rating),
    )
    rating_it = set_at(character, ("skills", skill), None if rating == character.base else rating)
    return Deed(says, [*storing_keys(table.records, character), rating_it])


def resize_track(table: Table, character_id: str, name: str, delta: int | None) -> Deed:
    """Overrule a track's length or, with no delta, let it follow its skill again."""
    character = table.get(Character, character_id)
    track = table.edition.track_name(name)
    if delta is None:
        says = _("{name}’s {track} follows the rules", name=character.name, track=track)
        return Deed(says, [set_at(character, ("boxes", name), None)])
    boxes = max(0, track_named(table, character, name).boxes + delta)
    says = ngettext(
        "{name}’s {track} has {count} box",
        "{name}’s {track} has {count} boxes",
        boxes,
        name=character.name,
        track=track,
    )
    path = ("own_tracks", name, "boxes") if name in character.own_tracks else ("boxes", name)
    return Deed(says, [set_at(character, path, boxes)])


def set_away(table: Table, character_id: str, away: bool) -> Deed:
    character = table.get(Character, character_id)
    name = character.name
    says = _("{name} left the scene", name=name) if away else _("{name} joined the scene", name=name)
    return Deed(says, change(character, away=away))
