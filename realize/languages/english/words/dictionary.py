"""What words mean, as far as wording data calls for it. The lists are in `data/words`.

>>> noun("garage"), noun("basalt").counted
(Noun(sense='structure', counted=True, namelike=False), False)
>>> "state" in verb("monitor"), place("Lake District"), is_given_name("Noor")
(True, Place(kind='place', the=True), True)
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent.parent / "data" / "words"


class Noun(NamedTuple):
    sense: str  # a kind, or: role, activity, illness, part, attribute, measure, unit, time, text, code, abstract
    counted: bool  # its singular needs an article
    namelike: bool  # alone and with a capital, it is more likely a name


class Place(NamedTuple):
    kind: str
    the: bool


def sections(name: str) -> Iterator[tuple[list[str], list[str]]]:
    """The labels and the words of each section of a list."""
    for section in (FOLDER / f"{name}.txt").read_text("utf-8").split("\n[")[1:]:
        labels, _, words = section.partition("]")
        yield labels.split(), words.split()


@cache
def _nouns() -> dict[str, Noun]:
    nouns: dict[str, Noun] = {}
    for (sense, *uncounted), words in sections("nouns"):
        nouns |= dict.fromkeys(words, Noun(sense, not uncounted, False))
        nouns |= dict.fromkeys((word[:-1] for word in words if word[-1] == "!"), Noun(sense, not uncounted, True))
    return nouns


@cache
def _labelled(name: str) -> dict[str, frozenset[str]]:
    labelled: dict[str, frozenset[str]] = {}
    for labels, words in sections(name):
        labelled |= dict.fromkeys(words, frozenset(labels))
    return labelled


def noun(word: str) -> Noun | None:
    """What is known of a singular noun in lower case."""
    return _nouns().get(word)


def verb(lemma: str) -> frozenset[str]:
    """The labels of a verb, which `verbs.txt` explains; none if it is not listed."""
    return _labelled("verbs").get(lemma, frozenset())


def is_adjective(word: str) -> bool:
    """Whether the word is listed as nearly always an adjective."""
    return word in _labelled("adjectives")


def is_given_name(word: str) -> bool:
    return word in _labelled("given")


def place(name: str) -> Place | None:
    labels = _labelled("places").get(name.replace(" ", "_"))
    return Place("settlement" if "settlement" in labels else "place", "the" in labels) if labels else None


@cache
def listed(name: str, section: str) -> frozenset[str]:
    """The words of one section of a list."""
    return frozenset(pairs(name, section))


@cache
def pairs(name: str, section: str) -> dict[str, str]:
    """What each word of a section stands for: what follows its "=", or else itself."""
    words = next(words for labels, words in sections(name) if labels == [section])
    parts = (word.replace("_", " ").partition("=") for word in words)
    return {word: meaning or word for word, _, meaning in parts}
