r"""CoNLL-U in any language, with CorefUD or GUM coreference or without any.

>>> rows = ["1 Ada Ada PROPN _ _ 2 nsubj _ Entity=(e1-person)", "2 sings sing VERB _ _ 0 root _ _"]
>>> [document] = read_conllu([row.replace(" ", "\t") for row in rows], "song.conllu")
>>> document.id, document.items[0].text, document.items[0].cf
('song', 'Ada sings', ('Ada',))
"""

import warnings
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import PurePath

from ordering.corpora import syntax
from ordering.corpora.brackets import DEFAULT_FIELDS, Span, read_spans
from ordering.corpora.entities import name_entities
from ordering.corpora.faults import CorpusWarning
from ordering.corpora.labels import universalize
from ordering.corpora.settings import DEFAULTS, Settings
from ordering.corpora.treebank import Block, Sentence, blocks, parse
from ordering.corpora.trees import utterances_of
from ordering.corpora.utterances import assemble
from ordering.discourse import Document
from ordering.errors import InputError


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
        for sentence in sentences:
            universalize(sentence.words)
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
            for utterance in utterances_of(sentence, own, settings)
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
