"""Guessed wording for a noun phrase whose object is a number.

>>> quantity(("number", "of", "berth"), ""), quantity(("deck", "width"), "m"), quantity(("objects", "held"), "")
(('{s} has {o} berths',), ('{s} has a deck width of {o}',), ('{s} holds {o} objects',))
"""

from realize.english.kinds import sense
from realize.english.morphology import inflect, is_plural, plural
from realize.lexicon.amounts import DESTINATIONS, amounts
from realize.lexicon.phrases import (
    Words,
    a_or_an,
    head,
    head_index,
    is_adjective,
    is_measure,
    is_noun,
    is_past,
    is_state,
    is_uncounted,
    lemma,
)
from realize.lexicon.units import MAGNITUDES, TIME_UNITS, as_unit
from realize.lexicon.words import AMOUNTS, PAST_MODIFIERS, WHOLES, words_of

_LIMITS = frozenset({"average", "maximum", "minimum"})
_SPARE = frozenset({"available", "free", "left", "open", "outstanding", "remaining"})  # "has 3 days left"
_SO_FAR = (
    ("so", "far"),
    ("to", "date"),
    ("in", "total"),
    ("overall",),
    ("this", "year"),
    ("this", "season"),
    ("year-to-date",),
)
_UNCHANGED = frozenset({"read", "run"})  # participles after a plural
# never counted.
_UNCOUNTED = words_of("""
    ages heights lengths needs prices requirements sizes temperatures weights widths
""")
# Measures that take no article: "has revenue of", "has 12 hours of overtime".
_MASSES = words_of("""
    capex cashback compensation credit debt depreciation equity expenditure funding inflation opex pay postage
    production remuneration revenue spending tax tuition wealth
""")
_STOCKS = words_of("airtime downtime floorspace headroom legroom memory overtime screentime")
_HERDS = words_of(
    "aircraft cattle crew deer fish livestock offspring personnel sheep species staff"
)  # plural as they are
_BARE_PLACES = words_of("business hospital office operation orbit post power prison school space stock use")
_AREAS = frozenset({"acres", "hectares"})
# Any subject does these to what is counted. With other verbs only a person does, and a thing has it done.
_DONE_BY_ANY = words_of("""
    build concede create deliver earn gain generate help issue lose make plant produce publish raise receive release
    save score sell ship win
""")
_KEPT_BY_ANY = words_of("cover employ hold manage need offer own power require serve speak support")


def counted(words: Words) -> Words:
    """What `numberOfX`, `xCount`, `totalXs` or a bare plural counts, in the plural, if anything."""
    if words[1:] and words[0] == "total":
        words = words[1:]
    if words[2:] and words[0] in ("number", "count") and words[1] == "of":
        things = words[2:]
    elif words[1:] and words[-1] == "count":
        things = words[:-1]
    else:
        end = next((len(words) - len(tail) for tail in _SO_FAR if words[-len(tail) :] == tail), len(words)) or None
        noun = (
            words[-2] if words[1:] and (is_past(words[-1]) or words[-1] in _SPARE | _UNCHANGED) else head(words[:end])
        )
        sums = noun in AMOUNTS | _UNCOUNTED or (sense(noun) == "measure" and is_uncounted(noun) and noun != "credits")
        is_count = (is_plural(noun) or noun in _HERDS) and not sums and words[-1] not in WHOLES - {"hours", "terms"}
        return words if is_count and words[0] not in _LIMITS else ()
    if is_past(things[-1]) or things[-1] in _SPARE:
        return things
    if things[-1] in _HERDS:
        return things
    countable = is_noun(head(things)) and not is_past(things[0])
    return tuple(plural(" ".join(things)).split()) if countable or is_plural(head(things)) else ()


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
        return *(wording for wording in own_unit if "{o}" not in wording), *_count(things)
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


def _count(things: Words) -> tuple[str, ...]:
    *before, last = things
    noun = " ".join(before)
    if not before and last in _AREAS | TIME_UNITS:
        return (f"{{s:thing}} {'covers' if last in _AREAS else 'lasts'} {{o}} {last}", f"{{s}} has {{o}} {last}")
    if len(before) == 1 and last in ("minutes", "seconds") and lemma(noun):
        return (f"{{s}} has {a_or_an(noun)} time of {{o}} {last}",)  # "steep minutes"
    if things[0] in TIME_UNITS and things[1:3] == ("since", "last") and things[3:] and not is_past(last):
        return (f"{{s}}'s {' '.join(things[2:])} was {{o}} {things[0]} ago",)
    if len(things) == 3 and things[0] in TIME_UNITS and things[1] in ("at", "in", "on", "with") and sense(last):
        the = "" if is_uncounted(last) or is_plural(last) or last in _BARE_PLACES else "the "
        return (f"{{s}} has spent {{o}} {things[0]} {things[1]} {the}{last}",)
    if not before or not (is_past(last) or last in _UNCHANGED):
        return (f"{{s}} has {{o}} {' '.join(things)}",)
    verb = lemma(last)
    if noun == "times":
        return (f"{{s:person}} has {last} {{o}} times",) * (verb in ("play", "win")) + (
            f"{{s}} has been {last} {{o}} times",
        )
    if noun in TIME_UNITS and verb not in ("spend", "log", "lose", "work"):
        lived = (f"{{s:person}} has {last} for {{o}} {noun}",) * (
            not is_state(verb) or verb in ("play", "serve", "train")
        )
        return *lived * (verb not in ("employ", "marry", "retire")), f"{{s}} has been {last} for {{o}} {noun}"
    if verb in _KEPT_BY_ANY and not (verb in ("hold", "serve") and sense(before[-1]) in ("event", "food")):
        return (f"{{s}} {inflect(verb, 'present')} {{o}} {noun}",)
    active = f"has {last} {{o}} {noun}"
    if verb in _DONE_BY_ANY | _KEPT_BY_ANY or (noun in TIME_UNITS and verb == "work"):
        return f"{{s}} has {last} {{o:measure}} of {noun}", f"{{s}} {active}"
    own_unit = f"{{s}} has {{o:measure}} of {noun} {last}"
    return own_unit, f"{{s:person}} {active}", f"{{s:team}} {active}", f"{{s}} has {{o}} {noun} {last}"


def _measure(words: Words, unit: str) -> str:
    noun, phrase, at = head(words), " ".join(words), head_index(words) + 1
    if words[0] in _LIMITS and is_plural(noun) and unit in ("", *MAGNITUDES) and not is_measure(noun):
        return f"{{s}} has {a_or_an(words[0])} of {{o}} {' '.join(words[1:])}"
    if words[1:2] == ("per",) and as_unit(words[0]) and not unit:
        return f"{{s}} has {{o}} {phrase}"  # "kcal per portion"
    if noun in AMOUNTS or noun in _MASSES or (is_measure(noun) and is_plural(noun)):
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
    return f"{{s}} has {{o}} {phrase}" if unit == "%" and is_plural(noun) and at == len(words) else ""
