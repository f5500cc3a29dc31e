"""What a fact is worth to a reader: the share of people whose summary would use its predicate, by a linear model."""

import json
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

Features = Mapping[str, float]
Weights = Mapping[str, float]

WEIGHTS = Path(__file__).parents[1] / "defaults" / "summary.json"  # benchmarks/summaries.py fits them
_LEAST = 0.01  # so that a discount never raises a worth


def worth(features: Features, weights: Weights) -> float:
    return max(_LEAST, weights.get("base", 0) + sum(weights.get(name, 0) * value for name, value in features.items()))


@cache
def shipped_weights() -> Weights:
    return with_priors(json.loads(WEIGHTS.read_text("utf-8")))


def with_priors(fitted: Weights) -> Weights:
    return {**fitted, **_priors()["weights"]}


def tier(key: str) -> str:
    """How much a predicate tells of what its subject is, for those that the corpus has too seldom to show."""
    return _tiers().get(key, "other")


def doubts(qualifier: str) -> bool:
    return not set(re.findall(r"\w+", qualifier.lower())).isdisjoint(_priors()["doubts"].split())


@cache
def _tiers() -> dict[str, str]:
    return {key.replace("_", " "): name for name, keys in _priors()["tiers"].items() for key in keys.split()}


@cache
def _priors() -> Mapping[str, Any]:
    return tomllib.loads(WEIGHTS.with_suffix(".toml").read_text("utf-8"))
