"""The words of a predicate, however the input spells it.

>>> read_predicate("http://dbpedia.org/ontology/birthPlace").key
'birth place'
>>> read_predicate("Avg. CO2 per trip (kg)")
Spelling(words=('average', 'CO2', 'per', 'trip'), unit='kg', remark='', question=False, titled=True)
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from realize.languages.english.guess.phrases import is_past
from realize.languages.english.guess.words import ACRONYMS, CAPITALISED
from realize.languages.english.headings.shorthand import expand, run_together, spelt_in_full
from realize.languages.english.headings.units import as_unit, split_unit, unit_after
from realize.languages.english.names.labels import is_ordinary
from realize.languages.english.words.morphology import PREPOSITIONS, is_plural, look_up, pos
from realize.languages.english.words.senses import sense


class Spelling(NamedTuple):
    """A predicate's words, cased as inside a sentence, and what stood around them."""

    words: tuple[str, ...]
    unit: str = ""
    remark: str = ""  # in brackets, and no unit: the 2020 of "Population (2020)"
    question: bool = False
    titled: bool = False  # written as a column's heading is, and not as a graph's relation: "Approved"

    @property
    def key(self) -> str:
        return " ".join((*self.words, *self.remark.split())).lower()

    @property
    def folded(self) -> str:
        """The same for headings that differ only in case, separators or dialect."""
        return fold("".join(self.words) + self.remark) + self.unit


_IRI = re.compile(r"<?(?:\w+://|urn:)\S*[/#:]([^/#:>\s]+)[/#]?>?|[a-z][a-z\d]*:([^\s:/]+)")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_WORD = re.compile(
    r"""[A-Z]*\d+(?:[.,:]\d+)+                      # 2.5, PM2.5
      | \b(?!m/s)[A-Za-z]/[A-Za-z]\b                # A/B
      | [^\W_]+(?:['’&+-][^\W_]+)*\+*               # owner's, R&D, C++
      | [^\s\w.,:;?!*(){}\[\]"'’“”`|\\<>=~^–—-]     # a sign that is no punctuation: %, /, £""",
    re.VERBOSE,
)
_HUMP = re.compile(
    r"""(?<=[a-z]{2})(?=[A-Z\d])                    # birth|Place, but pH
      | (?<=^n)(?=[A-Z][a-z])                       # n|Sites
      | (?<=[A-Z][a-z])(?=[A-Z][a-z])               # Of|Birth
      | (?<=[A-Z\d])(?=[A-Z][a-z])(?![A-Z]s$)       # ISBN|Number, but URLs
      | (?<=[A-Z]{4})(?=\d)                         # ISBN|13, but CO2""",
    re.VERBOSE,
)
_REMARKS = {"pp": "per person", "pa": "per year", "p.a.": "per year", "pcm": "per month", "pw": "per week"}
_REMARKS |= {f"{short} vat": f"{short[:2]}cluding VAT" for short in ("inc", "inc.", "incl.", "ex", "exc.", "excl.")}
_AGO = {"mya": "million years ago", "ma": "million years ago", "bya": "billion years ago", "kya": "thousand years ago"}
# In brackets, these belong before the noun: "Height (max)".
_MODIFIERS = {"max": "maximum", "avg": "average", "est": "estimated", "approx": "approximate"}
# What tells a typist how to fill a column in says nothing of the subject.
_HINT = re.compile(
    r"[dmy]{1,4}(?:[/.-][dmy]{1,4}){1,2}|h+:mm(?::ss)?|(?-i:n)"
    r"|optional|required|if (?:any|known|applicable)|m/f|s/m/l(?:/xl)?|r/a/g|red/amber/green"
    r"|h(?:igh)?/m(?:ed|edium)?/l(?:ow)?|l(?:ow)?/m(?:ed|edium)?/h(?:igh)?",
    re.IGNORECASE,
)
_TAIL = re.compile(r"(?:in|ex)cluding .+|(?:last|this) (?:year|season|quarter|month|week)|to date|so far|WLTP")
_ENDS_OF_NAMES = {"cd": "code", "val": "value", "typ": "type"}  # in a database's columns
_YEAR = re.compile(r"(?:19|20)\d\d")
_SHORT_WORDS = frozenset("who how why you our can yes she him etc min max pro vs".split())
_PREFIXES = frozenset({"anti", "co", "ex", "non", "pre", "self", "sub"})
_HYPHENATED = {("work", "life", "balance")}
_CLIPPED = re.compile(r"[B-DF-HJ-NP-TV-Z][aeiou][b-df-hj-np-tv-z]")  # "Res units": an acronym would be in capitals
_KEBAB = re.compile(r"(?!(?:[a-z]|anti|co|ex|non|pre|self|sub|vice)-)[a-z\d]+(?:-[a-z\d]+)+")
_DOTTED = re.compile(r"\b(?:[A-Za-z]\.){2,}(?:[A-Za-z]\b)?")
_CAPITALS = re.compile(r"[A-Z][A-Z\d&/+]|\d+[A-Z]")
_WHOLE = frozenset({"kWh", "mAh", "MHz", "GHz", "kHz", "PhD", "IMDb", "YouTube", "LinkedIn", "GitHub", "WiFi"})
# The letters in which British and American spelling differ: colo(u)r, organi(s)e, licen(c)e.
_DIALECT = re.compile(r"u(?=r)(?<=(?:col|hon|lav|ghb|arb|lab|fav)ou)|[sz](?=[ae])(?<=[nl]i.)|[cs](?<=licen.)")


def fold(name: str) -> str:
    """What `hairColour`, `hair_color` and `Hair colour` have in common."""
    return _DIALECT.sub("", re.sub(r"[\W_]+", "", name).lower()) or name


def fold_all(names: Sequence[str]) -> list[str]:
    """`fold` for thousands of names at once."""
    return _DIALECT.sub("", re.sub(r"[^\w\0]+|_", "", "\0".join(names)).lower()).split("\0")


def read_predicate(predicate: str) -> Spelling:
    """The words of a name, a column's heading, a prefixed name or an IRI."""
    text = unicodedata.normalize("NFC", predicate).strip()
    if iri := _IRI.fullmatch(text):
        text = unquote(iri[1] or iri[2])
    text = re.sub(r"(?<=\w)\(s\)", "s", text)
    text = spelt_in_full(text)
    text = re.sub(r"^are(?= an?$)", "is", re.sub("^have$", "has", text))  # "are a" is no area
    words = _words(_BRACKETS.sub(" ", text).strip())
    unit, remarks, question = "", [], "?" in text
    for aside in (part for asides in _BRACKETS.findall(text) for part in asides.split(", ")):
        aside = " ".join(re.sub(r"[_{}]", " ", aside).split())
        if _HINT.fullmatch(aside):
            continue
        if fold(aside) in ("yn", "yesno", "truefalse"):
            question = True
        elif (
            (ago := _AGO.get(aside.lower()))
            and aside not in ("mA", "MA")
            and words[-1:] not in (("age",), ("duration",), ("span",))
        ):
            remarks.append(ago)
        elif not unit and (unit := unit_after("".join(words[-1:]), aside)):
            continue
        elif words and (modifier := _MODIFIERS.get(aside.lower().rstrip("."))):
            words = words if modifier in words else (modifier, *words)
        elif aside:
            remarks.append(_REMARKS.get(aside.lower()) or re.sub(r"^(?:/ ?|[01] ?[-–] ?)(?=\d+$)", "out of ", aside))
    words, tail = _without_tail(words)
    remarks += [tail] * bool(tail)
    years = [word for word in words if _YEAR.fullmatch(word)]
    relative = words[1:] and words[-2] in PREPOSITIONS - {"in"}  # "change since 2019"
    if len(years) == 1 and (years[0] == words[0] or (years[0] == words[-1] and not relative)):
        remarks += years
        words = tuple(word for word in words if word not in years)
        words = words[:-1] if words[1:] and words[-1] == "in" else words
    if not unit:
        words, unit = split_unit(words)
    if unit in ("°C", "°F") and words and sense(words[-1]) in ("activity", "product", "structure", "substance"):
        words = (*words, "temperature")  # "Storage (°C)"
    return Spelling(words or ("value",), unit, ", ".join(remarks), question, text[:2].istitle())


def _without_tail(words: tuple[str, ...]) -> tuple[tuple[str, ...], str]:
    """The words, and a remark that ends them with no brackets: "price including VAT", "rank last year"."""
    for at in range(1, len(words)):
        tail = re.sub(r"^inc ", "including ", re.sub(r"^ex-(?=VAT|GST|tax)", "excluding ", " ".join(words[at:])))
        ends_a_phrase = tail in ("to date", "so far") if is_past(words[at - 1]) else look_up(words[at - 1])
        if ends_a_phrase and _TAIL.fullmatch(tail):
            return words[:at], tail
    return words, ""


def _words(text: str) -> tuple[str, ...]:
    if _KEBAB.fullmatch(text):
        text = text.replace("-", " ")
    text = _DOTTED.sub(lambda letters: letters[0].replace(".", "") + " ", text)
    tokens = [part for token in _WORD.findall(text) for part in _split_humps(token)]
    shouted = text.isupper() and (len(tokens) > 1 or len(text) > 3)
    # Only in a phrase that starts small and has spaces is a capital sure to mark a name.
    as_typed = " " in text.strip() and text[:1].islower() and tokens[:1] == text.split()[:1]
    words: list[str] = []
    for position, token in enumerate(tokens):
        following = tokens[position + 1].lower() if position + 1 < len(tokens) else ""
        if "_" in text and words and not following and token.lower() in _ENDS_OF_NAMES:
            words.append(_ENDS_OF_NAMES[token.lower()])
        elif token == "no" and not following and words in (["contains"], ["has"], ["needs"], ["uses"]):
            words.append(token)
        elif token == "/" and words and _is_rate(words[-1], following):
            words.append("per")
        elif expansion := expand(token.lower(), tokens[position - 1].lower() if position else "", following):
            words += (word.title() if word in CAPITALISED else word for word in expansion.split())
        elif following == "count" and words[-1:] in (["check"], ["log"], ["sign"]) and token.lower() in ("in", "up"):
            words[-1] += f"-{token.lower()}"
        elif words[-1:] and (words[-1] in _PREFIXES or (words[-1], token.lower(), following) in _HYPHENATED):
            words[-1] += f"-{_recase(token, shouted)}"
        elif " " in text and words[-1:] in (["from"], ["to"], ["in"]) and token.istitle() and _is_name(token):
            words.append(token)
        elif " " in text and _CLIPPED.fullmatch(token) and token.lower() not in ACRONYMS and following and not as_typed:
            words.append(token.lower())
        else:
            words.append(token if as_typed and not token.islower() else _recase(token, shouted))
    return tuple(words)


def _is_rate(before: str, after: str) -> bool:
    """Whether a slash stands for "per", as in "units/case" and "cost/click" but not "profit/loss"."""
    counted = (noun := look_up(after)) and noun.counted and noun.sense != "measure" and not is_plural(after)
    return bool(counted) and (is_plural(before) or before in ("cost", "price", "quantity", "revenue"))


def _is_name(token: str) -> bool:
    return not pos(token.lower()) and not as_unit(token)


def _split_humps(token: str) -> list[str]:
    if token in _WHOLE or token.lower() in ACRONYMS or as_unit(token):
        return [token]
    return [word for part in _HUMP.split(token) for word in run_together(part)]


def _recase(token: str, shouted: bool) -> str:
    lower = token.lower()
    if lower in ACRONYMS:
        return ACRONYMS[lower]
    if lower in CAPITALISED:
        return lower.title()
    if token in _WHOLE or (_CAPITALS.match(token) and not (shouted and (is_ordinary(lower) or len(token) > 5))):
        return token
    if re.fullmatch("[a-z]{3}", lower) and not (is_ordinary(lower) or as_unit(lower) or lower in _SHORT_WORDS):
        return token.upper()  # sla, Ctr
    return token if re.fullmatch(r"(?!E-)[A-Z](?:-[a-z]+|\d*)", token) else lower  # B-side, Q1, vitamin C
