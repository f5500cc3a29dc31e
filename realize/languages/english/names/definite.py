"""The one judge of whether a name takes "the": the first rule that applies decides, and by default it takes none.

>>> takes_the("University of Leeds", "school"), takes_the("Leeds University", "school")
(True, False)
>>> deciding_rule(Bearer("Skell", "river")).name, deciding_rule(Bearer("Lake Orren", "place")).name
('sort that takes it', 'bare first word')
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from realize.languages.english.names.countries import demonym, is_demonym
from realize.languages.english.names.gazetteer import core, head, is_listed, known, make, opener
from realize.languages.english.names.labels import lacks_article
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import pos
from realize.languages.english.words.noun_kinds import listed_kind, sense
from realize.meaning.kinds import is_a, is_named, lineage

_DETERMINED = re.compile(r"(?:[Tt]he|An?|L[ae]s?|El|Il|Los|D(?:er|ie|as|e)|Het|(?:St\.? )?(?!People)\S+['’]s) ")
_PERIOD = re.compile(r"(?i:(?:early|mid|late)[ -])?(?:(?:1\d|20)\d0s|\d\d?(?:st|nd|rd|th) [Cc]entury(?: BCE?)?)")
_DATED = re.compile(r"(?:1[89]|20)\d\d(?:[-–/]\d+)? \w+ \w")
_ADDRESS = re.compile(r"(?!1[89]\d\d|20\d\d)\d+[A-Za-z]? |\d+ .* (?:St|Rd|Ave?|Dr|Ln|Ct|Pl|Blvd)\b")


class Bearer(NamedTuple):
    """A name, and what is known of what bears it."""

    name: str
    kind: str = ""
    type: str = ""  # a common noun
    plural: bool = False
    label: bool = False  # it stands under a heading for titles or categories
    species: bool = False  # it is a common noun of which something is said
    motley: bool = False  # it names a row, and its table shows no kind: it may well be a title


class Rule(NamedTuple):
    name: str
    the: bool
    applies: Callable[[Bearer], object]


def _listed_article(it: Bearer) -> str:
    """That of a well-known name, if the bearer may be the well-known one: the Amazon is no company."""
    listed = known(it.name.partition(", ")[0])
    if listed.doubtful:
        return listed.article * (lineage(it.kind)[-2:] == lineage(listed.kind)[-2:])
    unmistakable = listed.kind == "country" or " " in it.name or it.name.isupper()
    akin = it.kind in ("", "thing", "concept") or lineage(it.kind)[-2:] == lineage(listed.kind)[-2:]
    return listed.article * (unmistakable or akin)


def _is_determined(it: Bearer) -> bool:
    """Whether an article or a possessive opens it, and not only a name inside it: the El Salvador national team."""
    inside = it.name.count(" ") > 1 and known(" ".join(it.name.split()[:2])).article == "bare"
    return bool(_DETERMINED.match(it.name)) and not (inside or _listed_article(it))


def is_an_office(it: Bearer) -> bool:
    words, link = core(it.name)
    titled = sense(words[-1].lower()) in ("person", "role") and not dictionary.is_given_name(words[0])
    titled = titled and it.name.partition(" of ")[2].removeprefix("the ")[:1].isupper()
    return link == "of" and titled and it.kind in ("", "thing", "person") and opener(it.name).article != "bare"


def _is_a_title(it: Bearer) -> bool:
    """Of works, only periodicals, laws and the like go by their head word."""
    document = head(it.name).kind in ("book", "work") and it.kind != "film"
    return ": " in it.name or (is_a(it.kind, "work") and not document and not is_listed(it.type, "type"))


def _is_a_model(it: Bearer) -> bool:
    *before, last = it.name.split()
    if make(it.name):
        return is_a(it.kind, "product")
    one_of_several = len(last) < 4 and bool(before) and sense(before[-1].lower()) == "vehicle"  # Bus 12
    return it.kind == "vehicle" and bool(before) and not one_of_several


def _is_only_called_so(it: Bearer) -> bool:
    """Whether its head may say nothing of what the bearer is: a firm called Blue Ocean, a town called Orla Valley."""
    listed, (words, link) = head(it.name), core(it.name)
    surnamed = len(words) == 2 and words[1].istitle() and not (link or pos(words[0].lower()))
    if listed.doubtful and surnamed and it.kind in ("", "thing", "company"):
        return True
    if it.kind in ("company", "band", "team"):
        return listed.kind in ("event", "place") or "&" in words
    return (it.kind in ("settlement", "food") and link != "of") or is_a(it.kind, "organism") or "&" in words


def _has_a_complement(it: Bearer) -> bool:
    words, link = core(it.name)
    listed = head(it.name)
    if link == "of":
        return listed.kind != "company" if listed.article else is_named(listed_kind(words[-1].lower()))
    return bool(link) and (listed.article == "grand" or listed.kind == "school")


def _is_grand(it: Bearer) -> bool:
    first = it.name.partition(" ")[0]
    national = is_demonym(first) or ("adj" in pos(first) and not pos(first.lower()))
    return head(it.name).article == "grand" and (national or is_listed(first, "grand"))


def _describes(it: Bearer) -> bool:
    """Whether a name stands before a common noun for a body, a place or an event."""
    noun = dictionary.noun(core(it.name)[0][-1])
    named = noun is not None and noun.counted and noun.sense in ("organisation", "place", "event")
    return named and not head(it.name).article


RULES = (
    Rule("determined already", False, _is_determined),
    Rule("species", True, lambda it: it.species and lacks_article(it.name)),  # the otter
    Rule("period", True, lambda it: _PERIOD.fullmatch(it.name)),  # the 1930s
    Rule("label", False, lambda it: it.label),
    Rule("listed with it", True, lambda it: _listed_article(it) == "the"),  # the Netherlands
    Rule("listed without it", False, _listed_article),  # Beverly Hills
    Rule("two names", False, lambda it: " and " in it.name and known(it.name.partition(" and ")[0]).article == "bare"),
    Rule("no name", False, lambda it: it.name[0].islower() or _ADDRESS.match(it.name)),
    Rule("title", False, _is_a_title),  # Silent Valley
    Rule("perhaps a title", False, lambda it: it.motley and not is_listed(it.type, "type")),  # Queen of the Tide
    Rule("office", True, is_an_office),  # the Duke of Keth
    Rule("person", False, lambda it: it.kind == "person"),
    Rule("bare first word", False, lambda it: opener(it.name).article == "bare" and head(it.name).article != "the"),
    Rule("sort that takes it", True, lambda it: is_listed(it.type or it.kind, "type") and not head(it.name).article),
    Rule("model", True, _is_a_model),  # the Tern 700
    Rule("only called so", False, _is_only_called_so),
    Rule("plural team", True, lambda it: it.plural and it.kind in ("team", "organisation")),  # the Harlby Hawks
    Rule("first word", True, lambda it: opener(it.name).article == "the"),  # the River Skell
    Rule("dated event", True, lambda it: not is_a(it.kind, "place") and _DATED.match(it.name)),
    Rule("head and complement", True, _has_a_complement),  # the University of Harlby
    Rule("head", True, lambda it: head(it.name).article == "the"),  # the Orla Valley
    Rule("grand head", True, _is_grand),  # the Royal Free Hospital, but Harlby Hospital
    Rule("a people", True, lambda it: it.name.endswith(" people") and not demonym(it.name)),  # but Welsh people
    Rule("description", True, _describes),  # the Harlby metropolis
    Rule("default", False, lambda it: True),
)


@lru_cache(maxsize=8192)
def deciding_rule(bearer: Bearer) -> Rule:
    return next(rule for rule in RULES if rule.applies(bearer)) if bearer.name.strip() else RULES[-1]


def takes_the(name: str, kind: str = "") -> bool:
    """The judgement on a name of which no more than its kind is known."""
    return deciding_rule(Bearer(name, kind)).the
