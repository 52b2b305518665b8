"""What differs between languages beyond their words: punctuation, lists, order and what may be typed."""

import re
from functools import cache

import pytest

from fate_pwa.host import catalogues
from fate_pwa.rules.edition import load_edition
from fate_pwa.rules.shown_names import alphabetical
from fate_pwa.text import COLON, _, either, joined, language, listed
from fate_pwa.text.stored import packed, unpacked
from tests.formats.fixtures import read
from tests.phone import Phone, words


@cache
def catalogue(tag):
    return catalogues.compiled(catalogues.files()[tag])


def said(tag, message):
    """As another phone would show it."""
    with language.using(catalogue(tag)):
        return str(unpacked(message.english, packed(message)))


def test_french_has_its_space_before_a_colon_and_leaves_a_persons_own_alone():
    assert said("fr", joined(["Ann", "Plan: run"], ": ")) == "Ann\xa0: Plan: run"
    assert said("fr", joined(["a", "b", "c"], "; ")) == "a\xa0; b\xa0; c"
    assert (COLON, said("fr", COLON)) == (": ", "\xa0: ")


@pytest.mark.slow
def test_spanish_lists_follow_the_next_sound():
    assert said("es", listed(["Ana", "Bo", "Isabel"])) == "Ana, Bo e Isabel"
    assert said("es", listed(["Ana", "Hielo"])) == "Ana y Hielo"
    assert said("es", either(["Ana", "Óscar"])) == "Ana u Óscar"
    assert said("es", either(["7", "8"])) == "7 u 8"
    assert said("es", either(["Óscar", "Ana"])) == "Óscar o Ana"
    assert said("es", listed(["Ana", _("Report")])) == "Ana e Informe"


def test_names_sort_whatever_their_case_and_accents():
    names = ["abbey", "École", "Ferry", "Łódź", "Mill", "Zoo"]
    assert sorted(sorted(names), key=alphabetical) == names


@pytest.mark.slow
def test_one_english_word_may_be_two_elsewhere():
    attack, wound = load_edition("accelerated").aims[0], load_edition("second").tracks[0].rows[1]
    assert attack.name == wound.name == "Hurt"
    assert (said("fr", attack.name), said("fr", wound.name)) == ("Blesser", "Blessure")
    with language.using(catalogue("pl")):
        labels = [words(Phone(f"#/campaign/new?{each}").page.label) for each in ("face", "place")]
    assert labels == ["Imię", "Nazwa"]


@pytest.mark.parametrize("word", ["none", "Aucune", "keine", "ninguna", "nenhuma", "nessuna", "brak"])
def test_none_is_no_consequence_and_no_slot(word):
    assert read(f"Ida\nGuns +2\nConsequences: {word}") == read("Ida\nGuns +2")


@pytest.mark.slow
@pytest.mark.parametrize("tag", catalogues.files())
def test_the_words_that_a_hint_says_to_write_are_understood(tag):
    hint = _("Taken to mean that none is suffered yet. For no slots at all, write “no slots”.")
    quoted = re.search(r"[«„“]\s?(.+?)\s?[»“”]", said(tag, hint))[1]
    assert quoted != "no slots"
    assert read(f"Ida\nGuns +2\nConsequences: {quoted}").character.consequences == ()
