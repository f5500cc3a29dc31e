"""Where the object goes after a guessed verb, and how it is written.

>>> with_object("{s}", "is suitable for", "entity"), with_object("{s}", "was founded", "date")[0]
(('{s} is suitable for {o:common}',), '{s} was founded on {o:date}')
"""

from realize.english import dictionary
from realize.english.morphology import is_plural, singular
from realize.lexicon.phrases import LINKS, Words, is_adjective, is_adverb, is_noun, is_past, lemma, with_article
from realize.lexicon.words import AUXILIARIES, MODALS, NAMING, PARTICLES, words_of

_BOUNDS = words_of("since until from to before after")
_TIMETABLED = words_of("arrives begins closes departs ends finishes leaves opens starts")
_OR_NAMES = words_of("covers features includes likes shows supports uses")
# The object of these is a kind of thing, not a name.
_FOR_A_KIND = frozenset(
    (word, link)
    for link, words in {
        "for": "best good grown ideal recommended suitable used",
        "in": "available cooked rich soluble",
        "of": "composed died made",
        "to": "prone resistant sensitive",
        "with": "comes covered filled flavoured goes good made topped",
    }.items()
    for word in words.split()
)


def with_object(subject: str, verb: str, value_kind: str) -> tuple[str, ...]:
    """The clause with a slot for the object where its last words call for one, if they do."""
    clause, words = f"{subject} {verb}", tuple(verb.split())
    opening, last = clause.rpartition(" ")[0], words[-1]
    may_be_time = value_kind in ("date", "number")
    if last in PARTICLES:
        return f"{clause} {{o:frequency}}", f"{clause} on {{o:date}}", f"{clause} {'in ' * may_be_time}{{o}}"
    if last in LINKS:
        if may_be_time and (last in ("in", "on") or (last == "at" and value_kind == "date")):
            return f"{opening} on {{o:date}}", f"{clause} {{o}}"
        if last in ("in", "on", "at") and not may_be_time:
            often = f"{opening} {{o:frequency}}"  # "operates daily"
            return (often, f"{clause} {{o:common}}" if words[-2:] in _FOR_A_KIND else f"{clause} {{o}}")[last != "on" :]
        if may_be_time and last in _BOUNDS:
            return f"{clause} {{o:date}}", f"{clause} {{o}}"
        return (f"{clause} {{o:common}}" if words[-2:] in _FOR_A_KIND else f"{clause} {{o}}",)
    if words[:3] == ("has", "to", "its"):
        return (f"{subject} has {{o}} {' '.join(words[1:])}",)
    past = words[0] == "was" or is_past(words[0]) or is_past(last)
    if value_kind == "date" or (may_be_time and past and lemma(last) not in NAMING - {"award"}):
        return f"{clause} on {{o:date}}", f"{clause} in {{o}}"
    if last in _TIMETABLED:
        return f"{clause} at {{o:time}}", f"{clause} on {{o:date}}", f"{clause} {{o:adverb}}", f"{clause} at {{o}}"
    if words[1:2] == ("the",) and words[0] not in AUXILIARIES:  # "contains the settlement"
        return (f"{subject} {words[0]} {{o}}",)
    if all(word in MODALS or is_adverb(word) for word in words[:-1]) or is_past(last):
        of_kinds = "of-kinds" in dictionary.verb(lemma(last)) and last not in _OR_NAMES
        return (f"{clause} {{o:word,common}}", f"{clause} {{o}}")[not of_kinds :]
    return _after_noun(subject, words, value_kind)


def _after_noun(subject: str, words: Words, value_kind: str) -> tuple[str, ...]:
    """The words end in a noun for the object: "teaches course", "described by source"."""
    opening = " ".join((subject, *words[:-1]))
    if words[0] in AUXILIARIES or words[-2] in LINKS:
        return (f"{opening} {{o}}",) if words[-2] in LINKS and len(words) < 5 and "of" not in words else ()
    if not all(is_noun(word) or is_adjective(word) for word in words[1:]):
        return ()
    noun = " ".join(words[1:])
    if value_kind == "number":
        amount = f"{{o}} {noun}" if is_plural(noun) else f"{with_article(words[1:])} of {{o}}"
        return (f"{subject} {words[0]} {amount}",)
    return (f"{subject} {words[0]} the {singular(noun)} {{o}}" if words[2:] else f"{opening} {{o}}",)
