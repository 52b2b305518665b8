"""Rolls made before Python is up. `loader/dice.js` draws their faces and looks the rest up here."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from zlib import adler32

import msgspec
from htpy import Node, div, p, strong
from msgspec import Struct
from msgspec.structs import replace

from fate_pwa.fate.rolls import rolls
from fate_pwa.fate.rolls.plain import PlainRoll, latest_roll, roll_dice
from fate_pwa.fate.rolls.plan import RollPlan, first_question, rolled
from fate_pwa.fate.rolls.rolls import Roll
from fate_pwa.fate.rolls.throws import already_fallen
from fate_pwa.log.store import StoreFailed, text
from fate_pwa.rules.dice import Dice, Pool, every_throw, only_total, total
from fate_pwa.rules.ladder import rated
from fate_pwa.table.records import Deed
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui import real_dice
from fate_pwa.ui.app import App
from fate_pwa.ui.markup import html
from fate_pwa.ui.widgets.direction import isolated
from fate_pwa.ui.widgets.rolls import big_result, dice_row, die, face_name

from .setup import RollSetup, planned, summary

WAITING = "early-rolls"


class Side(Struct):
    """One throw of the dice, with everything that it can come to."""

    dice: list[dict[str, str]]  # for each die, the HTML of each face
    alike: dict[str, str]  # each throw, and the one that stands for all of its total
    real: dict[str, str]  # each total of real dice, as a throw
    results: dict[str, str]  # HTML


class Lookup(Struct):
    table: str
    plan: str
    sides: list[Side]


class EarlyRoll(Struct, frozen=True):
    at: int  # no two are the same
    table: str  # an id, an invitation's mark, or nothing before this phone had a table
    plan: str
    throws: tuple[Dice, ...]


def lookup(app: App, table_id: str) -> str:
    """For the next roll, as JSON. Nothing, if it would take a second answer about real dice."""
    plan = planned(app)
    if plan.rival and _is_real(app, plan.rival):
        return ""
    sides = [_side(app, each, first=each is plan.own) for each in (plan.own, plan.rival) if each]
    return text(Lookup(table_id, text(plan), sides))


def _is_real(app: App, plan: RollPlan) -> bool:
    question = first_question(app.table, plan)
    return bool(question and real_dice.asks(app.phone, question))


def _side(app: App, plan: RollPlan, *, first: bool) -> Side:
    pool = rolls.dice_for(app.table.edition, plan.d6s)
    dice, alike = _faces(pool), _alike(pool)
    throws = set(alike.values())
    real = {str(total(each)): only_total(pool, total(each)) for each in throws if _is_real(app, plan)}
    results = {}
    for throw in sorted([*throws, *real.values()]):
        with already_fallen([throw]):
            roll = rolled(app.table, plan, "early")
        results[throw] = str(html(big_result(app, roll) if first else _rival(app, roll)))
    return Side(dice, alike, dict(sorted(real.items())), results)


def _faces(pool: Pool) -> list[dict[str, str]]:
    first = every_throw(pool)[0]

    def drawn(index: int, face: str) -> str:
        throw = first[:index] + face + first[index + 1 :]
        return str(html(die(throw, index, role="img", aria_label=face_name(throw, index))))

    return [{face: drawn(index, face) for face in faces} for index, faces in enumerate(pool.each_die)]


@cache
def _alike(pool: Pool) -> dict[str, str]:
    by_total: dict[int, str] = {}
    return {throw: by_total.setdefault(total(throw), throw) for throw in every_throw(pool)}


def _rival(app: App, roll: Roll) -> Node:
    reached = rated(app.table.edition, rolls.result(app.table, roll))
    return div(class_="small-result")[
        p(class_="who")[isolated(roll.who)],
        div(class_="inline")[dice_row(app, roll, small=True), strong[reached]],
    ]


async def log_early_rolls(app: App) -> None:
    """Those of the open table. Each is crossed off once it is saved, or once it never can be."""
    if app.route.path == "join":
        _address_to_invited(app)
    for early in _waiting(app):
        if early.table in ("", app.session.table_id):
            try:
                await _log(app, early)
            except StoreFailed as refusal:
                app.say(refusal.args[0], bad=True)
                return
            except (Refusal, msgspec.DecodeError):
                pass
            _keep(app, (each for each in _waiting(app) if each != early))


def _address_to_invited(app: App) -> None:
    """The loader can't read a link, and mustn't store one, so it notes a checksum."""
    from fate_pwa.formats.link import read_link

    link = "/".join(app.route.args)
    mark, waiting = f"invitation {adler32(link.encode())}", _waiting(app)
    if any(each.table == mark for each in waiting):
        with suppress(Refusal):
            table_id = read_link(link).table_id
            _keep(app, (replace(each, table=table_id) if each.table == mark else each for each in waiting))


async def _log(app: App, early: EarlyRoll) -> None:
    def action(table: Table) -> Deed:
        if _is_logged(app, table, early):
            raise Refusal(_("That is already done, or there is none left."))
        with already_fallen(early.throws):
            return roll_dice(table.at(early.at), _as_shown(app, table, early))

    await app.do(action)
    app.draft(RollSetup).last = summary(_as_shown(app, app.table, early))


def _as_shown(app: App, table: Table, early: EarlyRoll) -> PlainRoll:
    now = planned(app, table)
    if text(now) == early.plan:
        return now  # whose words every phone can translate
    plan = msgspec.json.decode(early.plan, type=PlainRoll)
    return plan if plan.own.on else plan._replace(own=plan.own._replace(who=table.seat_name()))


def _is_logged(app: App, table: Table, early: EarlyRoll) -> bool:
    """Whether another tab has saved it, or a launch that died before crossing it off."""
    last, session = latest_roll(table), app.session
    events = (*session.shared.log.events, *session.private.log.events)
    values = (fact.value for event in events if event.seat == table.seat for fact in event.facts)
    return bool(last and last.thrown == early.at) or any(
        isinstance(value, dict) and value.get("thrown") == early.at for value in values
    )


def _waiting(app: App) -> list[EarlyRoll]:
    found = []
    with suppress(msgspec.DecodeError):
        for each in msgspec.json.decode(app.phone.recall(WAITING), type=list[msgspec.Raw]):
            with suppress(msgspec.DecodeError):
                found.append(msgspec.json.decode(each, type=EarlyRoll))
    return found


def _keep(app: App, waiting: Iterable[EarlyRoll]) -> None:
    app.phone.remember(WAITING, text(list(waiting)))
