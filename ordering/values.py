"""Values: the objects of facts that are not entities, and so link nothing.

>>> read_object("1622.5 (metres)")
Value(kind='number', text='1622.5', unit='metres')
>>> read_object("Leeds")
'Leeds'
"""

import re
from typing import Literal, NamedTuple

ValueKind = Literal["number", "date", "boolean", "text"]


class Value(NamedTuple):
    """A value in one spelling, whatever the file's.

    `text` is, for a number, its digits as typed with a decimal point and no separators; for a date, ISO 8601
    (`1962-03-04`, `1962-03`, `1962-03-04T10:30`); for a boolean, `true` or `false`. A year alone is a number,
    and a code with leading zeros is text.
    """

    kind: ValueKind
    text: str
    unit: str = ""


_NUMBER = re.compile(r"(-?(?:0|[1-9]\d*)(?:\.\d+)?)(?: ?\(([^()]+)\))?")
_DATE = re.compile(r"\d{4}-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?")


def read_object(raw: str | float | bool) -> str | Value:
    """The value that `raw` spells, or else the id of an entity."""
    if isinstance(raw, bool):
        return Value("boolean", str(raw).lower())
    text = str(raw).strip()
    quoted = len(text) > 1 and text[0] == text[-1] == '"'
    if quoted:
        text = text[1:-1].strip()
    if number := _NUMBER.fullmatch(text):
        return Value("number", number[1], number[2] or "")
    if _DATE.fullmatch(text):
        return Value("date", text)
    return Value("text", text) if quoted or text.isdigit() else text
