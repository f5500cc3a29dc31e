"""Folds up the nodes and facts that exist only because data needs structure, and that no writer would spell out.

A quantity becomes one value, an address gives its facts to its owner, and a prize with no name gets one from its year
and category. A rule that cannot say all of a node leaves it as it is.
"""

from realize.facts import FactSet
from realize.meaning.claims import Interpreter
from realize.meaning.structures.draft import Draft, Riders
from realize.meaning.structures.phrasebook import Phrasebook

__all__ = ["Phrasebook", "Riders", "fold"]


def fold(fact_set: FactSet, interpreter: Interpreter, language: Phrasebook) -> tuple[FactSet, Riders]:
    """The facts to be worded, and those that ride on them."""
    if fact_set.sheet:
        return fact_set, {}
    blanks = any(each.anonymous for each in fact_set.entities.values())
    graph = any(each.classes or each.id.startswith("_:") for each in fact_set.entities.values())
    money = any("urrency" in each.predicate for each in fact_set.facts)
    if not (blanks or graph or money):
        return fact_set, {}
    from realize.meaning.structures import rules  # slow to import, and plain facts have no use for them

    draft = Draft(fact_set, interpreter, language)
    rules.apply(draft, blanks=blanks, graph=graph, money=money)
    return draft.finished(), draft.riders
