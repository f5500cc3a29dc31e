"""Choosing order and voice together, against the pipeline: centering in the finished texts, and BLEU.

python benchmarks/joint.py corpora/webnlg/dev
"""

import argparse
from pathlib import Path

import ordering
import realize
from ordering.corpora.webnlg import Entry
from realize.evaluation.corpus import read_corpus
from realize.evaluation.text import score_texts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("webnlg", type=Path, help="a folder of WebNLG files")
    entries = [each for each in read_corpus([parser.parse_args().webnlg]) if isinstance(each, Entry)]
    references = [[text.wording for text in entry.texts] for entry in entries]
    print("metric   joint  NOCBs  kp    CONTINUEs  BLEU")
    for metric in ("learned", "kp", "bfp"):
        for joint in (False, True):
            texts = [realize.generate(entry.triples, metric=metric, joint=joint) for entry in entries]
            scores = [ordering.analyze(text.plan.document()).scores for text in texts]
            nocb, kp = (sum(each[name] for each in scores) for name in ("nocb", "kp"))
            continues = sum(each["bfp"][0] for each in scores)
            bleu = score_texts(zip(map(str, texts), references, strict=True)).bleu
            print(f"{metric:8} {joint!s:6} {nocb:<6} {kp:<5} {continues:<10} {bleu:.1f}")


if __name__ == "__main__":
    main()
