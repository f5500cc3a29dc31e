"""The ordering solvers beside one run of LKH and the dense CP-SAT circuit alone, on one core.

    python benchmarks/solvers.py corpora cases/large [--rows grids gum ...]

`corpora` holds grids/, gum/ and webnlg/dev/; the other folder holds items-100.json, items-300.json and
items-1000.json. Times are CPU seconds with imports left out, but time limits run on the clock: use a quiet machine.
"""

import argparse
import resource
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import elkai
import networkx  # noqa: F401 - so that no row pays for its import

import ordering
import ordering.solvers.branching
import ordering.solvers.staged
from ordering import Document
from ordering.inputs import as_document
from ordering.metrics import METRICS
from ordering.search import resolve_metric
from ordering.solvers import NO_RULES, Deadline, solve
from ordering.solvers.bounds import simple_bound
from ordering.solvers.cpsat import Circuit, OutOfTime
from ordering.solvers.prices import Prices
from realize.pipeline import read_documents
from realize.readers import Reading

SHAPES: dict[str, Callable[[Random, int, int], list[str]]] = {
    "small components": lambda random, i, size: [f"{i // 6}.{e}" for e in random.sample(range(5), 2)],
    "five large hubs": lambda random, i, size: [f"s{random.randrange(size // 3)}", f"h{random.randrange(5)}"],
    "long CF lists": lambda random, i, size: [*{str(int((3 * size) ** random.random())): 0 for _ in range(20)}],
    "random pairs": lambda random, i, size: [str(e) for e in random.sample(range(size), 2)],
}


def timed(work: Callable[[], object]) -> tuple:
    start = time.process_time()
    return work(), time.process_time() - start


def documents(path: Path) -> list[Document]:
    return [each for each in read_documents([path], Reading()) if isinstance(each, Document) and each.items]


def generated(shape: str, size: int) -> Document:
    random = Random(0)
    return as_document([SHAPES[shape](random, i, size) for i in range(size)])


def lkh(document: Document) -> int:
    """The NOCBs of LKH's tour through the items and a depot."""
    cfs = [set(item.cf) for item in document.items]
    distances = [[0, *(int(a.isdisjoint(b)) for b in cfs)] for a in cfs]
    tour = elkai.DistanceMatrix([[0] * (len(cfs) + 1), *distances]).solve_tsp(runs=1)
    return METRICS["nocb"].score([document.items[node - 1] for node in tour[1:-1]])


def dense(document: Document, metric: str) -> tuple[object, bool]:
    """The circuit's score in ten seconds with no start and no reductions, and whether it is proved."""
    table = METRICS[metric].compile(document)
    try:
        answer = Circuit(Prices(table), NO_RULES, Deadline(10)).solve(None, simple_bound(table), seed=0)
    except OutOfTime:
        return None, False
    return answer.path and METRICS[metric].score([document.items[i] for i in answer.path]), answer.complete


def ours(document: Document, metric: str, time_limit: float = 10) -> str:
    result, seconds = timed(partial(ordering.order, document, metric=metric, time_limit=time_limit))
    proof = "proved" if result.status == "optimal" else f"bound {result.bound}"
    return f"{result.score}, {proof}, {seconds:.2f} s"


def theirs(document: Document, metric: str) -> str:
    (score, proved), seconds = timed(partial(dense, document, metric))
    return f"dense circuit {'no order' if score is None else score}{', proved' * proved}, {seconds:.1f} s"


def corpus(path: Path, stride: int) -> Iterator[str]:
    """Every document under each metric; the slower circuit gets only every `stride`th."""
    texts, total = documents(path), 0.0
    for metric in METRICS:
        runs = [timed(partial(ordering.order, text, metric=metric)) for text in texts]
        peers = [timed(partial(dense, text, metric)) for text in texts[::stride]]
        seconds, sampled, peer = (sum(each for _, each in part) for part in (runs, runs[::stride], peers))
        total += seconds
        yield (
            f"{metric}: {sum(result.status == 'optimal' for result, _ in runs)} of {len(runs)} proved, {seconds:.1f} s"
            f" | on {len(peers)}: {sampled:.2f} s; dense circuit {sum(proved for (_, proved), _ in peers)} proved,"
            f" {peer:.1f} s"
        )
    yield f"all four: {total:.1f} s"


def linked(cases: Path) -> Iterator[str]:
    for size in 100, 300, 1000:
        (document,) = documents(cases / f"items-{size}.json")
        score, seconds = timed(partial(lkh, document))
        yield f"{size}, nocb: {ours(document, 'nocb', 60)} | LKH {score}, {seconds:.2f} s | {theirs(document, 'nocb')}"
    yield f"1000, nocb, limited to half of LKH's time: {ours(document, 'nocb', seconds / 2)}"
    (document,) = documents(cases / "items-300.json")
    for metric in "kp", "bfp":
        yield f"300, {metric}: {ours(document, metric)} | {theirs(document, metric)}"


def one_entity() -> Iterator[str]:
    random = Random(0)
    leaves = [["ada", f"value {i}"] for i in range(1000)]
    mixed = [random.choice([cf, cf, cf[::-1], ["ada", f"shared {random.randrange(100)}"]]) for cf in leaves]
    for name, cfs in ("always the subject", leaves), ("also the object, with repeated objects", mixed):
        for metric in METRICS:
            yield f"{name}, {metric}: {ours(as_document(cfs), metric)}"


def shapes() -> Iterator[str]:
    for shape in SHAPES:
        document = generated(shape, 500)
        score, seconds = timed(partial(lkh, document))
        yield f"500, {shape}, nocb: {ours(document, 'nocb')} | LKH {score}, {seconds:.2f} s"
        yield f"500, {shape}, kp: {ours(document, 'kp')}"


def limit() -> Iterator[str]:
    for shape in "long CF lists", "random pairs":
        document, start = generated(shape, 10_000), time.monotonic()
        yield f"10000, {shape}, kp: {ours(document, 'kp')}, {time.monotonic() - start:.1f} s on the clock"
    yield f"peak memory of this run: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MiB"


def small(path: Path) -> Iterator[str]:
    texts = documents(path)
    tables = [resolve_metric("learned", None, text).compile(text) for text in texts]
    _, seconds = timed(lambda: [solve(table) for table in tables])
    yield f"learned: {1000 * seconds / len(tables):.3f} ms a table"
    for metric in METRICS:
        auto, cpsat = ([ordering.order(t, metric=metric, solver=s) for t in texts] for s in ("auto", "cpsat"))
        same = sum(a.score == b.score and a.status == b.status == "optimal" for a, b in zip(auto, cpsat, strict=True))
        yield f"{metric}: auto and cpsat prove the same score on {same} of {len(texts)}"


ROWS: dict[str, Callable[[Path, Path], Iterator[str]]] = {
    "grids": lambda corpora, cases: corpus(corpora / "grids", stride=8),
    "gum": lambda corpora, cases: corpus(corpora / "gum", stride=18),
    "linked": lambda corpora, cases: linked(cases),
    "one-entity": lambda corpora, cases: one_entity(),
    "shapes": lambda corpora, cases: shapes(),
    "limit": lambda corpora, cases: limit(),
    "small": lambda corpora, cases: small(corpora / "webnlg" / "dev"),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    arguments = parser.parse_args()
    for row in arguments.rows:
        for line in ROWS[row](arguments.corpora, arguments.cases):
            print(f"{row:<11}{line}", flush=True)
