"""What each house rule is called, and its value in words."""

from typing import Any

from fate_pwa.rules.edition import Edition
from fate_pwa.rules.ladder import signed

TITLES = {
    "diceless": "Diceless play",
    "one_side_rolls": "In an opposed roll",
    "plain_bonus": "A fate point with no aspect",
    "ladder": "The ladder’s names",
    "outcome_table": "The outcome table",
    "stunts": "Free stunts",
    "stunts_cost_refresh": "Further stunts",
    "pyramid": "Starting ratings",
    "most_consequences": "Consequences at once",
    "weapons": "Weapons and armour",
    "chase": "Chases",
    "ladder_shape": "A challenge ladder’s boxes",
}
CHOICES: dict[str, dict[Any, str]] = {
    "diceless": {"off": "With dice", "plain": "Diceless", "outcome": "Diceless, with outcome dice"},
    "dice": {"fudge": "Four Fate dice", "two_d6": "A plus d6 and a minus d6"},
    "one_side_rolls": {False: "Both sides roll", True: "One side rolls"},
    "spin": {"anyone": "±1 on anyone’s next roll", "own": "+1 on your own next roll", "none": "No spin"},
    "plain_bonus": {1: "Gives +1", 0: "Gives nothing"},
    "free_tags_a_roll": {1: "One", 99: "Any number"},
    "stunts_cost_refresh": {False: "Aren’t allowed", True: "Cost 1 refresh"},
    "stress": {
        "one_box": "One numbered box a hit",
        "points": "A box a shift",
        "adds_up": "Adds up; a full track is out",
    },
    "weapons": {False: "Add nothing", True: "Change a hit’s size"},
    "turn_order": {"rating": "By skill", "elective": "Each picks the next", "clockwise": "Round the table"},
    "minions": {
        "linked": "Linked stress, group bonus",
        "mob": "Mobs, +1 a member",
        "pairs": "One character, a box a pair",
        "single": "Each on their own",
        "none": "Off",
    },
    "chase": {"follow": "Follow the leader", "contest": "As a contest", "none": "Off"},
    "challenge_ladders": {True: "On", False: "Off"},
}


def title_of(edition: Edition, field: str) -> str:
    own = {"skills": edition.skill_word, "free_tags_a_roll": f"{edition.tag.capitalize()}s on one roll"}
    return (TITLES | own).get(field) or field.replace("_", " ").capitalize()


def slashed(numbers: Any) -> str:
    return "/".join(map(str, numbers))


def value_of(edition: Edition, field: str, book: Edition | None = None) -> str:
    """Of a long list, only what differs from `book`."""
    value, usual = getattr(edition, field), getattr(book, field, ())
    match field:
        case "skills":
            changes = {"with": (value, usual), "without": (usual, value)}
            lists = {
                word: [each for each in one if each not in other] for word, (one, other) in changes.items()
            }
            return (
                "; ".join(f"{word} {', '.join(names)}" for word, names in lists.items() if names)
                or "reordered"
            )
        case "ladder":
            before = dict(usual)
            rungs = [each for each in sorted(value | before) if value.get(each) != before.get(each)]
            return ", ".join(f"{value.get(each, 'no name for')} {signed(each)}" for each in rungs)
        case "tracks":
            return ", ".join(f"{each.name} {slashed(each.boxes)}" for each in value)
        case "consequences":
            return ", ".join(f"{each.name} ({each.absorbs or 'any hit'})" for each in value) or "none"
        case "pyramid":
            return slashed(value[rating] for rating in sorted(value, reverse=True))
        case "ladder_shape":
            return slashed(value)
        case "refresh" if value is None:
            return "by aspects"
    if isinstance(value, int | str):
        return CHOICES.get(field, {}).get(value, str(value))
    return "changed"
