"""Which names take "the".

>>> takes_the("University of Leeds", "school"), takes_the("Leeds University", "school")
(True, False)
>>> takes_the("Venn Library"), takes_the("Harlby Library"), takes_the("Skell", "place", "river")
(True, False, True)
"""

import re
from functools import lru_cache

from realize.english import dictionary, gazetteer
from realize.english.collectives import collective_kind, is_a_people, is_side
from realize.english.countries import is_country, is_demonym
from realize.english.gazetteer import Listing
from realize.english.kinds import is_a, lineage, listed_kind, sense
from realize.english.morphology import pos
from realize.english.shapes import OWN_ARTICLES, is_a_study, is_numbered, is_phrase, is_plain, is_scene, names_its_sort
from realize.english.shapes import is_model as is_model

_NO_OWNERS = frozenset("People Women Men Children Worker Farmer Writer Reader".split())  # the People's Party
_BINOMIAL = re.compile(r"[A-Z][a-z]+ [a-z]+(?:us|a|um|is|i|ae|ens|o|es)")
_PERIOD = re.compile(
    r"(?:(?:[Ee]arly|[Mm]id|[Ll]ate)[ -])?(?:(?:1\d|20)\d0s|\d\d?(?:st|nd|rd|th) [Cc]entury(?: BCE?)?)"
)
_DATED = re.compile(r"(?:1[89]|20)\d\d(?:[-–/]\d+)? \w+ \w")  # the 1986 World Cup
_ROAD = re.compile(r"[ABM]\d{1,4}(?:\(M\))?")
_SURE_ROAD = re.compile(r"A[3-9]\d{2,3}|B[1-9]\d{3}|A\d+\(M\)")  # A12 may be a bay, and B204 a room
_SIDES = frozenset("North South East West Northern Southern Eastern Western Main".split())
_PHASES = frozenset("Early Middle Late Upper Lower High".split())
_ROADS = ("road", "highway", "route")
_TOWN = re.compile(
    r".{2,}(?:by|ton|ham|ford|bury|borough|burgh|field|mouth|pool|wich|wick|ley|ville|chester|stead|mere)"
)
_TRADES = frozenset("center centre gallery line mail post railroad railway".split())


def wants_the(name: str, kind: str, noun: str, *, common: bool, plural: bool, subject: bool) -> bool:
    """Whether an entity's name takes "the". `common` is for a common noun, and `subject` if something is said of it."""
    if not name or name.lower().startswith("the "):
        return False
    if common:
        return name[0].isupper() and takes_the(name, kind, noun)
    model = kind == "product" and is_model(name) and not name.isupper()
    if subject and (model or names_its_sort(name, kind)):
        return True
    return takes_the(name, kind, noun) or (plural and kind == "team" and gazetteer.role(noun) != "label")


@lru_cache(maxsize=8192)
def takes_the(name: str, kind: str = "", noun: str = "") -> bool:
    """Whether a name that has no article of its own needs "the". `noun` is its bearer's type."""
    words = name.partition(", ")[0].split()
    if not words or kind == "person" or (words[0] in OWN_ARTICLES and not name.endswith(" team")):
        return False
    if _PERIOD.fullmatch(name):
        return True
    if _ROAD.fullmatch(name):
        return noun.endswith((*_ROADS, "motorway")) or (is_a(kind, "place") and bool(_SURE_ROAD.fullmatch(name)))
    if gazetteer.model_kind(name, is_a(kind, "product")) and (
        kind in ("", "thing", "software") or is_a(kind, "product")
    ):
        return True
    if name[0].islower() or ": " in name:
        return False
    role, listed = gazetteer.role(noun), gazetteer.known(" ".join(words))
    if role == "label" or is_phrase(name):
        return False
    if listed.doubtful and listed.kind == "concept":
        return role == "era"  # it belongs to the Baroque, but its style is Baroque
    if role == "side" and name in ("Union", "Confederacy", "Axis", "Entente", "Coalition", "Crown", "Empire"):
        return True
    if role in ("side", "firm") and is_a_people(name):
        return True
    if words[0] in _PHASES and gazetteer.known(" ".join(words[1:]))[:2] == ("the", "event"):
        return True  # the Late Pleistocene
    typed = gazetteer.type_takes_the(noun) and not _BINOMIAL.fullmatch(name)
    if listed.article and not typed and _could_be(listed, kind, name):
        return listed.article == "the"
    opener, head = gazetteer.opener(name), gazetteer.head(name)
    if _is_owned(words, head, typed) or is_scene(name) or (role == "firm" and _is_trade_name(name, head, noun)):
        return False
    if role == "prize" and words[1:] and words[0] != "Best" and words[-1].istitle() and kind != "person":
        return True
    if role == "water" and not words[1:] and kind in ("", "thing", "place") and name.istitle():
        return not (listed.article or pos(name.lower()) or _opens_with_town((name,)))  # a lake would be called one
    if role == "plain" and is_plain(words) and opener.article != "grand" and head.kind != "place":
        return False
    if kind in ("team", "organisation") and collective_kind(name):
        return True
    if (role == "side" or kind == "team") and is_side(name, kind == "team"):
        return True
    if is_a(kind, "work") and not typed:
        return _is_document(name, kind, head)
    if head.article == "bare" and head.kind == "place" and gazetteer.known(" ".join(words[:-2])).article == "the":
        return True  # the Lake District National Park has the article of the Lake District
    if opener.article == "bare" and (words[0].isupper() or (head.article != "the" and words[1] != "of")):
        return False
    if words[0] in ("Sierra", "Serra") and words[1:2] in (["de"], ["del"], ["da"], ["do"]):
        return kind != "settlement"
    if opener.kind == "thing" and words[1:2] == ["of"]:
        return False  # Master of Arts
    if typed:
        return not (head.article == "bare" and noun in ("river", "tributary"))  # Otter Brook
    if opener.article == "the" and (opener.kind != "place" or kind in ("", "thing", "place")):
        return True
    if kind == "vehicle" and words[1:] and words[0][0].isupper() and not is_numbered(name):
        return listed_kind(words[-1].lower()) != kind or (words[-1].istitle() and not is_plain(tuple(words)))
    if (kind in ("", "thing", "event") or words[-1] == "Games") and _DATED.match(name):
        return True
    return _by_head(name, kind, head)


def _could_be(listing: Listing, kind: str, name: str) -> bool:
    """Whether the bearer may be the well-known one: the Amazon is no company. Countries stand in for much else."""
    listed = listing.kind
    if listing.doubtful:
        return lineage(kind)[-2:] == lineage(listed)[-2:]
    if listed == "country" or " " in name or name.isupper() or kind in ("", "thing", "concept"):
        return True
    if is_a(listed, "place"):
        return is_a(kind, "place") or (listed == "structure" and is_a(kind, "organisation"))
    return kind not in ("film", "music", "software", "settlement") and not is_a(kind, "product") and kind != "animal"


def _is_owned(words: list[str], head: Listing, typed: bool) -> bool:
    """Whether a possessive stands where the article would: Guy's Hospital, but the King's Head."""
    owner = next(
        (word[:-2] for word in words[: 2 if words[0] in ("St", "St.") else 1] if word[-2:] in ("'s", "’s")), ""
    )
    royal = owner in ("King", "Queen", "Prince", "Duke") and (typed or head.article == "the")
    return bool(owner) and owner not in _NO_OWNERS and not royal


def _is_trade_name(name: str, head: Listing, noun: str) -> bool:
    """Whether a firm or a walk is only called after what its head names: Green Valley, Orla Line."""
    words, linked = gazetteer.core(name)
    last = words[-1].lower()
    if linked or last == noun.rpartition(" ")[2] or last in ("trail", "path", "region", "district"):
        return False
    return (
        head.kind in ("place", "event")
        or (head.doubtful and len(words) == 2 and head.kind == "book")
        or (last in _TRADES and gazetteer.opener(name).article != "grand")
    )


def _is_document(name: str, kind: str, head: Listing) -> bool:
    """Whether a work is a periodical, a law or the like. Any other title stands as it is."""
    if kind in ("film", "music") or head.article != "the":
        return False
    lower = gazetteer.core(name)[0][-1].islower() and not pos(name.partition(" ")[0].lower())  # the Linux kernel
    return head.kind in ("book", "work") or lower


def _by_head(name: str, kind: str, head: Listing) -> bool:
    words, linked = gazetteer.core(name)
    last = words[-1].lower()
    if last == "people" and words[1:]:
        return "adj" not in pos(words[0]) | pos(words[0].lower())  # the Igorot people, but Welsh people
    if linked:
        if last == "friends":
            return True
        if head.kind == "company" and head.article == "bare":
            return False
        of = name.startswith(" ".join((*words, "of ")))
        named = listed_kind(last) not in ("", "food", "organism", "thing") and not is_a_study(name, last)
        return (of and named) or (bool(head.article) and (of or head.article != "bare" or head.kind == "school"))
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
    if len(words) == 2 and first in _SIDES and head.kind == "structure" and not head.doubtful and last != "station":
        return True  # the Eastern Depot
    if head.article == "untowned":
        return grand or not _opens_with_town(words)
    if head.article == "ordinary":
        return grand or (is_plain(words) and not _opens_with_town(words))
    if head.article == "grand" and head.kind == "company":
        return grand and len(words) > 2  # the British Broadcasting Corporation
    if head.article == "grand":
        return (grand and (kind != "company" or first in ("National", "World"))) or _is_grand(words, kind)
    if head.article == "bare":
        whole = len(words) == 2 and gazetteer.is_head(" ".join(words))  # the Town Hall is no name at all
        whole = whole and head.kind not in ("concept", "company")
        return whole or (first in ("Royal", "National") and head.kind in ("school", "structure"))
    return head.article == "the"


def _by_plain_head(words: tuple[str, ...], head: Listing) -> bool:
    """A name before a common noun: the Voyager program, but Harlby railway station, English law and a PCR test."""
    last = words[-1]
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


def _opens_with_town(words: tuple[str, ...]) -> bool:
    starts = (gazetteer.known(" ".join(words[:size])) for size in (1, 2))
    return any(each.article == "bare" for each in starts) or bool(
        _TOWN.fullmatch(words[0]) and not pos(words[0].lower())
    )


def _is_grand(words: tuple[str, ...], kind: str) -> bool:
    """Whether a building has the article for a reason other than its first word."""
    last = words[-1].lower()
    if last == "church":
        return is_a(kind, "organisation") or kind == "concept"
    over_river = last == "bridge" and gazetteer.known(words[0]).article == "the"
    named_after = last == "house" and dictionary.is_given_name(words[0])  # the Anne Frank House
    return (
        over_river
        or (named_after and len(words) > 2)
        or (last in ("bridge", "tower") and (len(words) > 2 or words[0].isupper()))
    )
