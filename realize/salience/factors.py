"""Salience factors: named functions from the situation of a mention to a number.

An object two sentences back, so with one sentence in between:

>>> from ordering.discourse import Mention
>>> before = Occurrence(Mention("ada", "object"), sentence=0, clause=0, words=6)
>>> here = Occurrence(Mention("ada", "subject"), sentence=2, clause=3, words=4)
>>> situation = Situation(here, before, later=(), recent=(), earlier=1)
>>> HEARER["gr_s"](situation)
0.5

No factor reads the form of the mention itself, or what could give it away: its text, complexity or agreement.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from ordering.errors import OptionError, suggestion
from realize.salience.context import CUES, faded
from realize.salience.situation import Occurrence, Situation


class Factor(Protocol):
    """Any function of a situation. By convention it lies between 0, for no salience, and 2."""

    def __call__(self, situation: Situation, /) -> float: ...


# How strongly an antecedent leaves its entity in the hearer's mind, from 0.8 to 1.2.

_Strength = Callable[[Occurrence], float]
_ROLE_STRENGTH = {"subject": 1.2, "object": 1.0}


def _dist(_: Occurrence) -> float:
    return 1.0


def _gr(antecedent: Occurrence) -> float:
    return _ROLE_STRENGTH.get(antecedent.mention.role, 0.8)


def _ref_top(antecedent: Occurrence) -> float:
    mention = antecedent.mention
    if mention.form in ("indefinite", "value"):
        return 0.8
    return 1.0 if mention.complex and mention.form in ("definite", "demonstrative") else 1.2


def _wo_top(antecedent: Occurrence) -> float:
    before = antecedent.mention.position
    words = max(antecedent.words, before + 1)  # a text being planned may not know its length yet
    return 0.8 + 0.4 * (words - before) / words


def _ref_foc(antecedent: Occurrence) -> float:
    return 2 - _ref_top(antecedent)


def _wo_foc(antecedent: Occurrence) -> float:
    return 2 - _wo_top(antecedent)


# The unit of distance, as the position of its field: an index is the cheapest way to choose one at run time.
_UNITS = {"s": Occurrence._fields.index("sentence"), "cl": Occurrence._fields.index("clause")}


def _decayed(strength: _Strength, unit: int, situation: Situation) -> float:
    antecedent = situation.antecedent
    if antecedent is None:
        return 0.0
    x = strength(antecedent)
    k: int = situation.here[unit] - antecedent[unit] - 1  # type: ignore[operator]
    return x / (k * x + 1) if k > 0 else x


def _persist(span: int, unit: int, situation: Situation) -> float:
    now = situation.here[unit]
    count = 0
    for later in situation.later:
        ahead: int = later[unit] - now  # type: ignore[operator]
        if ahead > span:
            break
        count += ahead > 0
    return count / span


def _pronoun_in_next(unit: int, situation: Situation) -> float:
    now = situation.here[unit]
    for later in situation.later:
        ahead: int = later[unit] - now  # type: ignore[operator]
        if ahead > 1:
            break
        if ahead == 1 and later.mention.form == "pronoun":
            return 1.0
    return 0.0


def _pron_ana(situation: Situation) -> float:
    return 1.0 if situation.later and situation.later[0].mention.form == "pronoun" else 0.0


_STRENGTHS = {"dist": _dist, "gr": _gr, "ref_top": _ref_top, "ref_foc": _ref_foc, "wo_top": _wo_top, "wo_foc": _wo_foc}

# The paper's hearer factors.
DECAYING: Mapping[str, Factor] = {
    f"{name}_{suffix}": partial(_decayed, strength, unit)
    for name, strength in _STRENGTHS.items()
    for suffix, unit in _UNITS.items()
}
HEARER: Mapping[str, Factor] = {**DECAYING, **{name: partial(faded, [(cue, 1.0)]) for name, cue in CUES.items()}}
SPEAKER: Mapping[str, Factor] = {
    **{
        f"persist_{span}_{suffix}": partial(_persist, span, unit)
        for span in (1, 3, 10)
        for suffix, unit in _UNITS.items()
    },
    **{f"pron_ana_{suffix}": partial(_pronoun_in_next, unit) for suffix, unit in _UNITS.items()},
    "pron_ana": _pron_ana,
}


def find_factor(key: str | Factor, named: Mapping[str, Factor]) -> Factor:
    """A factor from its name, or a host's own as it is."""
    if not isinstance(key, str):
        return key
    if key not in named:
        hint = suggestion(key, named) or f"; expected one of {', '.join(named)}"
        raise OptionError(f"unknown factor {key!r}{hint}")
    return named[key]
