"""BLEU and chrF++ on Rel2Text: single facts of relations that WebNLG lacks, each with one person's sentence.

python benchmarks/rel2text.py corpora/rel2text/dev.jsonl
"""

import json
import sys
from collections import Counter
from pathlib import Path

import realize
from realize.evaluation.text import score_texts


def main():
    rows = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
    texts = [realize.generate([row["fact"]]) for row in rows]
    scores = score_texts((text.text, [row["text"]]) for text, row in zip(texts, rows, strict=True))
    print(f"BLEU {scores.bleu:.1f}, chrF++ {scores.chrf:.1f}, {scores.texts} facts")
    print(dict(Counter(source for text in texts for source in text.to_json().get("wordings", {}).values())))


if __name__ == "__main__":
    main()
