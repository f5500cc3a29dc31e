"""Facts that were typed as one would say them: ("Bees", "make", "honey"), ("Rex", "allergies", "no")."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from ordering.values import FALSE, TRUE, Value
from realize.facts import Entity, Fact, FactSet
from realize.languages.english.guess.phrases import form, is_verb
from realize.languages.english.names import labels
from realize.languages.english.words.morphology import inflect, is_plural, look_up
from realize.languages.english.words.senses import is_named, sense
from realize.wording.items import entry_for
from realize.wording.lexicon import Lexicon

_ANSWERS: Mapping[object, Value] = {
    typed: answer
    for word, answer in (("yes", TRUE), ("Yes", TRUE), ("no", FALSE), ("No", FALSE))
    for typed in (word, Value("text", word))
}
_SINGULARS = {"are": "is", "were": "was", "have": "has", "do": "does", "don't": "doesn't"}


def normalised(fact_set: FactSet, lexicon: Lexicon) -> FactSet:
    """The facts as the lexicon expects them: with booleans for answers, types for "is a", and verbs in the singular."""
    facts, entities = list(fact_set.facts), {}
    for at, fact in enumerate(facts):
        if fact.object in _ANSWERS and _is_an_answer(fact, lexicon, fact_set):
            facts[at] = fact = fact._replace(object=_ANSWERS[fact.object])
        elif fact.predicate == "is" and isinstance(fact.object, str) and fact.object.startswith(("a ", "an ")):
            facts[at] = fact = fact._replace(predicate="type", object=Value("text", fact.object))
        declared = fact_set.entities.get(fact.subject)
        many = declared.plural if declared and declared.plural is not None else _is_a_plural(fact.subject)
        if many and (verb := _in_the_singular(fact.predicate)):
            facts[at] = fact._replace(predicate=verb)
            entities[fact.subject] = (declared or Entity(fact.subject))._replace(plural=True)
    if tuple(facts) == fact_set.facts:
        return fact_set
    return replace(fact_set, facts=tuple(facts), entities={**fact_set.entities, **entities})


def _is_an_answer(fact: Fact, lexicon: Lexicon, fact_set: FactSet) -> bool:
    """Whether its "yes" or "no" can be neither a name nor a code."""
    entry = entry_for(fact, lexicon)
    if entry.guessed:  # a guess has wordings of its own for these words
        return not lexicon.entry(fact.predicate, "boolean").guessed
    named = (
        is_named(entry.object)
        or " by {o" in entry.usual
        or entry.group in ("naming", "reference")
        or entry.key.endswith("language")
    )
    return not (named or fact.object in fact_set.entities or any(it.subject == fact.object for it in fact_set.facts))


@lru_cache(maxsize=8192)
def _is_a_plural(name: str) -> bool:
    last = name.replace("_", " ").rpartition(" ")[2].lower()
    return is_plural(last) and bool(look_up(last)) and labels.could_be_common(name.replace("_", " "))


@lru_cache(maxsize=8192)
def _in_the_singular(predicate: str) -> str:
    """A predicate that starts with a plural verb, as said of one thing; nothing if it may start with a noun."""
    first, space, rest = predicate.replace("_", " ").partition(" ")
    if first in _SINGULARS:
        return _SINGULARS[first] + space + rest
    verb = inflect(first, "present") if first.islower() and form(first) == "base" else ""
    if not rest and sense(first) in ("person", "role"):
        return ""  # a team's coach
    return verb + space + rest if verb and is_verb(verb) else ""
