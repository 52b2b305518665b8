"""Stunts that players write, from kinds that the app can apply."""

from typing import Any

from msgspec.structs import asdict, replace

from fate_pwa.log.facts import ADD, Fact
from fate_pwa.rules.edition import Edition
from fate_pwa.rules.ladder import signed
from fate_pwa.rules.shown_names import folded
from fate_pwa.table.bin import cutting
from fate_pwa.table.records import Deed, concerning, set_at
from fate_pwa.table.state import Table
from fate_pwa.text import _, either, joined, ngettext, pgettext
from fate_pwa.text.refusal import Refusal

from ..characters.aspects import aspects_on
from ..characters.characters import Action, Character, Stunt, track_rules
from ..characters.fate_points import payment, refresh_of, reward

BLANK = Stunt(name=_("New stunt"))  # never on a sheet as it is
WORDING = ("name", "text", "needs", "power")  # the fields that say nothing of its effect
_OF_ONE_KIND = ("instead_of", "also", "actions", "against", "amount")


def read_for(edition: Edition, character: Character | None, stunt: Stunt) -> Stunt:
    """The stunt as it plays. One that is stored as text gets the fields that its text gives."""
    if stunt.kind != "text":
        return stunt
    from .stunt_reading import as_read  # most tables can start without it

    return as_read(edition, stunt, character.skills if character else ())


def at_hand(edition: Edition, character: Character) -> dict[str, Stunt]:
    """Those with a use left, as they play."""
    found = {key: read_for(edition, character, stunt) for key, stunt in character.stunts.items()}
    return {key: stunt for key, stunt in found.items() if not stunt.uses or stunt.used < stunt.uses}


def amount_of(stunt: Stunt) -> int:
    return stunt.amount or (1 if stunt.kind == "broad" else 2)


def action_names(edition: Edition) -> dict[Action, str]:
    four = edition.outcomes == "four"
    return {
        "overcome": _("Overcome") if four else _("Simple action"),
        "advantage": _("Create an advantage") if four else _("Maneuver"),
        "attack": _("Attack"),
        "defend": pgettext("an action", "Defend"),
    }


def effect(edition: Edition, stunt: Stunt, character: Character | None = None) -> str:
    """What the app does with it, in a few words."""
    stunt = read_for(edition, character, stunt)
    actions = either(name for key, name in action_names(edition).items() if key in stunt.actions)
    if stunt.against:
        actions = _("Defend against {skill}", skill=edition.skill_name(stunt.against))
    return joined([_benefit(edition, stunt), actions, limits(stunt)])


def _benefit(edition: Edition, stunt: Stunt) -> str:
    def named(first: str) -> str:
        return either(edition.skill_name(key) for key in (first, *stunt.also) if key)

    skill, track = edition.skill_name(stunt.skill) or _("any skill"), edition.track_name(stunt.track)
    amount = amount_of(stunt)
    match stunt.kind:
        case "broad" | "narrow" if stunt.actions and not (stunt.skill or stunt.also):
            return signed(amount)
        case "broad" | "narrow":
            return _("{bonus} to {skill}", bonus=signed(amount), skill=named(stunt.skill) or skill)
        case "switch":
            other = named(stunt.instead_of) or _("another skill")
            return _("{skill} instead of {other}", skill=skill, other=other)
        case "weapon":
            return joined([_("Weapon {rating}", rating=amount), named(stunt.skill)])
        case "armour":
            return joined([_("Armour {rating}", rating=amount), named(stunt.skill)])
        case "first":
            return _("Goes first")
        case "order" if stunt.skill:
            return _("{skill} sets the turn order", skill=skill)
        case "order":
            return _("{bonus} to turn order", bonus=signed(amount))
        case "box":
            return _("An extra {track} box", track=track)
        case "consequence":
            return (
                _("An extra consequence for {track} hits", track=track)
                if track
                else _("An extra consequence")
            )
    return ""


def limits(stunt: Stunt) -> str:
    return joined(
        [
            ngettext("costs {count} fate point", "costs {count} fate points", stunt.cost)
            if stunt.cost
            else "",
            _uses_left(stunt) if stunt.uses else "",
            _("a power costing {refresh} refresh", refresh=stunt.power) if stunt.power else "",
            _("needs {needed}", needed=stunt.needs) if stunt.needs else "",
        ]
    )


def _uses_left(stunt: Stunt) -> str:
    left = max(0, stunt.uses - stunt.used)
    if stunt.per == "scene":
        return ngettext(
            "{left} of {count} use left this scene",
            "{left} of {count} uses left this scene",
            stunt.uses,
            left=left,
        )
    if stunt.per == "scenario":
        return ngettext(
            "{left} of {count} use left this scenario",
            "{left} of {count} uses left this scenario",
            stunt.uses,
            left=left,
        )
    return ngettext(
        "{left} of {count} use left this game night",
        "{left} of {count} uses left this game night",
        stunt.uses,
        left=left,
    )


def lacks_prerequisite(table: Table, character: Character, stunt: Stunt) -> bool:
    held = [each.name for each in character.stunts.values() if each is not stunt]
    held += [aspect.text for aspect in aspects_on(table, character.id)]
    # A ready-made hero's stunt is stored in English, and typed as it is shown.
    return bool(stunt.needs) and folded(stunt.needs) not in {
        folded(name) for name in (*held, *map(str, held))
    }


def use_stunt(table: Table, character_id: str, key: str) -> Deed:
    """Pay its cost and count the use."""
    character = table.get(Character, character_id)
    stunt = read_for(table.edition, character, stunt_of(character, key))
    if stunt.uses and stunt.used >= stunt.uses:
        raise Refusal(_("{stunt} has no uses left.", stunt=stunt.name))
    facts = [concerning(character.id), *payment(table, character.id, stunt.cost)]
    if stunt.uses:
        if stunt.per != character.stunts[key].per:  # uses come back by what is stored
            facts.append(set_at(character, ("stunts", key, "per"), stunt.per))
        facts.append(Fact(ADD, character.id, ("stunts", key, "used"), 1))
    return Deed(_("{name} used {stunt}", name=character.name, stunt=stunt.name), facts)


def gain_stunt(table: Table, character_id: str, key: str, stunt: Stunt) -> Deed:
    character = table.get(Character, character_id)
    facts = [set_at(character, ("stunts", key), stunt)]
    says = _("{name} gained a stunt", name=character.name)
    return Deed(says, facts + _paid_at_once(table, character, facts))


def edit_stunt(table: Table, character_id: str, key: str, field: str, value: Any) -> Deed:
    return rewrite_stunt(table, character_id, key, {field: value})


def rewrite_stunt(table: Table, character_id: str, key: str, fields: dict[str, Any]) -> Deed:
    """A stunt is on the sheet only while something is written in it, so a form that is left adds nothing."""
    character = table.get(Character, character_id)
    old = character.stunts.get(key, BLANK)
    fields = {name: value or getattr(BLANK, name) for name, value in fields.items()}
    new = replace(old, **fields) if fields.keys() <= {*WORDING} else _corrected(table, character, old, fields)
    if new == old == BLANK:
        raise Refusal(_("Name the stunt, or say what it does."))
    if key not in character.stunts:
        return gain_stunt(table, character_id, key, new)
    if new == BLANK:
        says = _("{name} gave up the stunt {stunt}", name=character.name, stunt=old.name)
        facts = [set_at(character, ("stunts", key), None)]
    else:
        says = _("{name} rewrote the stunt {stunt}", name=character.name, stunt=new.name)
        facts = [
            set_at(character, ("stunts", key, name), each)
            for name, each in asdict(new).items()
            if name in fields or each != getattr(old, name)
        ]
    return Deed(says, facts + _paid_at_once(table, character, facts))


def _corrected(table: Table, character: Character, old: Stunt, fields: dict[str, Any]) -> Stunt:
    """A correction stores the whole reading, and the text can't overrule it later."""
    read = read_for(table.edition, character, old)
    kinds = {read.kind, fields.get("kind", read.kind)}
    if len(kinds) > 1:
        stale = ("amount",) if kinds <= {"broad", "narrow"} else _OF_ONE_KIND
        read = replace(read, **{name: getattr(BLANK, name) for name in stale})
    new = replace(read, **fields, settled=False)
    if new.kind == "box" and not new.track:
        new = replace(new, track=(track_rules(table, character) or table.edition.tracks)[0].name)
    if "actions" in fields and "defend" not in new.actions:
        new = replace(new, against="")
    return replace(new, settled=read_for(table.edition, character, new) != new)


def _paid_at_once(table: Table, character: Character, facts: list[Fact]) -> list[Fact]:
    """When a sheet is filled in during play, a change to its refresh moves its fate points too."""
    if not character.filling_in:
        return []
    after = table.after(facts)
    cost = refresh_of(table, character) - refresh_of(after, after.get(Character, character.id))
    if cost < 0:
        return reward(table, character.id, -cost)
    return payment(table, character.id, min(cost, character.fate_points))


def remove_stunt(table: Table, character_id: str, key: str) -> Deed:
    character = table.get(Character, character_id)
    says = _("{name} gave up the stunt {stunt}", name=character.name, stunt=stunt_of(character, key).name)
    return Deed(says, cutting(table, character, "stunts", key))


def stunt_of(character: Character, key: str) -> Stunt:
    if key not in character.stunts:
        raise Refusal(_("That stunt is no longer on the sheet."))
    return character.stunts[key]
