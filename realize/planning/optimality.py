"""Choice by ranked constraints, as in Optimality Theory.

>>> rules = {"no-vowel-first": lambda word, _: word[0] in "aeiou", "brief": lambda word, _: len(word)}
>>> tableau = evaluate(["ox", "horse", "cow"], None, rules)
>>> tableau.winner, tableau.decided_by, tableau.violations
('cow', 'brief', ((1, 2), (0, 5), (0, 3)))
"""

from collections.abc import Mapping, Sequence
from math import inf
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

Candidate = TypeVar("Candidate")
Choice = TypeVar("Choice")
_Candidate_contra = TypeVar("_Candidate_contra", contravariant=True)
_Choice_contra = TypeVar("_Choice_contra", contravariant=True)


class Constraint(Protocol[_Candidate_contra, _Choice_contra]):
    """Counts a candidate's violations, given the choice that is being made."""

    def __call__(self, candidate: _Candidate_contra, choice: _Choice_contra, /) -> int: ...


class Tableau(NamedTuple, Generic[Candidate, Choice]):
    """A choice and its reasons."""

    winner: Candidate
    decided_by: str | None  # the constraint that removed the last rival; None if none did or there was no rival
    candidates: Sequence[Candidate]
    choice: Choice
    constraints: Mapping[str, Constraint[Candidate, Choice]]  # the highest first

    @property
    def violations(self) -> tuple[tuple[int, ...], ...]:
        """A row for each candidate and a column for each constraint."""
        return tuple(
            tuple(int(constraint(candidate, self.choice)) for constraint in self.constraints.values())
            for candidate in self.candidates
        )

    def to_json(self, labels: Sequence[str] = ()) -> dict[str, Any]:
        rows = zip(labels or map(str, self.candidates), self.violations, strict=True)
        return {
            "constraints": list(self.constraints),
            "candidates": [{"candidate": label, "violations": list(counts)} for label, counts in rows],
            "winner": self.candidates.index(self.winner),
            "decided_by": self.decided_by,
        }


def evaluate(
    candidates: Sequence[Candidate], choice: Choice, constraints: Mapping[str, Constraint[Candidate, Choice]]
) -> Tableau[Candidate, Choice]:
    """Take the candidate that wins the highest constraint on which they differ; in a tie, the first."""
    if len(left := candidates) == 1:
        return Tableau(left[0], None, candidates, choice, constraints)
    for name, constraint in constraints.items():
        best: list[Candidate] = []
        fewest = inf
        for candidate in left:
            count = constraint(candidate, choice)
            if count < fewest:
                best, fewest = [candidate], count
            elif count == fewest:
                best.append(candidate)
        if len(left := best) == 1:
            return Tableau(left[0], name, candidates, choice, constraints)
    return Tableau(left[0], None, candidates, choice, constraints)


def ranked(
    constraints: Mapping[str, Constraint[Candidate, Choice]],
    own: Mapping[str, Constraint[Candidate, Choice]],
    ranking: Sequence[str],
) -> dict[str, Constraint[Candidate, Choice]]:
    """A host's own constraints that `ranking` leaves out, then those that it names, then the rest."""
    every = {**constraints, **own}
    names = (*(name for name in own if name not in ranking), *ranking, *constraints)
    return {name: every[name] for name in names if name in every}
