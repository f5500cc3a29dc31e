"""A value of JSON, Python, a data frame or a database as a cell, with the type that it came with.

>>> as_cell(1958.0), as_cell(0.1 + 0.2).text, as_cell(float("nan"))
(Value(kind='number', text='1958', unit=''), '0.3', 'null')
>>> plain({"$date": {"$numberLong": "86400000"}}).isoformat()
'1970-01-02T00:00:00+00:00'
"""

import dataclasses
import datetime
import enum
import json
import math
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from typing import Any

from ordering.dates import spell_date
from ordering.fields import tidy
from ordering.quantities import spell_number
from ordering.values import FALSE, TRUE, Value
from realize.facts import Cell

NULL = "null"

_SIMPLE = (str, int, float, bool, Decimal, list, type(None))
_EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)
_SECONDS = {"days": 86400, "hours": 3600, "minutes": 60}
_NOISE = 3  # a float that rounding to 15 digits shortens by more was computed: 0.1 + 0.2
# MongoDB wraps the types that JSON lacks.
_WRAPPERS = frozenset({"$oid", "$date", "$uuid", "$numberInt", "$numberLong", "$numberDouble", "$numberDecimal"})
_GEOMETRIES = frozenset({"Point", "MultiPoint", "LineString", "MultiLineString", "Polygon", "MultiPolygon"})


def plain(value: Any) -> Any:
    """A mapping for whatever has named fields, a list for whatever has members, and else a single value."""
    if type(value) in _SIMPLE or isinstance(value, Value):
        return value
    if isinstance(value, Mapping):
        return _unwrapped(value)
    if isinstance(value, sqlite3.Row):
        return dict(value)
    if isinstance(value, tuple):
        return value._asdict() if hasattr(value, "_asdict") else [*value]
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if hasattr(value, "model_dump"):  # pydantic
        return value.model_dump()
    if isinstance(value, enum.Enum):
        return plain(value.value)
    return _from_array(value) if hasattr(value, "dtype") else value


def _from_array(value: Any) -> Any:
    """NumPy's arrays and scalars, and a row of pandas."""
    if getattr(value, "ndim", 1):
        return dict(value.items()) if hasattr(value, "items") else [*value]
    if value.dtype.kind in "Mm":
        return value.astype(f"{value.dtype.kind}8[us]").item()
    return float(str(value)) if value.dtype.kind == "f" else value.item()  # `item` would give a float32 more digits


def _unwrapped(fields: Mapping[Any, Any]) -> Any:
    if len(fields) == 1 and (key := next(iter(fields))) in _WRAPPERS:
        inner = plain(fields[key])
        with suppress(ArithmeticError, TypeError, ValueError):
            if key.startswith("$number"):
                return Decimal(inner)
            if key == "$date" and not isinstance(inner, str):
                return _EPOCH + datetime.timedelta(milliseconds=int(inner))
        return inner
    kind = fields.get("type")
    if not isinstance(kind, str):
        return fields
    if kind == "GeometryCollection" and fields.keys() - {"bbox"} == {"type", "geometries"}:
        return plain(fields["geometries"])
    is_geometry = kind in _GEOMETRIES and fields.keys() - {"bbox", "crs"} == {"type", "coordinates"}
    return _well_known(kind, fields["coordinates"]) if is_geometry else fields


def _well_known(kind: str, coordinates: Any) -> str:
    """A GeoJSON geometry as sheets have it. It is not spoken, so its first position will do."""
    more = ""
    while (coordinates := plain(coordinates)) and isinstance(coordinates, list):
        if not isinstance(plain(coordinates[0]), list):
            return f"{kind.upper()} ({' '.join(map(str, coordinates))}{more})"
        coordinates, more = coordinates[0], ", ..." if coordinates[1:] else more
    return NULL


def as_cell(value: object) -> Cell:
    """A string is left for its column to read. What stands for no value, such as None or NaN, is `NULL`."""
    if isinstance(value, str):
        return tidy(value, "a value")
    if isinstance(value, bool):
        return TRUE if value else FALSE
    if isinstance(value, Real | Decimal):
        return _number(value)
    if isinstance(value, Value):
        return value
    if isinstance(value, bytes | bytearray | memoryview):
        return f"<{len(value)} bytes>"
    if value is None or str(value) in ("NaT", "<NA>"):
        return NULL
    if isinstance(value, datetime.date):
        return Value("date", spell_date(value))
    if isinstance(value, datetime.timedelta):
        return _duration(value.total_seconds())
    return tidy(str(value), "a value")


def _number(number: Real | Decimal) -> Cell:
    if isinstance(number, float) and math.isfinite(number):
        exact, rounded = repr(number), f"{number:.15g}"
        computed = len(exact) - len(rounded) > _NOISE
        return Value("number", spell_number(Decimal(rounded if computed else exact)).removesuffix(".0"))
    if isinstance(number, float | Decimal) and not (special := Decimal(number)).is_finite():
        return NULL if special.is_nan() else Value("text", str(special))
    return Value("number", spell_number(number))


def _duration(seconds: float) -> Value:
    """In the largest unit of which it is a whole number."""
    unit, size = next((each for each in _SECONDS.items() if seconds and not seconds % each[1]), ("seconds", 1))
    return Value("number", spell_number(seconds / size).removesuffix(".0"), unit)


def text_of(value: object) -> str:
    """A single value as it is typed among others, with quotes if it might run into them."""
    cell = as_cell(value)
    if isinstance(cell, Value):
        return cell.with_unit
    return json.dumps(cell, ensure_ascii=False) if not cell or ", " in cell or ": " in cell else cell
