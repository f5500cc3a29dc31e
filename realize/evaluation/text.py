"""Generated texts against people's, by BLEU, chrF++ and the order of their facts."""

from collections.abc import Collection, Iterable, Sequence
from importlib.metadata import version
from itertools import zip_longest
from typing import Any, NamedTuple

from ordering.errors import InputError


class TextScores(NamedTuple):
    """Corpus-level scores from 0 to 100, and the signature that reproduces them."""

    bleu: float
    chrf: float
    texts: int
    signature: str
    order_accuracy: float | None = None  # None where no text has a person's order to compare with

    def to_json(self) -> dict[str, Any]:
        return {name: round(each, 2) if isinstance(each, float) else each for name, each in self._asdict().items()}


def order_accuracy(orders: Iterable[tuple[Sequence[str], Collection[Sequence[str]]]]) -> float | None:
    """The percent of texts whose order is some person's, among those of several facts for which one is known.

    >>> order_accuracy([("ab", ["ab", "ba"]), ("abc", ["bca"]), ("a", ["a"]), ("ab", [])])
    50.0
    """
    hits = [order in originals for order, originals in orders if any(len(each) > 1 for each in originals)]
    return 100 * sum(hits) / len(hits) if hits else None


def score_texts(pairs: Iterable[tuple[str, Sequence[str]]], settings: str = "") -> TextScores:
    """Score generated texts, each with all its references, in lower case. `settings` says how they were made.

    >>> round(score_texts([("Ada Venn was born in Leeds.", ["ada venn was born in Leeds.", "No."])]).bleu)
    100
    """
    from sacrebleu.metrics.bleu import BLEU
    from sacrebleu.metrics.chrf import CHRF

    scored = [(" ".join(text.split()), references) for text, references in pairs if references]
    if not scored:
        raise InputError("no fact set has a text by a person to compare with")
    texts = [text for text, _ in scored]
    # sacrebleu takes the references as columns, with None where a text has fewer.
    columns = [list(column) for column in zip_longest(*(references for _, references in scored))]
    bleu, chrf = BLEU(lowercase=True), CHRF(lowercase=True, word_order=2)
    scores = bleu.corpus_score(texts, columns).score, chrf.corpus_score(texts, columns).score
    parts = (
        f"factflow:{version('factflow')}",
        settings,
        f"BLEU|{bleu.get_signature()}",
        f"chrF++|{chrf.get_signature()}",
    )
    return TextScores(*scores, len(texts), " ".join(filter(None, parts)))
