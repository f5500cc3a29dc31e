"""What can be wrong with a corpus short of its being invalid."""

from ordering.errors import InputError, OptionError


class CorpusWarning(UserWarning):
    """A corpus was read, but with less annotation than centering needs."""


class EmptyDocumentError(InputError):
    """A document has no utterances. Published corpora have such, so an evaluation just skips it."""


class NoParserError(OptionError):
    """spaCy, or the pipeline that a text needs, is not installed."""
