"""Guessed wording for a heading that asks a question, or speaks to whoever fills the sheet in.

>>> asked(("who", "referred", "you"), "entity"), asked(("where", "found"), "entity")[-1]
(('{s} was referred by {o}',), '{s} was found in {o}')
"""

from realize.languages.english.guess.deeds import deed
from realize.languages.english.guess.events import dated
from realize.languages.english.guess.nouns import nominal
from realize.languages.english.guess.objects import sometime, somewhere
from realize.languages.english.guess.phrases import LINKS, Words, form, is_past, is_state, lemma
from realize.languages.english.guess.words import words_of
from realize.languages.english.words.morphology import inflect, is_participle, is_plural

QUESTION_WORDS = words_of("how what when where which who why")
_OWN = words_of("my our your")
_SPEAKERS = _OWN | words_of("i me us we you yourself")
_AS_NOUNS = {
    "where": "location",
    "why": "reason",
    "how long": "duration",
    "how many": "quantity",
    "how much": "amount",
    "how often": "frequency",
    "how far": "distance",
    "how old": "age",
}


def asked(words: Words, value_kind: str) -> tuple[str, ...]:
    """Wordings, the last of which takes any subject and any answer."""
    if value_kind == "boolean":
        return (f'{{s}} is marked as "{" ".join(words)}"',)
    if words[0] == "what" and words[1:2] in (("is",), ("are",)) and words[3:] and words[2] in ("your", "its", "the"):
        say = _owned(words[3:], value_kind)
    elif words[0] == "your":
        say = _owned(words[1:], value_kind)
    elif "you" in words:
        say = _of_you(words, value_kind)
    else:
        say = () if _SPEAKERS.intersection(words) else _of_it(words, value_kind)
    if say and say[-1].count(":") == say[-1].count("{o:common}"):
        return say
    question = " ".join(words)
    listed = f'{{s}} has {{o}} listed under "{question}"'
    if words[0] in QUESTION_WORDS and not {"you", "your"}.isdisjoint(words):
        answered = f'{{s}} answered {{o}} to the question "{question.capitalize()[0]}{question[1:]}?"'
        return *say, answered.replace("{o}", "{o:code}" if value_kind in ("number", "date") else "{o:quoted}")
    return *say, listed.replace("{o}", "{o:date}"), listed


def _owned(words: Words, value_kind: str) -> tuple[str, ...]:
    if not words or not _SPEAKERS.isdisjoint(words):
        return ()
    return dated(words, value_kind) or nominal(words, value_kind, "")


def _of_you(words: Words, value_kind: str) -> tuple[str, ...]:
    """A survey's question, as a statement about the one who answers it."""
    at = words.index("you")
    if words[0] == "who" and at == 2 and not words[3:] and is_past(words[1]):
        return (f"{{s}} was {inflect(lemma(words[1]), 'participle')} by {{o}}",)
    if words == ("how", "old", "are", "you"):
        return ("{s} is {o:number} years old",)
    asking, auxiliary, rest = words[: at - 1], words[at - 1], words[at + 1 :]
    if not rest or not asking or not _SPEAKERS.isdisjoint(rest):
        return ()
    if auxiliary in ("do", "did") and lemma(rest[0]):
        verb = " ".join((inflect(lemma(rest[0]), "present" if auxiliary == "do" else "past"), *rest[1:]))
    elif auxiliary in ("are", "were"):
        verb = " ".join(("is" if auxiliary == "are" else "was", *rest))
    else:
        return ()
    if asking == ("where",):
        return (f"{{s}} {verb} {{o:place}}",) if rest[-1] in LINKS else somewhere(verb)[:-1]
    if asking == ("when",):
        return sometime(f"{{s}} {verb}")[:-1]
    if asking == ("how", "often"):
        return (f"{{s}} {verb} {{o:frequency}}",)
    if asking[:2] == ("how", "many") and asking[2:] and not rest[1:] and is_plural(asking[-1]):
        return (f"{{s}} {verb} {{o:number}} {' '.join(asking[2:])}",)
    takes_it = not rest[1:] or rest[-1] in LINKS
    if asking[0] in ("what", "which", "who") and takes_it and rest != ("do",) and value_kind == "entity":
        return (f"{{s}} {verb} {{o:name}}",)
    return ()


def _of_it(words: Words, value_kind: str) -> tuple[str, ...]:
    """A question cut short: "Where found", "When to sow", "How long"."""
    if noun := _AS_NOUNS.get(" ".join(words)):
        return (f"{{s}}'s {noun} is {{o}}",)
    if words == ("when",):
        return "{s}'s date is {o:date}", "{s}'s time is {o}"
    asking, rest = words[0], words[1:]
    if rest[2:] and rest[0] in ("is", "was") and rest[1] == "it":
        rest = rest[2:]
    if len(rest) == 2 and rest[0] == "to" and form(rest[1]) == "base":
        done = inflect(rest[1], "participle")
        if asking == "where" and rest[1] in ("buy", "find", "see"):
            return somewhere(f"can be {done}", "at" if rest[1] == "buy" else "in")
        return sometime(f"{{s}} should be {done}") if asking == "when" and rest[1] not in ("go", "come") else ()
    if not rest or not (is_past(rest[-1]) or is_past(rest[0])) or not (verb := deed(rest)):
        return ()
    if asking == "when":
        return sometime(f"{{s}} {verb}")
    if asking == "where":
        lasts = is_state(lemma(rest[-1])) and not rest[1:]
        return somewhere(verb.replace("was ", "is ") if lasts else verb, "at" if "bought" in rest else "in")
    if asking == "who" and is_participle(rest[0]) and not rest[1:]:
        return (f"{{s}} was {rest[0]} by {{o}}",)
    by_means = asking == "how" and not rest[1:] and rest[0] in ("acquired", "contacted", "paid", "sent", "received")
    return (f"{{s}} {verb} by {{o:noun,common}}",) if by_means else ()
