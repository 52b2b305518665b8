"""An edition is a data file in `editions/` that picks among named mechanisms."""

import pkgutil
from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from .values import Boxes, Line

EditionId = Literal["classic"]
DEFAULT_EDITION: EditionId = "classic"


class TrackRule(Struct, frozen=True, omit_defaults=True):
    name: Line
    boxes: Annotated[tuple[Boxes, ...], Meta(min_length=1)]  # by the skill's rating, from 0 up
    skill: Line = ""
    values: tuple[Boxes, ...] = ()  # what each box absorbs, where that isn't the edition's way


class ConsequenceRule(Struct, frozen=True, omit_defaults=True):
    name: Line
    absorbs: Boxes = 0  # 0 is the whole hit
    lasts: Line = ""
    clears_with_scene: bool = False
    key: Line = ""  # tells apart slots of one name

    @property
    def slot(self) -> str:
        return self.key or self.name


class Edition(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    ladder: dict[int, str]
    dice: Literal["fudge"]
    spin_at: int
    invoke_bonus: int
    plain_bonus: int
    free_tags_a_roll: int
    highest_stake: int
    skills: tuple[str, ...]
    aspects: int
    stunts: int
    pyramid: dict[int, int]  # how many skills at each rating
    tracks: tuple[TrackRule, ...]
    consequences: tuple[ConsequenceRule, ...]
    chase_skills: dict[str, str]
    vehicles: dict[str, int]  # stress boxes by name


@cache
def load_edition(edition_id: str = DEFAULT_EDITION) -> Edition:
    data = pkgutil.get_data(__package__, f"editions/{edition_id}.json")
    assert data is not None
    return msgspec.json.decode(data, type=Edition)
