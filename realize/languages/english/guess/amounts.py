"""Guessed wording for a sum, a duration or a measure under a noun that is itself no measure.

Such a heading names what is measured and leaves out the measure, so "its X is" would equate a thing with a number.

>>> amounts(("annual", "sunshine"), "")[1], amounts(("lambing",), "%")
('{s} has {o:duration} of annual sunshine', ('{s} has a lambing rate of {o}',))
"""

from realize.languages.english.grammar.date_words import MONTHS
from realize.languages.english.guess.phrases import Words, a_or_an, be, head_index, is_adjective, is_noun, is_uncounted
from realize.languages.english.guess.words import CODES, PAST_MODIFIERS, words_of
from realize.languages.english.headings.units import TIME_UNITS
from realize.languages.english.words.morphology import is_plural, singular
from realize.languages.english.words.senses import is_a, listed_kind, sense

# A sum under one of these is its price. Under "food" or "equipment" it may as well be takings or a value.
_BOUGHT = words_of("""
    accommodation admission breakfast cabin cleaning corkage coffee delivery dinner entry guide hire insurance lesson
    licence license lunch meal membership menu parking pass permit pint pitch postage registration rental room session
    shipping single subscription ticket tour transfer
""")
_PAYERS = words_of("adult child concession family member non-member pensioner student")
_SUMS = words_of("""
    award cap ceiling claim donation gift loan mortgage offer order principal prize quote scholarship target
""")
# A percentage of one of these is a rate, whichever sense the dictionary has first.
RATES = words_of("""
    absence acceptance adoption approval attrition birth bounce cancellation click click-through completion conversion
    crime death default defect dropout employment engagement error failure fill germination graduation hit interest
    literacy obesity on-time open pass positivity poverty recycling recovery rejection response satisfaction strike
    success survival unemployment vacancy vaccination win
""")
_PERIODS = words_of("cooling-off grace incubation notice probation quarantine withdrawal")
_SPENT = words_of("downtime exercise experience leave overtime practice service sleep storage training work")
_STEPS = words_of("assembly bake boil cook cure mash rest rise setup simmer soak steep")
_ENDURING = words_of("battery lease licence license permit session tour trial visa")
# One is some way from these. A garden or a coastline has a size instead.
DESTINATIONS = words_of("airport beach center centre coast hospital motorway sea station supermarket")
_AMENITIES = words_of("cafe pharmacy pub school shop town village")
_FAR = ("km", "kilometres", "kilometers", "mi", "miles")
_BULK = (*_FAR, "acres", "ha", "hectares", "tonnes")  # too much to be the size of each: "Pistes (km)"
_WEATHER = words_of("daylight rain snow sunshine wind")
_PACES = ("mpg", "km/l", "rpm")
_CONCRETE = ("product", "structure", "place", "substance", "organism")
_MASS_ACRONYMS = words_of("CO2 EBITDA GST RAM VAT VRAM")


def amounts(words: Words, unit: str) -> tuple[str, ...]:
    """Wordings, mostly for one sort of number each. A plain number may meet none of them."""
    at = head_index(words) + 1
    noun, phrase, rest = words[at - 1], " ".join(words[:at]), "".join(f" {word}" for word in words[at:])
    if not is_noun(noun) or words[0] in (*PAST_MODIFIERS, "closest", "nearest") or noun in CODES:
        return ()
    if words[1:] and words[0].endswith("est") and is_adjective(words[0]):  # "its biggest fish is 4 lb"
        return ()
    if words[:2] == ("percentage", "of") or (rest and words[at] != "per"):
        return ()
    if unit == "%" and not rest and (percentage := _percentage(noun, phrase)):
        return (percentage,)
    if unit in _PACES and not rest and _is_concrete(noun):
        return (f"{{s}}'s {phrase} figure is {{o}}",)  # "highway mpg"
    if noun in _MASS_ACRONYMS:
        return f"{{s}} has {phrase} of {{o:money}}{rest}", f"{{s}} has {{o:measure}} of {phrase}{rest}"
    if unit in _FAR and not words[1:] and noun in _AMENITIES:
        return (f"{{s}} is {{o}} from {a_or_an(noun)}",)
    if unit in _BULK and is_plural(noun) and not rest:
        return (f"{{s}} has {{o}} of {phrase}",)
    if noun in MONTHS or (words[1:] and noun.isdecimal()):
        return (f"{{s}}'s figure for {phrase} is {{o}}{rest}",)
    if unit in TIME_UNITS:  # a range is then a duration too
        return (_duration(noun, phrase).replace(":duration", "") + rest,)
    say = _sum(words[:at]), _duration(noun, phrase), _measured(noun, phrase), _figure(noun, phrase)
    return tuple(wording + rest for wording in say if wording)


def _percentage(noun: str, phrase: str) -> str:
    if noun in RATES or (sense(noun) in ("activity", "") and noun.endswith("ing")):
        return f"{{s}} has {a_or_an(phrase)} rate of {{o}}"
    if noun.isupper() and len(noun) == 2:
        return f"{{s}}'s {phrase} figure is {{o}}"
    if is_uncounted(noun) or is_plural(noun) or sense(noun) in ("attribute", "abstract"):
        return ""
    return f"{{s}}'s {phrase} figure is {{o}}"  # an exam is not 60%


def _sum(words: Words) -> str:
    noun, phrase = words[-1], " ".join(words)
    if singular(phrase) in _PAYERS:
        return f"{{s}}'s {singular(phrase)} price is {{o:money}}"
    if singular(noun) in _BOUGHT:
        return f"{{s}}'s {phrase} {'cost' if is_plural(noun) else 'costs'} {{o:money}}"
    if noun in ("cash", "money"):
        return f"{{s}} has {{o:money}} in {phrase}"
    if singular(noun) in _SUMS or noun.isupper() or sense(noun) == "measure":
        return f"{{s}} has {phrase if is_plural(noun) else a_or_an(phrase)} of {{o:money}}"
    if _is_concrete(noun) or sense(noun) in ("activity", "event", "person", "role"):
        return f"{{s}}'s figure for {phrase} is {{o:money}}"
    return f"{{s}}'s {phrase} {be(noun)} {{o:money}}"


def _duration(noun: str, phrase: str) -> str:
    if noun in _PERIODS:
        return f"{{s}} has {a_or_an(phrase)} period of {{o:duration}}"
    if noun in _ENDURING:
        return f"{{s}}'s {phrase} lasts {{o:duration}}"
    if noun in _SPENT or (is_uncounted(noun) and sense(noun) in ("abstract", "substance", "body")):
        return f"{{s}} has {{o:duration}} of {phrase}"
    if (sense(noun) == "activity" and not is_plural(noun)) or phrase in _STEPS:
        return f"{{s}} has {a_or_an(phrase)} time of {{o:duration}}"
    return f"{{s}}'s {phrase} {be(noun)} {{o:duration}}"


def _measured(noun: str, phrase: str) -> str:
    if noun in RATES:
        return f"{{s}} has {a_or_an(phrase)} rate of {{o:measure}}"
    if noun in _PERIODS:
        return f"{{s}} has {a_or_an(phrase)} period of {{o:measure}}"
    if noun in _BOUGHT:
        return ""  # it may be a range of prices or of days
    if noun in DESTINATIONS and phrase in (noun, f"city {noun}", f"town {noun}", f"train {noun}", f"railway {noun}"):
        return f"{{s}} is {{o:measure}} from the {phrase}"
    meaning = sense(noun)
    mass = is_uncounted(noun) and not is_plural(noun) and noun.islower() and meaning != "attribute"
    mass = mass and not phrase.startswith(("maximum ", "minimum "))
    if mass or meaning in ("food", "substance"):
        return f"{{s}} has {{o:measure}} of {phrase}"
    if meaning in ("person", "role") and not is_plural(noun):  # no swimmer is 50 m
        return f'{{s}} has {{o:measure}} listed under "{phrase}"'
    if is_plural(noun) or meaning in ("person", "role", "event", "time", "code", "text") or noun.istitle():
        return ""
    return "" if is_adjective(noun) and not meaning else f"{{s}} has {a_or_an(phrase)} of {{o:measure}}"


def _figure(noun: str, phrase: str) -> str:
    """For a plain number, of which the heading does not say whether it counts, weighs or rates."""
    stuff = is_uncounted(noun) and sense(noun) in ("substance", "food", "activity", "structure", "product")
    return f"{{s}}'s figure for {phrase} is {{o}}" if stuff or noun in _WEATHER else ""


def _is_concrete(noun: str) -> bool:
    return any(is_a(listed_kind(singular(noun)), kind) for kind in _CONCRETE)
