from fate_pwa.games.d20_chase import rules as d20
from fate_pwa.games.dogfight import rules as dogfight
from fate_pwa.games.medieval import rules as medieval
from fate_pwa.games.symbol_dice import obligation_rules
from fate_pwa.games.symbol_dice import rules as symbols
from fate_pwa.games.three_phase import rules as three_phase


def d20_chase_case(dc, lead_total, total, raises, speed, round, constitution, endurance):
    moves = d20.moves(dc, lead_total, total, raises)
    return {"feet": d20.distance(speed, moves, d20.fatigue(round, constitution, endurance)) / d20.FOOT}


def symbol_roll_case(faces):
    result = symbols.read(faces)
    names = ("success", "net_success", "net_advantage", "triumphs", "despairs")
    return {name: getattr(result, name) for name in names}


def symbol_odds_case(pool):
    return {"success": str(symbols.odds(pool).success)}


def obligation_case(magnitudes, d100):
    party = [str(index) for index in range(len(magnitudes))]
    strain = obligation_rules.strain(party, list(zip(party, magnitudes, strict=True)), d100)
    return {"strain": list(strain.values())}


def d6_score_case(dice):
    return {"score": three_phase.score(dice)}


def dogfight_case(attack, attacker_focus, defence, defender_focus, evade_token):
    attack = dogfight.focused(attack, "H") if attacker_focus else attack
    defence = dogfight.focused(defence, "E") if defender_focus else defence
    return dogfight.uncancelled(attack, defence, evade_token)._asdict()


def leadership_case(challenger, defender):
    return {"challenger_wins": medieval.appeal_succeeds(challenger, defender)}
