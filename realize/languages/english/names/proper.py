"""Names from ids, short names, and what a name tells of its bearer.

>>> read_name("Squeeze_(The_Velvet_Underground_album)")
Name(text='Squeeze', aside='album')
>>> kind_in_name("Noor Rahimi"), kind_in_name("Orla Viaduct")
('person', 'structure')
"""

import re
from functools import lru_cache

from realize.languages.english.names import gazetteer
from realize.languages.english.names.collectives import collective_kind, is_a_people, is_side
from realize.languages.english.names.countries import is_country, is_demonym
from realize.languages.english.names.definite import takes_the
from realize.languages.english.names.gazetteer import name_head
from realize.languages.english.names.labels import NUMBERS, is_ordinary
from realize.languages.english.names.name_shapes import is_adjectival, is_outcome, is_scene, names_its_sort
from realize.languages.english.names.surnames import is_a_couple, is_personal, surname
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import PREPOSITIONS, is_plural, pos
from realize.languages.english.words.noun_kinds import listed_kind, sense
from realize.meaning.kinds import is_a, is_named
from realize.meaning.vocabulary import Name

_COMPANY_FORM = re.compile(r",? (?:Inc|Ltd|Limited|LLC|plc|PLC|GmbH|Corp|AG|S\.A)\.?$")
_REGNAL = re.compile(r"\w+ [IVX]+ of [A-Z]\w+")
_NAME_HEADS = frozenset(
    """airport bridge castle hospital hotel museum stadium monument memorial cathedral church tower building
    university college school institute academy library gallery theatre station park county party festival
    league association society palace lighthouse observatory orchestra river""".split()
)
# Few titles of books or films end in these.
_INSTITUTIONS = frozenset(
    "association authority college commission council department foundation institute ministry trust university".split()
)
_PLACE_HEADS = frozenset(
    "abbey bay beach court forest hall house island lake mill road square street temple valley".split()
)  # surnames too, but less often


@lru_cache(maxsize=8192)
def read_name(entity: str) -> Name:
    """The name of an entity that has only an id."""
    text = " ".join(entity.replace("_", " ").split()) or repr(entity)
    # Brackets after a space are the user's own words; after an underscore, they tell two pages apart.
    if bracketed := re.fullmatch(r"(.+?)_\(([^()]+)\)", entity):
        name, aside = read_name(bracketed[1]).text, bracketed[2].replace("_", " ")
        noun = _noun_of_aside(aside)
        # A person is no "workshop", so those brackets qualify the fact.
        return (
            Name(name, noun)
            if noun and (kind_in_name(name) != "person" or listed_kind(noun) in ("person", "band"))
            else Name(f"{name} ({aside})")
        )
    if re.match(r"(?:I(?:Phone|Pad|Pod|Mac|Tunes|Cloud|OS)|EBay)\b", text):  # a wiki's ids all open with a capital
        text = text[0].lower() + text[1:]
    if language := re.fullmatch(r"([A-Z]\S+(?: [A-Z]\S+)?) language", text):
        return Name(language[1], "language")
    return Name(f"t{text[1:]}" if _has_loose_article(text) else text)


def _has_loose_article(text: str) -> bool:
    """Whether a name's "The" has its capital only for opening a cell: "The Patel family", but not "The Hague"."""
    rest = text.removeprefix("The ")
    if rest == text or not rest[0].isupper():
        return False
    head, listed = gazetteer.head(rest), gazetteer.known(rest)
    if listed.article == "the":
        return listed.kind in ("country", "organisation") or bool(dictionary.place(rest))
    institution = head.kind in ("organisation", "school") and name_head(rest)[0] in _INSTITUTIONS
    return head.article != "" and (rest.rpartition(" ")[2].islower() or (institution and takes_the(rest)))


def _noun_of_aside(aside: str) -> str:
    """The common noun in a name's brackets: "album" in "(1973 album)", but nothing in "(New Zealand)"."""
    last = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", aside.rpartition(" ")[2]).lower() if aside[-1:].islower() else ""
    written = aside.rpartition(" ")[2][:1].islower()
    qualifies = not PREPOSITIONS.isdisjoint(aside.split()) or aside.startswith(("former", "acting", "co-"))
    return (
        last if written and not qualifies and sense(last) != "activity" and listed_kind(last.rpartition(" ")[2]) else ""
    )


def is_company(name: str) -> bool:
    """Whether the name ends in a company's legal form."""
    return bool(_COMPANY_FORM.search(name))


def noun_in_name(name: str) -> str:
    """The common noun that a name itself supplies: "bridge" for Orla Bridge."""
    head = name_head(name)[0]
    return head if head in _NAME_HEADS and " " in name else ""


@lru_cache(maxsize=8192)
def kind_in_name(name: str) -> str:
    """What a name's own shape says of its bearer."""
    if is_country(name):
        return "country"
    first, _, rest = name.partition(", ")
    if (listed := gazetteer.known(first)).kind:
        return "" if listed.doubtful else listed.kind
    words = first.split() or [""]
    if is_company(name) or " & " in name:
        return "organisation"
    if is_a_couple(words):
        return "thing"
    if _REGNAL.fullmatch(first) and dictionary.is_given_name(words[0]):
        return "person"
    if model := gazetteer.model_kind(name):
        return model
    opener = gazetteer.opener(name)
    if opener.kind == "vehicle" and words[0].isupper():
        return "vehicle"
    if collective := collective_kind(name):
        return collective
    if words[1:] == ["Post"] and (is_country(words[0]) or is_demonym(words[0])):
        return "company"  # a postal service, and no newspaper
    kind = _kind_of_head(name, words)
    if not (is_named(kind) or kind == "concept") and is_personal(words if not rest else [*rest.split(), *words]):
        return "person"
    if not kind and len(words) == 2 and not rest and _has_a_doubtful_given_name(*words):
        return "person"
    if kind:
        return kind
    if any(listed_kind(word.lower().rstrip(".")) == "team" for word in words):
        return "team"
    if opener.kind not in ("", "vehicle"):
        return opener.kind
    impersonal = re.search(r"\d", words[0] + words[-1]) or (words[0].isupper() and len(name) > 2 and not words[1:])
    plain = words[-1].islower() and is_ordinary(words[-1])
    worded = words[1:] and all(map(is_ordinary, words)) and not any(map(_is_namelike, (words[0], words[-1])))
    worded = worded and not (len(words) == 2 and gazetteer.is_listed(words[0], "given"))  # Bob Day
    return "thing" if impersonal or plain or worded or words[0] in ("The", "the") else ""


def _kind_of_head(name: str, words: list[str]) -> str:
    """The kind that the head of a name of several words gives, unless it may well be a surname."""
    head, linked = name_head(name)
    listed = gazetteer.head(name)
    if words[0] in ("A", "An") or ": " in name or (sense(head) == "event" and not listed.article and head not in words):
        return "thing"  # a title: A Long Way is no road
    if is_outcome(words[-1]) or is_scene(name) or (is_adjectival(words[0]) and head in words and not takes_the(name)):
        return "thing"
    if head == "line" and listed.article:
        return "concept" if is_personal(words) else "thing"  # a railway or a shipping firm, as the facts show
    if listed.doubtful and not linked:
        likely = (
            head in _NAME_HEADS | _PLACE_HEADS or words[2:] or gazetteer.known(words[0]).kind or is_demonym(words[0])
        )
        if is_personal(words) or not likely:
            return ""
    if listed.article:
        # A novel may be called Silent Valley, but the facts then outweigh the name.
        exact = listed_kind(head)
        return exact if is_a(exact, listed.kind) and exact not in ("country", "settlement") else listed.kind
    kind = listed_kind(head) if words[1:] else ""
    if kind == "person" or (_is_namelike(head) and not linked and head not in _NAME_HEADS | _PLACE_HEADS):
        return ""
    if len(words) == 2 and head not in _NAME_HEADS and words[1].istitle() and _is_namelike(words[0]):
        return "" if _is_namelike(head) or not is_named(kind) else kind
    # A "Paper Moon" is no moon.
    literal = head in words or kind in ("", "food", "vehicle") or (is_named(kind) and kind not in ("body", "work"))
    return kind if literal else "thing"


def _has_a_doubtful_given_name(first: str, last: str) -> bool:
    """Whether a word or a place opens a person's name, as what follows is only a surname: Virginia Woolf."""
    if not gazetteer.may_be_given(first) or not last.istitle() or gazetteer.known(last).article:
        return False
    unknown = not pos(last.lower()) and last.isalpha() and sense(first.lower()) not in ("food", "substance", "time")
    return unknown or _is_namelike(last)


def _is_namelike(word: str) -> bool:
    found = dictionary.noun(word.lower())
    return dictionary.is_given_name(word) or bool(found and found.namelike)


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
    if kind in ("thing", "organisation") and is_a_couple(name.split()):
        return True
    last = name.rpartition(" ")[2]
    bare = re.sub("^[Tt]he ", "", name)
    listed = gazetteer.known(bare)
    # The Julian Alps are, but Beverly Hills is, and so is the Solomon Islands.
    if (listed if listed.article else gazetteer.head(bare)).plural and kind != "country" and takes_the(bare, kind):
        return True
    if kind in ("team", "organisation") and (collective_kind(bare) or (kind == "team" and is_side(bare, True))):
        return True
    if kind == "person" or (is_a(kind, "organisation") and kind != "company"):  # The Lanterns
        return (
            bare != name and is_plural(last.lower()) and not gazetteer.core(name)[1] and not listed_kind(last.lower())
        )
    sort = names_its_sort(bare, kind) if kind == "product" else kind == "food" and sense(last.lower()) == "food"
    sort = sort and not dictionary.noun(last.lower())  # rooibos is no plural
    if sort and is_plural(last.lower()) and not gazetteer.core(name)[1] and not {"and", "&", "with"} & {*name.split()}:
        return True
    if is_a(kind, "work") or is_a(kind, "place"):
        return False
    if kind in ("", "thing") and last in ("Brothers", "Sisters"):
        return True
    if kind == "thing" and bare != name and len(bare.split()) < 3 and bare.istitle() and is_plural(last.lower()):
        # With nothing to show a title, it is more likely a group. The Willows and The Three Tuns are houses.
        return sense(last.lower()) in ("person", "animal", "product") and bare.split()[0].lower() not in NUMBERS
    head = name_head(name)[0]
    people = head == "people" or is_a_people(head.capitalize())
    return people or (head in name.split() and bool(pos(head)) and is_plural(head) and not head.endswith("ics"))
