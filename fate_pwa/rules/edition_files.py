"""The data files in `editions/`, and which of their text a person reads."""

import pkgutil
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import msgspec

from fate_pwa.text import from_data, pgettext

DEFAULT_EDITION = "classic"
Fields = dict[str, Any]

# Where each kind of text is. `*` is every item or value, and `@` is every key.
PROSE = (
    *("name", "blurb", "tag", "skill_word", "ladder.*", "outcome_table.*.text", "consequences.*.lasts"),
    *("phases.*.name", "phases.*.question", "milestones.*.name", "milestones.*.text"),
    *("tracks.*.rows.*.name", "chase_skills.*", "vehicles.@", "presets.@"),
)
VERBS = {"kind of attack": "aims.*.name"}  # by context: Hurt is also a wound
KEYS = {"skill": "skills.*", "track": "tracks.*.name", "consequence": "consequences.*.name"}  # by context


@cache
def edition_ids() -> tuple[str, ...]:
    from importlib.resources import files  # slow to import, and wanted only to list them

    names = [each.name for each in (files(__package__) / "editions").iterdir()]
    ids = [name.removesuffix(".json") for name in names if name.endswith(".json")]
    return tuple(sorted(ids, key=lambda each: fields_of(each)["order"]))


@cache
def fields_of(edition_id: str) -> Fields:
    """A file may name another as `like`, and give only what differs. Raises OSError if there is none."""
    data = pkgutil.get_data(__package__, f"editions/{edition_id}.json")
    assert data is not None
    fields: Fields = msgspec.json.decode(data)
    return fields_of(fields.pop("like")) | fields if "like" in fields else fields


@cache
def own_texts(edition_id: str, path: str) -> frozenset[str]:
    """In the edition and in its presets."""
    fields = fields_of(edition_id)
    return frozenset(text for each in (fields, *fields["presets"].values()) for text in texts_at(each, path))


def with_messages(edition_id: str, fields: Fields) -> Fields:
    """The file's own prose becomes messages. What a house rule has reworded stays the table's text."""
    for path in PROSE:
        own = {text: from_data(text) for text in own_texts(edition_id, path)}
        fields = replaced_at(fields, path, own)
    for context, path in VERBS.items():
        own = {text: pgettext(context, text) for text in own_texts(edition_id, path)}
        fields = replaced_at(fields, path, own)
    return fields


def is_built_in(context: str, key: str) -> bool:
    """Whether any edition has this skill, track or slot. Trying the default first spares reading them all."""
    path = KEYS[context]
    return key in own_texts(DEFAULT_EDITION, path) or any(
        key in own_texts(each, path) for each in edition_ids()
    )


def texts_at(fields: Fields, path: str) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    _changed(fields, path.split("."), note)
    return found


def replaced_at(fields: Fields, path: str, replacements: Mapping[str, str]) -> Fields:
    return dict(_changed(fields, path.split("."), lambda text: replacements.get(text, text)))


def _changed(value: Any, path: list[str], change: Callable[[str], str]) -> Any:
    match path, value:
        case [], str():
            return change(value)
        case ["@"], dict():
            return {change(key): each for key, each in value.items()}
        case ["*", *rest], list():
            return [_changed(each, rest, change) for each in value]
        case ["*", *rest], dict():
            return {key: _changed(each, rest, change) for key, each in value.items()}
        case [name, *rest], dict() if name in value:
            return value | {name: _changed(value[name], rest, change)}
    return value
