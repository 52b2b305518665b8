from fate_pwa.rules import chase, minions, odds, outcome, stress
from fate_pwa.rules.edition import load_edition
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
    choices = stress.hit_choices(stress.Track("Health", boxes, frozenset(marked)), slots, taken, size)
    consequence = choices.consequence and choices.consequence.name
    return {"box": choices.box, "consequence": consequence, "taken_out": choices.taken_out}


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
