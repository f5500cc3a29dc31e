"""Guessed wording for when and where something happened to the subject.

>>> happening(("last", "inspection")), happening(("retirement",)), happening(("next", "inspection"))
('was last inspected', 'retired', '')
"""

from realize.english import dictionary
from realize.english.kinds import sense
from realize.english.morphology import inflect, is_participle, is_plural
from realize.lexicon.phrases import Words, is_adverb, is_measure, is_noun, is_past, is_state, lemma
from realize.lexicon.words import DEEDS, INTRANSITIVES, TALLIES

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


def without_time(words: Words) -> Words | None:
    """The event of `xDate`, `dateOfX`, `yearX`; None if the words name no time."""
    return _without(words, _WHEN)


def without_place(words: Words) -> Words | None:
    return _without(words, _WHERE)


def _without(words: Words, heads: frozenset[str]) -> Words | None:
    if words[-1] in heads and words[-2:-1] != ("per",):
        return words[:-1]
    if words[0] in heads and (words[1] == "of" or is_past(words[-1])):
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
    if verb := happening(event):
        return f"{{s}} {verb} on {{o:date}}", f"{{s}} {verb} in {{o}}"
    if event and (verb := _finite(event[-1])) and all(map(is_noun, event[:-1])):
        clause = f"{{s}}'s {' '.join(event[:-1])} {verb}" if event[1:] else f"{{s}} {verb}"
        return f"{clause} on {{o:date}}", f"{clause} in {{o}}"
    if event is words:
        return ()
    return f"{{s}}'s {noun} is {{o:date}}", f"{{s}}'s {noun} is {{o}}"


def _takes_a_year(words: Words) -> bool:
    """Whether a number tells when, as with "construction began", and not how many, as with "units built"."""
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
    return lemma(words[1]) in (DEEDS | INTRANSITIVES) - TALLIES


def _finite(word: str) -> str:
    """The verb group for the last word of "contract signed", "warranty expires" or "inspection due"."""
    if is_past(word):
        return past_verb(word)
    if word in ("due", "available", "expected"):
        return f"is {word}"
    return word if word.endswith("s") and lemma(word) in _OFTEN_AHEAD else ""


def placed(words: Words) -> tuple[str, ...]:
    """The wording of `xPlace` and `placeOfX`, where x is something that happened."""
    event = without_place(words) or ("",)
    verb = "" if is_state(lemma(event[-1])) and lemma(event[-1]) not in DEEDS else happening(event)
    return (f"{{s}} {verb} in {{o}}",) if verb else ()
