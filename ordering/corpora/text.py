"""Plain text as a Document, by way of a spaCy pipeline.

Each item is parsed alone and linked by head and name, so its CF list is the same in any order of the items. A
`Linker` adds the pronouns, which it can only do by reading the given order: its items go to `Document.parse`.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ordering.corpora import nominals, segments, syntax
from ordering.corpora.brackets import Span
from ordering.corpora.faults import EmptyDocumentError
from ordering.corpora.labels import universalize
from ordering.corpora.pipelines import NONE, name_of, pipeline_for
from ordering.corpora.settings import DEFAULTS, Settings
from ordering.corpora.treebank import Sentence, Word
from ordering.corpora.trees import utterances_of
from ordering.corpora.utterances import Status, Utterance, assemble
from ordering.discourse import Document, Item, Parse
from ordering.errors import InputError, OptionError
from ordering.limits import MAX_PARSED_LENGTH, check_size, check_text_length

if TYPE_CHECKING:
    from spacy import tokens
    from spacy.language import Language

# Gives an entity to each mention that is UNLINKED, in utterances of the language with that code.
Linker = Callable[[Sequence[Utterance], str], Sequence[Utterance]]

_BATCH = 64  # sentences; larger batches take memory and save no time


def read_text(text: str, name: str, settings: Settings = DEFAULTS, linker: Linker | None = None) -> Document:
    """A document whose items are the text's sentences, lines or paragraphs, numbered from "1"."""
    check_text_length(len(text))
    blocks = segments.paragraphs(text)
    if not blocks:
        raise EmptyDocumentError("no text")
    if settings.parser == NONE and settings.split == "sentence":
        raise OptionError("--parser none finds no sentences: give --split line or --split paragraph")
    if settings.split == "paragraph" and settings.utterance == "clause":
        raise OptionError("--split paragraph and --utterance clause exclude each other")
    pipeline = None if settings.parser == NONE else pipeline_for([text], settings.parser)
    pieces = [(number, piece) for number, lines in enumerate(blocks) for piece in _cut(lines, settings, pipeline)]
    check_size(len(pieces))
    places, texts = zip(*pieces, strict=True)
    if pipeline is None:
        return _document(name, [Utterance((), text) for text in texts], settings, NONE, None)
    utterances = _utterances(_parse(texts, pipeline), places, settings)
    return _document(
        name, utterances, settings, name_of(pipeline.meta), linker and linker(utterances, pipeline.vocab.lang)
    )


def read_doc(doc: "tokens.Doc", name: str, settings: Settings = DEFAULTS, linker: Linker | None = None) -> Document:
    """A document of the sentences of a parsed Doc. Its coreference, if it has any, takes the linker's place."""
    spans = [span for span in doc.sents if span.text.strip()] if doc.has_annotation("DEP") else []
    if not spans:
        raise InputError("the Doc has no parsed sentence: run a pipeline with a parser on it, or give its text")
    check_size(len(spans))
    trees = [_tree(span) for span in spans]
    clusters = _clusters(doc)
    utterances = _utterances(trees, [0] * len(trees), settings, clusters)
    return _document(
        name, utterances, settings, "given", linker(utterances, doc.lang_) if linker and not clusters else None
    )


def parse_items(document: Document, settings: Settings = DEFAULTS, linker: Linker | None = None) -> Document:
    """The document, with a CF list for each item that has only its text. The linker reads the first original."""
    by_id = {item.id: item for item in document.items}
    bare = [by_id[each] for each in (document.originals or [document.ids])[0] if by_id[each].bare]
    if not bare:
        return document
    whole = replace(settings, utterance="sentence")
    if settings.parser == NONE:
        found = _document(document.id, [Utterance(()) for _ in bare], whole, NONE, None)
    else:
        texts = [" ".join(item.text.split()) for item in bare]
        check_text_length(sum(map(len, texts)))
        pipeline = pipeline_for(texts, settings.parser)
        utterances = _utterances(_parse(texts, pipeline), [0] * len(bare), whole)
        linked = linker and linker(utterances, pipeline.vocab.lang)
        found = _document(document.id, utterances, whole, name_of(pipeline.meta), linked)

    def filled(parsed: Sequence[Item]) -> tuple[Item, ...]:
        new = {old.id: replace(each, id=old.id, text=old.text) for old, each in zip(bare, parsed, strict=True)}
        return tuple(new.get(item.id, item) for item in document.items)

    assert found.parse
    return replace(document, items=filled(found.items), parse=found.parse._replace(items=filled(found.parse.items)))


def _parse(texts: Sequence[str], pipeline: "Language") -> list[Sentence]:
    """The tree, or trees, of each text alone. A word's `line` is where it starts in its text."""
    if len(longest := max(texts, key=len)) > MAX_PARSED_LENGTH:
        cause = f"the item {longest[:30]!r}… has {len(longest):,} characters; the limit is {MAX_PARSED_LENGTH:,}"
        raise InputError(f"{cause}, so cut it, or try another --split")
    docs = list(pipeline.pipe(texts, batch_size=_BATCH))
    if not all(doc.has_annotation("DEP") and doc.has_annotation("POS") for doc in docs):
        raise OptionError(f"the pipeline {name_of(pipeline.meta)} gives no dependencies or no parts of speech")
    return [_tree(doc[:]) for doc in docs]


def _cut(lines: Sequence[str], settings: Settings, pipeline: "Language | None") -> Iterator[str]:
    if settings.split == "line":
        yield from lines
    elif settings.split == "paragraph" or pipeline is None:
        yield " ".join(lines)
    else:
        for run in segments.unwrapped(lines):
            yield from segments.sentences(run, pipeline)


def _tree(span: "tokens.Span") -> Sentence:
    words: dict[int, Word] = {}
    name = 0
    for token in span:
        name += token.ent_iob_ == "B"
        misc = {"Name": str(name), "NER": token.ent_type_} if token.ent_type_ else {}
        if not token.whitespace_:
            misc["SpaceAfter"] = "No"
        upos, form = ("PUNCT", " ") if token.is_space else (token.pos_, token.text)
        features = token.morph.to_dict()
        words[token.i] = Word(len(words), token.idx, form, token.lemma_ or "_", upos, features, token.dep_, misc, False)
    for token in span:
        if token.head.i != token.i and token.head.i in words:
            words[token.i].head = words[token.head.i]
            words[token.head.i].children.append(words[token.i])
    sentence = Sentence(list(words.values()), {}, " ".join(span.text.split()))
    universalize(sentence.words)
    return sentence


def _clusters(doc: "tokens.Doc") -> dict[int, int]:
    """The cluster of each mention, by where its head starts: as spaCy's own resolver or fastcoref stores them."""
    groups = [list(group) for key, group in doc.spans.items() if key.startswith("coref")]
    if not groups and doc.has_extension("coref_clusters"):
        groups = [
            [span for start, end in cluster if (span := doc.char_span(start, end, alignment_mode="expand"))]
            for cluster in doc._.coref_clusters or ()
        ]
    return {span.root.idx: number for number, group in enumerate(groups) for span in group if len(span)}


def _utterances(
    trees: Sequence[Sentence], paragraphs: Sequence[int], settings: Settings, clusters: Mapping[int, int] | None = None
) -> list[Utterance]:
    spans = _coreferent(trees, nominals.link(trees), clusters) if clusters else nominals.link(trees)
    return [
        utterance._replace(paragraph=paragraph)
        for tree, own, paragraph in zip(trees, spans, paragraphs, strict=True)
        for utterance in utterances_of(tree, own, settings)
    ]


def _coreferent(trees: Sequence[Sentence], spans: list[list[Span]], clusters: Mapping[int, int]) -> list[list[Span]]:
    """The spans, with those of a cluster called by its first name or noun."""
    by_head = {syntax.head_of(span.words): span for own in spans for span in own}
    members = [word for tree in trees for word in tree.words if word.line in clusters]
    ids, taken = dict[int, str](), Counter[str]()
    for word in sorted(members, key=lambda word: (word.upos != "PROPN", word.upos != "NOUN")):
        span = by_head.setdefault(word, Span(nominals.UNLINKED, [word], {}))
        if clusters[word.line] not in ids:
            label = span.entity or syntax.lemma(word)
            taken[label] += 1
            ids[clusters[word.line]] = label + f"#{taken[label]}" * (taken[label] > 1)
        by_head[word] = span._replace(entity=ids[clusters[word.line]])
    return [[by_head[word] for word in tree.words if word in by_head] for tree in trees]


def _document(
    name: str, utterances: Sequence[Utterance], settings: Settings, parser: str, linked: Sequence[Utterance] | None
) -> Document:
    document = assemble(name, map(_in_any_order, utterances), settings)
    return replace(document, parse=Parse(parser, (assemble(name, linked, settings) if linked else document).items))


def _in_any_order(utterance: Utterance) -> Utterance:
    """Without what tells of its place. A mention's form stands in for whether it is old or new."""
    mentions = [
        each._replace(status=Status.NEW if each.mention.form in ("indefinite", "value") else Status.OLD)
        for each in utterance.mentions
        if each.mention.entity != nominals.UNLINKED
    ]
    return utterance._replace(mentions=mentions, paragraph=0)
