"""Guessed wording for a number of things.

>>> count(("berths",)), count(("ageing", "months"))
(('{s} has {o} berths',), ('{s} has an ageing period of {o} months',))
"""

from realize.languages.english.guess.deeds import past_verb
from realize.languages.english.guess.phrases import (
    Words,
    a_or_an,
    form,
    is_past,
    is_state,
    is_uncounted,
    lemma,
    with_article,
)
from realize.languages.english.guess.words import PERIODS, RESULTS, TIME_SPENT, words_of
from realize.languages.english.headings.units import TIME_UNITS
from realize.languages.english.words.morphology import inflect, is_plural
from realize.languages.english.words.senses import sense

_BARE_PLACES = words_of("business hospital office operation orbit post power prison school space stock use")
_AREAS = frozenset({"acres", "hectares"})
# Any subject does these to what is counted. With other verbs only a person does, and a thing has it done.
_DONE_BY_ANY = words_of("concede earn gain generate lose produce raise reach receive save score sell win")
_DONE_BY_BODIES = words_of("build create deliver help make plant publish release ship")
_DONE_BY_ANIMALS = words_of("catch lay rear run sire wean")
_KEPT_BY_ANY = words_of("carry cover employ hold keep manage need offer own power require serve speak stock support")
# A person may be at either end of these: "Warnings issued".
_TWO_WAY = words_of("""
    administer allocate allow assign award bill charge deduct give grant invoice issue offer prescribe refund send show
""")
_WORKED = words_of("fishing flying opening operating remaining teaching trading training working")  # days, not periods
_LASTING = words_of("cooldown gestation grace incubation probation quarantine retention trial validity")
_ONE_OFF = ("event", "food", "text", "time")  # by sense: one has held events, and holds shares
_HARMS = words_of("affect burn damage destroy displace flood injure kill")
UNCHANGED = words_of("cut read run spread")  # participles after a plural


def count(things: Words) -> tuple[str, ...]:
    *before, last = things
    noun = " ".join(before)
    if not before and last in _AREAS | TIME_UNITS:
        return (f"{{s:thing}} {'covers' if last in _AREAS else 'lasts'} {{o}} {last}", f"{{s}} has {{o}} {last}")
    if not before and last in ("inches", "feet", "metres", "meters"):
        return (f"{{s}} measures {{o}} {last}",)
    if things[0] in TIME_UNITS and things[1:2] == ("per",) and last not in PERIODS:
        return (f"{{s}}'s figure for {' '.join(things)} is {{o}}",)  # "minutes per goal"
    if len(before) == 1 and last in ("minutes", "seconds") and lemma(noun):
        return (f"{{s}} has {a_or_an(noun)} time of {{o}} {last}",)  # "steep minutes"
    lasts = not _LASTING.isdisjoint(before[-1:]) or (len(before) == 1 and form(noun) == "ing" and noun not in _WORKED)
    if lasts and last in TIME_UNITS - {"hours"}:
        return (f"{{s}} has {a_or_an(noun)} period of {{o}} {last}",)  # "ageing months"
    if things[0] in TIME_UNITS and things[1:3] in (("in", "current"), ("with", "current"), ("at", "current")):
        return (f"{{s}} has spent {{o}} {things[0]} {things[1]} the {' '.join(things[2:])}",)
    if things[0] in TIME_UNITS and things[1:3] == ("since", "last") and things[3:] and not is_past(last):
        return (f"{{s}}'s {' '.join(things[2:])} was {{o}} {things[0]} ago",)
    if len(things) == 3 and things[0] in TIME_UNITS and things[1] in ("at", "in", "on", "with") and sense(last):
        the = "" if is_uncounted(last) or is_plural(last) or last in _BARE_PLACES else "the "
        return (f"{{s}} has spent {{o}} {things[0]} {things[1]} {the}{last}",)
    if noun in TIME_UNITS and last in ("active", "dormant", "empty", "idle", "inactive", "missing", "open", "vacant"):
        return (f"{{s}} has been {last} for {{o}} {noun}",)
    if things[2:] and things[-2] in ("with", "without"):
        return (f"{{s}} has {{o}} {' '.join(before)} {with_article((last,))}",)
    if not before or not (is_past(last) or last in UNCHANGED):
        return (f"{{s}} has {{o}} {' '.join(things)}",)
    verb = lemma(last)
    if noun == "times":
        return (f"{{s:person}} has {last} {{o}} times",) * (verb in ("play", "win")) + (
            f"{{s}} has been {last} {{o}} times",
        )
    if noun == "grades" and verb in ("cover", "offer", "serve", "teach"):
        return (f"{{s}} {inflect(verb, 'present')} {noun} {{o}}",)
    if noun in ("kilometers", "kilometres", "miles") and verb in ("drive", "ride"):
        return f"{{s:person}} has {last} {{o}} {noun}", f"{{s}} has been {last} {{o}} {noun}"
    if verb in _HARMS:  # a fire does the harm, and a town suffers it
        return f"{{s:event}} {inflect(verb, 'past')} {{o}} {noun}", f"{{s}} had {{o}} {noun} {last}"
    if verb in ("fail", "pass") and noun in ("checks", "exams", "inspections", "tests"):
        return (f"{{s}} {last} {{o}} {noun}",)
    if noun in ("files", "lines") and verb in ("add", "change", "delete", "modify", "remove"):
        return f"{{s:=request|commit|patch|pr}} {last} {{o}} {noun}", f"{{s}} has had {{o}} {noun} {last}"
    if verb == "work" and sense(before[-1]) in ("company", "organisation"):
        return (f"{{s}} has worked for {{o}} {noun}",)
    if noun == "numbers":
        return (f"the number {last} for {{s}} is {{o}}",)
    if (noun, verb) == ("lives", "lose"):
        return ("{s} had a death toll of {o}",)
    if noun in TIME_UNITS and verb == "take":
        return f"{{s:person}} has taken {{o}} {noun}", f"{{s}} took {{o}} {noun}"
    if noun in TIME_UNITS and verb not in TIME_SPENT:
        lived = (f"{{s:person}} has {last} for {{o}} {noun}",) * (
            not is_state(verb) or verb in ("coach", "drive", "play", "serve", "teach", "train")
        )
        year = (f"{{s}} {past_verb(last)} in {{o:year}}",) * (noun == "years")  # "Years made: 1984"
        return *year, *lived * (verb not in ("employ", "marry", "retire")), f"{{s}} has been {last} for {{o}} {noun}"
    if verb in _KEPT_BY_ANY and not (verb in ("cover", "hold", "serve") and sense(before[-1]) in _ONE_OFF):
        return tuple(f"{{s}} {inflect(verb, 'present')} {slot} {noun}" for slot in ("{o:money} in", "{o}"))
    active, passive = f"has {last} {{o}} {noun}", f"{{s}} has {{o}} {noun} {last}"
    if verb in _DONE_BY_ANY | _KEPT_BY_ANY:
        return f"{{s}} has {last} {{o:measure}} of {noun}", f"{{s}} {active}"
    # A unit may be the size of each: "Needles used: 4 mm".
    own_unit = f"the {noun} {last} for {{s}} are {{o:measure}}"
    if verb == "make" and sense(before[-1]) not in ("product", "vehicle"):
        own_unit = f"{{s}} has made {{o:money}} of {noun}"
    if verb == "use" and noun not in TIME_UNITS:
        return own_unit, f"{{s:person}} {active}", f"{{s}} used {{o}} {noun}"
    if last == "born":
        return f"{{s:animal}} has had {{o}} {noun}", f"{{s}} has had {{o}} {noun} born"
    doers = ("person", "team", *["organisation"] * (verb in _DONE_BY_BODIES), *["animal"] * (verb in _DONE_BY_ANIMALS))
    if verb in _TWO_WAY or (noun in TIME_UNITS and verb in RESULTS - {"log"} | {"owe"}):
        doers = ()
    if verb not in RESULTS | {"allow", "include", "owe"}:
        passive = f"{{s}} has had {{o}} {noun} {last}"
    return own_unit, *(f"{{s:{kind}}} {active}" for kind in doers), passive
