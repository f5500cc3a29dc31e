"""Lexicon files: TOML, with an entry for each predicate under `[predicates]`.

>>> parse_lexicon('[predicates]\\nbirthPlace = "{s} was born in {o}"', "mine.toml")
{'birthPlace': {'say': ('{s} was born in {o}',)}}
"""

import re
import tomllib
from collections.abc import Collection
from itertools import chain
from typing import Any, get_args

from ordering.errors import InputError, suggestion
from realize.languages.english.grammar.templates import parse_wording
from realize.languages.english.headings.spelling import read_predicate
from realize.languages.english.words.senses import KINDS
from realize.wording.entry import Gives

VERSION = 1
CLASSES = (
    *("identity", "naming", "origin", "place", "structure", "measure", "life", "work", "people"),
    *("relation", "distinction", "end", "reference"),
)

Fields = dict[str, Any]  # of one entry, by the names that a file gives them

_LISTS = ("say", "converse", "also")
_FLAGS = ("ends", "dates", "passive", "silent")
_FIELDS = (*_LISTS, *_FLAGS, "subject", "object", "alike", "unit", "class", "inverse", "gives", "values")
_CHOICES: dict[str, Collection[str]] = {
    "subject": KINDS,
    "object": KINDS,
    "alike": KINDS,
    "class": CLASSES,
    "gives": get_args(Gives)[1:],
}
_HINTS = {
    "Expected '=' after a key in a key/value pair": "; put a name with spaces, accents or signs in quotes",
    "Invalid value": '; put a wording in straight quotes ("), and write true or false in lower case',
    "Cannot overwrite a value": "; this name is already defined",
}


def parse_lexicon(text: str, file: str) -> dict[str, Fields]:
    """The entries of a file by name, all checked."""
    try:
        content = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), text).at(file) from None
    version = content.pop("version", VERSION)
    if type(version) is not int or not 1 <= version <= VERSION:
        cause = f"this factflow reads lexicons of version {VERSION}, not {version!r}"
        hint = "; write the number without quotes" if isinstance(version, str) else ""
        raise InputError(cause + hint, file, place_of(text, "version"))
    table = content.pop("predicates", {})
    for key in content:
        hint = suggestion(key, ["version", "predicates"]) or "; entries go below a line [predicates]"
        raise InputError(f"unknown key {key!r}{hint}", file, place_of(text, key))
    if not isinstance(table, dict):
        raise InputError("'predicates' must be a table: [predicates]", file, place_of(text, "predicates"))
    entries = {}
    names: dict[str, str] = {}
    for name, written in table.items():
        try:
            entries[name] = fields = as_fields(written)
            _check(fields)
            if (first := names.setdefault(read_predicate(name).folded, name)) != name:
                raise InputError(f"this is another spelling of {first!r}, which is defined above")
        except InputError as error:
            place = place_of(text, name, error.place or "")
            raise InputError(f"{name}: {error.cause}", file, place) from None
    return entries


def as_fields(written: object) -> Fields:
    """An entry in its full form, be it written as a wording, a list of them or a table."""
    fields: Fields = dict(written) if isinstance(written, dict) else {"say": written}
    for field in fields.keys() & _LISTS:
        fields[field] = _several(fields[field])
    if isinstance(fields.get("values"), dict):
        fields["values"] = {value: _several(say) for value, say in fields["values"].items()}
    return fields


def _several(written: object) -> tuple[object, ...]:
    return tuple(written) if isinstance(written, list) else (written,)


def place_of(text: str, key: str, detail: str = "") -> str | None:
    """The line that defines `key`, or the first from there on that has `detail`. tomllib keeps no positions."""
    found = re.search(rf"""^[ \t\[]*(predicates\.)?["']?{re.escape(key)}["']?[ \t]*[=.\]]""", text, re.M)
    if not found:
        return None
    start = max(text.find(detail, found.start()), found.start())
    return f"line {text.count(chr(10), 0, start) + 1}"


def _syntax_error(message: str, text: str) -> InputError:
    cause, _, position = message.rpartition(" (at ")
    hint = _HINTS.get(cause, "")
    line = re.match(r"line (\d+)", position)
    written = text.split("\n")[int(line[1]) - 1] if line else ""
    if "\u00a0" in written:
        hint = "; the line has a no-break space"
    elif re.search(r"= *\{[so][}:]", written):  # which TOML takes for a table
        hint = '; put a wording in straight quotes (")'
    return InputError(f"not valid TOML: {cause}{hint}", place=line[0] if line else "the end")


def _check(fields: Fields) -> None:
    """Raise an error whose place is the text to look for."""
    for field, value in fields.items():
        if field not in _FIELDS:
            raise InputError(f"unknown key {field!r}{suggestion(field, _FIELDS)}", place=field)
        if cause := _fault(field, value):
            raise InputError(cause, place=value if isinstance(value, str) else "")
    for wording in chain(fields.get("say", ()), fields.get("converse", ()), *fields.get("values", {}).values()):
        try:
            parse_wording(wording)
        except InputError as error:
            raise InputError(error.cause, place=wording) from None


def _fault(field: str, value: Any) -> str:
    if field in _FLAGS:
        return "" if isinstance(value, bool) else f"{field!r} must be true or false"
    if field in _LISTS:
        strings = value and all(isinstance(each, str) for each in value)
        return "" if strings else f"{field!r} must be a string or a list of strings"
    if field == "values":
        worded = isinstance(value, dict) and not any(_fault("say", each) for each in value.values())
        return "" if worded else "'values' must be a table with a wording, or a list of them, for each value"
    if not isinstance(value, str):
        return f"{field!r} must be a string"
    choices = _CHOICES.get(field)
    if value and choices and value not in choices:
        return f"unknown {field} {value!r}" + (suggestion(value, choices) or f"; use one of {', '.join(choices)}")
    return ""
