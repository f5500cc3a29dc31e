"""Where the object goes after a guessed verb, and how it is written.

>>> with_object("{s}", "is suitable for", "entity"), with_object("{s}", "was founded", "date")[0]
(('{s} is suitable for {o:common}',), '{s} was founded on {o:date}')
"""

from realize.languages.english.guess.phrases import (
    LINKS,
    Words,
    a_or_an,
    form,
    is_adjective,
    is_adverb,
    is_intransitive,
    is_measure,
    is_noun,
    is_past,
    is_state,
    is_uncounted,
    lemma,
    with_article,
)
from realize.languages.english.guess.words import AUXILIARIES, MODALS, NAMING, PARTICLES, phrases_of, words_of
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_plural, singular
from realize.languages.english.words.senses import sense

_BOUNDS = words_of("since until from to before after by")
_TIMETABLED = words_of("arrives begins closes departs ends finishes leaves opens starts")
_ROLES = words_of("act double employ function hire qualify recruit sell serve train use volunteer work")
_SEASONAL = words_of("emerges fledges germinates hatches hibernates matures migrates overwinters ripens")
_GONE_IN = words_of("booked brought came handed moved traded")  # "moved in on 4 March", but "moved in 1987"
_OF_OFFICES = phrases_of("down_as over_as resign_as run_for stand_for")
_OR_NAMES = words_of("covers features includes likes shows supports uses")
# Nouns for the class of an object: it follows these ("size 9"), precedes them ("an aisle seat") or needs none of them.
NUMBERED = words_of("""
    aisle band batch bay bed bench bin box building bus cabin channel chapter class desk drawer episode firmware floor
    grade group hole issue lane level line locker page peg plot port position rack room route row seat set shelf size
    slot stage stall step table tier version volume week year zone
""")
_COMPOUNDED = words_of("""
    battery belt certificate class dialect diet finish format grade hand joint level licence license method
    permit plan rate route seat setting shift size stage style technique tier
""")
_ONE_OF_FEW = words_of("format hand level method plan rate route shift stage technique tier")
_SAID_ALONE = words_of("color colour day language month season")
_SCALES = words_of("pressure speed temperature voltage weight")
# The object of these is a kind of thing, not a name.
_FOR_A_KIND = phrases_of("""
    available_in best_for comes_with composed_of cooked_in covered_with died_of filled_with flavoured_with goes_with
    good_for good_with grown_for ideal_for made_of made_with prone_to recommended_for resistant_to rich_in sensitive_to
    soluble_in suitable_for topped_with used_for
""")
# After these verbs, a cell of ordinary words is no name. After others it may be: "last seen in Casualty".
_FOR_WORDS = frozenset(
    (word, link)
    for link, words in {
        "against": "effective insure protect guard vaccinate",
        "by": """affect carry cause cool damage destroy drive eat fuel heat kill pay pollinate power prevent propagate
            reach send spread threaten transmit travel trigger""",
        "for": "admit apply arrest breed grow hunt keep look need prescribe require search test treat wait",
        "from": "brew derive die distil extract make protect recover suffer",
        "in": "age breed come finish grow hide keep mature nest pack package serve sleep sell specialise store wrap",
        "of": "accuse acquit consist convict smell suspect taste",
        "on": "feed find focus grow mount nest paint prey print",
        "with": "charge coat cook diagnose equip fit infect line pay season serve treat",
    }.items()
    for word in words.split()
)


def sometime(clause: str) -> tuple[str, ...]:
    """The clause with a time of any sort."""
    return f"{clause} on {{o:date}}", f"{clause} at {{o:time}}", f"{clause} {{o:frequency}}", f"{clause} in {{o}}"


def somewhere(verb: str, link: str = "in") -> tuple[str, ...]:
    """The verb with a place, and `link` before one whose kind is unknown."""
    links = {"settlement": "in", "country": "in", "structure": "at", "organisation": "at"}
    return *(f"{{s}} {verb} {each} {{o:{kind}}}" for kind, each in links.items()), f"{{s}} {verb} {link} {{o}}"


def with_object(subject: str, verb: str, value_kind: str) -> tuple[str, ...]:
    """The clause with a slot for the object where its last words call for one, if they do."""
    clause, words = f"{subject} {verb}", tuple(verb.split())
    opening, last = clause.rpartition(" ")[0], words[-1]
    may_be_time = value_kind in ("date", "number")
    if words[0] == "will" and last in LINKS and may_be_time:  # its tense is fixed, whatever the date
        return f"{clause} {{o:year,code}}", f"{clause} {{o}}"
    if last == "of" and words[-2] in ("breed", "form", "kind", "sort", "species", "type", "variety"):
        return f"{clause} {{o:word,code}}", f"{clause} {{o}}"  # "a kind of seabird"
    if words[1:] and (lemma(words[-2]) or words[-2], last) in _OF_OFFICES:
        return f"{clause} {{o:title,code}}", f"{clause} {{o}}"
    if last in PARTICLES or (last == "in" and words[1:] and lemma(words[-2]) in ("check", "clock", "log", "sign")):
        timed = last != "in" and (may_be_time or words[0] == "was")
        return *sometime(clause)[:-1], f"{clause} {'in ' * timed}{{o}}"
    if last in LINKS:
        if not may_be_time and words[1:] and words[-2:] not in _FOR_A_KIND:
            if (lemma(words[-2]) or words[-2], last) in _FOR_WORDS:
                return _either(clause)
            if last == "as" and lemma(words[-2]) in ("join", "start", "retire", "return", "stand"):
                return f"{clause} a {{o:title}}", f"{clause} {{o}}"
            if last == "as" and lemma(words[-2]) in _ROLES:
                return f"{clause} a {{o:title}}", f"{clause} {{o:word,common}}", f"{clause} {{o}}"
        lasts = not words[2:] and form(words[0]) == "present" and is_state(lemma(words[0]))
        if value_kind == "number" and last == "on" and lasts:
            return (f"{clause} {{o:code}}",)  # "listens on 8080"
        if may_be_time and words[-2:] in (("disposed", "of"), ("switched", "on"), ("turned", "on")):
            return sometime(f"{subject} was {' '.join(words[-2:])}")
        if may_be_time and (last in ("in", "on") or (last == "at" and value_kind == "date")):
            if words[-2:] == ("sworn", "in") or (last == "in" and words[-2] in _GONE_IN and value_kind == "date"):
                opening = clause
            return f"{opening} on {{o:date}}", f"{opening} at {{o:time}}", f"{clause} {{o}}"
        if last in ("in", "on", "at") and not may_be_time:
            often = f"{opening} {{o:frequency}}"  # "operates daily"
            return (often, f"{clause} {{o:common}}" if words[-2:] in _FOR_A_KIND else f"{clause} {{o}}")[last != "on" :]
        if may_be_time and last in _BOUNDS:
            return f"{clause} {{o:date}}", f"{clause} {{o}}"
        return (f"{clause} {{o:common}}" if words[-2:] in _FOR_A_KIND else f"{clause} {{o}}",)
    if words[:3] == ("has", "to", "its"):
        return (f"{subject} has {{o}} {' '.join(words[1:])}",)
    past = words[0] == "was" or is_past(words[0]) or is_past(last)
    if value_kind == "date" and form(words[0]) == "present" and words[1:] and last in ("dates", "period", "years"):
        return (f"{subject} {words[0]} the {' '.join(words[1:])} {{o:code}}",)
    if value_kind == "date" or (may_be_time and past and lemma(last) not in NAMING - {"award"}):
        amount = (f"{clause} {{o:measure}}",) * (not words[1:] and value_kind == "number")  # "took 3 years"
        if value_kind == "number" and words[1:] and lemma(words[1]) in ("buy", "sell"):
            amount = (f"{clause} for {{o:money}}",)
        return *amount, *sometime(clause)
    if words == ("closes",) and value_kind == "entity":  # an issue, or at a time
        return f"{clause} at {{o:time}}", f"{clause} on {{o:date}}", f"{clause} {{o:name}}", f"{clause} at {{o}}"
    if last in _TIMETABLED:
        return f"{clause} at {{o:time}}", f"{clause} on {{o:date}}", f"{clause} {{o:adverb}}", f"{clause} at {{o}}"
    if not words[1:] and form(last) == "present" and is_intransitive(lemma(last)):
        if value_kind == "number":  # "retires in 2031", but "sleeps 4"
            return (f"{clause} on {{o:date}}", f"{clause} {{o}}")[is_state(lemma(last)) :]
        if last in _SEASONAL:
            return f"{clause} {{o:adverb}}", *sometime(clause)
    if (words[0] == "is" and form(last) == "ing") or (words[-2:-1] in (("to",), ("not",)) and form(last) == "base"):
        hedged = (f'{subject} has {{o:adverb,quoted}} listed under "{last}"',) * (len(words) == 2)  # "maybe"
        return *hedged, *_either(clause)[last in ("reading", "attending", "representing", "visiting") :]
    if words[1:2] == ("the",) and words[0] not in AUXILIARIES:  # "contains the settlement"
        return (f"{subject} {words[0]} {{o}}",)
    if all(word in MODALS or is_adverb(word) for word in words[:-1]) or is_past(last):
        of_kinds = "of-kinds" in dictionary.verb(lemma(last)) and last not in _OR_NAMES
        return (f"{clause} {{o:word,common}}", f"{clause} {{o}}")[not of_kinds :]
    return _after_noun(subject, words, value_kind)


def _either(clause: str) -> tuple[str, ...]:
    return f"{clause} {{o:word,common}}", f"{clause} {{o}}"


def _after_noun(subject: str, words: Words, value_kind: str) -> tuple[str, ...]:
    """The words end in a noun for the object: "teaches course", "described by source"."""
    if words[0] in AUXILIARIES or words[-2] in LINKS:
        linked = words[-2] in LINKS and len(words) < 5 and "of" not in words
        if value_kind == "number" and words[-1] not in ("count", "number", "year"):  # the noun tells what it counts
            return classified(" ".join((subject, *words[:-1])), words[-1:], value_kind) * linked
        return (" ".join((subject, *words[:-1], "{o}")),) * linked
    if not all(is_noun(word) or is_adjective(word) for word in words[1:]):
        return ()
    return classified(f"{subject} {words[0]}", words[1:], value_kind)


def classified(clause: str, noun: Words, value_kind: str) -> tuple[str, ...]:
    """The clause with an object and the noun for its class, which only a name or a noun of that class can replace."""
    phrase, last, meaning = " ".join(noun), noun[-1], sense(noun[-1])
    if value_kind == "number":
        if is_plural(last):
            return (f"{clause} {{o}} {phrase}",)
        if last not in NUMBERED and (is_measure(last) or meaning == "attribute"):
            amount = "the age" if phrase == "age" else a_or_an(phrase) if last in _SCALES else with_article(noun)
            return (f"{clause} {amount} of {{o}}",)
        if is_uncounted(last) and last not in NUMBERED:
            return f"{clause} {{o:measure}} of {phrase}", f"{clause} {phrase} ({{o}})"
        return f"{clause} a {{o:measure}} {phrase}", f"{clause} {phrase} {{o:code}}"
    if noun in (("work",), ("school",)):
        return *sometime(f"{clause} {phrase}")[:-1], f"{clause} {{o}}"
    if last in _SAID_ALONE or (not noun[1:] and (meaning in ("person", "role") or last in ("allergen", "audience"))):
        return f"{clause} {{o:adjective,word}}", *_either(clause)
    say = *(f"{clause} {phrase} {{o:label,code}}",) * (last in NUMBERED), *described(clause, noun)
    if last in _COMPOUNDED:
        return *say, *(f"{clause} {_article(last)}{slot} {phrase}" for slot in ("{o:word,common}", "{o}"))
    common = meaning in ("activity", "food", "illness", "substance") or last == "instrument"
    if noun[1:] and not common:
        return *say, f"{clause} the {singular(phrase)} {{o}}"
    return *say, *_either(clause)[not common :]


def described(clause: str, noun: Words) -> tuple[str, ...]:
    """Wordings for an object that cannot stand in for its noun: "needs water weekly", "needs rich soil"."""
    last, often = noun[-1], f"{clause} {with_article(noun)} {{o:frequency}}"
    if last in _SAID_ALONE or (sense(last) in ("animal", "food", "person", "plant", "role") and not is_uncounted(last)):
        return (often,)  # an orange is a fruit
    slot = "{o:epithet}" if last in ("accent", "cuisine", "food") else "{o:epithet,word}"
    return often, f"{clause} {_article(last)}{slot} {' '.join(noun)}"


def _article(noun: str) -> str:
    if is_plural(noun) or is_uncounted(noun) or noun in ("skill", "space"):
        return ""
    return "the " if noun in _ONE_OF_FEW else "a "
