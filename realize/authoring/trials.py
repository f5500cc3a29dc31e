"""How a column is said at present, found by saying a value of each kind alone."""

from dataclasses import replace
from typing import Any, NamedTuple

from ordering.constraints import Constraints
from realize.authoring.profiles import Profile
from realize.facts import Fact, FactSet
from realize.meaning.claims import Interpreter
from realize.meaning.identifiers import fold
from realize.meaning.interpretation import interpret
from realize.options import Options
from realize.pipeline import generate
from realize.planning.optimality import Tableau

_STANDINGS = ("literal", "doubtful", "guessed", "known", "unspoken")


class Trial(NamedTuple):
    standing: str  # the first of _STANDINGS that any of its values has
    sentences: list[str]  # one for each kind of value, or why there is none
    wordings: list[str]


def trial(column: Profile, options: Options) -> Trial:
    if not column.samples:  # it is said within another
        return Trial("literal", [], [])
    row, first = next(iter(column.samples.values()))
    if row.sheet and (reason := _reasons(row, options).get(first.id)):  # alone, it would be said for want of others
        return Trial("unspoken", [reason], [])
    texts = [generate(_alone(fact, fact_set, options), options) for fact_set, fact in column.samples.values()]
    facts = (fact for _, fact in column.samples.values())
    choices = [text.choices[fact.id] for text, fact in zip(texts, facts, strict=True) if fact.id in text.choices]
    tableaux = [each.tableau for each in choices if each.tableau]
    standings = {*map(standing_of, tableaux), *["known"] * bool(choices)}
    wordings = [str(each.winner.wordings[0]) for each in tableaux if each.winner.source != "literal"]
    sentences = [text.text or "; ".join(each.reason for each in text.unspoken) for text in texts]
    standing = next((name for name in _STANDINGS if name in standings), "unspoken")
    return Trial(standing, [*dict.fromkeys(sentences)], [*dict.fromkeys(wordings)])


def _reasons(row: FactSet, options: Options) -> dict[str, str]:
    lexicon = options.loaded_lexicon
    return {it.fact: it.reason for it in interpret(row, Interpreter(lexicon, lexicon.language), options.clock).unspoken}


def standing_of(tableau: Tableau[Any, Any]) -> str:
    """How sure the choice of a wording is: literal, doubtful, guessed or known."""
    if tableau.winner.source != "guessed":
        return "literal" if tableau.winner.source == "literal" else "known"
    construal = tableau.choice.construal
    unitless = construal.heading.about == "quantity" and "number" in construal.traits - {"measure"}
    ambiguous = any(each.source == "shipped" for each in tableau.candidates)
    return "doubtful" if ambiguous or (unitless and not construal.unit) else "guessed"


def _alone(fact: Fact, fact_set: FactSet, options: Options) -> FactSet:
    """The fact with only those that its own wording needs."""
    entry = options.loaded_lexicon.entry(fact.predicate)
    needed = {*map(fold, (*entry.slotted, *entry.tested, entry.spec.of))} if entry else set()
    of = fact.predicate
    while fact_set.sheet and (of := fact_set.sheet.description.column(of).of) and fold(of) not in needed:
        needed.add(fold(of))
    facts = (it for it in fact_set.facts if it is fact or (it.subject == fact.subject and fold(it.predicate) in needed))
    topic = fact_set.topic if fact_set.sheet else None
    return replace(fact_set, facts=tuple(facts), topic=topic, constraints=Constraints(), unspoken=())
