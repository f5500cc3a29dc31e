"""Hand-written metrics: weights on centering features, and preferences between predicates.

>>> from ordering.learning.metric import Model
>>> from ordering.search import order
>>> level = read_level({"nocb": 2, "before": [["date of birth", "occupation", 0.5]]})
>>> facts = [["Ada", "occupation", "chemist"], ["Ada", "birthDate", 1962]]
>>> order({"facts": facts}, metric=Model("mine", (level,))).order
('2', '1')
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from ordering.discourse import Item
from ordering.errors import InputError
from ordering.fields import as_choice, as_list, as_mapping, as_name, wrong_shape
from ordering.learning.cues import Cue, Features, flags
from ordering.learning.metric import UNIT, Weights
from ordering.learning.predicates import OUTLINE, gist_of, words_of
from ordering.learning.principles import CENTERING

PREFERENCES = ("first", "last", "before", "adjacent")
MAX_WEIGHT = 1_000_000
MAX_FACTS = 1000  # in a document ordered by preferences, which weigh every pair


def read_level(raw: object) -> Weights:
    """One level of a hand-written metric: its weights and preferences, or the name of one centering feature."""
    fields = as_mapping({raw: 1} if isinstance(raw, str) else raw, "a level", (*CENTERING, *PREFERENCES))
    values = {name: as_weight(fields[name], name) for name in CENTERING if name in fields}
    for key in PREFERENCES:
        for entry in as_list(fields.get(key, ()), repr(key)):
            for name, weight in _preference(key, entry):
                values[name] = values.get(name, 0) + weight
    if not values:
        raise InputError("a level has no weight and no preference")
    if tiny := next((name for name, weight in values.items() if 0 < abs(weight) < 1 / UNIT), None):
        raise InputError(f"the weight of {tiny!r} is too small to count: the least is {1 / UNIT}")
    return Weights(values, _Preferring(paired=bool(fields.get("before") or fields.get("adjacent"))))


def as_weight(raw: object, name: str) -> float:
    if isinstance(raw, bool) or not isinstance(raw, int | float):
        raise wrong_shape(f"the weight of {name!r}", "a number", raw)
    if not abs(raw) <= MAX_WEIGHT:
        raise InputError(f"the weight of {name!r} must lie between {-MAX_WEIGHT:,} and {MAX_WEIGHT:,}")
    return raw


def _preference(key: str, raw: object) -> Iterator[tuple[str, float]]:
    """The features of one entry: predicates, and last a weight unless that is 1."""
    entry = [raw] if isinstance(raw, str) else list(as_list(raw, f"an entry of {key!r}"))
    weight = as_weight(entry.pop(), key) if entry and not isinstance(entry[-1], str) else 1
    labels = [_label(as_name(each, f"a predicate in {key!r}")) for each in entry]
    if key in ("first", "last"):
        if not labels:
            raise InputError(f"an entry of {key!r} names no predicate")
        yield from ((f"{key}: {label}", -weight) for label in labels)
    elif len(labels) < 2:
        raise InputError(f"an entry of {key!r} must be a list of two or more predicates")
    elif key == "before":
        yield from ((f"before: {b}, then {a}", weight) for a, b in combinations(labels, 2))
    else:
        yield from ((f"after: {a}, then {b}", -weight) for a, b in pairwise(labels))


def _label(typed: str) -> str:
    if not typed.startswith("class="):
        return _predicate(typed)
    return f"class={as_choice(typed.removeprefix('class='), 'class', OUTLINE)}"


def _predicate(spelling: str) -> str:
    return f"predicate={' '.join(words_of(spelling))}"


@dataclass(frozen=True, slots=True)
class _Preferring:
    """Makes the view of a level, which has preferences between pairs or not."""

    paired: bool

    def __call__(self, items: Sequence[Item], topic: str | None) -> "PreferenceView":
        if self.paired and len(items) > MAX_FACTS:
            raise InputError(
                f"{len(items):,} facts; the limit for `before` and `adjacent` preferences is {MAX_FACTS:,}"
            )
        return PreferenceView(items)


class PreferenceView:
    """Each fact's predicate, as typed and as the lexicon names it, and its class. A pair must share an entity."""

    pairwise = True

    def __init__(self, items: Sequence[Item]) -> None:
        self._labels = [_labels_of(item) for item in items]
        self._entities = [frozenset(item.cf) for item in items]

    def first(self, i: int) -> list[Cue]:
        return [(_single, "first", self._labels[i])]

    def last(self, i: int) -> list[Cue]:
        return [(_single, "last", self._labels[i])]

    def after(self, i: int, j: int) -> list[Cue]:
        return self._pair("after", i, j)

    def before(self, i: int, j: int) -> list[Cue]:
        return self._pair("before", i, j)

    def _pair(self, slot: str, i: int, j: int) -> list[Cue]:
        return (
            [] if self._entities[i].isdisjoint(self._entities[j]) else [(_both, slot, self._labels[i], self._labels[j])]
        )


def _labels_of(item: Item) -> tuple[str, ...]:
    if not (fact := item.statement):
        return ()
    group = gist_of(fact).group
    return _predicate(fact.predicate), _predicate(fact.spelling or fact.predicate), f"class={group}"


def _single(slot: str, labels: tuple[str, ...]) -> Features:
    return flags(slot, *labels)


def _both(slot: str, earlier: tuple[str, ...], later: tuple[str, ...]) -> Features:
    return flags(slot, *(f"{a}, then {b}" for a in earlier for b in later))
