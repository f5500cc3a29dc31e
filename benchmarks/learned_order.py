"""How often the learned order equals some person's in WebNLG, on categories seen in training and on unseen ones.

    python benchmarks/learned_order.py corpora/webnlg

For the unseen figure each category in turn is left out of the training split, and the model fitted on the rest
orders that category's dev entries. Facts are shuffled first, as `factflow evaluate order` does.
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from time import process_time

from ordering import Document, order
from ordering.learning.fitting import as_spelt, learn
from ordering.learning.metric import Model
from ordering.learning.models import shipped_model
from ordering.learning.predicates import DEFAULTS
from realize.pipeline import read_documents
from realize.readers import Reading

SHUFFLES = 5


def entries(folder: Path) -> list[Document]:
    documents = read_documents([str(folder)], Reading())
    return [each for each in documents if isinstance(each, Document) and len(each.items) > 1 and each.originals]


def category(document: Document) -> str:
    return document.id.rpartition(":")[0].rpartition("/")[2]


def without_lexicon(documents: Sequence[Document]) -> list[Document]:
    return [replace(each, items=tuple(map(as_spelt, each.items))) for each in documents]


def matches(model: Model, documents: Sequence[Document]) -> Iterator[bool]:
    for document in documents:
        for seed in range(SHUFFLES):
            items = random.Random(f"{document.id} {seed}").sample(document.items, len(document.items))
            yield order(replace(document, items=tuple(items)), model=model).order in document.originals


def unseen(train: Sequence[Document], *devs: Sequence[Document], without: Sequence[str] = ()) -> list[float]:
    penalty = json.loads((DEFAULTS / "order.json").read_bytes())["settings"]["penalty"]
    hits: list[list[bool]] = [[] for _ in devs]
    for left_out in sorted(set(map(category, train))):
        rest = [each for each in train if category(each) != left_out]
        model = learn(rest, start=None, penalty=penalty, without=without, conventions=True).model
        for found, dev in zip(hits, devs, strict=True):
            found += matches(model, [each for each in dev if category(each) == left_out])
    return [fmean(found) for found in hits]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path, help="the folder that holds train and dev")
    corpus = parser.parse_args().corpus
    train, dev = entries(corpus / "train"), entries(corpus / "dev")
    raw, model = without_lexicon(dev), shipped_model()
    print(f"{len(dev)} dev entries, {SHUFFLES} shuffles of each")
    print(f"seen: {fmean(matches(model, dev)):.1%}; with no lexicon {fmean(matches(model, raw)):.1%}")

    start = process_time()
    for document in dev:
        model.compile(document)
    print(f"compiling a table: {1000 * (process_time() - start) / len(dev):.3f} ms", flush=True)

    print("unseen: {:.1%}; with no lexicon {:.1%}".format(*unseen(train, dev, raw)), flush=True)
    (bare,) = unseen(without_lexicon(train), raw, without=["classes"])
    print(f"unseen, with no lexicon and no classes: {bare:.1%}")


if __name__ == "__main__":
    main()
