"""The catalogue's and the machine's spellings of literals and code IRIs, as people write them.

>>> point("Point(-0.12 51.5)")
'51.5° N, 0.12° W'
"""

import html
import re

from realize.meaning.identifiers import local_name, words
from realize.meaning.vocabulary import Vocabulary

_INVERTED = re.compile(r"((?:(?:de|der|van|von) )*[^\W\d][\w'’-]+), ((?:[^\W\d][\w'’.-]* ?){1,3})")
_LONGEST_NAME = 100
_SUFFIXES = frozenset({"jr", "sr", "ii", "iii", "phd", "md", "esq"})
_BLOCK = re.compile(r"</?(?:p|br|div|[ou]l|li|h[1-6])(?: [^<>]*)?/?>")
_INLINE = re.compile(r"</?(?:a|b|i|em|strong|span)(?: [^<>]*)?>")
_ENTITY = re.compile(r"&#?\w+;")  # without its semicolon, "&copy" may be part of an address
_POINT = re.compile(r"point ?\((-?)([\d.]+) (-?)([\d.]+)\)", re.IGNORECASE)
_TIME = re.compile(r"(\d\d:\d\d):00(Z|[+-]\d\d:\d\d)?")
_LANGUAGE_IRI = re.compile(r".*/(?:authority/language|iso639-\d|iso639/\w+)/(\w{2,3})")
_MEDIA_IRI = re.compile(r".*(?:iana\.org/assignments/media-types|authority/file-type)/(.+)")
_WORD_IRI = re.compile(r".*/(?:authority/frequency|cld/freq)/\w+")


def uninverted(name: str, vocabulary: Vocabulary) -> str:
    """A person's name with the family name last."""
    if len(name) > _LONGEST_NAME:
        return name
    if dated := re.fullmatch(r"(.+), (\d{4}-(?:\d{4})?)", name):
        return f"{uninverted(dated[1], vocabulary)} ({dated[2]})"
    match = _INVERTED.fullmatch(name)
    if not match or not all(word[0].isupper() for word in match[2].split()):
        return name
    if "country" in vocabulary.traits(match[2]):
        return name
    last = match[2].split()[-1].rstrip(".").lower()
    return name if last in _SUFFIXES or vocabulary.listed_kind(last) not in ("", "person") else f"{match[2]} {match[1]}"


def without_markup(text: str) -> str:
    """The words of a text that a web page gives as HTML.

    >>> without_markup("<p>Sharp &amp; <b>sweet</b>.</p><p>x < y</p>"), without_markup("R&D <team>")
    ('Sharp & sweet. x < y', 'R&D <team>')
    """
    if "<" not in text and "&" not in text:
        return text
    marked_up = "</" in text or "<br" in text  # or else it only speaks of a tag
    plain = _INLINE.sub("", _BLOCK.sub(" ", text)) if marked_up else text
    plain = _ENTITY.sub(lambda match: html.unescape(match[0]), plain)
    return " ".join(plain.split()) or text


def point(text: str) -> str:
    """A point in well-known text, which has the longitude first."""
    match = _POINT.fullmatch(text)
    return f"{match[4]}° {'S' if match[3] else 'N'}, {match[2]}° {'W' if match[1] else 'E'}" if match else text


def time_of_day(text: str) -> str:
    """A time without its zero seconds."""
    match = _TIME.fullmatch(text)
    return match[1] + (match[2] or "").replace("Z", " UTC") if match else text


def code_in_iri(iri: str) -> str | None:
    """The language, format or frequency that an authority's IRI stands for."""
    if language := _LANGUAGE_IRI.fullmatch(iri):
        return language[1].lower()
    if media := _MEDIA_IRI.fullmatch(iri):
        return media[1]
    return in_words(iri) if _WORD_IRI.fullmatch(iri) else None


def in_words(iri: str) -> str:
    return " ".join(words(local_name(iri))).lower()
