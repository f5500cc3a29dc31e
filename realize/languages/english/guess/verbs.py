"""Guessed wording for a predicate that is a verb phrase, or that ends in a preposition.

>>> [verbal(tuple(name.split()), "entity")[0] for name in ("reports to", "inspected by", "parent of")]
['{s} reports to {o}', '{s} was inspected by {o}', '{s} is a parent of {o}']
"""

from itertools import takewhile

from realize.languages.english.guess.events import dated
from realize.languages.english.guess.idioms import INSTRUCTIONS, idiom, lone_word
from realize.languages.english.guess.links import complement, noun_and_link
from realize.languages.english.guess.objects import NUMBERED, classified, with_object
from realize.languages.english.guess.participles import lone_participle, past_phrase
from realize.languages.english.guess.phrases import (
    ADVERBS,
    LINKS,
    Words,
    form,
    head,
    is_adjective,
    is_adverb,
    is_intransitive,
    is_measure,
    is_noun,
    is_past,
    is_state,
    is_verb,
    lemma,
    relates,
    with_article,
)
from realize.languages.english.guess.predications import acts_now, spelt_out, timetabled
from realize.languages.english.guess.questions import QUESTION_WORDS, asked
from realize.languages.english.guess.words import AUXILIARIES, DEEDS, MODALS, NAMING, PARTICLES, words_of
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import PREPOSITIONS, inflect, is_participle, is_plural, pos
from realize.languages.english.words.senses import is_a, kind_of_noun, sense

_BEFORE_A_CLASS = words_of("part present set")  # nouns too, but not in "part of series"
_SENT = words_of("bill deliver invoice pay send ship")  # the heading "Ship to"
_UNCHANGING = words_of("broadcast cast cut let put run set shot shut split spread")  # participles before a preposition
_CAPACITIES = words_of("""
    accommodates carries costs covers earns feeds fits holds lasts makes measures pays produces serves sleeps takes
    weighs yields
""")  # "serves 4", but "has 4 likes"
_AS_VERBS = {"split from": "split from", "supplies to": "supplies", "invested in by": "has received investment from"}
_CLASSES = words_of("collection customer language licence license location partner platform series")
_DESCRIBED = ("attribute", "part", "structure", "substance")  # by sense
_TOTALS = words_of("average count number rate ratio today total")
_SORTS = words_of("category class genre stage status subject topic type")
_FETCHING = words_of("import order sail ship source")  # "ships from", but "prices from"


def verbal(words: Words, value_kind: str, unit: str = "") -> tuple[str, ...]:
    """Wordings, or none if the words are better read as a noun phrase."""
    first, last = words[0], words[-1]
    if first in QUESTION_WORDS:
        return asked(words, value_kind)
    if len(words) == 2 and is_past(first) and last in ("how", "when", "where"):
        return asked((last, first), value_kind)
    if len(words) == 3 and first == "is" and words[1] in ("about", "at", "in", "of") and last in _SORTS:
        return ("{s} is about {o:common}" if words[1] == "about" else f"{{s}}'s {last} is {{o:common}}",)
    if len(words) == 3 and first == "has" and last == "of" and words[1] in _SORTS:
        return (f"{{s}}'s {words[1]} is {{o:common}}",)
    if "-" in first and is_plural(first.rpartition("-")[2]) and sense(first) in ("person", "role"):
        return ()  # "co-founders"
    if words == ("dated",) and value_kind in ("date", "number"):
        return "{s} is dated {o:date}", "{s} is dated {o}"
    timed = value_kind == "date" or (value_kind == "number" and words[1:] and not unit)
    if timed and is_past(last) and lemma(last) not in NAMING and all(word in ("first", "last") for word in words[:-1]):
        return dated(words, "date")
    if value_kind == "number" and _is_tally(words) and first != "laid":
        verb = _verb_phrase(words, value_kind, "thing")
        amount = (f"{{s}} {verb} {{o:measure}}",) * (not verb.startswith("was "))
        return f"{{s}} {verb} in {{o:year}}", *amount, f"{{s}} has {{o}} {' '.join(words)}"
    lone = not words[1:] and first != "feed" and ((is_past(first) and is_participle(first)) or first == "left")
    if say := lone_participle(first, value_kind, unit) if lone else idiom(words, value_kind):
        return say
    if say := timetabled(words) or (() if words[1:] else lone_word(first, value_kind)):
        return say
    if value_kind != "date" and (shorter := _without_class(words)):
        say, noun = verbal(shorter, "entity"), words[len(shorter) :]
        known = noun[-1] in NUMBERED or (
            is_measure(noun[-1]) if value_kind == "number" else sense(noun[-1]) in _DESCRIBED
        )
        # Not "grows in chalky", nor "grows in 5".
        clauses = dict.fromkeys(each.rpartition(" {o")[0] for each in say if each.endswith(("{o}", "{o:common}")))
        known = known or (value_kind == "number" and is_plural(noun[-1]) and sense(noun[-1]) in ("person", "role"))
        if noun == ("count",):
            return say
        if (known or noun[-1] == "accent") and all(map(is_noun, noun)) and noun[-1] not in ("diet", "method", "year"):
            return tuple(each for clause in clauses for each in classified(clause, noun, value_kind)) or say
        if value_kind != "number":
            return say
    if say := _by_subject(words, value_kind):
        return say
    if last in LINKS:
        return noun_and_link(words, value_kind)
    if len(words) == 2 and first in PREPOSITIONS - {"to", "of"}:  # "in stock", "in language"
        if value_kind == "number":
            return (f"{{s}} has {{o}} {first} {last}",)
        return _class_after_link(first, last)
    if len(words) == 2 and value_kind == "entity" and is_verb(last) and "noun" not in pos(last) and sense(first):
        return verbal(words[1:], value_kind)  # "bridge carries"
    return ()


def _class_after_link(link: str, noun: str) -> tuple[str, ...]:
    """Wordings where the noun says what the object is, as in "in country", and none for "on loan"."""
    if noun in _SORTS - {"stage", "status", "subject"}:
        return (f"{{s}}'s {noun} is {{o:common}}",)
    kind = kind_of_noun(noun)
    named = any(is_a(kind, each) for each in ("organisation", "person", "place", "work")) or noun in _CLASSES
    return (f"{{s}} is {link} {{o}}",) if named and noun not in ("board", "site", "show") else ()


def _is_tally(words: Words) -> bool:
    """Whether a number that is no year says how many were "laid off" or "potentially affected"."""
    if len(words) != 2:
        return False
    return (is_adverb(words[0]) and is_past(words[1])) or (is_past(words[0]) and words[1] in PARTICLES)


def _by_subject(words: Words, value_kind: str) -> tuple[str, ...]:
    """The verb's wordings, for people and for things where their voices differ."""
    people, firms, things = (_verb_phrase(words, value_kind, kind) for kind in ("person", "organisation", "thing"))
    if people == firms == things:
        return with_object("{s}", people, value_kind) if people else ()
    verbs = [("{s:person}", people), ("{s:organisation}", firms), ("{s:thing}", things)]
    # Of an unknown subject, only the voice is a person's: that is what graphs mostly relate.
    active = value_kind == "entity" and not people.startswith(("is ", "was "))
    active = active and not (lemma(words[0]) in DEEDS - {"enrol", "sign"} and words[-1] in ("at", "in", "on"))
    verbs.append(("{s}", people if active else things))
    # Where the words are no verb for one sort of subject, they take the reading that they have for another.
    known = people or firms or things
    return tuple(each for subject, verb in verbs for each in with_object(subject, verb or known, value_kind))


def _without_class(words: Words) -> Words:
    """The words up to their preposition, where the rest only says what the object is: "set in (period)"."""
    if words[3:] and words[1] in ("part", "place") and lemma(words[0]) == "take" and words[2] == "in":
        return words[:3]
    if spelt_out(words) or words[0] == "has":
        return ()
    start = int(len(words) > 1 and (words[0] in ("is", "was") or (is_adverb(words[0]) and is_verb(words[1]))))
    first, rest = words[start], words[start + 1 :]
    if is_past(first) and rest[2:] and rest[0] in PARTICLES and rest[1] in LINKS and rest[-1] not in LINKS:
        return words[: start + 3]  # "grew up in city"
    if not rest or rest[0] not in LINKS or rest[-1] in LINKS:
        return ()
    if first in LINKS or first == "included":  # the object is what is "included in price"
        return ()
    is_deed = first == "used" or sense(rest[1]) in ("", "abstract", "activity", "event", "food")
    if rest[0] == "to" and dictionary.verb(rest[1]) and is_deed:
        return ()  # "used to treat"
    links = tuple(takewhile(lambda word: word in LINKS or word in ("or", "next"), rest))
    relation = first in _BEFORE_A_CLASS or first == "member" or not is_noun(first)
    if form(first) == "present":  # "belongs to category", but "changes to plan"
        verb = acts_now(first) and ("noun" not in pos(first) or not is_plural(rest[-1]))
        relation = verb and (
            sense(rest[-1]) not in ("", "abstract") or rest[-1] in ("project", "address") or "noun" not in pos(first)
        )
    return (*words[: start + 1], *links) if relation and links[-1] in LINKS - {"per"} else ()


def _verb_phrase(words: Words, value_kind: str, subject: str) -> str:
    """The words as a finite verb and all that follows it, if they start with a verb."""
    first, rest = words[0], words[1:]
    if first in MODALS or first in AUXILIARIES:
        return _after_auxiliary(AUXILIARIES.get(first, first), rest) if rest else ""
    if rest and is_adverb(first):
        return _after_adverb(first, rest, value_kind, subject)
    linked = bool(rest) and rest[0] in LINKS
    phrasal = bool(rest) and all(word in LINKS | PARTICLES or is_adverb(word) for word in rest)
    if spelt := spelt_out(words, value_kind, subject):
        return spelt
    if verb := _AS_VERBS.get(" ".join(words)):
        return verb
    if first in _UNCHANGING and phrasal and rest[0] != "of":
        return f"{'is' if is_state(first) and (value_kind == 'entity' or first == 'let') else 'was'} {' '.join(words)}"
    if is_past(first) or (form(first) == "past" and linked and rest[0] != "of" and rest[-1] in LINKS):
        return past_phrase(words, value_kind, subject) if linked or phrasal or not rest else ""
    governs = "noun" not in pos(first) or first == "dreams" or (is_verb(first) and first.endswith(("tes", "lls")))
    if phrasal and (rest[0] != "of" or governs):
        return _before_preposition(first, rest)
    if is_verb(first) and not linked and not is_past(words[-1]):
        counts = value_kind == "number" and first not in _CAPACITIES and _may_count(first, rest)
        lists = not rest and is_intransitive(lemma(first)) and "noun" in pos(first) and value_kind == "entity"
        return "" if counts or lists else " ".join(words)
    if not rest and pos(first) == {"verb"} and dictionary.verb(lemma(first)):
        return inflect(lemma(first), "present")  # "install", "starring"
    return ""


def _may_count(word: str, rest: Words) -> bool:
    """Whether a number after a word in -s says how many there are: "12 saves", but "owes 12"."""
    if rest and is_noun(noun := rest[-1]) and not (is_adjective(noun) or noun in _TOTALS or form(noun) == "ing"):
        return False  # "lays eggs"
    transitive = not (rest or is_state(lemma(word)) or is_intransitive(lemma(word)))
    return "noun" in pos(word) or word in ("likes", "dislikes") or transitive


def _after_adverb(adverb: str, rest: Words, value_kind: str, subject: str) -> str:
    if adverb in ("currently", "now") and form(rest[0]) == "ing" and LINKS.issuperset(rest[1:]):
        return " ".join(("is", adverb, *rest))
    if not is_past(rest[0]):  # "partly overlaps", but "best sellers"
        is_clause = is_verb(rest[0]) or (form(rest[0]) == "present" and (adverb not in ADVERBS or rest[1:]))
        return " ".join((adverb, *rest)) if is_clause and LINKS.issuperset(rest[1:]) else ""
    verb = _verb_phrase(rest, value_kind, subject)
    auxiliary, _, main = verb.partition(" ")
    if auxiliary == "is" and adverb in ("first", "formerly", "last", "once", "originally", "previously"):
        auxiliary = "was"
    return verb and (f"{auxiliary} {adverb} {main}" if auxiliary in ("is", "was") else f"{adverb} {verb}")


def _before_preposition(word: str, rest: Words) -> str:
    """The finite form of "reports to", "compete in" or "competing in"; nothing for "distance to"."""
    tail = " ".join(rest)
    if form(word) == "present":
        acts = relates(lemma(word)) or lemma(word) in _FETCHING
        return f"{word} {tail}" if acts or rest[0] not in ("by", "from") or not is_plural(word) else ""
    if form(word) == "ing":
        return f"{'has been' if tail == 'since' else 'is'} {word} {tail}"
    if (word in _SENT and tail in ("to", "from")) or word in INSTRUCTIONS:
        return f"is {inflect(word, 'participle')} {tail}"
    if word in ("open", "close", "free", "clear", "complete", "present", "live") and tail != "in":
        return f"is {word} {tail}"
    acts = pos(word) == {"verb"} or (relates(word) and sense(word) in ("", "abstract", "activity"))
    return f"{inflect(word, 'present')} {tail}" if acts and word != "evidence" and rest[-1] in LINKS else ""


def _after_auxiliary(auxiliary: str, rest: Words) -> str:
    if auxiliary in ("is", "was"):
        if rest[-1] in LINKS:
            return f"{auxiliary} {complement(rest)}"
        if not is_past(rest[0]) and is_noun(head(rest)):
            return f"{auxiliary} {complement((*rest, 'of'))}"
    elif auxiliary in ("has", "had"):
        perfect = rest[0] == "been" or (is_past(rest[0]) and (not rest[1:] or rest[1] in LINKS))
        if not perfect and rest[0] not in LINKS:
            return f"{auxiliary} {with_article(rest)}" if rest[-1] in LINKS else ""
    return " ".join((auxiliary, *rest))
