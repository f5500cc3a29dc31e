"""A workbook's cell as its number format shows it.

>>> read_formatted(0.125, "0.0%"), read_formatted(501, "00000")
(Value(kind='number', text='12.5', unit='%'), Value(kind='text', text='00501', unit=''))
"""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from operator import eq, ge, gt, le, lt, ne

from ordering.quantities import read_quantity, spell_number
from ordering.values import Value
from realize.facts import Cell
from realize.readers.sheets.date_formats import shown_date, shown_time

# Quoted words, an escaped sign, a currency, what shows nothing (a colour, padding), or one character.
_TOKEN = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(General|[Ee][-+]0+|.)')
_DIGITS = ("0", "#", "?")
_CONDITION = re.compile(r"\[(<[=>]?|>=?|=)(-?\d+(?:\.\d+)?)\]")
_COMPARE = {"<": lt, "<=": le, "=": eq, "<>": ne, ">=": ge, ">": gt}
_LONGEST_FORMAT = 255  # as in Excel
_ESCAPE = re.compile("_x(00[01][0-9A-F]|0020|005F)_", re.IGNORECASE)  # for what XML cannot hold, such as CR
_SIGNS = "-+() \u00a0"  # these belong to the number, and are no unit


def read_formatted(value: object, number_format: str) -> Cell:
    """A cell's content, with the unit, the zeros or the precision of date that its format gives it."""
    number_format = number_format[:_LONGEST_FORMAT]
    if isinstance(value, bool):
        return Value("boolean", str(value).lower())
    if isinstance(value, int | float):
        return _number(value, number_format)
    if isinstance(value, datetime.date):
        return shown_date(value, number_format)
    if isinstance(value, datetime.time | datetime.timedelta):
        return shown_time(value, number_format)
    return "" if value is None else _ESCAPE.sub(lambda match: chr(int(match[1], 16)), str(value))


def _number(value: float, number_format: str) -> Cell:
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")  # all that a spreadsheet keeps
    tokens, own = _section(number, number_format)
    places = [at for at, (_, is_digit) in enumerate(tokens) if is_digit]
    if ("/", True) in tokens:  # a fraction, whose denominator is no unit
        return Value("number", spell_number(number))
    if not places:
        return "".join(text for text, _ in tokens).strip() if own else Value("number", spell_number(number))
    before, after = _words(tokens[: places[0]]), _words(tokens[places[-1] + 1 :])
    if _is_code(number, before, tokens[places[0] : places[-1] + 1]):
        return Value("text", _filled(int(number), tokens))
    if own and after.isalpha() and not _words(_sections(number_format)[0]).endswith(after):
        number = number if _CONDITION.search(number_format) else abs(number)  # its own words give the sign: 12 Dr
    return _quantity(number, "".join(text for text, is_digit in tokens if is_digit), before, after)


def _section(number: Decimal, number_format: str) -> tuple[list[tuple[str, bool]], bool]:
    """The section of the format that shows the number, and whether it has words of its own."""
    sections = _sections(number_format)
    # Sections are for positive numbers, negative ones and zero, unless they state conditions of their own.
    at = 0 if number > 0 else 1 if number < 0 else 2
    if conditions := _CONDITION.findall(number_format):
        holding = (at for at, (sign, bound) in enumerate(conditions) if _COMPARE[sign](number, Decimal(bound)))
        at = min(next(holding, len(conditions)), len(sections) - 1)
    own = at < len(sections) and any(text.strip(_SIGNS) and not is_digit for text, is_digit in sections[at])
    return sections[at if own or conditions else 0], own


@lru_cache(maxsize=256)  # a column's cells share one format
def _sections(number_format: str) -> list[list[tuple[str, bool]]]:
    """Each section's pieces: their text, and whether they shape the digits or are shown as they stand."""
    sections: list[list[tuple[str, bool]]] = [[]]
    for quoted, escaped, currency, plain in _TOKEN.findall(number_format):
        if plain == ";":
            sections.append([])
        else:
            shapes = plain in (*_DIGITS, ".", ",", "%", "/", "@") or len(plain) > 1
            sections[-1].append((quoted or escaped or currency or plain, shapes))
    return sections


def _words(tokens: list[tuple[str, bool]]) -> str:
    return "".join(text for text, _ in tokens).strip(_SIGNS)


def _is_code(number: Decimal, before: str, body: list[tuple[str, bool]]) -> bool:
    """Whether the format pads a whole number with zeros, or spreads it out as a phone number or a postcode."""
    shape = "".join(text for text, is_digit in body if is_digit)
    if number < 0 or number != int(number) or shape.strip("0#"):
        return False
    grouped = re.fullmatch(r"#*(?: ###)* ##0", "".join(text for text, _ in body).replace("\u00a0", " "))
    spread = not grouped and any(text and not is_digit for text, is_digit in body)
    prefixed = bool(before) and not read_quantity(f"{before}1")
    return spread or prefixed or (len(shape.lstrip("#")) > len(str(int(number))) and "00" in shape)


def _filled(number: int, tokens: list[tuple[str, bool]]) -> str:
    """The digits put in the format's places from the right; the first place takes all that are left."""
    digits, shown = list(str(number)), []
    left = sum(is_digit for _, is_digit in tokens)
    for text, is_digit in reversed(tokens):
        left -= is_digit
        if is_digit:
            text = digits.pop() if digits else "0" * (text == "0")
            text = text if left else "".join(digits) + text
        shown.append(text)
    return "".join(reversed(shown)).strip()


def _quantity(number: Decimal, shape: str, before: str, after: str) -> Value:
    unit = before or after
    if "%" in shape:
        number, unit = number.scaleb(2), "%"
    elif shape.endswith(","):  # shown in thousands: its "k" or "m" is not that of the value
        unit = before or (after if after in "$£€¥₹₩" else "")
    elif before and after and (scaled := read_quantity(f"{before}1{after}") or read_quantity(f"{before}1 {after}")):
        return Value("number", spell_number((number * Decimal(scaled[0])).normalize()), scaled[1])  # £4.5m
    elif before and after:
        return Value("text", f"{before}{_digits(number, shape)}{' ' * after[0].isalpha()}{after}")
    return Value("number", _digits(number, shape), unit)


def _digits(number: Decimal, shape: str) -> str:
    """The number with the decimals that the format fixes. More are kept if they were typed, and not computed."""
    computed = len(number.as_tuple().digits) > 12 and number != int(number)
    if "E" in shape.upper().removeprefix("GENERAL"):
        decimals = shape.upper().partition("E")[0].partition(".")[2].count("0")
        return spell_number(Decimal(f"{number:.{decimals}e}") if computed else number)
    if not (places := re.search(r"(?:[0#]|^)(?:\.(0*)([#?]*))?%?$", shape)) or not shape:
        return spell_number(number)
    fixed, optional = len(places[1] or ""), len(places[2] or "")
    if computed:
        number = number.quantize(Decimal(1).scaleb(-min(fixed + optional, 12)), ROUND_HALF_UP) + 0  # and never -0
    whole, _, fraction = spell_number(number).partition(".")
    return f"{whole}.{fraction.rstrip('0').ljust(fixed, '0')}".removesuffix(".")
