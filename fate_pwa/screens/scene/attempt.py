"""An attempt in play: its rolls with their invokes, the defence, and then how it ends."""

from htpy import Node

from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.conflict import attacks, attempts, rolling, splitting
from fate_pwa.fate.conflict.attempts import Attempt, Ending
from fate_pwa.fate.conflict.endings import end_attempt, endings
from fate_pwa.fate.conflict.fighters import best_skills, played_elsewhere, plays
from fate_pwa.fate.conflict.plan import defences, plan_defence
from fate_pwa.fate.rolls.rolls import skill_label
from fate_pwa.fate.rolls.throws import is_foe
from fate_pwa.table.state import Table
from fate_pwa.text import _
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui.app import App
from fate_pwa.ui.route import url
from fate_pwa.ui.taps import Attrs, act, finish, keyed, link, tap
from fate_pwa.ui.widgets.controls import button, chip, chips, choices, hint, row, section, step, toggle
from fate_pwa.ui.widgets.dice_pad import Work, roll_button
from fate_pwa.ui.widgets.direction import isolated
from fate_pwa.ui.widgets.hits import Wording, hit_explained
from fate_pwa.ui.widgets.standings import as_it_stands

from .acting import HOME, involved, mark_of, watch
from .duel import duel, picks_for, spending
from .guess import guess_answer
from .hand import Hand
from .leverage import spending_scale, using_blocks
from .split import sharing

OTHER_DEFENCES = 5


def settling(app: App, attempt: Attempt) -> Hand:
    table = app.table
    try:
        rolls, offers, (more, dock) = duel(app, attempt), spending(app, attempt), _next_step(app, attempt)
    except Refusal:  # it must stay possible to call it off
        rolls = offers = more = None
        dock = hint(_("Someone or something in this is no longer on the table."))
    call_off = finish(HOME, lambda table: attempts.call_off(table, attempt.id))
    last = row(
        button(_("Call it off"), call_off) if involved(table, attempt) else None,
        button(_("More"), link(url("scene/more"))),
    )
    undefended = attempt.opposed and not attempts.rolls_of(table, attempt)[1]
    own = (table.find(Character, each) for each in (attempt.actor, attempt.target) if plays(table, each))
    title = attempts.describe(table, attempt)
    return Hand(
        isolated(title),
        dock,
        [rolls, guess_answer(app, attempt), [more, offers] if undefended else [offers, more], last],
        title,
        "attacks" if attempt.action == "attack" else "",
        purse=next((each for each in own if each and not each.npc), None),
        reveals=attempt.action == "assessment",
    )


def _next_step(app: App, attempt: Attempt) -> tuple[Node, Node]:
    """What goes under the rolls, and what goes in the dock."""
    if splitting.may_split(app.table, attempt):
        return sharing(app, attempt)
    if attempt.opposed and not attempts.rolls_of(app.table, attempt)[1]:
        return _defence(app, attempt)
    return _ending(app, attempt)


def _player_of(table: Table, fighter_id: str) -> str:
    """Their name, if they play on another phone: they may want to invoke or concede first."""
    if not played_elsewhere(table, fighter_id):
        return ""
    return table.seat_name(table.get(Character, fighter_id).player)


def defending(attempt: Attempt, skill: str, *, fully: bool = False) -> Work:
    async def run(app: App) -> None:
        await app.do(lambda table: rolling.defend(table, attempt.id, skill, fully=fully))
        watch(app, attempt.id)

    return run


def defence_label(table: Table, attempt: Attempt, skill: str) -> str:
    return skill_label(table.edition, plan_defence(table, attempt, skill).skill)


def _defence(app: App, attempt: Attempt) -> tuple[Node, Node]:
    table, draft = app.table, picks_for(app, attempt)
    if not attempts.may_decide(table, attempt.target):
        name = table.name_of(attempt.target)
        if is_foe(table, attempt.target):
            return None, hint(_("The GM rolls for {name}.", name=name))
        return None, hint(_("{name}’s player, or the GM, defends.", name=name))
    best, *others = defences(table, attempt)

    def big(label: str, *, ours: bool, whose: str = "") -> Node:
        if ours:
            return roll_button(app, label, defending(attempt, best), plan_defence(table, attempt, best))
        return step(label, keyed("r", tap(defending(attempt, best))), ours=False, whose=whose)

    if not plays(table, attempt.target):
        return None, big(_("Roll their defence"), ours=involved(table, attempt))
    skills = best_skills(table, attempt.target) if draft.all_skills else others[:OTHER_DEFENCES]
    other = chips(
        [button(defence_label(table, attempt, each), tap(defending(attempt, each))) for each in skills],
        toggle(_("All skills"), draft, "all_skills"),
    )
    more = [
        section(_("Or defend with"), [other]) if table.find(Character, attempt.target) else None,
        button(_("Full defence: +2, and no action this exchange"), tap(defending(attempt, best, fully=True)))
        if rolling.may_defend_fully(table, attempt)
        else None,
    ]
    label = _("Defend: {skill}", skill=defence_label(table, attempt, best))
    whose = _player_of(table, attempt.target)
    return more, big(label, ours=not whose, whose=whose)


def _awaited(table: Table, attempt: Attempt, usual: Ending) -> str:
    """Whose step the usual ending is, if not this phone's."""
    if table.is_gm:
        return _player_of(table, usual.decider or ("" if attempt.opposed else attempt.actor))
    return _("the GM") if usual.grave and not plays(table, usual.decider) else ""


def _ending(app: App, attempt: Attempt) -> tuple[Node, Node]:
    table, wording = app.table, app.drafts.about(Wording, mark_of(app.table, attempt))
    words, options = endings(table, attempt)

    def choosing(ending: Ending) -> Attrs:
        async def run(app: App) -> None:
            app.say(await app.do(lambda table: end_attempt(table, attempt.id, ending.key, wording.names)))
            app.drafts.forget(Wording)
            app.phone.scroll_to_top()

        return tap(run)

    usual, *others = options
    others = [each for each in others if table.is_gm or not each.grave or plays(table, each.decider)]
    rest: Node
    dock: Node
    if not involved(table, attempt) or not attempts.may_decide(table, usual.decider):
        hero = table.find(Character, usual.decider or attempt.actor)
        if hero and hero.npc and not usual.grave:  # whoever hit an NPC may mark its stress
            hero = table.find(Character, attempt.actor)
        says = _("The GM settles it.")
        if hero and not hero.npc:
            says = _("{name}’s player, or the GM, settles it.", name=hero.name)
        rest, dock = None, hint(says)
    elif whose := _awaited(table, attempt, usual):
        buttons = [button(each.label, choosing(each)) for each in others]
        rest = section(_("Or"), [chips(buttons)]) if buttons else None
        dock = step(usual.label, choosing(usual), ours=False, whose=whose)
    else:
        rest, dock = choices(
            [
                (each.label, choosing(each), not attempts.may_decide(table, each.decider))
                for each in (usual, *others)
            ]
        )
    more = [spending_scale(table, attempt), using_blocks(table, attempt), _hit(app, attempt), rest]
    return more, [as_it_stands(words) if words else None, dock]


def _hit(app: App, attempt: Attempt) -> Node:
    table, hit = app.table, attacks.hit_of(app.table, attempt)
    victim = table.find(Character, hit.on) if hit and plays(table, hit.on) else None
    trade = act(rolling.trade_shift, attempt.id, not attempt.traded)
    return [
        chips(chip(_("Give up a shift for a boost"), trade, attempt.traded))
        if attacks.may_trade(table, attempt) and plays(table, attempt.actor)
        else None,
        hit_explained(app, victim, hit.track, hit.size)
        if hit and hit.size and hit.track and victim
        else None,
    ]
