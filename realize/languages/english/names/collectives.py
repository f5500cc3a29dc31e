"""Plural names of teams and factions, which take "the" and a plural verb.

>>> collective_kind("Harbor Hawks"), collective_kind("Social Democrats"), collective_kind("Polar Bears")
('team', 'organisation', '')
>>> is_side("Otters"), is_side("Internal Tools", True), is_side("Tom Hawks")
(True, False, False)
"""

import re
from functools import lru_cache

from realize.languages.english.names import gazetteer
from realize.languages.english.names.countries import is_demonym
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_plural, pos
from realize.languages.english.words.noun_kinds import sense

_CLUB_ENDINGS = frozenset("Rovers Wanderers Rangers Harriers Juniors Boys Sports Reserves Ladies Women".split())
_PEOPLES = frozenset(
    "Spaniard Swede Dane Finn Pole Turk Scot Briton Jew Kurd Serb Croat Slovene Slav Tamil Malay Zulu Moor".split()
)
_HOME = re.compile(r"\b(?:Bay|City|County|Creek|Harbou?r|Park|State|Town|Valley|\w+side)\b")
_FOLLOWERS = re.compile(r"[A-Z][a-z]{2,}(?:ists|ians|ites|crats|ids)")


def is_a_people(word: str) -> bool:
    """Whether the word is the plural for a nation or the like: Danes, Venetians."""
    one = word.removesuffix("s")
    coined = len(one) > 6 and one.endswith("an") and one.istitle() and " " not in one and not pos(one.lower())
    return one != word and (
        is_demonym(one)
        or one in _PEOPLES
        or (one.endswith(("an", "ab", "ic")) and "adj" in pos(one))
        or (coined and not dictionary.is_given_name(one) and not dictionary.place(word))
    )


def _nickname(name: str) -> tuple[list[str], str]:
    """The words before a last word that has the shape of a nickname, and that word; or nothing."""
    *before, last = name.split() or [""]
    titled = all(word[0].isupper() or word[0].isdigit() for word in (*before, last) if word)
    personal = before and dictionary.is_given_name(before[0]) and not _has_home(before)
    plural = gazetteer.nickname_kind(last) or is_plural(last.lower())
    return (before, last) if titled and plural and not personal and last not in _CLUB_ENDINGS else ([], "")


def _has_home(before: list[str]) -> bool:
    """Whether the words open with a team's town. One that is a given name too is more likely that: Austin Fox."""
    towns = (" ".join(before[:size]) for size in (1, 2, 3))
    known = any(gazetteer.known(each).kind == "settlement" and not dictionary.is_given_name(each) for each in towns)
    return known or bool(_HOME.search(" ".join(before)))


@lru_cache(maxsize=8192)
def collective_kind(name: str) -> str:
    """The kind of a name that is a team's or a faction's whatever is said of it; else nothing."""
    before, last = _nickname(name)
    if not before or before[0] in ("The", "A", "An"):
        return ""
    listed = gazetteer.nickname_kind(last)
    if listed == "organisation":
        return listed if last != "Greens" or not pos(before[-1].lower()) else ""  # not Mixed Greens
    # Golden Eagles may be birds, Chicken Nuggets are food and Delta Blues is music.
    placed = _has_home(before) or (listed and gazetteer.known(" ".join(before)).kind == "place")
    word = before[0]
    unheard_of = (
        len(before) == 1
        and word != "All"
        and not (pos(word.lower()) or pos(word) or is_demonym(word) or word.endswith("an"))
    )
    placed = placed or (listed and unheard_of and not gazetteer.known(word).article)
    return "team" if placed and listed != "people" and (listed or sense(last.lower()) == "animal") else ""


@lru_cache(maxsize=8192)
def is_side(name: str, team: bool = False) -> bool:
    """Whether the name of a side in a contest, or of a `team`, is such a plural. An office has teams too: Payments."""
    before, last = _nickname(name)
    if not last or before[:1] == ["The"]:
        return False
    meaning = sense(last.lower())
    if gazetteer.nickname_kind(last) or meaning == "animal":
        return True
    if not team:
        return bool(_FOLLOWERS.fullmatch(last))
    named = before and (_has_home(before) or not pos(before[0].lower()))
    worded = (pos(last.lower()) or pos(last[:-1])) and gazetteer.head(name).kind != "company"
    return bool(0 < len(before) < 4 and worded and (named or meaning == "person"))
