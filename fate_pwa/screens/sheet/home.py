"""The open character, to play. Editing is a page of its own."""

from htpy import Node, div, li, p, small, strong, ul

from fate_pwa.fate.characters import characters, harm
from fate_pwa.fate.characters.aspects import aspects_on
from fate_pwa.fate.characters.characters import Character, tracks
from fate_pwa.fate.characters.players import is_free, switch_to
from fate_pwa.fate.sheets import stunts
from fate_pwa.fate.sheets.additions import rating_in_words
from fate_pwa.fate.sheets.things import terms_of, whose
from fate_pwa.rules.ladder import rated, signed
from fate_pwa.table.secrets import note_on, reveal
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, listed, ngettext, pgettext
from fate_pwa.ui.app import App
from fate_pwa.ui.drafts import Preference
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import act, choose, link, tap
from fate_pwa.ui.widgets.cards import aspect_card
from fate_pwa.ui.widgets.compels import compel_button
from fate_pwa.ui.widgets.controls import (
    button,
    entry,
    heading,
    hint,
    panel,
    primary,
    prose,
    row,
    section,
    spread,
)
from fate_pwa.ui.widgets.hits import unfinished
from fate_pwa.ui.widgets.pictures import picture
from fate_pwa.ui.widgets.skills import IN_A_ROW, skill_words, skills_by_rating
from fate_pwa.ui.widgets.tracks import stress_boxes

from ..roll.setup import roll_skill
from .characters import page as characters_page
from .characters import thing_line

WHOLE_ASPECTS = 6  # a phone shows up to this many unfolded
SHOWN_ASPECTS = 2
SHOWN_UNTRAINED = 3
APPROACHES = 6
SCOPES = {
    "physical": pgettext("conflicts", "physical"),
    "social": pgettext("conflicts", "social"),
    "mental": pgettext("conflicts", "mental"),
}


class Reading(Preference):
    all_aspects: bool = False
    all_skills: bool = False


def page(app: App) -> Page:
    table, character = app.table, app.character
    if character is None:
        return characters_page(app)._replace(alone=True)
    mine = table.may_change(character)
    played = characters.may_play(table, character)
    edit = link(url("sheet/edit", character.id))
    body: list[Node] = [
        entry(
            _("Not finished"),
            _("The last step gives your fate points"),
            link(url("sheet/guide", character.id)),
        )
        if mine and character.unfinished
        else None,
        _status(table, character),
        _terms(table, character) if character.thing else None,
    ]
    aspects = _aspects(app, character)
    stress: list[Node] = [
        [heading(track.title), stress_boxes(character.id, track, editable=mine)]
        for track in tracks(table, character)
    ]
    stress.append(_empty_slots(table, character))
    scales = characters.scale_names(table)
    abilities = [
        _skills(app, character, played),
        hint(_("Every other skill: {rating}", rating=rated(table.edition, character.base)))
        if character.base != table.edition.unskilled and not characters.is_unknown(table, character.id)
        else None,
        hint(joined(rating_in_words(*each) for each in character.ratings.items()))
        if character.ratings
        else None,
        hint(_("Scale: {gain}", gain=scales[min(character.scale, len(scales) - 1)]))
        if table.edition.scale
        else None,
        section(_("Things"), [thing_line(table, each) for each in characters.things_of(table, character)]),
        section(_("Companions"), [_companion(table, character, key) for key in character.companions]),
        heading(_("Stunts")) if character.stunts else None,
        [_stunt(table, character, key, mine) for key in character.stunts],
        picture(table, character.picture, character.name, "portrait"),
        [heading(_("Notes")), prose(character.notes)] if character.notes else None,
        section(_("Your notes"), [prose(note)]) if (note := note_on(table, character.id)) else None,
    ]
    if app.wide:
        body.append(spread(aspects, [stress, abilities]))
    else:
        body += [_best_skills(table, character, played), aspects, stress, abilities]
    switch = button(_("Characters"), link(url("sheet/characters")))
    if played and (not character.thing or tracks(table, character)):
        hit = primary(_("Take a hit"), link(url("sheet/hit", character.id)))
        dock = [div(class_="row whole")[switch, button(_("Edit"), edit), hit]]
    elif mine or character.npc or not is_free(table, character):
        dock = [row(switch, button(_("Edit"), edit) if mine else None)]
    else:
        dock = [row(switch), primary(_("Play this character"), act(switch_to, character.id))]
    return Page(character.name, body, dock, purse=character)


def _terms(table: Table, thing: Character) -> Node:
    return hint(joined([thing.concept, whose(table, thing), *terms_of(thing)]))


def _status(table: Table, character: Character) -> Node:
    if character.taken_out and not table.may_change(character):
        return panel(strong(class_="bad")[harm.how_out(character)])
    if character.taken_out:
        back = button(_("Back in play"), act(harm.set_taken_out, character.id, False))
        pleads = harm.may_plead(table, character)
        plea = (
            button(_("Spend every fate point on a different ending"), act(harm.plead, character.id))
            if pleads
            else None
        )
        return panel(div(class_="between")[strong(class_="bad")[harm.how_out(character)], back], plea)
    if character.id in table.hidden:
        show = button(_("Reveal"), act(reveal, character.id))
        return panel(div(class_="between")[strong[_("Hidden from the players")], show])
    if character.away and character.player == table.seat:
        join = button(_("Join it"), act(characters.set_away, character.id, False), kind="go")
        return panel(div(class_="between")[strong[_("Not in the scene")], join])
    if not table.may_change(character) and character.player:
        return hint(
            _(
                "Played by {player}. "
                "If that was you on another phone, the GM can move your seat, under Table, Players.",
                player=table.seat_name(character.player),
            )
        )
    if characters.is_unknown(table, character.id):
        return hint(_("The GM keeps the rest of this sheet."))
    if not (character.skills or character.npc) and not aspects_on(table, character.id):
        return hint(_("Nothing is written here yet. Edit to add skills and aspects, now or as you play."))
    return None


def _aspects(app: App, character: Character) -> Node:
    """Consequences and cards always show; of a long list of own aspects, the first few until asked."""
    reading, aspects = app.draft(Reading), aspects_on(app.table, character.id)
    own = [each for each in aspects if each.lasts == "sheet" and not each.consequence]
    folded = own[SHOWN_ASPECTS:] if len(own) > WHOLE_ASPECTS and not app.wide else []
    shown = [each for each in aspects if reading.all_aspects or each not in folded]
    label = (
        _("Fewer aspects")
        if reading.all_aspects
        else ngettext("{count} more aspect", "{count} more aspects", len(folded))
    )
    return [
        [unfinished(app.table, each) for each in aspects],
        [
            aspect_card(
                app.table,
                each,
                "sheet",
                compel_button(character, each) if app.table.is_gm else None,
                holder=False,
            )
            for each in shown
        ],
        button(label, choose(reading, all_aspects=not reading.all_aspects), kind="quiet") if folded else None,
    ]


def _empty_slots(table: Table, character: Character) -> Node:
    taken = {each.consequence for each in harm.consequences(table, character)}
    slots = [
        li[joined([each.title, str(each.absorbs or "")], " ")]
        for each in characters.consequence_slots(table, character)
        if each.slot not in taken
    ]
    return [heading(_("Empty consequence slots")), ul(class_="slots")[slots]] if slots else None


def _best_skills(table: Table, character: Character, played: bool) -> Node:
    """At the top of a phone's sheet, with a jump to the rest."""

    def rolling(skill: str, rating: int) -> Node:
        name, bonus = table.edition.skill_name(skill), signed(rating)
        spoken = _("Roll {skill} {bonus}", skill=name, bonus=bonus)
        return button(
            skill_words(table.edition, skill, rating),
            tap(roll_skill, skill),
            name=spoken,
            disabled=not played,
        )

    best = [rolling(*each) for each in character.ranked_skills()[:IN_A_ROW] if each[1] > character.base]
    rest = button(pgettext("skills", "All"), {"data-jump": "skills"}, name=_("All skills"))
    return div(class_="row skills")[best, rest] if best else None


def _skills(app: App, character: Character, played: bool) -> Node:
    """An import may list every skill, trained or not. Approaches are so few that all of them show."""
    edition, reading = app.table.edition, app.draft(Reading)
    whole = len(edition.skills) <= APPROACHES and not character.npc
    skills = dict.fromkeys([*character.skills, *(edition.skills if whole else ())])
    untrained = [each for each in skills if character.rating(each) == character.base]
    folded = untrained if len(untrained) > SHOWN_UNTRAINED else []
    base = rated(edition, character.base)
    label = (
        ngettext("Hide {count} at {rating}", "Hide {count} at {rating}", len(folded), rating=base)
        if reading.all_skills
        else ngettext("Show {count} at {rating}", "Show {count} at {rating}", len(folded), rating=base)
    )

    def rolling(skill: str) -> Node:
        name = edition.skill_name(skill)
        return button(name, tap(roll_skill, skill), name=_("Roll {skill}", skill=name), disabled=not played)

    shown = [each for each in skills if reading.all_skills or each not in folded]
    unfold = choose(reading, all_skills=not reading.all_skills)
    return [
        div(id="skills", class_="skill-rows", tabindex=-1)[
            skills_by_rating(edition, character, rolling, shown)
        ],
        button(label, unfold, kind="quiet") if folded else None,
    ]


def _companion(table: Table, character: Character, key: str) -> Node:
    companion = character.companions[key]
    if companion.attached:
        state = _("+1 in {scopes} conflicts", scopes=listed(SCOPES[each] for each in companion.scopes))
    else:
        state = _("Taken out") if companion.lost else _("Apart")
    return entry(
        companion.name,
        joined([rated(table.edition, companion.quality), state]),
        link(url("sheet/companion", character.id, key)),
    )


def _stunt(table: Table, character: Character, key: str, mine: bool) -> Node:
    stunt = stunts.read_for(table.edition, character, character.stunts[key])
    # Stunts that change a roll are offered on the roll instead.
    usable = mine and stunt.kind == "text" and bool(stunt.cost or stunt.uses)
    use = (
        button(_("Use"), act(stunts.use_stunt, character.id, key), name=_("Use {stunt}", stunt=stunt.name))
        if usable
        else None
    )
    words = div(class_="text", dir="auto")[
        strong[stunt.name], small[stunts.effect(table.edition, stunt)], p(class_="notes")[stunt.text]
    ]
    return panel(div(class_="between")[words, use])
