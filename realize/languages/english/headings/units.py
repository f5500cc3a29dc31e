"""The unit that a predicate names, in brackets or at its end.

>>> as_unit("in square km"), as_unit("estimated")
('square kilometres', '')
>>> split_unit(("weight", "kg")), split_unit(("opening", "hours"))
((('weight',), 'kg'), (('opening', 'hours'), ''))
"""

import re

from realize.languages.english.guess.phrases import is_measure, is_past, is_uncounted
from realize.languages.english.guess.predications import acts_now
from realize.languages.english.guess.words import DIMENSIONS, DURATIONS, PERIODS, words_of
from realize.languages.english.words.morphology import PREPOSITIONS, is_plural, look_up

# These are units wherever they stand.
_SYMBOLS = {
    symbol.lower(): symbol
    for symbol in words_of("""
        mm cm km nm µm ft yd mi mg µg mcg kg lb lbs oz ml cl cc m² km² cm² m³ cm³ ft² ha mph kph knots rpm bpm
        ppm mpg psi kPa hPa mmHg hp bhp kW MW GW Wh kWh MWh GWh mAh Hz kHz MHz GHz dB KB MB GB TB Mbps Gbps
        kcal kJ ms px dpi % ° °C °F $ £ € ¥ USD EUR GBP JPY CHF CAD AUD NZD CNY INR SEK NOK DKK PLN BRL ZAR
        metres meters kilometres kilometers centimetres centimeters millimetres millimeters inches kilograms
        grams milligrams ounces tonnes litres liters millilitres milliliters hectares watts volts lumens euros
        dollars tCO2e wpm IBU µl TEU hh MP cwt nmi dwt kN kV kVA MJ GJ fps ppb gsm mmol MPa
        mbar kpc Mpc kBtu BTU MMBtu TWh kWp MWp MWe µS NTU cfs gpm lbf psf dBA dBm kbps µmol mEq kDa keV MeV GeV lux CFU
        arcmin arcsec ppt mol IU megalitres megaliters gigalitres kilowatts megawatts gigawatts kilovolts kilobytes
        megabytes gigabytes terabytes milliseconds decibels hertz pence
    """)
} | {
    "sqm": "square metres",
    "sqft": "square feet",
    "sqkm": "square kilometres",
    "kmh": "km/h",
    "kgs": "kg",
    "kms": "km",
    "kmph": "km/h",
    "kmpl": "km/l",
    "kts": "knots",
    "m3s": "m³/s",
    "cumecs": "m³/s",
    "ugm3": "µg/m³",
    "mgdl": "mg/dL",
    "sqmi": "square miles",
    "ng": "ng",
    "degc": "°C",
    "deg c": "°C",
    "lb-ft": "lb-ft",
    "mya": "million years",
    "kya": "thousand years",
    "celsius": "°C",
    "fahrenheit": "°F",
    "pct": "%",
    "percent": "%",
}
# These are also ordinary words or letters, and are units only in brackets, after "in" or after a measure.
_QUANTITIES = {word: word for word in words_of("m g t feet miles yards acres pounds tons gallons degrees bytes")} | {
    **{word: word for word in ("carats", "cents", "fathoms", "light years", "nautical miles")},
    **{f"{scale}watt hours": f"{scale[0].upper().replace('K', 'k')}Wh" for scale in ("kilo", "mega", "giga")},
    "euro": "euros",
    "metre": "metres",
    "meter": "meters",
    "inch": "inches",
    "l": "litres",
    "w": "watts",
    "v": "volts",
    "k": "thousand",
    "thousands": "thousand",
    "millions": "million",
    "billions": "billion",
    "bn": "billion",
    "st": "stone",
    "pts": "points",
}
_TIMES = {
    short: unit
    for unit, shorts in {
        "seconds": "s sec secs",
        "minutes": "min mins",
        "hours": "h hr hrs",
        "days": "d",
        "weeks": "wk wks",
        "months": "mths mos",
        "years": "y yr yrs",
    }.items()
    for short in (unit, *shorts.split())
}
TIME_UNITS = frozenset(_TIMES.values())
_UNITS = _SYMBOLS | _QUANTITIES | _TIMES | {"in": "inches"}
_BY_CASE = {symbol: symbol for symbol in words_of("Nm AU mA ML Mt mM µM uM nM mV mW eV Bq Gy mSv Ω kΩ cP mS")}
_BY_CASE |= {"ly": "light years", "Ma": "million years", "ka": "thousand years", "Ga": "billion years"}
# These are units only after what it measures.
_LETTERS = {
    (measure, letters): "°" * (letters in "CcFf") + (letters.upper() if len(letters) == 1 else letters)
    for measures, units in {
        "concentration molarity": "M",
        "current draw": "A",
        "force load tension thrust": "N",
        "length size": "bp",
        "pressure": "bar",
        "temperature": "C c F f K k",
    }.items()
    for measure in measures.split()
    for letters in units.split()
}
# After these, "m" is no length.
_SUMS = words_of("""
    assets budget cap cost debt earnings fee funding gross income population price profit revenue sales spend turnover
    valuation value worth
""")
_CHANGES = words_of("change decline decrease difference discount drop gain growth hike increase loss margin rise")
_LEADING = {
    **dict.fromkeys(("sqft", "sqm"), "area"),
    **dict.fromkeys(("km", "kms"), "distance"),
    **dict.fromkeys(("kg", "kgs"), "weight"),
    **dict.fromkeys(("usd", "eur", "gbp"), "amount"),
}
MAGNITUDES = ("thousand", "million", "billion")
_LENGTHS = {"ft": "feet", "m": "metres", "km": "kilometres", "mi": "miles"}
_SCALES = {"k": "thousand", "m": "million", "mn": "million", "b": "billion", "bn": "billion"}
_MONEY = r"[$£€¥]|usd|eur|gbp"
_SCALE = r"thousand|million|billion|k|mn?|bn?"
_SCALED_MONEY = re.compile(rf"({_MONEY}) ?({_SCALE})s?|({_SCALE})s?(?: of)? ?({_MONEY})")


def as_unit(text: str) -> str:
    """The unit that all of `text` spells, or nothing."""
    if text in _BY_CASE:
        return _BY_CASE[text]
    lower = text.lower().removeprefix("in ").replace(".", "").strip()
    lower = re.sub(r"(?<=[mt])\^?([23])$", lambda power: "²" if power[1] == "2" else "³", lower)
    lower = re.sub(r"^([$£€]?) ?['’]?000s?$", r"\1k", lower)  # £000
    if lower in _UNITS:
        return _UNITS[lower]
    if money := _SCALED_MONEY.fullmatch(lower):
        scale = money[2] or money[3]
        return f"{_SCALES.get(scale, scale)} {_SYMBOLS[money[1] or money[4]]}"
    if (scaled := re.fullmatch(r"(thousand|[mb]illion)s?(?: of)? (.+)", lower)) and (unit := as_unit(scaled[2])):
        return f"{scaled[1]} {unit}"
    if power := re.fullmatch(r"(sq|square|cubic) (\w+)", lower):
        base = _LENGTHS.get(power[2]) or _UNITS.get(power[2])
        return f"{'cubic' if power[1] == 'cubic' else 'square'} {base}" if base else ""
    if rate := re.fullmatch(r"([^/]+?) ?(?:/| per ) ?([^/]+)", lower):
        per = rate[2].lstrip("0123456789 ")
        known = bool(as_unit(rate[1]) and (per in PERIODS or per == "dl" or as_unit(per) or look_up(per)))
        known = known or bool(re.fullmatch(r"[a-z]{2}/\w+", lower) and rate[2] in _SYMBOLS)  # hg/ha
        return text.removeprefix("in ") if known else ""
    return ""


def unit_after(word: str, typed: str) -> str:
    """The unit that `typed` spells after the last word of a heading, which tells metres from millions."""
    if unit := _LETTERS.get((word, typed)):
        return unit
    counts = word in _SUMS or (is_plural(word) and word != "coordinates")
    return "million" if typed in ("m", "M") and counts else as_unit(typed)


def split_unit(words: tuple[str, ...]) -> tuple[tuple[str, ...], str]:
    """The words without the unit that ends them, and that unit."""
    for size in (3, 2, 1):
        rest, tail = words[:-size], " ".join(words[-size:]).lower()
        if size == 2 and words[-1:] in (("2",), ("3",)):
            tail = tail.replace(" ", "")  # km2, split like any numbered column
        if words[-1:] == ("DB",):  # a database, and no decibels
            break
        if not rest or rest[-1][0].isdigit() or tail.startswith("in ") or not (unit := unit_after(rest[-1], tail)):
            continue
        if rest[-1] == "in" and len(rest) > 1 and rest[-2] != "due" and not acts_now(rest[-2]):
            return rest[:-1], unit
        if rest[1:] and rest[-1] in ("after", "every", "for", "within") and is_past(rest[-2]):  # "aged for months"
            return rest, unit
        if rest[1:] and rest[-1] == "to" and acts_now(rest[-2]):
            return rest, unit
        if rest[-1] not in ("in", "per", "of", "to", "square", "cubic", "opening") and _is_unit_after(rest[-1], tail):
            return rest, unit
    return words, ""


def leading_unit(words: tuple[str, ...]) -> tuple[tuple[str, ...], str]:
    """The words without the unit that starts them, and that unit: "sqft_lot" is a lot area, "% change" a change."""
    if words[:2] == ("percentage", "of") and words[-1] in _CHANGES and PREPOSITIONS.isdisjoint(words[2:]):
        return words[2:], "%"
    first, rest = words[0].lower(), words[1:]
    if not rest or first not in _LEADING or not {*PREPOSITIONS, "per"}.isdisjoint(rest):
        return words, ""
    measure = _LEADING[first]
    if is_past(rest[0]):
        return (measure, *rest), as_unit(first)
    return (rest if is_measure(rest[-1]) or measure != "area" else (*rest, measure)), as_unit(first)


def _is_unit_after(word: str, tail: str) -> bool:
    if tail == "in":
        return word in DIMENSIONS
    if tail in _TIMES:
        short = tail in ("mins", "hrs", "yrs", "secs", "wks") or (tail == "sec" and is_measure(word))
        return short or word in DURATIONS or word in ("TTL", "elapsed", "spent", "timeout")
    return tail not in _QUANTITIES or is_measure(word) or is_uncounted(word) or is_plural(word)
