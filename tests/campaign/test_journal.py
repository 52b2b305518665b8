"""The journal, Last time, the search and the oracle."""

from collections import Counter

from fate_pwa.fate.characters import aspects, harm
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.conflict.conceding import concede
from fate_pwa.fate.journal import oracle
from fate_pwa.fate.sheets.advancement import advance
from fate_pwa.formats.journal_markdown import write_journal
from tests.keeping.helpers import exported, restored
from tests.live.tables import do
from tests.means import new_means
from tests.phone import Phone, joined, words
from tests.pseudo import changed, english_words, pseudo_language

from .tables import Clock, gm_with_a_hero, issue, journal, name_scene, note, subject, undo


def wound(phone, hero, slot):
    def hit(table):
        track = table.edition.tracks[0].name
        ways = (way for size in (2, 4, 6) for way in harm.ways(table, hero, track, size))
        way = next(way for way in ways if [each.slot for each in way.consequences] == [slot])
        return harm.take_hit(table, hero.id, track, 4, way, {})

    return do(phone, hit)


def a_night(clock=None):
    gm, hero = gm_with_a_hero(clock=clock)
    name_scene(issue(gm, "Rats"), "The Wharf").tap("Roll", "Roll!")
    gm.tap("Table", "Rats").fill("What goes wrong", "They ate the map.").tap(f"Compel {hero.name}")
    assert "They ate the map." in words(gm.page.select_one(".prompt"))
    wound(gm.tap("Accept"), hero, "moderate")
    do(gm, lambda table: aspects.reword(table, f"{hero.id}.moderate", "Cracked Ribs"))
    do(gm, lambda table: concede(table, hero.id, "Keeps the ledger"))
    gm.open("#/scene/more").tap("End the scene")
    do(gm, lambda table: advance(table, [hero.id], table.edition.milestones[0].name))
    return note(gm, "Dray owes us"), hero


def test_last_time_tells_the_story_and_leaves_out_the_bookkeeping():
    clock = Clock()
    gm, hero = a_night(clock)
    clock.skip(7 * 24)
    gm.reload()
    assert "The Wharf" in words(gm.tap("Table").control("Last time").parent)
    story = [
        "Game night 1, 2027-01-15",
        "The Wharf",
        f"{hero.name} accepted the compel of Rats. They ate the map.",
        f"{hero.name} took a consequence: Cracked Ribs",
        f"{hero.name} conceded. Keeps the ledger",
        "Between scenes",
        f"{hero.name} advanced: {gm.table.edition.milestones[0].name}",
        "Dray owes us GM",
    ]
    assert journal(gm, "#/journal/last") == [*story, "Not yet healed"]
    note(gm.tap("A new game night"), "Back again")
    assert journal(gm, "#/journal/last")[:-1] == story
    assert journal(gm) == ["Game night 2, 2027-01-22", "Back again GM", *story]


def test_the_big_button_starts_the_next_night_once_the_last_is_over():
    clock = Clock()
    gm = name_scene(gm_with_a_hero(clock=clock)[0], "One")
    gm.open(joined(gm.invite()).tap("Table", "Send my moves").field("Table link")["value"]).tap("Join")
    assert not gm.tap("Table").offers("A new game night")
    clock.skip(7 * 24)
    assert words(gm.tap("Table").page.select_one("#primary")) == "A new game night"
    assert words(gm.tap("A new game night").page.select_one("#primary")) == "Invite players"


def test_undo_takes_each_entry_back():
    gm, _hero = a_night()
    for _ in range(10):
        undo(gm)
    assert journal(gm) == []


def test_nights_follow_silences_but_not_private_notes_or_a_note_next_morning():
    clock = Clock()
    gm = name_scene(Phone(means=new_means(now=clock)), "One")
    clock.skip(12)
    note(gm, "Recap")
    clock.skip(72)
    note(gm, "Plans", "Only for me")
    clock.skip(72)
    name_scene(gm, "Two").open("#/table/more").tap("A new game night", "More", "A new game night")
    name_scene(gm, "Three")
    assert [each.partition(",")[0] for each in journal(gm)] == [
        *("Game night 3", "Three", "Game night 2", "Two"),
        *("Game night 1", "One", "Recap GM", "Plans GM · Only for me"),
    ]


def test_a_quick_renaming_corrects_the_heading_and_a_later_one_adds_another():
    gm = name_scene(name_scene(Phone(), "Warf"), "Wharf")
    assert journal(name_scene(note(gm, "Fog"), "Cellar"))[1:] == ["Wharf", "Fog GM", "Cellar"]


def test_the_gm_words_a_compel_after_offering_it_and_a_refusal_is_kept():
    gm, hero = gm_with_a_hero()
    issue(gm, "Rats").tap("Rats", f"Compel {hero.name}", "Say what goes wrong").fill("What goes", "A bite")
    assert journal(gm.tap("Refuse"))[1:] == [f"{hero.name} refused the compel of Rats. A bite"]


def test_a_note_is_its_writers_to_change_and_a_private_one_stays_on_their_phone():
    gm = note(Phone(), "From the GM")
    player = note(note(joined(gm.invite(), name="Ana"), "For all"), "My suspicion", "Only for me")
    assert not player.tap("From the GM").offers("Move to the bin")
    player.tap("Done", "For all").fill("Note", "For everyone")
    gm.open(player.tap("Table", "Send my moves").field("Table link")["value"]).tap("Join")
    assert journal(gm)[1:] == ["From the GM GM", "For everyone Ana"]
    assert "suspicion" not in str(gm.means.store.rows)
    assert journal(gm.tap("For everyone", "Move to the bin"))[1:] == ["From the GM GM"]


def test_a_very_long_note_can_be_written_and_binned():
    gm = note(Phone(), "word " * 19_000).tap("word", "Move to the bin")
    assert journal(gm) == [] and gm.open("#/keeping/bin").offers("word")


def test_a_backup_brings_back_the_sheet_the_journal_and_their_secrets():
    gm = note(subject(a_night()[0], "face", "Dray", "Sly", "Keep hidden"), "Mine", "Only for me")
    new = restored(exported(gm))
    assert journal(new) == journal(gm) and "Mine GM · Only for me" in journal(new)
    assert new.tap("Table").offers("Hidden: Dray") and new.offers("Rats")


def test_a_hidden_characters_lines_leave_the_players_journal_and_return_with_them():
    gm = subject(Phone(), "face", "Dray", "").tap("Dray", "Make an NPC")
    npc = gm.table.all(Character)[0]
    do(gm, lambda table: advance(table, [npc.id]))
    line = journal(gm)[1]
    assert line.startswith("Dray advanced")
    assert journal(joined(gm.tap("Table", "Dray", "Hide from").invite())) == []
    assert journal(joined(gm.tap("Table", "Hidden: Dray", "Bring in").invite()))[1] == line


def test_older_nights_are_a_tap_away():
    gm = Phone()
    for number in range(5):
        note(gm, f"Note {number}").open("#/table/more").tap("A new game night")
    assert "Note 0" not in gm.tap("Journal").text
    assert "Note 0" in gm.tap("Older", "Note 0", "Done").text


def test_markdown_keeps_text_as_text_and_secrets_out():
    gm = note(note(name_scene(Phone(), "# Wharf"), "- *a* <b>\n\n1. two\n==="), "Mine", "Only for me")
    gm.tap("Export", "Save as a file")
    assert gm.downloads["My table journal.md"] == (
        "# My table\n\n## Game night 1, 2027-01-15\n\n### \\# Wharf\n\n"
        "- \\- \\*a\\* \\<b\\>\\\n  1\\. two\\\n  \\=== — *GM*\n"
    )
    gm.tap("My secrets too", "Save as a file")
    assert "- Mine — *GM* (secret)" in gm.downloads["My table journal.md"]


def test_one_search_finds_everything_whatever_its_case_or_accents():
    gm = subject(subject(Phone(), "face", "Zoë Ångström", "Éclair Thief"), "place", "Café Zoe", "")
    note(name_scene(gm.tap("Zoë", "Make an NPC"), "ZOE’s flight"), "Paid zoé off")

    def found(query):
        gm.open("#/table/search").fill("Search", query)
        return [words(each.strong) for each in gm.page.select(".body > .entry")]

    assert sorted(found("zoe")) == [
        "Café Zoe",
        "Paid zoé off",
        "ZOE’s flight",
        "Zoë Ångström",
        "Zoë Ångström",
    ]
    assert set(found("THIEF ecl")) == {"Éclair Thief"} and found("zoe dragon") == []
    assert found("cafe") == ["Café Zoe"] and gm.tap("Café").offers("Start a scene here")
    gm.open("#/prep").tap("Prepare a scene").fill("Name", "Fête").fill("Your notes", "An ambush")
    assert found("fete ambush") == ["Fête"] and gm.tap("Fête").offers("Open this scene")


def test_the_oracle_answers_at_its_odds_and_writes_to_the_journal():
    gm = Phone(seed="oracle")
    for chance in oracle.LIKELIHOODS:
        answers = Counter(oracle.ask(gm.table, "", chance).says.startswith("Yes") for _ in range(600))
        assert abs(answers[True] / 6 - chance) < 6
    gm.tap("Table", "Journal", "The oracle").fill("A question", "Guarded?").tap("Likely", "Ask · 70%")
    answer = words(gm.page.select_one(".answer"))
    prompt = words(gm.tap("A twist").page.select_one(".answer"))
    assert journal(gm)[1:] == [f"Guarded? — {answer} The oracle", f"{prompt} The oracle"]


def test_the_journal_is_worded_in_each_phones_language():
    gm = note(name_scene(Phone(), "1"), "2").tap("The oracle", "A twist", "Ask")
    subject(subject(issue(gm, "3"), "face", "4", "5"), "place", "6", "7").tap("Table", "More").fill(
        "Table name", "8"
    )
    with pseudo_language():
        for page in ("campaign", "campaign/guide", "journal", "journal/last", "journal/oracle", "paper/game"):
            assert english_words(gm.open(f"#/{page}").page) == set(), page


def test_the_exported_journal_is_headed_in_the_phones_language():
    table = Phone().table
    with pseudo_language():
        assert write_journal(table, str) == f"# {changed(table.settings.name)}\n"
