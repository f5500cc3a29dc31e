"""The planner's choice among pronoun, name and description, against people's."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from statistics import fmean
from typing import Any, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from ordering.corpora.webnlg import Entry
from ordering.discourse import Document
from ordering.errors import InputError
from realize.evaluation.calibration import ZONES, calibrate
from realize.evaluation.folds import Map, split
from realize.evaluation.passages import SORTS, Passage, Sort, passage
from realize.evaluation.pronouns import referents_of
from realize.evaluation.references import as_documents, entry_documents
from realize.options import Options
from realize.salience import Profile, Thresholds
from realize.salience.fitting import Keys, fit, fit_profile
from realize.salience.observations import Observations, observe

Pairs = Counter[tuple[Sort, Sort]]  # how often the writer chose the one and the planner the other


class FormScores(NamedTuple):
    """Every score is a fraction."""

    documents: int
    pairs: Pairs
    baselines: Mapping[str, float]  # the accuracy of simpler ways to choose
    signature: str

    @property
    def accuracy(self) -> float:
        return _accuracy(self.pairs)

    @property
    def confusion(self) -> dict[Sort, dict[Sort, int]]:
        """By what people wrote, and then by what the planner chose."""
        return {wrote: {chose: self.pairs[wrote, chose] for chose in get_args(Sort)} for wrote in get_args(Sort)}

    @property
    def f1(self) -> dict[Sort, float]:
        """For each sort of form that either side used."""
        uses = {sort: sum(pair.count(sort) * n for pair, n in self.pairs.items()) for sort in get_args(Sort)}
        return {sort: 2 * self.pairs[sort, sort] / count for sort, count in uses.items() if count}

    @property
    def macro_f1(self) -> float:
        return fmean(self.f1.values())

    def to_json(self) -> dict[str, Any]:
        names = ("accuracy", "macro_f1", "f1", "confusion", "baselines", "documents", "signature")
        return {"count": self.pairs.total(), **{name: getattr(self, name) for name in names}}


def evaluate_forms(
    corpus: Iterable[Document | Entry],
    *,
    profile: str | Profile | None = None,
    folds: int | None = None,
    seed: int = 0,
    provenance: Mapping[str, str] | None = None,
    map: Map = map,
) -> FormScores:
    """Choose every form of the corpus's texts anew, given their paragraphs, sentences and roles.

    With `folds`, only the profile's factors are kept: its weights, thresholds and ranking are fitted for each group
    of documents to the others. `provenance` joins the signature, and `map` may spread the work.
    """
    chosen, corpus = Options(profile=profile).grammar.profile, list(corpus)
    passages = _passages(corpus)
    if not passages:
        raise InputError("no forms to choose: it takes texts, not grids, that mention an entity again")
    settings: dict[str, object] = {"profile": chosen.name, **(provenance or {})}
    if folds is None:
        pairs = _compare(passages, chosen)
    else:
        groups = split([each.id for each in passages], folds, seed)
        factors = (*chosen.hearer_weights, *chosen.speaker_weights)
        pairs = sum(map(partial(_held_out, passages, observe(as_documents(corpus), factors), factors), groups), Pairs())
        settings |= {"folds": len(groups), "seed": seed}
    baselines = {
        "paragraph": _accuracy(Counter(pair for each in passages for pair in _by_paragraph(each))),
        "constant": max(_accuracy(pairs) for pairs in map(partial(_compare, passages), constants(chosen))),
    }
    signature = "|".join(f"{name}:{value}" for name, value in (settings | {"version": version("factflow")}).items())
    return FormScores(len(passages), pairs, baselines, signature)


def learn_profile(corpus: Iterable[Document | Entry], factors: Keys = ()) -> Profile:
    """The weights of `fit_profile`, with the thresholds and the ranking that suit the planner's chooser."""
    corpus = list(corpus)
    return calibrate(fit_profile(as_documents(corpus), factors), _passages(corpus))


def constants(profile: Profile) -> list[Profile]:
    """The profile with one salience for all mentions: below both thresholds, between them, and above both."""
    flat = replace(profile, hearer_weights={}, speaker_weights={})
    return [replace(flat, thresholds=Thresholds(pronoun=pronoun, short=short)) for short, pronoun in ZONES]


def _passages(corpus: Iterable[Document | Entry]) -> list[Passage]:
    passages: list[Passage] = []
    for each in corpus:
        if isinstance(each, Entry):
            passages += map(partial(passage, referents=referents_of(each, {})), entry_documents(each))
        elif any(item.words for item in each.items):  # a grid has no words, and so no forms
            passages.append(passage(each))
    return [each for each in passages if any(each.written)]


def _held_out(passages: Sequence[Passage], observed: Observations, factors: Keys, ids: NDArray[np.str_]) -> Pairs:
    unseen = set(ids)
    profile = calibrate(fit(observed.without(ids), factors), [each for each in passages if each.id not in unseen])
    return _compare([each for each in passages if each.id in unseen], profile)


def _compare(passages: Iterable[Passage], profile: Profile) -> Pairs:
    return Counter((sort, SORTS[tableau.winner]) for each in passages for sort, tableau in each.choose(profile))


def _by_paragraph(text: Passage) -> Iterator[tuple[Sort, Sort]]:
    """An entity is named once in each paragraph, and after that is a pronoun."""
    met = set()
    for site, sort in zip(text.sites, text.written, strict=True):
        if sort:
            full: Sort = "name" if text.referents[site.entity].named else "description"
            yield sort, "pronoun" if (site.entity, site.paragraph) in met else full
        met.add((site.entity, site.paragraph))


def _accuracy(pairs: Pairs) -> float:
    return sum(count for (wrote, chose), count in pairs.items() if wrote == chose) / pairs.total()
