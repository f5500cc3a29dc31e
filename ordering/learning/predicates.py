"""What a predicate tells, however it is spelt: its words, its class, and whether its value is a time.

>>> words_of("dateOfBirth"), words_of("http://example.org/birth_date")
(('birth', 'date'), ('birth', 'date'))
>>> gist_of(Statement("Acme", "yearFounded", Value("number", "1901"), verb="was"))
Gist(predicate='founded year', group='origin', kind='date', verb='was', defines=False)
"""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from ordering.discourse import Statement
from ordering.values import Value

DEFAULTS = Path(__file__).parent.parent / "defaults"
UNKNOWN = "unknown"

# The order in which a long text takes up the classes of predicate.
OUTLINE = (
    *("identity", "naming", "origin", "place", "structure", "measure", "life", "work", UNKNOWN),
    *("people", "relation", "distinction", "end", "reference"),
)

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_WORD = re.compile(r"[^\W_]+")
_YEAR = re.compile(r"1\d{3}|20\d\d")


class Gist(NamedTuple):
    """What a fact says, apart from whom it is about."""

    predicate: str  # its words
    group: str
    kind: str  # of object
    verb: str  # what follows the subject in its wording; `none` if that opens otherwise, empty if there is none
    defines: bool  # it says what the subject is


class _Vocabulary(NamedTuple):
    empty: frozenset[str]
    time: frozenset[str]
    type: frozenset[str]
    classes: dict[str, frozenset[str]]


@cache
def _vocabulary() -> _Vocabulary:
    lists = tomllib.loads((DEFAULTS / "predicates.toml").read_text(encoding="utf-8"))
    classes = {group: frozenset(map(_stem, words.split())) for group, words in lists["classes"].items()}
    empty, time, kinds = (frozenset(lists[key].split()) for key in ("empty", "time", "type"))
    return _Vocabulary(empty, time, kinds, classes)


def _stem(word: str) -> str:
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")) else word


@lru_cache(maxsize=4096)
def words_of(predicate: str) -> tuple[str, ...]:
    """The distinct words of a predicate or of an IRI's last part, singular and sorted."""
    name = re.split("[/#]", predicate.rstrip("/#"))[-1] if "://" in predicate else predicate
    words = _WORD.findall(_HUMP.sub(" ", name).casefold())
    full = [word for word in words if word not in _vocabulary().empty] or words or [predicate]
    return tuple(sorted(set(map(_stem, full))))


def gist_of(fact: Statement) -> Gist:
    """The gist of a fact, with the class guessed from the predicate's words unless it is one of the outline's."""
    _, predicate, thing, group, _, verb, _ = fact
    return _gist(predicate, group, verb, "entity" if isinstance(thing, str) else _kind_of(thing))


def _kind_of(thing: Value) -> str:
    """The kind of value; `year` for a number that could be one."""
    return "year" if thing.kind == "number" and not thing.unit and _YEAR.fullmatch(thing.text) else thing.kind


@lru_cache(maxsize=4096)
def _gist(predicate: str, group: str, verb: str, kind: str) -> Gist:
    words, vocabulary = words_of(predicate), _vocabulary()
    if group not in OUTLINE:
        group = next((name for name, cues in vocabulary.classes.items() if not cues.isdisjoint(words)), UNKNOWN)
    if kind == "year":
        dated = group in ("origin", "end", "life") or any(
            word in vocabulary.time or word.endswith("ed") for word in words
        )
        kind = "date" if dated and group not in ("measure", "reference") else "number"
    if group == UNKNOWN and kind == "number":
        group = "measure"
    return Gist(" ".join(words), group, kind, verb, group == "identity" and not vocabulary.type.isdisjoint(words))


def later(a: str, b: str) -> bool:
    """Whether one ISO date is surely after another. An empty one is unknown.

    >>> later("1962-03", "1961"), later("1962-03", "1962"), later("1962", "")
    (True, False, False)
    """
    return a > b and not a.startswith(b)
