"""Values that are times only where their predicate calls for one: -58 and 0612 as years, P3D as three days."""

import re
from collections.abc import Callable

from ordering.dates import spell_year
from ordering.values import Value, read_literal
from realize.facts import Fact
from realize.meaning.senses import Sense
from realize.meaning.traits import Traits
from realize.meaning.vocabulary import Vocabulary

# -1, -8, -99 and 999 are as often what programs and surveys write for no value.
_EARLY_YEAR = re.compile(r"(?!-\d$|-?(?:9+[789]|7+|8+)$)(?:-\d{1,4}|0?[1-9]\d\d)")
_DURATION = re.compile(r"P(?:\d+[YMWD])+")
_OF_A_YEAR = frozenset({"date", "year"})
_OF_A_DURATION = frozenset({"number", "measure", "duration"})


def as_a_time(fact: Fact, words: str, sense_with: Callable[[Traits], Sense], vocabulary: Vocabulary) -> Fact | None:
    """The fact with its value read as a time, if the sense that its predicate then has expects one."""
    if isinstance(fact.object, Value) and (fact.object.unit or fact.object.kind == "date"):
        return None
    if _DURATION.fullmatch(words):
        lasts = (
            vocabulary.heading(fact.predicate).timing == "duration" or "duration" in sense_with(_OF_A_DURATION).takes
        )
        spelt = vocabulary.decoded(words, "duration") if lasts else None
        return fact._replace(object=read_literal(spelt), typed=spelt) if spelt else None
    if not (_EARLY_YEAR.fullmatch(words) and int(words)):
        return None
    sense, heading = sense_with(_OF_A_YEAR), vocabulary.heading(fact.predicate)
    # Under "Start date", 0612 may be a day in June; under "Opened", -12 may be a change in a count.
    dating = (heading.about == "time" or sense.single) and "number" not in sense.takes
    if not (heading.timing == "year" or (words[0] == "-" and dating)) or sense.takes.isdisjoint(_OF_A_YEAR):
        return None
    return fact._replace(object=Value("date", spell_year(int(words))), typed=fact.typed or words)
