"""An entry for a predicate that no lexicon has, from the shape of its words.

>>> from realize.languages.english.headings.spelling import read_predicate
>>> entry = guess(read_predicate("demolitionDate"), "date")
>>> entry.say[0], entry.guessed
('{s} was demolished on {o:date}', True)
"""

import re

from ordering.errors import InputError
from realize.languages.english.grammar.templates import parse_wording
from realize.languages.english.grammar.verb_groups import verb_group
from realize.languages.english.guess.amounts import RATES
from realize.languages.english.guess.booleans import boolean_wordings
from realize.languages.english.guess.complements import marked
from realize.languages.english.guess.deeds import deed, happening
from realize.languages.english.guess.events import dated, placed, without_time
from realize.languages.english.guess.headings import as_heading
from realize.languages.english.guess.nouns import nominal
from realize.languages.english.guess.phrases import (
    LINKS,
    Words,
    a_or_an,
    head,
    is_adjective,
    is_noun,
    is_past,
    is_verb,
    lemma,
    listed,
)
from realize.languages.english.guess.qualifiers import qualified
from realize.languages.english.guess.qualities import described
from realize.languages.english.guess.questions import QUESTION_WORDS, asked
from realize.languages.english.guess.typed import as_typed
from realize.languages.english.guess.verbs import verbal
from realize.languages.english.guess.words import AREAS, ATTRIBUTES, CLASS_WORDS, MODALS, OF_THINGS, words_of
from realize.languages.english.headings.spelling import Spelling
from realize.languages.english.headings.units import TIME_UNITS, leading_unit
from realize.languages.english.words.morphology import inflect, singular
from realize.languages.english.words.senses import is_a, is_named, listed_kind, sense
from realize.wording.entry import Entry

# Nouns that look like a relation and the class of its object.
_SET_NOUNS = frozenset({"next of kin", "right to work", "right of way", "fit to work", "call to action"})
_SEASONAL = frozenset({"climb", "harvest", "plant", "prune", "see", "sow", "visit"})
# A table's totals are broken down by these, and the heading does not say of what.
_BREAKDOWNS = words_of("annual daily domestic female foreign international male monthly overall rural urban weekly")
_ERAS = words_of("age date epoch era period range time when")
_TALLIED = words_of("members points seats votes")  # "Seats before" is no verb
_AUTHORED = words_of("authored composed directed edited illustrated painted sang translated wrote")
_VERB = re.compile(r"\{s\} (died|was \w+) ")
_ENDINGS = frozenset({"died", "was dissolved", "was demolished", "was destroyed", "was abolished", "was scrapped"})


def guess(spelling: Spelling, value_kind: str) -> Entry:
    key = " ".join(spelling.words).lower()
    if value_kind == "number" and not spelling.unit:
        words, unit = leading_unit(spelling.words)
        spelling = spelling._replace(words=words, unit=unit)
    words = spelling.words
    say = _wordings(spelling, value_kind)
    if not say or not all(map(_parses, say)):
        say = _fallback(words, value_kind)
    verb = _VERB.match(say[-1] if value_kind == "entity" else say[0])
    happened = verb[1] if verb and value_kind != "boolean" else ""
    entry = Entry(
        key=key,
        say=say,
        subject=_subject_kind(words, happened),
        object=_object_kind(words) if value_kind == "entity" else "",
        group=_class(words, value_kind),
        inverse=" ".join(words[words[0] == "is" : -1]).lower() if words[-1] == "of" else "",
        ends=happened in _ENDINGS,
        values=_answers(words) if value_kind in ("entity", "text") else (),
        guessed=True,
    )
    return qualified(entry, spelling, value_kind)


def _answers(words: Words) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Wordings for a yes or a no that comes as a word."""
    noun, opens = head(words), words[1:] and (words[0] in MODALS | {"has", "is"} or is_verb(words[0]))
    if words[-1] in LINKS or (is_noun(noun) and not (opens or is_adjective(noun) or noun.endswith("ing"))):
        return ()  # a decision may be yes, and a region code NO
    yes = [parse_wording(each) for each in boolean_wordings(words) if _parses(each)]
    subjects = (str(each).partition(f" {verb_group(each, each.many, False)[0]}")[0] for each in yes)
    no = (" ".join((s, *verb_group(each, each.many, False, True))) for s, each in zip(subjects, yes, strict=True))
    return ("yes", tuple(map(str, yes))), ("no", tuple(filter(_parses, no)))


def _wordings(spelling: Spelling, value_kind: str) -> tuple[str, ...]:
    words = spelling.words
    asks = words[0] in QUESTION_WORDS and (spelling.question or words[2:])
    if asks or words[0] in ("my", "our", "your"):
        return asked(words, value_kind)
    if value_kind == "boolean":
        return boolean_wordings(words)
    if spelling.remark.endswith("years ago"):
        verb = "became extinct" if words == ("extinct",) else happening(words) or deed(words)
        verb = verb or "dates from" * (words[-1] in _ERAS)
        return (f"{{s}} {verb} {{o}}" if verb else f"{{s}}'s {' '.join(words)} was {{o}}",)
    if " ".join(words) in _SET_NOUNS:
        return tuple(f"{{s}}'s {' '.join(words)} is {slot}" for slot in ("{o:adjective}", "{o:word,quoted}", "{o}"))
    if value_kind == "number" and spelling.unit == "%" and not words[1:]:
        if words[0] in RATES:
            return (f"{{s}} has {a_or_an(words[0])} rate of {{o}}",)
        if is_adjective(words[0]) and not is_noun(words[0]):
            return (f"{{s}} is {{o}} {words[0]}",)
    if value_kind == "number" and not words[1:] and words[0] in _BREAKDOWNS and spelling.unit != "%":
        return (f"{{s}}'s {words[0]} figure is {{o}}",)
    if value_kind == "number" and words[1:] in (("after",), ("before",)) and words[0] in _TALLIED:
        return (f"{{s}} had {{o}} {' '.join(words)}{'wards' * (words[1] == 'after')}",)
    if value_kind == "number" and words[0] in TIME_UNITS and words[1:] == ("past", "due"):
        return (f"{{s}} is {{o}} {' '.join(words)}",)
    if words[0] == "best" and words[1:3] in (("time", "to"), ("season", "to"), ("month", "to")) and len(words) == 4:
        done = f"{{s}} is best {inflect(words[3], 'participle')}"
        if words[3] in _SEASONAL:
            return f"{done} on {{o:date}}", f"{done} at {{o:time}}", f"{{s}}'s {' '.join(words)} is {{o:common}}"
    if value_kind == "entity" and len(words) == 1 and _is_comparative(words[0]):
        words = (*words, "than")
    say = (
        as_typed(words, value_kind, spelling.titled)
        or (dated(words, value_kind) if without_time(words) is not None else ())
        or (placed(words) if value_kind in ("entity", "text") else ())
        or described(words, value_kind)
        or verbal(words, value_kind, spelling.unit)
        or (() if spelling.unit else dated(words, value_kind))
        or nominal(words, value_kind, spelling.unit)
    )
    if spelling.titled and not words[1:] and value_kind in ("entity", "text") and is_past(words[0]):
        return as_heading(words[0], say)
    if value_kind == "number" and not (words[1:] or spelling.titled or spelling.unit) and is_verb(words[0]):
        return f"{{s}} {words[0]} {{o:measure}}", *say  # "generates 40 MW"
    if without_time(words) is not None or words[-1] in LINKS or not words[1:]:
        return say
    if value_kind == "number" and say and say[-1].endswith(" in {o}") and is_past(words[0]):  # 82% is no year
        return *say[:-1], listed(words)
    timed = is_past(words[0]) or is_past(words[-1]) or words[-1] == "due"
    if value_kind in ("entity", "text") and timed and sense(words[-2]) != "time":
        # A month or a weekday is a word, and tells when all the same.
        months = (each for each in _wordings(spelling, "date") if each.endswith((" on {o:date}", " for {o:date}")))
        return *months, *(say or _fallback(words, value_kind))
    return say


def _is_comparative(word: str) -> bool:
    return word.endswith("er") and is_adjective(word) and (is_adjective(word[:-2]) or is_adjective(word[:-1]))


def _parses(wording: str) -> bool:
    try:
        parse_wording(wording)
    except InputError:
        return False
    return True


def _fallback(words: Words, value_kind: str) -> tuple[str, ...]:
    if value_kind == "boolean":
        return (marked(words),)
    return listed(words, "year,code" if value_kind == "number" else "word,quoted"), listed(words)


def _subject_kind(words: Words, happened: str) -> str:
    if happened in ("was born", "died"):
        return "person"
    if not happened and is_past(words[0]) and not words[1:]:
        return ""  # the subject may be the doer
    return "thing" if (happened.removeprefix("was ") if happened else head(words)) in OF_THINGS else ""


def _object_kind(words: Words) -> str:
    noun = singular(head(words))
    if words[-1] in LINKS:
        return ""
    if not words[1:] and is_past(words[0]):
        return "work" if words[0] in _AUTHORED else "thing" if words[0] in OF_THINGS else ""
    if noun in AREAS or noun == "place":
        return "place"
    kind = "" if noun in ATTRIBUTES or not is_noun(head(words)) else listed_kind(noun)
    if noun in ("album", "hit", "novel", "single", "song"):  # "Straw" is then a title
        return "work"
    if kind in ("person", "vehicle", "settlement", "structure") or is_a(kind, "organisation"):
        return kind
    return "thing" if is_named(kind) else ""


def _class(words: Words, value_kind: str) -> str:
    if words[1:] and words[-1] == "number":
        return "reference"
    present = {form for word in words for form in (word.lower(), singular(word))}
    for name, members in CLASS_WORDS.items():
        if not members.isdisjoint(present):
            return name
    if value_kind == "entity":
        if singular(head(words)).endswith(("er", "or")) and lemma(singular(head(words))[:-2]):
            return "people"  # a roaster may be a machine, but under a heading it is someone
        return {"person": "people", "role": "people", "attribute": "structure"}.get(sense(head(words)), "relation")
    return {"number": "measure", "date": "life"}.get(value_kind, "structure")
