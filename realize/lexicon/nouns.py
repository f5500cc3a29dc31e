"""Guessed wording for a predicate that is a noun phrase.

>>> nominal(("meeting", "place"), "entity", "")[-1], nominal(("city", "served"), "entity", "")
("{s}'s meeting place is {o}", ('{s} serves {o}',))
"""

import re

from realize.english.kinds import is_named, kind_of_noun, sense
from realize.english.morphology import PREPOSITIONS, inflect, is_plural, pos
from realize.lexicon.attributes import attributed
from realize.lexicon.phrases import (
    LINKS,
    Words,
    a_or_an,
    be,
    head,
    is_adjective,
    is_measure,
    is_noun,
    is_past,
    is_state,
    is_uncounted,
    lemma,
    with_article,
)
from realize.lexicon.quantities import quantity
from realize.lexicon.words import AREAS, DEEDS, ORDINALS, words_of

# Besides those of DEEDS, the verbs whose agent noun is better said as a passive: "is supplied by".
_SERVICES = words_of("""
    administer advise audit coach curate distribute fund insure keep maintain manage moderate monitor operate organise
    organize own provide regulate supervise supply teach train
""")
# Their -er noun is as often a machine or a part as someone who does it.
_NO_AGENT = words_of("close form open order plant print record ship")
_ORIGINS = words_of("continent country region state territory")  # a thing may be in one or come from it
# The subject does these to the noun before them: "languages spoken", "equipment needed".
_DONE_BY_SUBJECT = words_of("""
    depict measure monitor
    accept affect allow attend carry cause complete cover cross employ hold include need offer permit produce provide
    publish receive require sell serve stock supply support teach treat use visit win
""")
_AGE_BAND = re.compile(r"(age[sd]? )?(\d+-\d+|\d+\+)")
_DONE_IN = words_of("cite discuss feature find involve mention play speak")
_STAGES = words_of("level number phase round stage")
_TRAVELLED = words_of("cover cycle drive fly ride run sail swim travel walk")
_YIELDED = words_of("burn consume emit generate lose produce recycle save use")
_GAINED = words_of("earn raise receive save secure spend win")
_FUNDS = words_of("capital funding income interest investment money revenue")
_DONE_BY_PEOPLE = words_of("grow manage own play read speak study take write")


def nominal(words: Words, value_kind: str, unit: str) -> tuple[str, ...]:
    """Wordings, or none if the words are no noun phrase."""
    words = _tidied(words, value_kind)
    if words[0] in LINKS or words[-1] in LINKS:
        return ()
    if value_kind == "number" and (ages := _AGE_BAND.fullmatch(" ".join(words))):
        return (f"{{s}}'s figure for {'ages ' * bool(ages[1])}{ages[2]} is {{o}}",)
    if value_kind == "number" and (say := quantity(words, unit)):
        return say
    if value_kind == "number" and words[1:] and words[-1] in ("left", "remaining") and not is_measure(words[-2]):
        return f"{{s}} has {{o:measure}} of {' '.join(words)}", f"{{s}}'s remaining {' '.join(words[:-1])} is {{o}}"
    if words[1:] and (is_past(words[-1]) or words[-1] == "due") and is_noun(words[-2]):
        say = _done_to(words[:-1], words[-1], value_kind)
        common = (wording.replace("{o}", "{o:word,noun,common}") for wording in say if value_kind == "entity")
        return say if is_named(kind_of_noun(words[-2])) and sense(words[-2]) != "work" else (*common, *say)
    if not is_noun(head(words)) and "of" not in words[1:-1]:
        *before, last = words  # "colours available"
        is_turned = before and is_adjective(last) and all(map(is_noun, before))
        return nominal((last, *before), value_kind, unit) if is_turned else ()
    if value_kind == "entity" and not words[1:] and (verb := _agent_verb(words[0])):
        return (f"{{s}} {verb} by {{o}}",)
    if value_kind in ("entity", "text") and AREAS.issuperset(words):
        if words[0] not in _ORIGINS:
            return ("{s} is located in {o}",)
        located = (f"{{s:{kind}}} is located in {{o}}" for kind in ("place", "organisation"))
        return (*located, *attributed(words, value_kind))
    return attributed(words, value_kind, unit)


def _tidied(words: Words, value_kind: str) -> Words:
    """A heading's words as running text has them: "guide 2" is "second guide"."""
    if words[1:] and words[0] in ("had", "has", "have", "the"):
        words = words[1:]
    if words[1:] and words[-1] == "name" and kind_of_noun(words[-2]) == "person" and words[-2] != "user":
        words = words[:-1]
    if words == ("number", "of", "overall"):  # "No. overall"
        words = ("overall", "number")
    if words[1:] == ("in", "law"):
        words = ("-".join(words),)
    if words[1:] and words[-1] in ("min", "max"):
        words = (f"{words[-1]}imum", *words[:-1])
    elif words[1:] and words[-1] in ("total", "average", "mean", "median") and is_measure(words[-2]):
        words = (words[-1], *words[:-1])
    elif words[1:] and words[-1] == "total" and is_plural(words[-2]) and value_kind == "number":
        words = ("total", *words[:-1])
    ordinals = {figure[:-2]: ordinal for figure, ordinal in ORDINALS.items()}
    if words[1:] and words[-1] in ordinals and "noun" in pos(words[-2]) and not _is_stage(words[-2], value_kind):
        words = (ordinals[words[-1]], *words[:-1])
    if words[2:] and words[-2] in ("to", "from") and _is_landmark(words[-1]):
        words = (*words[:-1], "the", words[-1])
    return words


def _is_stage(noun: str, value_kind: str) -> bool:
    """Whether a figure after the noun names it, as in "week 2", and does not number the columns of a list."""
    return value_kind == "number" and (sense(noun) in ("time", "event") or noun in _STAGES)


def _is_landmark(noun: str) -> bool:
    """Whether it takes "the" after "to" or "from", as the beach does and "days to harvest" does not."""
    concrete = sense(noun) in ("place", "structure", "body", "part", "product") and noun not in ("home", "market")
    return concrete and (not is_uncounted(noun) or noun in ("ground", "sun"))


def _done_to(noun: Words, participle: str, value_kind: str) -> tuple[str, ...]:
    """A noun and what is done to it, by the subject or by others: "city served", "amount paid"."""
    verb, phrase = lemma(participle), " ".join(noun)
    amount = value_kind == "number" or sense(noun[-1]) == "measure"
    if verb in ("need", "require") and amount and value_kind == "number" and not is_measure(noun[-1]):
        return f"{{s}} {verb}s {{o:measure}} of {phrase}", f"the {phrase} {participle} for {{s}} {be(noun[-1])} {{o}}"
    if value_kind == "number" and (say := _amount_done(noun, participle)):
        return *say, f"the {phrase} {participle} for {{s}} {be(noun[-1])} {{o}}"
    if verb == "hold" and phrase in ("office", "position", "post", "rank", "title"):
        return (f"{{s}} has held the {phrase} of {{o}}",)
    if amount or not verb or PREPOSITIONS.intersection(noun):
        return (f"the {phrase} {participle} for {{s}} {be(noun[-1])} {{o}}",)
    active = f"{inflect(verb, 'present' if is_state(verb) or verb in ('depict', 'measure') else 'past')} {{o}}"
    if verb == "use":  # an incident uses nothing
        used_in = f"the {phrase} used in {{s{':event' * (phrase != 'weapon')}}} {be(noun[-1])} {{o}}"
        return (f"{{s:person}} {active}", used_in) if phrase == "weapon" else (used_in, f"{{s}} {active}")
    if verb in ("allow", "permit") and (sense(noun[-1]) in ("animal", "person", "vehicle", "activity")):
        # The object says on what terms: "Dogs allowed: on a lead".
        return (f"{{s}}'s policy on {phrase} is {{o:quoted}}",)
    if verb in _DONE_BY_SUBJECT:
        return (f"{{s}} {active}",)
    listed = "include" if is_plural(noun[-1]) or noun[-1] == "species" else "is"
    other = f"the {phrase} {participle} {'in' if verb in _DONE_IN else 'for'} {{s}} {listed} {{o}}"
    return (f"{{s:person}} {active}", f"{{s:organisation}} {active}", other) if verb in _DONE_BY_PEOPLE else (other,)


def _amount_done(noun: Words, participle: str) -> tuple[str, ...]:
    """Wordings that start from the subject, for how much was raised, used or covered."""
    verb, phrase = lemma(participle), " ".join(noun)
    if phrase == "distance" and verb in _TRAVELLED:
        steered = verb in ("drive", "ride")
        moved = (f"{{s:{kind}}} has {participle} {{o:measure}}" for kind in ("person", "organisation") if steered)
        return *moved, f"{{s}} has {'been ' * steered}{participle} {{o:measure}}"
    if is_measure(noun[-1]) and verb in ("carry", "cover", "serve") and phrase != "time":
        return (f"{{s}} {inflect(verb, 'present')} {with_article(noun)} of {{o}}",)
    if (phrase, verb) == ("time", "take"):
        return ("{s} took {o:duration}",)
    if verb in _GAINED and phrase in ("amount", "money", "sum", "total"):
        total = " in total" * (phrase == "total")
        plain = (f"{{s:person}} has {participle} {{o}}{total}",) * (verb in ("earn", "raise", "spend"))
        return f"{{s}} has {participle} {{o:money}}{total}", *plain
    if verb in _GAINED and noun[-1] in (("budget",) if verb == "spend" else _FUNDS):
        return (f"{{s}} has {participle} {{o:money}} {'of its' if verb == 'spend' else 'in'} {phrase}",)
    if verb in ("receive", "secure", "win") and noun[-1] in ("award", "bonus", "grant", "loan", "subsidy"):
        return (f"{{s}} has {participle} {a_or_an(phrase)} of {{o:money}}",)
    if phrase == "amount" and verb in ("approve", "claim", "commit", "quote", "request"):
        return (f"{{s}} has {a_or_an(participle)} amount of {{o}}",)
    if is_measure(noun[-1]) or not is_uncounted(noun[-1]) or PREPOSITIONS.intersection(noun):
        return ()
    if verb in _YIELDED:
        return (f"{{s}} has {participle} {{o:measure}} of {phrase}",)
    return (f"{{s}} has {{o:measure}} of {phrase} {participle}",)


def _agent_verb(noun: str) -> str:
    """The passive that says what an agent noun does: "was designed", "is operated"."""
    if not noun.endswith(("er", "or")):
        return ""
    stem = noun[:-2]
    for verb in (stem, stem + "e", stem[:-1] + "y" if stem.endswith("i") else stem[:-1]):
        if verb not in _NO_AGENT and (verb in DEEDS or verb in _SERVICES):
            return f"{'is' if is_state(verb) else 'was'} {inflect(verb, 'participle')}"
    return ""
