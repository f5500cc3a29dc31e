"""JSON and JSON Lines, of documents or of records."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain, islice
from typing import Any, NamedTuple

from ordering.discourse import Document
from ordering.errors import InputError
from ordering.fields import within
from ordering.limits import too_deep
from ordering.values import Notation
from realize.facts import FactSet
from realize.meaning.claims import Interpreter
from realize.meaning.vocabulary import Vocabulary
from realize.readers.options import Reading
from realize.readers.records.rows import Record, read_records
from realize.readers.records.shapes import JSON_LD, at_path, is_document, records_in, states_facts
from realize.readers.sources import read_source
from realize.readers.text import whole

# What people type that JSON lacks, by how it starts.
_SLIPS = {
    ("//", "/*", "#"): "it has no comments",
    ("```",): "remove the Markdown fence round it",
    ("'", "“", "”", "‘"): "strings take straight double quotes",
    ("True", "False", "None"): "write true, false or null",
}


class _Parsed(NamedTuple):
    value: Any
    line: int = 0  # 0 if it is the whole file


def read_json(
    lines: Iterable[str | InputError], name: str, format: str | None, reading: Reading, interpreter: Interpreter
) -> Iterator[FactSet | Document | InputError]:
    """The documents or the records of a `json` or `jsonl` file; with None, its first line tells which it is.

    One without an id is called `name`, with its position or its line if the file may hold several.
    """
    values = _values(iter(lines), format)
    for first in values:
        if isinstance(first, _Parsed):
            break
        yield first
    else:
        return
    waiting = [first]
    if reading.records is None and _is_wikidata(first.value):
        raise InputError(
            "Wikidata's entity JSON has no labels for the items that it refers to; use the Turtle export, "
            "such as https://www.wikidata.org/wiki/Special:EntityData/Q42.ttl"
        )
    if reading.records is not None or not is_document(first.value):
        records = _records(waiting, values, name, format, reading, interpreter.vocabulary)
        yield from read_records(records, name, reading, interpreter)
    for each in chain(waiting, values):
        if isinstance(each, InputError):
            yield each
            continue
        alone = not each.line or (each.line == 1 and format == "json")
        for document in _documents(each.value, name if alone else f"{name}:{each.line}", reading.notation):
            yield within(f"line {each.line}", document) if each.line and isinstance(document, InputError) else document


def _is_wikidata(value: object) -> bool:
    """Whether it is a Wikibase entity, the API's answer that holds some, or a dump that lists them."""
    if isinstance(value, dict) and isinstance(value.get("entities"), dict) and "facts" not in value:
        value = list(value["entities"].values())
    return any(
        isinstance(each, dict)
        and each.get("type") in ("item", "property", "lexeme")
        and any(isinstance(each.get(key), dict) for key in ("claims", "statements"))
        for each in (value[:10] if isinstance(value, list) else [value])
    )


def _values(lines: Iterator[str | InputError], format: str | None) -> Iterator[_Parsed | InputError]:
    head = []
    for line in lines:
        head.append(line)
        if isinstance(line, InputError) or line.strip():
            break
    else:
        raise InputError("the file is empty")
    if not _is_one_a_line(head[-1], format):
        yield _Parsed(parse_json(whole(chain(head, lines))))
        return
    for number, line in enumerate(chain(head, lines), 1):
        try:
            if isinstance(line, InputError):
                yield line
            elif line.strip():
                yield _Parsed(parse_json(line.rstrip(), number), number)
        except InputError as error:
            yield error.at(place=f"line {number}")


def _records(
    waiting: list[_Parsed],
    values: Iterator[_Parsed | InputError],
    name: str,
    format: str | None,
    reading: Reading,
    vocabulary: Vocabulary,
) -> Iterator[Record | InputError]:
    """Those of the value that is `waiting` and of the others, up to a document, which is left waiting in turn."""
    first, second = waiting.pop(), [*islice(values, 1)]
    if not (second or (format == "jsonl" and first.line)):
        yield from records_in(first.value, reading.records, name, vocabulary)
        return
    for each in chain([first], second, values):
        if isinstance(each, InputError):
            yield each
        elif reading.records is None and states_facts(each.value):
            waiting.append(each)
            return
        else:
            yield from _on_a_line(each, reading.records)


def _on_a_line(parsed: _Parsed, path: str | None) -> Iterator[Record | InputError]:
    place = f"line {parsed.line}"
    if path is None and not isinstance(parsed.value, list):
        yield Record(place, parsed.value)
        return
    try:
        yield from (Record(f"{place}, {each.place}", each.fields) for each in at_path(parsed.value, path or "."))
    except InputError as error:
        yield error.at(place=place)


def parse_json(text: str, first_line: int = 1, fraction: type = Decimal) -> Any:
    """The value of a JSON text, with its decimals as typed. A key may not repeat, since one would be lost."""
    try:
        return json.loads(text, parse_float=fraction, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno + first_line - 1}, column {error.colno}"
        raise InputError(f"invalid JSON: {_cause(error)}", place=place) from None
    except RecursionError:
        raise too_deep() from None
    except (ValueError, ArithmeticError):
        raise InputError("a number has too many digits") from None


def _cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if before.endswith(",") and after.startswith(("]", "}")):
        return "a comma before the closing bracket"
    known = (slip for starts, slip in _SLIPS.items() if after.startswith(starts))
    return next(known, error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting"))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"the key {key!r} is repeated in one object")
    return fields


def _is_one_a_line(first: str | InputError, format: str | None) -> bool:
    """Whether to read line by line. Either format gets saved under the other's extension."""
    if isinstance(first, InputError):
        return format != "json"
    if format == "jsonl":
        return first.strip() not in ("{", "[")
    try:
        json.loads(first)
    except json.JSONDecodeError as error:
        goes_on = error.pos >= len(first.rstrip())
        return format is None and not goes_on
    except (RecursionError, ValueError):
        pass  # reported when the line is read
    return True


def _documents(parsed: Any, name: str, notation: Notation) -> Iterator[FactSet | Document | InputError]:
    if not (isinstance(parsed, list) and any(map(_is_no_statement, parsed))):
        yield _document(parsed, name, notation)
        return
    for position, raw in enumerate(parsed, 1):
        each = _document(raw, f"{name}:{position}", notation)
        yield within(f"document {position}", each) if isinstance(each, InputError) else each


def _is_no_statement(raw: object) -> bool:
    return isinstance(raw, dict) and not raw.keys() & {"subject", "predicate", "object", "cf"}


def _document(raw: object, name: str, notation: Notation) -> FactSet | Document | InputError:
    if isinstance(raw, dict) and raw.keys() & JSON_LD:
        return InputError("this is JSON-LD: read it with --format jsonld")
    try:
        return read_source(raw, name, notation)
    except InputError as error:
        return error
