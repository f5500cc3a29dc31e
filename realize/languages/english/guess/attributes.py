"""Guessed wording for a noun that the object is the value of.

>>> attributed(("roof",), "entity")[-1]
'{s} has a {o:common} roof'
>>> attributed(("fare", "zone"), "number")
('{s} is in fare zone {o:code}',)
"""

from realize.languages.english.guess.amounts import amounts
from realize.languages.english.guess.phrases import Words, be, head, is_adverb, is_measure, is_uncounted
from realize.languages.english.guess.words import AMOUNTS, ATTRIBUTES, CODES, PAST_MODIFIERS, QUOTED, WHOLES, words_of
from realize.languages.english.words.morphology import is_plural, plural, singular
from realize.languages.english.words.senses import is_named, kind_of_noun, sense

# Any value can stand before one of these, where "its view is sea" is no English.
_FEATURES = words_of("""
    base body case casing chassis coat coating contract crust design dial exterior facade filling frame glaze
    grip handle hull interior keel keyboard lid lining neck neckline rind roof screen sole strap subscription
    topping upper view
""")
_SIZED_PARTS = words_of("""
    battery blade boot camera disk display garden hook lens mirror motor needle pan pool screen SSD tank thread tin
    wheel
""")
_CONTENTS = words_of("additive allergen ingredient nutrient preservative")
_SERVICES = words_of("""
    bedding catering cladding cooling flooring glazing insulation lighting seating steering upholstery
""")
_SUPPLIED = words_of("bedding case catering")  # as often "included" or "provided" as of some kind
# What a subject is put in or on, be it named or numbered.
_DIVISIONS = {
    **dict.fromkeys(
        words_of("""
            aisle band bay bin block bracket category cohort lane phase round row section segment
            sprint stream tier ward wave wing zone
        """),
        "in",
    ),
    **dict.fromkeys(words_of("deck plan rack shelf tariff"), "on"),
}
# "Has a metallic lustre" is English, and "has a closed status" is not.
_NOT_HAD = words_of("""
    aim availability basis binding breed category cause class classification condition cuisine direction eligibility
    facing fate function gender genre genus going grade handedness hardiness kind language level make medium method
    mode nationality occupation origin outcome phase position profession purpose rank rarity reason religion result
    role sex sort species stage status subject topic type use variety verdict
""")
# Parts of a thing, though the dictionary has them as things in their own right.
_FITTINGS = words_of("""
    balcony bathroom ceiling door floor flower garage garden kitchen pool terrace tyre view wall wheel window
""")
_BUILT_OF = words_of("ceilings floors walls windows worktops")  # "its walls are brick"
_DEGREES = words_of("quality risk")  # "has a low flood risk"
# Uncounted, but not once described: "has a metallic lustre".
_ONE_OF_A_KIND = words_of("""
    ambiance ambience color colour flavor flavour fragrance luster lustre nature rhythm risk strategy
    transmission
""")
_NUTRIENTS = words_of("caffeine cholesterol fiber sodium tannin")  # no adjective but a level goes with these
_APPOINTED = words_of("""
    arrival assembly breakfast briefing ceremony check-in check-out checkout curfew departure dinner drop-off kick-off
    kickoff lunch meeting pick-up pickup rehearsal start sunrise sunset
""")
_AT_A_TIME = {
    "start": "{s} starts at {o:time}",
    "end": "{s} ends at {o:time}",
    "doors": "{s} opens its doors at {o:time}",
}
# described more than named.
_ARRANGED = words_of("""
    bills licence license list menu notice permit policy service warranty
""")
_NAMING = words_of("band book company film music organisation person role school settlement team text work")  # by sense
_THINGS = words_of("event place product structure")  # by sense
_PREMISES = words_of("depot factory office outlet plant shop showroom site store warehouse workshop")
_SEQUENCE = words_of("first last latest next previous")
_TIMES = words_of("""
    anniversary birthday date day deadline ETA ETD month night period season term time timestamp week year
""")
# The value of an abstract noun is a common noun too, unless that noun is one of _NAMED.
_ABSTRACT_ENDINGS = ("ance", "ence", "ency", "ing", "ism", "ity", "ment", "ness", "ship", "tion", "ure")
_NAMED = words_of("""
    abbreviation affiliation alias alliance bay block breed collection community competition constituency destination
    font genus hit keyword label make nickname origin pseudonym typeface variety
    edition entity facility fellowship insurance locality name partnership production publication residence
    scholarship settlement sibling signature sponsorship translation ward wing yard
""")
_DESCRIBING = words_of("activity animal attribute food illness measure part plant substance")  # by sense


def attributed(words: Words, value_kind: str, unit: str = "") -> tuple[str, ...]:
    """Wordings, the last of which takes any value."""
    noun, phrase = head(words), " ".join(words)
    past = words[0] in PAST_MODIFIERS and len(words) > 1
    simple = noun == words[-1]  # nothing follows the noun
    plain = simple and not past and not is_adverb(words[0]) and not (unit and noun in _DIVISIONS)
    if plain and (say := _with_verb(words, value_kind)):
        return say
    verb = ("were" if past else "are") if be(noun) == "are" else ("was" if past else "is")
    if simple and singular(noun) not in _TIMES | CODES:
        if value_kind == "date":
            return (_occasion(words, verb),)
        if value_kind == "number" and words[0] in _SEQUENCE and not is_measure(noun):
            return _occasion(words, verb), f"{{s}}'s {phrase} {verb} {{o}}"
    slots = _slots(noun, value_kind)
    if value_kind == "number":
        special = tuple(say for say in amounts(words, unit) if slots != ("{o:code}",) or ":money" in say)
    else:
        special = _described(words, verb) if simple and slots != ("{o:code}",) else ()
    return *special, *_owned(words, verb, slots, value_kind)


def _described(words: Words, verb: str) -> tuple[str, ...]:
    """Wordings for an adjective, or a time of day."""
    noun, phrase, meaning = words[-1], " ".join(words), sense(words[-1])
    if phrase in _AT_A_TIME:
        return (_AT_A_TIME[phrase],)
    if noun in _APPOINTED or (words[0] in ("first", "last") and meaning not in ("time", "measure") and noun != "lap"):
        return (f"{{s}}'s {phrase} {'is' if words[0] == 'last' and verb == 'is' else verb} at {{o:time}}",)
    if phrase in _NUTRIENTS:
        return (f"{{s}} has a {{o:epithet}} {noun} content",)
    if noun in _ARRANGED:
        return (f"{{s}}'s {phrase} {verb} {{o:adjective,word}}",)
    if singular(noun) in _NAMED or singular(noun) in QUOTED or meaning in _NAMING:
        return ()
    is_part = meaning == "part" or (meaning == "attribute" and not is_plural(noun)) or singular(noun) in _FITTINGS
    had = is_part and bool(words[1:]) == (noun in _DEGREES) and noun not in _NOT_HAD and words[0] not in PAST_MODIFIERS
    article = "" if is_plural(noun) or (is_uncounted(noun) and noun not in _ONE_OF_A_KIND) else "a "
    # "Its bills are included", where a noun would be one of those that they include.
    equated = (f"{{s}}'s {phrase} {verb} {{o:adjective,word}}",) * (is_plural(noun) or meaning in _THINGS)
    denied = (f"{{s}}'s {phrase} {verb} given as {{o:negative,quoted}}",) * is_plural(noun)  # "None known"
    return *(f"{{s}} has {article}{{o:epithet}} {phrase}",) * had, *equated, *denied


def _owned(words: Words, verb: str, slots: tuple[str, ...], value_kind: str) -> tuple[str, ...]:
    noun, phrase = head(words), " ".join(words)
    open_ended = is_plural(noun) and noun not in WHOLES | AMOUNTS | _BUILT_OF and singular(noun) not in QUOTED
    if value_kind == "entity" and open_ended:
        if noun in ("skills", "tools"):  # many are names
            return f"{{s}}'s {phrase} include {{o:word,common}}", f"{{s}}'s {phrase} include {{o}}"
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
        state = (f"{{s}}'s {phrase} is {{o:adjective}}",) * (noun == "phase")  # not "in the complete phase"
        return () if value_kind == "date" else (f"{{s}} is {link} {phrase} {{o:label,code}}", *state, other)
    if value_kind == "number" and words[0] in ("closest", "nearest"):
        return f"{{s}}'s {phrase} is {{o:measure}} away", f"{{s}}'s {phrase} is {{o}}"
    if value_kind == "number" and phrase in ("balcony", "chimney", "fireplace", "shower", "toilet", "wick"):
        return f"{{s}} has a {{o:measure}} {noun}", f"{{s}} has {{o}} {plural(noun)}"
    if value_kind == "number" and noun in _SIZED_PARTS:
        return f"{{s}} has a {{o:measure}} {phrase}", f"{{s}}'s {phrase} is {{o}}"
    if value_kind not in ("entity", "text"):
        return ()
    # These values cannot stand before the noun: "needs repair", "not included".
    apart = (
        f"{{s}}'s {phrase} is {{o:adjective{'' if noun in _SUPPLIED else ',negative'}}}",
        *(f"{{s}}'s {phrase} is given as {{o:{shape},quoted}}" for shape in ("negative", "clause")),
    )
    if noun in _FEATURES and not words[1:]:
        return *apart, f"{{s}} has a {{o:common}} {noun}"
    if phrase == "family history":
        return *apart, "{s}'s family history is {o:adjective,word}", "{s} has a family history of {o:common}"
    if singular(phrase) in _CONTENTS:
        return ("{s} contains {o:common}",)
    if noun in _SERVICES:
        return *apart, f"{{s}} has {{o:common}} {phrase}"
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
    meaning = sense(noun)
    if noun in CODES or meaning == "code" or noun == "year" or (noun.isupper() and noun.endswith(("N", "ID", "KU"))):
        return ("{o:code}",)
    if value_kind == "number" and not is_measure(noun) and not noun.isupper():
        return "{o:year,code}", "{o}"  # it may well be a year, which takes no separator
    if value_kind in ("number", "date") or noun in _NAMED:
        return ("{o}",)
    if noun in QUOTED or meaning == "text":
        return ("{o:quoted}",)
    if (
        noun in ATTRIBUTES
        or written in _BUILT_OF
        or (meaning in _DESCRIBING and (meaning != "activity" or noun == written))
    ):
        return ("{o:common}",)
    if meaning == "role" or is_named(kind_of_noun(noun)) or noun in _TIMES or noun.endswith(("er", "or")):
        return ("{o}",)
    if noun != written:
        return ("{o}",)
    return ("{o:word,common}" if meaning == "abstract" or noun.endswith(_ABSTRACT_ENDINGS) else "{o:adjective}", "{o}")
