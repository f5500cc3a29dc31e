"""Dividing a corpus by document, for cross-validation."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ordering.errors import InputError, OptionError

Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]  # `map`, or one that spreads the work


def split(documents: ArrayLike, folds: int, seed: int) -> list[NDArray[np.str_]]:
    """The documents' ids, dealt at random into at most `folds` groups."""
    if folds < 2:
        raise OptionError("cross-validation needs at least 2 folds")
    ids = np.random.default_rng(seed).permutation(np.unique(documents))
    if len(ids) < 2:
        raise InputError("cross-validation needs at least 2 documents with mentions, and with different ids")
    return np.array_split(ids, min(folds, len(ids)))
