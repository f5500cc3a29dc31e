"""Guessed wording for a number of things.

>>> count(("berths",)), count(("ageing", "months"))
(('{s} has {o} berths',), ('{s} has an ageing period of {o} months',))
"""

from realize.english.kinds import sense
from realize.english.morphology import inflect, is_plural
from realize.lexicon.phrases import Words, a_or_an, form, is_past, is_state, is_uncounted, lemma, with_article
from realize.lexicon.units import TIME_UNITS
from realize.lexicon.words import PERIODS, words_of

_BARE_PLACES = words_of("business hospital office operation orbit post power prison school space stock use")
_AREAS = frozenset({"acres", "hectares"})
# Any subject does these to what is counted. With other verbs only a person does, and a thing has it done.
_DONE_BY_ANY = words_of("""
    build concede create deliver earn gain generate help issue lose make plant produce publish raise receive release
    save score sell ship win
""")
_KEPT_BY_ANY = words_of("cover employ hold manage need offer own power require serve speak support")
_WORKED = words_of("fishing flying opening operating remaining teaching trading training working")  # days, not periods
_HARMS = words_of("burn damage destroy displace flood injure kill")
UNCHANGED = frozenset({"read", "run"})  # participles after a plural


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
    if len(before) == 1 and last in TIME_UNITS - {"hours"} and form(noun) == "ing" and noun not in _WORKED:
        return (f"{{s}} has {a_or_an(noun)} period of {{o}} {last}",)  # "ageing months"
    if things[0] in TIME_UNITS and things[1:3] in (("in", "current"), ("with", "current"), ("at", "current")):
        return (f"{{s}} has spent {{o}} {things[0]} {things[1]} the {' '.join(things[2:])}",)
    if things[0] in TIME_UNITS and things[1:3] == ("since", "last") and things[3:] and not is_past(last):
        return (f"{{s}}'s {' '.join(things[2:])} was {{o}} {things[0]} ago",)
    if len(things) == 3 and things[0] in TIME_UNITS and things[1] in ("at", "in", "on", "with") and sense(last):
        the = "" if is_uncounted(last) or is_plural(last) or last in _BARE_PLACES else "the "
        return (f"{{s}} has spent {{o}} {things[0]} {things[1]} {the}{last}",)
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
    if verb == "work" and sense(before[-1]) in ("company", "organisation"):
        return (f"{{s}} has worked for {{o}} {noun}",)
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
