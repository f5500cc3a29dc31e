"""A workbook's cell as its number format shows it.

>>> read_formatted(0.125, "0.0%"), read_formatted(501, "00000")
(Value(kind='number', text='12.5', unit='%'), Value(kind='text', text='00501', unit=''))
>>> read_formatted(datetime.timedelta(hours=37.5), "[h]:mm").text
'37 hours and 30 minutes'
"""

import datetime
import operator
import re
from decimal import Decimal
from functools import lru_cache

from ordering.dates import spell_date
from ordering.quantities import read_quantity, spell_number
from ordering.values import Value
from realize.languages.english.grammar.number_words import listed, number_text
from realize.readers.sheets.table import Cell

# Quoted words, an escaped sign, a currency, what shows nothing (a colour, padding), or one character.
_TOKEN = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(General|[Ee][-+]0+|.)')
_DIGITS = ("0", "#", "?")
_CONDITIONS = {"<": operator.lt, "<=": operator.le, "=": operator.eq}
_SIGNS = "-+() \u00a0"  # these belong to the number, and are no unit


def read_formatted(value: object, number_format: str) -> Cell:
    """A cell's content, with the unit, the zeros or the precision of date that its format gives it."""
    if isinstance(value, bool):
        return Value("boolean", str(value).lower())
    if isinstance(value, int | float):
        return _number(value, number_format)
    if isinstance(value, datetime.date):
        fields = re.sub(r'\[.*?\]|".*?"', "", number_format.lower())
        if "y" not in fields or "d" in fields:
            return Value("date", spell_date(value))
        return Value("date", f"{value.year:04}-{value.month:02}") if "m" in fields else str(value.year)
    if isinstance(value, datetime.time):
        return Value("text", str(value).removesuffix(":00"))
    if isinstance(value, datetime.timedelta):
        return Value("text", _duration(value))
    return "" if value is None else str(value)


def _duration(value: datetime.timedelta) -> str:
    minutes, seconds = divmod(Decimal(round(abs(value.total_seconds()) * 1000)) / 1000, 60)
    amounts = zip((*divmod(minutes, 60), seconds.normalize()), ("hour", "minute", "second"), strict=True)
    parts = [number_text(Value("number", spell_number(n)), unit) for n, unit in amounts if n]
    return "minus " * (value.total_seconds() < 0) + (listed(parts) or "0 minutes")


def _number(value: float, number_format: str) -> Cell:
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")  # all that a spreadsheet keeps
    sections = _sections(number_format)
    # Sections are for positive numbers, negative ones and zero, unless they state conditions of their own.
    conditional = re.search(r"\[(?:(<=?|=)(\d+)|[<>=])", number_format)
    at = 0 if number > 0 else 1 if number < 0 else 2
    if conditional:
        holds = conditional[1] and _CONDITIONS[conditional[1]](number, int(conditional[2]))
        at = 0 if holds else -1
    own = at < len(sections) and any(text.strip(_SIGNS) and not is_digit for text, is_digit in sections[at])
    tokens = sections[at] if own or conditional else sections[0]
    places = [at for at, (_, is_digit) in enumerate(tokens) if is_digit]
    if ("/", True) in tokens:  # a fraction, whose denominator is no unit
        return Value("number", spell_number(number))
    if not places:
        return "".join(text for text, _ in tokens).strip() if own else Value("number", spell_number(number))
    before, after = _words(tokens[: places[0]]), _words(tokens[places[-1] + 1 :])
    body = tokens[places[0] : places[-1] + 1]
    if _is_code(number, before, body):
        return Value("text", _filled(int(number), tokens))
    if own and at == 1 and after.isalpha() and not _words(sections[0]).endswith(after):
        number = abs(number)  # its own words give the sign: 12 Dr
    return _quantity(number, "".join(text for text, is_digit in tokens if is_digit), before, after)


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
        number, unit = (number * Decimal(scaled[0])).normalize(), scaled[1]  # £4.5m
    elif before and after:
        return Value("text", f"{before}{spell_number(number)}{' ' * after[0].isalpha()}{after}")
    places = re.search(r"0(?:\.(0+))?%?$", shape)
    computed = len(number.as_tuple().digits) > 12 and number != int(number)  # and never seen so
    if computed and "E" in shape.upper().removeprefix("GENERAL"):
        number = Decimal(f"{number:.{shape.upper().partition('E')[0].partition('.')[2].count('0')}e}")
    elif computed and places:
        number = round(number, len(places[1] or ""))
    return Value("number", spell_number(number), unit)
