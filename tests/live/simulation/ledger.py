"""What people did, in the order in which they did it, and what they may therefore expect.

It knows nothing of how striking works. Every text is a token that is used once, so it can be searched for.
"""

import re
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from .makers import Maker

TOKEN = re.compile(r"Tok-\d+-x")


@dataclass(eq=False)
class Move:
    what: str
    action: tuple
    seat: str
    public: bool
    token: str = ""  # in its line
    undone: bool = False
    reversal: "Move | None" = None  # the last undo or redo of it

    def was_heard(self, heard):
        clock, device = self.action
        return clock <= heard.get((self.public, device), 0)


@dataclass(eq=False)
class Thing:
    id: str
    maker: Maker
    store: object  # of the phone that made it
    tokens: set
    moves: list = field(default_factory=list)
    rescues: list = field(default_factory=list)  # moves that keep it, if whoever empties the bin missed them
    emptyings: list = field(default_factory=list)  # what each phone that deleted it had heard
    endings: list = field(default_factory=list)  # the openings that cleared it away with the last scene
    quoted: set = field(default_factory=set)  # its name in a public roll, which only deleting takes

    def did(self, *whats, undone=False):
        return [move for move in self.moves if move.what in whats and move.undone == undone]

    @property
    def last_placing(self):
        return next(reversed(self.did("make", "reveal", "open", "hide")), None)

    @property
    def is_secret(self):
        if last := self.last_placing:
            return not last.public or last.what == "hide"
        return not self.moves[0].public

    @property
    def is_deleted(self):
        return bool(self.emptyings) and all(
            move.was_heard(heard) for heard in self.emptyings for move in self.rescues
        )

    @property
    def has_ended(self):
        standing = (move for move in self.endings if not move.undone)
        return not self.is_secret and any(move.action >= self.last_placing.action for move in standing)

    @property
    def lost_its_past(self):
        return bool(self.emptyings or self.did("hide") or self.did("reveal", "open", undone=True))


class Scene(NamedTuple):
    tokens: set
    openings: list


class Removal(NamedTuple):
    move: Move
    seat: str
    heard: dict
    replaced: bool


class Ledger:
    def __init__(self):
        self.things = {}
        self.scenes = {}
        self.moves = {}  # by action
        self.removals = []
        self.secrets = {}  # the seat that wrote each token that is never shared
        self._numbers = count()

    def token(self):
        return f"Tok-{next(self._numbers)}-x"

    def is_cut_off(self, move, heard):
        """Whether its seat was removed before the GM had it or, if replaced, before anyone did."""
        return bool(move.reversal and self.is_cut_off(move.reversal, heard)) or any(
            not move.was_heard(heard if each.replaced and move.action < each.move.action else each.heard)
            for each in self.removals
            if each.seat == move.seat and not each.move.undone
        )

    def forbidden_to(self, seats):
        """The tokens that a player's phone mustn't hold once it is in step."""
        tokens = {token for token, seat in self.secrets.items() if seat not in seats}
        for thing in self.things.values():
            if thing.is_deleted:
                tokens |= thing.tokens
            elif thing.is_secret and thing.maker.hides:
                tokens |= thing.tokens - thing.quoted
        for scene in self.scenes.values():
            if all(move.undone for move in scene.openings):
                tokens |= scene.tokens
        return tokens

    def lasting_lines(self, heard):
        """The public moves that nobody undid, hid or deleted."""
        things = (thing for thing in self.things.values() if not thing.lost_its_past)
        moves = (move for thing in things for move in thing.moves if move.token and move.public)
        return [move for move in moves if not (move.undone or self.is_cut_off(move, heard))]

    def lasting_things(self, heard):
        things = (thing for thing in self.things.values() if thing.last_placing and not thing.emptyings)
        things = (thing for thing in things if not thing.has_ended)
        return [thing for thing in things if thing.is_secret or not self.is_cut_off(thing.moves[0], heard)]
