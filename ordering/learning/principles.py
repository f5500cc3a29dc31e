"""The centering features: what each one costs in a table, and how it is counted by the plain definition.

>>> from ordering.discourse import Item
>>> incurred([Item("a", ("torc", "ring")), Item("b", ("ring",)), Item("c", ("Leeds",))])
['continue', 'cheapness', 'nocb']
"""

from collections.abc import Iterable, Mapping

from ordering.centering import steps
from ordering.costs import Level
from ordering.discourse import Item

# Columns: NOCB, NEITHER, SALIENT, CHEAP, BOTH.
PRINCIPLES: Mapping[str, Level] = {
    "nocb": Level(link=(1, 0, 0, 0, 0)),
    "cheapness": Level(link=(0, 1, 1, 0, 0)),
    "salience": Level(link=(0, 1, 0, 1, 0)),
    "coherence": Level(shift=(0, 1, 1, 1, 1)),
}
CENTERING: Mapping[str, Level] = {
    **PRINCIPLES,
    "continue": Level(link=(0, 0, 1, 0, 1), shift=(0, 0, -1, 0, -1)),
    "retain": Level(link=(0, 1, 0, 1, 0), shift=(0, -1, 0, -1, 0)),
    "smooth-shift": Level(shift=(0, 0, 1, 0, 1)),
    "rough-shift": Level(shift=(0, 1, 0, 1, 0)),
}


def incurred(items: Iterable[Item]) -> list[str]:
    """The transitions that the items make in this order, and the principles that they violate."""
    return [name.lower() for step in steps(items)[1:] for name in (step.transition or "", *step.violations)]
