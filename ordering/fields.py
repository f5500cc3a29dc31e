"""Checks on the parts of a JSON document, each returning the part in its clean form.

>>> as_name("  Ada   Venn ", "the subject")
'Ada Venn'
>>> as_mapping({"fact": []}, "a document", ("facts", "items"))
Traceback (most recent call last):
ordering.errors.InputError: unknown key 'fact' in a document; did you mean 'facts'?
"""

import re
import reprlib
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, TypeVar

from ordering.errors import InputError, suggestion
from ordering.limits import MAX_VALUE_LENGTH

Word = TypeVar("Word", bound=str)

# What pasting and exports leave behind: colour codes, controls that are not spaces, and marks without width.
_INVISIBLE = r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\ufeff]"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def wrong_shape(what: str, expected: str, raw: object) -> InputError:
    """The error for a part that is not what it must be."""
    if raw is None or isinstance(raw, bool):
        found = {None: "null", True: "true", False: "false"}[raw]
    elif isinstance(raw, Mapping):
        found = "an object"
    elif isinstance(raw, list | tuple):
        found = f"a list of {len(raw)}"
    else:
        found = "a number" if isinstance(raw, int | float | Decimal) else reprlib.repr(raw)
    return InputError(f"{what} must be {expected}, not {found}")


def within(place: str, error: InputError) -> InputError:
    """The same error, with `place` before the place that it names."""
    return InputError(error.cause, error.file, f"{place}, {error.place}" if error.place else place)


def as_text(raw: object, what: str) -> str:
    """A string, with its accents composed."""
    if not isinstance(raw, str):
        raise wrong_shape(what, "a string", raw)
    if len(raw) > MAX_VALUE_LENGTH:
        raise InputError(f"{what} has {len(raw):,} characters; the limit is {MAX_VALUE_LENGTH:,}")
    if raw.isascii():
        return raw
    try:
        raw.encode()
    except UnicodeEncodeError:
        raise InputError(f"{what} holds half of a Unicode surrogate pair") from None
    return unicodedata.normalize("NFC", raw)


def tidy(raw: object, what: str) -> str:
    """A string on one line, without stray spaces and invisible characters."""
    text = as_text(raw, what)
    if not text.isprintable():
        text = re.sub(_INVISIBLE, "", text)
    return " ".join(text.split())


def narrow(text: str) -> str:
    """The text with ASCII for the full-width forms that East Asian keyboards type."""
    return text if text.isascii() else text.translate(_FULL_WIDTH)


def as_name(raw: object, what: str) -> str:
    """An id or a name: a tidy string that is not empty. A whole number will do."""
    if type(raw) is str and raw.isascii() and 0 < len(raw) < 1000 and " " not in raw and raw.isprintable():
        return raw  # most ids, and so worth a short cut
    if type(raw) is int:
        return str(raw)
    if name := tidy(raw, what):
        return name
    raise InputError(f"{what} is empty")


def as_choice(raw: object, what: str, valid: Collection[Word]) -> Word:
    """One of a few lower-case words, typed in any case."""
    typed = as_name(raw, what)
    for word in valid:
        if word == typed.lower():
            return word
    raise InputError(f"unknown {what} {typed!r}{_hint(typed, valid)}")


def as_list(raw: object, what: str) -> Sequence[Any]:
    """A list, or from Python any other ordered collection or iterator."""
    if isinstance(raw, (list, tuple)):
        return raw
    if isinstance(raw, Iterable) and not isinstance(raw, str | bytes | Mapping | set | frozenset):
        return list(raw)
    raise wrong_shape(what, "a list", raw)


def as_mapping(raw: object, what: str, keys: Collection[str], required: Iterable[str] = ()) -> dict[str, Any]:
    """An object that has only the given keys. A key whose value is null counts as absent."""
    if not isinstance(raw, Mapping):
        raise wrong_shape(what, "an object", raw)
    for key in raw:
        if key not in keys:
            raise InputError(f"unknown key {reprlib.repr(key)} in {what}{_hint(str(key), keys)}")
    fields = {key: value for key, value in raw.items() if value is not None}
    for key in required:
        if key not in fields:
            raise InputError(f"{what} has no {key!r}")
    return fields


def _hint(name: str, valid: Collection[str]) -> str:
    return suggestion(name, valid) or f"; expected one of {', '.join(valid)}"
