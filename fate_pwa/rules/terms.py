"""What French, German, Spanish, Portuguese, Italian and Polish sheets call skills, tracks, slots and aspects.

Terms are written as `bare_words` gives them, in that order of languages.
"""

import re
from collections.abc import Mapping
from functools import cache

from .shown_names import folded

# Where editions have different keys for one skill, the keys are listed together.
_SKILLS = {
    "Academics Scholarship": "etudes, academique, bildung, akademisches wissen, gelehrsamkeit, academicas, "
    "academicismo, conocimiento academico, estudos, academicos, istruzione, accademiche, wyksztalcenie",
    "Art Performance": "arts, kunst, arte, artes, sztuka",
    "Athletics": "athletisme, athletik, sportlichkeit, atletismo, atletica, atletyka, wysportowanie",
    "Burglary": "cambriolage, diebeskunste, einbruch, robar, robo, latrocinio, roubo, furto, scasso, "
    "wlamanie, wlamania, wlamywanie, kradziez",
    "Contacts Contacting": "relations, kontakte, contactos, contatos, contatti, kontakty",
    "Crafts Craftsmanship Engineering": "metiers, artisanat, ingenierie, handwerk, technik, maquinas, "
    "artesania, ingenieria, oficios, engenharia, artigianato, ingegneria, rzemioslo, technika",
    "Deceive Deceit": "tromperie, tauschung, tauschen, enganar, engano, enganacao, raggirare, ingannare, "
    "inganno, oszustwo, oszukiwanie",
    "Drive Driving": "conduite, conduire, fahren, conducir, conduccion, conducao, dirigir, guidare, guida, "
    "prowadzenie, prowadzenie pojazdow",
    "Empathy": "empathie, empatia",
    "Endurance": "ausdauer, aguante, resistencia, resistenza, wytrzymalosc",
    "Fight": "combat, combattre, kampfen, kampf, pelear, pelea, luchar, lucha, lutar, luta, combattere, "
    "combattimento, walka",
    "Fists": "poings, bagarre, fauste, faustkampf, punos, punhos, briga, pugni, rissa, piesci, bijatyka",
    "Gambling": "jeu, glucksspiel, juego, jogo, gioco d azzardo, hazard",
    "Intimidation": "einschuchtern, einschuchterung, intimidacion, intimidar, intimidacao, intimidire, "
    "intimidazione, zastraszanie",
    "Investigate Investigation": "enquete, nachforschung, nachforschen, ermitteln, investigar, "
    "investigacion, investigacao, investigare, indagare, sledztwo, dochodzenie",
    "Leadership": "commandement, fuhrung, anfuhren, liderazgo, lideranca, comando, przywodztwo, dowodzenie",
    "Lore": "erudition, savoir, connaissances, wissen, saber, conocimientos, conhecimentos, conhecimento, "
    "conoscenze, conoscenza, sapere, wiedza",
    "Might": "puissance, kraft, starke, fuerza, forca, forza, sila, krzepa",
    "Mysteries": "mysteres, mysterien, misterios, misteri, tajemnice",
    "Notice Alertness": "observation, perception, vigilance, wahrnehmung, aufmerksamkeit, percepcion, "
    "alerta, percepcao, prontidao, percezione, osservare, allerta, spostrzegawczosc, percepcja, czujnosc",
    "Physique": "kraft, fisico, vigor, prestanza, kondycja, tezyzna, tezyzna fizyczna, sprawnosc",
    "Pilot": "pilotage, fliegen, pilotar, pilotagem, pilotare, pilotaz",
    "Provoke": "provocation, intimidation, provozieren, provocar, provocacao, provocare, prowokacja, "
    "prowokowanie",
    "Rapport": "sociabilite, charisma, carisma, comunicacao, influenzare, relacje, porozumienie, charyzma",
    "Resources": "ressources, ressourcen, recursos, risorse, zasoby",
    "Science": "sciences, wissenschaft, ciencia, ciencias, scienza, scienze, nauka",
    "Shoot Guns": "tir, armes a feu, schiessen, schusswaffen, disparar, armas de fuego, atirar, "
    "armas de fogo, sparare, armi da fuoco, strzelanie, bron palna",
    "Sleight_of_Hand": "escamotage, fingerfertigkeit, juego de manos, prestidigitacao, rapidita di mano",
    "Stealth": "discretion, furtivite, heimlichkeit, sigilo, furtividade, furtivita, skradanie, "
    "skradanie sie, ukrywanie",
    "Survival": "survie, uberleben, supervivencia, sobrevivencia, sopravvivenza, przetrwanie",
    "Weapons": "armes, armes blanches, waffen, nahkampfwaffen, armas, armas brancas, armi, bron biala",
    "Will Resolve": "volonte, wille, entschlossenheit, voluntad, vontade, determinacao, volonta, wola, "
    "sila woli",
    "Careful": "soigneux, prudent, sorgfaltig, cauto, cuidadoso, attento, prudente, ostroznie, ostrozny",
    "Clever": "astucieux, scharfsinnig, ingenioso, esperto, ingegnoso, astuto, sprytnie, sprytny",
    "Flashy": "flamboyant, tollkuhn, llamativo, estiloso, appariscente, vistoso, efektownie, efektowny",
    "Forceful": "puissant, kraftvoll, vigoroso, forte, poderoso, potente, energico, silowo, silny",
    "Quick": "rapide, flink, rapido, agil, veloce, szybko, szybki",
    "Sneaky": "sournois, tuckisch, furtivo, sorrateiro, subdolo, elusivo, podstepnie, podstepny, skrycie",
}
# An English sheet may mean a skill of its own by these, so they count only beside other terms.
ALSO_ENGLISH = frozenset(
    "arts relations combat hazard erudition saber puissance observation perception vigilance vigor "  # noqa: SIM905
    "provocation intimidation charisma sciences discretion prudent flamboyant forte pilotage".split()
)
# Tables often give a skill these names. They are trusted only where it has left the list.
_ENGLISH_RENAMES = {
    "Fists Fight": "brawl, brawling, unarmed, fisticuffs, martial arts, fighting, fight",
    "Weapons Fight": "melee, melee weapons, blades",
    "Guns Shoot": "firearms, shooting, shoot, ranged, marksmanship, archery",
    "Endurance Physique": "stamina, toughness, constitution, fortitude, physique",
    "Resolve Will": "willpower, will, resolve, nerve",
    "Alertness Notice": "awareness, perception, notice, alertness",
    "Athletics": "agility, acrobatics",
    "Might": "strength",
    "Drive Driving": "driving, drive, vehicles",
}
# How words begin that describe a defence, though they aren't a skill's name.
_STEMS = {
    "Athletics": "dodg|evad|evasi|ducking|acrobat|athletic|defen[dcs]|esquiv|ausweich|schiva|unik(?:i|a|$)",
    "Fight": "fight|brawl|melee|combat|parry|sword|wrestl",
    "Will": "courage|bravery",
}
_TRACKS = {
    "physical": "health, physique, sante, korperlich, korperlicher, gesundheit, fisico, salud, saude, "
    "salute, fizyczna, fizyczny, zdrowie",
    "mental": "composure, mentale, geistig, geistiger, compostura, psychiczna, psychiczny, mentalna, "
    "mentalny",
    "social": "sozial, sozialer, sociale, spoleczna, spoleczny",
    "stress": "estres, estresse, presja, stres",
}
_SLOTS = {
    "mild": "legere, leicht, leichte, leve, suave, lieve, lagodna, lekka, drobna",
    "moderate": "moderee, mittel, mittlere, moderada, moderata, moderato, umiarkowana, srednia",
    "severe": "grave, schwer, schwere, severa, powazna, ciezka, dotkliwa",
    "extreme": "extrem, extrema, estrema, ekstremalna",
}
_ROLES = {
    "high_concept": "high concept, concept, concept general, konzept, kernkonzept, concepto, "
    "concepto principal, conceito, conceito principal, concetto, concetto base, koncept, koncepcja, "
    "koncepcja postaci, glowny koncept",
    "trouble": "trouble, probleme, dilemma, problem, complicacion, problema, dificuldade, klopot, utrapienie",
}
# Said of a character who can take no consequence at all. Each language's hint quotes one.
NO_SLOTS = frozenset(
    "no slots, aucun emplacement, keine felder, sin espacios, sem espacos, nessuno spazio, "  # noqa: SIM905
    "brak miejsc".split(", ")
)
_TABLES = {"role": _ROLES, "skill": _SKILLS, "rename": _ENGLISH_RENAMES, "track": _TRACKS, "slot": _SLOTS}


def bare_words(text: str) -> str:
    """Letters alone, for matching whatever the case, accents and punctuation."""
    return " ".join(re.findall(r"[^\W\d_]+", folded(text)))


def skills_called(name: str) -> list[str]:
    """The keys that a name in another language can mean."""
    return _index("skill").get(bare_words(name), [])


def names_of(key: str) -> list[str]:
    """A skill's names in other languages, but for those that are English words too."""
    return [term for term, keys in _index("skill").items() if key in keys and term not in ALSO_ENGLISH]


def skills_renamed(name: str) -> list[str]:
    """The keys that a table may have given this name."""
    return [*skills_called(name), *_index("rename").get(bare_words(name), [])]


def skills_described(text: str, listed: Mapping[str, str]) -> set[str]:
    """The keys that a phrase such as "Pelear sucio" mentions. `listed` has the table's name for each key."""
    words = bare_words(text).split()
    found = {key for key, stems in _STEMS.items() if any(re.match(stems, word) for word in words)}
    own = {bare_words(name): key for key, shown_as in listed.items() for name in (key, shown_as)}
    while words:  # the longest name first: "armas de fuego" aren't "armas"
        for length in range(len(words), 0, -1):
            name = " ".join(words[:length])
            if keys := [own[name]] if name in own else skills_renamed(name):
                break
        found.update(keys)
        del words[:length]
    return found


def aspect_role(label: str) -> str:
    """The role of a high concept or a trouble, from its label. Nothing for any other."""
    return next(iter(_index("role").get(bare_words(label), [])), "")


def harm_words(name: str) -> list[str]:
    """A track's or slot's name in English: "Estrés físico" is stress, physical. Health is physical too."""
    known = _index("track") | _index("slot")
    return [known.get(word, [word])[0] for word in bare_words(name).split()]


@cache
def _index(table: str) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for keys, terms in _TABLES[table].items():
        for term in terms.split(", "):
            index.setdefault(term, []).extend(key.replace("_", " ") for key in keys.split())
    return index
