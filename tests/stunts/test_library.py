"""Picking, writing and correcting a stunt."""

from itertools import product
from typing import get_args

import pytest
from msgspec.structs import replace

from fate_pwa.fate.characters.characters import Action, Character, Stunt, consequence_slots, tracks
from fate_pwa.fate.conflict.turn_stunts import turn_stunts
from fate_pwa.fate.conflict.turns import Conflict
from fate_pwa.fate.rolls.rolls import SKILL, Part, Roll
from fate_pwa.fate.sheets.stunt_library import SavedStunt, library
from fate_pwa.fate.sheets.stunt_rolls import fitting
from fate_pwa.rules.edition import edition_ids, load_edition
from fate_pwa.table.records import Deed, put
from fate_pwa.table.secrets import reveal
from tests.means import run
from tests.screens.tables import total, who
from tests.stunts.tables import hero_with, only_stunt, rolled


def editing(phone):
    return phone.open("#/sheet/edit?ada")


@pytest.mark.parametrize("edition", edition_ids())
def test_every_skill_has_three_stunts(edition):
    assert min(map(len, library(load_edition(edition)).values())) >= 3


@pytest.mark.parametrize("edition", ["classic", "core", "condensed", "accelerated"])
def test_every_library_stunt_plays_where_it_says_and_nowhere_else(edition):
    phone = hero_with(edition)
    blank, skills = who(phone, "Ada"), phone.table.edition.skills
    for shelf, stunts in library(phone.table.edition).items():
        for stunt in stunts:
            ada = replace(blank, skills={shelf: 4}, stunts={"1": stunt})
            theirs = {SKILL: Part(stunt.against or skills[0])}
            blow = Roll(id="blow", who="Foe", at=0, thrown=0, dice="", parts=theirs, action="attack")
            table = phone.table.after(map(put, (ada, blow, Conflict(scope="physical", began=0, exchange=1))))
            offered = set()
            for skill, action in product(skills, get_args(Action)):
                own, versus = {SKILL: Part(skill, ada.rating(skill))}, "blow" * (action == "defend")
                if fitting(table, replace(blow, id="own", on="ada", parts=own, action=action, versus=versus)):
                    offered.add((skill, action))
            named = {
                "broad": product([shelf], get_args(Action)),
                "narrow": product([shelf], stunt.actions),
                "switch": product([stunt.instead_of], stunt.actions or get_args(Action)),
                "weapon": [(shelf, "attack")],
                "armour": product(skills, ["defend"]),
            }
            assert offered == set(named.get(stunt.kind, ())), stunt.name
            plain = replace(ada, stunts={})
            otherwise = (
                bool(turn_stunts(table, "ada")),
                tracks(table, ada) != tracks(table, plain),
                consequence_slots(table, ada) != consequence_slots(table, plain),
            )
            assert sum((bool(offered), *otherwise)) == 1, stunt.name


def test_a_suggested_stunt_is_picked_adapted_and_undone():
    phone = editing(hero_with("core", Stealth=4)).tap("Pick from the library")
    assert not phone.offers("Patient Aim")
    phone.tap("One of the Crowd").fill("When it applies", "At a market.").tap("Done")
    assert (only_stunt(phone).text, only_stunt(phone).actions) == ("At a market.", ("overcome",))
    assert not phone.tap("Pick from the library").offers("One of the Crowd")
    assert total(rolled(phone, "Stealth").tap("One of the Crowd")) == "Fantastic +6"
    assert not who(phone.tap("Undo", "Undo", "Undo", "Undo"), "Ada").stunts


def test_the_library_is_searched_and_browsed():
    phone = editing(hero_with("core")).tap("Pick from the library", "Shoot")
    assert phone.offers("Patient Aim")
    assert phone.fill("Search", "BRIBE").offers("Discreet Envelope")
    assert not phone.offers("Patient Aim")
    assert "No stunt has those words." in phone.fill("Search", "zzz").text


def test_a_table_saves_its_own_and_bins_it():
    own = Stunt(name="Bee Keeper", text="+2 to Lore about bees, once a scene.", used=1)
    phone = editing(hero_with("core", own)).tap("Bee Keeper", "Save to the table’s library")
    phone.tap("Bee Keeper", "Move to the bin", "Pick from the library", "Bee Keeper", "Done")
    assert (only_stunt(phone).skill, only_stunt(phone).uses, only_stunt(phone).used) == ("Lore", 1, 0)
    assert (
        "Bee Keeper"
        not in phone.tap("Pick from the library", "Move Bee Keeper to the bin").text.split("Search")[-1]
    )


def test_a_pattern_is_filled_in():
    phone = editing(hero_with("accelerated")).tap(
        "Write a stunt", "Because I …, I get +2", "Sneaky", "Attack"
    )
    assert "+2 to Sneaky · Attack" in phone.text
    phone = editing(hero_with("accelerated")).tap("Write a stunt", "Because I …, once")
    assert (only_stunt(phone).uses, only_stunt(phone).per) == (1, "night")


def test_a_reading_is_shown_and_corrected():
    phone = editing(hero_with("core", Will=1)).tap("Write a stunt").fill("Name", "Knack")
    phone.fill("Text", "+2 to attack with Fight on a ship.")
    assert "+2 to Fight · Attack This was read from the text" in phone.text
    phone.tap("Shoot")
    assert (only_stunt(phone).skill, only_stunt(phone).actions) == ("Shoot", ("attack",))
    assert rolled(phone, "Shoot").offers("Knack")
    editing(phone).tap("Knack", "Just the text")
    assert not rolled(phone, "Fight").offers("Knack")
    assert not rolled(phone, "Shoot").offers("Knack")


@pytest.mark.parametrize("veiled", [False, True])
def test_a_stunt_saved_from_a_sheet_that_players_cannot_read_stays_secret(veiled):
    gm = hero_with("core")
    npc = Character(id="dray", name="Dray", npc=True, veiled=veiled, stunts={"1": Stunt(name="Werewolf")})
    run(gm.app.do(lambda table: Deed("Prepared", hidden=[put(npc)])))
    if veiled:
        run(gm.app.do(lambda table: reveal(table, npc.id)))
    gm.open("#/sheet/edit?dray").tap("Werewolf", "Save to the table’s library")
    assert editing(gm).tap("Pick from the library").offers("Werewolf")
    assert "Werewolf" not in repr((gm.app.session.shared.log.records, gm.app.session.shared.log.events))


def test_a_saved_stunt_that_is_replaced_goes_to_the_bin():
    phone = editing(hero_with("core", Stunt(name="Bee Keeper", text="Bees like me.")))
    phone.tap("Bee Keeper", "Save to the table’s library", "Bee Keeper", "Save to the table’s library")
    phone.tap("Bee Keeper").fill("Text", "Wasps too.").tap("Save to the table’s library")
    assert [each.stunt.text for each in phone.table.all(SavedStunt)] == ["Wasps too."]
    assert [each.stunt.text for each in phone.table.all(SavedStunt, binned=True)] == ["Bees like me."]
