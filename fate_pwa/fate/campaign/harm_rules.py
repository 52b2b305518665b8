"""The edition's tracks and consequence slots, as they are after one change by the GM."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from fate_pwa.rules.edition import ConsequenceRule, Edition, TrackRule
from fate_pwa.rules.shown_names import folded
from fate_pwa.text import _, ngettext
from fate_pwa.text.refusal import Refusal

Rule = TypeVar("Rule", bound=TrackRule | ConsequenceRule)


def with_fields(rules: Sequence[Rule], rule: Rule, **fields: Any) -> list[Rule]:
    return [replace(each, **fields) if each.name == rule.name else each for each in rules]


def with_track(edition: Edition, name: str) -> list[TrackRule]:
    keys = [each.name for each in edition.tracks]
    _check_free(name, ["", *keys, *map(edition.track_name, keys)])
    return [*edition.tracks, TrackRule(name, (3,))]


def with_slot(edition: Edition, name: str) -> list[ConsequenceRule]:
    slots = edition.consequences
    _check_free(name, ["", *(each.name for each in slots), *(each.shown for each in slots)])
    return [*slots, ConsequenceRule(name, slots[-1].absorbs if slots else 2)]


def with_skill(edition: Edition, rule: TrackRule, typed: str) -> list[TrackRule]:
    key = edition.skill_key(typed)
    if key and key not in edition.skills:
        raise Refusal(_("{skill} is not on the table’s list of skills.", skill=typed))
    return with_fields(edition.tracks, rule, skill=key)


def with_rows(edition: Edition, rule: TrackRule, counts: Sequence[int]) -> list[TrackRule]:
    if len(counts) != len(rule.rows):
        raise Refusal(
            ngettext(
                "Give {count} number, for the one row.",
                "Give {count} numbers, one for each row.",
                len(rule.rows),
            )
        )
    rows = tuple(replace(row, boxes=count) for row, count in zip(rule.rows, counts, strict=True))
    return with_fields(edition.tracks, rule, rows=rows, boxes=(sum(counts),))


def track_names(edition: Edition, rule: TrackRule, name: str) -> dict[str, str]:
    """An empty name brings the first one back."""
    _check_free(name, (edition.track_name(each.name) for each in edition.tracks if each != rule))
    names = edition.track_names | {rule.name: name}
    return {key: each for key, each in names.items() if each not in ("", key)}


def _check_free(name: str, taken: Iterable[str]) -> None:
    if folded(name) in {folded(str(each)) for each in taken}:
        raise Refusal(_("Give it a name that no other has."))
