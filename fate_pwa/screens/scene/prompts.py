"""Prompts from fights and chases, for the phone that must answer."""

from htpy import Node

from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.chase.vehicles import Chase, Vehicle, ending, rolling
from fate_pwa.fate.conflict import attempts
from fate_pwa.fate.conflict.attempts import Attempt
from fate_pwa.fate.conflict.conceding import Concession
from fate_pwa.fate.conflict.plan import defences
from fate_pwa.fate.conflict.turns import conflict_of, whose_turn
from fate_pwa.fate.rolls.rolls import Roll, verdict
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.prompts import asked, prompt
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import link, tap
from fate_pwa.ui.widgets.controls import button

from .acting import answers, attempt_in_hand, watch
from .attempt import defence_label, defending


def play_prompts(app: App) -> Node:
    table, path = app.table, app.route.path
    if path.endswith(("/invoke", "/combine", "/faces", "/concede")):
        return None  # they are answering
    held = attempt_in_hand(app) if path == "scene" else None
    found = [_attempt(table, each) for each in table.all(Attempt) if each != held]
    for offer in table.all(Concession) if table.is_gm else ():
        if table.find(Character, offer.on) is None:
            continue
        answer = button(pgettext("verb", "Answer"), link(url("scene/concede", offer.on)), kind="go")
        found.append(
            prompt(
                offer.id, _("{name} offers to concede.", name=table.name_of(offer.on)), offer.terms, answer
            )
        )
    plays = table.where(Character, "player", table.seat)  # asked first, since the turn order is slow to find
    if plays and app.route.tab != "scene" and not table.all(Attempt) and (conflict := conflict_of(table)):
        now = whose_turn(table, conflict)
        if now and asked(table, table.find(Character, now.id)):
            found.append(
                prompt("turn", _("Your turn."), "", button(_("To the scene"), link(url("scene")), kind="go"))
            )
    if app.route.tab != "chase" and table.find(Chase, "chase"):
        found += [_chase_roll(app, vehicle) for vehicle in table.all(Vehicle)]
    return found


def _attempt(table: Table, attempt: Attempt) -> Node:
    actor = table.find(Character, attempt.actor)
    reveals = table.is_gm and (attempt.guess or (attempt.action == "assessment" and actor and actor.player))
    if not (reveals or answers(table, attempt)):
        return None
    defend = None
    if attempt.opposed and table.find(Character, attempt.target) and not attempts.rolls_of(table, attempt)[1]:
        best = defences(table, attempt)[0]
        label = _("Defend: {skill}", skill=defence_label(table, attempt, best))
        defend = button(label, tap(defending(attempt, best)), kind="go")
    answer = button(pgettext("verb", "Answer"), tap(watch, attempt.id), kind="" if defend else "go")
    return prompt(attempt.id, _("{report}.", report=attempts.describe(table, attempt)), "", defend, answer)


def _chase_roll(app: App, vehicle: Vehicle) -> Node:
    table = app.table
    if not asked(table, table.find(Character, vehicle.driver)):
        return None
    go = button(_("To the chase"), link(url("chase")), kind="go")
    if roll := table.find(Roll, f"{vehicle.id}.roll"):
        return prompt(
            vehicle.id, _("Your chase roll is in."), joined([verdict(table, roll), _("Invoke?")], ". "), go
        )
    leads = vehicle.lead and not ending(table) and len(rolling(table)) > 1
    return prompt(vehicle.id, _("You are in the lead."), _("Pick the next maneuver."), go) if leads else None
