r"""CoNLL-U in any language, with CorefUD or GUM coreference or without any.

>>> rows = ["1 Ada Ada PROPN _ _ 2 nsubj _ Entity=(e1-person)", "2 sings sing VERB _ _ 0 root _ _"]
>>> [document] = read_conllu([row.replace(" ", "\t") for row in rows], "song.conllu")
>>> document.id, document.items[0].text, document.items[0].cf
('song', 'Ada sings', ('Ada',))
"""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from pathlib import PurePath

from ordering.corpora import syntax
from ordering.corpora.brackets import DEFAULT_FIELDS, Span, read_spans
from ordering.corpora.entities import name_entities
from ordering.corpora.faults import CorpusWarning
from ordering.corpora.settings import DEFAULTS, Settings
from ordering.corpora.treebank import Block, Sentence, Word, blocks, parse
from ordering.corpora.utterances import Annotated, Status, Utterance, assemble
from ordering.discourse import Document, Mention
from ordering.errors import InputError

_STATUSES = {"giv": Status.OLD, "acc": Status.MEDIATED, "new": Status.NEW}


def read_conllu(lines: Iterable[str], name: str, settings: Settings = DEFAULTS) -> Iterator[Document | InputError]:
    """A document for each `# newdoc`, or for the whole file if it has none."""
    fields, position = DEFAULT_FIELDS, 0
    annotated = warned = False
    for position, document in enumerate(_documents(blocks(lines)), 1):
        comments = document[0].comments
        fields = comments.get("global.Entity") or fields
        document_id = comments.get("newdoc id") or PurePath(name).stem + f":{position}" * (position > 1)
        try:
            sentences = [parse(block) for block in document]
            spans = read_spans(sentences, fields)
        except InputError as error:
            yield error.at(name)
            continue
        # In a file with coreference, a document that declares it may still have nothing to mark.
        annotated = any(spans) or (annotated and "global.Entity" in comments)
        if not annotated:
            spans = [_nouns(sentence) for sentence in sentences]
            if not warned:
                message = f"{name}: no coreference in {document_id!r}, so its entities are noun lemmas"
                warnings.warn(message, CorpusWarning, stacklevel=2)
                warned = True
        paragraphs = accumulate((_opens_paragraph(block) for block in document[1:]), initial=0)
        utterances = [
            utterance._replace(paragraph=paragraph)
            for sentence, own, paragraph in zip(sentences, spans, paragraphs, strict=True)
            for utterance in _utterances(sentence, own, settings)
        ]
        yield assemble(document_id, name_entities(utterances), settings)
    if not position:
        yield InputError("no sentences", name)


def _documents(sentences: Iterable[Block]) -> Iterator[list[Block]]:
    document: list[Block] = []
    for block in sentences:
        if document and block.comments.keys() & {"newdoc", "newdoc id"}:
            yield document
            document = []
        document.append(block)
    if document:
        yield document


def _opens_paragraph(block: Block) -> int:
    return not block.comments.keys().isdisjoint({"newpar", "newpar id"})


def _nouns(sentence: Sentence) -> list[Span]:
    nouns = (word for word in sentence.words if word.upos in ("NOUN", "PROPN") and not word.empty)
    return [Span(syntax.lemma(word).casefold(), [word], {}) for word in nouns]


def _utterances(sentence: Sentence, spans: Sequence[Span], settings: Settings) -> Iterator[Utterance]:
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
            agreement=syntax.agreement(head, span.words, span.fields.get("etype", "")),
            text=sentence.spell(span.words),
        )
        status = _STATUSES.get(span.fields.get("infstat", "")[:3])
        mentions.append(Annotated(mention, status, syntax.label(head, span.words), syntax.is_bound(head)))
    return Utterance(mentions, sentence.spell(words), counts[-1])
