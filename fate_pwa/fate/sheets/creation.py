"""Making a character, by the guided steps or a quick start, and checking the sheet."""

from fate_pwa.rules import creation
from fate_pwa.rules.edition import Phase
from fate_pwa.rules.values import Line
from fate_pwa.table.records import Deed, Record, add, change, expect, put, then
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext
from fate_pwa.text.refusal import Refusal

from ..characters import aspects
from ..characters.aspects import Aspect, aspects_on, counted_aspects, role_of, sheet_aspects
from ..characters.characters import Character, heroes
from ..characters.fate_points import refresh_by_rule, refresh_of
from ..characters.players import own_seat
from .stunts import lacks_prerequisite


class Deal(Record, frozen=True, kw_only=True):
    """Whose story each hero guest stars in."""

    id: Line = "deal"
    stories: dict[Line, list[Line]] = {}


def _new_hero(table: Table, character_id: str, name: str, *, quick: bool) -> Character:
    return Character(
        id=character_id,
        name=name.strip() or _("New hero"),
        player=own_seat(table),
        base=table.edition.unskilled,
        filling_in=quick,
        unfinished=not quick,
    )


def id_for_new_hero(table: Table) -> str:
    """A hero whom this seat began with the guide and left blank is used again, so blanks don't pile up."""
    for hero in heroes(table):
        if hero == _new_hero(table, hero.id, "", quick=False) and not aspects_on(table, hero.id):
            return hero.id
    return table.new_id()


def create(table: Table, character_id: str, name: str, *, quick: bool) -> Deed:
    """A quick start fills in during play, and begins with its fate points unless aspects pay them."""
    character = _new_hero(table, character_id, name, quick=quick)
    is_paid = quick and not table.edition.aspects_pay
    start = [add(character, "fate_points", refresh_of(table, character))] if is_paid else []
    return Deed(_("{name} came to the table", name=character.name), [put(character), *start])


def finish(table: Table, character_id: str) -> Deed:
    """Gives an unfinished hero their first fate points. If two phones do it, only the first counts."""
    character = table.get(Character, character_id)
    gain = max(0, refresh_of(table, character) - character.fate_points)
    facts = [
        expect(character, "unfinished"),
        *change(character, unfinished=None),
        add(character, "fate_points", gain),
    ]
    return Deed(_("{name} is ready to play", name=character.name), facts)


def phase_aspects(table: Table, character: Character, phase: Phase) -> list[Aspect | None]:
    """What is in each of a phase's fields. Aspects with no position fill the first free ones."""
    written = [each for each in sheet_aspects(table, character) if role_of(each) == _role(phase)]
    fields = range(1, max(phase.aspects, len(written), *(each.position for each in written)) + 1)
    placed = {each.position: each for each in written if each.position}
    others = (each for each in written if each not in placed.values())
    return [placed.get(position) or next(others, None) for position in fields]


def write_in_phase(table: Table, character_id: str, phase: Phase, position: int, text: str) -> Deed:
    """Writes, rewords or clears one field. The phase's other aspects stay in the fields that they are in."""
    fields = dict(enumerate(phase_aspects(table, table.get(Character, character_id), phase), 1))
    pinned = [
        fact
        for at, each in fields.items()
        if each and each.position != at
        for fact in change(each, position=at)
    ]
    if old := fields.get(position):
        deed = aspects.reword(table, old.id, text) if text else aspects.remove_aspect(table, old.id)
    else:
        new = Aspect(
            id=table.new_id(),
            on=character_id,
            text=aspects.worded(text),
            label=phase.name,
            role=_role(phase),
            position=position,
        )
        deed = aspects.gain_aspect(table, new)
    return deed if old and old.text == text else then(deed, Deed("", pinned))


def _role(phase: Phase) -> str:
    return phase.name.casefold()


def deal_guests(table: Table) -> Deed:
    authors = [each.id for each in heroes(table)]
    if len(authors) < 2:
        raise Refusal(_("Guest stars need two heroes at the table, and three for both phases."))
    phases = sum(phase.story == "guest" for phase in table.edition.phases)
    return Deed(
        _("The guest stars were dealt"), [put(Deal(stories=creation.deal_guests(authors, phases, table.rng)))]
    )


def guest_story(table: Table, character: Character, number: int) -> Character | None:
    hosts = (table.find(Deal, "deal") or Deal()).stories.get(character.id, [])
    return table.find(Character, hosts[number]) if number < len(hosts) else None


def skill_problems(table: Table, character: Character) -> list[str]:
    earned = character.earned.get("skill_points", 0)
    return creation.skill_problems(table.edition, list(character.skills.values()), earned)


def problems(table: Table, character: Character) -> list[str]:
    """How a hero's sheet differs from a legal one."""
    edition, found = table.edition, skill_problems(table, character)
    own = counted_aspects(table, character)
    held, allowed = sum(each.levels for each in own), edition.aspects + character.earned.get("aspects", 0)
    fewest = max(0, allowed - edition.optional_aspects)
    if not fewest <= held <= allowed:
        span = _("{fewest} to {most}", fewest=fewest, most=allowed) if fewest < allowed else allowed
        found.append(
            ngettext(
                "{count} aspect, where the rules give {allowed}.",
                "{count} aspects, where the rules give {allowed}.",
                held,
                allowed=span,
            )
        )
    held, allowed = len(character.stunts), edition.stunts + character.earned.get("stunts", 0)
    if edition.stunts_cost_refresh:
        if (left := refresh_by_rule(table, character, len(own))) < 1:
            found.append(_("Stunts leave a refresh of {refresh}, and a hero needs 1.", refresh=left))
    elif held > allowed:
        found.append(
            ngettext(
                "{count} stunt, where the rules give {allowed}.",
                "{count} stunts, where the rules give {allowed}.",
                held,
                allowed=allowed,
            )
        )
    for stunt in character.stunts.values():
        if lacks_prerequisite(table, character, stunt):
            found.append(_("{stunt} needs {needed}.", stunt=stunt.name, needed=stunt.needs))
    return found
