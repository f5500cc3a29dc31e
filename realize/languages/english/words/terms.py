"""The numbers, units and content words of a text, by which a wording is compared with its heading.

>>> [(term.stem, term.kind) for term in terms("was founded with twelve 1,500.0 km routes")]
[('found', 'word'), ('12', 'number'), ('1500', 'number'), ('km', 'unit'), ('route', 'word')]
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import look_up, singular, verb_form
from realize.languages.english.words.parts import DETERMINERS, LINKS
from realize.wording.language import Term

_TOKEN = re.compile(r"(?P<number>\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)(?:st|nd|rd|th)?|[%$£€¥°]|[^\W\d_]+")


def terms(text: str) -> Iterator[Term]:
    numerals, idle = dictionary.pairs("grammar", "numerals"), dictionary.listed("grammar", "function-words")
    for token in _TOKEN.finditer(text):
        word = token[0].lower()
        if digits := token["number"] or numerals.get(word):
            yield Term(token[0], f"{Decimal(digits.replace(',', '')).normalize():f}", "number")
        elif not (word in idle or word in LINKS or word in DETERMINERS):
            noun, verb = look_up(singular(word)), verb_form(word)
            symbol = not word.isalpha() or token[0] in dictionary.listed("headings", "symbols")
            stem = verb[0] if verb and not noun else singular(word)
            yield Term(token[0], stem, "unit" if symbol or (noun and noun.sense == "unit") else "word")
