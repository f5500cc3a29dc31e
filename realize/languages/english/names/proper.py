"""Names from ids, short names, and what a name tells of its bearer.

>>> read_name("Squeeze_(The_Velvet_Underground_album)")
Name(text='Squeeze', aside='album')
>>> kind_in_name("Noor Rahimi"), kind_in_name("Orla Viaduct"), kind_in_name("Orla Kettle")
('person', 'structure', '')
"""

import re
from functools import lru_cache

from realize.languages.english.names import gazetteer
from realize.languages.english.names.countries import demonym, is_country
from realize.languages.english.names.definite import takes_the
from realize.languages.english.names.gazetteer import is_listed, name_head
from realize.languages.english.names.labels import is_ordinary
from realize.languages.english.names.surnames import is_a_couple, is_personal, surname
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import PREPOSITIONS, is_plural, look_up, pos
from realize.languages.english.words.noun_kinds import listed_kind, sense
from realize.meaning.kinds import is_a, is_named
from realize.meaning.vocabulary import Name

_COMPANY_FORM = re.compile(r",? (?:Inc|Ltd|Limited|LLC|plc|PLC|GmbH|Corp|AG|S\.A)\.?$")


@lru_cache(maxsize=8192)
def read_name(entity: str) -> Name:
    """The name of an entity that has only an id."""
    text = " ".join(entity.replace("_", " ").split()) or repr(entity)
    # Brackets after a space are the user's own words; after an underscore, they tell two pages apart.
    if bracketed := re.fullmatch(r"(.+?)_\(([^()]+)\)", entity):
        name, aside = read_name(bracketed[1]).text, bracketed[2].replace("_", " ")
        noun = _noun_of_aside(aside)
        # A person is no "workshop", so those brackets qualify the fact.
        suits = kind_in_name(name) != "person" or sense(noun) in ("person", "role", "band", "book", "film", "music")
        return Name(name, noun) if noun and suits else Name(f"{name} ({aside})")
    if language := re.fullmatch(r"([A-Z]\S+(?: [A-Z]\S+)?) language", text):
        return Name(language[1], "language")
    # The capital of "The Netherlands" is only that of an id, unlike that of "The Hague".
    loose = text.startswith("The ") and gazetteer.known(text[4:])[:2] in (("the", "country"), ("the", "organisation"))
    return Name(f"t{text[1:]}" if loose else text)


def _noun_of_aside(aside: str) -> str:
    """The common noun in a name's brackets: "album" in "(1973 album)", but nothing in "(New Zealand)"."""
    last = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", aside.rpartition(" ")[2]).lower() if aside[-1:].islower() else ""
    written = aside.rpartition(" ")[2][:1].islower()
    qualifies = not PREPOSITIONS.isdisjoint(aside.split()) or aside.startswith(("former", "acting", "co-"))
    nominal = listed_kind(last.rpartition(" ")[2]) or sense(last) == "role"
    return last if written and nominal and not qualifies and sense(last) != "activity" else ""


def is_company(name: str) -> bool:
    """Whether the name ends in a company's legal form."""
    return bool(_COMPANY_FORM.search(name))


def noun_in_name(name: str) -> str:
    """The common noun that a name itself supplies: "bridge" for Orla Bridge."""
    head = name_head(name)[0]
    return head if is_listed(head, "describing") and " " in name else ""


@lru_cache(maxsize=8192)
def kind_in_name(name: str) -> str:
    """What a name's own shape says of its bearer."""
    if is_country(name):
        return "country"
    if (listed := gazetteer.known(name.partition(", ")[0])).kind:
        return listed.kind * (not listed.doubtful)
    if is_company(name) or " & " in name:
        return "organisation"
    if is_a_couple(name) or re.search(r"^An? |: |^\s*$", name):
        return "thing"  # two people, or a title
    kind = _kind_of_head(name)
    if not (is_named(kind) or kind == "concept") and is_personal(name):
        return "" if _ends_in_a_word(name) else "person"
    return _kind_of_opening(name) or kind or _kind_of_words(name.split())


def _kind_of_head(name: str) -> str:
    """The kind that the head of a name of several words gives, unless it may well be a surname."""
    (head, linked), listed = name_head(name), gazetteer.head(name)
    exact = listed_kind(head) if " " in name else ""
    if not linked and (listed.doubtful or _is_namelike(head)) and _may_end_in_a_surname(name, head):
        return ""
    if listed.article:
        # A novel may be called Silent Valley, but the facts then outweigh the name.
        return exact if is_a(exact, listed.kind) and exact not in ("country", "settlement") else listed.kind
    return (
        exact
        if (linked and exact == "event") or _is_meant(exact, name.split()[-1])
        else "thing" * (exact not in ("", "person"))
    )


def _may_end_in_a_surname(name: str, head: str) -> bool:
    likelier = is_listed(head, "describing") or is_listed(head, "seldom-surname")
    placed = name.count(" ") > 1 or gazetteer.known(name.partition(" ")[0]).kind
    return is_personal(name) or not (likelier or (placed and gazetteer.head(name).article))


def _is_meant(kind: str, last: str) -> bool:
    """Whether a last word for such a kind says what the bearer is. A Paper Moon is no moon."""
    named = is_named(kind) and kind not in ("body", "work", "event")
    return kind != "person" and (last.islower() or named or kind in ("food", "vehicle"))


def _kind_of_opening(name: str) -> str:
    """That of a model, a ship, or a name whose first word is its head."""
    if re.search(r"\d", name) and (model := gazetteer.make(name)):
        return model
    opener = gazetteer.opener(name)
    if opener.kind == "vehicle":
        return opener.kind * name.partition(" ")[0].isupper()
    return "" if gazetteer.head(name).article else opener.kind


def _kind_of_words(words: list[str]) -> str:
    """A team by one of its words, or else a thing if no person could be so called."""
    if any(listed_kind(word.lower().rstrip(".")) == "team" for word in words):
        return "team"
    if words[1:] and is_listed(words[-1], "nickname") and gazetteer.known(" ".join(words[:-1])).kind:
        return "team"
    coded = re.search(r"\d", words[0] + words[-1]) or (len(words) == 1 and words[0].isupper() and len(words[0]) > 2)
    worded = words[1:] and all(map(is_ordinary, words)) and not any(map(_is_namelike, (words[0], words[-1])))
    return "thing" * bool(coded or worded or words[0] in ("The", "the") or (words[-1].islower() and pos(words[-1])))


def _ends_in_a_word(name: str) -> bool:
    """Whether its last word is a common noun that few people are called: Orla Kettle, but not Orla Marsh."""
    noun = (
        dictionary.noun(name.rpartition(" ")[2].lower())
        if ", " not in name and not gazetteer.head(name).doubtful
        else None
    )
    return noun is not None and not noun.namelike and noun.sense not in ("person", "role")


def _is_namelike(word: str) -> bool:
    found = dictionary.noun(word.lower())
    return gazetteer.may_be_given(word) or bool(found and found.namelike)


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
    if not rest or is_a(kind, "work") or re.search(r"\b(?:and|&)\b| - |\"$", rest) or not re.match(r"[A-Z\d]", rest):
        return ""
    return rest if rest.count("(") == rest.count(")") else ""  # a comma in brackets closes itself


def is_plural_name(name: str, kind: str) -> bool:
    """Whether the name takes a plural verb. The Julian Alps are, but Beverly Hills is, and so is the Netherlands."""
    bare = re.sub("^[Tt]he ", "", name)
    listed = gazetteer.known(bare) if gazetteer.known(bare).article else gazetteer.head(bare)
    if listed.plural:
        return kind != "country" and takes_the(bare, kind)
    if kind == "person" or is_a(kind, "organisation"):
        return _is_a_group(bare, kind, bare != name)
    if is_a(kind, "work") or is_a(kind, "place"):
        return False
    return _has_a_plural_head(name, kind) or is_a_couple(name)


def _has_a_plural_head(name: str, kind: str) -> bool:
    """A capital on it leaves that in doubt, except for a people, a food or a species."""
    head = name_head(name)[0]
    word = head.capitalize()
    people = head.endswith("s") and not is_country(word) and (demonym(word) or "adj" in pos(word[:-1]))
    meant = head in name.split() or (kind == "food" == sense(head) and not {"and", "&", "with"} & {*name.split()})
    meant = meant or (name.lower() == head and sense(head) in ("animal", "plant"))  # Bees
    return bool(people or (meant and pos(head) and is_plural(head) and not head.endswith("ics")))


def _is_a_group(name: str, kind: str, has_article: bool) -> bool:
    """Whether a body is named for its members: the Harlby Hawks, The Lanterns."""
    last = name.rpartition(" ")[2]
    if kind == "company" or gazetteer.core(name)[1]:
        return False
    if kind != "person" and is_listed(last, "nickname"):
        return True
    noun = look_up(last.lower())
    of_animals = kind == "team" and noun is not None and noun.sense == "animal"
    return is_plural(last.lower()) and (of_animals or (has_article and not listed_kind(last.lower())))
