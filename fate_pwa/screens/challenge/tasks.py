"""A challenge of several tasks, as a checklist."""

from htpy import Node, p

from fate_pwa.fate.challenges import entrants, rounds, tasks
from fate_pwa.fate.challenges.kinds import Entrant, Tasks
from fate_pwa.fate.challenges.rounds import chance_against
from fate_pwa.fate.rolls.rolls import Roll
from fate_pwa.rules.ladder import rated, signed
from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page
from fate_pwa.ui.taps import act
from fate_pwa.ui.widgets.cards import card
from fate_pwa.ui.widgets.controls import button, hint, panel, step
from fate_pwa.ui.widgets.dice_pad import roll_step

from .arena import arena, decides, entrant_summary, watched, working


def page(app: App) -> Page:
    table = app.table
    challenge = watched(app, Tasks)
    rolls, waiting = rounds.rolled(table, challenge), tasks.waiting(challenge)
    ending = tasks.ending(table, challenge)
    repeats = tasks.repeats_a_skill(table, challenge)
    body = [
        hint(_("There is no score. Read the results together, and tell what happens.")) if ending else None,
        [_task(app, challenge, key, each, rolls) for key, each in challenge.entrants.items()],
        hint(_("Two tasks use one skill. The rules ask for a different one each.")) if repeats else None,
    ]
    dock: Node = None
    if rolls:
        key, roll = next(iter(rolls.items()))
        usual, *others = tasks.endings(table, roll)
        dock = [
            [button(each.words, act(tasks.settle, challenge.id, key, each)) for each in others]
            if decides(app, challenge, key)
            else None,
            step(
                usual.words,
                act(tasks.settle, challenge.id, key, usual),
                ours=decides(app, challenge, key),
                whose=roll.who,
            ),
        ]
    elif waiting:
        dock = _rolling(app, challenge, waiting[0])
    done = len(challenge.entrants) - len(waiting)
    return arena(
        app, challenge, body, dock, ending, _("{done} of {tasks}", done=done, tasks=len(challenge.entrants))
    )


def _rolling(app: App, challenge: Tasks, key: str) -> Node:
    table, task = app.table, challenge.entrants[key]
    return roll_step(
        app,
        _("Roll the next task"),
        lambda table: tasks.roll(table, challenge.id, key),
        chance_against(table, rounds.parts_of(table, challenge, task), task.difficulty),
        ours=decides(app, challenge, key),
        whose=entrants.name_of(table, task),
    )


def _task(app: App, challenge: Tasks, key: str, task: Entrant, rolls: dict[str, Roll]) -> Node:
    table, roll = app.table, rolls.get(key)
    parts = rounds.parts_of(table, challenge, task)
    detail = _(
        "{name}, {skill}, against {rating}",
        name=entrants.name_of(table, task),
        skill=working(table, parts),
        rating=rated(table.edition, task.difficulty),
    )
    chance = None if roll or task.outcome else chance_against(table, parts, task.difficulty)
    may_jump = not rolls and key in tasks.waiting(challenge)[1:]
    return panel(
        entrant_summary(table, challenge, key, detail, chance=chance, title=task.task),
        p(class_="verdict")[task.outcome] if task.outcome else None,
        _boosts(app, challenge, roll) if roll else None,
        button(
            _("Roll this one now"),
            act(tasks.roll, challenge.id, key),
            name=_("Roll this one now: {task}", task=task.task),
        )
        if may_jump
        else None,
        kind="entrant task done" if task.outcome else "entrant task",
    )


def _boosts(app: App, challenge: Tasks, roll: Roll) -> Node:
    label = _("Difficulty {bonus}", bonus=signed(app.table.edition.invoke_bonus))
    return [
        card(
            each.text,
            _("The GM’s boost"),
            button(label, act(tasks.raise_difficulty, roll.id, each.id), kind="free"),
        )
        for each in tasks.gm_boosts(app.table, challenge)
        if app.table.is_gm
    ]
