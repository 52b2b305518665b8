"""A knockout: opposed rolls in pairs, until one entrant is left. Nobody takes stress."""

from fractions import Fraction

from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.rules.challenges import BYE, Match, draws_with, match_chance, stages, with_byes
from fate_pwa.table.records import Deed, change, expect, set_at, then
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext
from fate_pwa.text.refusal import Refusal

from ..rolls.rolls import result
from .entrants import amend, entrant_of, name_of
from .kinds import MOST_PLACES, Bracket, Withdrawal
from .rounds import (
    entrant_roll,
    modifier,
    parts_of,
    rival_among,
    rolled,
    settling,
    throwing,
    to_settle,
    winning,
)
from .setup import start_over


def _wins(bracket: Bracket) -> dict[str, dict[int, int]]:
    return {key: each.wins for key, each in (bracket.withdrawn | bracket.entrants).items()}


def _places(bracket: Bracket) -> tuple[str, ...]:
    """The draw, with a bye for anyone removed by a phone that hadn't seen it yet."""
    return tuple(key if key in bracket.entrants or key in bracket.withdrawn else BYE for key in bracket.draw)


def tree(bracket: Bracket) -> list[list[Match]]:
    """Empty until the pairings are drawn."""
    left_at = {key: each.stage for key, each in bracket.withdrawn.items()}
    return stages(_places(bracket), _wins(bracket), bracket.wins_needed, left_at)


def open_matches(table: Table, bracket: Bracket) -> list[Match]:
    """The matches that have been rolled or, between rounds, the earliest stage's undecided ones."""
    rolls = rolled(table, bracket)
    undecided = [
        [match for match in stage if match.winner is None and all(match.pair)] for stage in tree(bracket)
    ]
    thrown = [match for stage in undecided for match in stage if all(key in rolls for key in match.pair)]
    return thrown or next(filter(None, undecided), [])


def wins_in(bracket: Bracket, match: Match, key: str) -> int:
    return _wins(bracket)[key].get(match.stage, 0)


def name_in(table: Table, bracket: Bracket, key: str) -> str:
    return name_of(table, bracket.entrants[key]) if key in bracket.entrants else bracket.withdrawn[key].name


def gave_walkover(bracket: Bracket, match: Match, key: str) -> bool:
    if key not in bracket.withdrawn or match.winner == key:
        return False
    return not match.winner or wins_in(bracket, match, match.winner) < bracket.wins_needed


def ending(table: Table, bracket: Bracket) -> str:
    champions = [final[0].winner for final in tree(bracket)[-1:]]
    return winning([name_in(table, bracket, key) for key in champions if key])


def chance(table: Table, bracket: Bracket, match: Match, key: str) -> Fraction | None:
    pair = key, rival_among(match.fighters, key)
    skill, rival = (modifier(parts_of(table, bracket, bracket.entrants[each])) for each in pair)
    needs, rival_needs = (bracket.wins_needed - wins_in(bracket, match, each) for each in pair)
    return match_chance(table.edition, skill, rival, needs, rival_needs)


def draw(table: Table, bracket_id: str) -> Deed:
    bracket = table.get(Bracket, bracket_id)
    keys = list(bracket.entrants)
    if len(keys) < bracket.fewest:
        raise Refusal(_("A knockout needs two entrants or more."))
    table.rng.shuffle(keys)
    drawn = Deed(
        _("The pairings of {name} were drawn", name=bracket.name), change(bracket, draw=with_byes(keys))
    )
    return then(start_over(table, bracket_id)._replace(says=""), drawn)


def unplaced(bracket: Bracket) -> list[str]:
    """Entrants who came after the draw."""
    return [key for key in bracket.entrants if bracket.draw and key not in bracket.draw]


def place(table: Table, bracket_id: str, key: str) -> Deed:
    """Fit a latecomer in without undoing any round that was won, or any whose dice are down."""
    bracket = table.get(Bracket, bracket_id)
    name, begun = name_of(table, entrant_of(bracket, key)), _begun(table, bracket)
    if key not in unplaced(bracket):
        raise Refusal(_("{name} already has a place.", name=name))
    never_fought = [each for each, gone in bracket.withdrawn.items() if not any(gone.wins.values())]
    vacated = [
        (tuple(key if each == gone else each for each in bracket.draw), 0)
        for gone in never_fought
        if gone in bracket.draw
    ]
    for places, earlier in [*vacated, *draws_with(_places(bracket), key)]:
        redrawn = replace(_renumbered(bracket, earlier), draw=places)
        if len(places) <= MOST_PLACES and begun <= _begun(table, redrawn):
            facts = [expect(bracket, "draw"), *change(bracket, draw=places)]
            if earlier:
                facts += change(bracket, withdrawn=redrawn.withdrawn)
                facts += [
                    fact
                    for other, each in redrawn.entrants.items()
                    for fact in amend(bracket, other, wins=each.wins)
                ]
            return Deed(_("{name} takes a free place", name=name), facts)
    raise Refusal(_("{name} has no free place left. Start over for a new draw.", name=bracket.name))


def _begun(table: Table, bracket: Bracket) -> set[frozenset[str]]:
    rolls = rolled(table, bracket)
    return {
        frozenset(match.fighters)
        for stage in tree(bracket)
        for match in stage
        if all(match.pair)
        and any(
            (key in rolls and match.winner is None) or wins_in(bracket, match, key) for key in match.fighters
        )
    }


def _renumbered(bracket: Bracket, earlier: int) -> Bracket:
    """With that many new stages before the first."""

    def later(wins: dict[int, int]) -> dict[int, int]:
        return {stage + earlier: count for stage, count in wins.items()}

    entrants = {key: replace(each, wins=later(each.wins)) for key, each in bracket.entrants.items()}
    withdrawn = {
        key: replace(each, wins=later(each.wins), stage=each.stage + earlier)
        for key, each in bracket.withdrawn.items()
    }
    return replace(bracket, entrants=entrants, withdrawn=withdrawn)


def withdrawal(table: Table, bracket: Bracket, key: str) -> list[Fact]:
    """What the bracket keeps of someone who leaves. Whoever they would have met next gets a walkover."""
    if key not in bracket.draw:
        return []
    got_through = sum(match.winner == key for stage in tree(bracket) for match in stage)
    gone = Withdrawal(name=name_in(table, bracket, key), stage=got_through, wins=bracket.entrants[key].wins)
    return [set_at(bracket, ("withdrawn", key), gone)]


def roll(table: Table, bracket_id: str) -> Deed:
    bracket = table.get(Bracket, bracket_id)
    rolls = [
        entrant_roll(
            table,
            bracket,
            key,
            parts_of(table, bracket, bracket.entrants[key]),
            rival=rival_among(match.fighters, key),
        )
        for match in open_matches(table, bracket)
        for key in match.fighters
    ]
    return throwing(table, bracket, rolls)


def settle(table: Table, bracket_id: str) -> Deed:
    bracket = table.get(Bracket, bracket_id)
    rolls, news, facts = to_settle(table, bracket), [], [expect(bracket, "draw")]
    for match in open_matches(table, bracket):
        if not all(key in rolls for key in match.fighters):
            continue
        totals = {key: result(table, rolls[key]) for key in match.fighters}
        loser, winner = sorted(totals, key=totals.__getitem__)
        name, other = rolls[winner].who, rolls[loser].who
        wins = wins_in(bracket, match, winner) + 1
        if totals[winner] == totals[loser]:
            news.append(_("{other} and {name} tie, and go again", other=other, name=name))
            continue
        facts.append(set_at(bracket, ("entrants", winner, "wins", str(match.stage)), wins))
        losses = wins_in(bracket, match, loser)
        if wins >= bracket.wins_needed:
            news.append(
                _(
                    "{name} knocks out {other}, {wins}–{losses}",
                    name=name,
                    other=other,
                    wins=wins,
                    losses=losses,
                )
            )
        else:
            news.append(
                _(
                    "{name} takes the round from {other}, {wins}–{losses}",
                    name=name,
                    other=other,
                    wins=wins,
                    losses=losses,
                )
            )
    return settling(bracket, rolls.values(), news or [_("The rolls no longer count")], facts)


def shift_wins(table: Table, bracket_id: str, key: str, stage: int, delta: int) -> Deed:
    bracket = table.get(Bracket, bracket_id)
    entrant = entrant_of(bracket, key)
    wins = max(0, min(bracket.wins_needed, entrant.wins.get(stage, 0) + delta))
    says = ngettext(
        "{name} has won {wins} of the {count} round needed",
        "{name} has won {wins} of the {count} rounds needed",
        bracket.wins_needed,
        name=name_of(table, entrant),
        wins=wins,
    )
    return Deed(says, [set_at(bracket, ("entrants", key, "wins", str(stage)), wins)])
