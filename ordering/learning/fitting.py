"""Fitting a model to people's orders.

An order's probability falls exponentially with its cost. The fit raises the probability of the orders that people
chose, while an L2 penalty holds the weights near those it starts from.

>>> from ordering.inputs import as_document
>>> from ordering.search import order
>>> cards = [{"facts": [[name, "price", 12], [name, "colour", "red"]]} for name in ("mug", "vase", "rug")]
>>> fitted = learn(map(as_document, cards))
>>> order({"facts": [["cup", "colour", "blue"], ["cup", "price", 3]]}, model=fitted.model).order
('2', '1')
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any, Literal

import numpy as np
from scipy.optimize import minimize

from ordering.discourse import Document, Item, Statement
from ordering.errors import InputError, OptionError, suggestion
from ordering.learning import facts, sentences, words
from ordering.learning.contrasts import Block, Example, Floats, contrast
from ordering.learning.cues import FAMILIES, MAX_PAIRWISE
from ordering.learning.metric import Model, Weights
from ordering.learning.models import VERSION, shipped_model

PENALTIES = (100.0, 30.0, 10.0, 3.0, 1.0, 0.3, 0.1, 0.03)
FOLDS = 5
_HELD_OUT = 400  # texts that are enough to choose a penalty by; their words make each further fold slow
CONVENTIONS = facts.CONVENTIONS | sentences.CONVENTIONS
_SMALLEST = 0.005  # a weight nearer zero is left out of the file
_FIRM = 10  # a convention that costs so much has no exceptions
_BEFORE_EASE = 0.4  # a fact's `before` features count once for each later fact, so they are held tighter
_PAIR_EASE = 1.6  # pairs of predicates carry most of what people agree on
_TEMPER, _EACH = 0.6, 0.3  # see `_tempered_loss`


@dataclass(frozen=True, slots=True)
class Fit:
    """Fitted weights, with what they were fitted on and how."""

    weights: Mapping[str, float]
    corpus: Mapping[str, Any]
    settings: Mapping[str, Any]
    function_words: frozenset[str] | None = None

    @property
    def model(self) -> Model:
        return Model("learned", (Weights(self.weights, function_words=self.function_words),))

    def to_json(self) -> dict[str, Any]:
        record = {"version": VERSION, "corpus": self.corpus, "settings": self.settings}
        listed = {} if self.function_words is None else {"function_words": sorted(self.function_words)}
        return {**record, **listed, "features": self.weights}


def learn(
    documents: Iterable[Document],
    *,
    start: Model | Literal["shipped"] | None = "shipped",
    penalty: float | None = None,
    without: Collection[str] = (),
    conventions: bool = False,
    seed: int = 0,
) -> Fit:
    """Fit weights to the documents' original orders, from those of `start` or from zero.

    With no `penalty`, cross-validation chooses one. `without` names families of features to leave out. With
    `conventions`, those are not fitted, but set at their fixed costs.
    """
    wanted = _filter(without)
    if penalty is not None and not 0 < penalty < np.inf:
        raise OptionError("the penalty must be a number above 0")
    before = _weights_of(start)
    origin, fixed = before.values, CONVENTIONS if conventions else {}
    given = list(documents)
    usable = [each for each in given if 2 <= len(each.items) <= MAX_PAIRWISE and each.originals != ()]
    if not usable:
        raise InputError(f"nothing to learn from: no document has 2 to {MAX_PAIRWISE} items in an original order")
    vocabulary = sentences.NO_WORDS if "words" in without else _vocabulary(usable, before.vocabulary)
    names, blocks = contrast(_examples(usable), seed, vocabulary)
    of_facts = all(item.statement for each in usable for item in each.items)
    problem = _problem(names, origin, fixed, wanted, of_facts)
    enough = len(usable) if vocabulary.function_words is None else _HELD_OUT
    held_out = _cross_validate(problem, blocks, len(usable), enough, seed) if penalty is None else {}
    penalty = penalty or min(held_out, key=held_out.__getitem__, default=1.0)

    move = problem.solve(blocks, penalty)
    if conventions and of_facts:
        move = problem.solve(blocks, penalty, move, tempered=True)
    fitted = dict(zip(names, problem.weights(move).tolist(), strict=True))
    return Fit(
        _for_file({**origin, **fitted, **fixed}, wanted),
        {"documents": len(usable), "skipped": len(given) - len(usable)},
        {
            "penalty": penalty,
            "held_out_loss": {str(each): round(loss, 4) for each, loss in held_out.items()},
            "without": sorted(without),
            "conventions": conventions,
            "seed": seed,
        },
        vocabulary.function_words,
    )


def _filter(without: Collection[str]) -> Callable[[str], bool]:
    """Whether a feature is in none of these families."""
    for family in without:
        if family not in FAMILIES:
            raise OptionError(f"unknown family of features {family!r}{suggestion(family, FAMILIES)}")
    marks = [FAMILIES[family] for family in without] + [words.MARK] * ("words" in without)
    return lambda name: not any(mark in name for mark in marks)


def _problem(
    names: Sequence[str],
    origin: Mapping[str, float],
    fixed: Mapping[str, float],
    wanted: Callable[[str], bool],
    of_facts: bool,
) -> "_Problem":
    free = np.array([wanted(name) and name not in fixed for name in names])
    # The fit sees the weak conventions, so that a predicate with enough evidence can be an exception to them.
    weak = {name: cost for name, cost in fixed.items() if abs(cost) < _FIRM and wanted(name)}
    centre = np.array([origin.get(name, 0) for name in names]) * free + [weak.get(name, 0) for name in names]
    ease = [_ease(name) if of_facts else 1 for name in names]
    # A heavy weight moves in proportion, so that a few examples can overrule a convention.
    return _Problem(centre, np.maximum(ease, np.abs(centre)) * free)


def _for_file(weights: Mapping[str, float], wanted: Callable[[str], bool]) -> dict[str, float]:
    kept = (name for name in sorted(weights) if abs(weights[name]) >= _SMALLEST and wanted(name))
    return {name: round(weights[name], 3) for name in kept}


def _vocabulary(documents: Sequence[Document], before: sentences.Vocabulary) -> sentences.Vocabulary:
    """The weights that a fit starts from keep their meaning only with their own function words."""
    texts = [each.items for each in documents]
    function_words = before.function_words
    if function_words is None and any(item.text and not item.statement for items in texts for item in items):
        function_words = words.function_words_of(texts)
    return sentences.Vocabulary(sentences.common_words(texts) | before.common, function_words)


def _ease(name: str) -> float:
    return (_BEFORE_EASE if name.startswith("before") else 1) * (_PAIR_EASE if "then predicate=" in name else 1)


def _weights_of(start: Model | Literal["shipped"] | None) -> Weights:
    if start is None:
        return Weights({})
    model = shipped_model() if start == "shipped" else start
    if model.name != "learned":
        raise OptionError("a fit starts from a fitted model, not from a hand-written one")
    return model.levels[0]


def _examples(documents: Iterable[Document]) -> Iterator[Example]:
    """Facts that a lexicon has named are also shown as the input spelt them, so that the model serves both ways."""
    for source, document in enumerate(documents):
        places = {name: place for place, name in enumerate(document.ids)}
        originals = [[places[name] for name in each] for each in document.originals or [document.ids]]
        versions = dict.fromkeys([document.items, tuple(map(as_spelt, document.items))])
        for items in versions:
            yield Example(source, items, originals, document.topic, 1 / len(versions))


def as_spelt(item: Item) -> Item:
    """The item as it would be with no lexicon."""
    if not (fact := item.statement) or not fact.spelling:
        return item
    return replace(item, statement=Statement(fact.subject, fact.spelling, fact.object))


@dataclass(frozen=True, slots=True)
class _Problem:
    """Weights as `centre + scale * move`, where the penalty is on the move."""

    centre: Floats
    scale: Floats

    def weights(self, move: Floats) -> Floats:
        return self.centre + self.scale * move

    def solve(
        self, blocks: Sequence[Block], penalty: float, guess: Floats | None = None, tempered: bool = False
    ) -> Floats:
        def objective(move: Floats) -> tuple[float, Floats]:
            loss, gradient = (_tempered_loss if tempered else _loss)(blocks, self.weights(move))
            return loss + penalty / 2 * float(move @ move), self.scale * gradient + penalty * move

        guess = np.zeros_like(self.centre) if guess is None else guess
        move: Floats = minimize(objective, guess, jac=True, method="L-BFGS-B", options={"maxiter": 300, "ftol": 1e-5}).x
        return move


def _loss(blocks: Sequence[Block], weights: Floats) -> tuple[float, Floats]:
    """The negative log probability of giving some person's order, and its gradient. Rivals start with their margins."""
    loss, gradient = 0.0, np.zeros_like(weights)
    for block in blocks:
        costs = block.costs(weights.astype(np.float32)) - block.margins
        chosen_cost, chosen_shares = _soft_minimum(np.where(block.chosen, costs, np.inf))
        any_cost, any_shares = _soft_minimum(costs)
        loss += float(block.weights @ (chosen_cost - any_cost))
        gradient += block.counts(block.weights[:, None] * (chosen_shares - any_shares))
    return loss, gradient


def _tempered_loss(blocks: Sequence[Block], weights: Floats) -> tuple[float, Floats]:
    """A loss nearer to the share of misses, and its gradient. It is not convex, so it only refines a fit.

    Most of it is (1 - P^t) / t in place of -log P, so that an order which no weights could give pulls little. The rest
    is the mean of -log P over each person's order.
    """
    loss, gradient = 0.0, np.zeros_like(weights)
    for block in blocks:
        costs = block.costs(weights.astype(np.float32))
        chosen_cost, chosen_shares = _soft_minimum(np.where(block.chosen, costs, np.inf))
        any_cost, any_shares = _soft_minimum(costs)
        power = np.exp(_TEMPER * (any_cost - chosen_cost)).astype(np.float32)
        even = (block.chosen / block.chosen.sum(axis=1, keepdims=True)).astype(np.float32)
        losses = (1 - _EACH) * (1 - power) / _TEMPER + _EACH * ((even * costs).sum(axis=1) - any_cost)
        shares = (1 - _EACH) * power[:, None] * (chosen_shares - any_shares) + _EACH * (even - any_shares)
        loss += float(block.weights @ losses)
        gradient += block.counts(block.weights[:, None] * shares)
    return loss, gradient


def _soft_minimum(costs: Floats) -> tuple[Floats, Floats]:
    """For each row, minus the log of its sum of exp(-cost), and each term's share of that sum."""
    least = costs.min(axis=1, keepdims=True)
    terms = np.exp(np.maximum(least - costs, -40))  # smaller terms count for nothing, and subnormal ones are slow
    total = terms.sum(axis=1, keepdims=True)
    return (least - np.log(total, dtype=float))[:, 0], terms / total


def _cross_validate(
    problem: _Problem, blocks: Sequence[Block], documents: int, enough: int, seed: int
) -> dict[float, float]:
    """The mean held-out loss under falling penalties, until it rises. One document cannot be split.

    Folds are held out in turn until `enough` documents have been.
    """
    if documents < 2:
        return {}
    fold_of = np.random.default_rng(seed).permutation(documents) % FOLDS
    folds = min(FOLDS, documents, ceil(FOLDS * enough / documents))
    guesses: dict[int, Floats] = {}
    losses: dict[float, float] = {}
    for penalty in PENALTIES:
        total = 0.0
        for fold in range(folds):
            train = [block.where(fold_of[block.sources] != fold) for block in blocks]
            test = [block.where(fold_of[block.sources] == fold) for block in blocks]
            guesses[fold] = problem.solve(train, penalty, guesses.get(fold))
            total += _loss(test, problem.weights(guesses[fold]))[0]
        losses[penalty] = total / int((fold_of < folds).sum())
        if losses[penalty] > min(losses.values()):
            break
    return losses
