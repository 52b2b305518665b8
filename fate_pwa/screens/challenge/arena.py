"""What the pages of all kinds of challenge share: an entrant's panel, and the next step under the thumb."""

from collections.abc import Callable, Collection, Iterable
from fractions import Fraction
from typing import TypeVar

from htpy import Node, p

from fate_pwa.fate.challenges import entrants, joining, rounds, setup
from fate_pwa.fate.challenges.kinds import Challenge
from fate_pwa.fate.challenges.rounds import Parts
from fate_pwa.fate.rolls.rolls import SKILL, Roll, parts_label
from fate_pwa.rules.odds import percent
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import Attrs, act, finish, link
from fate_pwa.ui.widgets.controls import button, empty, hint, panel, primary, step
from fate_pwa.ui.widgets.dice_pad import roll_step
from fate_pwa.ui.widgets.direction import isolated
from fate_pwa.ui.widgets.in_hand import laid_out, purse, rolls_in_hand
from fate_pwa.ui.widgets.standings import as_it_stands, summary

C = TypeVar("C", bound=Challenge)
Step = Callable[[Table, str], Deed]


def watched(app: App, kind: type[C]) -> C:
    """The page's challenge, even from the bin, so that this phone still shows how it ended."""
    return app.table.find(kind, app.route.arg(), binned=True) or app.table.get(kind, app.route.arg())


def starting(app: App, kind: type[Challenge]) -> Attrs:
    challenge_id = app.table.new_id()
    return finish(
        url("challenge/setup", challenge_id),
        lambda table: joining.create(table, kind, challenge_id),
    )


def working(table: Table, parts: Parts) -> str:
    return parts_label(
        table.edition, {key: part for key, part in parts.items() if part.value or key == SKILL}
    )


def is_mine(app: App, challenge: Challenge, key: str) -> bool:
    own = None if app.table.is_gm else app.roller
    return own is not None and challenge.entrants[key].character == own.id


def runs(app: App, challenge: Challenge) -> bool:
    """Whether this phone runs the challenge: the GM's, or a player's whose hero is in it alone."""
    return all(decides(app, challenge, key) for key in challenge.entrants)


def decides(app: App, challenge: Challenge, key: str) -> bool:
    return app.table.is_gm or is_mine(app, challenge, key)


def mine_first(app: App, challenge: Challenge, keys: Iterable[str]) -> list[str]:
    """So that a player at a full table finds their own roll without scrolling."""
    return sorted(keys, key=lambda key: not is_mine(app, challenge, key))


def own_side(app: App, challenge: Challenge, keys: Collection[str]) -> str:
    """Whose odds the big button shows: this player's hero, or else the only hero or entrant."""
    sheets = {key: entrants.sheet_of(app.table, challenge.entrants[key]) for key in keys}
    heroes = [key for key, sheet in sheets.items() if sheet and not sheet.npc]
    likely = [key for key in keys if is_mine(app, challenge, key)] or heroes or list(keys)
    return likely[0] if len(likely) == 1 else ""


def entrant_summary(
    table: Table,
    challenge: Challenge,
    key: str,
    detail: str,
    *,
    chance: Fraction | None = None,
    title: str = "",
) -> Node:
    """Leads to the page where their numbers are overruled."""
    name = title or entrants.name_of(table, challenge.entrants[key])
    address = url("challenge/entrant", challenge.id, key)
    chance = None if entrants.has_unknown(table, challenge) else chance
    return summary(name, detail, address, "" if chance is None else percent(chance))


def entrant_panel(
    app: App, challenge: Challenge, key: str, detail: str, *drawing: Node, chance: Fraction | None = None
) -> Node:
    """The chance is shown only until the dice fall."""
    roll = rounds.rolled(app.table, challenge).get(key)
    return panel(
        entrant_summary(app.table, challenge, key, detail, chance=None if roll else chance),
        drawing,
        kind="entrant",
    )


def next_step(
    app: App,
    challenge: Challenge,
    roll: Step,
    settle: Step,
    rolls: str,
    settles: str,
    chance: Fraction | None = None,
) -> Node:
    table, ours = app.table, runs(app, challenge)
    if not rounds.rolled(table, challenge):
        chance = None if entrants.has_unknown(table, challenge) else chance
        return roll_step(app, rolls, lambda table: roll(table, challenge.id), chance, ours=ours)
    return [
        as_it_stands(settle(table, challenge.id).says),
        step(settles, act(settle, challenge.id), ours=ours),
    ]


def arena(
    app: App,
    challenge: Challenge,
    body: Node,
    dock: Node,
    ending: str,
    note: str = "",
    *,
    fewest: int = 0,
    chase: bool = False,
) -> Page:
    """`dock` gives way to the end of the challenge, or to the call for more entrants."""
    result = p(class_="total ending")[isolated(ending)] if ending else None
    if challenge.binned:
        over = [result, hint(challenge.last), empty(_("It is over, and has been put away."))]
        return Page(challenge.name, over, primary(_("Back to the scene"), link(url("scene"))))
    to_setup = link(url("challenge/setup", challenge.id))
    missing = max(fewest, challenge.fewest) - len(challenge.entrants)
    rolling = rounds.rolled(app.table, challenge)
    if ending and not rolling:
        away = finish(url("chase" if chase else "scene"), lambda table: setup.put_away(table, challenge.id))
        dock = step(_("End the chase") if chase else _("Put it away"), away, ours=runs(app, challenge))
    elif missing > 0:
        label = (
            ngettext("Add {count} entrant", "Add {count} entrants", missing)
            if challenge.skill or challenge.entrants
            else _("Set it up")
        )
        dock = step(label, to_setup, ours=runs(app, challenge))
    standings = [
        result,
        hint(challenge.last) if challenge.last and not rolling else None,
        body,
        button(_("Entrants and numbers"), to_setup),
    ]
    hand = rolls_in_hand(app, _own_first(app, challenge, rolling))
    back = "" if chase else url("challenge")
    return Page(
        challenge.name,
        *laid_out(app, hand, standings, dock),
        back,
        "" if ending else note,
        rule="chases" if chase else "challenges",
        purse=purse(app),
    )


def _own_first(app: App, challenge: Challenge, rolls: dict[str, Roll]) -> list[Roll]:
    """This player's rolls first. Each roll is followed by the one that it is against."""
    by_id = {roll.id: roll for roll in rolls.values()}
    keys = mine_first(app, challenge, rolls)
    order = dict.fromkeys(each for key in keys for each in (rolls[key].id, rolls[key].versus))
    return [by_id[each] for each in order if each in by_id]
