"""The study of Chiarcos (2011) on any corpus: which factors predict people's pronouns and subjects."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib.metadata import version
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.tree import DecisionTreeClassifier

from ordering.corpora.webnlg import Entry
from ordering.discourse import Document
from realize.evaluation.devices import Hierarchy, by_form, by_role
from realize.evaluation.folds import Map, split
from realize.evaluation.outcomes import Outcome, Task, judge, task
from realize.evaluation.pronouns import generator_pronouns
from realize.evaluation.references import as_documents
from realize.salience import Profile, load_profile
from realize.salience.factors import DECAYING, HEARER, SPEAKER
from realize.salience.fitting import Keys, best_threshold, fit
from realize.salience.observations import Mask, Observations, Scores, Table, observe
from realize.salience.profiles import shipped_names

FITTED = "fitted"
_LEAF = 0.01  # the least share of the mentions that a tree's leaf holds


@dataclass(frozen=True, slots=True)
class SalienceEvaluation:
    documents: int
    pronouns: Task  # `factors` is the paper's Table 1, and `thresholds` its Table 2
    subjects: Task  # Table 3
    profile: str  # whose scores `forms` and `roles` show
    forms: Hierarchy
    roles: Hierarchy
    generator: Task | None  # where the corpus has the facts behind its texts
    signature: str

    def to_json(self) -> dict[str, Any]:
        return {
            "documents": self.documents,
            "pronouns": self.pronouns.to_json(),
            "subjects": self.subjects.to_json(),
            "profile": self.profile,
            "forms": self.forms.to_json(),
            "roles": self.roles.to_json(),
            **({"generator": self.generator.to_json()} if self.generator else {}),
            "signature": self.signature,
        }


class _Fold(NamedTuple):
    documents: NDArray[np.str_]  # those held out
    profile: Profile  # fitted to the others


def evaluate_salience(
    corpus: Iterable[Document | Entry],
    *,
    profile: str | Profile | None = None,
    factors: Keys = (),
    all_mentions: bool = False,
    folds: int = 10,
    seed: int = 0,
    provenance: Mapping[str, str] | None = None,
    map: Map = map,
) -> SalienceEvaluation:
    """Predict the corpus's choices, cross-validated by document.

    Pronouns are predicted for third-person mentions that have an antecedent or, with `all_mentions`, for
    first ones too. `profile` is tested beside the shipped ones, and gives the mean scores in place of the
    paper's. `factors` are those that `fitted` may use. `provenance` joins the signature, and `map`
    may spread the work.
    """
    chosen = load_profile(profile or "chiarcos")
    profiles = {name: load_profile(name) for name in shipped_names()}
    if chosen not in profiles.values():  # a user's copy of a shipped file keeps its name
        chosen = replace(chosen, name=f"{chosen.name} (own)") if chosen.name in profiles else chosen
        profiles[chosen.name] = chosen
    corpus = list(corpus)
    documents = as_documents(corpus)
    observed = observe(documents, (*factors, *chosen.hearer_weights, *chosen.speaker_weights))
    held_out = list(map(partial(_fold, observed, factors), split(observed.forms.document, folds, seed)))
    mentions = observed.forms.where(observed.forms.given | all_mentions)
    entries = [each for each in corpus if isinstance(each, Entry)]
    settings = {
        "mentions": "all" if all_mentions else "given",
        "factors": ",".join(getattr(key, "__name__", str(key)) for key in factors) or "all",
        "profile": chosen.name,
        **(provenance or {}),
        "folds": len(held_out),
        "seed": seed,
        "version": version("factflow"),
    }
    return SalienceEvaluation(
        len(documents),
        _pronouns(mentions, held_out, profiles, map),
        _subjects(observed.roles.where(observed.roles.undecided), held_out, map),
        chosen.name,
        by_form(observed.forms, chosen),
        by_role(observed.forms, chosen),
        generator_pronouns(entries, profiles, all_mentions) if entries else None,
        "|".join(f"{name}:{value}" for name, value in settings.items()),
    )


def _fold(observed: Observations, factors: Keys, held_out: NDArray[np.str_]) -> _Fold:
    return _Fold(held_out, fit(observed.without(held_out), factors))


def _pronouns(table: Table, folds: Sequence[_Fold], profiles: Mapping[str, Profile], map: Map) -> Task:
    chosen = table.pronoun
    if not _predictable(table, chosen):
        return task(chosen, factors={}, thresholds={}, profiles={})
    factors = dict(zip(HEARER, map(partial(_validated, _tree, table, chosen, folds), HEARER), strict=True))
    fitted = [np.isin(table.document, fold.documents) & _passes(table, fold.profile) for fold in folds]
    factors[FITTED] = judge(np.logical_or.reduce(fitted), chosen)
    thresholds = {
        name: _validated(_cut, table, chosen, folds, name)._replace(
            threshold=best_threshold(table.score({name: 1}), chosen)
        )
        for name in DECAYING
    }
    fixed = {name: judge(_passes(table, each), chosen, each.thresholds.pronoun) for name, each in profiles.items()}
    return task(chosen, factors=factors, thresholds=thresholds, profiles=fixed)


def _subjects(table: Table, folds: Sequence[_Fold], map: Map) -> Task:
    chosen = table.subject
    names = (*SPEAKER, FITTED) if _predictable(table, chosen) else ()
    outcomes = map(partial(_validated, _tree, table, chosen, folds), names)
    return task(chosen, factors=dict(zip(names, outcomes, strict=True)))


def _predictable(table: Table, chosen: Mask) -> bool:
    return bool(chosen.any()) and not chosen.all() and len(set(table.document)) > 1


def _passes(table: Table, profile: Profile) -> Mask:
    return table.ref(profile) >= profile.thresholds.pronoun


# From the scores and choices to learn from, and the scores to predict from, to the predictions.
_Learner = Callable[[Scores, Mask, Scores], Mask]


def _validated(learner: _Learner, table: Table, chosen: Mask, folds: Sequence[_Fold], factor: str) -> Outcome:
    """Each fold predicted from the others, by one factor or by the fitted `ssal`."""
    predicted = np.zeros_like(chosen)
    for fold in folds:
        scores = table.score(fold.profile.speaker_weights if factor == FITTED else {factor: 1})
        test = np.isin(table.document, fold.documents)
        if test.any() and not test.all():
            predicted[test] = learner(scores[~test], chosen[~test], scores[test])
    return judge(predicted, chosen)


def _tree(scores: Scores, chosen: Mask, unseen: Scores) -> Mask:
    tree = DecisionTreeClassifier(min_samples_leaf=_LEAF, random_state=0).fit(scores[:, None], chosen)
    return np.asarray(tree.predict(unseen[:, None]), bool)


def _cut(scores: Scores, chosen: Mask, unseen: Scores) -> Mask:
    return unseen >= best_threshold(scores, chosen)
