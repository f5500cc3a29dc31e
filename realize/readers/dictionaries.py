"""Data dictionaries: what Frictionless or CSVW metadata declares of a table's columns. No link in one is followed.

>>> describe({"fields": [{"name": "len", "title": "Length", "type": "number", "unit": "m"}]})[0].columns[0][1].unit
'm'
"""

import json
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from glob import escape
from os import PathLike
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import unquote

from ordering.errors import InputError
from ordering.quantities import DecimalMark
from realize.facts import ColumnSpec, ColumnType
from realize.meaning.identifiers import fold

LARGEST = 5_000_000  # bytes
_USUAL_NAMES = ("datapackage.json", "dataresource.json", "csv-metadata.json", "metadata.json")
_TYPES: dict[str, ColumnType] = {
    **dict.fromkeys(("string", "normalizedString", "token"), "text"),
    **dict.fromkeys(("number", "integer", "decimal", "double", "float", "int", "long", "nonNegativeInteger"), "number"),
    **dict.fromkeys(("year", "gYear"), "year"),
    "date": "date",
    "boolean": "boolean",
}
_DATE_FIELDS = {"yyyy": "%Y", "MM": "%m", "M": "%m", "dd": "%d", "d": "%d"}  # all that CSVW requires for a date
_INHERITED = ("datatype", "null", "separator")

Fields = Mapping[str, Any]


class Described(NamedTuple):
    """One table of a dictionary."""

    paths: tuple[str, ...]
    columns: list[tuple[tuple[str, ...], ColumnSpec]]  # each with the headings that it may have


def columns_of(dictionary: str | PathLike[str] | None, table: str, titles: Sequence[str]) -> dict[str, ColumnSpec]:
    """By heading, from the dictionary's table of that name, or else from the one that has the most of the headings."""
    if dictionary is None:
        return {}
    found = [(_matched(each, titles), each) for each in read_dictionary(Path(dictionary))]
    named = (columns for columns, each in found if table in (PurePosixPath(path).stem for path in each.paths))
    columns = next(named, None) or max((columns for columns, _ in found), key=len)
    if not columns:
        warnings.warn(f"{dictionary} describes no column of {table}", stacklevel=1)
    return columns


def beside(table: Path) -> Path | None:
    """The dictionary that names the table, in its folder or, as a data package has it, in the one above."""
    folder = table.parent
    namesakes = sorted(folder.glob(f"{escape(table.stem)}*.json"))[:10]
    for path in (*namesakes, *(folder / name for name in _USUAL_NAMES), folder.resolve().parent / _USUAL_NAMES[0]):
        paths = (path.parent / each for described in _tables_if_any(path, table) for each in described.paths)
        if table.resolve() in (each.resolve() for each in paths):
            warnings.warn(f"{table} is read as {path} describes it", stacklevel=1)
            return path
    return None


def is_dictionary(path: Path) -> bool:
    """Whether a file in a folder describes tables, and so is no input of its own."""
    return path.suffix == ".json" and any(each.paths for each in _tables_if_any(path, path))


def _tables_if_any(path: Path, table: Path) -> list[Described]:
    try:
        return read_dictionary(path) if path.is_file() else []
    except InputError as error:
        if path != table and path.name in (*_USUAL_NAMES[:3], f"{table.name}-metadata.json"):
            warnings.warn(f"{error}; it is not used", stacklevel=1)
        return []


def read_dictionary(path: Path) -> list[Described]:
    try:
        if path.stat().st_size > LARGEST:
            raise InputError(f"a data dictionary may have at most {LARGEST:,} bytes")
        return describe(json.loads(path.read_bytes()))
    except OSError as error:
        raise InputError(error.strerror or "cannot be read", str(path)) from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"a data dictionary must be JSON: {error}", str(path)) from None
    except InputError as error:
        raise error.at(str(path)) from None


def describe(metadata: object) -> list[Described]:
    top = _object(metadata)
    tables = [*filter(None, map(_frictionless, _objects(top.get("resources")) or [top]))]
    tables += filter(None, (_csvw(each, top) for each in _objects(top.get("tables")) or [top]))
    if not tables:
        raise InputError(
            "it has no Frictionless `fields` or CSVW `columns`; a schema that it only links to is not read"
        )
    return tables


def _matched(table: Described, titles: Sequence[str]) -> dict[str, ColumnSpec]:
    exact = {name: spec for names, spec in table.columns for name in names}
    folded = {fold(name): spec for name, spec in exact.items()}
    specs = {title: exact.get(title) or folded.get(fold(title)) for title in titles}
    return {title: spec for title, spec in specs.items() if spec}


def _frictionless(resource: Fields) -> Described | None:
    schema = _object(resource.get("schema")) or resource
    columns = [(_texts(each.get("name")), _field(each, schema)) for each in _objects(schema.get("fields"))]
    return Described(_texts(resource.get("path")), columns) if columns else None


def _field(field: Fields, schema: Fields) -> ColumnSpec:
    kind, pattern = _text(field.get("type")), _text(field.get("format")).removeprefix("fmt:")
    labels = {
        code: _text(it.get("label")) for it in _objects(field.get("categories")) for code in _texts(it.get("value"))
    }
    missing = field.get("missingValues", schema.get("missingValues"))
    return ColumnSpec(
        title=_text(field.get("title")),
        description=_text(field.get("description")),
        type=_TYPES.get(kind, ""),
        parse=pattern if kind in ("date", "datetime") and "%" in pattern else "",
        decimal=_decimal(field),
        unit=_text(field.get("unit")),
        labels={code: label for code, label in labels.items() if label},
        answers=_answers(_texts(field.get("trueValues")), _texts(field.get("falseValues"))),
        missing=frozenset((*_texts(missing), *_texts([each.get("value") for each in _objects(missing)]))) - {""},
        split=_separator(field.get("delimiter", ",")) if kind == "list" else None,
    )


def _csvw(table: Fields, group: Fields) -> Described | None:
    schema = _object(table.get("tableSchema", group.get("tableSchema")))
    inherited = {key: each[key] for each in (group, table, schema) for key in _INHERITED if key in each}
    real = (each for each in _objects(schema.get("columns")) if not each.get("virtual"))
    columns = [((*_titles(it), *map(unquote, _texts(it.get("name")))), _column(inherited | dict(it))) for it in real]
    return Described(tuple(map(unquote, _texts(table.get("url")))), columns) if columns else None


def _column(column: Fields) -> ColumnSpec:
    """Its `titles` are the headings that it may have, so only a label of its own stands in for one."""
    datatype = _object(column.get("datatype")) or {"base": column.get("datatype")}
    kind, pattern = _TYPES.get(_text(datatype.get("base")), ""), _text(datatype.get("format"))
    parse = re.sub("[A-Za-z]+", lambda field: _DATE_FIELDS.get(field[0], "?"), pattern) if kind == "date" else ""
    yes, _, no = pattern.partition("|")
    return ColumnSpec(
        title=_property(column, "dc:title", "dcterms:title", "rdfs:label", "schema:name"),
        description=_property(column, "dc:description", "dcterms:description", "rdfs:comment", "schema:description"),
        type=kind,
        parse="" if "?" in parse else parse,
        decimal=_decimal(_object(datatype.get("format"))),
        unit=_property(column, "schema:unitText"),
        answers=_answers([yes], [no]) if kind == "boolean" and no else {},
        missing=frozenset(_texts(column.get("null"))) - {""},
        split=_separator(column.get("separator")),
    )


def _titles(column: Fields) -> Iterator[str]:
    titles = column.get("titles")
    return (each for some in (_object(titles).values() or [titles]) for each in _texts(some))


def _property(column: Fields, *names: str) -> str:
    """A JSON-LD value: a string, an object with a `@value`, or a list of those."""
    value = next((column[name] for name in names if name in column), None)
    first = value[0] if isinstance(value, list) and value else value
    return _text(_object(first).get("@value", first))


def _answers(yes: Sequence[str], no: Sequence[str]) -> dict[str, bool]:
    return dict.fromkeys(yes, True) | dict.fromkeys(no, False)


def _decimal(fields: Fields) -> DecimalMark | None:
    if fields.get("decimalChar") == ",":
        return ","
    return "." if fields.get("decimalChar") == "." or fields.get("groupChar") == "," else None


def _separator(value: object) -> str | None:
    return value if isinstance(value, str) and value else None


# Both specifications have a property of the wrong type ignored.


def _object(value: object) -> Fields:
    return value if isinstance(value, dict) else {}


def _objects(value: object) -> list[Fields]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _text(value: object) -> str:
    return " ".join(value.split()) if isinstance(value, str) else ""


def _texts(value: object) -> tuple[str, ...]:
    values = value if isinstance(value, list) else [value]
    return tuple(str(each).strip() for each in values if type(each) in (str, int, float) and "\0" not in str(each))
