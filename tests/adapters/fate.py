from fate_pwa.rules import chase, combine, diceless, minions, odds, outcome, stress, zones
from fate_pwa.rules.dice import total, two_d6
from fate_pwa.rules.edition import ConsequenceRule, load_edition
from fate_pwa.rules.ladder import adjective

CLASSIC = load_edition("classic")


def roll_case(dice, skill, difficulty):
    effort = outcome.effort(dice, skill)
    result = outcome.outcome(CLASSIC, effort, difficulty)
    return {
        "effort": effort,
        "name": adjective(CLASSIC, effort),
        "success": result.success,
        "shifts": result.shifts,
    }


def odds_case(skill, against, opposed):
    chance = odds.odds(CLASSIC, skill, against, opposed=opposed)
    return {"meet": str(chance.meet), "beat": str(chance.beat)}


def hit_case(boxes, marked, consequences, size):
    slots = CLASSIC.consequences
    taken = [each.slot for each in slots[:consequences]]
    ways = stress.ways_to_absorb(stress.Track("Health", boxes, frozenset(marked)), slots, taken, size)
    return {
        "box": next((box for way in ways for box in way.boxes), None),
        "consequence": next((each.name for way in ways for each in way.consequences), None),
        "taken_out": not ways,
    }


def chase_case(difficulty, lead, lead_passenger, pursuer, pursuer_passenger):
    hits = chase.exchange(
        difficulty, chase.helped(lead, lead_passenger), [chase.helped(pursuer, pursuer_passenger)]
    )
    return {"lead_hits": hits.lead_hits, "pursuer_hits": [miss for miss in hits.pursuer_misses if miss]}


def minions_case(quality, count, hits):
    group, overflow = minions.Group(quality, count, boxes=quality), 0
    for hit in hits:
        if group.standing:
            group, overflow = group.hit(hit)
    return {
        "standing": group.standing,
        "rating": group.rating if group.standing else None,
        "overflow": overflow,
    }


def sprint_case(effort, borders):
    return {"zones": zones.sprint(effort, borders)}


def combine_case(primary, secondary, role):
    return {"rating": combine.combined(primary, [(secondary, role)])}


def track_case(edition, rating):
    return {"boxes": stress.track_length(load_edition(edition).tracks[0], rating)}


def absorb_case(edition, boxes, marked, slots, size):
    rules = load_edition(edition)
    track = stress.track_from(rules.tracks[0], rules.stress, boxes, frozenset(marked))
    free = [ConsequenceRule(str(index), value) for index, value in enumerate(slots)]
    return {"can_stay_in": bool(stress.ways_to_absorb(track, free, [], size, rules.most_consequences))}


def two_d6_case(plus, minus):
    return {"result": two_d6(plus, minus)}


def press_your_luck_case(skill, difficulty, dice):
    gain, left = diceless.press_luck(dice)
    return {
        "success": outcome.outcome(CLASSIC, skill + gain, difficulty).success,
        "outcome_total": total(left),
    }
