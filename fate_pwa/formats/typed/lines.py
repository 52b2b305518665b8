"""The shapes that a line of a typed sheet can have: a bullet, a label, a heading."""

import re
from typing import NamedTuple

from fate_pwa.fate.characters.aspects import HIGH_CONCEPT
from fate_pwa.rules.terms import aspect_role, bare_words

from ..labels import DASHES, MEANINGS, NUMBER, sized, titled, usual_slot
from ..markup import one_line
from .escapes import has_escape

# A dash against a digit is a minus sign, not a bullet.
_BULLET = re.compile(
    rf"(?:[•◦▪▫‣●·∙►▸➤→*\uf0b7\uf0a7]|[{DASHES}](?![\d{DASHES}])|(?:\+|\d{{1,2}}[.)])(?=\s))\s*"
)
SEPARATOR = rf"[:：\t]|(?<= )[{DASHES}=]{{1,2}}(?= |$)|—"
_NONE = "none|aucune?|keine?|ningun[oa]|nenhuma?|nessun[oa]|brak"
NOTHING = re.compile(rf"(?i)\(?(?:{_NONE}|n/a|empty|[\s_.{DASHES}]*|\[ ?\])\)?")
_RULING = rf"[\s#=~*_.:\]{DASHES}─━═]"
_DECORATION = rf"(?:{_RULING}|\[)"
_HEADING = re.compile(rf"{_DECORATION}*+([^\W\d_][^\d(+\[☐□▢◻○◯☒☑■●⊠]*+)(?:\([^()+]*\))?{_RULING}*")
_POINTS = re.compile(
    rf"([^\W\d_]+(?:[ -][^\W\d_]+){{0,2}})[ \t]*+[:：=]?\s*+(?:[{DASHES}] )?({NUMBER})[\s,;/.]*+"
)

KEYWORDS = (
    {label: meaning for label, meaning in MEANINGS.items() if meaning != "credits"}
    | dict.fromkeys(["name", "character name", "character", "nombre", "nome", "nom", "имя"], "name")
    | dict.fromkeys(["notes", "note", "notas", "notizen", "заметки"], "notes")
    | dict.fromkeys(["other aspects", "character aspects", "additional aspects"], "aspects")
    | dict.fromkeys(["stunts extras", "stunts and extras", "stunts and powers", "stunts powers"], "stunts")
    | dict.fromkeys(["stress tracks", "stress boxes", "tracks"], "stress")
    | dict.fromkeys(["stress consequences", "stress and consequences", "vitals"], "stress")
    | dict.fromkeys(["fp", "current fate points"], "fate points")
    | {"skill pyramid": "skills", "refresh rate": "refresh"}
    | {"concept": "concept", "role": "role", "track lengths": "track lengths"}
)
OTHER_HEADINGS = {
    *("background", "backstory", "biography", "bio", "history", "description", "appearance", "personality"),
    *("equipment", "gear", "inventory", "possessions", "extras", "spells", "story", "milestones", "phases"),
}
SECTIONS = ("aspects", "skills", "stunts", "stress", "consequences", "notes", "track lengths")
COUNTDOWN_PARTS = {"trigger": "trigger", "triggers": "trigger", "outcome": "outcome", "result": "outcome"}
LONGEST_NAME = 10  # words

_SMALL_IN_TITLES = {"with", "from", "into", "over", "than", "upon", "like", "that", "your", "para", "dans"}
_COUNTDOWN = re.compile(r"(?i)(?:count ?down|cuenta atr[aá]s|compte à rebours)\b[ \t:]*(.*)")
_GEAR = re.compile(r"(?i)(weapon|armou?r)(?: rating)? ?:? ?(\d)[\s,;.]*")
_ASPECT_LABELS = {
    *("relationship", "background", "rising conflict", "the story", "guest star", "novel"),
    *("first adventure", "crossing paths", "crossing paths again", "other", "free", "phase", "phase trio"),
    *("phase one", "phase two", "phase three", "phase four", "phase five", "motivation", "weakness"),
    *("aspecto", "aspekt", "aspetto"),
}


class SheetLine(NamedTuple):
    raw: str
    text: str  # without its bullet and spare spaces; a table's cells are apart by tabs
    bulleted: bool
    indent: int
    level: int  # of a Markdown heading
    number: int = 0
    gap: int = 0  # blank lines just above
    apart: bool = False  # from the line above, by a rule or by more room than is usual in this text


def read_line(raw: str) -> SheetLine:
    text = re.sub(r"^[\s>]+", "", raw).rstrip()
    hashes = re.match(r"(#+)\s", text)
    text = text.strip("#").strip() if hashes else text
    bullet = _BULLET.match(text)
    cells = re.split(r"[|\t]", text[bullet.end() :] if bullet else text)
    text = "\t".join(filter(None, map(one_line, cells)))
    if re.fullmatch(f"{_RULING}*", text) and text != ":":
        text = ""  # a rule, or a heading's underline
    return SheetLine(
        raw.rstrip(), text, bool(bullet), len(raw) - len(raw.lstrip()), len(hashes[1]) if hashes else 0
    )


def labelled(text: str) -> tuple[str, str] | None:
    """As in "Trouble: Owes Money", with a colon, a tab or a dash between."""
    found = re.search("[:：\t]", text) or re.search(SEPARATOR, text)
    return (text[: found.start()].strip(), one_line(text[found.end() :])) if found else None


def heading_words(text: str) -> str:
    match = None if len(text) > 100 or has_escape(text) else _HEADING.fullmatch(text)
    words = bare_words(match[1]) if match else ""
    return words.replace(" ", "") if re.fullmatch(r"(?:\w ){4,}\w", words) else words  # "S K I L L S"


def keyword(text: str) -> tuple[str, str] | None:
    """A known heading or field, and what follows it on the line."""
    if text[:1].islower() and text.endswith(".") and ":" not in text:
        return None  # the end of a sentence
    head, rest = labelled(text) or (text, "")
    if re.fullmatch(f"{_RULING}*", rest) or "(" in head.rpartition(")")[2]:
        head, rest = text, ""
    return (meaning, rest) if (meaning := KEYWORDS.get(heading_words(head))) else None


def points(text: str) -> dict[str, str]:
    """As in "Refresh 3, Fate points: 2" or "Fate points 2/3". Nothing, unless that is the whole line."""
    text = re.sub(r"(?i)(points?:? ?\d+) ?(?:/|of|\(refresh:?) ?(\d+)\)?$", r"\1, refresh \2", text[:101])
    if len(text) > 100 or _POINTS.sub("", text):
        return {}
    found = {KEYWORDS.get(bare_words(label), ""): count for label, count in _POINTS.findall(text)}
    return found if found.keys() <= {"refresh", "fate points"} else {}


def is_aspect_label(label: str) -> bool:
    words = heading_words(label.rstrip("0123456789# "))
    return bool(aspect_role(words)) or words == "relationship" or words.split()[-1:] == ["aspect"]


def may_label_an_aspect(label: str) -> bool:
    """Under a heading of aspects. Anywhere else these mean other things."""
    return is_aspect_label(label) or heading_words(label.rstrip("0123456789# ")) in _ASPECT_LABELS


def is_high_concept(label: str) -> bool:
    return aspect_role(heading_words(label)) == HIGH_CONCEPT


def is_title(text: str) -> bool:
    """With capitals on its longer words, as names and aspects have in the books."""
    words = re.findall(r"[^\W\d_][\w'’]*", text[:200])
    longer = (word for word in words if len(word) > 3 and word not in _SMALL_IN_TITLES)
    return bool(words) and not any(word[0].islower() for word in (words[0], *longer))


def is_name_like(text: str) -> bool:
    is_short = (
        0 < len(text.split(None, LONGEST_NAME)) <= LONGEST_NAME
        and text[0] not in "(["
        and not text[0].islower()
    )
    return is_short and not re.search(r"[:：;\t+\[☐□]|(?<!\b[A-Z][a-z])[.,]$|^\d+$", text)


def countdown(text: str) -> str | None:
    """What follows the word in "Countdown 3" or "Countdown: The Bell ☐☐☐"."""
    match = _COUNTDOWN.fullmatch(text[:300])
    is_sized = match and (":" in text or not match[1] or re.search(r"\d|[\[☐□]|OO", match[1]))
    return (match[1] or " ") if match and is_sized else None


def gear(text: str) -> dict[str, int]:
    """As in "Weapon:2, Armor:1". Nothing, unless that is the whole line."""
    found = [] if _GEAR.sub("", text[:99]) else _GEAR.findall(text[:99])
    return {"weapon" if name.lower() == "weapon" else "armour": int(rating) for name, rating in found}


def is_slot(label: str) -> bool:
    return bool(usual_slot(label)) and not has_escape(label)


def is_consequence(text: str) -> bool:
    """As in "Mild (2)" or "Severe: Lost Eye", which need no heading. "Severe Stare" may be a stunt."""
    label = (labelled(text) or (text, ""))[0]
    name, size = sized(label[:100])
    is_bare = name.isalpha() and (size is not None or label != text)
    return is_slot(name if is_bare else label) and (is_bare or "consequence" in bare_words(label))


def as_label(text: str) -> str:
    return text if has_escape(text) else titled(text)
