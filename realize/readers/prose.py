"""Plain text, Markdown, spaCy's Docs and items of text alone, with pronouns linked by the default salience profile."""

import warnings
from functools import partial
from typing import Any

from ordering.corpora import Settings, text
from ordering.corpora.faults import NoParserError
from ordering.corpora.segments import prose_of
from ordering.discourse import Document
from ordering.fields import wrong_shape
from realize.meaning.vocabulary import Vocabulary
from realize.readers.pronouns import link_pronouns
from realize.readers.selection import with_topic
from realize.salience import load_profile


def read_prose(source: Any, name: str, settings: Settings, english: Vocabulary, markdown: bool = False) -> Document:
    """The document of a string or a Doc."""
    if isinstance(source, str):
        return text.read_text(prose_of(source) if markdown else source, name, settings, _linker(english))
    if not hasattr(source, "has_annotation"):
        raise wrong_shape("a text", "a string or a spaCy Doc", source)
    return text.read_doc(source, name, settings, _linker(english))


def with_entities(document: Document, settings: Settings, english: Vocabulary) -> Document:
    """Its items of text alone, parsed. Without a parser they stay bare, which will do for costs or a model of words."""
    try:
        return with_topic(text.parse_items(document, settings, _linker(english)), document.topic)
    except NoParserError as error:
        if settings.parser:
            raise
        if document.costs is None:
            warnings.warn(f"items of text alone get no entities, since {error.cause}", stacklevel=1)
        return document


def _linker(english: Vocabulary) -> text.Linker:
    return partial(link_pronouns, profile=load_profile(), english=english)
