"""Numbers as people and programs write them, with their units.

>>> [read_quantity(text) for text in ("1.234,5 kg", "$1.2 million", "12%", "00501")]
[('1234.5', 'kg'), ('1200000', '$'), ('12', '%'), None]
"""

import re
from decimal import Decimal
from numbers import Integral, Real
from typing import Literal

from ordering.errors import InputError

DecimalMark = Literal[".", ","]

MAX_DIGITS = 400  # beyond any float
_CODES = "USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|CNY|INR|SEK|NOK|DKK|PLN|CZK|BRL|MXN|ZAR|KRW|SGD|HKD"
_CURRENCY = rf"(?:US|[ACR]|NZ|HK)?\$|[£€¥₹₩]|{_CODES}"
_SCALES = {"thousand": 3, "million": 6, "billion": 9, "trillion": 12}
_MONEY_SCALES = {"k": 3, "K": 3, "m": 6, "M": 6, "bn": 9, "B": 9}
# Without brackets only a known unit counts, since "10 Downing Street" and "3M" are names.
_SYMBOLS = (
    "%|‰|°[CF]?|[kcmµn]?m[²³23]?|[kmµ]?g|[mc]?[lL]|[kMG]?Wh?|[kMG]?Hz|[kKMGT]B|mAh|km/[hs]|m/s|mph|kph|rpm|kcal"
    "|ft|in|yd|mi|lbs?|oz|ha|hp|cc|min|ms|sq (?:km|m|mi|ft)"
)
_SPACED_SYMBOLS = "[KVthsJN]"  # "1990s" and "4K" are no quantities
_WORDS = (
    "(?:square |cubic )?(?:(?:kilo|centi|milli)?(?:met(?:re|er)|gram|lit(?:re|er)|watt)s?|(?:mile|yard)s?"
    "|f(?:oo|ee)t|inch(?:es)?)|per ?cent|(?:second|minute|hour|day|week|month|year|ton|tonne|pound|ounce|acre"
    "|hectare|degree|light[- ]year|knot|volt|calorie|dollar|euro)s?"
)
_QUANTITY = (
    rf"(?P<sign>[-−+]?)(?:(?P<currency>{_CURRENCY}) ?(?P<late_sign>-?))?"
    r"(?P<digits>[0-9]+(?:[.,'’ ][0-9]+)*|\.[0-9]+)(?:[eE](?P<exponent>[-+]?[0-9]{1,2}))?"
    rf"(?(currency)(?P<short_scale>{'|'.join(_MONEY_SCALES)})?)(?: (?P<scale>{'|'.join(_SCALES)}))?"
    rf"(?(currency)|(?: ?\((?P<bracketed>[^\W\d][^()]*|[%°$£€][^()]*)\)"
    rf"|(?P<unit> ?(?:{_SYMBOLS}|{_CURRENCY})| (?:{_SPACED_SYMBOLS}|{_WORDS})))?)"
)
_IP_ADDRESS = r"[12]?\d?\d(?:\.[012]\d\d){3}"
_PART_NUMBER = r"\d{3}(?:\.\d{3}){2,}"
_LAKHS = "[1-9][0-9]?(?:,[0-9][0-9])+,[0-9]{3}"
_INTEGER = r"0|[1-9][0-9]*|[1-9][0-9]{{0,2}}(?P<group>[{groups}'’ ])(?:[0-9]{{3}}(?P=group))*[0-9]{{3}}"
_DIGITS: dict[DecimalMark, str] = {
    ".": rf"({_INTEGER.format(groups=',')}|{_LAKHS}|)(?:\.(?P<fraction>[0-9]+))?",
    ",": rf"({_INTEGER.format(groups='.')})(?:,(?P<fraction>[0-9]+))?",
}
_INEXACT = r"(?:about|around|approx\.?|circa|ca?\.|over|under|up to|[~<>≤≥]) ?|[$£€]?[\d.,]+ ?(?:[-–]|to) ?"
_WORK = r"(?:\S+ )*(?:novel|film|album|song|band|book|series|game|play|opera|musical|magazine|number)"


def read_quantity(text: str, decimal: DecimalMark | None = None) -> tuple[str, str] | None:
    """The digits and the unit that `text` spells. `decimal` settles what could be read two ways."""
    match = re.fullmatch(_QUANTITY, text) if len(text) < 100 else None
    if not match or re.fullmatch(_WORK, match["bracketed"] or ""):
        return None
    unit = (match["currency"] or match["bracketed"] or match["unit"] or "").strip()
    readings = _readings(match["digits"])
    if not readings or _is_code(match, unit, decimal):
        return None
    digits = readings.get(decimal or ".") or next(iter(readings.values()))
    return _signed_and_scaled(digits, match), unit


def _signed_and_scaled(digits: str, match: re.Match[str]) -> str:
    scale = _SCALES.get(match["scale"], 0) + _MONEY_SCALES.get(match["short_scale"], 0)
    if power := int(match["exponent"] or 0) + scale:
        digits = spell_number(Decimal(f"{digits}e{power}"))
    return "-" + digits if match["sign"] in ("-", "−") or match["late_sign"] else digits


def _is_code(match: re.Match[str], unit: str, decimal: DecimalMark | None) -> bool:
    """Whether what has the shape of a number is better kept as typed."""
    if match["sign"] == "+" and not unit and not re.search("[.,]", match["digits"]):
        return True  # a telephone number, or a difference that needs its sign
    if (match["exponent"] or "").isdigit() and "." not in match["digits"]:
        return True  # 4E2
    dotted = decimal != "," and re.fullmatch(_PART_NUMBER, match.string)
    return bool(dotted or re.fullmatch(_IP_ADDRESS, match.string))


def is_inexact(text: str) -> bool:
    """Whether it is a range or an estimate of a quantity.

    >>> is_inexact("10-20 cm"), is_inexact("c. 1850"), is_inexact("2014–15 Serie A")
    (True, True, False)
    """
    start = re.match(_INEXACT, text)
    return bool(start and read_quantity(text[start.end() :]))


def decimal_marks(text: str) -> tuple[DecimalMark, ...]:
    """The decimal marks with which a quantity can be read; none for one without a point or a comma.

    >>> decimal_marks("2,5 kg"), decimal_marks("1.250"), decimal_marks("12")
    ((',',), ('.', ','), ())
    """
    match = re.fullmatch(_QUANTITY, text) if len(text) < 100 and ("." in text or "," in text) else None
    return tuple(_readings(match["digits"])) if match and not re.fullmatch(_IP_ADDRESS, text) else ()


def spell_number(number: Real | Decimal | float) -> str:
    """A number in plain digits, without an exponent."""
    exact = Decimal(int(number)) if isinstance(number, Integral) else number
    if not isinstance(exact, Decimal):
        exact = Decimal(repr(float(exact)))
    if not exact.is_finite():
        raise InputError(f"{exact} is not a number that can be said")
    if abs(exact.adjusted()) > MAX_DIGITS:
        raise InputError(f"a number has more digits than the limit of {MAX_DIGITS}")
    return format(exact, "f")


def _readings(digits: str) -> dict[DecimalMark, str]:
    readings = {}
    for mark, pattern in _DIGITS.items():
        if match := re.fullmatch(pattern, digits):
            whole = re.sub(r"\D", "", match[1]) or "0"
            readings[mark] = f"{whole}.{match['fraction']}" if match["fraction"] else whole
    return readings


def nth(number: int) -> str:
    """
    >>> nth(1), nth(12), nth(23)
    ('1st', '12th', '23rd')
    """
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
