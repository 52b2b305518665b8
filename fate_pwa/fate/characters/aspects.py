"""Aspects, wherever they sit: on a sheet, on the scene, or on anyone or anything in it."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.rules.terms import aspect_role
from fate_pwa.rules.values import Boxes, Count, Line, Moment, Prose, Rating
from fate_pwa.table.bin import to_bin
from fate_pwa.table.records import Deed, Record, add, change, drop, put
from fate_pwa.table.secrets import UNSEEN
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext
from fate_pwa.text.message import Message
from fate_pwa.text.refusal import Refusal

from ..journal.entries import JournalEntry, entry_id
from .characters import Character

Lasts = Literal["sheet", "sticky", "fragile"]
Form = Literal["", "countdown", "hazard", "block", "distraction", "pool"]
SCENE = ""
GAME = "game"  # holds the issues
BOOST, HIGH_CONCEPT = "boost", "high concept"  # roles


class Aspect(Record, frozen=True, kw_only=True):
    text: Line
    on: Line = SCENE
    lasts: Lasts = "sheet"
    label: Line = ""  # only shown: "Background", "Mild consequence"
    role: Line = ""  # a key: BOOST, an issue's urgency, or the phase it was written in. See `role_of`
    position: Count = 0  # which of its phase's fields it was written in, from 1
    consequence: Line = ""  # the key of the slot that it fills
    in_place_of: Line = ""  # the aspect that an extreme consequence has replaced
    free_tags: Count = 0
    made_by: Line = ""  # whose side holds the free tags; anyone's if empty
    last_compel: Moment = 0
    since: Moment = 0  # when a consequence was taken
    care: Literal["", "failed", "helped", "helped_twice"] = ""
    levels: Annotated[int, Meta(ge=1, le=20)] = 1  # where aspects have levels: its boxes,
    ticked: Count = 0  # and how many are used
    secret: bool = False  # stays hidden when its holder is revealed
    # Any card may have these. See `cards.py`.
    form: Form = ""
    boxes: Boxes = 0
    filled: Count = 0  # how many are marked, from the left
    each_exchange: bool = False  # a box is marked as each one ends
    trigger: Line = ""  # what else marks a box; for a distraction, the choice
    outcome: Line = ""  # of the last box, or of ignoring a distraction
    count: Count | None = None
    rating: Rating | None = None
    weapon: Boxes = 0
    note: Prose = ""

    @property
    def name(self) -> str:
        """A hazard or a block can attack, so it needs a name as a fighter does."""
        return self.text


def with_keys(aspect: Aspect) -> Aspect:
    """Imports and the first release store only a label. This is the one place that reads keys from it."""
    label, _separator, replaced = aspect.label.partition(", in place of ")
    if aspect.consequence and replaced:
        return replace(aspect, label=label, in_place_of=replaced)
    return (
        aspect if aspect.role else replace(aspect, role=aspect_role(aspect.label) or aspect.label.casefold())
    )


def role_of(aspect: Aspect) -> str:
    return with_keys(aspect).role


def is_boost(aspect: Aspect) -> bool:
    return aspect.lasts != "sheet" and role_of(aspect) == BOOST


def has_replaced_one(aspect: Aspect) -> bool:
    return bool(aspect.consequence and with_keys(aspect).in_place_of)


def is_unnamed(consequence: Aspect) -> bool:
    """A consequence taken in haste has its label for its text."""
    return consequence.text == consequence.label


def aspects_on(table: Table, holder_id: str) -> list[Aspect]:
    return table.where(Aspect, "on", holder_id)


def aspects_with(table: Table, holder_id: str, *fields: str) -> list[Aspect]:
    """Those that have any of these fields set. A fight has a hundred aspects, and this reads only these."""
    raws = map(table.records.__getitem__, table.ids_by(Aspect, "on").get(holder_id, ()))
    ids = [raw["id"] for raw in raws if not raw.keys().isdisjoint(fields)]
    return [aspect for each in ids if (aspect := table.find(Aspect, each))]


def backdrop(table: Table) -> list[str]:
    """The holders whose aspects are always at hand: the scene, the place where it is set, and the game."""
    place = table.records.get("scene", {}).get("place")
    is_known = isinstance(place, str) and place in table.records and not table.records[place].get("binned")
    return [SCENE, *([str(place)] if is_known else []), GAME]


def copy_id(record_id: str) -> str:
    """The id of the NPC made from a face, or of that NPC's copy of one of its aspects."""
    return f"{record_id}.npc"


def uses_boxes(table: Table, aspect: Aspect) -> bool:
    """Whether it is paid for with its own boxes, not with fate points."""
    has_levels = table.edition.invoking == "levels" and aspect.lasts == "sheet"
    return has_levels and table.find(Character, aspect.on) is not None


def sheet_aspects(table: Table, character: Character) -> list[Aspect]:
    """The character's own: no consequences or counters, and nothing that the scene put there."""
    return [
        each
        for each in aspects_on(table, character.id)
        if each.lasts == "sheet" and not (each.consequence or each.form)
    ]


def counted_aspects(table: Table, character: Character) -> list[Aspect]:
    """Those that the rules count: the character's own, and any consequence that has replaced one."""
    own = sheet_aspects(table, character)
    texts = {each.text for each in own}  # the table may have reworded an aspect by hand
    held = aspects_on(table, character.id)
    return [*own, *(each for each in held if has_replaced_one(each) and each.text not in texts)]


def public_text(table: Table, aspect: Aspect) -> str:
    """What shared records and the shared log may call it."""
    return UNSEEN if aspect.id in table.hidden else aspect.text


def worded(text: str) -> str:
    if not text.strip():
        raise Refusal(_("Write the aspect first."))
    return text if isinstance(text, Message) else text.strip()


def write_aspect(table: Table, character_id: str, text: str) -> Deed:
    return gain_aspect(table, Aspect(id=table.new_id(), on=character_id, text=worded(text)))


def gain_aspect(table: Table, aspect: Aspect) -> Deed:
    """A quick start earns a fate point for each aspect, but not for writing one again."""
    character = table.get(Character, aspect.on)
    held = len(sheet_aspects(table, character)) + 1
    if not (character.filling_in and table.edition.aspects_pay and held > character.aspects_paid):
        says = _("{name} gained the aspect {aspect}", name=character.name, aspect=aspect.text)
        return Deed(says, [put(aspect)])
    says = _(
        "{name} gained the aspect {aspect}, and a fate point for it", name=character.name, aspect=aspect.text
    )
    facts = [put(aspect), add(character, "fate_points", 1), *change(character, aspects_paid=held)]
    return Deed(says, facts + (change(character, filling_in=None) if held >= table.edition.aspects else []))


def place_card(table: Table, on: str, text: str, lasts: Lasts, free_tags: int, hidden: bool = False) -> Deed:
    card = Aspect(
        id=table.new_id(), on=on, text=worded(text), lasts=lasts, free_tags=free_tags, secret=hidden
    )
    return _placing(table, card, hidden=hidden)


def place_boost(table: Table, on: str, text: str) -> Deed:
    """For whoever uses it first."""
    return _placing(table, boost(table, on, "", text), hidden=False)


def _placing(table: Table, card: Aspect, *, hidden: bool) -> Deed:
    name, holder = table.seat_name(), table.name_of(card.on)
    says = _("{name} placed {aspect} on {holder}", name=name, aspect=card.text, holder=holder)
    return Deed(says, hidden=[put(card)]) if hidden else Deed(says, [put(card)])


def reword(table: Table, aspect_id: str, text: str) -> Deed:
    aspect = table.get(Aspect, aspect_id)
    facts = change(aspect, text=worded(text))
    entry = table.find(JournalEntry, entry_id("consequence", aspect.id, aspect.since))
    if entry and aspect.id not in table.hidden:  # a consequence is often named after it is taken
        facts += change(entry, source=worded(text))
    return Deed(_("{old} became {new}", old=aspect.text, new=worded(text)), facts)


def set_lasts(table: Table, aspect_id: str, lasts: Lasts) -> Deed:
    aspect = table.get(Aspect, aspect_id)
    says = {
        "sheet": _("{aspect} is now on the sheet", aspect=aspect.text),
        "sticky": _("{aspect} is now sticky", aspect=aspect.text),
        "fragile": _("{aspect} is now fragile", aspect=aspect.text),
    }
    return Deed(says[lasts], change(aspect, lasts=lasts))


def shift_free_tags(table: Table, aspect_id: str, delta: int) -> Deed:
    aspect, tag = table.get(Aspect, aspect_id), table.edition.a_tag
    says = (
        _("{aspect} gained {a_tag}", aspect=aspect.text, a_tag=tag)
        if delta > 0
        else _("{aspect} lost {a_tag}", aspect=aspect.text, a_tag=tag)
    )
    return Deed(says, [add(aspect, "free_tags", delta)])


def shift_levels(table: Table, aspect_id: str, delta: int) -> Deed:
    aspect = table.get(Aspect, aspect_id)
    levels = max(1, min(20, aspect.levels + delta))
    return Deed(
        _("{aspect} is at level {level}", aspect=aspect.text, level=levels), change(aspect, levels=levels)
    )


def shift_ticks(table: Table, aspect_id: str, delta: int) -> Deed:
    aspect = table.get(Aspect, aspect_id)
    ticked = max(0, min(aspect.levels, aspect.ticked + delta))
    says = ngettext(
        "{aspect} has {used} of {count} box used",
        "{aspect} has {used} of {count} boxes used",
        aspect.levels,
        aspect=aspect.text,
        used=ticked,
    )
    return Deed(says, change(aspect, ticked=ticked))


def boost(table: Table, on: str, holder: str, text: str = "") -> Aspect:
    """One free invoke for `holder`'s side, gone once used."""
    text = worded(text) if text.strip() else _("An opening")
    return Aspect(
        id=table.new_id(),
        on=on,
        text=text,
        lasts="fragile",
        label=_("Boost"),
        role=BOOST,
        free_tags=1,
        made_by=holder,
    )


def remove_aspect(table: Table, aspect_id: str) -> Deed:
    aspect = table.get(Aspect, aspect_id)
    if aspect.consequence:
        says = _(
            "{name} recovered from {consequence}", name=table.name_of(aspect.on), consequence=aspect.text
        )
        return Deed(says, [drop(aspect)])
    if aspect.lasts != "fragile":
        return to_bin(table, aspect.id)
    return Deed(_("{aspect} is gone", aspect=aspect.text), [drop(aspect)])


def giving_way(table: Table, old: Aspect, new: Aspect) -> Deed:
    """Replaces an aspect with one that has another id. If the old one was hidden, so is the new."""
    facts = [drop(old), put(new)]
    return Deed("", hidden=facts) if old.id in table.hidden else Deed("", facts)


def drop_with_cards(table: Table, holder: Record) -> list[Fact]:
    return [*map(drop, aspects_on(table, holder.id)), drop(holder)]
