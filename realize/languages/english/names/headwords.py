"""Whether the head word of a name calls for "the", where nothing else settles it.

>>> [by_head(name, "", gazetteer.head(name)) for name in ("Orla Valley", "Orla Park", "Danish Crown")]
[True, False, True]
"""

import re

from realize.languages.english.names import gazetteer
from realize.languages.english.names.countries import is_country, is_demonym
from realize.languages.english.names.gazetteer import Listing
from realize.languages.english.names.name_shapes import is_a_study, is_adjectival, is_plain
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import look_up, pos
from realize.languages.english.words.noun_kinds import listed_kind, sense
from realize.meaning.kinds import is_a

SIDES = frozenset("North South East West Northern Southern Eastern Western Main".split())
_TOWN = re.compile(
    r".{2,}(?:by|ton|ham|ford|bury|borough|burgh|field|mouth|pool|wich|wick|ley|ville|chester|stead|mere)"
)
_COMPOUND = re.compile(
    r"[A-Z].{2,}(?:[^o]oper|halle|museum|theater|kirche|gebouw|stadion|Arena|brücke|turm|orchester|philharmonie"
    r"|galerie|bibliothek|liga|-Pokal)"
)
_DESCRIPTIVE = frozenset(
    """Blue Botanic Botanical Civic Community Corn County Crown General Golden Great Long Municipal Parish Red Round
    Village White""".split()
)
_ONE_OF_A_KIND = frozenset("organisation structure place country role event work award artwork".split())


def by_head(name: str, kind: str, head: Listing) -> bool:
    words, linked = gazetteer.core(name)
    last = words[-1].lower()
    if last == "people" and words[1:]:
        return words[0].istitle() and "adj" not in pos(words[0]) | pos(
            words[0].lower()
        )  # the Igorot people, but Welsh people
    if linked:
        if last == "friends":
            return True
        if head.kind == "company" and head.article == "bare":
            return False
        of = name.startswith(" ".join((*words, "of ")))
        named = listed_kind(last) not in ("", "food", "organism", "thing") and not is_a_study(name, last)
        return (of and named) or (bool(head.article) and (of or head.article != "bare" or head.kind == "school"))
    compound = len(words) < 3 and any(_COMPOUND.fullmatch(word) and not pos(word.lower()) for word in words)
    if compound and not head.article and kind not in ("settlement", "company", "team"):
        return True  # the head ends a German or Dutch word: the Semperoper, the Staatsoper Berlin
    if len(words) == 1 and last.endswith("lands") and gazetteer.is_head(last):
        return kind not in ("settlement", "company")  # the Lowlands
    if len(words) < 2 or kind == "settlement" or words[-2] in ("&", "and"):
        return False
    if words[-1].islower() and words[-1].isalpha():
        return _by_plain_head(words, head)
    if last == "games" and kind == "event":
        return True  # more often they are a publisher
    if last == "post" and kind == "company" and (is_country(words[0]) or is_demonym(words[0])):
        return False  # a postal service
    if not _suits(head, kind) or (last == "line" and not _is_railway(words, kind)):
        return False
    first = words[0]
    grand = gazetteer.opener(name).article == "grand" or is_demonym(first)
    if len(words) == 2 and first in SIDES and head.kind == "structure" and not head.doubtful and last != "station":
        return True  # the Eastern Depot
    if len(words) == 2 and first in SIDES and last in ("province", "shore", "ward", "gate", "tower"):
        return True
    if (
        len(words) == 2
        and first in _DESCRIPTIVE
        and (head.kind == "structure" or last in ("garden", "gardens", "route"))
    ):
        return kind != "company"
    if head.article == "untowned":
        return grand or not opens_with_town(words)
    if head.article == "ordinary":
        return grand or (is_plain(words) and not opens_with_town(words))
    if head.article == "grand" and head.kind == "company":
        return grand and len(words) > 2  # the British Broadcasting Corporation
    if head.article == "grand":
        return (grand and (kind != "company" or first in ("National", "World"))) or _is_grand(words, kind)
    if head.article == "bare":
        whole = len(words) == 2 and gazetteer.is_head(" ".join(words))  # the Town Hall is no name at all
        whole = whole and head.kind not in ("concept", "company")
        return whole or (first in ("Royal", "National") and head.kind in ("school", "structure"))
    return head.article == "the" or (not head.article and _is_described(words, kind, grand))


def _is_described(words: tuple[str, ...], kind: str, grand: bool) -> bool:
    """Whether a name is a description in capitals, of a head that no list has: the Great Bath, the Italian State."""
    found = look_up(words[-1].lower())
    if not found or not found.counted or kind in ("company", "band", "team") or is_a(kind, "product"):
        return False
    if found.sense == "vehicle":
        return len(words) > 2 and not is_plain(words) and not words[-1].endswith("s")
    exalted = grand or words[0] in ("Great", "Holy", "Sacred")
    return exalted and words[-1] not in ("Site", "Landmark") and (found.sense in _ONE_OF_A_KIND or words[-1] == "Crown")


def _by_plain_head(words: tuple[str, ...], head: Listing) -> bool:
    """A name before a common noun: the Voyager program, but Harlby railway station, English law and a PCR test."""
    last = words[-1]
    one_of_many = is_adjectival(words[0]) and (head.kind in ("structure", "book") or not head.article)
    if one_of_many and sense(last) != "organisation":
        return last == "state" or head.plural  # a Roman road
    if head.article and head.article != "the":
        return False
    if head.article:
        return head.kind != "concept" or not (last == "test" and words[-2].isupper())
    if last in ("brothers", "sisters"):
        return not pos(words[0].lower()) or len(words) == 2  # the Wright brothers
    found = dictionary.noun(last)
    return bool(found and found.counted and words[0].istitle()) and sense(last) in ("organisation", "place", "event")


def _suits(head: Listing, kind: str) -> bool:
    """Whether the head says what the bearer is. A firm called Blue Ocean is no ocean, nor is Orla Games a contest."""
    if kind in ("company", "band"):
        return is_a(head.kind, "organisation") or head.kind in ("structure", "book")
    if is_a(kind, "organisation"):
        return not (head.kind == "event" and head.plural) and not (kind == "team" and head.kind == "place")
    return not (is_a(kind, "organism") or kind == "food")


def _is_railway(words: tuple[str, ...], kind: str) -> bool:
    """Whether a Line is a railway, named for where it runs, and no shipping firm."""
    first = words[0]
    placed = gazetteer.known(first).kind or gazetteer.known(f"{first}s").kind or gazetteer.is_head(first)
    plain = len(words) > 2 or placed or pos(first.lower())
    return not is_a(kind, "organisation") and bool(is_a(kind, "place") or plain)


def opens_with_town(words: tuple[str, ...]) -> bool:
    starts = (gazetteer.known(" ".join(words[:size])) for size in (1, 2))
    return any(each.article == "bare" for each in starts) or bool(
        _TOWN.fullmatch(words[0]) and not pos(words[0].lower())
    )


def _is_grand(words: tuple[str, ...], kind: str) -> bool:
    """Whether a building has the article for a reason other than its first word."""
    last = words[-1].lower()
    if last == "church":
        return is_a(kind, "organisation") or kind == "concept"
    # One that is called after a town or a landmark goes without: Putney Bridge, Tower Bridge.
    unplaced = last == "bridge" and not (opens_with_town(words) or pos(words[0].lower()))
    over_river = unplaced or (last == "bridge" and gazetteer.known(words[0]).article == "the")
    named_after = last == "house" and dictionary.is_given_name(words[0])  # the Anne Frank House
    return (
        over_river
        or (named_after and len(words) > 2)
        or (last in ("bridge", "tower") and (len(words) > 2 or words[0].isupper()))
    )
