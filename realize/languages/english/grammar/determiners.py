"""The article or the plural that a count noun cannot go without, by where it stands in a wording.

>>> from realize.languages.english.grammar.templates import parse_wording
>>> for each in ("{s} is kept in {o}", "{s} is reached by {o}", "{s} makes {o}", "{s}'s type is {o}"):
...     print(determined("cable car", parse_wording(each)))
a cable car
cable car
cable cars
cable car
"""

import re
from functools import lru_cache

from realize.languages.english.grammar.articles import indefinite
from realize.languages.english.grammar.templates import Wording
from realize.languages.english.names import gazetteer
from realize.languages.english.names.definite import is_model
from realize.languages.english.names.labels import DETERMINERS, common, could_be_common, lacks_article, shape
from realize.languages.english.names.name_shapes import GRADED, is_adjectival
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_participle, look_up, plural, singular, split_head
from realize.languages.english.words.senses import is_a, listed_kind, sense

# What is made or eaten is a kind of thing, and so plural.
_GENERIC = frozenset(
    """attract breed build collect eat export farm feed grow harvest hunt import make manufacture pollinate prey produce
    repel sell stock supply""".split()
)
_ONLY = re.compile(r"(?:\d+(?:st|nd|rd|th)|first|second|third|main|same|nearest|whole) (?!aid )")
_PLACED = re.compile(r"(?:top|bottom|ground|front|back|rear) (?:deck|desk|door|floor|garden|gate|room|row|seat|shelf)")
_KIN = frozenset("mother father husband wife grandmother grandfather stepmother stepfather".split())
_MEALS = frozenset("breakfast brunch dessert dinner lunch pudding supper".split())
_GETTING_THERE = frozenset("access delivery entry transport travel".split())
_LIVING = ("animal", "plant")
_SOLID = ("product", "vehicle", "structure", "part", "place", "person", "organisation", "company", "band", "team")
_EMBLEM = re.compile(
    r"\b(?:sacred|national|state|official|host|dominant) \w+$|^(?:bird|flower|tree)$|confused with$|relative$| species$"
)
_OF_SPECIES = re.compile(
    r"(?:(?:home|allergic|toxic|harmful|host) to|(?:pollinated|threatened|eaten|spread|grazed|hunted) by)$"
)
_OF_PEOPLE = re.compile(r"(?:patron(?: saint)? of|(?:suitable|intended|designed) for|aimed at|popular with|open to)$")
_SPECIES_LISTED = frozenset("fauna flora food pollinator prey threat vector vegetation wildlife".split())
_DWELLS = frozenset("breed forage grow hunt nest roost spawn".split())
_DONE_BY = re.compile(
    r"(?:found|hit|struck|sunk|towed|rescued|pulled|hauled|replaced|damaged|destroyed|formed|caused) by$"
)
_KINDS_LISTED = frozenset("product export crop predator ingredient allergen pest cargo hazard ammunition".split())
_NEVER = frozenset({"time", "unit", "measure", "attribute", "code"})  # in spring, at high level
_MEANS = frozenset("abstract activity attribute event measure text vehicle work".split())  # by ferry, by written exam
# After these, the value is the attribute's own name: "its type is centrifugal pump".
_NAMING = frozenset({"attribute", "measure", "time", "text", "code"})
_EXPLAINING = frozenset("aim basis cause decision objective outcome reason result verdict".split())
# These take a thing for their value, though they are attributes or codes.
_SHOWING = frozenset(
    "figure focus form function mechanism motif origin purpose reward setting subject symbol use".split()
)
_IN_A_BODY = re.compile(
    r"^(?:affect|infect|attack|target|act on)$|(?:excreted|eliminated|metaboli[sz]ed|secreted|absorbed|produced|found"
    r"|located) (?:by|in|through|via)$"
)
_TOPICAL = re.compile(
    r"(?:\babout|known for|associated with|(?:speciali[sz]e|interested|expertise) in|(?:area|field) of)$"
)
_TECHNICAL = re.compile(r"(?:run on|(?:built|compatible) with|written in|technolog(?:y|ies)|stack|skills?|software)$")
_INVENTED = ("abstract", "attribute", "part", "product", "substance", "text", "vehicle", "work")
_TOPICS = frozenset("area field focus idea interest subject theme topic".split())
_FINDINGS = frozenset("conjecture effect equation hypothesis law paradox principle theorem theory".split())
_BARE_AFTER = re.compile(
    r"(?:available|released|published) in|(?:known|classed|rated|listed) as|made (?:of|from)"
    r"|(?:paid|acquired|sent|delivered|reached|propagated) by"
)


@lru_cache(maxsize=8192)
def determined(text: str, wording: Wording) -> str:
    """A common noun phrase as the wording's last argument."""
    owned = singular(split_head(wording.noun)[1]) if wording.noun else ""
    if owned in _EXPLAINING and not wording.before and is_participle(text.partition(" ")[0]) and shape(text) != "noun":
        return f'"{text}"'  # "its result is dismissed" would be a passive
    if owned == "reason" and not wording.before and shape(text) == "adjective":
        return f'"{text}"'
    one_of_many = wording.verb == "have" or wording.many or wording.before.split()[-1:] == ["as"]
    if gazetteer.is_listed(text, "only") and not one_of_many and not _is_a_label(text, wording, owned):
        return f"the {text}"
    said = f"{wording.verb} {wording.before}".strip()
    if gazetteer.is_listed(text, "organ") and _IN_A_BODY.search(said):
        return f"the {text}"
    if gazetteer.is_listed(text, "program") and _TECHNICAL.search(wording.noun or said):
        return text.title()
    if topic := _as_a_topic(text, said, owned):
        return topic
    if text.endswith(("open source", "closed source")):
        return text
    if text == "home" and wording.before.endswith(" in"):
        return "the home"
    if not (lacks_article(text) or _is_meant_as_a_noun(text, wording, owned)) or _is_a_label(text, wording, owned):
        return text
    head, before = split_head(text)[1], wording.before
    meaning, last = sense(head), before.rpartition(" ")[2]
    if owned in _GETTING_THERE and meaning == "vehicle" and not before:
        return f"by {text}"
    if (head == "class" and _ONLY.match(text)) or text.startswith("first past") or (text == "ground" and owned):
        return text
    emblem = meaning in _LIVING and _EMBLEM.search(wording.noun or before)
    if emblem or _ONLY.match(text) or _PLACED.match(text) or head in _KIN:
        return f"the {text}"
    if head in ("loss", "fall") and " " in text and sense(text.split()[-2]):
        return text  # habitat loss
    if owned == "hobby" and meaning == "product":
        return text  # guitar
    if owned == "ingredient" and meaning == "part" and " " in text:
        return text  # lamb shoulder
    if _is_of_a_kind(meaning, wording, owned) or (meaning == "food" and last != "of" and not owned):
        return plural(text)
    if wording.verb == "contain" and meaning in ("animal", "plant", "part"):
        return text  # as food, these are uncounted
    had = said == "have" and meaning == "attribute"  # has an atmosphere
    if (meaning in _NEVER and " " not in text and not had) or meaning in ("time", "illness"):
        return text
    if wording.verb == "play":
        return f"the {text}" if meaning == "product" and not before else text
    means = last == "by" and meaning in _MEANS and not (meaning in ("vehicle", "event") and _DONE_BY.search(before))
    if _BARE_AFTER.search(before) or means or (last == "of" and meaning == "food"):
        return text
    return f"{indefinite(text)} {text}"


def _as_a_topic(text: str, said: str, owned: str = "") -> str:
    """What something is about or known for, where that takes no "a": rural policy, the theory of evolution."""
    before, head, after = split_head(text)
    if not (owned in _TOPICS or _TOPICAL.search(said)) or DETERMINERS & {*before.split()} or not head.islower():
        return ""
    meaning, famed = sense(head), said.endswith("known for") or owned == "idea"
    unique = head in _FINDINGS or (famed and lacks_article(head)) or (meaning == "event" and not after.islower())
    if unique and after.startswith(" of "):
        return f"the {text}"
    if gazetteer.is_listed(head, "field") and not after and not is_participle(before.strip() or "-"):
        return text
    found = dictionary.noun(text)  # "mural" is an adjective too
    if not lacks_article(text) and not (found and found.counted and meaning == "artwork"):
        return ""
    if (before and head in _FINDINGS) or (famed and meaning in _INVENTED):
        return f"the {text}"
    return plural(text) if famed and meaning in ("artwork", "animal", "plant") else ""


def _is_meant_as_a_noun(text: str, wording: Wording, owned: str) -> bool:
    """Whether a word that could be an adjective is none here: reported by a cleaner, its emblem is a cross."""
    found = dictionary.noun(text)
    if not found or not found.counted or dictionary.is_adjective(text):
        return False
    if found.sense in ("person", "role"):
        return wording.before.endswith(" by")
    if wording.verb == "contain":
        return found.sense == "food"  # olives
    if owned in ("source", "supply"):
        return found.sense == "structure"  # a well
    return found.sense == "product" and (
        gazetteer.role(owned) in ("kind", "ware", "sight") or wording.verb in ("include", "play")
    )


def _is_of_a_kind(meaning: str, wording: Wording, owned: str) -> bool:
    """Whether the wording is true of such things in general: it makes pumps, and is home to otters."""
    if wording.verb in _GENERIC or (owned in _KINDS_LISTED and meaning not in _NEVER):
        return True
    if meaning in ("person", "role"):
        return bool(_OF_PEOPLE.search(wording.before)) or owned == "audience"
    if meaning in _LIVING:
        return bool(_OF_SPECIES.search(wording.before)) or owned in _SPECIES_LISTED
    dwells = owned == "habitat" or (wording.verb in _DWELLS and wording.before in ("in", "on"))
    return dwells and meaning in ("place", "structure")


def _is_a_label(text: str, wording: Wording, owned: str) -> bool:
    """Whether the value only names an attribute's setting: "its flavour is apple", but "its access is a gate"."""
    named = re.search(r"\bthe (?:\w+ )*?(\w+)( of)?$", wording.before)
    if named and not named[2]:
        return True
    equated = not wording.before and ((wording.verb == "be" and not wording.many) or sense(owned) == "attribute")
    noun = named[1] if named else owned * equated
    found, meaning = look_up(noun) if noun else None, sense(split_head(text)[1])
    if not found or noun in _EXPLAINING or noun in _KINDS_LISTED or (noun in _SHOWING and meaning in _SOLID + _LIVING):
        return False
    if (
        noun == "shape"
        or wording.noun.endswith(" species")
        or (found.sense in ("measure", "time") and meaning in ("place", "structure", "award"))
    ):
        return False
    if found.sense in _NAMING or (noun == "dish" and meaning in _LIVING) or noun in ("job", "industry"):
        return not (noun == "type" and " " in wording.noun and meaning in ("vehicle", "structure"))
    stuff = found.sense in ("food", "substance") and noun not in _MEALS and meaning not in ("product", "structure")
    return not found.counted and (stuff or text == "hand" or meaning not in (*_SOLID, "food", "animal"))


def as_model(name: str, wording: Wording) -> str:
    """A name that stands for one of many: "its aircraft is a Tern 700", "its sights include a Roman fort"."""
    if (is_adjectival(name.partition(" ")[0]) or GRADED.match(name)) and lacks_article(name):
        return determined(name, wording)
    said = f"{wording.verb} {wording.before}".strip()
    if gazetteer.is_listed(name.lower(), "organ") and (_IN_A_BODY.search(said) or said == "be part of"):
        return f"the {name.lower()}"
    if said.endswith("known for") and name.rpartition(" ")[2].islower() and "'" not in name:
        return _as_a_topic(name, said) or name  # the Tesla coil
    of_things = gazetteer.role(wording.noun) in ("kind", "ware", "sort") and not wording.noun.endswith("product")
    of_things = of_things or (said == "be based on" and sense(name.lower()) == "book")
    if of_things and could_be_common(name) and lacks_article(plain := common(name)):
        return determined(plain, wording)
    equated = wording.verb == "be" and not wording.before
    bare = name.removeprefix("the ")
    model = is_model(name) or (bare != name and gazetteer.model_kind(bare, True))
    one_of = equated and is_a(listed_kind(wording.noun.rpartition(" ")[2]), "product") and model
    return f"{indefinite(bare)} {bare}" if one_of else name
