"""What the engine must know about each kind of record, under its class name in lower case.

It is plain data, so a phone treats a record rightly without importing its class.
"""

from typing import Literal, NamedTuple

from fate_pwa.text import _, pgettext

from .facts import Raw

Lasts = Literal[
    "roll",  # until the next roll, or the end of the scene
    "scene",
    "campaign",
    "seats",  # as long as this table's keys: a copy with new keys leaves it out
]
# The GM may change anything. Replay reads this, so a released kind's answer must stay as it is.
ChangedBy = Literal[
    "gm",
    "seat",  # the seat that it stands for
    "anyone",  # or, if it has a `player`, that seat alone
    "hero",  # its player; with none, the GM; an NPC, anyone
    "holder",  # on a character's sheet, whoever may change the character; otherwise anyone
]


class Kind(NamedTuple):
    """Lists of fields are separated by spaces. `references.py` explains the paths."""

    label: str
    lasts: Lasts
    changed_by: ChangedBy
    public: str = ""  # the fields that revealing shares. With none, it can't be revealed
    private: str = ""  # the fields that revealing keeps back
    veiled: str = ""  # the fields that stay with the GM while its `veiled` is set. See `veiling.py`
    needs: str = ""  # paths to the records that it is deleted with
    names: str = ""  # paths to the other records that it refers to
    quotes: str = ""  # paths to copies of other records' names, which go when those are hidden or deleted
    binned_by: Literal["", "anyone", "owner"] = ""  # of those who may change it; the GM owns what nobody does
    prepared: bool = False  # the GM can make it in advance, and pass it on with the preparation
    page: str = ""  # the screen that opens it, if it can be a piece of a plan
    with_holder: bool = False  # revealed with the record that it is `on`, unless marked `secret`
    holds: str = ""  # a field with a copy of another record, which may have a picture
    fades: str = ""  # a flag that the end of a scene sets
    for_a_scene: str = ""  # a field that, when set, sends it to the bin as the scene ends
    for_a_conflict: bool = False  # it is dropped as the conflict ends
    under_way: bool = False  # what it refers to can't be hidden meanwhile
    asks: bool = False  # it may put a question at the top of someone's screen
    fleeting: bool = False  # it changes at most taps of a fight, so `Table.steady` leaves it out


def _challenge(label: str, own_fields: str) -> Kind:
    public = f"name skill stamina entrants played last {own_fields}"
    return Kind(
        label, "campaign", "anyone", public, names="entrants.*.character", binned_by="anyone", under_way=True
    )


# fmt: off
KINDS = {
    # The table
    "settings": Kind(_("Settings"), "campaign", "gm", "name edition house_rules prompts veil_npcs"),
    "seat": Kind(_("Seat"), "seats", "seat", "key name watching"),
    "removal": Kind(_("Removed player"), "seats", "gm", "seat last until", names="seat"),
    "handover": Kind(_("Handover"), "seats", "gm", "giver to heir anew holds", names="to"),
    "clash": Kind(_("Clash"), "seats", "anyone", private="player says facts clashing", needs="facts.**"),
    "offcut": Kind(
        _("Part of a sheet"), "campaign", "anyone", private="name on key stunt companion",
        needs="on", binned_by="anyone",
    ),
    "slot": Kind(_("Convention slot"), "campaign", "anyone", "ends limits"),
    "pause": Kind(_("Pause card"), "campaign", "anyone"),

    # The campaign
    "game": Kind(_("Game sheet"), "campaign", "anyone", "name text"),
    "face": Kind(
        pgettext("on the game sheet", "Face"), "campaign", "anyone", "name text picture",
        binned_by="anyone", prepared=True, page="campaign/about",
    ),
    "place": Kind(
        _("Place"), "campaign", "anyone", "name text map picture", holds="map",
        binned_by="anyone", prepared=True, page="campaign/about",
    ),
    "handout": Kind(
        _("Handout"), "campaign", "gm", "name picture shown", private="put_away",
        binned_by="owner", prepared=True, page="campaign/handout", fades="put_away",
    ),
    "journalentry": Kind(
        _("Journal"), "campaign", "anyone", "what at until on who source text player", private="secret",
        needs="on", names="player", quotes="source", binned_by="owner", with_holder=True,
        fleeting=True,
    ),

    # Preparation
    "plan": Kind(
        _("Plan"), "campaign", "anyone", private="name text notes layout place budget chased pieces",
        names="pieces.@ place", binned_by="owner", prepared=True,
    ),
    "original": Kind(
        _("As prepared"), "campaign", "anyone", private="record", needs="record.id record.on", holds="record",
    ),
    "note": Kind(
        _("The GM’s notes"), "campaign", "anyone", private="on text group", needs="on", prepared=True,
    ),
    "veil": Kind(_("Part of a sheet"), "campaign", "anyone", private="on fields", needs="on"),
    "lead": Kind(
        pgettext("in an investigation", "Lead"), "campaign", "anyone", "name skills text party total",
        private="earlier", names="party.@", binned_by="owner", prepared=True, page="challenge/lead",
        fades="earlier",
    ),
    "clue": Kind(_("Clue"), "campaign", "anyone", "on tier text", needs="on", prepared=True),

    # Characters
    "character": Kind(
        _("Character"), "campaign", "hero",
        "name concept npc minor player player_name skills stunts refresh boxes tracks consequences base "
        "weapon armour companions story earned filling_in fate_points owed marked clipped taken_out away "
        "thing owner permission cost own_tracks ratings scale aspects_paid unfinished advancing last_compel "
        "picture facing veiled shown_boxes conceded",
        private="notes", names="player facing owner", binned_by="owner", prepared=True, page="sheet/edit",
        veiled="concept skills stunts base ratings companions story notes earned refresh",
    ),
    "aspect": Kind(
        _("Aspect"), "campaign", "holder",
        "text on lasts label consequence free_tags made_by last_compel since care levels ticked "
        "role position in_place_of form boxes filled each_exchange trigger outcome count rating weapon note",
        private="secret", needs="on", names="made_by", binned_by="anyone", prepared=True,
        page="scene/aspect", with_holder=True,
    ),
    "savedstunt": Kind(_("Stunt"), "campaign", "anyone", "name stunt", binned_by="anyone"),
    "deal": Kind(_("Guest stars"), "campaign", "anyone", "stories", names="stories.@ stories.*.*"),
    "pool": Kind(_("The GM’s fate points"), "campaign", "anyone", "gained spent carried"),

    # Rolls
    "roll": Kind(
        pgettext("noun", "Roll"), "roll", "anyone",
        "who on at thrown dice omens pressed by_hand parts difficulty versus aimed_at must_beat helper "
        "floor backers action veiled",
        needs="on", names="versus aimed_at helper backers.*", quotes="parts.*.source floor.source",
        veiled="dice parts", fleeting=True,
    ),
    "compel": Kind(
        pgettext("noun", "Compel"), "scene", "anyone", "on aspect text stage stake paid by roll trouble",
        needs="on aspect", names="by roll", under_way=True,
    ),

    # Scenes and conflicts
    "scene": Kind(
        _("Scene"), "scene", "anyone", "name text plan after last_break stress_waits place heading",
        names="plan after place heading",
    ),
    "map": Kind(_("Map"), "scene", "anyone", "zones borders tokens picture", names="tokens.@"),
    "minions": Kind(
        _("Minions"), "scene", "anyone",
        "name quality size stress scope facing leader commanded friendly partner",
        names="facing leader partner", binned_by="owner", prepared=True, page="scene/group",
    ),
    "conflict": Kind(
        _("Conflict"), "scene", "anyone",
        "scope began exchange turn done holding defending surprised aided supplemental blocks spin "
        "overflow loses_action disarmed untested initiative first ahead ranks",
        names="turn done.@ holding.@ defending.@ surprised.@ aided.@ supplemental.@ blocks.@ "
        "blocks.*.guards spin.@ overflow.@ loses_action.@ disarmed.@ untested.@ initiative.@ "
        "first.@ ahead.@ ranks.@",
        asks=True, fleeting=True,
    ),
    "attempt": Kind(
        pgettext("noun", "Attempt"), "scene", "anyone",
        "action actor target skill difficulty must_beat text aspect spin revealed traded spread weight guess "
        "guesser removes forced_into cover scale_kept scale_tags",
        needs="actor", names="target aspect spin guesser forced_into cover", under_way=True, asks=True,
        for_a_conflict=True, fleeting=True,
    ),
    "tally": Kind(
        _("Countdown"), "campaign", "anyone", private="heard began exchange overrun", fleeting=True,
    ),
    "grit": Kind(_("Grit"), "campaign", "anyone", private="on consequences", needs="on", prepared=True),
    "concession": Kind(
        _("Concession"), "scene", "anyone", "on terms", needs="on", under_way=True, asks=True,
        for_a_conflict=True,
    ),

    # Chases
    "chase": Kind(
        _("Chase"), "scene", "anyone",
        "name skill exchange stage difficulty maneuver last budget villain bought_in hazard",
        asks=True,
    ),
    "vehicle": Kind(
        _("Vehicle"), "scene", "anyone",
        "name lead driver rating boxes marked out handling armoured defensive gunman off_road plan aboard "
        "helps helped_last minions stress reserve escorts thing",
        names="driver aboard.*.character escorts thing", under_way=True,
    ),

    # Challenges
    "bracket": _challenge(_("Knockout"), "wins_needed draw withdrawn"),
    "endurance": _challenge(_("Endurance contest"), "rounds opening rise"),
    "race": _challenge(_("Race"), "finish lap difficulty minutes"),
    "contest": _challenge(_("Contest"), "victories fixed twist quarry")._replace(for_a_scene="quarry"),
    "tasks": _challenge(_("Challenge"), ""),
    "ladder": _challenge(
        _("Challenge ladder"), "rows difficulty opposed fragility span fade progress wrecked",
    ),

    # d20 chase
    "d20chase": Kind(
        _("d20 chase"), "campaign", "anyone",
        "name round stage lead move stunt skill dc stealth threshold range rolled_stealth overran ending "
        "rest last",
        names="lead", binned_by="anyone",
    ),
    "d20runner": Kind(
        _("Runner"), "campaign", "anyone",
        "name chase pursuer position speed constitution endurance run acrobatics climb local ride survival "
        "swim stealth perception impaired plan skill fit die total earned",
        needs="chase", binned_by="anyone",
    ),

    # Symbol dice
    "symbolroll": Kind(pgettext("noun", "Roll"), "campaign", "anyone", "player dice thrown by_hand"),
    "destinypool": Kind(_("Destiny pool"), "campaign", "anyone", "name light dark"),
    "debtor": Kind(_("Character"), "campaign", "anyone", "name", binned_by="anyone"),
    "obligation": Kind(
        _("Obligation"), "campaign", "anyone", "name debtor size place", needs="debtor", binned_by="anyone",
    ),
    "obligationchart": Kind(
        _("Obligation"), "campaign", "anyone", "name locked official criminal d100 triggered strain",
        names="strain.@",
    ),

    # Three-phase conflict
    "phasecharacter": Kind(
        _("Character"), "campaign", "anyone",
        "name npc strength intelligence dexterity cunning endurance willpower points dead complications",
        binned_by="anyone",
    ),
    "phasenight": Kind(_("Three-phase conflict"), "campaign", "anyone", "name points"),
    "phaseconflict": Kind(
        _("Conflict"), "campaign", "anyone",
        "name stage initiator opponent difficulty used picker modifier other_modifier dice other_dice "
        "thrown sacrifice_dice sacrifice_side last",
        needs="initiator opponent",
    ),

    # Dogfight
    "dogfight": Kind(
        _("Dogfight"), "campaign", "anyone",
        "name round first_name second_name first_ready second_ready toss initiative next last",
        names="next",
    ),
    "dogfightship": Kind(
        _("Ship"), "campaign", "anyone",
        "name side skill cost attack agility hull shields can_focus can_lock can_evade can_roll dial "
        "shields_lost face_down face_up stress focus evade lock seal keeper move salt flew acted fired "
        "last_shot",
        names="lock keeper", binned_by="anyone",
    ),
    "dogfightattack": Kind(
        pgettext("noun", "Attack"), "campaign", "anyone",
        "stage attacker defender attack defence_dice defence rerolled evaded thrown",
        needs="attacker defender",
    ),
    "dogfightdial": Kind(_("Dial"), "campaign", "anyone", private="round move salt"),

    # Medieval party
    "medievalbook": Kind(
        _("The book"), "campaign", "anyone",
        "name adventuring temptation modifiers charisma_lost leadership_lost speech_minutes strenuous "
        "ordinary light rest toil_hours hungry_days hungry_loss fasting_days fasting_loss xp_per_level",
    ),
    "medievalparty": Kind(
        _("Medieval party"), "campaign", "anyone", "name day hour leader deputies last",
        names="leader deputies.*",
    ),
    "medievalmember": Kind(
        _("Character"), "campaign", "anyone",
        "name calling thief physique agility endurance charisma greed selfishness lust bravery "
        "intelligence faith social_class combat magic religious combat_xp magic_xp religious_xp "
        "own_leadership luck beaten_by beaten wounds activity meals days_unfed toil exhausted "
        "complaint_hours complaint",
        names="beaten_by.@ beaten.*", binned_by="anyone",
    ),
    "medievalchallenge": Kind(
        _("Challenge"), "campaign", "anyone",
        "name challenger defender duel order_only votes charisma leadership",
        needs="challenger defender", names="votes.@",
    ),
    "medievaltrial": Kind(
        pgettext("noun", "Roll"), "campaign", "anyone",
        "name member trial modifiers luck_face luck_adjustment d100 picked chance awarded",
        needs="member",
    ),
}
# fmt: on

# From a newer release, or a game with no entry: it is kept, can go to the bin, and is never revealed.
UNDECLARED = Kind(_("Other"), "campaign", "anyone", needs="on", binned_by="anyone")


def kind_of(raw: Raw) -> Kind:
    return KINDS.get(raw.get("kind", ""), UNDECLARED)
