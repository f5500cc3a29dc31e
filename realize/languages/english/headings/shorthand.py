"""The words that a heading's abbreviations, signs and run-together words stand for.

>>> spelt_in_full("Life exp."), expand("int", "", "rate"), run_together("curbweight"), run_together("danceability")
('Life expectancy', 'interest', ['curb', 'weight'], ['danceability'])
"""

import re

from realize.languages.english.guess.phrases import is_past
from realize.languages.english.guess.words import ABBREVIATIONS, ORDINALS, PERIODS, STOPPED, words_of
from realize.languages.english.headings.units import as_unit
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import pos

# Abbreviations and signs that only their neighbours explain.
_SHORTHANDS = tuple(
    (re.compile(pattern, re.IGNORECASE), spelt)
    for pattern, spelt in {
        r"\b(life) exp(?:iry)?\b": r"\1 expectancy",
        r"\b(std|standard)\.?[ _]dev\b": r"\1 deviation",
        r"\b([a-z]+) ?[:/] ?([a-z]{2,}) (?=ratio\b)": r"\1-to-\2 ",
        r"\bper sq(?:uare|\.)? ?ft\b": "per square foot",
        r"\bper sq(?:uare|\.)? ?m\b": "per square metre",
        r"\b(\d+) (hour|day|week|month|year) (?=[a-z])(?!olds?\b)": r"\1-\2 ",
        r"^(gross|net|usable|finished|heated)[ _](?=sq)": r"\1 area ",
        r"(?<= )w/o(?= )": "without",
        r"(?<= )w/ ?(?=[a-z]{2})": "with ",
        r"^([a-z]+) ?(?:\+/[-−–]|±)$": r"change in \1",
        r"(?<=[$£€]) ?/ ?wk\b": "/week",
        r"(?<=[$£€]) ?/ ?(?:mo|mth)\b": "/month",
        r"(?<=[$£€]) ?/ ?yr\b": "/year",
        r"\(mo\)": "(months)",
        r"(?<=[$£€]) ?/ ?hr?\b": "/hour",
        r"(?<=-day )avg\b\.?": "average",
        r"(?<=[_ ])(k?wh)_?km$": r"(\1/km)",
        r"\(((?:19|20)\d\d) (USD|EUR|GBP|[$£€])\)": r"(\2, at \1 prices)",
        r"^(pcs|pieces|units|qty) ?/ ?(?=ctn\b)": r"\1 per ",
        r"^(cost|price) ?/ ?(?=conv\b)": r"\1 per ",
        r"^no\. (?!(?:of|in|on)\b)(?=[a-z])": "number of ",
        r"\bper sq(?:uare|\.)? ?mi(?:le)?\b\.?": "per square mile",
        r"\((m|ft) ?a\.?m?s\.?l\.?\)": r"(\1, above sea level)",
        r"\((m|ft) ?bgl\)": r"(\1, below ground level)",
        r"(?<=\()([$£€]) ?/ ?(?=[a-z]{2})": r"\1 per ",
        r"\(/ ?(?=k?m|ha\b|sq)": "(per ",
        r"\bper (k?m)2\b": r"per \1²",
        r"^(?:yrs|years)[ _]exp(?:erience)?\.?$": "years of experience",
        r"(?<=[a-z]{3})(?<![ _]at)(?<![ _]by)(?<![ _]to)(?<!after)(?<!fore)(?<!from)_?(\d\d?[ap]m)$": r" (at \1)",
        r"(?<=[a-z]) ?(?:/ ?|out of )(5|10|20|100)$": r" (out of \1)",
        r"(?<=[a-z]) (p\.a\.|pa|pcm|pw|pp)$": r" (\1)",
        r"(?<=[a-z]) LY$": " last year",
        r"(?<=[a-z])(?:/| per )hr\b(?![^(]*\))": " per hour",
        r"\b(car|vehicle|company) reg\b": r"\1 registration",
        r"(?<=[a-z]) no\.? ?(?=\d)": " number ",
        r"\btemp(?:erature)?[ _](min|max|avg)(?![a-z])": r"\1_temperature",
        r"(?<=[a-z]{3}) ((?:19|20)\d\d[-–/]\d{2,4}|FY ?\d{2,4})$": r" (\1)",
    }.items()
)
# What these stand for depends on the next word.
_BEFORE = {
    (short, following): long
    for (short, long), followers in {
        ("act", "actual"): "cost hours",
        ("adj", "adjusted"): "close ebitda eps price",
        ("arr", "arrival"): "airport date delay time",
        ("dep", "departure"): "airport delay time",
        ("dst", "destination"): "ip port",
        ("emp", "employee"): "count id name no number",
        ("emp", "employment"): "length status type",
        ("exp", "experience"): "level years yrs",
        ("exp", "expiry"): "date dt",
        ("int", "interest"): "paid rate",
        ("inv", "invoice"): "amount amt no number",
        ("mem", "memory"): "size usage used",
        ("pop", "population"): "% change density est estimate growth total",
        ("prod", "product"): "category id name type",
        ("reg", "registration"): "date no number",
    }.items()
    for following in followers.split()
}
# And these on the word before.
_AFTER = {
    (before, short): long
    for (short, long), leaders in {
        ("cond", "condition"): "exterior overall road weather",
        ("conv", "conversion"): "/ per",
        ("dir", "direction"): "gust wind",
        ("exp", "experience"): "of work years yrs",
        ("inc", "income"): "annual gross household median monthly net",
        ("qual", "quality"): "air overall water",
        ("util", "utilisation"): "cpu disk gpu memory",
        ("vol", "volume"): "avg daily engine sales total trading",
    }.items()
    for before in leaders.split()
}
_COUNTED_TIMES = {"hrs": "hours", "mins": "minutes", "mths": "months", "wks": "weeks", "yrs": "years"}
# An unknown word that ends in one of these is two words. With any noun, "Goodreads" would be too.
_LAST_WORDS = words_of("""
    amount area body capacity category class code color colour cost count date density depth group height income length
    level limit location mpg num number period price range rate rating ratio rpm score size source speed status system
    time total type value volume weight width year
""")
_RUN_TOGETHER = re.compile(f"([a-z]{{3,}}?)({'|'.join(sorted(_LAST_WORDS))})")
_PREFIXES = words_of("anti bio con counter dis inter micro mid mini mis multi non out over per pre pro sub super under")
_STOPPED = re.compile(r"\b(?!prod\. code)([a-z]{2,4})\.(?!\w)", re.IGNORECASE)  # of a product or of a production


def spelt_in_full(heading: str) -> str:
    """The heading without the short forms that are told by their punctuation or their place."""
    heading = _STOPPED.sub(lambda short: STOPPED.get(short[1].lower(), short[0]), heading)
    for shorthand, spelt in _SHORTHANDS:
        heading = shorthand.sub(spelt, heading)
    return heading


def run_together(token: str) -> list[str]:
    """The two words of "fuelsystem"; any other token alone."""
    parts = _RUN_TOGETHER.fullmatch(token.lower())
    if not parts or parts[1] in _PREFIXES or pos(parts[0]) or dictionary.place(token.title()):
        return [token]
    known = parts[1] in ABBREVIATIONS or parts[1] in ("max", "min") or pos(parts[1]) & {"noun", "adj"}
    return [token[: parts.end(1)], token[parts.end(1) :]] if known else [token]


def expand(word: str, before: str, following: str) -> str:
    """The words that an abbreviation or a sign stands for; some depend on where they stand."""
    first = not before
    if known := _BEFORE.get((word, following)) or _AFTER.get((before, word)):
        return known
    if word == "no" and first and following in ("in", "on"):
        return "number"
    if word == "/":
        return "per" if following in PERIODS or as_unit(following) else "or"
    if word in ("#", "num", "nr", "nb") or (word == "no" and following in ("", "of")):
        return "number of" if first and following not in ("", "of") else "number"
    if word == "n" and first and following.endswith(("s", "enrolled")):
        return "number of"
    if word in ("%", "pct", "percent") and first and following:
        return "percentage" if following == "of" else "percentage of"
    if word == "est":
        return "estimated" if following else "established"
    if word == "pop" and not first and not following:
        return "population"
    if word == "vs" and not first and following in ("budget", "forecast", "plan", "target"):
        return "against"
    if word == "pt" and not first and not following:
        return "point"
    if word in _COUNTED_TIMES and first and following:
        return _COUNTED_TIMES[word]
    if word == "mo" and first and is_past(following):
        return "month"
    if word == "a" and following:
        return word
    if word in ("min", "max") and following:
        return f"{word}imum"
    return ABBREVIATIONS.get(word) or ORDINALS.get(word, "")
