"""Which names take "the".

>>> takes_the("University of Leeds", "school"), takes_the("Leeds University", "school")
(True, False)
>>> takes_the("Venn Library"), takes_the("Harlby Library"), takes_the("Skell", "place", "river")
(True, False, True)
"""

import re
from functools import lru_cache

from realize.languages.english.names import gazetteer
from realize.languages.english.names.collectives import collective_kind, is_side
from realize.languages.english.names.countries import is_demonym
from realize.languages.english.names.gazetteer import Listing
from realize.languages.english.names.headwords import SIDES, by_head, opens_with_town
from realize.languages.english.names.name_shapes import (
    OWN_ARTICLES,
    is_numbered,
    is_phrase,
    is_plain,
    is_scene,
    names_its_sort,
)
from realize.languages.english.names.name_shapes import is_model as is_model
from realize.languages.english.names.under_headings import (
    BINOMIAL,
    is_a_dignitary,
    is_a_party,
    is_a_sight,
    is_a_sort,
    is_on_site,
    is_trade_name,
)
from realize.languages.english.words.morphology import pos
from realize.languages.english.words.noun_kinds import listed_kind
from realize.meaning.kinds import is_a, lineage

_NO_OWNERS = frozenset("People Women Men Children Worker Farmer Writer Reader".split())  # the People's Party
_PERIOD = re.compile(
    r"(?:(?:[Ee]arly|[Mm]id|[Ll]ate)[ -])?(?:(?:1\d|20)\d0s|\d\d?(?:st|nd|rd|th) [Cc]entury(?: BCE?)?)"
)
_DATED = re.compile(r"(?:1[89]|20)\d\d(?:[-–/]\d+)? \w+ \w")  # the 1986 World Cup
_ROAD = re.compile(r"[ABM]\d{1,4}(?:\(M\))?( road| motorway)?")
_SURE_ROAD = re.compile(r"A[3-9]\d{2,3}|B[1-9]\d{3}|A\d+\(M\)")  # A12 may be a bay, and B204 a room
_PHASES = frozenset("Early Middle Late Upper Lower High Central Inner Outer".split())
_ROADS = ("road", "highway", "route", "motorway", "crossed by", "reached by", "access")


def wants_the(name: str, kind: str, noun: str, *, common: bool, plural: bool, subject: bool) -> bool:
    """Whether an entity's name takes "the". `common` is for a common noun, and `subject` if something is said of it."""
    if not name or name.lower().startswith("the "):
        return False
    if subject and is_a_sort(name, kind, noun):
        return True
    if common:
        return name[0].isupper() and takes_the(name, kind, noun)
    model = kind == "product" and is_model(name) and not name.isupper() and gazetteer.opener(name).article != "bare"
    if subject and (
        model or (names_its_sort(name, kind) and not (kind == "animal" and gazetteer.role(noun) == "label"))
    ):
        return True
    if subject and plural and name.endswith((" Brothers", " Sisters")):
        return True
    return takes_the(name, kind, noun) or (plural and kind == "team" and gazetteer.role(noun) != "label")


@lru_cache(maxsize=8192)
def takes_the(name: str, kind: str = "", noun: str = "") -> bool:
    """Whether a name that has no article of its own needs "the". `noun` is its bearer's type."""
    words = name.partition(", ")[0].split()
    if not words or words[-1] == "plc" or (words[0] in OWN_ARTICLES and not name.endswith(" team")):
        return False
    role, listed = gazetteer.role(noun), gazetteer.known(" ".join(words))
    if role != "label" and not is_a(kind, "work") and is_a_dignitary(words, role, listed):
        return True
    if kind == "person":
        return False
    if _PERIOD.fullmatch(name):
        return True
    if road := _ROAD.fullmatch(name):
        sure = road[1] or noun.endswith(_ROADS)
        return bool(sure or (is_a(kind, "place") and _SURE_ROAD.fullmatch(name)))
    if gazetteer.model_kind(name, is_a(kind, "product")) and (
        kind in ("", "thing", "software") or is_a(kind, "product")
    ):
        return True
    if name[0].islower() or ": " in name or with_inner_article(name) != name:
        return False
    if role == "label" or is_phrase(name):
        return False
    if listed.doubtful and listed.kind == "concept":
        return role == "era"  # it belongs to the Baroque, but its style is Baroque
    if is_a_party(name, role):
        return True
    if not listed.article and kind not in ("company", "settlement", "team") and _is_part_of_one(words):
        return True
    typed = gazetteer.is_listed(noun, "type") and not BINOMIAL.fullmatch(name) and not is_numbered(name)
    if listed.article and not typed and _could_be(listed, kind, name):
        return listed.article == "the"
    opener, head = gazetteer.opener(name), gazetteer.head(name)
    if _is_owned(words, head, typed) or is_scene(name) or (role == "firm" and is_trade_name(name, head, noun)):
        return False
    if role == "prize" and words[1:] and words[0] != "Best" and words[-1].istitle():
        return True
    if (role == "sight" and is_a_sight(name, head)) or (role == "era" and words[-1] in ("School", "Group", "Circle")):
        return True
    if (
        (role == "site" or (kind in ("place", "structure") and role != "kind"))
        and not listed.article
        and is_on_site(words, head)
    ):
        return True
    if (
        role == "water"
        and not (words[2:] or (words[1:] and (head.article or opener.article)))
        and kind in ("", "thing", "place")
        and name.istitle()
    ):
        return not (
            listed.article or any(pos(it.lower()) for it in words) or opens_with_town((name,))
        )  # a lake would be called one
    particular = opener.article == "grand" or head.kind == "place" or (head.kind == "organisation" and words[2:])
    if role == "plain" and is_plain(words) and not particular:
        return False
    if kind in ("team", "organisation") and collective_kind(name):
        return True
    if (role == "side" or kind == "team") and is_side(name, kind == "team"):
        return True
    if is_a(kind, "work") and not typed:
        return _is_document(name, kind, head)
    if head.article == "bare" and head.kind == "place" and gazetteer.known(" ".join(words[:-2])).article == "the":
        return True  # the Lake District National Park has the article of the Lake District
    if opener.article == "bare" and (
        words[0].isupper() or words[0] == "No." or (head.article != "the" and words[1] != "of")
    ):
        return False
    if words[0] in ("Sierra", "Serra") and words[1:2] in (["de"], ["del"], ["da"], ["do"]):
        return kind != "settlement"
    if opener.kind == "thing" and words[1:2] == ["of"]:
        return False  # Master of Arts
    if typed:
        return not (head.article == "bare" and noun in ("river", "tributary"))  # Otter Brook
    if opener.article == "the" and (opener.kind != "place" or kind in ("", "thing", "place", "river")):
        return True
    if kind == "vehicle" and words[1:] and words[0][0].isupper() and not is_numbered(name):
        return listed_kind(words[-1].lower()) != kind or (words[-1].istitle() and not is_plain(tuple(words)))
    if (kind in ("", "thing", "event") or words[-1] == "Games") and _DATED.match(name):
        return True
    return by_head(name, kind, head)


def with_inner_article(name: str) -> str:
    """Two places in one cell, of which only the second takes "the": Crete and the Ionian Islands."""
    first, _, second = name.partition(" and ")
    if " " not in second or gazetteer.known(first)[:2] not in (("bare", "place"), ("bare", "country")):
        return name
    shared = gazetteer.known(second.partition(" ")[0]).article or gazetteer.head(second).kind != "place"
    return f"{first} and the {second}" if not shared and takes_the(second) else name


def _is_part_of_one(words: list[str]) -> bool:
    """Whether a name has the article of the whole: the Late Pleistocene, the Spanish Netherlands."""
    if words[0] not in _PHASES and words[0] not in SIDES and not is_demonym(words[0]):
        return False
    whole = gazetteer.known(" ".join(words[1:]))
    placed = whole.kind in ("event", "place", "country") and not whole.doubtful
    return whole.article == "the" and placed and words[1] not in SIDES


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
    office = head.kind == "award" and (gazetteer.office(owner) == "post" or owner == "Head")
    return bool(owner) and owner not in _NO_OWNERS and not royal and not office


def _is_document(name: str, kind: str, head: Listing) -> bool:
    """Whether a work is a periodical, a law or the like. Any other title stands as it is."""
    if kind == "music":
        return name.endswith((" Symphony", " Sonata", " Concerto", " Concertos", " Variations"))
    if kind == "film" or head.article != "the":
        return False
    lower = gazetteer.core(name)[0][-1].islower() and not pos(name.partition(" ")[0].lower())  # the Linux kernel
    return head.kind in ("book", "work") or lower
