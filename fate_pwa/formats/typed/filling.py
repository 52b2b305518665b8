"""Putting one character's entries on a sheet. An entry that can't be read goes into the notes as it is."""

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from fate_pwa.fate.characters.aspects import Aspect, Form
from fate_pwa.fate.characters.cards import FORMS
from fate_pwa.fate.characters.characters import Stunt
from fate_pwa.rules.edition import TrackRule
from fate_pwa.rules.shown_names import folded
from fate_pwa.rules.terms import NO_SLOTS
from fate_pwa.rules.values import HIGHEST_RATING, MOST_BOXES
from fate_pwa.text import _

from ..gathering import Gathering, check_count, check_length
from ..labels import number_in
from ..markup import one_line
from ..reading import Role
from . import aspects, lines
from .entries import Entry
from .escapes import Escapes
from .lines import NOTHING, as_label, labelled
from .obstacles import obstacle
from .skills import SkillReader, is_the_rest, knack, without_remarks
from .slots import SlotReader
from .stunts import stunt_from, stunts_in
from .tracks import drawn_tracks, has_none
from .wrapping import ASPECTS

LONGEST_ASPECT = 16  # words; more is likely to be prose
HIGHEST_USUAL = 10  # rating
NOT_UNDERSTOOD = _("Not understood. It goes into the notes.")
_EACH_EXCHANGE = re.compile(r"(?i)(?:an|one|each|every) exchange\b\.?")
_OF_CARDS = ("name", "hazard", "block", "countdown", "trigger", "outcome", "note", "unread", "skip")


class Filler:
    def __init__(self, entries: Sequence[Entry], skills: SkillReader, slots: SlotReader, escapes: Escapes):
        self.entries, self.skills, self.slots, self.escapes = entries, skills, slots, escapes
        self.real = escapes.restore
        self.sheet = Gathering()
        self.loose: list[Aspect] = []  # cards that are on no character
        self.is_named = False  # outright, and not by the guess that a name comes first
        self.is_mook = any(each.role == "skills" and knack(each.parts[0]) for each in entries)
        listed = [each for each in entries if each.role in ASPECTS]
        self.has_one_line_of_aspects = len(listed) == 1
        self.has_own_labels = sum(aspects.has_unknown_label(each.text) for each in listed) > 1
        # Our own export starts so, and escapes any colon that follows no label.
        self.may_be_ours = bool(entries) and entries[0].lines[0].raw.startswith("Name: ")

    def filled(self) -> Gathering:
        readers: dict[Role, Callable[[Entry], bool]] = {
            **dict.fromkeys(("heading", "above aspects", "above skills", "above stunts"), self._heading),
            **dict.fromkeys(("aspect", "labelled", "aspects"), self._aspects),
            **dict.fromkeys(("trigger", "outcome"), self._countdown_part),
            **dict.fromkeys(("hazard", "block"), self._obstacle),
            "name": self._name,
            "field": self._field,
            "skills": self._skills,
            "stunt": self._stunts,
            "track": self._tracks,
            "length": self._length,
            "slot": lambda entry: self.slots.read(entry.text),
            "slots": self._slots,
            "countdown": self._countdown,
            "skip": lambda _entry: True,
        }
        self.skills.carried, was_note = None, False
        for entry in self.entries:
            noted = len(self.sheet.notes)
            is_read = entry.role in readers and readers[entry.role](entry)
            if not is_read:
                self._note(entry, was_note)
            elif len(self.sheet.notes) > noted and entry.role != "name":
                entry.doubt(_("Part of this goes into the notes."))
            was_note = not is_read
        self.slots.finish(self.sheet)
        if self.is_mook and not self.slots.slots:
            self.sheet.slots = []
        return self.sheet

    def leaves_no_character(self) -> bool:
        """If there were only cards, they become loose. The name above one, and any notes, go with it."""
        sheet, cards = self.sheet, [*self.loose, *self.sheet.cards]
        if not cards or self.is_named or any(each.role not in _OF_CARDS for each in self.entries):
            return False
        first = cards[0]
        if sheet.secret or (sheet.name and first.text != FORMS[first.form].label):
            return False
        note = "\n".join([first.note, *sheet.notes]).strip()
        check_length(len(note))
        cards[0] = replace(first, text=sheet.line(sheet.name) or first.text, note=note)
        self.loose = cards
        return True

    def _note(self, entry: Entry, was_note: bool) -> None:
        first = entry.lines[0]
        for _blank in range(first.gap if was_note else 0):
            self.sheet.note_line("")
        if entry.role == "note":
            is_inline = entry.parts[0] != first.text
            self.sheet.note_line(self.real(entry.parts[0] if is_inline else first.raw))
            written = [line.raw for line in entry.lines[1:]]
        else:
            entry.role, entry.doubts = "unread", {line.number: NOT_UNDERSTOOD for line in entry.lines}
            written = [line.raw.strip() for line in entry.lines]
        for raw in written:
            self.sheet.note_line(self.real(raw))

    def _heading(self, entry: Entry) -> bool:
        self.skills.carried = None
        self._points(entry.text.partition("(")[2].partition(")")[0])  # "Stunts (Refresh 2)"
        return True

    def _name(self, entry: Entry) -> bool:
        self.sheet.note("", self.sheet.name)
        text = entry.text if entry.is_said else one_line(entry.text).strip("=~ ")
        self.sheet.name, self.is_named = self.real(text), self.is_named or entry.is_said
        return True

    def _points(self, text: str) -> bool:
        counts = lines.points(text)
        if "refresh" in counts:
            self.sheet.refresh = number_in(counts["refresh"])
        if "fate points" in counts:
            self.sheet.fate_points = number_in(counts["fate points"])
        return bool(counts)

    def _gear(self, text: str) -> bool:
        gear = lines.gear(text)
        self.sheet.rare = replace(self.sheet.rare, **gear)
        return bool(gear)

    def _field(self, entry: Entry) -> bool:
        sheet, text = self.sheet, entry.text
        meaning, rest = lines.keyword(text) or ("", "")
        if self._points(text) or self._gear(text):
            return True
        if meaning == "role":
            sheet.npc = True
        elif meaning == "concept" and not sheet.concept:
            sheet.concept = self.real(rest)
        else:
            rest, sheet.rare = self.escapes.split_details(text, sheet.rare)
            return rest != text
        return True

    def _aspects(self, entry: Entry) -> bool:
        text, blank = self.escapes.split_details(entry.text, Aspect(id="", text=""))
        if entry.role == "aspects" and NOTHING.fullmatch(text):
            return True
        pieces = self._apart(entry, text)
        if len(pieces) > 1 or entry.role == "aspects":
            entry.role = "aspects" if len(pieces) > 1 else "aspect"
        is_ours = self.may_be_ours and entry.lines[0].raw.startswith("- ")
        any_label = entry.role == "labelled" if entry.is_said else self.has_own_labels or is_ours
        for piece in pieces:
            label, words = aspects.with_label(piece, any_label=any_label)
            if aspects.has_unknown_label(piece):
                entry.doubt(
                    _("The words before the colon were taken for a label.")
                    if label
                    else _("The words before the colon were taken for part of the aspect.")
                )
            elif len(words.split()) > LONGEST_ASPECT or (words.endswith(".") and not lines.is_title(words)):
                entry.doubt(_("Taken for an aspect, though it reads like a sentence."))
            words = "" if re.fullmatch("_*", words) else self.real(words)
            self.sheet.aspect(words, self.real(as_label(label)), levels=blank.levels)
        return True

    def _apart(self, entry: Entry, text: str) -> list[str]:
        is_list = entry.role == "aspects"
        if entry.is_said and not is_list:
            return [text]
        by_semicolon, by_comma = aspects.between_semicolons(text), aspects.between_commas(text)
        if len(by_semicolon) > 1 or text.endswith(";"):
            if is_list or not entry.lines[0].bulleted:
                return by_semicolon
            entry.doubt(_("Taken for one aspect. It may be several."))
        elif len(by_comma) > 1:
            is_alone = self.has_one_line_of_aspects and not (entry.lines[0].bulleted or labelled(text))
            if is_list or is_alone:
                entry.doubt(_("Split into aspects at its commas."))
                return by_comma
            if len(by_comma) > 2:
                entry.doubt(_("Taken for one aspect. It may be several."))
        return [text]

    def _skills(self, entry: Entry) -> bool:
        text, remarks = without_remarks(entry.text)
        if NOTHING.fullmatch(text):
            return not remarks
        rated, is_knack = self.skills.read(text), knack(text)
        glued = set(re.findall(r"\b\w{1,30}:\d+", text))  # as in Weapon:2
        for name, rating in rated or ():
            if is_the_rest(name) and abs(rating) <= HIGHEST_RATING:
                self.sheet.rare = replace(self.sheet.rare, base=rating)
                continue
            if f"{name}:{rating}" in glued and not self.skills.knows(name) and self._gear(f"{name}:{rating}"):
                continue
            is_odd = len(name.split()) > 3 or re.search(r"[\[\]]|\([^()]*+$|\. ", name)
            if abs(rating) > HIGHEST_USUAL or (is_odd and not is_knack):
                entry.doubt(_("“{name}” was taken for a skill.", name=self.real(name)))
            if is_knack:
                self.sheet.skill(self.real(name[:1].upper() + name[1:]), rating)
                continue
            for each in [name] if entry.lines[0].bulleted else self.skills.apart(name):
                self.sheet.skill(self.real(as_label(each)), rating)
        for remark in remarks if rated is not None else ():
            self.sheet.note("", self.real(remark))
        return rated is not None

    def _stunts(self, entry: Entry) -> bool:
        first = entry.lines[0]
        is_inline = not entry.is_said and (lines.keyword(first.text) or "-")[0] == "stunts"
        if not first.bulleted and NOTHING.fullmatch(entry.text):
            return True
        for written in stunts_in(entry.text) if is_inline else [entry.text]:
            text, stunt = self.escapes.split_details(written, Stunt())
            words = stunt_from(text)
            if words.text == text:
                entry.doubt(_("This stunt has no name, so its first words are used."))
            self.sheet.stunt(replace(stunt, name=self.real(words.name), text=self.real(words.text)))
        return True

    def _tracks(self, entry: Entry) -> bool:
        text, rule = self.escapes.split_details(entry.text, TrackRule("", (0,)))
        if text == "none" and not self.is_mook:  # as our export says that there are no tracks
            self.sheet.tracks = self.sheet.tracks or []
            return True
        label, rest = ("", text) if has_none(text) else labelled(text) or ("", text)
        if has_none(rest):
            self.sheet.track(self.real(as_label(label)), [])
            return True
        found, remarks = drawn_tracks(text), list[str]()
        if not found and (remark := re.search(r" \(([^()]{6,}+)\)\.?$|(?<=[^\W_])(?:—| [-–—] )(\D.*)", text)):
            found, remarks = drawn_tracks(text[: remark.start()]), [remark[1] or remark[2]]
        for name, marks, labels in found:
            name = self.real(as_label(name))
            if rule == TrackRule("", (0,)):
                self.sheet.track(name, marks, labels)
            else:
                self.sheet.track_rule(replace(rule, name=name), marks)
        for each in remarks if found else ():
            self.sheet.note("", self.real(each))
        return bool(found or NOTHING.fullmatch(text))

    def _length(self, entry: Entry) -> bool:
        label, rest = labelled(entry.text) or ("", "")
        if not (label and rest.isdecimal() and len(rest) < 3 and int(rest) <= MOST_BOXES):
            return False
        self.sheet.boxes[self.real(label)] = int(rest)
        return True

    def _slots(self, entry: Entry) -> bool:
        if folded(entry.text).rstrip(".") in NO_SLOTS:
            self.sheet.slots = []
        elif not NOTHING.fullmatch(entry.text):
            return self.slots.read_list(entry.text)
        elif entry.text.isalpha() and not self.is_mook:
            entry.doubt(_("Taken to mean that none is suffered yet. For no slots at all, write “no slots”."))
        return True

    def _countdown(self, entry: Entry) -> bool:
        text = (lines.countdown(entry.text) or entry.text).strip()
        found = drawn_tracks(text) or drawn_tracks(re.sub(r"^(\d+)\W+(.+)|[()]", r"\2 \1", text[:300]))
        if len(found) != 1 or not found[0].marks:
            return False
        name, marks, _labels = found[0]
        self.sheet.card(
            self.real(name) or _("Countdown"), form="countdown", boxes=len(marks), filled=sum(marks)
        )
        return True

    def _obstacle(self, entry: Entry) -> bool:
        first, _break, note = entry.text.partition("\n")
        if not (found := obstacle(first)):
            return False
        form: Form = "block" if entry.role == "block" else "hazard"
        name = self.sheet.line(self.real(found.name)) or FORMS[form].label
        rating = FORMS[form].fields["rating"] if found.rating is None else found.rating
        card = Aspect(id="", text=name, form=form, rating=rating, weapon=found.weapon or 0)
        self.loose.append(replace(card, note=self.real(note)))
        check_length(len(note))
        check_count(self.loose, "cards")
        return True

    def _countdown_part(self, entry: Entry) -> bool:
        """Several triggers, as in "Trigger (first box): …", become one."""
        cards = self.sheet.cards
        if not cards:
            return False
        label, rest = labelled(entry.text) or ("", entry.text)
        when = label.partition("(")[2].rstrip(")")
        text = " ".join(filter(None, [getattr(cards[-1], entry.role), when and f"({when})", rest]))
        cards[-1] = replace(cards[-1], **{entry.role: self.sheet.line(self.real(text))})
        if entry.role == "trigger" and not when and (ticks := _EACH_EXCHANGE.match(rest)):
            says_more = text != ticks[0]
            cards[-1] = replace(cards[-1], each_exchange=True, trigger=cards[-1].trigger if says_more else "")
        return True
