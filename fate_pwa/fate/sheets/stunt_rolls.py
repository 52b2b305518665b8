"""Which rolls a stunt fits, and what it adds to them."""

from fate_pwa.rules.edition import Edition
from fate_pwa.table.records import Deed, change, claim
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..characters.characters import Character, Stunt
from ..rolls.rolls import Part, Roll, amended
from .stunts import amount_of, at_hand, read_for, stunt_of, use_stunt

# What defends against skills that an edition doesn't list as attacks. Each edition has only some of these.
_SEEN_THROUGH_BY = {
    "Deceive": ("Empathy",),
    "Deceit": ("Empathy",),
    "Stealth": ("Notice", "Alertness"),
    "Sleight of Hand": ("Alertness",),
    "Burglary": ("Notice", "Alertness"),
    "Empathy": ("Deceive", "Deceit", "Rapport"),
    "Rapport": ("Will", "Empathy"),
    "Physique": ("Physique", "Athletics"),
}


def fitting(table: Table, roll: Roll) -> list[tuple[str, Stunt, Part]]:
    """The stunts still open to a roll: key, stunt and what it adds."""
    return [
        (key, stunt, part)
        for key, character, stunt in _open_to(table, roll)
        if (part := _part(table, character, stunt, roll))
    ]


def left_to_hand(table: Table, roll: Roll) -> list[tuple[str, Stunt]]:
    """Those that are only text. Their player says what they add."""
    return [(key, stunt) for key, _character, stunt in _open_to(table, roll) if stunt.kind == "text"]


def use_on_roll(table: Table, character_id: str, key: str, roll_id: str, by_hand: int = 0) -> Deed:
    character, roll = table.get(Character, character_id), table.get(Roll, roll_id)
    stunt = read_for(table.edition, character, stunt_of(character, key))
    part = Part(stunt.name or _("A stunt"), by_hand) if by_hand else _part(table, character, stunt, roll)
    if part is None:
        raise Refusal(_("That is already done, or there is none left."))
    used = use_stunt(table, character_id, key)
    facts = [*used.facts, claim(roll, ("parts", _part_key(key, stunt)), part)]
    if part.weapon:  # it hits on a tie
        defence = table.find(Roll, roll.versus)
        facts += [*change(roll, must_beat=None), *(change(defence, must_beat=True) if defence else [])]
    return amended(table, roll, used.says, facts)


def _open_to(table: Table, roll: Roll) -> list[tuple[str, Character, Stunt]]:
    character = table.find(Character, roll.on)
    if character is None:
        return []
    found = at_hand(table.edition, character).items()
    return [(key, character, stunt) for key, stunt in found if _part_key(key, stunt) not in roll.parts]


def _part_key(key: str, stunt: Stunt) -> str:
    # A roll has one skill, however many ways there are to swap it.
    return "swap" if stunt.kind == "switch" else f"stunt.{key}"


def _part(table: Table, character: Character, stunt: Stunt, roll: Roll) -> Part | None:
    name, rival = stunt.name or _("A stunt"), table.find(Roll, roll.versus)
    if not _is_for(table.edition, stunt, _skill_in_use(table, character, roll), roll, rival):
        return None
    match stunt.kind:
        case "broad" | "narrow":
            return Part(name, amount_of(stunt))
        case "switch" if (gain := character.rating(stunt.skill) - roll.skill.value) > 0:
            return Part(name, gain)
        case "weapon" if roll.action == "attack":
            return Part(name, weapon=amount_of(stunt))
        case "armour" if rival and rival.action == "attack":
            return Part(name, armour=amount_of(stunt))
    return None


def _skill_in_use(table: Table, character: Character, roll: Roll) -> str:
    """After a switch it is the skill that stands in."""
    swap = roll.parts.get("swap")
    used = (each for each in character.stunts.values() if swap and each.name == swap.source)
    return next((read_for(table.edition, character, each).skill for each in used), roll.skill.source)


def _is_for(edition: Edition, stunt: Stunt, skill: str, roll: Roll, rival: Roll | None) -> bool:
    """Whether the stunt is for this skill and action. A roll from the Roll screen has no action."""
    skills = {stunt.instead_of if stunt.kind == "switch" else stunt.skill, *stunt.also} - {""}
    actions = ("defend",) if stunt.against else stunt.actions
    if (skills and skill not in skills) or (roll.action and actions and roll.action not in actions):
        return False
    if stunt.against and rival and rival.skill.source in edition.skills:
        return rival.skill.source == stunt.against
    if skills:
        return True
    if stunt.against:
        aimed = [key for aim in edition.aims if stunt.against in aim.attack for key in aim.defend]
        return skill in (aimed or _SEEN_THROUGH_BY.get(stunt.against, ()))
    if roll.action or not actions:
        return True
    return any(each not in ("attack", "defend") or skill in edition.skills_for(each) for each in actions)
