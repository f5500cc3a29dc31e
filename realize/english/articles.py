"""The indefinite article by sound, and the definite one before the names that take it.

>>> [indefinite(each) for each in ("hour", "union", "8-lane road", "MRI scanner", "NATO base")]
['an', 'a', 'an', 'an', 'a']
>>> takes_the("University of Leeds", "school"), takes_the("Leeds University", "school")
(True, False)
"""

import re
import unicodedata

from realize.english.kinds import is_a, lineage, listed_kind
from realize.english.morphology import pos

_SILENT_H = re.compile(r"h(?:our(?!i)|onest|onou?r|onorar|eir|ors\b)")
_SOUNDS_LIKE_YOU = re.compile(
    r"eu(?!ler)|ewe|on(?:ce|e)\b|oui|uni(?![dmn])|uni(?:di|mo)|unani|u[bfkrstv][aeiou]|unesco|uefa|ukr|ugand|ulu|uy"
)
# Capitals that are said as a word begin like one: a consonant or an onset, a vowel, and more.
_SAID_AS_WORD = re.compile(r"(?:[FHLMNRS]|S[CHKLMNPTW]|F[LR])[AEIOU][A-Z]*[AEIOUY][A-Z]*|[A-Z]{1,3}[AEIOU][A-Z]{2,}")
_SHORT_WORDS = frozenset("RAM ROM LAN SIM SAM HUD MAC RIB NAS SAN FAT SOAP MOOC".split())
_SPELT_OUT = frozenset("FAA FIA SAE SEO NAACP HIV LED SUV RAF FAQ NCAA MOU ROI SOE FOI".split())

_ALWAYS = frozenset(
    """Netherlands Philippines Bahamas Maldives Gambia Seychelles Comoros Congo Vatican Alps Andes Himalayas Pyrenees
    Balkans Sahara Arctic Antarctic Caribbean Mediterranean Atlantic Pacific Thames Nile Danube Rhine Seine Ganges
    Bronx Midlands Cotswolds Azores Americas Louvre Pentagon Kremlin Moon Sun Bundesliga Eredivisie Renaissance
    World Internet Riksdag Bundestag Knesset Duma Bastille Rijksmuseum
    USA US U.S. U.S.A. UK U.K. UAE USSR EU UN BBC CIA FBI NHS RAF NBA NFL NHL IMF WHO FAA FDA ACM IEEE Euro""".split()
) | {
    "United States of America",
    "Middle East",
    "Far East",
    "Ivory Coast",
    "Milky Way",
    "White House",
    "Middle Ages",
    "Black Forest",
    "Open University",
    "World Wide Web",
    "Eiffel Tower",
}
# Heads that take the article, whether they end the name or have an "of" after them.
_HEADS = frozenset(
    """republic kingdom states emirates union empire dynasty federation confederation commonwealth nations islands
    isles river sea ocean desert peninsula canal gulf strait channel mountains highlands valley coast delta basin
    region district dales museum gallery library institute institution academy association society party council
    committee commission agency authority administration department ministry government parliament assembly senate
    congress foundation trust league conference army navy force forces corps guard regiment fleet service board
    bureau office laboratory observatory corporation company group system orchestra philharmonic medal prize award
    trophy cup championship championships games olympics festival war revolution rebellion crusade act treaty
    monument memorial building hotel theatre theater centre center arena tunnel movement period age era diet
    zone estuary
    institutes wars exchange liga gala fair lecture exhibition summit marathon parade forum symposium
    legislature community collection expedition programme telescope battlefield""".split()
)
_OF_HEADS = frozenset(
    """order legion bank court chamber faculty siege invasion bombing duchy principality diocese arrondissement
    firth canton isle cape monarchy federal flag coat cabinet""".split()
)
_LONG_HEADS = frozenset({"bridge", "tower", "dam", "stadium", "house"})  # London Bridge, but the Golden Gate Bridge
_FOREIGN_HEADS = frozenset(
    """Accademia Académie Academia Università Université Universidad Universidade École Museo Musée Museu Instituto
    Istituto Institut Teatro Théâtre Estadio Estádio Stadio Stade Palazzo Palais Biblioteca Galleria Copa Coppa
    Campeonato""".split()
)
_EPONYMOUS = frozenset("effect theorem test limit law equation principle process method constant scale".split())
_PERIODICALS = frozenset(
    "journal proceedings annals bulletin courier herald tribune gazette telegraph observer chronicle examiner".split()
)
_THE_TYPES = frozenset({"river", "sea", "ocean", "desert", "canal", "mountain range", "newspaper", "species"})
_BINOMIAL = re.compile(r"[A-Z][a-z]+ [a-z]+(?:us|a|um|is|i|ae|ens|o|es)")
_SHIP_PREFIX = re.compile(r"(?:H[A-Z]{0,2}MS|HM[A-Z]{1,2}S|USS|RMS|M[SV]|SS|Apollo|Soyuz) ")
_DATED = re.compile(r"(?:1[89]|20)\d\d(?:[-–/]\d+)? \w+ \w")  # the 1986 World Cup
_LINKS = frozenset({"of", "for", "in", "at", "on"})


def indefinite(phrase: str) -> str:
    """ "a" or "an", by how the phrase is pronounced."""
    plain = unicodedata.normalize("NFKD", phrase).encode("ascii", "ignore").decode()
    if number := re.match(r"\W*(\d[\d,]*)", plain):
        digits = number[1].replace(",", "")
        # Eleven and eighteen lead a group of two digits, or a year.
        teens = digits[:2] in ("11", "18") and (len(digits) % 3 == 2 or len(number[1]) == 4)
        return "an" if digits[0] == "8" or teens else "a"
    word = next(iter(re.findall(r"[A-Za-z]+", plain)), "")
    if letters := re.match(r"[A-Z]+(?![a-z])|[a-z](?![a-z])", word):
        said = letters[0] in _SHORT_WORDS or (letters[0] not in _SPELT_OUT and _SAID_AS_WORD.fullmatch(letters[0]))
        if not said and not (len(word) > 3 and pos(word.lower())):
            return "an" if word[0].upper() in "AEFHILMNORSX" else "a"
    word = word.lower()
    if word and not re.search("[aeiouy]", word):
        return "an" if word[0] in "fhlmnrsx" else "a"
    vowel = word.startswith(tuple("aeiou")) and not _SOUNDS_LIKE_YOU.match(word)
    return "an" if vowel or _SILENT_H.match(word) or word.startswith(("xb", "ytt")) else "a"


def name_head(name: str) -> tuple[str, bool]:
    """The head word of a name, in lower case, and whether a preposition follows it."""
    words = name.partition(", ")[0].split() or [""]
    for at in range(1, len(words) - 1):
        if words[at] in _LINKS:
            return words[at - 1].lower(), True
    return words[-1].lower().rstrip("."), False


def takes_the(name: str, kind: str = "", noun: str = "") -> bool:
    """Whether a name that has no article of its own needs "the". `noun` is its bearer's type."""
    words = name.partition(", ")[0].split()
    if (
        not words
        or kind == "person"
        or name[0].islower()
        or words[0] in ("The", "A", "An", "La", "Le")
        or (words[0].endswith(("'s", "’s")) and words[0][:-2] not in ("People", "Women", "Men", "Children"))
    ):
        return False
    head, linked = name_head(name)
    if head in _PERIODICALS and len(words) > 1:
        return True
    if is_a(kind, "work") or ": " in name or name.endswith(("County Council", "City Council", "Borough Council")):
        return False
    if (noun in _THE_TYPES and not _BINOMIAL.fullmatch(name)) or (
        kind == "vehicle" and words[1:] and listed_kind(head) != kind and not _SHIP_PREFIX.match(name)
    ):
        return True
    if words[0] in _FOREIGN_HEADS and len(words) > 1:
        return True
    if words[-1] in _EPONYMOUS or words[0] in ("Doctor", "Master", "Bachelor"):
        return words[-1] in _EPONYMOUS
    if head == "people":
        return "adj" not in pos(words[0]) | pos(words[0].lower())  # the Igorot people, but Welsh people
    if head == "church":
        return linked or (kind != "" and not is_a(kind, "place")) or "adj" in pos(words[-2] if words[1:] else "")
    if name in _ALWAYS or (kind in ("", "thing", "event") and _DATED.match(name)):
        return True
    if linked and (head in _OF_HEADS or listed_kind(head) not in ("", "food", "organism", "thing")):
        return True
    if (
        len(words) == 1
        or kind == "settlement"
        or (kind == "company" and head not in ("company", "corporation", "group"))
    ):
        return False
    if words[-1] == head and words[0].istitle() and {"organisation", "place", "event"} & {*lineage(listed_kind(head))}:
        return True  # the Wales national team, the Leeds urban area
    if (head == "games" and is_a(kind, "organisation")) or words[-2] in ("&", "and"):
        return False
    return (
        head in _HEADS
        or (words[0] == "River" and not is_a(kind, "organisation"))
        or (head in _LONG_HEADS and len(words) > 2)
    )
