"""JSON and JSON Lines.

>>> lines = ['{"facts": [["Ada", "birthPlace", "Leeds"]]}', '{"facts": [["Ada"]']
>>> good, bad = read_json(lines, "venn", "jsonl")
>>> good.id, str(bad)
('venn:1', "line 2, column 19: invalid JSON: expecting ',' delimiter")
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain
from typing import Any

from ordering.discourse import Document
from ordering.errors import InputError
from ordering.fields import within
from ordering.limits import too_deep
from ordering.values import UNSTATED, Notation
from realize.facts import FactSet
from realize.readers.sources import read_source
from realize.readers.text import whole


def read_json(
    lines: Iterable[str | InputError], name: str, format: str | None, notation: Notation = UNSTATED
) -> Iterator[FactSet | Document | InputError]:
    """The documents of a `json` or `jsonl` file; with None, its first line tells which it is.

    One without an id is called `name`, with its position or its line if the file may hold several.
    """
    lines, head = iter(lines), []
    for line in lines:
        head.append(line)
        if isinstance(line, InputError) or line.strip():
            break
    else:
        raise InputError("the file is empty")
    if not _is_one_a_line(head[-1], format):
        yield from _documents(parse_json(whole(chain(head, lines))), name, notation)
        return
    for number, line in enumerate(chain(head, lines), 1):
        if isinstance(line, InputError):
            yield line
        elif line.strip():
            alone = number == 1 and format == "json"
            yield from _line(line, number, name if alone else f"{name}:{number}", notation)


def parse_json(text: str, first_line: int = 1, fraction: type = Decimal) -> Any:
    """The value of a JSON text, with its decimals as typed. A key may not repeat, since one would be lost."""
    try:
        return json.loads(text, parse_float=fraction, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
        place = f"line {error.lineno + first_line - 1}, column {error.colno}"
        raise InputError(f"invalid JSON: {cause}", place=place) from None
    except RecursionError:
        raise too_deep() from None
    except (ValueError, ArithmeticError):
        raise InputError("a number has too many digits") from None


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


def _line(line: str, number: int, name: str, notation: Notation) -> Iterator[FactSet | Document | InputError]:
    try:
        parsed = parse_json(line.rstrip(), number)
    except InputError as error:
        yield error.at(place=f"line {number}")
        return
    for each in _documents(parsed, name, notation):
        yield within(f"line {number}", each) if isinstance(each, InputError) else each


def _documents(parsed: Any, name: str, notation: Notation) -> Iterator[FactSet | Document | InputError]:
    if not (isinstance(parsed, list) and any(map(_is_document, parsed))):
        yield _document(parsed, name, notation)
        return
    for position, raw in enumerate(parsed, 1):
        each = _document(raw, f"{name}:{position}", notation)
        yield within(f"document {position}", each) if isinstance(each, InputError) else each


def _is_document(raw: object) -> bool:
    return isinstance(raw, dict) and not raw.keys() & {"subject", "predicate", "object", "cf"}


def _document(raw: object, name: str, notation: Notation) -> FactSet | Document | InputError:
    if isinstance(raw, dict) and raw.keys() & {"@context", "@graph", "@id"}:
        return InputError("this is JSON-LD: read it with --format jsonld")
    try:
        return read_source(raw, name, notation)
    except InputError as error:
        return error
