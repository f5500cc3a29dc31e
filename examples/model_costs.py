"""Pair scores from a Hugging Face model, as `costs` for factflow to solve exactly.

    pip install onnxruntime transformers
    python examples/model_costs.py train.jsonl dev.jsonl > scored.jsonl
    factflow order scored.jsonl --parser none --top 3

Both files have a document a line, whose items have `text`; those of the first are in their right order. MiniLM
embeds each sentence, and a small network learns from the first file how two sentences stand to each other. Any model
that scores pairs could take their place: a cost is minus the log of a probability.
"""

import json
import sys
from collections.abc import Callable, Sequence
from itertools import permutations
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.neural_network import MLPClassifier

MODEL = "Xenova/all-MiniLM-L6-v2"  # sentence-transformers' model as ONNX, 90 MB

Embedder = Callable[[Sequence[str]], np.ndarray]


def load_embedder() -> Embedder:
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession
    from transformers import AutoTokenizer

    session = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    tokenizer = AutoTokenizer.from_pretrained(MODEL)

    def embed(text: str) -> np.ndarray:
        ids = np.array([tokenizer(text, truncation=True)["input_ids"]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return session.run(None, inputs)[0][0].mean(axis=0)

    return lambda texts: np.array([embed(text) for text in texts])


def pairs_of(document: dict[str, Any], embed: Embedder) -> tuple[list[tuple[int, int]], np.ndarray]:
    """Every ordered pair of its sentences, and their features."""
    vectors = embed([item["text"] for item in document["items"]])
    pairs = list(permutations(range(len(vectors)), 2))
    return pairs, np.array([np.r_[vectors[i], vectors[j], vectors[i] * vectors[j]] for i, j in pairs])


def fit(documents: Sequence[dict[str, Any]], embed: Embedder) -> MLPClassifier:
    """Its classes say where the second sentence is: earlier, directly before, directly after, or later."""
    examples = [pairs_of(each, embed) for each in documents if len(each["items"]) > 1]
    distances = np.clip([j - i for pairs, _ in examples for i, j in pairs], -2, 2)
    features = np.vstack([each for _, each in examples])
    network, classes = MLPClassifier((128,), alpha=0.01, random_state=0), [-2, -1, 1, 2]
    for _ in range(4):
        network.partial_fit(features, distances, classes=classes)
    return network


def costs_of(document: dict[str, Any], network: MLPClassifier, embed: Embedder) -> dict[str, Any]:
    ids = [item.get("id", number) for number, item in enumerate(document["items"], 1)]
    pairs, features = pairs_of(document, embed)
    chances = dict(zip(pairs, network.predict_proba(features) + 1e-6, strict=True)) if pairs else {}
    before, after = [], []
    for i, j in pairs:
        _, _, directly, later = (chances[i, j] + chances[j, i][::-1]) / 2  # the two ways to ask may disagree
        before.append([ids[i], ids[j], round(float(-np.log(directly + later)), 4)])
        after.append([ids[i], ids[j], round(float(-np.log(directly / later)), 4)])
    return {"before": before, "after": after}


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    texts = (Path(name).read_text(encoding="utf-8-sig") for name in sys.argv[1:])
    train, wanted = ([json.loads(line) for line in text.split("\n") if line.strip()] for text in texts)
    embed = load_embedder()
    network = fit(train, embed)
    for document in wanted:
        print(json.dumps(document | {"costs": costs_of(document, network, embed)}))


if __name__ == "__main__":
    main()
