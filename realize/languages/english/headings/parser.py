"""The one parser of headings and predicates, however the input spells them.

>>> read_heading("http://dbpedia.org/ontology/birthPlace").key
'birth place'
>>> heading = read_heading("Avg. CO2 per trip (kg)")
>>> heading.words, heading.unit, read_heading("Ship name").noun
(('average', 'CO2', 'per', 'trip'), 'kg', 'ship')
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal, get_args
from urllib.parse import unquote

from realize.languages.english.headings import units
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import pos, singular
from realize.languages.english.words.noun_kinds import sense
from realize.languages.english.words.parts import LINKS, Words, head_index, is_acronym, is_measure, is_modifier, is_noun
from realize.meaning.identifiers import with_minus
from realize.meaning.vocabulary import Heading, Purpose

_LONGEST = 200  # characters; a longer heading is only ever recited
_IRI = re.compile(r"<?(?:\w+://|urn:)\S*[/#:]([^/#:>\s]+)[/#]?>?|[a-z][a-z\d]*:([^\s:/]+)")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_TOKEN = re.compile(
    r"""[A-Z]*\d+(?:[.,:]\d+)+                      # 2.5, PM2.5
      | [^\W_]+(?:['’&+-][^\W_]+)*\+*               # owner's, R&D, C++
      | [^\s\w.,:;?!(){}\[\]"'’“”`–—-]              # a sign that is no punctuation: %, /, £""",
    re.VERBOSE,
)
_HUMP = re.compile(
    r"""(?<=[a-z]{2})(?=[A-Z\d])                    # birth|Place, but pH
      | (?<=[A-Z][a-z])(?=[A-Z][a-z])               # Of|Birth
      | (?<=[A-Z\d])(?=[A-Z][a-z])(?![A-Z]s$)       # ISBN|Number, but URLs
      | (?<=[A-Z]{4})(?=\d)                         # ISBN|13, but CO2""",
    re.VERBOSE,
)
_KEBAB = re.compile(r"(?!(?:[a-z]|anti|co|ex|non|pre|self|sub|vice)-)[a-z\d]+(?:-[a-z\d]+)+")
_DOTTED = re.compile(r"\b(?:[A-Za-z]\.){2,}(?:[A-Za-z]\b)?")
_YEARS = re.compile(r"(?:19|20)\d\d(?:-\d{2,4})?")
# What tells a typist how to fill a column in says nothing of the subject.
_HINT = re.compile(r"[dmy]{1,4}(?:[/.-][dmy]{1,4}){1,2}|optional|required|if (?:any|known|applicable)|m/f|html", re.I)
_YES_OR_NO = re.compile(r"y(?:es)? ?/ ?no?|true ?/ ?false", re.IGNORECASE)
_ASKING, _ASKED = ("is", "has", "can"), ("enabled", "flag")
_KEYS = ("ID", "key", "number")


@lru_cache(maxsize=8192)
def read_heading(predicate: str) -> Heading:
    """A name, a column's heading, a prefixed name or an IRI."""
    typed = unicodedata.normalize("NFC", predicate).strip()
    if len(typed) > _LONGEST:
        return Heading(typed, (typed,))
    if iri := _IRI.fullmatch(typed):
        typed = unquote(iri[1] or iri[2])
    text = re.sub(r"(?<=\w)\(s\)", "s", typed)
    words, years = _without_years(_words(_BRACKETS.sub(" ", text).strip()))
    unit, remarks = _asides(text, words[head_index(words)] if words else "")
    if not unit:
        words, unit = units.at_the_end(words)
    asks = (
        "?" in text
        or bool(_YES_OR_NO.search(text))
        or (bool(words[1:]) and (words[0] in _ASKING or words[-1] in _ASKED))
    )
    purpose, noun = _purpose(typed, words)
    about = _about(words) if words else ""
    remark, timing = ", ".join((*remarks, *years)), _timing(words, about)
    return Heading(typed, words or (typed or "-",), unit, remark, asks, bool(iri), about, purpose, noun, timing)


def _words(text: str) -> Words:
    if _KEBAB.fullmatch(text.removesuffix("?")):
        text = text.replace("-", " ")
    text = _DOTTED.sub(lambda letters: letters[0].replace(".", "") + " ", with_minus(text))
    tokens = [part for token in _TOKEN.findall(text) for part in _without_humps(token)]
    # Only in a phrase that starts small and has spaces is a capital sure to mark a name.
    as_typed = " " in text and text[:1].islower() and tokens[:1] == text.split()[:1]
    words: list[str] = []
    for at, token in enumerate(tokens):
        # Among small words, one with a capital that no dictionary has is a name too: "Vimeo identifier".
        named = token.istitle() and token.isalpha() and not pos(token.lower()) and tokens[-1].islower() and " " in text
        cased = token if as_typed and not token.islower() else _recased(token, text.isupper())
        cased = token if named and cased.islower() else cased
        words += (_in_full(token.lower(), at, tokens[at + 1 :]) or cased).split()
    return tuple(words)


def _without_humps(token: str) -> list[str]:
    return [token] if token.lower() in _acronyms() or units.is_symbol(token) else _HUMP.split(token)


@cache
def _acronyms() -> dict[str, str]:
    return {each.lower(): each for each in dictionary.listed("headings", "acronyms")} | {"wifi": "Wi-Fi"}


def _recased(token: str, shouted: bool) -> str:
    """A word as inside a sentence. Capitals that make no word of the dictionary stay."""
    lower = token.lower()
    if lower in _acronyms() or (lower[:-1] in _acronyms() and lower[-1] == "s" and not pos(lower)):
        return _acronyms().get(lower) or f"{_acronyms()[lower[:-1]]}s"
    if lower in dictionary.listed("headings", "capitalised"):
        return lower.title()
    if token.isupper() or units.is_symbol(token):
        return lower if shouted and (lower in LINKS or lower == "or" or (len(token) > 2 and pos(lower))) else token
    return lower


def _in_full(word: str, at: int, following: list[str]) -> str:
    """What a short form stands for, if it has one sense where it stands."""
    then = following[0].lower() if following else ""
    if word in ("#", "no", "nr") and (then == "of" or (at and not following)):
        return "number"
    if word in ("#", "num") and not at and then not in ("", "of"):
        return "number of"
    if word in ("min", "max") and then and then not in LINKS:
        return f"{word}imum"
    return dictionary.pairs("headings", "abbreviations").get(word, "")


def _without_years(words: Words) -> tuple[Words, Words]:
    """The words, and the year that opens or ends them: "Population 2020", but not "change since 2019"."""
    if words[1:] and _YEARS.fullmatch(words[-1]) and words[-2] not in LINKS - {"in"}:
        return words[: -2 if words[2:] and words[-2] == "in" else -1], words[-1:]
    return (words[1:], words[:1]) if words[1:] and _YEARS.fullmatch(words[0]) else (words, ())


def _asides(text: str, noun: str) -> tuple[str, list[str]]:
    """The unit in a heading's brackets, and whatever else they say."""
    unit, remarks = "", []
    for aside in (
        " ".join(part.replace("_", " ").split()) for it in _BRACKETS.findall(text) for part in it.split(", ")
    ):
        if not unit and (unit := units.in_brackets(aside, noun)):
            continue
        if aside and not (_HINT.fullmatch(aside) or _YES_OR_NO.fullmatch(aside)):
            remarks.append(aside)
    return unit, remarks


def _about(words: Words) -> Literal["", "quantity", "time", "code"]:
    head = words[head_index(words)]
    if words[:2] == ("number", "of") or is_measure(head):
        return "quantity"
    if sense(head) == "code" or head in (*_KEYS, "SKU", "ISBN", "UUID", "URL", "slug", "handle"):
        return "code"
    return "time" if sense(head) == "time" or words[0] in ("date", "year") else ""


def _timing(words: Words, about: str) -> Literal["", "year", "duration"]:
    if about == "time" and "year" in (words[0], words[-1]):
        return "year"
    return "duration" if about != "code" and not dictionary.listed("headings", "lasting").isdisjoint(words) else ""


def _purpose(typed: str, words: Words) -> tuple[Purpose, str]:
    """What the column is for, and the type of the things that it names or numbers."""
    plain = re.sub(r"[^\w#]|_", "", typed).lower()
    if not plain:
        return "id", ""
    for purpose in get_args(Purpose):
        if purpose not in ("", "named", "title", "keyed") and plain in dictionary.listed("headings", purpose):
            return purpose, ""
    if words[:2] == ("name", "of"):
        return "named", _type(tuple(word for word in words[2:] if word != "the"))
    last = words[-1] if words else ""
    if last == "name" or (plain.endswith("name") and is_noun(plain[:-4]) and not is_noun(plain)):
        return "named", _type(words[:-1])
    if last == "title":
        return "title", _type(words[:-1])
    return ("keyed", _type(words[:-1])) if words[1:] and last in _KEYS else ("", _type(words))


def _type(words: Words) -> str:
    if not words or not (is_noun(words[-1]) and all(map(is_modifier, words[:-1]))) or is_acronym(words[-1]):
        return ""
    last = words[-1] if dictionary.noun(words[-1]) else singular(words[-1])
    no_type = last in dictionary.listed("headings", "no-type") or sense(last) in ("code", "measure", "time", "unit")
    return "" if no_type else " ".join((*words[:-1], last))
