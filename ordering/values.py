"""Values: the objects of facts that are not entities, and so link nothing.

>>> read_object("1,622.5 (metres)")
Value(kind='number', text='1622.5', unit='metres')
>>> read_object("4th March 1962")
Value(kind='date', text='1962-03-04', unit='')
>>> read_object("03/04/1962").kind, read_object("03/04/1962", Notation(dates="dmy")).text
('text', '1962-04-03')
>>> read_object("Leeds")
'Leeds'
"""

import datetime
import re
from decimal import Decimal
from functools import lru_cache
from numbers import Real
from typing import Literal, NamedTuple

from ordering.dates import DateOrder, is_doubtful_date, read_date, spell_date
from ordering.errors import InputError
from ordering.fields import narrow, tidy, wrong_shape
from ordering.quantities import MAX_DIGITS, DecimalMark, is_inexact, read_quantity, spell_number

ValueKind = Literal["number", "date", "boolean", "text"]


class Value(NamedTuple):
    """A value in one spelling, whatever the file's.

    `text` is, for a number, its digits as typed with a decimal point and no separators; for a date, ISO 8601
    (`1962-03-04`, `1962-03`, `1962-03-04T10:30`), with any seconds, fraction and zone, and a minus before year 1;
    for a boolean, `true` or `false`. A year alone is a number,
    unless it was typed as a date, and a code with leading zeros is text.
    """

    kind: ValueKind
    text: str
    unit: str = ""

    @property
    def with_unit(self) -> str:
        return f"{self.text} {self.unit}".strip()


class Notation(NamedTuple):
    """What settles 03/04/1962 and 1,250. Unstated, the date is kept as typed and the number is English."""

    dates: DateOrder | None = None
    decimal: DecimalMark | None = None


UNSTATED = Notation()
TRUE, FALSE = Value("boolean", "true"), Value("boolean", "false")

_DIGIT = re.compile(r"\d")
_LETTER = re.compile(r"[^\W\d]")
_LITERAL = re.compile(r'"(.*)"(?:@[a-zA-Z-]+|\^\^<?([^\s"]+?)>?| ?(?P<unit>\([^()"]+\)))?')
_ADDRESS = re.compile(r"(?:(?:https?|ftp)://|www\.|mailto:)\S+|[^\s@]+@[\w-]+(?:\.[\w-]+)+")
_DBPEDIA_UNIT = "dbpedia.org/datatype/"


def read_object(raw: object, notation: Notation = UNSTATED) -> str | Value:
    """The value that `raw` is or spells, or else the id of an entity. A string must be tidy already."""
    if not isinstance(raw, str):
        return _native_value(raw)
    return _read_string(raw, notation)


@lru_cache(maxsize=8192, typed=True)
def _read_string(raw: str, notation: Notation) -> str | Value:
    if raw.startswith('"') and (literal := _LITERAL.fullmatch(raw)):
        if unit := literal["unit"]:
            return read_literal(f"{literal[1].strip()} {unit}", "", notation)
        if text := literal[1].strip():
            return read_literal(text, literal[2] or "", notation)
        raise InputError("the object is empty")
    return _spelt_value(raw, notation) or raw


def read_literal(text: str, datatype: str = "", notation: Notation = UNSTATED) -> Value:
    """The value of a quoted string, which is never an entity. `datatype` is an IRI or a prefixed name.

    >>> read_literal("41.0", "http://dbpedia.org/datatype/squareKilometre")
    Value(kind='number', text='41.0', unit='square kilometre')
    """
    name = datatype and re.split("[#/:]", datatype)[-1]
    if name == "boolean":
        text = {"1": "true", "0": "false"}.get(text, text)
    elif name == "gYearMonth" and (month := read_date(text[:7])):
        return Value("date", month)
    elif name in ("gYear", "gYearMonth") and (early := re.match(r"-\d{4}(?:-(?:0[1-9]|1[0-2])(?![:\d]))?(?!\d)", text)):
        return Value("date", early[0])
    elif name == "gYear" and (year := re.match(r"0*(\d{1,4})(?!\d)", text)):
        text = year[1]
    elif name in ("integer", "int", "long", "decimal", "double", "float") and _is_plain_number(text):
        return Value("number", spell_number(Decimal(text)))
    value = _spelt_value(text, notation) or Value("text", text)
    if value.kind == "number" and _DBPEDIA_UNIT in datatype:
        return value._replace(unit=re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower().replace("us dollar", "US dollar"))
    return value


def read_time(raw: object, notation: Notation = UNSTATED, what: str = "a time") -> Value | None:
    """A date, a year, or else the words for a time as typed. Nothing for None, NaN or an empty string.

    >>> read_time(1991.0).text, read_time("4 May 1991").text, read_time("1,500 days").text
    ('1991', '1991-05-04', '1,500 days')
    """
    if isinstance(raw, bool) or not isinstance(raw, str | Real | Decimal | datetime.date | None):
        raise wrong_shape(what, "a date, a year or words for a time", raw)
    if raw is None or raw != raw:
        return None
    if not (text := tidy(raw, what) if isinstance(raw, str) else _native_value(raw).text):
        return None
    if year := re.fullmatch(r"(-?)0*(\d{1,4})(?:\.0)?", text, re.ASCII):
        return Value("number", year[1] + year[2])
    value = read_object(text, notation)
    if isinstance(value, Value) and (value.kind == "date" or (text[0] == '"' and not value.unit)):
        return value
    return Value("text", text)


def _is_plain_number(text: str) -> bool:
    return len(text) <= MAX_DIGITS and bool(re.fullmatch(r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d\d?)?", text))


def _spelt_value(text: str, notation: Notation) -> Value | None:
    if _DIGIT.search(text):
        text = narrow(text)
        if value := _figure(text, notation):
            return value
    elif text.lower() in ("true", "false"):
        return Value("boolean", text.lower())
    elif text in ("yes", "no"):  # with a capital it may be a name
        return Value("boolean", str(text == "yes").lower())
    return Value("text", text) if "." in text and _ADDRESS.fullmatch(text) else None


def _figure(text: str, notation: Notation) -> Value | None:
    if text.isascii() and text.isdigit():
        is_code = (text[0] == "0" and text != "0") or len(text) > MAX_DIGITS
        return Value("text" if is_code else "number", text)
    if is_doubtful_date(text):
        return Value("text", text)
    if date := read_date(text, notation.dates):
        return Value("date", date)
    if quantity := read_quantity(text, notation.decimal):
        return Value("number", *quantity)
    # Without a letter it is a code, a range, a time, or a date that could be two.
    return Value("text", text) if not _LETTER.search(text) or is_inexact(text) else None


def _native_value(raw: object) -> Value:
    if isinstance(raw, Value):
        return raw
    if isinstance(raw, bool):
        return Value("boolean", str(raw).lower())
    if isinstance(raw, Real | Decimal):
        return Value("number", spell_number(raw))
    if isinstance(raw, datetime.date):
        return Value("date", spell_date(raw))
    raise wrong_shape("the object", "a string, a number or a boolean", raw)
