"""How maneuvers, declarations and assessments end: with a card made, removed or revealed."""

from fate_pwa.rules.fights import most_aspects_read
from fate_pwa.rules.outcome import ties_succeed
from fate_pwa.rules.values import fitted
from fate_pwa.table.records import Deed, add, change, drop, put, then
from fate_pwa.table.secrets import reveal
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext

from ..characters.aspects import SCENE, Aspect, Lasts, aspects_on, boost, public_text, worded
from ..characters.fate_points import can_pay, payment
from ..rolls.invokes import holds_tag
from ..rolls.rolls import outcome_of, succeeds
from ..scene.scene import scene_of
from .attacks import boosted, good_defence
from .attempts import GM, Attempt, Ending, Endings, fixed, rolls_of
from .fighters import rating


def _new_card(
    table: Table,
    attempt: Attempt,
    lasts: Lasts,
    tags: int,
    *,
    holder: str = "",
    on: str | None = None,
    text: str = "",
) -> Deed:
    on = attempt.target if on is None else on
    card = Aspect(
        id=table.new_id(),
        on=on,
        text=text or worded(attempt.text),
        lasts=lasts,
        free_tags=tags,
        made_by=holder or attempt.actor,
    )
    says = _(
        "{aspect} is on {holder}, with {tags} for {name}",
        aspect=card.text,
        holder=table.name_of(on),
        tags=table.edition.tags(tags),
        name=table.name_of(card.made_by),
    )
    return Deed(says, [put(card)])


def _new_tags(table: Table, aspect: Aspect, holder: str, count: int) -> Deed:
    """Free tags on an aspect that exists, which is revealed if it is hidden."""
    if aspect.id in table.hidden:
        return reveal(table, aspect.id, free_tags=count, made_by=holder)
    says = _(
        "{name} has {tags} on {aspect}",
        name=table.name_of(holder),
        tags=table.edition.tags(count),
        aspect=aspect.text,
    )
    claimed = aspect.free_tags or (aspect.made_by and not table.may_change(aspect))
    if claimed and not holds_tag(table, holder, aspect):
        # A card counts one side's tags, so the other side's go on cards of their own.
        return Deed(says, [put(boost(table, aspect.on, holder, aspect.text)) for _tag in range(count)])
    return Deed(
        says,
        [
            add(aspect, "free_tags", count),
            *(change(aspect, made_by=holder) if table.may_change(aspect) else ()),
        ],
    )


def maneuver_endings(table: Table, attempt: Attempt) -> Endings:
    roll = rolls_of(table, attempt)[0]
    found, aspect = outcome_of(table, roll), table.find(Aspect, attempt.aspect)
    failure = Deed(_("{name}’s attempt failed", name=roll.who))
    failed = good_defence(table, attempt, failure) or [fixed("fails", _("It fails"), failure)]
    if found is None or not (aspect or attempt.text):
        return _("That aspect is gone."), failed
    if table.edition.outcomes == "four":
        return _advantage(table, attempt, aspect, found.margin, failed)
    if not succeeds(table, roll):
        return _("The maneuver fails."), failed
    if aspect:
        removal = Deed(_("{aspect} is gone", aspect=public_text(table, aspect)), [drop(aspect)])
        return _("The maneuver works."), [fixed("remove", _("Remove the aspect"), removal)]
    sticky = fixed(
        "sticky", _("Place it, sticky"), _new_card(table, attempt, "sticky", 1 + attempt.scale_tags)
    )
    fragile = fixed("fragile", _("Place it, fragile"), _new_card(table, attempt, "fragile", 1))
    endings = (
        [sticky, fragile] if found.spin or attempt.scale_tags or not attempt.target else [fragile, sticky]
    )
    endings += refusals(table, attempt, attempt.text)
    works = _("The maneuver works, with spin.") if found.spin else _("The maneuver works.")
    return joined([works, _("A sticky aspect stays; a fragile one goes after one tag.")], " "), endings


def refusals(table: Table, attempt: Attempt, aspect: str) -> list[Ending]:
    """A maneuver's target can buy it off, if they have a point."""
    if not (attempt.opposed and can_pay(table, attempt.target)):
        return []
    says = _("{name} paid a fate point to refuse {aspect}", name=table.name_of(attempt.target), aspect=aspect)
    deed = Deed(says, payment(table, attempt.target))
    return [fixed("refuse", _("Refuse it for a fate point"), deed, attempt.target)._replace(grave=True)]


def _advantage(
    table: Table, attempt: Attempt, aspect: Aspect | None, margin: int, failed: list[Ending]
) -> Endings:
    def giving(holder: str, count: int) -> Deed:
        return (
            _new_tags(table, aspect, holder, count)
            if aspect
            else _new_card(table, attempt, "sticky", count, holder=holder)
        )

    if margin < 0:
        if attempt.opposed:
            failed = [
                *failed,
                fixed("backfire", _("The foe gets the free invoke"), giving(attempt.target, 1)),
            ]
        return _("It fails, or turns against them."), failed
    unfound = aspect is None or (aspect.id in table.hidden and table.edition.tie_boosts)
    if margin == 0 and unfound and not ties_succeed(table.edition):
        deed = boosted(table, attempt.actor, attempt.target, "" if aspect else attempt.text)
        return _("A tie: a boost, but no aspect."), [fixed("boost", _("Take the boost"), deed)]
    count = (2 if margin >= table.edition.spin_at else 1) + attempt.scale_tags
    label = _("Take {tags}", tags=table.edition.tags(count))
    return _("It works."), [fixed(("tags", count), label, giving(attempt.actor, count))]


def declaration_endings(table: Table, attempt: Attempt) -> Endings:
    roll = rolls_of(table, attempt)[0]
    if succeeds(table, roll):
        return _("It is true."), [fixed("true", _("Place the card"), _new_card(table, attempt, "sticky", 1))]
    belief = fitted(_("Mistaken: {aspect}", aspect=attempt.text))
    mistaken = _new_card(table, attempt, "sticky", 0, on=attempt.actor, text=belief)
    return _("It isn’t so."), [
        fixed("fails", _("It fails"), Deed(_("{name}’s declaration failed", name=roll.who))),
        fixed("mistaken", _("They believe it anyway"), mistaken),
    ]


def assessment_endings(table: Table, attempt: Attempt) -> Endings:
    roll, four = rolls_of(table, attempt)[0], table.edition.outcomes == "four"
    finished = Deed(_("{name} finished the assessment", name=roll.who))
    nothing = fixed("nothing", _("Nothing more") if attempt.revealed else _("Nothing learned"), finished)
    found = outcome_of(table, roll)
    if found is None or not (succeeds(table, roll) or (four and found.success)):
        return _("They learn nothing."), [nothing]
    if table.edition.tie_boosts and not succeeds(table, roll):
        return _tied_assessment(table, attempt)
    tags = 2 if four and found.spin else 1
    second_to_come = found.spin and not four and not attempt.revealed

    def revealing(aspect: Aspect) -> Ending:
        deed = _new_tags(table, aspect, attempt.actor, tags)
        if second_to_come:
            deed = then(deed, Deed("", [add(attempt, "revealed", 1)]))
        ending = fixed(("reveal", aspect.id), _("Reveal {aspect}", aspect=aspect.text), deed)
        return ending._replace(final=not second_to_come)

    endings = [revealing(each) for each in _findable(table, attempt)]
    if attempt.text:
        written = _new_card(table, attempt, "sticky", tags)
        endings.append(fixed("write", _("Write {aspect}", aspect=attempt.text), written))
    if not table.is_gm:  # hidden aspects are on the GM's phone
        endings.insert(0, fixed("ask", _("The GM reveals one"), Deed(""), GM))
    known = sum(
        each.made_by == attempt.actor for each in aspects_on(table, attempt.target) if each.lasts == "sheet"
    )
    limit = most_aspects_read(rating(table, attempt.actor, attempt.skill))
    if attempt.target != SCENE and not four and known >= limit:
        says = ngettext(
            "They have read {count} aspect already, which is their limit.",
            "They have read {count} aspects already, which is their limit.",
            known,
        )
        return says, [nothing, *endings]
    return _("They learn an aspect."), [*endings, nothing]


def _tied_assessment(table: Table, attempt: Attempt) -> Endings:
    tagging = (
        fixed(
            ("tag", each.id),
            _("Take {a_tag} on {aspect}", a_tag=table.edition.a_tag, aspect=each.text),
            _new_tags(table, each, attempt.actor, 1),
        )
        for each in _findable(table, attempt)
        if each.id not in table.hidden
    )
    boosting = fixed("boost", _("Take the boost"), boosted(table, attempt.actor, attempt.target))
    return _("A tie: a boost, and what is hidden stays hidden."), [boosting, *tagging]


def _findable(table: Table, attempt: Attempt) -> list[Aspect]:
    """Hidden aspects first, then any with no free tag. The scene's include those prepared for it."""
    holders = {attempt.target} if attempt.target else {SCENE, scene_of(table).plan}
    untagged = [
        each
        for each in table.all(Aspect)
        if each.on in holders and (each.id in table.hidden or not each.free_tags)
    ]
    return sorted(untagged, key=lambda each: each.id not in table.hidden)
