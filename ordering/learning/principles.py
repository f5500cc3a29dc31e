"""The centering features: what each one costs in a table, and how it is counted by the plain definition.

>>> from ordering.discourse import Item
>>> dict(count([Item("a", ("torc", "ring")), Item("b", ("ring",)), Item("c", ("Leeds",))]))
{'continue': 1, 'cheapness': 1, 'nocb': 1}
"""

from collections import Counter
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


def count(items: Iterable[Item]) -> Mapping[str, int]:
    """How often the items, in this order, make each transition and violate each principle."""
    return Counter(
        name.lower() for step in steps(items)[1:] for name in (step.transition or "", *step.violations)
    )
