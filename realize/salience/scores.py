"""A profile: the weights that turn factors into scores, and the thresholds that turn scores into forms.

>>> def titled(situation):
...     return float(situation.here.mention.entity.startswith("Dr_"))
>>> mine = Profile(hearer_weights={"gr_s": 1.0, titled: 0.2}, gr_weights=Cumulation(hsal=0.5, ssal=0.5))
>>> mine.gr(hsal=1.2, ssal=1.0)
1.1
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from realize.salience.context import CUES, faded
from realize.salience.factors import HEARER, SPEAKER, Factor, find_factor
from realize.salience.situation import Situation

Weights = Mapping[str | Factor, float]
_Terms = tuple[tuple[Factor, float], ...]


class Cumulation(NamedTuple):
    """The weights of hearer and speaker salience for one phenomenon."""

    hsal: float = 1.0
    ssal: float = 0.0


class Thresholds(NamedTuple):
    """The least salience that each form needs."""

    pronoun: float = 0.5  # on ref
    demonstrative: float = 1.0  # on ssal
    short: float = 0.25  # on ref: a short name or a simple description


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    """A factor is given by its name or, if it is the host's own, as a function."""

    name: str = "custom"
    description: str = ""
    hearer_weights: Weights = field(hash=False)
    speaker_weights: Weights = field(default_factory=dict, hash=False)
    ref_weights: Cumulation = field(default_factory=Cumulation)
    gr_weights: Cumulation = field(default_factory=Cumulation)
    thresholds: Thresholds = field(default_factory=Thresholds)
    ranking: tuple[str, ...] = ()  # of constraints, highest first; empty for the planner's own
    # Every factor is one of ours. Then `hsal` is 0 at an entity's first mention and `ssal` at its last,
    # and the only form that `hsal` depends on is the antecedent's.
    built_in: bool = field(init=False, repr=False, compare=False)
    _hearer: _Terms = field(init=False, repr=False, compare=False)
    _speaker: _Terms = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        named = all(isinstance(key, str) for key in (*self.hearer_weights, *self.speaker_weights))
        object.__setattr__(self, "built_in", named)
        object.__setattr__(self, "_hearer", _terms(self.hearer_weights, HEARER))
        object.__setattr__(self, "_speaker", _terms(self.speaker_weights, SPEAKER))

    def hearer(self, situation: Situation) -> float:
        """`hsal`: how present the entity is to the hearer."""
        if self.built_in and situation.antecedent is None:
            return 0.0
        return _weighted_sum(self._hearer, situation)

    def speaker(self, situation: Situation) -> float:
        """`ssal`: how much the speaker is about to make of it."""
        if self.built_in and not situation.later:
            return 0.0
        return _weighted_sum(self._speaker, situation)

    def ref(self, hsal: float, ssal: float) -> float:
        """The score that referring forms follow."""
        return self.ref_weights.hsal * hsal + self.ref_weights.ssal * ssal

    def gr(self, hsal: float, ssal: float) -> float:
        """The score that grammatical roles follow."""
        return self.gr_weights.hsal * hsal + self.gr_weights.ssal * ssal


def _terms(weights: Weights, named: Mapping[str, Factor]) -> _Terms:
    """The cues make one term, which takes half the time of a term for each."""
    terms = {key: (find_factor(key, named), weight) for key, weight in weights.items()}
    cues = [(cue, terms.pop(name)[1]) for name, cue in CUES.items() if name in terms]
    return (*terms.values(), (partial(faded, cues), 1.0)) if cues else tuple(terms.values())


def _weighted_sum(terms: _Terms, situation: Situation) -> float:
    total = 0.0
    for factor, weight in terms:  # twice as fast as sum() over a generator
        total += weight * factor(situation)
    return total
