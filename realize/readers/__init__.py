"""Readers of facts and items, from Python values and from files of every format."""

from realize.readers.files import list_files, read_files
from realize.readers.objects import read_many, read_one
from realize.readers.options import FORMATS, Reading
from realize.readers.selection import with_topic
from realize.readers.sources import as_source

__all__ = ["FORMATS", "Reading", "as_source", "list_files", "read_files", "read_many", "read_one", "with_topic"]
