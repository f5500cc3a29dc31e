"""Readers of annotated corpora. Each gives Documents whose items are utterances, in their order."""

from ordering.corpora.faults import CorpusWarning, EmptyDocumentError
from ordering.corpora.files import FORMATS, read
from ordering.corpora.settings import Settings

__all__ = ["FORMATS", "CorpusWarning", "EmptyDocumentError", "Settings", "read"]
