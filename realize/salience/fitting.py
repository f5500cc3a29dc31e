"""Fitting a profile to people's choices, by three logistic regressions.

1. Pronoun or not, on the hearer factors, gives their weights.
2. Subject or not, on `hsal` and the speaker factors, gives their weights and those of `gr`.
3. Pronoun or not, on `hsal` and `ssal`, gives those of `ref`: the paper's network with one hidden node.

No factor gets a negative weight, which keeps a new entity the least salient and drops most redundant factors.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from ordering.discourse import Document
from ordering.errors import InputError, OptionError
from realize.salience.factors import HEARER, SPEAKER, Factor
from realize.salience.observations import Mask, Observations, Scores, Table, observe
from realize.salience.scores import Cumulation, Profile, Thresholds, Weights

Keys = Sequence[str | Factor]

_RIDGE = 0.3
_SHORT_FORMS_BELOW = 0.1  # the share of people's short forms that fall below the `short` threshold


def fit_profile(documents: Iterable[Document], factors: Keys = ()) -> Profile:
    """The profile that best predicts the documents' pronouns and subjects.

    `factors` are by default all the named ones. A function among them counts as a hearer factor.
    """
    observations = observe(documents, factors)
    pronoun = observations.forms.pronoun[observations.forms.given]
    if pronoun.all() or not pronoun.any():
        raise InputError("nothing to learn from: it takes both pronouns and nouns that have an antecedent")
    return fit(observations, factors)


def fit(observations: Observations, factors: Keys = ()) -> Profile:
    keys = dict.fromkeys(factors or (*HEARER, *SPEAKER))
    hearer, speaker = [key for key in keys if key not in SPEAKER], [key for key in keys if key in SPEAKER]
    if not hearer:
        raise OptionError("at least one of the factors must be a hearer factor")
    given, roles = observations.forms.where(observations.forms.given), observations.roles
    hearer_weights = _hearer_weights(given, hearer)
    speaker_weights, gr = _speaker_weights(roles, speaker, roles.score(hearer_weights))
    profile = Profile(
        name="fitted",
        hearer_weights=hearer_weights,
        speaker_weights=speaker_weights,
        ref_weights=_ref_weights(given.score(hearer_weights), given.score(speaker_weights), given.pronoun),
        gr_weights=gr,
    )
    return replace(profile, thresholds=_thresholds(given, profile))


def _hearer_weights(given: Table, keys: Keys) -> Weights:
    """On the paper's scale, where a fresh entity has a mean of 1. If no factor helps, distance is left."""
    weights = _regress(given.columns(keys), given.pronoun)
    fresh = given.columns(keys)[given.fresh] @ weights
    return _scaled(keys, weights, fresh.mean() if len(fresh) else weights.sum()) or {"dist_s": 1.0}


def _speaker_weights(roles: Table, keys: Keys, hsal: Scores) -> tuple[Weights, Cumulation]:
    """Weights that sum to 1, and the shares of `hsal` and `ssal` in `gr`."""
    on_hsal, *rest = _regress(np.column_stack([hsal, roles.columns(keys)]), roles.subject)
    on_ssal = sum(rest)
    # Given before new: an `ssal` of 1 must not lift a new entity above one from the last sentence.
    faintest = hsal[roles.fresh].min(initial=1.0)
    share = min(on_ssal / (on_hsal + on_ssal), faintest / (1 + faintest)) if on_ssal else 0.0
    return _scaled(keys, np.array(rest), on_ssal), Cumulation(_rounded(1 - share), _rounded(share))


def _ref_weights(hsal: Scores, ssal: Scores, pronoun: Mask) -> Cumulation:
    """`ssal` enters twice, so that its weight can take either sign."""
    on_hsal, raising, lowering = _regress(np.column_stack([hsal, ssal, -ssal]), pronoun)
    return Cumulation(1.0, _rounded((raising - lowering) / on_hsal) if on_hsal else 0.0)


def _regress(columns: Scores, chosen: Mask) -> Scores:
    """Ridge logistic regression with no negative weight, which scikit-learn does not offer."""

    def loss(parameters: Scores) -> tuple[float, Scores]:
        intercept, weights = parameters[0], parameters[1:]
        logits = columns @ weights + intercept
        errors = expit(logits) - chosen
        value = (np.logaddexp(0, logits) - chosen * logits).sum() + _RIDGE * weights @ weights / 2
        return value, np.append(errors.sum(), columns.T @ errors + _RIDGE * weights)

    bounds = [(None, None)] + [(0, None)] * columns.shape[1]
    found: Scores = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x
    return found[1:]


def _scaled(keys: Keys, weights: Scores, unit: float) -> Weights:
    scaled = zip(keys, map(_rounded, weights / (unit or 1)), strict=True)
    return {key: weight for key, weight in scaled if weight}


def _rounded(number: float) -> float:
    return round(float(number), 3)


def _thresholds(given: Table, profile: Profile) -> Thresholds:
    ref, ssal = given.ref(profile), given.score(profile.speaker_weights)
    pronoun = best_threshold(ref, given.pronoun)
    reduced = (given.form == "short") | ((given.form == "definite") & ~given.complex)
    short = float(np.quantile(ref[reduced], _SHORT_FORMS_BELOW)) if reduced.any() else pronoun
    # Most demonstratives are never taken up again; the threshold is what the rest typically reach.
    taken_up = (given.form == "demonstrative") & (ssal > 0)
    demonstrative = float(np.median(ssal[taken_up])) if taken_up.any() else Thresholds().demonstrative
    return Thresholds(_rounded(pronoun), _rounded(demonstrative), _rounded(min(short, pronoun)))


def best_threshold(scores: Scores, chosen: Mask) -> float:
    """The cut at or above which predicting `chosen` has the highest F1, midway between two scores.

    >>> best_threshold(np.array([0.25, 0.5, 1.0, 1.2]), np.array([False, False, True, True]))
    0.75
    """
    levels, level = np.unique(scores.round(9), return_inverse=True)
    if not len(levels):
        return 0.0
    hits, predicted = (np.bincount(level, counted)[::-1].cumsum()[::-1] for counted in (chosen, None))
    best = int(np.argmax(hits / (predicted + chosen.sum())))
    return float(levels[best] + levels[best - 1]) / 2 if best else float(levels[0]) / 2
