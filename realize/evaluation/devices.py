"""The mean salience of each referring form and each role, with t-tests: Figure 4 of Chiarcos (2011)."""

from collections.abc import Mapping
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from scipy.stats import ttest_ind_from_stats

from realize.salience import Profile
from realize.salience.observations import Mask, Scores, Table


class Mean(NamedTuple):
    size: int
    value: float
    deviation: float


class Scale(NamedTuple):
    """One score over one hierarchy."""

    means: Mapping[str, Mean]  # by device, the highest in the hierarchy first
    p: Mapping[tuple[str, str], float]  # for each pair of devices, by Welch's t-test

    def to_json(self) -> dict[str, Any]:
        return {
            "means": {
                name: {"count": mean.size, "mean": mean.value, "deviation": mean.deviation}
                for name, mean in self.means.items()
            },
            "t_tests": [{"devices": list(pair), "p": p} for pair, p in self.p.items()],
        }


class Hierarchy(NamedTuple):
    hsal: Scale
    ssal: Scale

    def to_json(self) -> dict[str, Any]:
        return {"hsal": self.hsal.to_json(), "ssal": self.ssal.to_json()}


def by_form(table: Table, profile: Profile) -> Hierarchy:
    definite = table.form == "definite"
    devices = {
        "pronoun": table.pronoun,
        "demonstrative": table.form == "demonstrative",
        "short name": table.form == "short",
        "simple definite": definite & ~table.complex,
        "full name": table.form == "name",
        "complex definite": definite & table.complex,
        "indefinite": table.form == "indefinite",
    }
    return _hierarchy(table, profile, devices)


def by_role(table: Table, profile: Profile) -> Hierarchy:
    roles = ("subject", "object", "indirect", "possessor", "other")
    return _hierarchy(table, profile, {role: table.role == role for role in roles})


def _hierarchy(table: Table, profile: Profile, devices: Mapping[str, Mask]) -> Hierarchy:
    """A device that occurs only once has no deviation, and is left out."""
    attested = {name: rows for name, rows in devices.items() if rows.sum() > 1}
    hsal, ssal = table.score(profile.hearer_weights), table.score(profile.speaker_weights)
    return Hierarchy(_scale(hsal, attested), _scale(ssal, attested))


def _scale(scores: Scores, devices: Mapping[str, Mask]) -> Scale:
    means = {
        name: Mean(int(rows.sum()), float(scores[rows].mean()), float(scores[rows].std(ddof=1)))
        for name, rows in devices.items()
    }
    return Scale(means, {(a, b): _t_test(means[a], means[b]) for a, b in combinations(means, 2)})


def _t_test(a: Mean, b: Mean) -> float:
    if np.isclose(a.deviation + b.deviation, 0):
        return float(np.isclose(a.value, b.value))
    test = ttest_ind_from_stats(a.value, a.deviation, a.size, b.value, b.deviation, b.size, equal_var=False)
    return float(test.pvalue)
