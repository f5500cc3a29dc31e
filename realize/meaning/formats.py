"""Values written as a lexicon asks: by a label, in another unit, or by a pattern.

>>> shown_number("0.8125", "0.0%"), shown_number("2534000", '#,##0.0,, "million"'), shown_number("2.5", "0")
('81.3%', '2.5 million', '3')
>>> shown_date("1962-03-04", "mmmm yyyy"), restyled("CÉZANNE, PAUL", ("surname-first", "title-case"))
('March 1962', 'Paul Cézanne')
>>> converted("90000", "ms", "minutes")
'1.5'
"""

import datetime
import re
from collections.abc import Callable, Mapping, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from functools import cache, lru_cache
from typing import Any

from ordering.errors import InputError, suggestion
from realize.meaning.cells import without_markup

_COMPACT = "compact"  # 597 million, 1.7 billion
_LONGEST_PATTERN = 60
_LONGEST_NAME = 300  # characters; a longer cell is no name or title
_QUOTED = re.compile(r'"([^"]*)"')
_SCALING = re.compile(r"(?<=[0#]),+(?![0#,])")  # each comma after the digits divides by a thousand
_DATE_FIELDS = {"dddd": "EEEE", "ddd": "EEE", "yyyy": "y"}  # a spreadsheet's, and Unicode's
_UNIT = re.compile(r"[^\W\d][\w°µ²³ /]{0,39}|°[CF]|%")


def _surname_last(name: str) -> str:
    parts = name.split(", ")
    suffixed = len(parts) == 3 and len(parts[2]) < 5  # Jr.
    return ", ".join((f"{parts[1]} {parts[0]}", *parts[2:])) if len(parts) == 2 or suffixed else name


def _title_case(text: str) -> str:
    from titlecase import titlecase

    return str(titlecase(text.lower() if text.isupper() else text)) if len(text) < _LONGEST_NAME else text


STYLES: dict[str, Callable[[str], str]] = {
    "surname-first": _surname_last,
    "title-case": _title_case,
    "lower-case": str.lower,
    "spaced": lambda text: " ".join(text.replace("_", " ").split()) or text,
    "quoted": lambda text: f'"{text}"',
    "html": lambda text: without_markup(f"<p>{text}"),
}


def restyled(text: str, formats: Sequence[str]) -> str:
    for style in filter(None, map(STYLES.get, formats)):
        text = style(text)
    return text


def replaced(text: str, replacements: Mapping[str, str]) -> str:
    """In one pass, the longest first, so that no replacement is replaced in its turn."""
    if not replacements:
        return text
    olds = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
    return re.sub(olds, lambda old: replacements[old[0]], text).strip() or text


def pattern_kind(pattern: str) -> str:
    """ "style", "number" or "date". InputError says what is wrong with anything else."""
    if pattern in STYLES:
        return "style"
    if pattern == _COMPACT:
        return "number"
    bare = re.sub(r"\"[^\"]*\"|'[^']*'", "", pattern)
    if len(pattern) <= _LONGEST_PATTERN and re.search("[0#]", bare) and not re.search(r"[@*E]|\d*[1-9]", bare):
        _tried(pattern, lambda: shown_number("1234.5", pattern))
        return "number"
    if len(pattern) <= _LONGEST_PATTERN and re.fullmatch(r"[\W]*(?:(?:[dDmM]{1,4}|[yY]{1,4}|E{3,4})\W*)+", bare):
        _tried(pattern, lambda: shown_date("1962-03-04", pattern))
        return "date"
    hint = (
        suggestion(pattern, [*STYLES, _COMPACT])
        or f'; use a pattern such as "#,##0.0" or "d mmmm yyyy", or {", ".join(STYLES)}'
    )
    raise InputError(f"unknown format {pattern!r}{hint}")


def _tried(pattern: str, attempt: Callable[[], object]) -> None:
    try:
        attempt()
    except (ValueError, KeyError, ArithmeticError) as error:
        raise InputError(f"the format {pattern!r} is not valid: {error}") from None


def shown_number(digits: str, pattern: str) -> str:
    """A half is rounded up, as in a spreadsheet."""
    from babel.numbers import format_compact_decimal, format_decimal

    if pattern == _COMPACT:
        rounded = Context(3, ROUND_HALF_UP).create_decimal(digits)
        if not 10**6 <= abs(rounded) < 10**15:
            return shown_number(digits, "#,##0.##")
        return format_compact_decimal(rounded, format_type="long", locale="en", fraction_digits=2)
    plain = _QUOTED.sub(lambda text: f"'{text[1]}'", pattern)
    scaling = _SCALING.search(plain)
    with localcontext(rounding=ROUND_HALF_UP, prec=len(digits) + 2 * _LONGEST_PATTERN):
        number = Decimal(digits).scaleb(-3 * len(scaling[0]) if scaling else 0)
        shown = format_decimal(number, _SCALING.sub("", plain), locale="en")
    return shown if re.search("[1-9]", shown) else shown.removeprefix("-")


def shown_date(iso: str, pattern: str) -> str | None:
    """Nothing if the pattern asks for a day that the date lacks."""
    from babel.dates import format_date

    def field(match: re.Match[str]) -> str:
        if match[1] is not None:
            return f"'{match[1]}'"
        return (
            match[0] if match[0][0] in "'E" else _DATE_FIELDS.get(match[0].lower(), match[0].lower().replace("m", "M"))
        )

    unicode = re.sub(r"\"([^\"]*)\"|'[^']*'|([A-Za-z])\2*", field, pattern)
    parts = re.match(r"(\d{4})-(\d\d)(?:-(\d\d))?", iso)
    if not parts or (not parts[3] and re.search("[dE]", re.sub("'[^']*'", "", unicode))):
        return None
    return format_date(datetime.date(int(parts[1]), int(parts[2]), int(parts[3] or 1)), unicode, locale="en")


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry()


def converted(digits: str, unit: str, target: str) -> str:
    """The digits of the same amount in another unit. InputError says why there are none."""
    factor, offset = _conversion(unit, target)
    return format(Decimal(f"{float(digits) * factor + offset:.12g}"), "f")


@lru_cache(maxsize=256)
def _conversion(unit: str, target: str) -> tuple[float, float]:
    import pint

    source, goal = _unit(unit), _unit(target)
    try:
        zero, one = (_registry().Quantity(amount, source).to(goal).magnitude for amount in (0.0, 1.0))
    except pint.PintError:
        raise InputError(f"{unit!r} cannot be converted to {target!r}") from None
    return one - zero, zero


def _unit(name: str) -> Any:
    """Pint evaluates a unit as an expression, so only words reach it."""
    import pint

    spelt = re.sub(r"\b(nautical|light|fluid|metric) ", r"\1_", name)
    try:
        if _UNIT.fullmatch(name) and not re.search(r"\d\d|[²³]{2}|[ /]\d", name):
            return _registry().parse_units(re.sub(r"(?<=[a-z])([23])\b", r"**\1", spelt))
    except (pint.PintError, ValueError, TypeError, AssertionError, SyntaxError):
        pass
    raise InputError(f"unknown unit {name!r}; use a symbol or a name, such as km, minutes or square miles")
