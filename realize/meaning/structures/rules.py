"""The rules of folding, in the order in which they apply."""

from realize.meaning.structures import classes, containers, listings, phrases, quantities, relations
from realize.meaning.structures.draft import Draft

# Inner nodes first: a role holds a period, which holds a date.
_FOR_BLANK_NODES = (
    containers.drop_bookkeeping,
    listings.fold_steps,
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
    listings.fold_list_items,
    relations.fold_roles,
    containers.open_containers,
    relations.fold_reviews,
    relations.name_prizes,
)
_FOR_GRAPHS = (classes.drop_obvious,)


def apply(draft: Draft, *, blanks: bool, graph: bool, money: bool) -> None:
    """The flags say what the facts have: blank nodes, the classes of an RDF graph, a currency."""
    if graph:
        classes.name_countries(draft)
    if money:
        quantities.join_currencies(draft)
    for rule in (*(_FOR_BLANK_NODES if blanks or graph else ()), *(_FOR_GRAPHS if graph else ())):
        rule(draft)
