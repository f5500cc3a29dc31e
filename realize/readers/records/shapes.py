"""Whether a JSON value is a document or holds records, and where they lie.

>>> is_document({"fact": [["Ada", "birthPlace", "Leeds"]]}), is_document({"fact": "Cats purr."})
(True, False)
"""

import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from ordering.errors import InputError, suggestion
from ordering.fields import wrong_shape
from ordering.inputs import DOCUMENT_KEYS, ITEM_KEYS, TRIPLE_KEYS
from realize.meaning.vocabulary import Vocabulary
from realize.readers.records.rows import Record, numbered

JSON_LD = ("@context", "@graph", "@id")
_DEEPEST_WRAPPER = 8
_A_COLLECTION = 10  # objects; fewer may be the lines of one order
_NAMED_IN_A_NOTE = 6
_Path = tuple[str, ...]


def is_document(raw: object) -> bool:
    """Whether it is meant as facts or items, however badly. A shop's order has `items` too, but of another shape."""
    if isinstance(raw, list | tuple):
        return not raw or _is_statement(raw[0]) or is_document(raw[0]) or any(map(states_facts, raw))
    if not isinstance(raw, Mapping) or not raw or _is_statement(raw) or any(key in raw for key in ("facts", *JSON_LD)):
        return True
    foreign = [key for key in raw if key not in DOCUMENT_KEYS]
    if not foreign:
        return not _are_records(raw.get("items")) and not raw.keys() <= {"id", "topic"}
    return any(_holds_statements(str(key), value, alone=foreign == [key]) for key, value in raw.items())


def states_facts(raw: object) -> bool:
    """Whether it is a document beyond doubt, even among records."""
    return isinstance(raw, Mapping) and _holds_statements("facts", raw.get("facts"), alone=False)


def _holds_statements(key: str, value: object, alone: bool) -> bool:
    if not isinstance(value, list | tuple):
        return False
    if get_close_matches(key.lower(), ("facts", "items"), 1, 0.75):
        return _is_statement(value[0]) if value else alone
    return (
        alone
        and bool(value)
        and all(isinstance(each, list | tuple) and len(each) == 3 for each in value)
        and isinstance(value[0][1], str)
    )


def _is_statement(raw: object) -> bool:
    """Whether it looks like a fact or an item."""
    if not isinstance(raw, Mapping):
        return isinstance(raw, list | tuple)
    keys = {str(key).lower() for key in raw}
    ranked = "cf" in keys and isinstance(raw.get("cf", []), list | tuple)
    return ranked or len(keys.intersection(TRIPLE_KEYS)) > 1 or ("text" in keys and keys <= {*ITEM_KEYS})


def _are_records(raw: object) -> bool:
    if not (isinstance(raw, list) and raw and isinstance(raw[0], Mapping)) or _is_statement(raw[0]):
        return False
    return bool(raw[0].keys() - {*ITEM_KEYS})


def records_in(parsed: Any, path: str | None, name: str, vocabulary: Vocabulary) -> Iterator[Record]:
    """The records of a whole file: at the `path`, or else wherever it is plain that they are."""
    return _found_in(parsed, name, vocabulary) if path is None else at_path(parsed, path)


def at_path(parsed: Any, path: str) -> Iterator[Record]:
    """The records where `--records` says: a list, an object that keys them by id, or one alone."""
    rest = path.removeprefix("$").strip(".").removesuffix("[]")
    if not rest:
        return numbered(parsed if isinstance(parsed, list) else [parsed])
    while rest:
        members = dict(enumerate(parsed)) if isinstance(parsed, list) else parsed if isinstance(parsed, dict) else {}
        keys = {str(key): value for key, value in members.items()}
        key = rest if rest in keys else rest.partition(".")[0]
        if key not in keys:
            hint = suggestion(key, keys) or (f"; there are {_listed([*keys])}" if keys else "")
            raise InputError(f"--records: no key {key!r}{hint}")
        parsed, rest = keys[key], rest[len(key) + 1 :]
    if isinstance(parsed, list):
        return numbered(parsed)
    if not isinstance(parsed, dict):
        raise wrong_shape(f"--records: {path!r}", "a list or an object", parsed)
    return _keyed(parsed) if all(isinstance(each, dict) for each in parsed.values()) else numbered([parsed])


def _found_in(parsed: Any, name: str, vocabulary: Vocabulary) -> Iterator[Record]:
    """A note names what is left out round them."""
    if not isinstance(parsed, dict):
        return numbered(parsed)
    if _is_by_column(parsed):
        rows = next(iter(parsed.values()))
        return numbered({title: column.get(row) for title, column in parsed.items()} for row in rows)
    features = parsed.get("type") == "FeatureCollection" and isinstance(parsed.get("features"), list)
    places = [("features",)] if features else [*_collections(parsed, (), vocabulary)]
    if places[1:]:
        paths = _listed([".".join(each) for each in places])
        raise InputError(
            f"there are records in {paths}; choose with --records, or take the whole as one with `--records .`"
        )
    if not places:
        if lists := [key for key, value in parsed.items() if _is_list(value) and value[1:]]:
            warnings.warn(f"{name}: read as one record; `--records {lists[0]}` gives a text for each", stacklevel=1)
        return numbered([parsed])
    return _within(parsed, places[0], name, {"type"} if features else set())


def _within(parsed: Any, path: _Path, name: str, understood: set[str]) -> Iterator[Record]:
    others: list[str] = []
    for key in path:
        others += (each for each in parsed if each != key and each not in understood)
        parsed = parsed[key]
    if isinstance(parsed, dict):
        others += (key for key, value in parsed.items() if not isinstance(value, dict))
    if others:
        warnings.warn(f"{name}: what stands beside the records is left out: {_listed(others)}", stacklevel=1)
    return numbered(parsed) if isinstance(parsed, list) else _keyed(parsed)


def _collections(fields: dict[str, Any], path: _Path, vocabulary: Vocabulary) -> Iterator[_Path]:
    """An object with a name or an id is a record itself, unless it only heads one long list."""
    if len(path) > _DEEPEST_WRAPPER or fields.get("type") == "Feature":
        return
    if _is_named(fields, vocabulary):
        lists = [key for key, value in fields.items() if _is_list(value)]
        yield from [(*path, lists[0])] if len(lists) == 1 and len(fields[lists[0]]) >= _A_COLLECTION else []
        return
    if _is_keyed(fields):
        yield path
        return
    inner: list[_Path] = []
    for key, value in fields.items():
        if _is_list(value) or (value == [] and len(fields) == 1):
            inner.append((*path, key))
        elif isinstance(value, dict):
            inner += _collections(value, (*path, key), vocabulary)
    sole = len(fields) == 1 and isinstance(next(iter(fields.values())), dict)
    yield from inner or ([path] if sole and not path else [])


def _is_named(fields: dict[str, Any], vocabulary: Vocabulary) -> bool:
    typed = (key for key, value in fields.items() if key and isinstance(value, str | int))
    return any(vocabulary.heading(key).purpose in ("names", "named", "title", "id", "keyed") for key in typed)


def _is_list(value: object) -> bool:
    return isinstance(value, list) and 2 * sum(isinstance(each, dict) for each in value) > len(value)


def _is_by_column(fields: dict[str, Any]) -> bool:
    """Whether it has an object for each column, keyed by the rows' numbers, as pandas writes a frame."""
    first = next(iter(fields.values()), None)
    if not (isinstance(first, dict) and first and [*map(str, first)] == [*map(str, range(len(first)))]):
        return False
    return len(fields) > 1 and all(isinstance(each, dict) and each.keys() == first.keys() for each in fields.values())


def _is_keyed(fields: dict[str, Any]) -> bool:
    """Whether most of its values are objects, and those are alike."""
    objects = [each for each in fields.values() if isinstance(each, dict)]
    if len(objects) < 2 or 2 * len(objects) <= len(fields) or any(map(_is_list, fields.values())):
        return False
    common = {
        key for key, count in Counter(key for each in objects for key in each).items() if 2 * count > len(objects)
    }
    return 2 * sum(not common.isdisjoint(each) for each in objects) > len(objects)


def _keyed(fields: dict[str, Any]) -> Iterator[Record]:
    """Each key is its record's `id`, or its `key` if it has another id."""
    records = {key: value for key, value in fields.items() if isinstance(value, dict)}
    column = "id"
    while any(str(record.get(column, key)) != key for key, record in records.items()):
        column = "key" if column == "id" else f"record {column}"
    return (Record(f"record {key!r}", {column: key} | record) for key, record in records.items())


def _listed(keys: list[str]) -> str:
    return ", ".join(map(repr, keys[:_NAMED_IN_A_NOTE])) + ", ..." * (len(keys) > _NAMED_IN_A_NOTE)
