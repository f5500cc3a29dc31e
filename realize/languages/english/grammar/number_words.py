"""Numbers and units in words.

>>> number_text(Value("number", "12500.0"), "metres"), number_text(Value("number", "2400000", "GBP"))
('12,500 metres', '£2.4 million')
"""

import re
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from ordering.quantities import nth
from ordering.values import Value
from realize.languages.english.grammar.date_words import is_date_phrase
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import plural, pos, singular

_CURRENCY_SIGNS = {"USD": "US$", "GBP": "£", "EUR": "€", "JPY": "¥", "INR": "₹"}
_MONEY = re.compile(r"\b(?:dollar|euro|pound sterling|franc|rupee)s?\b|^[A-Z]{3}$")
_SIGN = rf"[A-Z]{{0,2}}[$£€¥₹]|{'|'.join(_CURRENCY_SIGNS)}"
_PRICED = re.compile(rf"(?:(thousand|[mb]illion) )?({_SIGN})(?:(?:/| per )(.+))?")
_DURATION = re.compile(r"P(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?")
_ROUND = re.compile(r"[1-9]\d{2}0{4,}")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_AMOUNT = r"[$£€]?(\d[\d,]*(?:\.\d+)?)[kKmM%]?"
_RANGE = re.compile(rf"{_AMOUNT} ?(?:[-–]|to) ?{_AMOUNT}(?P<unit> ?[^\W\d][\w/²³ ]*| ?[%°][CF]?)?")
_ROUGHLY = r"(?:about|around|approx\.?|over|under|up to) |[~≈<>≤≥] ?"
_ESTIMATE = re.compile(rf"(?:{_ROUGHLY}){_AMOUNT}(?P<unit> ?\D+)?|{_AMOUNT}\+|\+\d{{1,3}}")
ZERO = Value("number", "0")
# Measures that are not one number and one unit: 2h 45m, 5 ft 10 in, 6'2", 45 mins, £950 pcm.
_CLIPPED = r"(?:hr|min|sec|wk|yr|yd|kg|tsp|tbsp)s?|fl\.? oz|sq\.? ?ft"
_AS_TYPED = re.compile(
    rf"\d+ ?(?:h|hours?|hrs?|ft|feet|st|lbs?|years?|min) \d+ ?[a-z]{{1,7}}|\d['′] ?\d\d?[\"″]|\d[\d.]* ?(?:{_CLIPPED})"
    r"|[$£€]\d[\d,.]*k?(?: (?:pcm|pw|pp|pa|each|(?:an?|per) [a-z]+)|/[a-z]+)"
)
_EXTREME = re.compile(r"-?(?:[1-9]\d{0,5}0{15,}|0\.0{9,}[1-9]\d*)")  # too many zeros to count
_MAGNITUDES = ("thousand", "million", "billion", "trillion")


@lru_cache(maxsize=8192)
def loose_number(text: str) -> Literal["", "number", "measure"]:
    """What a range, an estimate or a measure in parts stands for: "3-4" and "50+" a number, "10-20 cm" a measure.

    >>> [loose_number(text) for text in ("3-4", "£20-£30", "about 5 km", "1914-1918", "555-1234", "11-2")]
    ['number', 'measure', 'measure', '', '', '']
    """
    if _AS_TYPED.fullmatch(text):
        return "measure"
    if match := _RANGE.fullmatch(text):
        low, high = (float(each.replace(",", "")) for each in match.groups()[:2])
        if low >= high or re.search(r"\d{4}|\b0\d|[A-Z][a-z]", text):
            return ""
    elif not (match := _ESTIMATE.fullmatch(text)) or is_date_phrase(text):
        return ""
    return "measure" if match["unit"] or re.search("[$£€%]", text) else "number"


def ordinal(number: int) -> str:
    """
    >>> ordinal(2), ordinal(12), ordinal(23)
    ('second', '12th', '23rd')
    """
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    return nth(number)


def rank(text: str) -> int:
    """The place that "3", "3rd" or "third" gives; 0 if the text gives none."""
    if match := re.fullmatch(r"([1-9]\d{0,2})(?:st|nd|rd|th|\.0)?", text):
        return int(match[1])
    return _ORDINALS.index(text.lower()) + 1 if text.lower() in _ORDINALS else 0


def is_one(value: Value) -> bool:
    return value.kind == "number" and not value.unit and value.text in ("1", "1.0")


def number_text(value: Value, unit: str = "", attributive: bool = False) -> str:
    """A number with its own unit or else `unit`. Before a noun, the unit is singular: "a 300-metre runway"."""
    unit = _readable(value.unit or unit)
    if priced := _PRICED.fullmatch(unit):
        return _price(value.text, *priced.groups())
    text = _digits(value.text, "", rounds=not attributive)
    if unit in ("", "%", "°", "°C", "°F", "″", "′"):
        return text + unit
    if unit.startswith(_MAGNITUDES) or not _is_word(unit):
        return f"{text} {unit}"
    if attributive:
        return f"{text}-{singular(unit)}"
    return f"{text} {singular(unit) if text == '1' else plural(unit)}"


def shown_text(shown: str, unit: str, attributive: bool = False) -> str:
    """A number whose digits are settled, with its unit unless they bring a sign of their own.

    >>> shown_text("1.50", "minute"), shown_text("-2.5 million", "£"), shown_text("81%", "%")
    ('1.50 minutes', '-£2.5 million', '81%')
    """
    if not unit or re.search("[%$£€¥₹]", shown):
        return shown
    sample = "1" if shown == "1" else "2"
    before, _, after = number_text(Value("number", sample), unit, attributive).partition(sample)
    return re.sub(r"(?=\d)", before, shown, count=1) + after


def _price(number: str, scale: str | None, currency: str, per: str | None) -> str:
    sign, rate = _CURRENCY_SIGNS.get(currency, currency), f" per {per}" if per else ""
    if not scale:
        return _digits(number, sign) + rate
    if scale != "thousand" and 1 <= abs(Decimal(number)) < 1000:
        return f"{sign}{_digits(number)} {scale}{rate}"
    return _digits(f"{Decimal(number).scaleb(3 * _MAGNITUDES.index(scale) + 3):f}", sign) + rate


def _digits(number: str, sign: str = "", rounds: bool = True) -> str:
    """A quantity with separators, or in millions if it `rounds` and is that round, after any currency's `sign`."""
    whole, _, fraction = number.removeprefix("-").partition(".")
    fraction = "" if fraction == "0" else fraction.ljust(2, "0") if sign and fraction else fraction
    if not sign and _EXTREME.fullmatch(number):
        return _in_powers(number)
    if not fraction and rounds and _ROUND.fullmatch(whole):
        whole = _in_millions(whole)
    if whole.isdigit() and len(whole) > 3:
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole)
    return "-" * number.startswith("-") + sign + whole + (f".{fraction}" if fraction else "")


def range_text(text: str, unit: str) -> str:
    """A range or an estimate as typed, with its unit.

    >>> range_text("10-12", "days"), range_text("20-30", "£")
    ('10-12 days', '£20-30')
    """
    before, _, after = number_text(Value("number", "2"), unit).partition("2")
    return re.sub(r"(?=\d)", before, text, count=1) + after


def is_money(unit: str) -> bool:
    return bool(_PRICED.fullmatch(unit) or _MONEY.search(unit))


@lru_cache(maxsize=1000)
def _readable(unit: str) -> str:
    """
    >>> _readable("gramPerCubicCentimetres"), _readable("km2")
    ('gram per cubic centimetre', 'km²')
    """
    if re.fullmatch("[kcm]?m[23]", unit):
        return unit[:-1] + "²³"[unit[-1] == "3"]
    if not re.fullmatch(r"[a-z]{3,}(?:[A-Z][a-z]+)+", unit):
        return unit
    counted, per, rate = re.sub("(?=[A-Z])", " ", unit).lower().partition(" per ")
    return counted + per + (rate and singular(rate))


def duration_text(text: str) -> str | None:
    """An ISO 8601 duration in words.

    >>> duration_text("PT1H30M"), duration_text("P3D")
    ('1 hour and 30 minutes', '3 days')
    """
    match = _DURATION.fullmatch(text)
    units = ("year", "month", "week", "day", "hour", "minute", "second")
    parts = (
        [
            number_text(Value("number", str(int(n))), unit)
            for n, unit in zip(match.groups(), units, strict=True)
            if n and int(n)
        ]
        if match
        else []
    )
    return listed(parts) or None


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def _in_powers(number: str) -> str:
    """A number in scientific notation.

    >>> _in_powers("88" + "0" * 22), _in_powers("0.0000000000099")
    ('8.8 × 10²³', '9.9 × 10⁻¹²')
    """
    digits, _, power = f"{Decimal(number):e}".partition("e")
    raised = str(int(power)).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{digits.rstrip('0').rstrip('.')} × 10{raised}"


def _in_millions(digits: str) -> str:
    scale = min((len(digits) - 1) // 3, len(_MAGNITUDES))
    return f"{Decimal(digits).scaleb(-3 * scale).normalize():f} {_MAGNITUDES[scale - 1]}"


def _is_word(unit: str) -> bool:
    """Whether a unit is a noun that counts, and no symbol."""
    counted = unit.partition(" per ")[0].rpartition(" ")[2]
    return (
        (len(counted) > 3 or counted in dictionary.listed("grammar", "short-units"))
        and counted not in dictionary.listed("grammar", "invariant")
        and ("noun" in pos(counted) or counted.endswith(("metre", "metres")))
    )
