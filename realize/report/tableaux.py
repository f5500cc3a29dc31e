"""A tableau from a plan's JSON, with the marks that Optimality Theory writes in it.

>>> rows = [{"candidate": "name", "violations": [0, 2]}, {"candidate": "pronoun", "violations": [1, 0]}]
>>> raw = {"constraints": ["clear", "brief"], "candidates": rows, "winner": 0, "decided_by": "clear"}
>>> [(each.label, each.marks) for each in marked(raw).candidates]
[('name', ['', '**']), ('pronoun', ['*!', ''])]
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

MOST_STARS = 4


class Candidate(NamedTuple):
    """A row: a star for each violation, and `!` at the constraint that ruled the candidate out."""

    label: str
    wins: bool
    marks: list[str]


class MarkedTableau(NamedTuple):
    constraints: list[str]
    candidates: list[Candidate]
    decided_by: str | None

    @property
    def verdict(self) -> str:
        """Why the winner won."""
        if self.decided_by:
            return f"decided by {self.decided_by}"
        return "the only candidate" if len(self.candidates) == 1 else "a tie, which the earlier candidate wins"


def marked(tableau: Mapping[str, Any]) -> MarkedTableau:
    """Mark the `tableau` of a mention or a clause."""
    best = tableau["candidates"][tableau["winner"]]["violations"]
    candidates = []
    for at, row in enumerate(tableau["candidates"]):
        counts = row["violations"]
        marks = ["*" * count if count <= MOST_STARS else f"*{count}" for count in counts]
        fatal = next((column for column, count in enumerate(counts) if count != best[column]), None)
        if fatal is not None:
            marks[fatal] += "!"
        candidates.append(Candidate(row["candidate"], at == tableau["winner"], marks))
    return MarkedTableau(tableau["constraints"], candidates, tableau["decided_by"])
