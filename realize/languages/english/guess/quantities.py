"""Guessed wording for a noun phrase whose object is a number.

>>> quantity(("number", "of", "berth"), ""), quantity(("deck", "width"), "m"), quantity(("objects", "held"), "")[-1]
(('{s} has {o} berths',), ('{s} has a deck width of {o}',), '{s} holds {o} objects')
"""

import re

from realize.languages.english.guess.amounts import DESTINATIONS, RATES, amounts
from realize.languages.english.guess.counts import UNCHANGED, count
from realize.languages.english.guess.phrases import (
    LINKS,
    Words,
    a_or_an,
    head,
    head_index,
    is_adjective,
    is_measure,
    is_noun,
    is_past,
    is_uncounted,
)
from realize.languages.english.guess.words import AMOUNTS, HERDS, PAST_MODIFIERS, WHOLES, phrases_of, words_of
from realize.languages.english.headings.units import MAGNITUDES, TIME_UNITS, as_unit
from realize.languages.english.words.morphology import is_plural, look_up, plural
from realize.languages.english.words.senses import sense

_LIMITS = frozenset({"average", "maximum", "minimum"})
_SPARE = words_of("active available away due free left missing open outstanding remaining")  # "has 3 days left"
_SO_FAR = phrases_of("in_total overall so_far this_season this_year to_date year-to-date")
# Plurals whose number is a value, and no count.
_UNCOUNTED = words_of("""
    ages averages depths heights lengths levels needs prices rates ratios requirements scores sizes speeds temperatures
    values weights widths
""")
# Measures that take no article: "has revenue of", "has 12 hours of overtime".
_MASSES = words_of("""
    capex cashback compensation credit debt depreciation equity expenditure funding inflation opex pay postage
    production remuneration revenue spending tax tuition wealth
""")
_BILLED = words_of("charges dues repayments")
_RECURRING = words_of("annual daily monthly quarterly service total weekly yearly")
_STOCKS = words_of("airtime downtime floorspace headroom legroom memory overtime screentime")


def counted(words: Words) -> Words:
    """What `numberOfX`, `xCount`, `totalXs` or a bare plural counts, in the plural, if anything."""
    if words[1:] and words[0] == "total" and words[1] not in _BILLED:
        words = words[1:]
    if words[2:] and words[0] in ("number", "count") and words[1] == "of":
        things = words[2:]
    elif words[1:] and words[0] in ("number", "count") and is_plural(words[-1]) and not LINKS.intersection(words):
        things = words[1:]
    elif words[1:] and words[-1] == "count":
        things = words[:-1]
    else:
        end = next((len(words) - len(tail) for tail in _SO_FAR if words[-len(tail) :] == tail), len(words)) or None
        noun = words[-2] if words[1:] and (is_past(words[-1]) or words[-1] in _SPARE | UNCHANGED) else head(words[:end])
        sums = noun in AMOUNTS | _UNCOUNTED or (sense(noun) == "measure" and is_uncounted(noun) and noun != "credits")
        sums = sums or _is_bulk(noun, words)
        is_count = (is_plural(noun) or noun in HERDS) and not sums and words[-1] not in WHOLES - {"hours", "terms"}
        return words if is_count and words[0] not in _LIMITS else ()
    if is_past(things[-1]) or things[-1] in _SPARE:
        return things
    if things[-1] in HERDS:
        return things
    countable = is_noun(head(things)) and not is_past(things[0])
    return tuple(plural(" ".join(things)).split()) if countable or is_plural(head(things)) else ()


def _is_bulk(noun: str, words: Words) -> bool:
    """Whether a plural's number is an amount or a reading: "monthly charges", "sulphates", "trestbps"."""
    if noun in _BILLED:
        return words[0] in _RECURRING
    if noun in ("fats", "solids", "sugars"):
        return True
    if not look_up(noun):
        return bool(re.search("[^aeiouy]{4}s$", noun))
    return noun.endswith(("ates", "ides", "ines", "anes", "ites")) and sense(noun) == "substance"


def quantity(words: Words, unit: str) -> tuple[str, ...]:
    """Wordings for a number that counts or measures something, if this one does."""
    if words[1:] in (("late",), ("early",), ("old",), ("overdue",)) and is_plural(words[0]):
        return (f"{{s}} is {{o}} {' '.join(words)}",)
    if words[:2] == ("percentage", "of") and words[2:]:
        return (_share(words[2:]),)
    if words[0] in TIME_UNITS and words[1:2] in (("a",), ("an",), ("as",)) and sense(words[-1]) in ("person", "role"):
        role = " ".join(word for word in words[1:] if word not in ("a", "an", "as"))
        return (f"{{s}} has spent {{o}} {words[0]} as {a_or_an(role)}",)
    if unit in ("", *MAGNITUDES) and (things := counted(words)):
        # A number that brings its own unit counts nothing: not "has 30 days returns".
        bare = things == words and not unit and is_plural(words[-1]) and head(words) == words[-1]
        own_unit = (*amounts(words, unit), f"{{s}}'s {' '.join(words)} are {{o:measure}}") if bare else ()
        return *(wording for wording in own_unit if "{o}" not in wording), *count(things)
    if wording := _measure(words, unit):
        limited = wording.endswith(f"{{o}} {' '.join(words[1:])}") and words[0] in _LIMITS
        own_unit = (f"{{s}} has {' '.join(words)} of {{o:measure}}",) * limited  # "maximum winds" are not counted
        return *_way_to(words), *own_unit, wording
    return (*way, f"{{s}}'s {' '.join(words)} is {{o}}") if (way := _way_to(words)) else ()


def _share(whole: Words) -> str:
    """The wording of "% complete", "% women" or "% of homes with a garden"."""
    phrase = " ".join(whole)
    if (not whole[1:] and is_plural(phrase)) or sense(phrase) in ("substance", "food"):
        return f"{{s}} has {{o}}% {phrase}"
    if phrase in RATES:
        return f"{{s}} has {a_or_an(phrase)} rate of {{o}}%"
    if not any(is_noun(word) and not is_adjective(word) for word in whole):
        return f"{{s}} is {{o}}% {phrase}"
    return f"{{s}}'s share of {phrase} is {{o}}%"


def _way_to(words: Words) -> tuple[str, ...]:
    """Wordings for how far off a place is: "distance to the beach", "station distance", "walk to town"."""
    if words[1:] and words[-1] == "distance" and words[-2] in DESTINATIONS:
        words = ("distance", "to", "the", *words[:-1])
    if len(words) < 3 or words[1] not in ("to", "from"):
        return ()
    goal = " ".join(("the", *words[2:]) if words[2] in ("closest", "nearest") else words[2:])
    if not goal.startswith("the ") and goal.islower() and sense(words[-1]) not in ("place", "structure", "settlement"):
        return ()  # "distance to go"
    if not goal.startswith("the ") and words[3:] and goal.islower() and not is_uncounted(words[-1]):
        goal = f"the {goal}"
    if words[0] in ("drive", "walk"):
        return (f"{{s}} is a {{o:measure}} {words[0]} from {goal}",)
    return (f"{{s}} is {{o:measure}} from {goal}",) if words[0] == "distance" else ()


def _measure(words: Words, unit: str) -> str:
    noun, phrase, at = head(words), " ".join(words), head_index(words) + 1
    if words[0] in _LIMITS and is_plural(noun) and unit in ("", *MAGNITUDES) and not is_measure(noun):
        return f"{{s}} has {a_or_an(words[0])} of {{o}} {' '.join(words[1:])}"
    if words[1:2] == ("per",) and as_unit(words[0]) and not unit:
        return f"{{s}} has {{o}} {phrase}"  # "kcal per portion"
    if is_plural(noun) and noun not in _BILLED and _is_bulk(noun, words):
        return f"{{s}}'s figure for {phrase} is {{o}}" if not unit else ""
    if noun in AMOUNTS | _BILLED or noun in _MASSES or (is_measure(noun) and is_plural(noun)):
        if words[at : at + 1] == ("per",):
            return f"{{s}} has {' '.join(words[:at])} of {{o}} {' '.join(words[at:])}"
        if at == len(words) and words[0] not in PAST_MODIFIERS:
            # "a total debt of", but "debt of"
            return f"{{s}} has {a_or_an(phrase) if words[0] in _LIMITS and noun in _MASSES else phrase} of {{o}}"
        return ""
    if noun in _STOCKS and at == len(words) and words[0] not in _LIMITS:
        return ""  # "has 12 hours of overtime"
    if is_measure(noun) and words[0] not in PAST_MODIFIERS:
        if at == len(words):
            return f"{{s}} has {a_or_an(phrase)} of {{o}}"
        if words[at] in ("per", "above", "below") or (words[at + 1 : at + 2] and words[at + 1].isdigit()):
            return f"{{s}} has {a_or_an(' '.join(words[:at]))} of {{o}} {' '.join(words[at:])}"
    if unit != "%" or not is_plural(noun) or at != len(words):
        return ""
    is_part = sense(noun) in ("food", "person", "role", "substance")  # "has 40% women", but not "has 34% votes"
    return f"{{s}} has {{o}} {phrase}" if is_part else f"{{s}}'s figure for {phrase} is {{o}}"
