"""A fact's value as the description of its column asks for it."""

from typing import NamedTuple

from ordering.errors import InputError
from ordering.values import Value, read_literal, read_object
from realize.facts import ColumnSpec, Fact
from realize.meaning import formats
from realize.meaning.cells import is_prose


class Respelt(NamedTuple):
    fact: Fact
    shown: str = ""  # the very words for a number or a date, where a pattern gives them


def spelling(fact: Fact) -> str:
    """Its object as the input has it."""
    return fact.typed or (fact.object if isinstance(fact.object, str) else fact.object.text)


def label_of(typed: str, spec: ColumnSpec) -> str | None:
    labels = spec.labels
    if not labels:
        return None
    near = (label for code, label in labels.items() if code.casefold() == typed.casefold().removesuffix(".0"))
    return labels.get(typed) or next(near, None)


def parts_of(fact: Fact, spec: ColumnSpec) -> list[Fact]:
    """A fact for each filled part, unless there are more than have names."""
    texts = [*map(str.strip, spelling(fact).split(str(spec.split), len(spec.parts)))]
    named = zip(spec.parts, texts, strict=False) if len(texts) <= len(spec.parts) else ()
    return [fact._replace(predicate=name, object=read_literal(text, ""), typed=text) for name, text in named if text]


def respelt(fact: Fact, spec: ColumnSpec, unit: str) -> Respelt:
    """`unit` is that of a number which brings none."""
    thing = fact.object
    if (label := label_of(spelling(fact), spec)) is not None:
        thing = Value("text", label) if is_prose(label) or label[0] == '"' else read_object(label)
        return Respelt(fact._replace(object=thing, typed=label))
    if isinstance(thing, Value) and thing.kind == "number":
        return _number(fact, thing, spec, unit)
    patterns = (each for each in spec.formats if formats.pattern_kind(each) == "date")
    if isinstance(thing, Value) and thing.kind == "date":
        return Respelt(fact, next((formats.shown_date(thing.text, each) or "" for each in patterns), ""))
    if isinstance(thing, str):
        words = formats.restyled(thing, spec.formats)
        return Respelt(fact._replace(object=words, typed=words) if words != thing else fact)
    words = formats.restyled(thing.text, spec.formats) if thing.kind == "text" else thing.text
    return Respelt(fact._replace(object=thing._replace(text=words), typed=words) if words != thing.text else fact)


def _number(fact: Fact, number: Value, spec: ColumnSpec, unit: str) -> Respelt:
    if spec.convert:
        if not (unit := number.unit or unit):
            raise InputError(f"{fact.predicate}: 'convert' needs a 'unit' to convert from")
        number = Value("number", formats.converted(number.text, unit, spec.convert), spec.convert)
        fact = fact._replace(object=number, typed="")
    patterns = (each for each in spec.formats if formats.pattern_kind(each) == "number")
    return Respelt(fact, next((formats.shown_number(number.text, each) for each in patterns), ""))
