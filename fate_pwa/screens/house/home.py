"""The table's edition, and the way to each kind of house rule."""

from htpy import Node, p, strong

from fate_pwa.fate.campaign import house_rules
from fate_pwa.fate.characters.characters import heroes
from fate_pwa.fate.characters.own_numbers import follow_table, keeps_own_numbers
from fate_pwa.formats.house_rules import read_house_rules, write_house_rules
from fate_pwa.formats.importing import checked
from fate_pwa.rules.edition import load_edition, rules_changed
from fate_pwa.text import COLON, _, listed, ngettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, link, tap
from fate_pwa.ui.widgets.controls import button, chip, chips, entry, heading, hint, panel
from fate_pwa.ui.widgets.editions import common_and_rare, more_editions
from fate_pwa.ui.widgets.fields import file_field

from .controls import fight_length, options
from .rule_names import title_of, value_of

PAGES = {
    "dice": (_("Dice and the ladder"), _("Dice, spin, the ladder’s names, the outcome table")),
    "sheets": (_("Characters"), _("The skill list, aspects, stunts, refresh")),
    "harm": (_("Stress and consequences"), _("Tracks, their lengths, consequences, weapons")),
    "play": (_("Conflicts and challenges"), _("Turn order, minions, chases, challenge ladders")),
}


def page(app: App) -> Page:
    table, edition = app.table, app.table.edition
    book = load_edition(edition.id)
    changed = [each for each in rules_changed(edition) if getattr(edition, each) != getattr(book, each)]
    rules = [
        p(dir="auto")[strong[title_of(edition, each)], COLON, value_of(edition, each, book)]
        for each in changed
    ]
    unsure = listed([title_of(edition, each) for each in edition.unconfirmed])
    text = write_house_rules(table.settings)
    status = [
        heading(edition.name),
        panel(rules) if rules else hint(_("By the book.")),
        hint(
            _("No source confirms these in this edition: {rules}. Change them as you see fit.", rules=unsure)
        )
        if edition.unconfirmed
        else None,
        fight_length(table),
    ]
    export = button(
        ngettext("Save {count} house rule as a file", "Save {count} house rules as a file", len(changed)),
        tap(lambda app: app.phone.download(f"{_('House rules')}.json", text)),
    )
    if not table.is_gm:
        return Page(
            _("Rules in use"),
            [status, export if changed else None],
            back=url("table/more"),
            rule="house-rules",
        )
    ends_fight = house_rules.switch_ends_fight(table)
    switch = _("End the fight and switch") if ends_fight else _("Switch")
    common, rare = (
        [
            entry(each.name, each.blurb, tap(_switch, each.id), end=switch)
            for each in group
            if each.id != edition.id
        ]
        for group in common_and_rare(edition.id)
    )
    kinds: Node = [
        heading(_("House rules")),
        _presets(app),
        [entry(title, detail, link(url(f"house/{name}"))) for name, (title, detail) in PAGES.items()],
    ]
    body: list[Node] = [
        [kinds, status] if app.wide else [status, kinds],  # as a list beside them, the pages come first
        [
            entry(
                each.name,
                _("Has their own stress or refresh. Tap to use the table’s"),
                act(follow_table, each.id),
            )
            for each in heroes(table)
            if keeps_own_numbers(each)
        ],
        options(table, "diceless"),
        [export, button(_("Go back to the book"), act(house_rules.clear_rules), kind="danger")]
        if changed
        else None,
        file_field(_("Load house rules from a file"), _load),
        heading(_("Another edition")),
        hint(_("Sheets keep everything. House rules are dropped; undo brings them back.")),
        hint(_("A conflict is under way. Switching ends it.")) if ends_fight else None,
        common,
        more_editions(rare),
    ]
    return Page(_("Rules in use"), body, back=url("table/more"), rule="house-rules")


def _presets(app: App) -> Node:
    table = app.table

    def preset(name: str, rules: dict[str, object]) -> Node:
        wanted, book = load_edition(table.settings.edition, rules), load_edition(table.settings.edition)
        on = all(getattr(table.edition, field) == getattr(wanted, field) for field in rules)
        undone = {field: getattr(book, field) for field in rules}
        return chip(
            name,
            act(house_rules.set_rules, _("no {name}", name=name) if on else name, undone if on else rules),
            on,
        )

    return (
        chips([preset(name, rules) for name, rules in table.edition.presets.items()])
        if table.edition.presets
        else None
    )


async def _switch(app: App, edition_id: str) -> None:
    app.say(await app.do(lambda table: house_rules.set_edition(table, edition_id)))


async def _load(app: App, text: str) -> None:
    edition_id, rules = read_house_rules(checked(text))
    app.say(await app.do(lambda table: house_rules.adopt(table, edition_id, rules)))
