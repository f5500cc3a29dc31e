"""The options that a request may give. A lexicon, a model or a profile is its content, never a place to read it."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import tomlkit
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ordering.errors import InputError, OptionError, suggestion
from ordering.learning.models import read_model
from ordering.search import METRIC_NAMES
from ordering.solvers import SOLVERS
from realize.options import ENGLISH
from realize.salience.profile_file import parse_profile
from realize.salience.profiles import load_profile, shipped_names
from realize.server.limits import MAX_TOP
from realize.wording.lexicon import Lexicon, lexicon_of

M = TypeVar("M", bound=BaseModel)
Id = Annotated[str, Field(strict=False, coerce_numbers_to_str=True, description="The id of a fact or an item.")]
Pair = Annotated[list[Id], Field(min_length=2, max_length=2)]
Inline = str | dict[str, Any]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class AnalyzeOptions(Strict):
    """How the document is read."""

    dates: Literal["dmy", "mdy"] | None = None
    decimal: Literal[".", ","] | None = None
    name_column: str | None = None
    topic: str | None = None
    depth: Annotated[int, Field(ge=1)] | None = None


class OrderOptions(AnalyzeOptions):
    """Each is the command's option of that name. One that is left out is as the server was started."""

    metric: Annotated[str, Field(json_schema_extra={"enum": [*METRIC_NAMES]})] | None = None
    model: Inline | None = Field(None, description="A model's content: an object, or the text of a TOML file.")
    solver: Annotated[str, Field(json_schema_extra={"enum": [*SOLVERS]})] | None = None
    time_limit: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None
    seed: Annotated[int, Field(ge=0, lt=2**31)] | None = None
    top: Annotated[int, Field(ge=1, le=MAX_TOP)] | None = None
    first: Id | None = None
    last: Id | None = None
    before: list[Pair] | None = None
    adjacent: list[Pair] | None = None
    together: list[list[Id]] | None = None
    lexicon: Inline | None = Field(None, description="TOML, or that as an object. It is laid over the server's.")
    explain: bool | None = None


class _PlanningOptions(OrderOptions):
    keep_order: bool | None = None
    joint: bool | None = None
    max_facts: int | None = Field(None, ge=1, description="Make a summary: say at most this many facts.")
    aggregate: Literal["auto", "none"] | None = None
    today: str | None = Field(None, description="The day that tenses go by, as 2030-01-31.")
    profile: Inline | None = Field(None, description="A shipped profile's name, or a profile's TOML or object.")
    shipped_lexicon: bool | None = None


class PlanOptions(_PlanningOptions):
    neutral: bool | None = None


class GenerateOptions(_PlanningOptions):
    locale: Literal["uk", "us"] | None = None


def checked(shape: type[M], given: object, noun: str = "option") -> M:
    """`given` as that shape, or one line on its first fault."""
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        fault = error.errors()[0]
    name = str(fault["loc"][0]) if fault["loc"] else ""
    if fault["type"] == "extra_forbidden":
        raise OptionError(f"unknown {noun} {name!r}{suggestion(name, shape.model_fields)}")
    cause = fault["msg"][0].lower() + fault["msg"][1:] if name else "expected an object"
    raise OptionError(cause, place=f"{noun} {name!r}" if name else f"{noun}s")


def settled(shape: type[BaseModel], given: object, defaults: Mapping[str, Any]) -> dict[str, Any]:
    """A request's options over those of the server that its command takes, with what is inline parsed."""
    if isinstance(given, dict):
        given = {name.replace("-", "_"): value for name, value in given.items()}
    own = checked(shape, given).model_dump(exclude_none=True)
    options = {name: value for name, value in defaults.items() if name in shape.model_fields}
    if own.keys() & {"metric", "model"}:
        options = {name: value for name, value in options.items() if name not in ("metric", "model")}
    options |= own
    if "model" in own:
        if own.get("metric", "learned") != "learned":
            raise OptionError(f"a model is a metric of its own: leave out the metric {own['metric']!r}")
        options["model"] = _model(own["model"])
    if "profile" in own:
        options["profile"] = _profile(own["profile"])
    if own.keys() & {"lexicon", "shipped_lexicon"}:
        options["lexicon"] = _lexicon(own.get("lexicon"), defaults.get("lexicon"), options.get("shipped_lexicon", True))
    return options


def _toml(given: Inline, name: str) -> str:
    if isinstance(given, str) and given.strip() and not {"=", "\n", "["} & {*given}:
        shipped = f", or one of {', '.join(shipped_names())}" * (name == "profile")
        raise InputError(f"give its content{shipped}; a request cannot name a file or a URL", name)
    try:
        return given if isinstance(given, str) else tomlkit.dumps(given)
    except (TypeError, ValueError, RecursionError):
        raise InputError("it holds a value that TOML lacks, such as null", name) from None


def _lexicon(given: Inline | None, under: Lexicon | None, shipped: bool) -> Lexicon:
    files = [(each.origin.file, each.origin.text) for each in under.files] if under else []
    return lexicon_of(ENGLISH, (*files, *([("lexicon", _toml(given, "lexicon"))] if given else [])), shipped)


def _model(given: Inline) -> object:
    try:
        return read_model(given if isinstance(given, dict) else tomllib.loads(_toml(given, "model")))
    except InputError as error:
        raise error.at("model") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"not valid TOML: {error}", "model") from None


def _profile(given: Inline) -> object:
    if isinstance(given, str) and given.casefold() in shipped_names():
        return load_profile(given)
    return parse_profile(_toml(given, "profile"), Path("profile"))
