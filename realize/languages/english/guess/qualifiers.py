"""What a heading says besides its predicate: a unit, a year, a remark in brackets.

>>> from realize.languages.english.headings.spelling import read_predicate
>>> qualified(Entry("area", ("{s} has an area of {o}",)), read_predicate("Area 1990 (ha)"), "number")[:2]
('area 1990', ('{s} had an area of {o} in 1990',))
"""

import re

from realize.languages.english.guess.phrases import form, is_past, lemma
from realize.languages.english.guess.words import FORECASTS, words_of
from realize.languages.english.headings.spelling import Spelling
from realize.languages.english.words.morphology import inflect, is_plural, look_up
from realize.wording.entry import Entry

_OWNED = re.compile(r"(\{s\}'s .+) (include|costs?) (\{o.*)")
_OPENING = re.compile(r"(\{s[^}]*\}) (\w+)")
_PERFECT = re.compile(r"(\{s[^}]*\}) has (\w+) (?=\{o)")  # "has scored 12" becomes "scored 12"
_RUNS_ON = re.compile(
    r"(?:per|at|out of|including|excluding|this|above|below) |to date|so far|(?:BCE?|AD|CE)$|.*years ago$"
)
_TIMES = re.compile(r"(\{s[^}]*\} has) (.+) \{o(?::number)?\} times")
_BODIES = words_of("Earth Jupiter Sun")
_SYSTEMS = words_of("board fluid gross imperial light long metric nautical short solar statute troy")
_PAST = {"is": "was", "are": "were", "has": "had"}


def qualified(entry: Entry, spelling: Spelling, value_kind: str) -> Entry:
    """The entry for a heading's words, made to say the rest of the heading too."""
    unit, remark, say = spelling.unit, spelling.remark, entry.say
    entry = entry._replace(key=f"{entry.key} {remark.lower()}".strip())
    if value_kind == "number" and not entry.values:
        entry = entry._replace(values=_few_times(say))
    if value_kind != "number" and unit and not remark:  # "minimal" is in no unit
        bare = (each.replace("{o}", "{o:adjective,word}") for each in say if "{o}" in each or "adjective" in each)
        return entry._replace(say=(*bare, *(f"{wording} ({unit})" for wording in say)), gives="", inverse="")
    if value_kind != "number":
        unit, remark = "", ", ".join(filter(None, (remark, unit)))
    elif not unit and (unit := _counted_in(remark)):
        remark = ""
    if unit == "%":
        say = tuple(re.sub(r"(\{o[^}]*\}) of (?!the |its |an? )", r"\1 ", wording) for wording in say)  # "5% fat"
    if not remark:
        return entry._replace(say=say, unit=unit or entry.unit)
    if re.fullmatch(r"\d{4}", remark) and FORECASTS.isdisjoint(spelling.words):
        say = tuple(_in_the_past(wording, f"in {remark}") or f"{wording} ({remark})" for wording in say)
    elif re.fullmatch(r"last (?:year|season|quarter|month|week)", remark):
        say = tuple(_in_the_past(wording, remark) or f"{wording} {remark}" for wording in say)
    else:
        aside = remark if _RUNS_ON.match(remark) else f"({remark})"
        if aside.startswith(("so far", "to date", "this ")):  # a running total
            say = tuple(each.replace("} costs {", "} has cost {") for each in say if "} lasts {" not in each) or say
        say = tuple(f"{wording} {aside}" for wording in say)
    return entry._replace(say=say, unit=unit or entry.unit, gives="", inverse="")


def _few_times(say: tuple[str, ...]) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Wordings for what has been done never, once or twice."""
    done = [found.groups() for found in map(_TIMES.fullmatch, say) if found]
    ways = {"0": "{} never {}", "1": "{} {} once", "2": "{} {} twice"}
    return tuple((count, tuple(way.format(*each) for each in done)) for count, way in ways.items() if done)


def _counted_in(remark: str) -> str:
    """The unit that a remark is, if it is a plural: "Capacity (people)", "Mass (Jupiter masses)"."""
    words = [word if word.removesuffix("s") in _BODIES else word.lower() for word in remark.split()]
    if not 0 < len(words) < 3 or not all(map(str.isalpha, words)) or not is_plural(last := words[-1].lower()):
        return ""
    # "Score (all judges)" and "Price (new members)" say whose number it is.
    is_unit = look_up(last) and (not words[1:] or words[0] in _BODIES | _SYSTEMS)
    return " ".join(words) if is_unit else ""


def _in_the_past(wording: str, when: str) -> str:
    """The wording as of an earlier time; nothing if it has no verb in the present."""
    if (perfect := _PERFECT.match(wording)) and is_past(perfect[2]) and perfect[2] != "been":
        return f"{perfect[1]} {inflect(lemma(perfect[2]), 'past')} {wording[perfect.end() :]} {when}"
    past, changed = re.subn(
        r"\b(is|are|has)\b", lambda verb: _PAST[verb[0]], wording.replace(" has been ", " is "), count=1
    )
    if not changed and (owned := _OWNED.fullmatch(wording)):
        past, changed = f"{owned[1]} {'included' if owned[2] == 'include' else 'cost'} {owned[3]}", 1
    if not changed and (opening := _OPENING.match(wording)) and form(opening[2]) == "present":
        past, changed = f"{opening[1]} {inflect(lemma(opening[2]), 'past')}{wording[opening.end() :]}", 1
    return f"{past} {when}" if changed else ""
