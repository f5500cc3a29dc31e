"""Lexicon files: TOML, with an entry for each predicate under `[predicates]`, and perhaps `[rows]`."""

import re
import tomllib
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, NamedTuple, get_args

from ordering.errors import InputError, suggestion
from realize.facts import RowSpec
from realize.meaning.kinds import KINDS
from realize.meaning.senses import VALUE_WITNESSES, Gives
from realize.wording.conditions import Condition
from realize.wording.description import COLUMN_KEYS, read_column, read_rows
from realize.wording.entry import Entry, Origin, Wordings, takes
from realize.wording.language import Language

VERSION = 1
LONGEST_FILE = 2_000_000  # characters
CLASSES = (
    *("identity", "naming", "origin", "place", "structure", "measure", "life", "work", "people"),
    *("relation", "distinction", "end", "reference"),
)

_WITNESSES = (*(f"s:{kind}" for kind in KINDS), *(f"o:{trait}" for trait in VALUE_WITNESSES))
_CHOICES: dict[str, Collection[str]] = {
    "subject": KINDS,
    "object": KINDS,
    "alike": KINDS,
    "class": CLASSES,
    "gives": get_args(Gives)[1:],
}
# A dotted key costs tomllib the square of its parts.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.){0,200}+"|'[^'\n]{0,200}+')[ \t]*+){30}""")
_HINTS = {
    "Expected '=' after a key in a key/value pair": "; put a name with spaces, accents or signs in quotes",
    "Invalid value": '; put a wording in straight quotes ("), and write true or false in lower case',
    "Invalid initial character for a key part": "; a table in { } must stay on one line, with no comma at its end",
    "Cannot overwrite a value": "; this name is already defined",
}


class LexiconFile(NamedTuple):
    entries: list[Entry]
    rows: RowSpec | None
    origin: Origin


def parse_lexicon(text: str, file: str, language: Language) -> LexiconFile:
    """What a file holds, all checked."""
    origin = Origin(file, text)
    written, table = sections(origin)
    try:
        rows = None if written is None else read_rows(written)
    except InputError as error:
        raise located(error, origin, "rows") from None
    entries = []
    names: dict[str, str] = {}
    for name, written in table.items():
        try:
            entries.append(replace(read_entry(name, written, language), origin=origin))
            if (first := names.setdefault(identity(name, language), name)) != name:
                raise InputError(f"this is another spelling of {first!r}, which is defined above")
        except InputError as error:
            raise located(error, origin, name) from None
    return LexiconFile(entries, rows, origin)


def sections(origin: Origin) -> tuple[object, dict[str, Any]]:
    """A file's `[rows]` and `[predicates]`, as TOML has them."""
    file, text = origin
    if len(text) > LONGEST_FILE:
        raise InputError(f"a lexicon may have at most {LONGEST_FILE:,} characters", file)
    if _DEEP_KEY.search(text):
        raise InputError("not valid TOML: a key is too deeply nested", file)
    try:
        content = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), text).at(file) from None
    except (RecursionError, ValueError):
        raise InputError("not valid TOML: a value is too long or too deeply nested", file) from None
    version = content.pop("version", VERSION)
    if type(version) is not int or not 1 <= version <= VERSION:
        cause = f"this factflow reads lexicons of version {VERSION}, not {version!r}"
        hint = "; write the number without quotes" if isinstance(version, str) else ""
        raise InputError(cause + hint, file, place_of(text, "version"))
    rows, table = content.pop("rows", None), content.pop("predicates", {})
    for key in content:
        hint = suggestion(key, ["version", "rows", "predicates"]) or "; entries go below a line [predicates]"
        raise InputError(f"unknown key {key!r}{hint}", file, place_of(text, key))
    if not isinstance(table, dict):
        raise InputError("'predicates' must be a table: [predicates]", file, place_of(text, "predicates"))
    return rows, table


def located(error: InputError, origin: Origin, name: str) -> InputError:
    """An error in an entry or in `[rows]`, whose place is only the text to look for, with its file and line."""
    below = 0 if name == "rows" else max(origin.text.find("[predicates"), 0)
    return InputError(f"{name}: {error.cause}", origin.file, place_of(origin.text, name, error.place or "", below))


def identity(predicate: str, language: Language) -> str:
    """The same for predicates that differ only in case, separators, dialect or namespace."""
    heading = language.heading(predicate)
    return language.fold(["".join(heading.words) + heading.remark])[0] + heading.unit


def read_entry(name: str, written: object, language: Language) -> Entry:
    """An entry that is written as a wording, a list of them or a table. An error's place is the text to look for."""
    fields: dict[str, Any] = dict(written) if isinstance(written, dict) else {"say": written}
    tests = _take_tests(fields)
    spec = read_column(fields)
    fields = {field: value for field, value in fields.items() if field not in COLUMN_KEYS}
    for field, value in fields.items():
        if field not in _CHECKS:
            raise InputError(f"unknown key {field!r}{suggestion(field, [*_CHECKS, *COLUMN_KEYS, 'if'])}", place=field)
        if cause := _CHECKS[field](field, value):
            raise InputError(cause, place=value if isinstance(value, str) else "")
    say, converse = (_wordings(fields.pop(field, []), language) for field in ("say", "converse"))
    values = {
        value.strip().lower(): _wordings(wordings, language)
        for listed, wordings in fields.pop("values", {}).items()
        for value in listed.split("|")
    }
    passive, also, terms = fields.pop("passive", True), fields.pop("also", []), fields.pop("terms", [])
    sense = _sense(fields)
    if say or converse:
        sense["takes"] = takes((*say, *converse))
    for wording in (*converse, *(each for wordings in values.values() for each in wordings)):
        if wording.fillers:
            raise InputError(
                "a wording under 'values' or 'converse' is one clause, with {s} and no other column; use 'if'",
                place=str(wording),
            )
    return Entry(name, sense, say, converse, values, passive, _several(also), _several(terms), tests, spec)


def _sense(fields: dict[str, Any]) -> dict[str, Any]:
    """The keys of an entry as the fields of a Sense."""
    sense = {"group" if key == "class" else key: _several(it) if type(it) is list else it for key, it in fields.items()}
    return sense | {
        key: read(fields[key]) for key, read in (("during", _several), ("stops", _stopped)) if key in fields
    }


def _stopped(written: Any) -> tuple[tuple[str, str], ...]:
    """Each state with a value that ends it, from a name, a list of names, or a table of the values for each."""
    table = written if isinstance(written, dict) else dict.fromkeys(_several(written), "")
    return tuple((state, value.strip().lower()) for state, values in table.items() for value in _several(values))


def _take_tests(fields: dict[str, Any]) -> tuple[Condition | None, ...]:
    """The condition of each wording, which leaves only their texts under `say`."""
    if "if" in fields:
        fields["say"] = {"if": fields.pop("if"), "say": fields.get("say")}
    items = _several(fields.get("say", []))
    if not any(isinstance(each, dict) for each in items):
        return ()
    tests, fields["say"] = [], []
    for item in (each if isinstance(each, dict) else {"say": each} for each in items):
        for key in item.keys() - {"if", "say"}:
            cause = f"a wording in a list takes only 'if' and 'say'; write {{ {key} = ..., say = [...] }}"
            raise InputError(cause, place=key)
        if not isinstance(item.get("say"), str) or not isinstance(item.get("if", ""), str):
            raise InputError("'if' and 'say' must each be a string", place="if")
        try:
            tests.append(Condition(item["if"]) if "if" in item else None)
        except InputError as error:
            raise InputError(error.cause, place=item["if"]) from None
        fields["say"].append(item["say"])
    return tuple(tests) if any(tests) else ()


def _several(written: Any) -> tuple[Any, ...]:
    return tuple(written) if isinstance(written, list) else (written,)


def _wordings(written: object, language: Language) -> Wordings:
    wordings = []
    for text in _several(written):
        try:
            wordings.append(language.parse(text))
        except InputError as error:
            raise InputError(error.cause, place=text) from None
    return tuple(wordings)


def place_of(text: str, key: str, detail: str = "", below: int = 0) -> str | None:
    """The line that defines `key`, or the first from there on that has `detail`. tomllib keeps no positions."""
    defining = re.compile(rf"""^[ \t\[]*(predicates\.)?["']?{re.escape(key)}["']?[ \t]*[=.\]]""", re.M)
    found = defining.search(text, below) or defining.search(text)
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
    elif re.search(r"= *\{(?:[so][}:]|\[)", written):  # which TOML takes for a table
        hint = '; put a wording in straight quotes (")'
    return InputError(f"not valid TOML: {cause}{hint}", place=line[0] if line else "the end")


def _flag(field: str, value: object) -> str:
    return "" if isinstance(value, bool) else f"{field!r} must be true or false"


def _strings(field: str, value: object) -> str:
    strings = value != [] and all(isinstance(each, str) for each in _several(value))
    return "" if strings else f"{field!r} must be a string or a list of strings"


def _values(field: str, value: object) -> str:
    worded = isinstance(value, dict) and not any(_strings(field, each) for each in value.values())
    return "" if worded else "'values' must be a table with a wording, or a list of them, for each value"


def _string(field: str, value: object) -> str:
    if not isinstance(value, str):
        return f"{field!r} must be a string"
    return _choice(field, value, _CHOICES[field]) if value and field in _CHOICES else ""


def _choice(field: str, value: object, choices: Collection[str]) -> str:
    if value in choices:
        return ""
    return f"unknown {field} {value!r}" + (suggestion(str(value), choices) or f"; use one of {', '.join(choices)}")


def _ends(field: str, value: object) -> str:
    cause = f'''{field!r} must be true or false, or "work" or "if false"'''
    return "" if value in ("work", "if false") else _flag(field, value) and cause


def _stops(field: str, value: object) -> str:
    wrong = any(_strings(field, each) for each in (value.values() if isinstance(value, dict) else (value,)))
    return "'stops' must be a state's name, a list of them, or a table with the values that end each" * wrong


def _witnesses(field: str, value: object) -> str:
    if not isinstance(value, list):
        return _flag(field, value)
    return next(filter(None, (_choice("witness", each, _WITNESSES) for each in value)), "")


def _series(field: str, value: object) -> str:
    placed = isinstance(value, str) and re.fullmatch(r".+ \d{1,3}", value)
    return "" if placed else '''\'series' must be a name and a place, such as "office 1"'''


# What is wrong with each key's value, if anything is.
_CHECKS: dict[str, Callable[[str, object], str]] = {
    **dict.fromkeys(("say", "converse", "also", "terms", "during"), _strings),
    **dict.fromkeys(("dates", "passive", "silent", "single", "merges"), _flag),
    **dict.fromkeys(("subject", "object", "alike", "unit", "class", "inverse", "gives", "starts"), _string),
    "values": _values,
    "ends": _ends,
    "stops": _stops,
    "heading": _witnesses,
    "series": _series,
}
