"""Guessed wording for when and where something happened to the subject.

>>> happening(("last", "inspection")), happening(("retirement",)), happening(("next", "inspection"))
('was last inspected', 'retired', '')
"""

from realize.english import dictionary
from realize.english.kinds import sense
from realize.english.morphology import inflect, is_participle, is_plural, look_up
from realize.lexicon.phrases import (
    LINKS,
    Words,
    a_or_an,
    form,
    is_adjective,
    is_adverb,
    is_measure,
    is_noun,
    is_past,
    is_state,
    lemma,
)
from realize.lexicon.words import DEEDS, INTRANSITIVES, PARTICLES, TALLIES, words_of

_WHEN = frozenset({"date", "year", "timestamp", "datetime"})
_WHERE = frozenset({"place", "location", "site", "city", "country", "town"})
_IRREGULAR = {
    "birth": "was born",
    "death": "died",
    "burial": "was buried",
    "baptism": "was baptised",
    "sale": "was sold",
    "publication": "was published",
    "dissolution": "was dissolved",
    "demolition": "was demolished",
    "destruction": "was destroyed",
    "acquisition": "was acquired",
    "production": "was produced",
    "introduction": "was introduced",
    "closure": "closed",
    "marriage": "married",
    "automation": "was automated",
    "decision": "was decided",
    "filing": "was filed",
    "award": "was awarded",
    "foal": "was foaled",
    "left": "left",
    "disappearance": "disappeared",
    "expected": "is expected",
    "needed": "is needed",
    "required": "is required",
}
# A noun's ending, and the endings that its verb may have instead.
_DERIVATIONS = (
    ("ication", ("y", "icate")),
    ("ation", ("ate", "e", "")),
    ("ssion", ("t", "ss")),
    ("ion", ("", "e")),
    ("ment", ("",)),
    ("ance", ("", "e")),
    ("al", ("e", "")),
    ("y", ("",)),
)
# The date of one of these may well lie ahead, so its tense is unknown.
_OFTEN_AHEAD = frozenset({"arrive", "begin", "close", "depart", "end", "expire", "finish", "start"})
_ACTIVE = INTRANSITIVES | {"close", "open", "marry"}
# People and firms do these, where goods and works have them done.
_ALSO_UNDERGONE = words_of("move relocate retire return")
# And these are done to a thing, where people and firms do them: "last played".
_PERFORMED = words_of("attend donate fight finish order perform play renew score serve train win")
# A noun after one of these is its object, as in "Joined club", and not what it describes, as in "Planned closure".
_TAKE_OBJECTS = words_of("become begin cease commence enter go join leave pass quit reach resume start stop take turn")
_BARE = words_of("""
    business college date effect fame force hospital law market office orbit parliament power print prison pro
    production professional public school sea service stock trial university use war work
""")
# Before "location", these name a thing and nothing that was done.
_NO_EVENTS = words_of("film form order plant print record release service ship sign test")


def without_time(words: Words) -> Words | None:
    """The event of `xDate`, `dateOfX`, `yearX`; None if the words name no time."""
    return _without(words, _WHEN)


def without_place(words: Words) -> Words | None:
    return _without(words, _WHERE)


def _without(words: Words, heads: frozenset[str]) -> Words | None:
    if words[-1] in heads and words[-2:-1] != ("per",):
        return words[:-1]
    if words[0] in heads and (words[1] == "of" or is_past(words[-1]) or deed(words[1:]) or words[1] in ("left", "due")):
        return words[2:] if words[1] == "of" else words[1:]
    return None


def happening(event: Words) -> str:
    """The event as a verb in the past, "was last inspected"; nothing if it has no such verb."""
    if not event or not all(is_adverb(word) for word in event[:-1]):
        return ""
    *adverbs, word = event
    if word in _IRREGULAR:
        verb = _IRREGULAR[word]
    elif is_past(word):
        verb = past_verb(word)
    elif (base := _verb_of(word)) and (base not in _OFTEN_AHEAD or adverbs):
        verb = inflect(base, "past") if base in _ACTIVE else f"was {inflect(base, 'participle')}"
    else:
        return ""
    *auxiliary, main = verb.split()
    return " ".join((*auxiliary, *adverbs, main))


def deed(words: Words) -> str:
    """Words that start with a past form, as a verb phrase: "took office", "was sent to the client"."""
    first, rest = words[0], words[1:]
    if not rest or is_adverb(first):
        inner = deed(rest) if rest else past_verb(first) * is_past(first)
        auxiliary, _, main = inner.partition(" ")
        if not inner or not rest:
            return inner
        return f"was {first} {main}" if auxiliary == "was" else f"{first} {inner}"
    if rest[-1] in LINKS - PARTICLES or not (is_past(first) or form(first) == "past" or first in ("put", "set")):
        return ""
    if rest[0] in LINKS | PARTICLES | {"back"}:
        return "" if rest[1:] == ("date",) else f"{past_verb(first)} {definite(rest)}"
    if words in (
        ("made", "redundant"),
        ("declared", "bankrupt"),
        ("found", "guilty"),
        ("seen", "alive"),
        ("reported", "missing"),
    ):
        return f"was {' '.join(words)}"
    has_object = first == "got" or lemma(first) in _TAKE_OBJECTS or not is_participle(first)
    if has_object and form(first) == "past" and not is_measure(rest[-1]) and sense(rest[-1]) != "time":
        article = "a" if lemma(first) == "become" else "the"
        return f"{first} {definite(rest, article)}"
    return ""


def definite(words: Words, article: str = "the") -> str:
    """The words with the article that a heading leaves out before its last noun: "to the client"."""
    start = max((at + 1 for at, word in enumerate(words) if word in LINKS | PARTICLES), default=0)
    noun = words[start:]
    if not noun or noun[0] in ("a", "an", "the", "its", "their") or (not noun[1:] and noun[0] in _BARE):
        return " ".join(words)
    found = look_up(noun[-1])
    counted = found and found.counted and not is_plural(noun[-1]) and found.sense != "time"
    if start and words[start - 1] in ("as", "by", "for"):  # "adapted for film", "sent by post"
        counted = counted and sense(noun[-1]) in ("company", "organisation", "person", "role", "team")
    if not counted and noun not in (("UK",), ("EU",), ("USA",), ("US",), ("public",)):
        return " ".join(words)
    phrase = " ".join(noun)
    return " ".join((*words[:start], a_or_an(phrase) if article == "a" else f"the {phrase}"))


def sometime(clause: str) -> tuple[str, ...]:
    """The clause with a time of any sort."""
    return f"{clause} on {{o:date}}", f"{clause} at {{o:time}}", f"{clause} {{o:frequency}}", f"{clause} in {{o}}"


def somewhere(verb: str, link: str = "in") -> tuple[str, ...]:
    """The verb with a place, and `link` before one whose kind is unknown."""
    links = {"settlement": "in", "country": "in", "structure": "at", "organisation": "at"}
    return *(f"{{s}} {verb} {each} {{o:{kind}}}" for kind, each in links.items()), f"{{s}} {verb} {link} {{o}}"


def past_verb(word: str) -> str:
    """A past form with "was" if it needs one: "was founded", "retired"."""
    verb = lemma(word)
    acts = verb in _ACTIVE - {"pass", "finish"} or dictionary.verb(verb) >= {"people-do", "things-do"}
    return word if (acts and word != "begun") or not is_participle(word) else f"was {word}"


def _verb_of(noun: str) -> str:
    """The verb that a noun for an event comes from."""
    stems = [noun, lemma(noun)] + [
        noun.removesuffix(suffix) + ending
        for suffix, endings in _DERIVATIONS
        if noun.endswith(suffix)
        for ending in endings
    ]
    known = (stem for stem in stems if stem in DEEDS or (stem in INTRANSITIVES and stem != "work"))
    return next(known, "")


def dated(words: Words, value_kind: str) -> tuple[str, ...]:
    """Wordings for a time, the last of which takes any value; none if the words are not about one."""
    event = without_time(words)
    if event is None:
        if value_kind != "date" and not (value_kind == "number" and _takes_a_year(words)):
            return ()
        event = words
    noun = " ".join(words)
    if event in (("planned",), ("scheduled",)):
        return f"{{s}} is {event[0]} for {{o:date}}", f"{{s}} is {event[0]} for {{o}}"
    if event[:1] == ("due",) and (event[1:] in (("back",), ("out",)) or (event[2:] and event[1] in ("for", "to"))):
        return sometime(f"{{s}} is {' '.join(event)}")
    if verb := happening(event) or (deed(event) if event else ""):
        undergone = is_past(verb) and lemma(verb) in _ALSO_UNDERGONE
        passives = (f"{{s:{kind}}} was {verb} on {{o:date}}" for kind in ("product", "work") * undergone)
        doers = ("person", "organisation") * (lemma(event[-1]) in _PERFORMED and verb.startswith("was "))
        actives = (f"{{s:{kind}}} {verb[4:]} on {{o:date}}" for kind in doers if form(event[-1]) == "past")
        return *passives, *actives, *sometime(f"{{s}} {verb}")
    if event and (verb := _finite(event[-1])) and _is_owned(event[:-1]):
        if event[1:] and is_plural(event[-2]):
            verb = _plural(verb)
        return sometime(f"{{s}}'s {' '.join(event[:-1])} {verb}" if event[1:] else f"{{s}} {verb}")
    if event is words:
        return ()
    return f"{{s}}'s {noun} is {{o:date}}", f"{{s}}'s {noun} is {{o}}"


def _is_owned(words: Words) -> bool:
    """Whether the words, if any, are a noun phrase."""
    described = all(is_noun(word) or is_adjective(word) or word in ("next", "last", "first") for word in words)
    return described and all(map(is_noun, words[-1:]))


def _plural(verb: str) -> str:
    first, space, rest = verb.partition(" ")
    many = {"is": "are", "was": "were"}.get(first) or (lemma(first) if form(first) == "present" else first)
    return many + space + rest


def _takes_a_year(words: Words) -> bool:
    """Whether a number tells when, as with "construction began", and not how many, as with "units built"."""
    if words[:2] == ("due", "for") and words[2:]:
        return sense(words[-1]) not in ("time", "measure")
    counts = is_plural(words[-1]) or lemma(words[0]) in TALLIES or is_adverb(words[0])
    if words[1:] and not counts and deed(words):
        return words[1] not in ("per", "by", "for", "with")
    if len(words) == 2 and words[1] in ("expires", "ends", "begins", "renews") and not is_plural(words[0]):
        return True
    if (
        len(words) != 2
        or not is_past(words[1])
        or is_plural(words[0])
        or is_measure(words[0])
        or sense(words[0]) in ("substance", "food", "time")
    ):
        return False
    fitted = sense(words[0]) in ("part", "structure", "product") and "deed" in dictionary.verb(lemma(words[1]))
    return lemma(words[1]) not in TALLIES and (fitted or lemma(words[1]) in DEEDS | INTRANSITIVES)


def _finite(word: str) -> str:
    """The verb group for the last word of "contract signed", "warranty expires" or "inspection due"."""
    if is_past(word):
        return f"was {word}" if lemma(word) in ("change", "move", "return") else past_verb(word)
    if word in ("due", "available", "expected"):
        return f"is {word}"
    return word if word.endswith("s") and lemma(word) in _OFTEN_AHEAD | {"open", "renew"} else ""


def placed(words: Words) -> tuple[str, ...]:
    """The wording of `xPlace` and `placeOfX`, where x is something that happened."""
    event = without_place(words) or ("",)
    if event[-1] in ("kept", "stored") and not event[1:]:
        return somewhere(f"is {event[0]}")
    lasts = event[-1] == "visited" or (is_state(lemma(event[-1])) and lemma(event[-1]) not in DEEDS)
    verb = "" if lasts or (event[-1] in _NO_EVENTS and words[0] == event[0]) else happening(event)
    return somewhere(verb, "at" if "site" in words else "in") if verb else ()
