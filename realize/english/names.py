"""Names from ids, short names, and the common nouns that data writes with capitals.

>>> read_name("Squeeze_(The_Velvet_Underground_album)")
Name(text='Squeeze', aside='The Velvet Underground album')
>>> surname("Vincent van Gogh"), common("Olive oil"), common("Senior Engineer", title=True)
('van Gogh', 'olive oil', 'senior engineer')
"""

import re
from functools import lru_cache
from typing import NamedTuple

from realize.english.articles import name_head
from realize.english.countries import is_country, is_demonym
from realize.english.kinds import is_a, listed_kind
from realize.english.morphology import PREPOSITIONS, is_plural, pos, verb_form
from realize.english.values import MONTHS

_CAPITALISED = re.compile(r"[A-Z][a-z]+(?:[-/][A-Z]?[a-z]+)*,?")
_SMALL_WORDS = PREPOSITIONS | set(
    "and or non co sci fi semi multi inline both every one two three four five six eight ten twelve".split()
)
_CLUB_ENDINGS = frozenset({"rovers", "wanderers", "rangers", "harriers", "juniors", "boys", "sports", "reserves"})
_JARGON = re.compile(
    r"...(?:ist|ician|ography|ology|ware|making|building|ment|tion|ity)$"
)  # common, though no dictionary has it
_CONSTANT = re.compile(r"(?:[A-Z][a-z]+){2,}|[A-Z]{2,}(?:[_ ][A-Z]{2,})+")  # InStock, FULL_TIME
_CONSTANT_PART = re.compile(r"[A-Z][a-z]+|[A-Z]+")
_PEOPLES = frozenset(
    "Spaniard Swede Dane Finn Pole Turk Scot Briton Jew Kurd Serb Croat Slovene Slav Tamil Malay".split()
)
_PARTICLES = frozenset("van von de der den del della di da du la le al bin ibn ter ten dos das".split())
_SUFFIXES = re.compile(r",? (?:Jr|Sr|II|III|IV|PhD|MD)\.?$")
_COMPANY_FORM = re.compile(r",? (?:Inc|Ltd|Limited|LLC|plc|PLC|GmbH|Corp|AG|S\.A)\.?$")
_TITLES = frozenset("Saint St St. King Queen Prince Princess Pope Lord Lady Sir Dame Emperor Captain Mother".split())
# Where the family name comes first.
_FAMILY_FIRST = frozenset(
    """Wang Li Zhang Liu Chen Yang Huang Zhao Wu Zhou Xu Sun Ma Zhu Hu Guo He Lin Gao Luo Xi Mao Deng Tu Mo Ai
    Kim Park Choi Ban Moon Nguyen Nguyễn Tran Le Ho Aung""".split()
)
_NAME_HEADS = frozenset(
    """airport bridge castle hospital hotel museum stadium monument memorial cathedral church tower building
    university college school institute academy library gallery theatre station park county party festival
    league association society palace lighthouse observatory orchestra river""".split()
)


class Name(NamedTuple):
    """A name as it is said, and what its id had in brackets to tell it from others."""

    text: str
    aside: str = ""


@lru_cache(maxsize=8192)
def read_name(entity: str) -> Name:
    """The name of an entity that has only an id."""
    text = " ".join(entity.replace("_", " ").split()) or entity
    # Brackets after a space are the user's own words; after an underscore, they tell two pages apart.
    if bracketed := re.fullmatch(r"(.+?)_\(([^()]+)\)", entity):
        return Name(read_name(bracketed[1]).text, read_name(bracketed[2]).text)
    if language := re.fullmatch(r"([A-Z]\S+(?: [A-Z]\S+)?) language", text):
        return Name(language[1], "language")
    return Name(text)


def noun_of_aside(aside: str) -> str:
    """The common noun in a name's brackets: "album" in "(1973 album)", but nothing in "(New Zealand)"."""
    last = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", aside.rpartition(" ")[2]).lower() if aside[-1:].islower() else ""
    written = aside.rpartition(" ")[2][:1].islower()
    return last if written and listed_kind(last.rpartition(" ")[2]) else ""


def is_model(name: str) -> bool:
    """Whether a name has the shape of a make and a model number: "Tern 700", "ThinkPad X1"."""
    return bool(re.fullmatch(r"(?!The )[A-Z][A-Za-z-]+ (?:[\w-]+ )*[A-Za-z-]*\d[\w.-]*(?: \w+)?", name))


def is_company(name: str) -> bool:
    """Whether the name ends in a company's legal form."""
    return bool(_COMPANY_FORM.search(name))


def noun_in_name(name: str) -> str:
    """The common noun that a name itself supplies: "bridge" for Orla Bridge."""
    head = name_head(name)[0]
    return head if head in _NAME_HEADS and " " in name else ""


@lru_cache(maxsize=8192)
def kind_in_name(name: str) -> str:
    """What a name's own shape says of its bearer. It never says that it is a person."""
    if is_country(name):
        return "country"
    words = name.partition(", ")[0].split() or [""]
    kind = listed_kind(name_head(name)[0]) if words[1:] else ""
    if kind and kind != "person":
        return kind
    if is_company(name) or " & " in name:
        return "organisation"
    if any(listed_kind(word.lower().rstrip(".")) == "team" for word in words):
        return "team"
    if words[0] in ("Lake", "Mount", "River"):
        return "place"
    impersonal = re.search(r"\d", words[0] + words[-1]) or (words[0].isupper() and len(name) > 2 and not words[1:])
    return "thing" if impersonal or words[0] in ("The", "the") or (words[-1].islower() and pos(words[-1])) else ""


def surname(name: str) -> str:
    """The family name in a person's name, or nothing where its shape leaves that in doubt."""
    words = _SUFFIXES.sub("", name).split()
    if len(words) < 2 or "," in "".join(words) or words[0] in _TITLES | _FAMILY_FIRST or name.endswith(("I", "V", "X")):
        return ""
    start = next((at for at in range(1, len(words) - 1) if words[at].lower() in _PARTICLES), len(words) - 1)
    plain = all(word[0].isupper() and not any(map(str.isdigit, word)) for word in (*words[:start], words[-1]))
    return " ".join(words[start:]) if plain and len(words[-1].rstrip(".")) > 1 else ""


def could_be_personal(name: str) -> bool:
    """Whether a name has the shape of a person's, so that neither "who" nor "which" is safe without more to go on."""
    words = name.split()
    return bool(surname(name)) or (
        1 < len(words) < 4 and all(word.istitle() for word in words) and not kind_in_name(name)
    )


def short_name(name: str, kind: str) -> str:
    """A shorter name that still means the same, or nothing."""
    if kind == "person":
        return surname(name)
    short = name.partition(", ")[0] if qualifier(name, kind) else _COMPANY_FORM.sub("", name)
    return short if short != name else ""


def qualifier(name: str, kind: str) -> str:
    """What follows a comma to place or title the name, and so needs a comma after it: "Texas" in "Waco, Texas"."""
    rest = name.partition(", ")[2]
    if not rest or is_a(kind, "work") or re.search(r"\b(?:and|&)\b", rest) or not re.match(r"[A-Z\d]", rest):
        return ""
    return rest


def is_plural_name(name: str, kind: str) -> bool:
    """Whether the name takes a plural verb."""
    last = name.rpartition(" ")[2]
    if is_a(kind, "organisation") and kind != "company":
        word = last.lower()
        nickname = kind == "team" and last != name and word not in _CLUB_ENDINGS and (pos(word) or pos(last[:-1]))
        return is_plural(word) and not listed_kind(word) and bool(nickname or name.startswith(("The ", "the ")))
    if kind == "person" or is_a(kind, "work") or is_a(kind, "place"):
        return False
    head = name_head(name)[0]
    people = head == "people" or (head.endswith("s") and _names_a_people(head[:-1].capitalize()))
    return people or (head in name.split() and bool(pos(head)) and is_plural(head) and not head.endswith("ics"))


def is_common_phrase(name: str) -> bool:
    """Whether a name is an ordinary phrase with the capital of a page title: "Nuclear fission"."""
    first, _, rest = name.partition(" ")
    return (
        rest.islower() and bool(_CAPITALISED.fullmatch(first)) and not pos(first) and bool(pos(rest.rpartition(" ")[2]))
    )


def _names_a_people(word: str) -> bool:
    return is_demonym(word) or word in _PEOPLES or (word.endswith(("an", "ab", "ic")) and "adj" in pos(word))


@lru_cache(maxsize=8192)
def common(text: str, title: bool = False) -> str:
    """The text without the capitals that only mark the start of a label; with `title`, those of title case too."""
    if _CONSTANT.fullmatch(text) and all(map(_ordinary, parts := _CONSTANT_PART.findall(text))):
        return " ".join(parts).lower()
    words = text.split(" ")
    if words[1:2] == ["by"] and verb_form(words[0].lower()):
        return text[0].lower() + text[1:]
    spans = (" ".join(words[at : at + 2]) for at in range(len(words) - 1))
    if (is_country(text) and text not in ("Turkey", "China")) or any(map(is_country, spans)):
        return text
    capitalised = [word for word in words if _CAPITALISED.fullmatch(word) and not is_demonym(word)]
    # A capital on the first word alone is the label's; more than a few make a name.
    of_label = capitalised == words[:1] or (title and len(capitalised) < 4)
    if not of_label or not all(map(_ordinary, capitalised)):
        return text
    return " ".join(word.lower() if word in capitalised else word for word in words)


def _ordinary(word: str) -> bool:
    """Whether a capitalised word is in the dictionary in lower case."""
    parts = word.lower().rstrip(",").replace("/", "-").split("-")
    return word not in MONTHS and "class" not in parts[1:] and all(map(_is_word, parts))


def _is_word(word: str) -> bool:
    return bool(pos(word) or listed_kind(word) or word in _SMALL_WORDS or _JARGON.search(word))
