"""Wording for a predicate that no lexicon has."""

from realize.lexicon.entry import Entry
from realize.lexicon.spelling import Spelling


def guess(spelling: Spelling, value_kind: str) -> Entry:
    words = " ".join(spelling.words) or "value"
    if value_kind == "boolean":
        say = f"{{s}} is {words}"
    elif words.endswith(" by"):
        say = f"{{s}} was {words} {{o}}"
    else:
        say = f"the {words} of {{s}} is {{o}}"
    return Entry(spelling.key, (say,), guessed=True)
