"""The study of Karamanis et al. (2009): is the original among the orders that a metric prefers?

>>> torc = [["torc", "ring"], ["torc", "museum"], ["museum", "Leeds"]]
>>> outcome = evaluate([torc], metric="nocb").documents[0].metrics["nocb"]
>>> outcome.rates.better, outcome.rates.equal, outcome.rates.error_rate
(0.0, 20.0, 10.0)
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import Any

from ordering.discourse import Document
from ordering.errors import InputError, OptionError
from ordering.evaluation import summaries
from ordering.evaluation.predictions import with_predictions
from ordering.evaluation.results import PREDICTIONS, Evaluation, Skipped, Trial
from ordering.evaluation.texts import text_trial
from ordering.evaluation.trials import trial
from ordering.inputs import as_document, parsed
from ordering.metrics import METRICS, Metric
from ordering.search import resolve_metric
from ordering.solvers import Settings

SAMPLES = 1_000_000
MOST_SAMPLES = 100_000_000
BASELINE = "nocb"

Metrics = str | Metric | Sequence[str | Metric] | None
Model = str | PathLike[str] | Metric | None


def evaluate(
    corpus: Any,
    *,
    metric: Metrics = None,
    model: Model = None,
    solver: str = "auto",
    time_limit: float = 10,
    seed: int = 0,
    samples: int = SAMPLES,
    keep_first: bool = False,
    jobs: int = 1,
    predictions: Mapping[Any, Sequence[Any]] | None = None,
) -> Evaluation:
    """Evaluate one metric or several, by default the four classics, on a document or an iterable of them.

    A document is whatever `order` takes. An unusable one, or a reader's InputError, is listed as skipped.
    Where the orders are too many to count, `samples` of them are drawn; 0 leaves out all rates.
    `predictions` are another system's orders, by the ids of their documents.
    """
    metrics = choose_metrics(metric, model)
    provenance = {"model": fingerprint(model)} if isinstance(model, str | PathLike) else {}
    study = Study(metrics, Settings(solver, time_limit, seed), samples, keep_first, provenance, predictions is not None)
    if jobs < 1:
        raise OptionError(f"jobs must be 1 or more, not {jobs}")
    if jobs == 1:
        attempts = list(map(study.attempt, _documents(corpus)))
    else:
        from concurrent.futures import ProcessPoolExecutor

        with ProcessPoolExecutor(jobs) as workers:
            attempts = list(workers.map(study.attempt, _documents(corpus)))
    if predictions is not None:
        attempts = with_predictions(attempts, {str(name): order for name, order in predictions.items()})
    return study.conclude(attempts)


def choose_metrics(metric: Metrics = None, model: Model = None) -> dict[str, Metric]:
    """The metrics by name. A model is always among them, as `learned`."""
    asked = metric or list(METRICS)
    chosen = list(asked) if isinstance(asked, Sequence) and not isinstance(asked, str) else [asked]
    if model is not None and "learned" not in chosen:
        chosen.append("learned")
    empty = Document("", (), costs=())
    return {each if isinstance(each, str) else each.name: resolve_metric(each, model, empty) for each in chosen}


def fingerprint(path: str | PathLike[str]) -> str:
    """A file as a signature names it: by the start of its SHA-256."""
    return sha256(Path(path).read_bytes()).hexdigest()[:8]


@dataclass(frozen=True, slots=True)
class Study:
    """The two halves of `evaluate`, for a caller that spreads the documents over workers itself."""

    metrics: Mapping[str, Metric]
    search: Settings = field(default_factory=Settings)
    samples: int = SAMPLES
    keep_first: bool = False
    provenance: Mapping[str, str] = field(default_factory=dict)  # more for the signature
    predicted: bool = False  # the attempts go through `with_predictions` before they are concluded

    def __post_init__(self) -> None:
        if not 0 <= self.samples <= MOST_SAMPLES:
            raise OptionError(f"samples must be from 0 to {MOST_SAMPLES:,}, not {self.samples:,}")

    def attempt(self, document: Document | Skipped | InputError) -> Trial | Skipped | InputError:
        """The document under every metric, or why it cannot be used. Anything else passes through."""
        if not isinstance(document, Document):
            return document
        try:
            if not METRICS.keys().isdisjoint(self.metrics):
                document = parsed(document)
            return text_trial(document, self.metrics, self._trial) if document.parse else self._trial(document)
        except InputError as error:
            return Skipped(document.id, error.cause)

    def _trial(self, document: Document, rated: bool = True) -> Trial:
        return trial(document, self.metrics, self.search, self.samples if rated else 0, self.keep_first)

    def conclude(self, attempts: Iterable[Trial | Skipped | InputError]) -> Evaluation:
        """The figures for the corpus."""
        trials, skipped = [], []
        for each in attempts:
            if isinstance(each, Trial):
                trials.append(each)
            else:
                skipped.append(_skipped(each) if isinstance(each, InputError) else each)
        baseline = BASELINE if BASELINE in self.metrics else next(iter(self.metrics), "")
        tests = [
            summaries.sign_test(trials, baseline, name) for name in self.metrics if name != baseline and self.samples
        ]
        outside = [PREDICTIONS] if self.predicted else []
        tests += [summaries.sign_test(trials, name, each) for each in outside for name in self.metrics]
        parsers = ",".join(sorted({each.parser for each in trials if each.parser}))
        return Evaluation(
            tuple(trials),
            {name: summaries.summary(trials, name, self.search.seed) for name in (*self.metrics, *outside)},
            tuple(tests),
            summaries.transitions(each.items for each in trials),
            tuple(skipped),
            self.signature + (f"|parser:{parsers}" if parsers else ""),
        )

    @property
    def signature(self) -> str:
        settings = {
            "metrics": ",".join(self.metrics),
            **self.provenance,
            "first": "kept" if self.keep_first else "free",
            "samples": self.samples,
            "seed": self.search.seed,
            "solver": self.search.solver,
            "time-limit": f"{self.search.time_limit:g}",
            "version": version("factflow"),
        }
        return "|".join(f"{name}:{value}" for name, value in settings.items())


def _skipped(error: InputError) -> Skipped:
    if error.file is None:
        return Skipped(error.place or "", error.cause)
    return Skipped(error.file, str(InputError(error.cause, place=error.place)))


def _documents(corpus: Any) -> Iterator[Document | Skipped | InputError]:
    if isinstance(corpus, str | bytes | PathLike) or not isinstance(corpus, Document | Iterable):
        raise OptionError(f"evaluate takes documents, not {corpus!r}: realize.read_documents reads files")
    sources: Any = [corpus] if _is_one_document(corpus) else corpus
    for position, source in enumerate(sources, 1):
        try:
            if isinstance(source, Document | InputError):
                yield source
            else:
                fields = source if isinstance(source, Mapping) else {"items": source}
                yield as_document({"id": position, **fields})
        except InputError as error:
            name = source.get("id", position) if isinstance(source, Mapping) else position
            yield Skipped(str(name), str(error))


def _is_one_document(corpus: Any) -> bool:
    if isinstance(corpus, Document | Mapping):
        return True
    first = next(filter(None, corpus), None) if isinstance(corpus, Sequence) else None
    if isinstance(first, Mapping):
        return "cf" in first or "text" in first
    return isinstance(first, list | tuple) and isinstance(first[0], str)
