"""Questions that this seat must answer. They stand at the top of every screen until it does."""

from htpy import Node, a, br, div, p, section, strong

from fate_pwa.fate.campaign import convention
from fate_pwa.fate.campaign.convention import Pause
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.characters.fate_points import can_pay
from fate_pwa.fate.characters.players import played_by
from fate_pwa.fate.rolls import clashes, compels
from fate_pwa.fate.rolls.clashes import Clash
from fate_pwa.fate.rolls.compels import Compel
from fate_pwa.fate.rolls.plain import latest_roll
from fate_pwa.rules.ladder import signed
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext

from .app import App
from .route import url
from .taps import act, link
from .widgets.controls import button, row
from .widgets.direction import isolated


def prompts(app: App, in_play: Node) -> Node:
    table = app.table
    # Always there, even empty: a screen reader speaks only what is added to a region that it knows.
    return div(class_="prompts", id="prompts", aria_live="polite")[
        pause_card(table),
        [_clash(app, clash) for clash in table.all(Clash) if clashes.is_for(table, clash, table.seat)],
        [_compel(table, compel, app.route.tab) for compel in table.all(Compel)],
        in_play,
        _pick_a_hero(table) if app.route.path == "roll" and not table.is_gm else None,
    ]


def prompt(key: str, title: str, text: Node, *answers: Node) -> Node:
    return section(class_="prompt", id=f"prompt-{key}", role="group", aria_label=title)[
        p[strong[isolated(title)], " ", isolated(text)], row(*answers)
    ]


def asked(table: Table, character: Character | None) -> bool:
    """Whether this is the phone of a character's player, at a table where players answer for themselves."""
    return character is not None and character.player == table.seat and table.settings.prompts


def pause_card(table: Table) -> Node:
    if not table.find(Pause, "pause"):
        return None
    text = _("Someone has asked for a moment. Nobody has to say who, or why.")
    return prompt("pause", _("Pause."), text, button(_("Carry on"), act(convention.lower_pause)))


def _pick_a_hero(table: Table) -> Node:
    if played_by(table) or latest_roll(table):
        return None
    return prompt(
        "hero", _("Who will you be?"), "", button(_("Pick a hero"), link(url("sheet/characters")), kind="go")
    )


def _compel(table: Table, compel: Compel, tab: str) -> Node:
    hero = table.find(Character, compel.on)
    if hero is None:
        return None
    if compel.stage == "offered":
        return _offered(table, compel, hero, tab) if table.is_gm or asked(table, hero) else None
    if not table.is_gm:
        return None
    press, withdraw = act(compels.press, compel.id), act(compels.withdraw, compel.id)
    if compel.stage == "refused":
        escalate = button(_("Escalate to {stake}", stake=compel.stake + 1), press)
        title = _("{name} refused.", name=hero.name)
        return prompt(compel.id, title, compel.text, escalate, button(_("Let it go"), withdraw))
    label = _("Offer it: {name} −1", name=table.name_of(compel.by)) if compel.by else _("Offer it")
    offer = button(label, press, kind="go", disabled=not can_pay(table, compel.by))
    title = _("Compel {name}?", name=hero.name)
    return prompt(
        compel.id, title, joined([compel.text, compel.trouble], ". "), offer, button(_("Not now"), withdraw)
    )


def _offered(table: Table, compel: Compel, hero: Character, tab: str) -> Node:
    terms = ngettext(
        "{aspect}, for {count} fate point.",
        "{aspect}, for {count} fate points.",
        compel.stake,
        aspect=compel.text,
    )
    refund = _("Accepting also returns the {paid} paid so far.", paid=compel.paid) if compel.paid else ""
    advice = "" if table.is_gm else _("Accept the trouble that it brings, or pay to refuse.")
    wording = a(href=url("table/trouble", compel.id, tab))[_("Say what goes wrong")]
    drop = _("Drop: {name} +1", name=table.name_of(compel.by)) if compel.by else _("Drop")
    return prompt(
        compel.id,
        _("A compel for {name}.", name=hero.name),
        [
            isolated(joined([terms, compel.trouble], " ")),
            " ",
            br if compel.trouble else None,  # it may end with no full stop
            refund or advice,
            " ",
            wording if table.is_gm else None,
        ],
        button(_("Accept {points}", points=signed(compel.gain)), act(compels.accept, compel.id), kind="go"),
        button(
            _("Refuse {points}", points=signed(-compel.cost)),
            act(compels.refuse, compel.id),
            disabled=not can_pay(table, hero.id, compel.cost),
        ),
        button(drop, act(compels.withdraw, compel.id)) if table.is_gm else None,
    )


def _clash(app: App, clash: Clash) -> Node:
    from fate_pwa.fate.campaign import rule_clashes

    why, again = _("Another phone changed the same thing first."), None
    if clashes.lost_tag(app.table, clash):
        why = _("Another phone spent that {tag} first.", tag=app.table.edition.tag)
        again = button(_("Pay a fate point"), act(clashes.pay_instead, clash.id), kind="go")
    elif box := clashes.lost_box(app.table, clash):
        if app.route.path == "sheet/hit":
            return None
        character, track, number = box
        why = _("Another phone marked that box first.")
        address = url("sheet/hit", character.id, track, str(number), clash.id)
        again = button(_("Take the hit again"), link(address), kind="go")
    elif rule_clashes.can_keep_both(clash):
        again = button(_("Keep both"), act(rule_clashes.keep_both, clash.id), kind="go")
    let_go = button(_("Let it go"), act(clashes.let_go, clash.id))
    return prompt(clash.id, _("This didn’t count:"), joined([clash.says, why], ". "), again, let_go)
