"""A lexicon's text, statement by statement: writing one, and commenting some out even if the rest is no TOML."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_LONGEST = 120  # lines of one statement
_OPENS = re.compile(r"""\[+[\w"'].*\]\s*(#.*)?$|[^\s{#\]][^{]*=""")

Key = tuple[str, ...]  # ("predicates", an entry) or ("rows", a key)


class Statement(NamedTuple):
    key: Key  # empty for a comment
    lines: Sequence[str]
    fault: str = ""  # why it is no TOML


def statements(text: str) -> Iterator[Statement]:
    lines, table, start = text.split("\n"), Key(), 0
    while start < len(lines):
        end, content, fault = _extent(lines, start)
        if not fault and lines[start].lstrip().startswith("["):
            key = table = _path(content)
        else:
            key = (*table, *_path(content)) if content else ()
        yield Statement(key[:2], lines[start:end], fault)
        start = end


def _extent(lines: Sequence[str], start: int) -> tuple[int, dict[str, Any], str]:
    """The fewest lines that parse; failing that, those up to the next that seems to open a statement."""
    last, fault = min(start + _LONGEST, len(lines)), ""
    for end in range(start + 1, last + 1):
        try:
            return end, tomllib.loads("\n".join(lines[start:end])), ""
        except (ValueError, RecursionError) as error:
            fault = str(error).partition(" (at ")[0]
            if "end of document" not in str(error):
                break
    return next((at for at in range(start + 1, last) if _OPENS.match(lines[at])), last), {}, f"not valid TOML: {fault}"


def _path(content: object) -> Key:
    if not isinstance(content, dict) or not content:
        return ()
    key, value = next(iter(content.items()))
    return (key, *_path(value))


def as_toml(text: str) -> str:
    """The text with whatever keeps it from being TOML commented out: a broken statement, or a second of one name."""
    kept: list[str] = []
    lost: Key = ()  # a table whose heading is out, so that its keys would fall into the one before
    for key, lines, fault in statements(text):
        if not fault and key:
            try:
                tomllib.loads("\n".join((*kept, *lines)))
            except ValueError as error:
                fault = f"not valid TOML: {str(error).partition(' (at ')[0]}"
                lost = key if key[1:] and lines[0].lstrip().startswith("[") else lost
        kept += _left_out(lines, fault) if fault else map(comment, lines) if key and key == lost else lines
    return "\n".join(kept)


def annotated(text: str, notes: Mapping[Key, str], out: bool) -> str:
    """The text with a note above each of those entries, which are also commented `out` if so asked."""
    result: list[str] = []
    noted = set()
    for key, lines, _ in statements(text):
        if key in notes and key not in noted:
            result.append(comment(f"{'LEFT OUT' if out else 'REVIEW'}: {notes[key]}"))
            noted.add(key)
        result += map(comment, lines) if out and key in notes else lines
    return "\n".join(result)


def _left_out(lines: Sequence[str], reason: str) -> list[str]:
    return [comment(f"LEFT OUT: {reason}"), *(each and comment(each) for each in lines)]


def comment(text: str) -> str:
    return f"# {_CONTROLS.sub(' ', text)}"


def toml_key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else toml(name)


def toml(value: str | list[str]) -> str:
    """JSON's strings and lists are TOML's too, once all control characters are escaped."""
    written = json.dumps(value[0] if isinstance(value, list) and len(value) == 1 else value, ensure_ascii=False)
    return _CONTROLS.sub(lambda char: f"\\u{ord(char[0]):04x}", written)
