"""Guessed wording for a noun that the object is the value of.

>>> attributed(("roof",), "entity")
('{s} has a {o:common} roof',)
>>> attributed(("fare", "zone"), "number")
('{s} is in fare zone {o:code}',)
"""

from realize.english.kinds import is_a, kind_of_noun
from realize.english.morphology import is_plural, singular
from realize.lexicon.phrases import Words, head, is_adverb
from realize.lexicon.words import (
    AMOUNTS,
    ATTRIBUTES,
    CODES,
    MEASURES,
    PAST_MODIFIERS,
    QUOTED,
    UNCOUNTED,
    WHOLES,
    words_of,
)

# Any value can stand before one of these, where "its view is sea" is no English.
_FEATURES = words_of("""
    base body case casing chassis coat coating contract crust design dial exterior facade filling frame glaze
    grip handle hull interior keel keyboard lid lining neck neckline rind roof screen sole strap subscription
    topping upper view
""")
_SIZED_PARTS = words_of("""
    battery blade boot camera disk display garden lens mirror motor pool screen SSD tank
""")
_CONTENTS = words_of("additive allergen ingredient nutrient preservative")
_SERVICES = words_of("""
    bedding catering cladding cooling flooring glazing insulation lighting seating steering upholstery
""")
# What a subject is put in or on, be it named or numbered.
_DIVISIONS = {
    **dict.fromkeys(
        words_of("""
            aisle band bay bin block bracket category cohort lane phase quarter round row section segment
            sprint stream tier ward wave wing zone
        """),
        "in",
    ),
    **dict.fromkeys(words_of("deck plan rack shelf tariff"), "on"),
}
_PREMISES = words_of("depot factory office outlet plant shop showroom site store warehouse workshop")
_SEQUENCE = words_of("first last latest next previous")
_TIMES = words_of("""
    anniversary birthday date day deadline ETA ETD month night period season term time timestamp week year
""")
# The value of an abstract noun is a common noun too, unless that noun is one of _NAMED.
_ABSTRACT_ENDINGS = ("ance", "ence", "ency", "ing", "ism", "ity", "ment", "ness", "ship", "tion", "ure")
_NAMED = words_of("""
    abbreviation affiliation alliance bay block collection community competition constituency destination
    edition entity facility fellowship insurance locality name partnership production publication residence
    scholarship settlement sibling signature sponsorship translation ward wing yard
""")
_NAMED_KINDS = ("person", "place", "organisation", "work", "event")


def attributed(words: Words, value_kind: str) -> tuple[str, ...]:
    """Wordings, the last of which takes any value."""
    noun, phrase = head(words), " ".join(words)
    past = words[0] in PAST_MODIFIERS and len(words) > 1
    simple = noun == words[-1]  # nothing follows the noun
    if simple and not past and not is_adverb(words[0]) and (say := _with_verb(words, value_kind)):
        return say
    verb = ("were" if past else "are") if is_plural(noun) else ("was" if past else "is")
    if simple and singular(noun) not in _TIMES | CODES:
        if value_kind == "date":
            return (_occasion(words, verb),)
        if value_kind == "number" and words[0] in _SEQUENCE and noun not in MEASURES:
            return _occasion(words, verb), f"{{s}}'s {phrase} {verb} {{o}}"
    slots = _slots(noun, value_kind)
    open_ended = is_plural(noun) and noun not in WHOLES | AMOUNTS and singular(noun) not in QUOTED
    if value_kind == "entity" and open_ended:
        return f"{{s}}'s {phrase} include {slots[-1]}", f"{slots[-1]} is one of the {phrase} of {{s}}"
    return tuple(f"{{s}}'s {phrase} {verb} {slot}" for slot in slots)


def _with_verb(words: Words, value_kind: str) -> tuple[str, ...]:
    """Wordings that start from the subject, for the nouns that have one."""
    noun, phrase = words[-1], " ".join(words)
    if link := _DIVISIONS.get(noun):
        if value_kind == "number":
            return (f"{{s}} is {link} {phrase} {{o:code}}",)
        named = f"{{s}} is {link} the {'{o}' if noun in _NAMED else '{o:common}'} {phrase}"
        other = f"{{s}}'s {phrase} is {{o:common}}" if words[1:] else named
        return () if value_kind == "date" else (f"{{s}} is {link} {phrase} {{o:label,code}}", other)
    if value_kind == "number" and words[0] in ("closest", "nearest"):
        return f"{{s}}'s {phrase} is {{o:measure}} away", f"{{s}}'s {phrase} is {{o}}"
    if value_kind == "number" and noun in _SIZED_PARTS:
        return f"{{s}} has a {{o:measure}} {phrase}", f"{{s}}'s {phrase} is {{o}}"
    if value_kind not in ("entity", "text"):
        return ()
    if noun in _FEATURES and not words[1:]:
        return (f"{{s}} has a {{o:common}} {noun}",)
    if singular(phrase) in _CONTENTS:
        return ("{s} contains {o:common}",)
    if noun in _SERVICES:
        return (f"{{s}} has {{o:common}} {phrase}",)
    if noun in _PREMISES and not words[1:]:
        return f"{{s:person}} is based at the {{o}} {noun}", f"{{s}}'s {noun} is {{o}}"
    return ()


def _occasion(words: Words, verb: str) -> str:
    """The date of what the noun names: "its last appraisal was on", "its audit date is"."""
    phrase = " ".join(words)
    if words[0] == "next":
        return f"{{s}}'s {phrase} {verb} on {{o:date}}"
    if words[0] in _SEQUENCE:
        return f"{{s}}'s {phrase} {'were' if is_plural(words[-1]) else 'was'} on {{o:date}}"
    return f"{{s}}'s {phrase} date is {{o}}"


def _slots(written: str, value_kind: str) -> tuple[str, ...]:
    """How the value is written after the noun; the last way suits any."""
    noun = singular(written)
    if noun in CODES or noun == "year" or (noun.isupper() and noun.endswith(("N", "ID", "KU"))):
        return ("{o:code}",)
    if value_kind == "number" and noun not in MEASURES:
        return "{o:year,code}", "{o}"  # it may well be a year, which takes no separator
    if value_kind in ("number", "date"):
        return ("{o}",)
    if noun in QUOTED:
        return ("{o:quoted}",)
    kind = kind_of_noun(noun)
    if noun in ATTRIBUTES or noun in UNCOUNTED or kind in ("food", "organism"):
        return ("{o:common}",)
    named = noun in _NAMED | _TIMES or any(is_a(kind, each) for each in _NAMED_KINDS)
    if named or noun != written or noun.endswith(("er", "or")):
        return ("{o}",)
    return ("{o:common}",) if noun.endswith(_ABSTRACT_ENDINGS) else ("{o:adjective}", "{o}")
