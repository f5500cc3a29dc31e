"""Changes to a lexicon's text that leave its comments and its other entries as they were written.

>>> print(with_field('[predicates]\\nsea = "{s} is {o} away"  # by road\\n', "sea", "unit", "km"), end="")
[predicates]
sea = { say = "{s} is {o} away", unit = "km" }  # by road
"""

import re
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable, Item, Table

from ordering.errors import InputError
from realize.authoring.statements import toml, toml_key

# Strings are passed over, since a # in one opens no comment.
_COMMENT = re.compile(r""""{3}.*?"{3}|'{3}.*?'{3}|"(?:\\.|[^"\\])*"|'[^']*'|(#[^\n]*)""", re.DOTALL)


def fields_of(entry: object) -> dict[str, Any]:
    """An entry as a table, however it is written."""
    fields = dict(entry) if isinstance(entry, dict) else {} if entry is None else {"say": entry}
    if "if" in fields:
        fields["say"] = [{"if": fields.pop("if"), "say": fields.get("say")}]
    return fields


def with_field(text: str, name: str, key: str, value: object) -> str:
    """The lexicon with one key of an entry set, or removed if the value is None."""
    document = _parsed(text)
    entries = _table(document, "predicates")
    written = entries.get(name)
    fields = fields_of(entries.unwrap().get(name)) | {key: value}
    fields = {each: fields[each] for each in sorted(fields, key=lambda it: it != "say") if fields[each] is not None}
    if not fields:
        _set(entries, name, None)
    elif isinstance(written, dict) and not (isinstance(written, InlineTable) or (key == "say" and "if" in written)):
        _set(written, key, value)
    else:
        _set(entries, name, fields["say"] if [*fields] == ["say"] else fields)
    return tomlkit.dumps(document)


def with_row_key(text: str, key: str, value: object) -> str:
    """The lexicon with one key of `[rows]` set, or removed if the value is None."""
    document = _parsed(text)
    _set(_table(document, "rows"), key, value)
    return tomlkit.dumps(document)


def _parsed(text: str) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(text if text.endswith("\n") else f"{text}\n")
    except TOMLKitError as error:
        raise InputError(f"this lexicon can be edited only as TOML: {error}") from None


def _table(document: tomlkit.TOMLDocument, name: str) -> Any:
    if name not in document:
        document[name] = tomlkit.table()
    return document[name]


def _set(table: Any, key: str, value: object) -> None:
    """Comments inside the old value move to the end of the new one, or stay in the table if there is none."""
    old = table.item(key) if key in table and hasattr(table, "item") else None
    written = old.as_string() + old.trivia.comment if isinstance(old, Item) else ""
    comments = " ".join(each.strip() for each in _COMMENT.findall(written) if each)
    if value is not None:
        table[key] = new = tomlkit.value(_written(value))
        if comments:
            new.trivia.comment_ws, new.trivia.comment = "  ", comments
    elif key in table:
        del table[key]
        if comments and isinstance(table, Table):
            table.add(tomlkit.comment(comments.removeprefix("#").strip()))


def _written(value: object) -> str:
    """On one line, but for a list of wordings with conditions."""
    match value:
        case bool():
            return str(value).lower()
        case dict():
            return f"{{ {', '.join(f'{toml_key(key)} = {_written(each)}' for key, each in value.items())} }}"
        case list() if any(isinstance(each, dict) for each in value):
            return "".join(["[\n", *(f"  {_written(each)},\n" for each in value), "]"])
        case list():
            return f"[{', '.join(map(_written, value))}]"
        case int() | float():
            return str(value)
        case str():
            return toml(value)
    raise InputError("TOML has no such value")
