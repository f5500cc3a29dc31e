"""People's orders set against other orders of the same items, as arrays for fitting.

An order's cost is a sum over its *parts*: each pair of neighbours, each ordered pair, the opening and the close.
Documents of one size share their rival orders, so one product scores every rival of every one of them.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, permutations, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ordering.costs import Link, link
from ordering.discourse import Item
from ordering.learning.cues import Cue, features_of
from ordering.learning.metric import view_of
from ordering.learning.principles import PRINCIPLES
from ordering.learning.sentences import NO_WORDS, Vocabulary
from ordering.learning.words import MARK

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]

MAX_ENUMERATED = 7  # up to so many items, every other order is a rival; past it, a sample
_RIVALS = 1000
_RIVAL_PARTS = 2_000_000  # over all rivals of one size, which bounds memory
# The share of rivals that differ by one move. Among sentences, unlike facts, a near miss is mostly noise.
_NEAR_FACTS, _NEAR_SENTENCES = 0.5, 0.02
_MARGIN = 6.0  # what a rival of sentences must lose by, for each pair that it swaps, times their number
_RARE = 3  # a feature of texts needs so many examples, or one for each hundred if that is fewer


class Example(NamedTuple):
    """Items with people's orders of their indices. Examples of one `source` stay in one fold."""

    source: int
    items: Sequence[Item]
    originals: Sequence[Sequence[int]]
    topic: str | None = None
    weight: float = 1.0


@dataclass(frozen=True, slots=True)
class Block:
    """The examples of one size."""

    rivals: Any  # order x part; dense where every order is listed
    features: sparse.csr_array  # (example, part) x feature
    shifts: Floats  # example x order: violations of COHERENCE, the one feature that is no sum of parts
    margins: Floats  # example x order: how much more it should cost than the nearest person's order
    chosen: NDArray[np.bool_]  # example x order: a person chose it
    sources: Indices
    weights: Floats

    def where(self, kept: NDArray[np.bool_]) -> "Block":
        rows = np.repeat(kept, self.rivals.shape[1])
        rest = (each[kept] for each in (self.shifts, self.margins, self.chosen, self.sources, self.weights))
        return Block(self.rivals, self.features[rows], *rest)  # type: ignore[arg-type]

    def costs(self, weights: Floats) -> Floats:
        """The cost of each rival of each example. COHERENCE is feature 0."""
        parts = (self.features @ weights).reshape(len(self.sources), self.rivals.shape[1])
        costs: Floats = (self.rivals @ parts.T).T + weights[0] * self.shifts
        return costs

    def counts(self, mass: Floats) -> Floats:
        """The features summed over rivals and examples, each weighted by `mass`."""
        counts: Floats = self.features.T @ (self.rivals.T @ mass.T).T.ravel()
        counts[0] += np.vdot(mass, self.shifts)
        return counts


def contrast(
    examples: Iterable[Example], seed: int = 0, vocabulary: Vocabulary = NO_WORDS
) -> tuple[list[str], list[Block]]:
    """The names of the features that occur, and a block for each size."""
    by_size: dict[int, list[Example]] = {}
    for example in examples:
        by_size.setdefault(len(example.items), []).extend(_aligned(example))
    cues: dict[Cue, int] = {}
    part_cues = {size: _number(_parts(group, vocabulary), cues) for size, group in by_size.items()}
    names = {"coherence": 0}
    values = array("f")

    def spelt(cue: Cue) -> Iterable[str]:
        features = features_of(cue)
        values.extend(features.values())
        return features

    columns, starts = _number(map(spelt, cues), names)
    cue_features = sparse.csr_array((np.asarray(values), columns, starts), shape=(len(cues), len(names)))

    blocks = []
    for size, group in sorted(by_size.items()):
        columns, starts = part_cues[size]
        shown = sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), (len(starts) - 1, len(cues)))
        facts = all(item.statement for example in group for item in example.items)
        orders = _rivals(size, _NEAR_FACTS if facts else _NEAR_SENTENCES, np.random.default_rng([seed, size]))
        places = {tuple(order): place for place, order in enumerate(orders.tolist())}
        chosen = np.zeros((len(group), len(orders)), bool)
        for row, example in zip(chosen, group, strict=True):
            row[[places[tuple(original)] for original in example.originals]] = True
        blocks.append(
            Block(
                _incidence(orders),
                shown @ cue_features,
                np.array([_shifts(example.items, orders) for example in group], np.float32),
                np.zeros(chosen.shape, np.float32) if facts else _margins(orders, chosen),
                chosen,
                np.array([example.source for example in group]),
                np.array([example.weight for example in group], np.float32),
            )
        )
    return _without_rare(list(names), blocks)


def _without_rare(names: list[str], blocks: list[Block]) -> tuple[list[str], list[Block]]:
    """Most words and pairs of words are in one text alone. They would teach nothing, and fill the model's file."""
    seen = np.zeros(len(names), int)
    for block in blocks:
        bounds = block.features.indptr[:: block.rivals.shape[1]]
        for start, end in pairwise(bounds):
            seen[block.features.indices[start:end]] += 1  # an index that repeats counts once
    least = min(_RARE, 1 + sum(len(block.sources) for block in blocks) // 100)
    kept = [at for at, name in enumerate(names) if seen[at] >= least or MARK not in name]
    return [names[at] for at in kept], [replace(block, features=block.features[:, kept]) for block in blocks]


def _margins(orders: Indices, chosen: NDArray[np.bool_]) -> Floats:
    """A rival that is far from every person's order is a worse mistake than a near one, as Kendall's tau has it."""
    size, places = orders.shape[1], orders.argsort(axis=1)
    earlier, later = np.triu_indices(size, 1)
    ahead = places[:, earlier] < places[:, later]
    swaps = {at: (ahead != ahead[at]).sum(axis=1) for at in np.flatnonzero(chosen.any(axis=0))}
    nearest = [np.min([swaps[at] for at in np.flatnonzero(row)], axis=0) for row in chosen]
    return np.array(nearest, np.float32) * np.float32(_MARGIN / size)


def _aligned(example: Example) -> Iterator[Example]:
    """Sampled rivals lie around the identity, so a long example is renumbered by each of its orders in turn."""
    if len(example.items) <= MAX_ENUMERATED:
        yield example
        return
    for original in example.originals:
        yield example._replace(
            items=[example.items[i] for i in original],
            originals=[range(len(original))],
            weight=example.weight / len(example.originals),
        )


def _number(rows: Iterable[Iterable[Any]], numbers: dict[Any, int]) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Rows of keys as the columns and row starts of a sparse matrix. New keys are added to `numbers`."""
    columns, starts = array("i"), [0]
    for row in rows:
        columns.extend([numbers.setdefault(key, len(numbers)) for key in row])
        starts.append(len(columns))
    return np.array(columns, np.int32), np.array(starts, np.int32)


def _parts(examples: Iterable[Example], vocabulary: Vocabulary) -> Iterator[Iterable[Cue]]:
    """Each example's cues, part by part: after and before as matrices, then first and last."""
    for example in examples:
        items, view = example.items, view_of(example.items, example.topic, vocabulary)
        pairs = list(product(range(len(items)), repeat=2))
        for i, j in pairs:
            yield [*view.after(i, j), (_linked, link(items[i].cf, items[j].cf)[1])] if i != j else ()
        yield from (view.before(i, j) if i != j else () for i, j in pairs)
        yield from map(view.first, range(len(items)))
        yield from map(view.last, range(len(items)))


def _linked(kind: Link) -> dict[str, float]:
    return {name: 1.0 for name, level in PRINCIPLES.items() if level.link[kind]}


def _rivals(size: int, near: float, random: np.random.Generator) -> Indices:
    """Every order, or the identity with a sample: the share `near` has one run of items moved, the rest is shuffled."""
    if size <= MAX_ENUMERATED:
        return np.array(list(permutations(range(size))))
    identity = np.arange(size)
    count = min(_RIVALS, _RIVAL_PARTS // size**2)
    orders = [identity]
    for _ in range(round(near * count)):
        a, b, c = np.sort(random.choice(size + 1, 3, replace=False))
        orders.append(np.r_[identity[:a], identity[b:c], identity[a:b], identity[c:]])
    orders += [random.permutation(size) for _ in range(count + 1 - len(orders))]
    return np.unique(orders, axis=0)


def _incidence(orders: Indices) -> Any:
    """Which parts each order has."""
    count, size = orders.shape
    earlier, later = np.triu_indices(size, 1)
    parts = np.hstack(
        [
            orders[:, :-1] * size + orders[:, 1:],
            size**2 + orders[:, earlier] * size + orders[:, later],
            2 * size**2 + orders[:, :1],
            2 * size**2 + size + orders[:, -1:],
        ]
    )
    starts = np.arange(count + 1) * parts.shape[1]
    matrix = sparse.csr_array((np.ones(parts.size, np.float32), parts.ravel(), starts), (count, 2 * size * (size + 1)))
    return matrix.toarray() if size <= MAX_ENUMERATED else matrix


def _shifts(items: Sequence[Item], orders: Indices) -> Indices:
    """How often the CB changes in each order."""
    numbers: dict[str | None, int] = {None: 0}
    cbs = np.array([[numbers.setdefault(link(a.cf, b.cf)[0], len(numbers)) for b in items] for a in items])
    along = cbs[orders[:, :-1], orders[:, 1:]]
    old, new = along[:, :-1], along[:, 1:]
    shifts: Indices = ((old != new) & (old > 0) & (new > 0)).sum(axis=1)
    return shifts
