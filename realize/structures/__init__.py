"""Folds up the nodes and facts that exist only because data needs structure, and that no writer would spell out.

A quantity becomes one value, an address gives its facts to its owner, and a prize with no name gets one from its year
and category. A rule that cannot say all of a node leaves it as it is.
"""

from realize.english.conventions import Conventions, conventions
from realize.facts import FactSet
from realize.lexicon import Lexicon
from realize.structures import classes, containers, listings, phrases, quantities, relations
from realize.structures.codes import decoded
from realize.structures.draft import Draft, Riders

__all__ = ["Riders", "decoded", "fold"]

# Inner nodes first: a role holds a period, which holds a date.
_FOR_BLANK_NODES = (
    containers.drop_bookkeeping,
    quantities.join_scales,
    quantities.fold_values,
    quantities.fold_properties,
    quantities.fold_counters,
    phrases.fold_periods,
    phrases.fold_addresses,
    phrases.fold_opening_hours,
    phrases.fold_contacts,
    phrases.fold_downloads,
    phrases.fold_offers,
    listings.fold_steps,
    listings.fold_list_items,
    relations.fold_roles,
    relations.fold_events,
    containers.open_containers,
    containers.open_occasions,
    relations.fold_reviews,
    relations.name_prizes,
)
_FOR_GRAPHS = (relations.join_memberships, classes.drop_obvious)


def fold(fact_set: FactSet, lexicon: Lexicon, style: Conventions | None = None) -> tuple[FactSet, Riders]:
    """The facts to be worded, and those that ride on them. `style` is for dates that become part of a phrase."""
    blanks = any(each.anonymous for each in fact_set.entities.values())
    graph = any(each.classes or each.id.startswith("_:") for each in fact_set.entities.values())
    money = any("urrency" in each.predicate for each in fact_set.facts)
    if not (blanks or graph or money):
        return fact_set, {}
    draft = Draft(fact_set, lexicon, style or conventions("uk"))
    if graph:
        classes.name_countries(draft)
    if money:
        quantities.join_currencies(draft)
    for rule in (*(_FOR_BLANK_NODES if blanks or graph else ()), *(_FOR_GRAPHS if graph else ())):
        rule(draft)
    return draft.finished(), draft.riders
