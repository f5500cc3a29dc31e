"""The ordering solvers beside one run of LKH and the dense CP-SAT circuit alone, on one core.

    python benchmarks/solvers.py [--rows texts linked ...] [--seed N] [--corpus PATH]

Every input is generated from the seed. With `--corpus`, the rows `texts` and `small` read that corpus instead.
Times are CPU seconds with imports left out, and so are the time limits, but for those inside CP-SAT.
"""

import argparse
import resource
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch

import elkai
import networkx  # noqa: F401 - so that no row pays for its import

import ordering
import ordering.solvers.branching
import ordering.solvers.lagrange
import ordering.solvers.staged
from ordering import Document
from ordering.inputs import as_document
from ordering.metrics import METRICS
from ordering.search import resolve_metric
from ordering.solvers import NO_RULES, Deadline, solve
from ordering.solvers.bounds import simple_bound
from ordering.solvers.cpsat import Circuit, OutOfTime
from ordering.solvers.prices import Prices
from realize.options import Options
from realize.pipeline import read_documents
from realize.readers import as_source
from realize.wording.items import to_document

SHAPES: dict[str, Callable[[Random, int, int], list[str]]] = {
    "small components": lambda random, i, size: [f"{i // 6}.{e}" for e in random.sample(range(5), 2)],
    "five large hubs": lambda random, i, size: [f"s{random.randrange(size // 3)}", f"h{random.randrange(5)}"],
    "long CF lists": lambda random, i, size: [*{str(int((3 * size) ** random.random())): 0 for _ in range(20)}],
    "random pairs": lambda random, i, size: [str(e) for e in random.sample(range(size), 2)],
}
PREDICATES = "birthPlace country employer founder location leader author language capital partOf".split()


def timed(work: Callable[[], object]) -> tuple:
    start = time.process_time()
    return work(), time.process_time() - start


def documents(path: Path) -> list[Document]:
    return [each for each in read_documents([path]) if isinstance(each, Document) and each.items]


def generated(shape: str, size: int, seed: int) -> Document:
    random = Random(seed)
    return as_document([SHAPES[shape](random, i, size) for i in range(size)])


def graph(random: Random, size: int) -> list[list[str]]:
    """Subjects and objects as in an encyclopedia: a few facts a subject, of which some lead on and some to a hub."""
    subjects, pairs = ["Thing_0"], []
    while len(pairs) < size:
        subject = subjects.pop(0) if subjects else f"Thing_{len(pairs)}"
        for _ in range(1 + int(random.expovariate(1 / 4))):
            kind = random.choices(["Value", "Topic", "Hub"], [60, 15, 25])[0]
            number = int((size / 4) ** random.random()) if kind == "Hub" else len(pairs)
            pairs.append([subject, f"{kind}_{number}"])
            subjects += pairs[-1][1:] if kind == "Topic" else []
    return random.sample(pairs[:size], size)


def text(random: Random) -> Document:
    """5 to 40 sentences of 2 to 8 entities, of which a third were mentioned before, most often lately."""
    mentions: list[str] = []
    cfs = []
    for _ in range(random.randint(5, 40)):
        cf = [
            mentions[-int(len(mentions) ** random.random())] if mentions and random.random() < 1 / 3 else f"e{k}"
            for k in range(len(mentions), len(mentions) + random.randint(2, 8))
        ]
        mentions += cf
        cfs.append(list(dict.fromkeys(cf)))
    return as_document(random.sample(cfs, len(cfs)))


def fact_set(random: Random) -> Document:
    triples = [(subject, random.choice(PREDICATES), thing) for subject, thing in graph(random, random.randint(1, 7))]
    return to_document(as_source(triples), Options().loaded_lexicon)


def drawn(make: Callable[[Random], Document], count: int, seed: int, corpus: Path | None) -> list[Document]:
    random = Random(seed)
    return documents(corpus) if corpus else [make(random) for _ in range(count)]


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


def texts(seed: int, corpus: Path | None) -> Iterator[str]:
    """Every document under each metric; the slower circuit gets only ten of them."""
    texts, total = drawn(text, 100, seed, corpus), 0.0
    stride = -(-len(texts) // 10)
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


def linked(seed: int) -> Iterator[str]:
    for size in 100, 300, 1000:
        document = as_document(graph(Random(seed), size))
        score, seconds = timed(partial(lkh, document))
        yield f"{size}, nocb: {ours(document, 'nocb', 60)} | LKH {score}, {seconds:.2f} s | {theirs(document, 'nocb')}"
    document = as_document(graph(Random(seed), 300))
    for metric in "kp", "bfp":
        yield f"300, {metric}: {ours(document, metric)} | {theirs(document, metric)}"


def one_entity(seed: int) -> Iterator[str]:
    random = Random(seed)
    leaves = [["ada", f"value {i}"] for i in range(1000)]
    mixed = [random.choice([cf, cf, cf[::-1], ["ada", f"shared {random.randrange(100)}"]]) for cf in leaves]
    for name, cfs in ("always the subject", leaves), ("also the object, with repeated objects", mixed):
        for metric in METRICS:
            yield f"{name}, {metric}: {ours(as_document(cfs), metric)}"


def shapes(seed: int) -> Iterator[str]:
    for shape in SHAPES:
        document = generated(shape, 500, seed)
        score, seconds = timed(partial(lkh, document))
        yield f"500, {shape}, nocb: {ours(document, 'nocb')} | LKH {score}, {seconds:.2f} s"
        yield f"500, {shape}, kp: {ours(document, 'kp')}"


def pairs(seed: int) -> Iterator[str]:
    """The shape that is hardest under `nocb`, from twenty seeds."""
    ratios, worse = [], 0
    for document in (generated("random pairs", 500, seed + k) for k in range(20)):
        score, allowed = timed(partial(lkh, document))
        result, seconds = timed(partial(ordering.order, document, metric="nocb", time_limit=allowed / 2))
        ratios += [seconds / allowed] * (result.status == "optimal")
        worse += result.score > score
    yield f"{len(ratios)} of 20 proved in half LKH's time (median {median(ratios):.2f} of it); {worse} score worse"


def limit(seed: int) -> Iterator[str]:
    for shape in "long CF lists", "random pairs":
        yield f"10000, {shape}, kp: {ours(generated(shape, 10_000, seed), 'kp')}"
    yield f"peak memory of this run: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MiB"


def small(seed: int, corpus: Path | None) -> Iterator[str]:
    texts = drawn(fact_set, 500, seed, corpus)
    tables = [resolve_metric("learned", None, text).compile(text) for text in texts]
    _, seconds = timed(lambda: [solve(table) for table in tables])
    yield f"learned: {1000 * seconds / len(tables):.3f} ms a table"
    for metric in METRICS:
        auto, cpsat = ([ordering.order(t, metric=metric, solver=s) for t in texts] for s in ("auto", "cpsat"))
        same = sum(a.score == b.score and a.status == b.status == "optimal" for a, b in zip(auto, cpsat, strict=True))
        yield f"{metric}: auto and cpsat prove the same score on {same} of {len(texts)}"


ROWS: dict[str, Callable[[int, Path | None], Iterator[str]]] = {
    "texts": texts,
    "linked": lambda seed, corpus: linked(seed),
    "one-entity": lambda seed, corpus: one_entity(seed),
    "shapes": lambda seed, corpus: shapes(seed),
    "pairs": lambda seed, corpus: pairs(seed),
    "limit": lambda seed, corpus: limit(seed),
    "small": small,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--corpus", type=Path)
    arguments = parser.parse_args()
    with patch("ordering.solvers.problem.monotonic", time.process_time):  # or a busy machine would cut searches short
        for row in arguments.rows:
            for line in ROWS[row](arguments.seed, arguments.corpus):
                print(f"{row:<11}{line}", flush=True)
