"""Readers of annotated corpora. Each gives Documents whose items are utterances, in their order."""

from ordering.corpora.files import FORMATS, read
from ordering.corpora.settings import CorpusWarning, Settings

__all__ = ["FORMATS", "CorpusWarning", "Settings", "read"]
