"""Hits on characters: stress, consequences and being taken out."""

from collections.abc import Mapping

from fate_pwa.log.facts import CLAIM, SET, Fact
from fate_pwa.rules.edition import ConsequenceRule
from fate_pwa.rules.stress import Track, Way, ways_to_absorb
from fate_pwa.table.records import Deed, change, expect_none, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, listed, ngettext

from ..journal.entries import noting
from .aspects import HIGH_CONCEPT, Aspect, aspects_on, has_replaced_one, public_text, role_of, sheet_aspects
from .characters import Character, consequence_slots, track_named
from .fate_points import payment
from .own_numbers import like_slot, usual_track


def consequences(table: Table, character: Character) -> list[Aspect]:
    return [aspect for aspect in aspects_on(table, character.id) if aspect.consequence]


def slot_of(table: Table, character: Character, consequence: Aspect) -> ConsequenceRule | None:
    """An imported slot has only a name and a size, so the table's matching slot says how it heals."""
    slots = consequence_slots(table, character)
    slot = next((each for each in slots if each.slot == consequence.consequence), None)
    if slot and character.consequences and slot == ConsequenceRule(slot.name, slot.absorbs, key=slot.key):
        return like_slot(slot, character.consequences, table.edition.consequences) or slot
    return slot


def ways(table: Table, character: Character, track: str, size: int) -> list[Way]:
    taken = [aspect.consequence for aspect in consequences(table, character)]
    slots = consequence_slots(table, character, track)
    # Of two slots of one size the first is offered. That should be the one that only this track can use.
    for_any = {each.slot for each in consequence_slots(table, character, "")}
    slots.sort(key=lambda each: not each.absorbs or each.slot in for_any)
    hit = track_named(table, character, track)._replace(name=usual_track(table.edition, character, track))
    return ways_to_absorb(hit, slots, taken, size, table.edition.most_consequences)


def way_in_words(track: Track, way: Way) -> str:
    """As on a button: "Mark box 4", "Mild consequence and box 2"."""
    if _only_marks(way):
        return _("Mark {marks}", marks=_marks(track, way))
    first, *others = way.consequences
    slots = listed([first.title, *(each.shown for each in others)])
    return listed([_("{slots} consequences", slots=slots) if others else first.label, *_boxes(track, way)])


def _only_marks(way: Way) -> bool:
    """Boxes and conditions are marked. A consequence is written."""
    return all(each.condition_on for each in way.consequences)


def _marks(track: Track, way: Way) -> str:
    return listed([*(each.shown for each in way.consequences), *_boxes(track, way)])


def _boxes(track: Track, way: Way) -> list[str]:
    if way.boxes and track.stress != "one_box":
        return [ngettext("{count} stress", "{count} stress", len(way.boxes))]
    rows = track.rows
    return [rows[box - 1].name if box <= len(rows) else _("box {number}", number=box) for box in way.boxes]


def _hit_in_words(name: str, track: Track, size: int, way: Way, texts: list[str]) -> str:
    if _only_marks(way):
        return _(
            "{name} took a hit of {size} on {track}: marked {marks}",
            name=name,
            size=size,
            track=track.title,
            marks=_marks(track, way),
        )
    slots = listed([each.shown for each in way.consequences])
    taken = (
        _("{slots} consequences", slots=slots)
        if way.consequences[1:]
        else _("{slot} consequence", slot=slots)
    )
    harm = listed([taken, *_boxes(track, way)])
    if texts:
        harm = _("{harm} ({aspects})", harm=harm, aspects=listed(texts))
    return _(
        "{name} took a hit of {size} on {track}: {harm}", name=name, size=size, track=track.title, harm=harm
    )


def marking(holder_id: str, track: str, box: int) -> Fact:
    return Fact(CLAIM, holder_id, ("marked", track, str(box)), True)


def clearing(holder_id: str, track: str, box: int) -> Fact:
    return Fact(SET, holder_id, ("marked", track, str(box)), None)


def set_box(table: Table, holder_id: str, track: str, box: int, marked: bool) -> Deed:
    """By hand, on a character or a vehicle."""
    name, title = table.name_of(holder_id), table.edition.track_name(track)
    if marked:
        says = _("{name} marked {track} box {number}", name=name, track=title, number=box)
        return Deed(says, [marking(holder_id, track, box)])
    says = _("{name} cleared {track} box {number}", name=name, track=title, number=box)
    return Deed(says, [clearing(holder_id, track, box)])


def take_hit(
    table: Table,
    character_id: str,
    track_name: str,
    size: int,
    way: Way,
    names: Mapping[str, str],
    by: str = "",
) -> Deed:
    """`names` words the consequences, by slot. `by` is the attacker, who may get a free use of them."""
    character = table.get(Character, character_id)
    track = track_named(table, character, track_name)
    facts = [marking(character.id, track.name, box) for box in way.boxes]
    if any(row.penalty == "next" for box, row in enumerate(track.rows, 1) if box in way.boxes):
        facts += change(character, clipped=True)
    # Wording typed for a slot that this way doesn't use goes to one that it does.
    used = {rule.slot for rule in way.consequences}
    spare = [text for slot, text in names.items() if text.strip() and slot not in used]
    worded = []
    for rule in way.consequences:
        text = "" if rule.condition_on else (names.get(rule.slot) or (spare.pop() if spare else "")).strip()
        # The id follows from the slot, so two phones that fill one slot clash instead of doubling it.
        aspect = Aspect(
            id=f"{character.id}.{rule.slot}",
            on=character.id,
            text=rule.worded(text),
            label=rule.label,
            consequence=rule.slot,
            free_tags=table.edition.consequence_tags,
            made_by=by,
            since=table.now,
        )
        facts += [expect_none(aspect.id), put(aspect)]
        if not (rule.clears_with_scene or character.minor):
            facts.append(noting(table, "consequence", character.id, about=aspect.id, source=aspect.text))
        worded += [text] if text else []
    return Deed(_hit_in_words(character.name, track, size, way, worded), facts)


def must_replace(table: Table, consequence: Aspect) -> bool:
    """Whether an extreme consequence has yet to take the place of an aspect."""
    holder = table.find(Character, consequence.on)
    slot = holder and slot_of(table, holder, consequence)
    return bool(slot and slot.replaces_aspect) and not has_replaced_one(consequence)


def replaceable(table: Table, consequence: Aspect) -> list[Aspect]:
    own = sheet_aspects(table, table.get(Character, consequence.on))
    return [each for each in own if role_of(each) != HIGH_CONCEPT]


def replace_aspect(table: Table, consequence_id: str, aspect_id: str = "") -> Deed:
    """With no `aspect_id`, the player has already taken an aspect off by hand."""
    consequence, old = table.get(Aspect, consequence_id), table.get(Aspect, aspect_id) if aspect_id else None
    gone = public_text(table, old) if old else _("an aspect")
    says = _("{consequence} took the place of {aspect}", consequence=consequence.text, aspect=gone)
    return Deed(says, change(consequence, in_place_of=gone) + (change(old, binned=True) if old else []))


def set_taken_out(table: Table, character_id: str, out: bool) -> Deed:
    character = table.get(Character, character_id)
    name = character.name
    says = _("{name} was taken out", name=name) if out else _("{name} is back in play", name=name)
    return Deed(says, change(character, taken_out=out, conceded=None))


def how_out(character: Character) -> str:
    """Nothing for someone in play."""
    if not character.taken_out:
        return ""
    return _("Conceded") if character.conceded else _("Taken out")


def may_plead(table: Table, character: Character) -> bool:
    """Someone who conceded has had their say in the ending."""
    is_beaten_hero = not (character.npc or character.conceded)
    return table.edition.concession == "offer" and character.fate_points > 0 and is_beaten_hero


def plead(table: Table, character_id: str) -> Deed:
    """Someone taken out spends all their fate points, one at least, to ask for another ending."""
    character = table.get(Character, character_id)
    cost = max(1, character.fate_points)
    says = ngettext(
        "{name} spent {count} fate point on a different ending",
        "{name} spent {count} fate points on a different ending",
        cost,
        name=character.name,
    )
    return Deed(says, payment(table, character.id, cost))
