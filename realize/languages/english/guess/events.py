"""Guessed wording for when and where something happened to the subject.

>>> dated(("date", "sent"), "date")[0], placed(("place", "of", "burial"))[-1]
('{s} was sent on {o:date}', '{s} was buried in {o}')
"""

from realize.languages.english.guess.deeds import IRREGULAR, OFTEN_AHEAD, deed, happening, past_verb
from realize.languages.english.guess.nouns import nominal
from realize.languages.english.guess.objects import sometime, somewhere
from realize.languages.english.guess.phrases import (
    Words,
    be,
    form,
    is_adjective,
    is_adverb,
    is_measure,
    is_noun,
    is_one_verb,
    is_past,
    is_state,
    is_uncounted,
    lemma,
)
from realize.languages.english.guess.words import DEEDS, HERDS, INTRANSITIVES, TALLIES, words_of
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_plural
from realize.languages.english.words.senses import sense

_WHEN = frozenset({"date", "year", "timestamp", "datetime"})
_WHERE = frozenset({"place", "location", "site", "city", "country", "town"})
# People and firms do these, where goods and works have them done.
_ALSO_UNDERGONE = words_of("move relocate retire return")
# And these are done to a thing, where people and firms do them: "last played".
_PERFORMED = words_of("""
    attend cancel complete donate fight finish order perform play purchase renew score serve submit train visit win
""")
# Nor is a person the one who undergoes these: "Invoice date".
_TRADED = words_of("acquire collect install invoice issue launch publish sell ship sign upload")
_CAREER = words_of("emigrate enlist enrol enroll graduate resign retire")  # no form or event is named after these
# Before "location", these name a thing and nothing that was done.
_NO_EVENTS = words_of("design development film form order pick plant print record release service ship sign test")
_UPKEEP = words_of("""
    change check clean cut do fit inspect paint rebuild redo refurbish renew renovate repaint repair replace restore
    review salvage service sweep test trim upgrade
""")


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


def dated(words: Words, value_kind: str) -> tuple[str, ...]:
    """Wordings for a time, the last of which takes any value; none if the words are not about one."""
    event = words[1:] if words[0] == "years" and value_kind == "date" and is_past(words[-1]) else without_time(words)
    if event is None:
        if words[0] == "date" and words[1:] and all(map(is_noun, words[1:])):
            return _named((*words[1:], "date"))
        if value_kind != "date" and not (value_kind == "number" and _takes_a_year(words)):
            return ()
        event = words
    if event[1:] and event[-1] in ("at", "in", "on") and is_past(event[-2]) and event is not words:
        event = event[:-1]  # "born in year"
    if event in (("planned",), ("scheduled",)):
        return f"{{s}} is {event[0]} for {{o:date}}", f"{{s}} is {event[0]} for {{o}}"
    if event == ("next", "due"):
        return sometime("{s} is next due")
    if event[:1] == ("due",) and (event[1:] in (("back",), ("out",)) or (event[2:] and event[1] in ("for", "to"))):
        return sometime(f"{{s}} is {' '.join(event)}")
    if verb := happening(event) or (deed(event) if event else ""):
        undergone = is_past(verb) and lemma(verb) in _ALSO_UNDERGONE
        passives = (f"{{s:{kind}}} was {verb} on {{o:date}}" for kind in ("product", "work") * undergone)
        doers = ("person", "organisation") * (lemma(event[-1]) in _PERFORMED and verb.startswith("was "))
        actives = (f"{{s:{kind}}} {verb[4:]} on {{o:date}}" for kind in doers if form(event[-1]) == "past")
        say = *passives, *actives, *sometime(f"{{s}} {verb}")
        if event is words and value_kind == "number":  # an amount is no time
            return *say[:-1], f'{{s}} has {{o}} listed under "{" ".join(words)}"'
        return say if event is words else _if_sure(event, verb, say, _named(words))
    if (
        event is words
        and event[1:]
        and event[-1] in ("arranged", "booked", "planned", "promised", "scheduled")
        and _is_owned(event[:-1])
    ):
        return (
            f"{{s}}'s {' '.join(event[:-1])} {be(event[-2])} {event[-1]} for {{o:date}}",
            *nominal(words, value_kind, ""),
        )
    if event and is_one_verb(event):
        return sometime(f"{{s}} was {'-'.join(event)}")
    if event[2:] and event[-2] in ("first", "last") and is_past(event[-1]) and _is_owned(event[:-2]):
        verb = happening(event[-2:])  # "boiler last serviced"
        return sometime(f"{{s}}'s {' '.join(event[:-2])} {_plural(verb) if is_plural(event[-3]) else verb}")
    if event and (verb := _finite(event[-1])) and _is_owned(event[:-1]):
        if event[1:] and is_plural(event[-2]):
            verb = _plural(verb)
        say = sometime(f"{{s}}'s {' '.join(event[:-1])} {verb}" if event[1:] else f"{{s}} {verb}")
        return (*say[:2], *nominal(words, value_kind, "")) if event is words and value_kind == "number" else say
    if event is words:
        return ()
    if event[1:] and event[0] in ("first", "last") and words[1] == "of" and _is_owned(event):
        return sometime(f"{{s}}'s {' '.join(event)} {'were' if is_plural(event[-1]) else 'was'}")
    return _named(words)


def _named(words: Words) -> tuple[str, ...]:
    return tuple(f"{{s}}'s {' '.join(words)} is {slot}" for slot in ("{o:date}", "{o}"))


def _if_sure(event: Words, verb: str, say: tuple[str, ...], plain: tuple[str, ...]) -> tuple[str, ...]:
    """A noun does not tell who acts, so its verb is kept to the subjects that leave no doubt."""
    if any(map(is_past, event)) or event[-1] in IRREGULAR.keys() - {"sale", "publication", "award", "decision"}:
        return say
    base = lemma(verb.split()[-1])
    if verb.startswith("was "):
        doers = ("person",) * (base in _PERFORMED | _TRADED) + ("place", "organisation") * (base == "harvest")
        return *(each.replace("{s}", f"{{s:{kind}}}") for kind in doers for each in plain), *say
    if base in _CAREER or ("things-do" in dictionary.verb(base) and base not in ("apply", "travel")):
        return say
    return *(each.replace("{s}", "{s:person}") for each in say), *plain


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
    *owned, participle = words
    if not owned or not (is_past(participle) or participle == "cut") or not _is_owned(tuple(owned)):
        return False
    noun, verb = owned[-1], lemma(participle)
    if sense(noun) in ("time", "unit") or (is_measure(noun) and verb != "review") or verb in TALLIES or noun in HERDS:
        return False
    if is_plural(noun):
        return verb in _UPKEEP and sense(noun) in ("part", "place", "plant", "product", "structure")
    if is_uncounted(noun) and noun.islower():  # so much of it may have been used or added
        is_stuff = sense(noun) in ("food", "substance")
        return verb in _UPKEEP | (INTRANSITIVES - {"apply"}) or (verb in DEEDS and not is_stuff)
    return verb not in ("allow", "need", "require", "use")


def _finite(word: str) -> str:
    """The verb group for the last word of "contract signed", "warranty expires" or "inspection due"."""
    if is_past(word):
        return f"was {word}" if lemma(word) in ("apply", "change", "move", "return", "settle") else past_verb(word)
    if word in ("cut", "read", "spread"):
        return f"was {word}"
    if word in ("due", "available", "expected"):
        return f"is {word}"
    return word if word.endswith("s") and lemma(word) in OFTEN_AHEAD | {"open", "renew"} else ""


def placed(words: Words) -> tuple[str, ...]:
    """The wording of `xPlace` and `placeOfX`, where x is something that happened."""
    event = without_place(words) or ("",)
    if event[-1] in ("kept", "stored") and not event[1:]:
        return somewhere(f"is {event[0]}")
    lasts = event[-1] == "visited" or (is_state(lemma(event[-1])) and lemma(event[-1]) not in DEEDS)
    if lasts or (event[-1] in _NO_EVENTS and words[0] == event[0]) or not (verb := happening(event)):
        return ()
    say = somewhere(verb, "at" if "site" in words else "in")
    return _if_sure(event, verb, say, _named(words)[-1:])
