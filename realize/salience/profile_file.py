"""Profiles as TOML, the shipped ones and a user's alike."""

import json
import re
import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from ordering.errors import InputError, suggestion
from realize.salience.factors import HEARER, SPEAKER
from realize.salience.scores import Cumulation, Profile, Thresholds

VERSION = 1
_LARGEST = 1e100  # so that no sum overflows
_TABLES: dict[str, Collection[str]] = {
    "hearer": HEARER,
    "speaker": SPEAKER,
    "ref": Cumulation._fields,
    "gr": Cumulation._fields,
    "thresholds": Thresholds._fields,
}
_KEYS = ("version", "description", "ranking", *_TABLES)


def read_profile(path: Path) -> Profile:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(error.strerror or str(error), str(path)) from error
    except UnicodeDecodeError as error:
        raise InputError("not UTF-8, as TOML must be", str(path)) from error
    return parse_profile(text, path)


def parse_profile(text: str, path: Path) -> Profile:
    """The profile that a TOML text holds. `path` only names it."""
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"not valid TOML: {error}", str(path)) from error
    source = _Source(path, text, data)
    version = data.get("version", VERSION)
    if version != VERSION:
        raise source.mistake(f"this factflow reads only version = {VERSION}, not {version!r}", "version")
    for key in data:
        if key not in _KEYS:
            raise source.unknown(_KEYS, key)
    ranking = data.get("ranking", [])
    if not isinstance(ranking, list) or not all(isinstance(name, str) for name in ranking):
        raise source.mistake("'ranking' must be a list of the names of constraints", "ranking")
    if not (hearer := source.numbers("hearer")):
        raise InputError("no [hearer] table with at least one factor", str(path))
    return Profile(
        name=path.stem,
        description=str(data.get("description", "")),
        hearer_weights=hearer,
        speaker_weights=source.numbers("speaker"),
        ref_weights=Cumulation(**source.numbers("ref")),
        gr_weights=Cumulation(**source.numbers("gr")),
        thresholds=Thresholds(**source.numbers("thresholds")),
        ranking=tuple(ranking),
    )


class _Source(NamedTuple):
    path: Path
    text: str
    data: dict[str, Any]

    def numbers(self, name: str) -> dict[Any, float]:
        table = self.data.get(name, {})
        if not isinstance(table, dict):
            raise self.mistake(f"{name!r} must be a table, [{name}]", name)
        for key, value in table.items():
            if key not in _TABLES[name]:
                raise self.unknown(_TABLES[name], name, key)
            if type(value) not in (int, float) or not abs(value) < _LARGEST:
                raise self.mistake(f"{key!r} must be a number, not {value!r}", name, key)
        return {key: float(value) for key, value in table.items()}

    def unknown(self, valid: Collection[str], *keys: str) -> InputError:
        key = keys[-1]
        if key in _KEYS:
            hint = "; it belongs above the first table"
        elif home := next((name for name, known in _TABLES.items() if key in known), None):
            hint = f"; it belongs in [{home}]"
        else:
            hint = suggestion(key, valid) or f"; expected one of {', '.join(valid)}"
        return self.mistake(f"unknown key {key!r}{hint}", *keys)

    def mistake(self, cause: str, *keys: str) -> InputError:
        """tomllib keeps no positions, so look for each key in turn, outside comments."""
        code = re.sub(r"#.*", "", self.text)
        position = 0
        for key in keys:
            if found := re.compile(rf"""(?<![\w-]){re.escape(key)}["']?\s*[=.\]]""").search(code, position):
                position = found.start()
        line = code.count("\n", 0, position) + 1
        return InputError(cause, str(self.path), f"line {line}")


def to_toml(profile: Profile) -> str:
    """The text of a file that reads back as `profile`, whose factors must all be named ones."""
    tables: dict[str, Any] = {
        "hearer": profile.hearer_weights,
        "speaker": profile.speaker_weights,
        "ref": profile.ref_weights._asdict(),
        "gr": profile.gr_weights._asdict(),
        "thresholds": profile.thresholds._asdict(),
    }
    # JSON's strings and lists are TOML's too.
    lines = [f"version = {VERSION}", f"description = {json.dumps(profile.description, ensure_ascii=False)}"]
    if profile.ranking:
        lines.append(f"ranking = {json.dumps(profile.ranking)}")
    for name, table in tables.items():
        lines += ["", f"[{name}]", *(f"{key} = {value}" for key, value in table.items())]
    return "\n".join(lines) + "\n"
