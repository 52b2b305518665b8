"""An attempt is one action in play: it is rolled, perhaps defended, invoked on, and then ended."""

from collections.abc import Callable, Hashable, Mapping
from typing import Literal, NamedTuple

from fate_pwa.log.facts import DROP, Fact
from fate_pwa.rules.edition import Aim
from fate_pwa.rules.values import Count, Line, Rating
from fate_pwa.table.records import Deed, Record, drop, expect, then
from fate_pwa.table.state import Table
from fate_pwa.text import _

from ..characters.characters import Character
from ..rolls.rolls import Roll
from .minions import Minions, head_count
from .turns import acted, scope_of

Kind = Literal[
    "attack",
    "maneuver",
    "declaration",
    "assessment",
    "block",
    "sprint",
    "first_aid",
    "care",
    "other",
    "push",
    "throw",
    "disarm",
    "scavenge",
]
Spread = Literal["", "split", "zone"]  # one attack on several: a share each, or all of it for everyone there
SPREADS: tuple[Spread, ...] = ("split", "zone")
Finish = Callable[[Table, Mapping[str, str]], Deed]  # takes the wording of any consequences, by slot
TAKES_NO_TURN = ("declaration", "care")
GM = "<gm>"  # as an ending's decider, where a character's id would be


class Attempt(Record, frozen=True, kw_only=True):
    action: Kind
    actor: Line
    target: Line = ""  # a fighter; for a sprint, a zone
    skill: Line
    difficulty: Rating | None = None  # None where the target defends, and for a block
    must_beat: bool = False
    text: Line = ""  # the aspect to be made, or what is blocked
    aspect: Line = ""  # one that exists already
    spin: Line = ""  # who may put spin on it
    revealed: Count = 0
    traded: bool = False  # a shift of the hit, for a boost
    spread: Spread = ""
    weight: Count = 0  # of someone who is pushed or thrown
    guess: Line = ""  # an aspect that waits for the GM's answer
    guesser: Line = ""
    removes: bool = False  # the block that is its `aspect`, not just gets past it
    forced_into: Line = ""  # blocks that change an attack's hit
    cover: Line = ""
    scale_kept: Count = 0  # levels that wait for a success
    scale_tags: Count = 0

    @property
    def opposed(self) -> bool:
        return self.difficulty is None and self.action != "block"


class Ending(NamedTuple):
    """One way to end an attempt."""

    key: Hashable  # finds the same choice again when it is tapped, so it holds any amount on the label
    label: str
    action: Finish
    decider: str = ""  # GM, or the character whose player chooses this; anyone if empty
    final: bool = True  # if not, the attempt stays open for another choice
    grave: bool = False  # it costs the decider more than stress, so nobody else takes it for granted


Endings = tuple[str, list[Ending]]  # the result in a line, and the choices, the usual one first


def fixed(key: Hashable, label: str, deed: Deed, decider: str = "") -> Ending:
    """An ending that needs no wording from the player."""
    return Ending(key, label, lambda *_arguments: deed, decider)


def attempt_id(actor_id: str) -> str:
    """A fighter has one attempt at a time. The shares of a split attack add their target to this id."""
    return f"attempt.{actor_id}"


def rolls_of(table: Table, attempt: Attempt) -> tuple[Roll, Roll | None]:
    return table.get(Roll, f"{attempt.id}.roll"), table.find(Roll, f"{attempt.id}.defence")


def aim_of(table: Table, skill: str) -> Aim:
    aims = sorted(table.edition.aims, key=lambda aim: (skill not in aim.attack, aim.scope != scope_of(table)))
    return aims[0]


def takes_turn(table: Table, attempt: Attempt) -> bool:
    actor = table.find(Character, attempt.actor)
    return attempt.action not in TAKES_NO_TURN and not (actor and actor.thing)


def ended(table: Table, attempt: Attempt, result: Deed) -> Deed:
    """The result, then the attempt cleared away and the turn passed on."""
    done = then(result, Deed("", cleared(table, attempt)))
    more_to_come = any(each.actor == attempt.actor and each.id != attempt.id for each in table.all(Attempt))
    if not takes_turn(table, attempt) or more_to_come:
        return done
    return then(done, acted(table.after(result.facts), attempt.actor))


def call_off(table: Table, attempt_id: str) -> Deed:
    attempt = table.get(Attempt, attempt_id)
    return Deed(_("{attempt}: called off", attempt=describe(table, attempt)), cleared(table, attempt))


def describe(table: Table, attempt: Attempt) -> str:
    actor, target = table.name_of(attempt.actor), table.name_of(attempt.target)
    if group := table.find(Minions, attempt.actor):
        actor = head_count(table, group)
    four = table.edition.outcomes == "four"
    match attempt.action:
        case "attack" if attempt.spread == "zone":
            return _("{actor} attacks the zone of {target}", actor=actor, target=target)
        case "attack" if attempt.spread:
            return _("{actor} attacks several targets", actor=actor)
        case "attack":
            return _("{actor} attacks {target}", actor=actor, target=target)
        case "maneuver" if four and attempt.target:
            return _("{actor} creates an advantage against {target}", actor=actor, target=target)
        case "maneuver" if four:
            return _("{actor} creates an advantage", actor=actor)
        case "maneuver" if attempt.target:
            return _("{actor} maneuvers against {target}", actor=actor, target=target)
        case "maneuver":
            return _("{actor} maneuvers", actor=actor)
        case "declaration":
            return _("{actor} makes a declaration", actor=actor)
        case "assessment" if attempt.target:
            return _("{actor} assesses {target}", actor=actor, target=target)
        case "assessment":
            return _("{actor} assesses the scene", actor=actor)
        case "block" if attempt.target:
            return _("{actor} guards {target}", actor=actor, target=target)
        case "block":
            return _("{actor} blocks", actor=actor)
        case "sprint":
            return _("{actor} sprints", actor=actor)
        case "first_aid":
            return _("{actor} gives {target} first aid", actor=actor, target=target)
        case "care":
            return _("{actor} treats {target}", actor=actor, target=target)
        case "push":
            return _("{actor} pushes {target}", actor=actor, target=target)
        case "throw":
            return _("{actor} throws {target}", actor=actor, target=target)
        case "disarm":
            return _("{actor} disarms {target}", actor=actor, target=target)
        case "scavenge" if attempt.text:
            return _("{actor} scavenges: {text}", actor=actor, text=attempt.text)
        case "scavenge":
            return _("{actor} scavenges", actor=actor)
        case "other" if attempt.aspect:
            return _("{actor} takes on {obstacle}", actor=actor, obstacle=table.name_of(attempt.aspect))
        case "other" if attempt.text:
            return _("{actor} tries: {text}", actor=actor, text=attempt.text)
        case _:
            return _("{actor} acts", actor=actor)


def may_decide(table: Table, character_id: str) -> bool:
    if character_id == GM:
        return table.is_gm
    character = table.find(Character, character_id)
    return character is None or table.may_change(character)


def still_open(table: Table, attempt: Attempt) -> list[Fact]:
    """A fighter's next attempt has the same id, so a move that arrives late names this one by its roll."""
    roll = table.find(Roll, f"{attempt.id}.roll")
    return [expect(attempt, "actor"), *([expect(roll, "at")] if roll else [])]


def cleared(table: Table, attempt: Attempt) -> list[Fact]:
    return [
        *still_open(table, attempt),
        drop(attempt),
        *(Fact(DROP, f"{attempt.id}.{roll}") for roll in ("roll", "defence")),
    ]
