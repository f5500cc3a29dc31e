"""Readers of annotated corpora. Each gives Documents whose items are the utterances, in their original order."""

from ordering.corpora.files import FORMATS, read
from ordering.corpora.settings import Settings

__all__ = ["FORMATS", "Settings", "read"]
