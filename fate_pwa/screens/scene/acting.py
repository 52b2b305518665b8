"""What this phone has in hand on the Scene screen: an action that it is setting up, or rolls to settle."""

from typing import Any

from fate_pwa.fate.characters.characters import Character, is_heroes
from fate_pwa.fate.conflict import turns
from fate_pwa.fate.conflict.attempts import Attempt, rolls_of
from fate_pwa.fate.conflict.fighters import Fighter, actors, fighters, played_elsewhere, plays
from fate_pwa.fate.conflict.plan import QUESTIONS
from fate_pwa.rules.fights import USUAL_WEIGHT
from fate_pwa.table.state import Table
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Draft, DraftAbout
from fate_pwa.ui.prompts import asked
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import Attrs, tap

HOME = url("scene")
MOVE = "move"  # not a kind of attempt: only a sprint is rolled


class Acting(DraftAbout):
    action: str = ""  # empty for the attack that every turn proposes
    actor: str = ""
    target: str | None = None  # a fighter, or a zone to move to
    anyone: bool = False
    skill: str = ""
    all_skills: bool = False
    resisted: bool = False
    difficulty: int = 0
    weight: int = USUAL_WEIGHT
    text: str = ""
    aspect: str = ""
    answers: list[str] = []
    blocker: str = ""
    removes: bool = False
    scale_kept: int = 0
    spread: str = ""
    d6s: int = 0


class Watching(Draft):
    attempt: str = ""  # as `mark_of` gives it


def take_up(action: str, actor_id: str, **picks: Any) -> Attrs:
    """Sets up an action on the Scene screen, from there or from any other page."""

    def run(app: App) -> None:
        put_down(app)
        draft = app.drafts.at(HOME).get(Acting)
        for name, value in {"action": action, "actor": actor_id, "answers": [*QUESTIONS], **picks}.items():
            setattr(draft, name, value)
        _show(app)

    return tap(run)


def put_down(app: App) -> None:
    app.drafts.forget(Acting)
    app.drafts.forget(Watching)


def watch(app: App, attempt_id: str) -> None:
    """Brings an attempt's rolls to hand. An action that was being set up waits behind them."""
    if attempt := app.table.find(Attempt, attempt_id):
        app.drafts.at(HOME).get(Watching).attempt = mark_of(app.table, attempt)
    _show(app)


def _show(app: App) -> None:
    if app.route.address != HOME:
        app.go(HOME, replace=app.route.tab == "scene")
    app.phone.scroll_to_top()


def mark_of(table: Table, attempt: Attempt) -> str:
    """Tells this attempt from the fighter's next, which has the same id."""
    return f"{attempt.id} {rolls_of(table, attempt)[0].at}"


def taken_up(app: App) -> Fighter | None:
    """The fighter for whom this phone has picked an action, while they are still its to play."""
    draft, table = app.draft(Acting), app.table
    return next((each for each in actors(table) if each.id == draft.actor and plays(table, each.id)), None)


def own_turn(table: Table) -> Fighter | None:
    """Whose turn it is, if the turn is this phone's to take."""
    now = turns.acting_now(table)
    return now if now and plays(table, now.id) and not played_elsewhere(table, now.id) else None


def attempt_in_hand(app: App) -> Attempt | None:
    table, mark = app.table, app.draft(Watching).attempt
    pending = table.all(Attempt)
    if watched := next((each for each in pending if mark_of(table, each) == mark), None):
        return watched
    if taken_up(app):
        return None
    ours = sorted((each for each in pending if involved(table, each)), key=lambda it: not answers(table, it))
    return next(iter(ours if own_turn(table) else ours or pending), None)


def involved(table: Table, attempt: Attempt) -> bool:
    return plays(table, attempt.actor) or plays(table, attempt.target)


def answers(table: Table, attempt: Attempt) -> bool:
    """Whether this phone is the target's player's or, when a player goes for an NPC, the GM's."""
    target = table.find(Character, attempt.target)
    if table.is_gm and target and not is_heroes(table, target):
        return played_elsewhere(table, attempt.actor)
    target = target and (table.find(Character, target.owner) or target)
    return attempt.target != attempt.actor and asked(table, target)


def acting(app: App) -> Fighter | None:
    """Whom this phone acts for: whoever's turn it is or, failing that, its open character."""
    table, now = app.table, turns.acting_now(app.table)
    if now and plays(table, now.id):
        return now
    present = fighters(table)
    own = [each for each in actors(table) if app.roller and each.id == app.roller.id]
    return next(iter(own or (present if table.is_gm else [])), None)
