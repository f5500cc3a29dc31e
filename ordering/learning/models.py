"""Model files: fitted ones, which `learn` writes as JSON, and hand-written ones in TOML or JSON.

>>> read_model({"levels": ["nocb", {"cheapness": 1, "salience": 2}]}).name
'custom'
"""

import json
import tomllib
from functools import cache
from os import PathLike
from pathlib import Path

from ordering.errors import InputError, suggestion
from ordering.fields import as_choice, as_list, as_mapping, as_text, wrong_shape
from ordering.learning.cues import SLOTS
from ordering.learning.metric import Model, Weights
from ordering.learning.predicates import DEFAULTS
from ordering.learning.preferences import as_weight, read_level
from ordering.learning.principles import CENTERING
from ordering.learning.words import MARK
from ordering.limits import check_file_size

VERSION = 1
_KEYS = ("version", "corpus", "settings", "function_words", "features", "weights", "levels", "then")


@cache
def shipped_model() -> Model:
    """The default for facts, fitted on the training split of WebNLG."""
    return Model("learned", (Weights(json.loads((DEFAULTS / "order.json").read_bytes())["features"]),))


def load_model(path: str | PathLike[str]) -> Model:
    """The metric in a file. A fitted one is called `learned`, and a hand-written one `custom`."""
    file = Path(path)
    try:
        check_file_size(file.stat().st_size)
        text = file.read_text(encoding="utf-8-sig")
        return read_model(tomllib.loads(text) if file.suffix.lower() == ".toml" else json.loads(text))
    except InputError as error:
        raise error.at(str(path)) from None
    except OSError as error:
        raise InputError(error.strerror or "cannot be read", str(path)) from None
    except UnicodeDecodeError:
        raise InputError("a model must be saved as UTF-8", str(path)) from None
    except json.JSONDecodeError as error:
        cause = f"not JSON: {error.msg}; the name of a TOML model must end in .toml"
        raise InputError(cause, str(path), f"line {error.lineno}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"not a model: {error}", str(path)) from None


def read_model(raw: object) -> Model:
    """The metric that a model file's parsed content describes."""
    version = raw.get("version", VERSION) if isinstance(raw, dict) else VERSION
    if type(version) is not int or version < 1:
        raise wrong_shape("'version'", "a whole number from 1", version)
    if version > VERSION:
        raise InputError(f"the model has format version {version}, and this factflow reads {VERSION}: upgrade it")
    fields = as_mapping(raw, "a model", _KEYS)
    if sum(key in fields for key in ("features", "weights", "levels")) != 1:
        raise InputError("a model has exactly one of 'weights', 'levels' and, when fitted, 'features'")
    if "features" in fields:
        name, levels = "learned", [_fitted(fields["features"], fields.get("function_words"))]
    else:
        written = [fields["weights"]] if "weights" in fields else as_list(fields["levels"], "'levels'")
        name, levels = "custom", [_level(each, number) for number, each in enumerate(written, 1)]
    if not levels:
        raise InputError("'levels' is empty")
    if "then" in fields:
        as_choice(fields["then"], "value of 'then'", ("learned",))
        name, levels = "custom", [*levels, *shipped_model().levels]
    return Model(name, tuple(levels))


def _level(raw: object, number: int) -> Weights:
    try:
        return read_level(raw)
    except InputError as error:
        raise error.at(place=f"level {number}") from None


def _fitted(raw: object, function_words: object) -> Weights:
    if not isinstance(raw, dict):
        raise wrong_shape("'features'", "an object", raw)
    for name in raw:
        if name not in CENTERING and name.partition(": ")[0] not in SLOTS:
            raise InputError(f"unknown feature {name!r}{suggestion(name, CENTERING)}")
    values = {name: as_weight(weight, name) for name, weight in raw.items()}
    if function_words is None and not any(MARK in name for name in values):
        return Weights(values)
    listed = as_list(function_words or (), "'function_words'")
    return Weights(values, function_words=frozenset(as_text(each, "a function word") for each in listed))
