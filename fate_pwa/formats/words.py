"""Other people's text: markup, letter case, signs, and the labels of sheets in several languages."""

import html
import re
import unicodedata

from fate_pwa.rules.edition import load_edition

DASHES = "\\-‐‑‒–—―−﹣－"  # for a character class
NUMBER = rf"[+＋{DASHES}]?\d{{1,9}}"

_BLOCKS = "p|div|li|ul|ol|h[1-6]|tr|table|blockquote|pre|hr|section|article|dl|dt|dd|details|summary"
_INLINE = (
    "a|b|i|u|s|em|strong|span|font|img|code|sub|sup|small|big|mark|del|ins|strike|center|td|th|tbody|thead"
    "|html|head|body|title|figure|figcaption|script|style|svg|iframe|video|audio"
)
_UNSEEN = re.compile(r"<(script|style)\b[^<>]*+>[^<]*+</\1\s*>|<!--[^<>]*-->|<!doctype[^<>]*>", re.I)
_BREAK = re.compile(rf"<br\b[^<>]*+>|(?:</?(?:{_BLOCKS})(?:\s[^<>]*+)?/?>\s*+)+", re.I)
# "<Unknown>" is somebody's text, so a tag has a known name, an attribute or a slash.
_TAG = re.compile(rf"<(?:(?:{_INLINE})(?:\s[^<>]*+)?/?|/[a-z][\w:-]*+\s*|[a-z][^<>=]*+=[^<>]*+)>", re.I)
_FOUNDRY_LINK = re.compile(r"@\w{1,20}\[[^\[\]]*+\]\{([^{}]*+)\}")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-f]{1,6}|[a-z][a-z0-9]{1,30});", re.I)
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff]")
_SMALL_WORDS = {"of", "and", "the", "or", "to", "in", "de", "des", "du", "di", "da", "do", "del", "e", "und"}

LABELS = {
    "aspects": "aspects, aspectos, aspekte, aspekty, aspetti, aspect'ler, аспекты",
    "skills": "skills, approaches, habilidades, competences, approches, fertigkeiten, methoden, abilita, "
    "approcci, pericias, abordagens, estilos, umiejetnosci, навыки",
    "stunts": "stunts, powers, proezas, prouesses, facanhas, talenti, sztuczki, stunt'lar, трюки",
    "consequences": "consequences, conditions, consecuencias, consequencias, konsequenzen, conseguenze, "
    "konsekwecje, konsekwencje, consequence'lar, последствия",
    "stress": "stress, estres, estresse, presja, стресс",
    "fate points": "fate points, fate punkte, points fate, points de destin, puntos de destino, "
    "pontos de destino, punti fato, punti fate, punkty losu, fate puanları",
    "refresh": "refresh, erholungsrate, recuperacion, recarga, restauration",
    "credits": "credits, creditos, source",
}


def unmarked(text: str) -> str:
    """HTML as plain text. This is for reading, not for safety: every page escapes what it shows."""
    text = _BREAK.sub("\n", _UNSEEN.sub("", text))
    text = _FOUNDRY_LINK.sub(r"\1", _TAG.sub("", re.sub("(?i)</t[dh]>", "\t", text)))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def one_line(text: str) -> str:
    return " ".join(text.split())


def folded(text: str) -> str:
    """Words alone, for matching whatever the case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", text.replace("ı", "i").casefold())
    return " ".join(re.findall(r"[^\W\d_]+", re.sub("[\u0300-\u036f]", "", letters)))


MEANINGS = {folded(label): meaning for meaning, labels in LABELS.items() for label in labels.split(",")}


def meaning_of(label: str) -> str:
    """What the first known word of a label stands for, as in "Stunts & Extras"."""
    words = folded(label).split()[:12]
    phrases = (" ".join(words[start : start + size]) for start in range(len(words)) for size in (3, 2, 1))
    return next((MEANINGS[phrase] for phrase in phrases if phrase in MEANINGS), "")


def titled(label: str) -> str:
    """A label in one case throughout gets a title's capitals. Mixed case and acronyms were meant."""
    is_acronym = label.isupper() and len(label) <= 3 and label.title() not in load_edition().skills
    if is_acronym or not (label.isupper() or label.islower()):
        return label
    return re.sub(
        r"[^\s(/-]+",
        lambda word: word[0] if word.start() and word[0] in _SMALL_WORDS else word[0].capitalize(),
        label.lower(),
    )


def number_in(text: str) -> int | None:
    """The whole of `text` as a number, with any kind of sign."""
    text = "".join(text.split())
    if not re.fullmatch(NUMBER, text):
        return None
    digits = int(re.sub(r"\D", "", text))
    return -digits if re.match(f"[{DASHES}]", text) else digits


def sized(label: str) -> tuple[str, int | None]:
    """A consequence's name and size, from "Mild", "2: Mild" or "mild consequence (ANY) (-2)"."""
    size = re.search(
        rf"^{NUMBER}\b|[(\[] ?{NUMBER} ?(?:shifts?)?[)\]]|(?<= )[+{DASHES}]?[2468]$", label, re.I
    )
    name = label.replace(size[0], " ", 1) if size else label
    name = one_line(re.sub(r"(?i)\bconsequences?\b|\(any\)", " ", name))
    name = re.sub(f"^[ :.{DASHES}]+|[ :{DASHES}]{{1,9}}$", "", name).lower()
    return name, int(re.sub(r"\D", "", size[0])) if size else None
