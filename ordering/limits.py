"""The stated limits on input, each well above real use.

>>> check_size(20_000)
Traceback (most recent call last):
ordering.errors.InputError: 20,000 facts or items in one document; the limit is 10,000
"""

from ordering.errors import InputError

MAX_FILE_SIZE = 256 * 2**20  # of what is held whole: a JSON or RDF file, a line, a workbook once unpacked
MAX_ITEMS = 10_000  # facts or items in one document
MAX_STATEMENTS = 2_000_000  # in an RDF file; each takes about a kilobyte of memory
MAX_VALUE_LENGTH = 100_000  # characters in one id, value, cell or text
MAX_TEXT_LENGTH = 1_000_000  # characters of plain text in one document, as spaCy has it
MAX_EXPANSION = 20  # how many times its size an XML file may have with its entities written out
MAX_PARSED_LENGTH = 10_000  # characters in one sentence, line or paragraph that is parsed
MAX_NESTING = 100  # levels of JSON, or of quoted triples


def check_size(count: int) -> None:
    """Refuse a document of too many facts or items."""
    if count > MAX_ITEMS:
        raise InputError(f"{count:,} facts or items in one document; the limit is {MAX_ITEMS:,}")


def check_text_length(length: int) -> None:
    """Refuse to parse too long a text."""
    if length > MAX_TEXT_LENGTH:
        raise InputError(f"{length:,} characters of text in one document; the limit is {MAX_TEXT_LENGTH:,}")


def check_file_size(size: int) -> None:
    """Refuse to hold too much of a file at once."""
    if size > MAX_FILE_SIZE:
        raise InputError(f"larger than the limit of {MAX_FILE_SIZE // 2**20} MiB; split it")


def too_deep() -> InputError:
    """The refusal of what nests past the limit."""
    return InputError(f"nested deeper than the limit of {MAX_NESTING} levels")
