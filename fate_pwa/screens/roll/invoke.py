"""Everything that can be spent on one roll, and the table's adjustments to its numbers.

Its arguments are the roll, then the page to go back to.
"""

from htpy import Node

from fate_pwa.fate.characters.aspects import aspects_on
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.characters.fate_points import hero
from fate_pwa.fate.rolls import compels, invokes, rolls
from fate_pwa.fate.rolls.rolls import Part, Roll
from fate_pwa.rules.dice import FATE_DICE, pool_of, swaps_d6s
from fate_pwa.rules.ladder import rated, signed
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import DraftAbout
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, choose, link
from fate_pwa.ui.widgets.cards import card
from fate_pwa.ui.widgets.compels import compel_button, name_and_points
from fate_pwa.ui.widgets.controls import (
    chip,
    chips,
    entry,
    fold,
    headed_chips,
    heading,
    hint,
    primary,
    section,
    stepper,
    toggle,
)
from fate_pwa.ui.widgets.offers import (
    advice,
    luck_offer,
    offer_card,
    plain_offer,
    stunt_offers,
    stunts_by_hand,
    unlisted_offer,
)
from fate_pwa.ui.widgets.rolls import big_result


class Spending(DraftAbout):
    kept = False
    payer: str = ""
    more_tags: bool = False


def page(app: App) -> Page:
    table = app.table
    roll = table.get(Roll, app.route.arg())
    spending = app.drafts.about(Spending, f"{roll.id}{roll.at}")
    back = url(app.route.arg(1) or "roll", *app.route.args[2:])
    backers = [each for backer in roll.backers if (each := table.find(Character, backer))]
    if spending.payer not in roll.backers:
        spending.payer = ""
    offers = invokes.offers(table, roll, spending.payer)
    fitting: list[Node] = []
    by_holder: dict[str, list[Node]] = {}
    for offer in offers:
        shown = offer_card(table, roll, offer, spending.payer, overrule=spending.more_tags)
        fits = invokes.fits(table, roll, offer, spending.payer)
        (fitting if fits else by_holder.setdefault(offer.aspect.on, [])).append(shown)
    body = [
        big_result(app, roll),
        hint(advice(table, roll)),
        _payers(spending, roll, backers) if backers else None,
        _tag_limit(app) if any(each.has_tag and not each.free for each in offers) else None,
        luck_offer(table, roll),
        None if spending.payer else stunt_offers(table, roll),
        fitting,
        plain_offer(table, roll, spending.payer),
        section(_("Other aspects in the scene"), [_folded(table, *each) for each in by_holder.items()]),
        unlisted_offer(table, roll, spending.payer),
        None if spending.payer else stunts_by_hand(table, roll),
        _overruling(app, roll),
    ]
    purse = hero(table, spending.payer or roll.on)
    title = _("{name} pays", name=purse.name) if purse and purse.id != roll.on else roll.who
    return Page(title, body, primary(_("Done"), link(back)), back, rule="invoking", purse=purse)


def _folded(table: Table, holder_id: str, cards: list[Node]) -> Node:
    """Its id keeps it open while the cards above it come and go."""
    count = ngettext("{count} aspect", "{count} aspects", len(cards))
    return fold(joined([table.name_of(holder_id), count]), cards)(id=f"aspects-{holder_id}")


def _payers(spending: Spending, roll: Roll, backers: list[Character]) -> Node:
    """The labels are short, so that a full car leaves room for the aspects below."""
    others = [
        chip(
            joined([each.name, str(each.fate_points)], ": "),
            choose(spending, payer=each.id),
            spending.payer == each.id,
            name=name_and_points(each),
        )
        for each in backers
    ]
    own = chip(roll.who, choose(spending, payer=""), not spending.payer)
    return headed_chips(_("Who pays"), own, others)


def _tag_limit(app: App) -> Node:
    return [
        hint(_("This roll has had its free tag, so the others cost a fate point.")),
        chips(toggle(_("The GM allows another"), app.draft(Spending), "more_tags")),
    ]


def _die_compels(table: Table, roll: Roll) -> Node:
    roller = table.find(Character, roll.on)
    if not (table.is_gm and roller and not roller.npc and compels.can_worsen(table, roll)):
        return None
    cards = [
        card(each.text, None, compel_button(roller, each, roll.id)) for each in aspects_on(table, roll.on)
    ]
    return section(_("Compel a die to minus"), cards)


def _d6s(table: Table, roll: Roll) -> Node:
    if not (swaps_d6s(table.edition) and rolls.has_current_dice(table, roll)):
        return None
    now = pool_of(roll.dice).d6s
    counts = [
        chip(
            str(count),
            act(rolls.swap_d6s, roll.id, count),
            count == now,
            disabled=count == now,
            name=ngettext("Throw again with {count} d6", "Throw again with {count} d6s", count),
        )
        for count in range(FATE_DICE.size + 1)
    ]
    return [heading(_("Throw again, with d6s for Fate dice")), chips(counts)]


def _overruling(app: App, roll: Roll) -> Node:
    ruling = signed(roll.parts.get("ruling", Part("")).value)
    difficulty = (
        pgettext("difficulty", "none")
        if roll.difficulty is None
        else rated(app.table.edition, roll.difficulty)
    )
    return [
        entry(_("Teamwork and other skills"), "", link(url(f"{app.route.tab}/combine", *app.route.args))),
        entry(
            _("Time, quality and subtlety"),
            _("What the shifts buy"),
            link(url("challenge/shifts", *app.route.args)),
        )
        if app.table.edition.outcomes == "shifts" and roll.difficulty is not None
        else None,
        entry(_("How long it takes"), _("A step a shift"), link(url("challenge/time", *app.route.args)))
        if app.table.edition.outcomes == "four" and roll.difficulty is not None
        else None,
        heading(_("Adjust")),
        stepper(_("Table’s ruling"), ruling, *(act(rolls.overrule, roll.id, delta) for delta in (-1, 1))),
        None
        if roll.versus
        else stepper(
            _("Difficulty"), difficulty, *(act(rolls.shift_difficulty, roll.id, delta) for delta in (-1, 1))
        ),
        entry(
            _("Use real dice"), _("Tap in their faces"), link(url(f"{app.route.tab}/faces", *app.route.args))
        )
        if rolls.has_current_dice(app.table, roll) and not roll.pressed
        else None,
        _d6s(app.table, roll),
        _die_compels(app.table, roll),
    ]
