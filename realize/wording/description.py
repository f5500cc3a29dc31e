"""The part of a lexicon that describes a table: `[rows]`, and how each column is read and written."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from ordering.errors import InputError, suggestion
from realize.facts import ColumnSpec, ColumnType, Pronoun, RowSpec
from realize.meaning import formats
from realize.meaning.identifiers import fold
from realize.meaning.kinds import KINDS

COLUMN_SLOT = re.compile(r"\{\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\}")
COLUMN_KEYS = (
    "title",
    "type",
    "parse",
    "labels",
    "missing",
    "replace",
    "fill",
    "split",
    "parts",
    "format",
    "convert",
    "of",
)

_LONGEST_NAME = 1000
_AS_WRITTEN = ("title", "type", "parse", "replace", "fill", "split", "convert", "of", "unit")
_CHOICES = {"kind": tuple(KINDS), "pronoun": get_args(Pronoun), "tense": ("past", "present")}
_ROW_KEYS = ("type", "name", "when", "group", "keep", "order", "article", *_CHOICES)


def column_named(name: str, titles: Sequence[str]) -> str:
    """The heading that a lexicon means: as typed, or else whatever its case and separators."""
    found = name if name in titles else next((each for each in titles if fold(each) == fold(name)), None)
    if found is None:
        listed = f"; the columns are {', '.join(titles[:12])}{', …' * bool(titles[12:])}"
        raise InputError(f"no column {name!r}{suggestion(name, titles) or listed}", place=name)
    return found


def read_rows(written: object) -> RowSpec:
    """The table `[rows]`. An error's place is the text to look for."""
    if not isinstance(written, dict):
        raise InputError("'rows' must be a table: [rows]")
    for key, value in written.items():
        if key not in _ROW_KEYS:
            hint = suggestion(key, _ROW_KEYS) or "; entries go below a line [predicates]"
            raise InputError(f"unknown key {key!r}{hint}", place=key)
        if cause := _row_fault(key, value):
            raise InputError(cause, place=key)
    fields: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in written.items()}
    if "name" in fields:
        fields["name"] = _name(fields["name"])
    return RowSpec(past=fields.pop("tense", "") == "past", **fields)


def _row_fault(key: str, value: object) -> str:
    if key in ("keep", "order"):
        listed = isinstance(value, list) and value and all(isinstance(each, str) for each in value)
        return "" if listed else f"{key!r} must be a list of columns"
    if key == "article":
        return "" if isinstance(value, bool) else "'article' must be true or false"
    if key in _CHOICES and value not in _CHOICES[key]:
        hint = suggestion(str(value), _CHOICES[key]) or f"; use one of {', '.join(_CHOICES[key])}"
        return f"unknown {key} {value!r}{hint}"
    worded = (isinstance(value, str) and value.strip()) or (key == "name" and value is False)
    return "" if worded else f"{key!r} must be a string{', or false' * (key == 'name')}"


def _name(written: str | bool) -> tuple[str, ...]:
    """Text and columns in turn."""
    if not isinstance(written, str):
        return ()
    if len(written) > _LONGEST_NAME:
        raise InputError(f"the name has {len(written):,} characters; the limit is {_LONGEST_NAME:,}", place="name")
    parts = tuple(COLUMN_SLOT.split(written))
    if re.search("[{}]", "".join(parts[::2])):
        raise InputError(f"write a column in the name {written!r} as {{[Heading]}}", place="name")
    return (
        parts if parts[1:] else ("", written.removeprefix("[").removesuffix("]") if written[0] == "[" else written, "")
    )


def bound(rows: RowSpec, titles: Sequence[str]) -> RowSpec:
    """The description with each column as this table spells it."""

    def one(name: str) -> str:
        return name and column_named(name, titles)

    name = rows.name and tuple(one(part) if at % 2 else part for at, part in enumerate(rows.name))
    keep = rows.keep and tuple(map(one, rows.keep))
    return rows._replace(
        name=name, when=one(rows.when), group=one(rows.group), keep=keep, order=(*map(one, rows.order),)
    )


def read_column(fields: Mapping[str, Any]) -> ColumnSpec:
    """An entry's keys that describe its values."""
    for key in fields.keys() & COLUMN_KEYS:
        try:
            if not _FITS[key][0](fields[key]):
                hint = suggestion(str(fields[key]), get_args(ColumnType)) if key == "type" else ""
                raise InputError(f"{key!r} must be {_FITS[key][1]}{hint}")
            _try_out(key, fields)
        except InputError as error:
            raise InputError(error.cause, place=key) from None
    return ColumnSpec(
        **{key: fields[key] for key in _AS_WRITTEN if key in fields},
        labels={code.strip(): label.strip() for code, label in fields.get("labels", {}).items()},
        missing=frozenset(map(str, _several(fields.get("missing", [])))),
        parts=tuple(fields.get("parts", ())),
        formats=_several(fields.get("format", [])),
    )


def _try_out(key: str, fields: Mapping[str, Any]) -> None:
    if key == "format":
        for each in _several(fields[key]):
            formats.pattern_kind(each)
    elif key == "parts" and not isinstance(fields.get("split"), str):
        raise InputError("'parts' needs a 'split' that says what lies between them")
    elif key == "convert":
        formats.converted("1", fields.get("unit") or fields[key], fields[key])


def _several(value: Any) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, list) else (value,)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _is_replacements(value: object) -> bool:
    if not isinstance(value, dict) or len(value) > 100:
        return False
    return all(isinstance(new, str) and 0 < len(old) <= 100 and len(new) <= 100 for old, new in value.items())


_FITS: dict[str, tuple[Callable[[Any], object], str]] = {
    **dict.fromkeys(("title", "convert", "of"), (_is_text, "a string")),
    "type": (get_args(ColumnType)[1:].__contains__, f"one of {', '.join(get_args(ColumnType)[1:])}"),
    "parse": (lambda it: _is_text(it) and "%" in it and len(it) < 60, 'a pattern for dates, such as "%m/%d/%y"'),
    "labels": (
        lambda it: isinstance(it, dict) and all(map(_is_text, it.values())),
        "a table of a string for each code",
    ),
    "missing": (lambda it: all(type(each) in (str, int, float) for each in _several(it)), "a list of values"),
    "replace": (_is_replacements, "a table of up to 100 short texts, each with what to put in its place"),
    "fill": (lambda it: isinstance(it, bool), "true or false"),
    "split": (lambda it: it is False or (isinstance(it, str) and 0 < len(it) < 10), "a separator, or false"),
    "parts": (lambda it: isinstance(it, list) and 1 < len(it) < 20 and all(map(_is_text, it)), "a list of names"),
    "format": (lambda it: all(map(_is_text, _several(it))), "a string or a list of strings"),
}
