"""From a dependency tree and the spans of its mentions to utterances."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from ordering.corpora import syntax
from ordering.corpora.brackets import Span, anchors_of
from ordering.corpora.settings import Settings
from ordering.corpora.treebank import Sentence, Word
from ordering.corpora.utterances import Annotated, Status, Utterance
from ordering.discourse import Mention

_STATUSES = {"giv": Status.OLD, "acc": Status.MEDIATED, "new": Status.NEW}


def utterances_of(sentence: Sentence, spans: Sequence[Span], settings: Settings) -> Iterator[Utterance]:
    """The sentence, or each of its finite units."""
    spans = sorted(spans, key=lambda span: (span.words[0].index, -len(span.words)))
    headed = [(syntax.head_of(span.words), span) for span in spans]
    if settings.utterance == "sentence":
        yield _utterance(sentence, sentence.words, headed, settings)._replace(text=sentence.text)
        return
    units: dict[Word | None, list[Word]] = {}
    for word in sentence.words:
        units.setdefault(syntax.unit_of(word), []).append(word)
    for words in sorted(units.values(), key=lambda words: next((w.index for w in words if w.spoken), 0)):
        yield _utterance(sentence, words, [pair for pair in headed if pair[0] in words], settings)


def _utterance(
    sentence: Sentence, words: Sequence[Word], headed: Iterable[tuple[Word, Span]], settings: Settings
) -> Utterance:
    counts = [0, *accumulate(word.spoken for word in words)]
    before = dict(zip(words, counts, strict=False))
    clauses = list(dict.fromkeys(syntax.clause_of(word) for word in sorted(words, key=lambda w: not w.spoken)))
    mentions = []
    for head, span in headed:
        mention = Mention(
            span.entity,
            syntax.role(head, settings.passives),
            syntax.form(head),
            clause=clauses.index(syntax.clause_of(head)),
            position=next(before[word] for word in span.words if word in before),
            embedded=syntax.is_embedded(head),
            complex=syntax.is_complex(head),
            third_person=syntax.is_third_person(head),
            agreement=span.agreement or syntax.agreement(head, span.words, span.fields.get("etype", "")),
            text=sentence.spell(span.words),
        )
        status = _STATUSES.get(span.fields.get("infstat", "")[:3])
        anchors = anchors_of(span) if settings.bridging else ()
        mentions.append(Annotated(mention, status, syntax.label(head, span.words), syntax.is_bound(head), anchors))
    return Utterance(mentions, sentence.spell(words), counts[-1])
