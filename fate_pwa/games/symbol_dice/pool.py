"""The pool that this phone is building."""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta

from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui.drafts import Preference

from . import rules
from .rolls import MOST_DICE, Destiny
from .rules import Kind

Few = Annotated[int, Meta(ge=0, le=20)]
Bought = Literal["", "ability", "difficulty"]  # the upgrade that a destiny point buys


class SymbolPool(Preference):
    dice: dict[Kind, int] = {}
    upgrades: Few = 0
    downgrades: Few = 0
    difficulty_upgrades: Few = 0
    difficulty_downgrades: Few = 0
    light: Bought = ""
    dark: Bought = ""
    removed: dict[Kind, int] = {}  # after upgrades and downgrades

    @property
    def spent(self) -> list[Destiny]:
        sides: tuple[Destiny, ...] = ("light", "dark")
        return [side for side in sides if getattr(self, side)]

    @property
    def final(self) -> rules.Pool:
        return self._regraded - Counter(self.removed)

    @property
    def _regraded(self) -> rules.Pool:
        bought = Counter([self.light, self.dark])
        pool = rules.regraded(self.dice, "ability", self.upgrades + bought["ability"], self.downgrades)
        upgrades = self.difficulty_upgrades + bought["difficulty"]
        return rules.regraded(pool, "difficulty", upgrades, self.difficulty_downgrades)

    @property
    def is_regraded(self) -> bool:
        grades = (self.upgrades, self.downgrades, self.difficulty_upgrades, self.difficulty_downgrades)
        return any(grades) or bool(self.spent)

    def add(self, kind: Kind) -> None:
        if self.final.total() >= MOST_DICE:
            raise Refusal(_("A pool holds {most} dice at most.", most=MOST_DICE))
        # An upgrade that was taken back may have left fewer dice than were removed.
        self.removed[kind] = min(self.removed.get(kind, 0), self._regraded[kind])
        if self.removed[kind]:
            self.removed[kind] -= 1
        else:
            self.dice[kind] = self.dice.get(kind, 0) + 1

    def remove(self, kind: Kind) -> None:
        if self.is_regraded and self.final[kind]:
            self.removed[kind] = self.removed.get(kind, 0) + 1
        elif self.dice.get(kind):
            self.dice[kind] -= 1


class SymbolRatings(Preference):
    characteristic: Few = 2
    skill: Few = 1
    difficulty: int = 2  # -1 for an opposed check
    their_characteristic: Few = 2
    their_skill: Few = 1

    @property
    def dice(self) -> dict[Kind, int]:
        against: dict[Kind, int] = {"difficulty": self.difficulty, "challenge": 0}
        if self.difficulty < 0:
            against = rules.from_ratings("difficulty", self.their_characteristic, self.their_skill)
        return rules.from_ratings("ability", self.characteristic, self.skill) | against
