"""Profiles: the weights and thresholds that make one theory of salience.

>>> centering = load_profile("centering")
>>> centering.gr(hsal=1.2, ssal=1.0)
1.1
>>> def titled(situation):
...     return float(situation.here.mention.entity.startswith("Dr_"))
>>> mine = Profile(hearer_weights={"gr_s": 1.0, titled: 0.2})
"""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ordering.errors import OptionError, suggestion
from realize.salience.factors import HEARER, SPEAKER, Factor
from realize.salience.situation import Situation

DEFAULT = "chiarcos"
_SHIPPED = Path(__file__).parent.parent / "defaults" / "profiles"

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
    ref_weights: Cumulation = Cumulation()
    gr_weights: Cumulation = Cumulation()
    thresholds: Thresholds = Thresholds()
    ranking: tuple[str, ...] = ()  # of constraints, highest first; empty for the planner's own
    _hearer: _Terms = field(init=False, repr=False, compare=False)
    _speaker: _Terms = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_hearer", _terms(self.hearer_weights, HEARER, "hearer"))
        object.__setattr__(self, "_speaker", _terms(self.speaker_weights, SPEAKER, "speaker"))

    def hearer(self, situation: Situation) -> float:
        """`hsal`: how present the entity is to the hearer."""
        return _weighted_sum(self._hearer, situation)

    def speaker(self, situation: Situation) -> float:
        """`ssal`: how much the speaker is about to make of it."""
        return _weighted_sum(self._speaker, situation)

    def ref(self, hsal: float, ssal: float) -> float:
        """The score that referring forms follow."""
        return self.ref_weights.hsal * hsal + self.ref_weights.ssal * ssal

    def gr(self, hsal: float, ssal: float) -> float:
        """The score that grammatical roles follow."""
        return self.gr_weights.hsal * hsal + self.gr_weights.ssal * ssal


def _terms(weights: Weights, named: Mapping[str, Factor], side: str) -> _Terms:
    for key in weights:
        if isinstance(key, str) and key not in named:
            raise OptionError(f"unknown {side} factor {key!r}{suggestion(key, named)}")
    return tuple((named[key] if isinstance(key, str) else key, weight) for key, weight in weights.items())


def _weighted_sum(terms: _Terms, situation: Situation) -> float:
    total = 0.0
    for factor, weight in terms:  # twice as fast as sum() over a generator
        total += weight * factor(situation)
    return total


@cache
def shipped_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _SHIPPED.glob("*.toml")))


def load_profile(profile: str | os.PathLike[str] | Profile | None = None) -> Profile:
    """A shipped profile by its name, a user's by its path, or the default."""
    if isinstance(profile, Profile):
        return profile
    if profile is None:
        return _shipped(DEFAULT)
    if isinstance(profile, str) and profile.casefold() in shipped_names():
        return _shipped(profile.casefold())
    path = Path(profile)
    if not path.suffix and not path.exists():
        hint = (
            suggestion(str(profile), shipped_names())
            or f"; give a file or one of {', '.join(shipped_names())}"
        )
        raise OptionError(f"unknown profile {str(profile)!r}{hint}")
    return _read(path)


@cache
def _shipped(name: str) -> Profile:
    return _read(_SHIPPED / f"{name}.toml")


def _read(path: Path) -> Profile:
    from realize.salience.profile_file import read_profile

    return read_profile(path)
