"""House rules are fields of the edition, overlaid."""

from collections.abc import Mapping
from typing import Any

import msgspec

from fate_pwa.log.facts import EXPECT, Fact, field
from fate_pwa.rules.edition import Edition, edition_ids, load_edition, rules_changed
from fate_pwa.table.records import Deed, change, set_at, then
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal

from ..characters.characters import heroes
from ..conflict import turns

RULES = "house_rules"  # the field of the settings


def checked_edition(edition_id: str, rules: Mapping[str, Any]) -> Edition:
    if edition_id not in edition_ids():
        raise Refusal(_("These house rules are for an edition that this Four Dice doesn’t have."))
    try:
        return load_edition(edition_id, rules)
    except msgspec.ValidationError as error:
        raise Refusal(_("The app can’t play by that rule ({error}).", error=str(error))) from error


def set_rules(table: Table, rule: str, fields: Mapping[str, Any]) -> Deed:
    """`rule` names the change for the log. A field that is as the edition has it stops being a house rule."""
    settings = table.settings
    wanted = checked_edition(settings.edition, {**rules_changed(table.edition), **fields})
    return Deed(_("House rule: {rule}", rule=rule), storing(table, wanted))


def storing(table: Table, edition: Edition) -> list[Fact]:
    """One fact a rule, so that two devices both keep their work. Two changes to one list clash."""
    raw, rules = table.records["settings"], rules_changed(edition)
    old = raw.get(RULES, {})
    changed = [name for name in old | rules if old.get(name, ...) != rules.get(name, ...)]
    values: dict[tuple[str, ...], Any] = {(RULES, name): rules.get(name) for name in changed}
    if any(rules.get(name, ...) is None for name in changed):  # setting None would take the rule away
        values = {(RULES,): rules}
    lists = [
        path
        for path, value in values.items()
        if any(isinstance(each, list | dict) for each in (value, field(raw, path)))
    ]
    return [
        *(Fact(EXPECT, "settings", path, field(raw, path)) for path in (("edition",), *lists)),
        *(set_at(table.settings, path, value) for path, value in values.items()),
    ]


def clear_rules(table: Table) -> Deed:
    return _switching(table, load_edition(table.settings.edition), _("The table plays by the book again"))


def set_edition(table: Table, edition_id: str) -> Deed:
    """House rules belong to the edition that they were made for."""
    return play_by(table, load_edition(edition_id))


def play_by(table: Table, edition: Edition) -> Deed:
    return _switching(table, edition, _("The table now plays {edition}", edition=edition.name))


def adopt(table: Table, edition_id: str, rules: Mapping[str, Any]) -> Deed:
    """House rules from a file, with the edition that they were made for."""
    edition = checked_edition(edition_id, rules)
    says = _("The table now plays {edition}, with house rules from a file", edition=edition.name)
    return _switching(table, edition, says)


def switch_ends_fight(table: Table) -> bool:
    """A conflict's turn order and open attacks belong to the edition that it began in."""
    return turns.conflict_of(table) is not None


def _switching(table: Table, edition: Edition, says: str) -> Deed:
    facts = change(table.settings, edition=edition.id, house_rules=rules_changed(edition) or None)
    # A sheet stores the rating of its unlisted skills, though it is the edition's.
    if (before := table.edition.unskilled) != edition.unskilled:
        usual = [each for each in heroes(table) if each.base == before and each.id not in table.hidden]
        facts += [set_at(each, ("base",), edition.unskilled or None) for each in usual]
    if edition.id != table.edition.id and switch_ends_fight(table):
        return then(turns.end(table), Deed(says, facts))
    return Deed(says, facts)
