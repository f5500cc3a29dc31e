"""Fitting a profile so that the planner's chooser, under all its constraints, makes people's choices.

The weights come from regressions. For a given ranking the best thresholds are then found exactly, and constraints are
demoted below `form-follows-ref`, one at a time, where that helps.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

import numpy as np

from realize.evaluation.passages import SORTS, Passage
from realize.planning.optimality import evaluate
from realize.salience import Profile

# A corpus has no say over these: people can risk an ambiguity, since they know what their readers know.
_FIXED = ("introduce", "unambiguous", "reflexive")
_NEGOTIABLE = ("no-repeated-name", "threshold", "rule-1", "variety")
_WORTHWHILE = 0.01  # a constraint also serves readers in ways that accuracy does not count
ZONES = ((inf, inf), (-inf, inf), (-inf, -inf))  # `short` and `pronoun` that make any `ref` low, middling and high


def calibrate(profile: Profile, passages: Sequence[Passage]) -> Profile:
    """The profile with the ranking and the thresholds `short` and `pronoun` that get most forms right."""
    best = _with_thresholds(replace(profile, ranking=(*_FIXED, *_NEGOTIABLE, "form-follows-ref")), passages)
    accuracy = _share_right(best, passages)
    for name in _NEGOTIABLE:
        ranking = (*(each for each in best.ranking if each != name), name)
        other = _with_thresholds(replace(best, ranking=ranking), passages)
        if (share := _share_right(other, passages)) >= accuracy + _WORTHWHILE:
            best, accuracy = other, share
    return best


def _share_right(profile: Profile, passages: Sequence[Passage]) -> float:
    right = [SORTS[tableau.winner] == sort for each in passages for sort, tableau in each.choose(profile)]
    return sum(right) / (len(right) or 1)


def _with_thresholds(profile: Profile, passages: Sequence[Passage]) -> Profile:
    """A choice depends on `ref` only through its zone, so three tableaux tell what any two cuts would make of it."""
    zones = [profile.thresholds._replace(short=short, pronoun=pronoun) for short, pronoun in ZONES]
    scores, right = [], []
    for sort, (_, _, candidates, choice, constraints) in (pair for each in passages for pair in each.choose(profile)):
        if choice.antecedent:
            winners = (evaluate(candidates, choice._replace(thresholds=zone), constraints).winner for zone in zones)
            scores.append(choice.ref)
            right.append([SORTS[winner] == sort for winner in winners])
    if not scores:
        return profile
    short, pronoun = best_cuts(scores, right)
    return replace(profile, thresholds=profile.thresholds._replace(short=short, pronoun=pronoun))


def best_cuts(scores: Sequence[float], right: Sequence[Sequence[bool]]) -> tuple[float, float]:
    """The two cuts that put most scores in a zone where they are right, each midway between two scores.

    >>> best_cuts([0.2, 0.4, 0.8, 1.0], [[1, 0, 0], [0, 1, 0], [0, 1, 1], [0, 0, 1]])
    (0.3, 0.6)
    """
    levels, level = np.unique(np.round(scores, 2), return_inverse=True)
    low, middle, high = (np.append(0, np.bincount(level, zone).cumsum()) for zone in np.transpose(right))
    # The gain of the lower cut at each place, and of the upper one with the best lower one beneath it.
    lower = low - middle
    upper = int(np.argmax(np.maximum.accumulate(lower) + middle - high))
    edges = np.concatenate([[levels[0] - 0.01], levels, [levels[-1] + 0.01]])
    cuts = ((edges[:-1] + edges[1:]) / 2).round(3)
    return float(cuts[np.argmax(lower[: upper + 1])]), float(cuts[upper])
