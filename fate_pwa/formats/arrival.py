"""What an import will do at this table. The preview shows this plan, and Add carries it out."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from fate_pwa.fate.campaign.house_rules import play_by
from fate_pwa.fate.campaign.skill_list import useful_skills
from fate_pwa.fate.characters.aspects import Aspect
from fate_pwa.fate.characters.cards import place
from fate_pwa.fate.characters.characters import Character, heroes
from fate_pwa.fate.characters.fate_points import refresh_of
from fate_pwa.fate.characters.own_numbers import keeps_own_numbers
from fate_pwa.fate.sheets import bringing
from fate_pwa.fate.sheets.bringing import may_update, namesake
from fate_pwa.fate.sheets.sheets import Sheet, own_aspects, renamed
from fate_pwa.fate.sheets.sheets import arrival as sheets_arrival
from fate_pwa.log.facts import Fact
from fate_pwa.rules.edition import DEFAULT_EDITION, Edition, TrackRule, edition_ids, load_edition
from fate_pwa.rules.shown_names import folded
from fate_pwa.rules.stress import track_from
from fate_pwa.table.records import Deed, Seat, put, then
from fate_pwa.table.secrets import original_id
from fate_pwa.table.skill_keys import with_keys
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext
from fate_pwa.text.refusal import Refusal

from .edition_fit import fitting_edition
from .gathering import Found, Import, Prepared, check_length


class Choices(NamedTuple):
    as_npc: bool
    no_rules_text: bool
    follows: bool | None  # the table's stress and refresh; None until the person chooses
    meanings: Mapping[str, str]  # the key that each unknown skill is, or "" for a skill of its own


class Question(NamedTuple):
    """A rated skill that the table doesn't know, which may be one that the rules use."""

    name: str
    answer: str
    options: Sequence[str]


class Arrival(NamedTuple):
    table: Table  # under the rules that it will have
    rules: Edition | None  # a hand-out's, which a table that has none of its own takes on
    sheets: list[Sheet]  # each with the id that it has here
    copies: list[Sheet]  # the same, as newcomers with nothing kept from their namesakes
    has_own_numbers: bool
    follows: bool
    recognised: Mapping[str, str]  # the keys of skills that the file names in other words
    questions: list[Question]

    @property
    def newcomers(self) -> list[Character]:
        """The new characters, whom the GM may bring in as heroes or NPCs. A player has no such choice."""
        new = [each.character for each in self.sheets if not namesake(self.table, each)]
        return new if self.table.is_gm else []


def plan(table: Table, import_: Import, choices: Choices) -> Arrival:
    rules = import_.rules if _takes_on(table, import_.rules) else None
    table = table.after(play_by(table, rules).facts) if rules else table
    chosen = [_as_chosen(table, import_, each, choices) for each in import_.found]
    recognised: dict[str, str] = {}
    questions: dict[str, Question] = {}
    placed: dict[str, Sheet] = {}
    copies = []
    for index, found in enumerate(chosen):
        sheet = found.sheet if found.has_id else bringing.matched_by_name(table, found.sheet)
        if sheet.character.id in placed:  # two in one file stay two, even with one name or id
            sheet = renamed(sheet, f"{sheet.character.id}+{index}")
        present = namesake(table, sheet) if may_update(table, sheet) else None
        keys = _recognised(table.edition, sheet, has_keys=found.is_whole or bool(import_.rules))
        asked = _questions(table.edition, sheet.character, keys, present, choices.meanings)
        recognised |= keys
        questions = {each.name: each for each in asked} | questions
        answers = {each.name: each.answer for each in asked if each.answer}
        sheet = replace(sheet, character=with_keys(sheet.character, table.edition, keys | answers))
        sheet = replace(sheet, things=[_with_table_skills(table, each) for each in sheet.things])
        copies.append(sheet if found.is_whole else bringing.filled_in(table, sheet, None))
        sheet = sheet if found.is_whole else bringing.filled_in(table, sheet, present)
        placed[sheet.character.id] = bringing.keeping_notes(sheet, present)
        check_length(len(placed[sheet.character.id].character.notes))
    sheets = list(placed.values())
    own = [namesake(table, each) for each in sheets if each.character.tracks or each.character.consequences]
    # Unasked, an update leaves a hero who follows the table's rules following them.
    followed = bool(own) and all(each and not keeps_own_numbers(each) for each in own)
    follows = followed and not chosen[0].is_whole if choices.follows is None else choices.follows
    if follows:
        sheets, copies = ([bringing.by_the_table(table, each) for each in one] for one in (sheets, copies))
    return Arrival(table, rules, sheets, copies, bool(own), follows, recognised, list(questions.values()))


def are_foes(table: Table, import_: Import) -> bool:
    """Whether the GM is offered them as hidden NPCs. Heroes go to every phone, which Undo can't take back."""
    found = import_.found
    is_cast = any(each.player not in ("", table.seat) for each in heroes(table))
    is_opposition = import_.reading is not None and (is_cast or any(each.is_foe for each in found))

    def is_heroic(sheet: Sheet) -> bool:
        return sheet.fate_points is not None or sheet.character.refresh is not None

    return table.is_gm and all(each.is_foe or (is_opposition and not is_heroic(each.sheet)) for each in found)


def with_free_ids(table: Table, sheets: Sequence[Sheet]) -> list[Sheet]:
    """Someone else's character comes in as a copy."""
    return [each if may_update(table, each) else renamed(each, table.new_id()) for each in sheets]


def to_take_up(table: Table, sheets: Sequence[Sheet]) -> list[Character]:
    """Heroes whom nobody plays. A player must take one up before updating it."""
    here = (namesake(table, each) for each in sheets)
    return [each for each in here if each and not table.may_change(each)]


def new_scenes(table: Table, scenes: Sequence[Prepared]) -> list[Prepared]:
    """Only the GM prepares. A scene that came before stays as it is, because it may have been played."""
    return [each for each in scenes if table.is_gm and each.plan.id not in table.records]


def add(
    table: Table,
    sheets: Sequence[Sheet],
    rules: Edition | None,
    *,
    hide_npcs: bool,
    scenes: Sequence[Prepared] = (),
    cards: Sequence[Aspect] = (),
) -> Deed:
    """One action, so that one undo takes it all back."""
    hides = hide_npcs and table.is_gm
    if cards:
        people = [add(table, sheets, rules, hide_npcs=hide_npcs)] if sheets else []
        on_scene = (replace(each, id=table.new_id(), lasts="sticky") for each in cards)
        return reduce(then, [*people, *(place(table, each, hidden=hides) for each in on_scene)])
    if scenes := new_scenes(table, scenes):
        prepared = _preparing(table, scenes)
        if not sheets:
            return prepared
        deed = add(table, sheets, rules, hide_npcs=hide_npcs)
        return then(deed, prepared)._replace(public=deed.public)
    if rules and _takes_on(table, rules):
        switch = play_by(table, rules)
        deed = add(table.after(switch.facts), sheets, None, hide_npcs=hide_npcs)
        return then(switch, deed)._replace(public=then(switch, Deed(deed.public)).says)
    if not sheets:
        raise Refusal(_("That is already done, or there is none left."))
    deeds = [bringing.bring(table, each, hidden=hides and each.character.npc) for each in sheets]
    if len(deeds) == 1:
        return deeds[0]
    seen = sum(bool(deed.facts) for deed in deeds)
    return reduce(then, deeds)._replace(says=_came(len(deeds)), public=_came(seen) if seen else "")


def better_edition(table: Table, sheet: Sheet) -> Edition | None:
    """Another edition that a new hero clearly fits better than the table's. A mook would fit any."""
    if sheet.character.npc or namesake(table, sheet):
        return None
    editions = {key: load_edition(key) for key in edition_ids()}
    key = fitting_edition(sheet, editions, table.edition)
    return editions[key] if key and key != table.edition.id else None


def is_unplayed(table: Table) -> bool:
    """A table that is under way changes edition on the page that says what a change does."""
    return table.is_gm and not (table.all(Character) or table.settings.house_rules)


def _preparing(table: Table, scenes: Sequence[Prepared]) -> Deed:
    facts: list[Fact] = []
    for scene in scenes:
        facts += [put(scene.plan), *map(put, scene.cards)]
        for npc in scene.npcs:
            facts += sheets_arrival(table, bringing.filled_in(table, _with_table_skills(table, npc), None))
    is_new = [fact for fact in facts if not {fact.id, original_id(fact.id)} & table.records.keys()]
    return Deed(
        ngettext("{count} scene was prepared", "{count} scenes were prepared", len(scenes)), hidden=is_new
    )


def _with_table_skills(table: Table, sheet: Sheet) -> Sheet:
    keys = _recognised(table.edition, sheet, has_keys=False)
    return replace(sheet, character=with_keys(sheet.character, table.edition, keys))


def _came(count: int) -> str:
    return ngettext("{count} character came to the table", "{count} characters came to the table", count)


def _takes_on(table: Table, rules: Edition | None) -> bool:
    """Whether the table switches to a hand-out's rules. Only a new phone's untouched table does."""
    is_new = is_unplayed(table) and table.edition.id == DEFAULT_EDITION and len(table.all(Seat)) <= 1
    return is_new and rules not in (None, table.edition)


def _as_chosen(table: Table, import_: Import, found: Found, choices: Choices) -> Found:
    character = found.sheet.character
    notes = character.notes.removesuffix(found.rules_text if choices.no_rules_text else "")
    sheet = replace(
        found.sheet, character=replace(character, notes=notes, npc=character.npc or choices.as_npc)
    )
    if import_.rules and import_.rules.id != table.edition.id:
        sheet = _with_printed_numbers(table.after(play_by(table, import_.rules).facts), sheet)
    return found._replace(sheet=sheet)


def _with_printed_numbers(printed_at: Table, sheet: Sheet) -> Sheet:
    """A hand-out from another edition keeps that edition's tracks, slots and refresh as its own."""
    character, rules = sheet.character, printed_at.edition

    def with_values(rule: TrackRule) -> TrackRule:
        track = track_from(rule, rules.stress, max(rule.boxes), frozenset())
        return replace(rule, values=tuple(map(track.value, track.free)))

    own = replace(
        character,
        tracks=tuple(map(with_values, rules.tracks)) if character.tracks is None else character.tracks,
        consequences=rules.consequences if character.consequences is None else character.consequences,
        refresh=refresh_of(printed_at, character, own_aspects(sheet)),
    )
    return replace(sheet, character=own)


def _recognised(edition: Edition, sheet: Sheet, *, has_keys: bool) -> dict[str, str]:
    """Our own files and codes hold keys. Anyone else writes the names that they see."""
    names, on_screen = sheet.character.skills, {} if has_keys else edition.skills_by_name()
    keys = edition.keys_for(names) | {
        name: on_screen[folded(name)] for name in names if folded(name) in on_screen
    }
    return {name: key for name, key in keys.items() if name != key}


def _questions(
    edition: Edition,
    character: Character,
    keys: Mapping[str, str],
    present: Character | None,
    meanings: Mapping[str, str],
) -> list[Question]:
    """The unknown skills to ask about. None, if the sheet has every skill that the rules use."""
    held = {keys.get(name, name) for name in character.skills}
    missing = [key for key in useful_skills(edition) if key not in held]
    here = present.skills if present else {}
    unknown = [
        (name, rating)
        for name, rating in character.ranked_skills()
        if rating != character.base and keys.get(name, name) not in edition.skills
    ]
    found: list[Question] = []
    for name, rating in unknown if missing else ():
        taken = {*(each.answer for each in found), *(key for other, key in meanings.items() if other != name)}
        options = [key for key in missing if key not in taken]
        # An earlier import was told what it means, if the hero has just one such skill at that rating.
        earlier = [key for key in options if here.get(key) == rating and name not in here]
        answer = meanings.get(name, earlier[0] if len(earlier) == 1 else "")
        found.append(Question(name, answer if answer in options else "", options))
    return found
